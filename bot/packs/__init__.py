"""Packs: a game's numbers and cards, read from TOML. A server's own is laid over the default."""

import re
import tomllib
from collections.abc import Iterable, Iterator
from functools import cache
from importlib.resources import files
from typing import Any

import msgspec

from bot.packs.merge import Key, overlay, spelling
from bot.store import quotas
from bot.text import decoding
from engine.game import AnyGame
from engine.moves import Refused

Change = tuple[Key, Any]
"""A key and its new value, which is None for an entry that is taken out."""

# A string may lack its end, so that a damaged file is still read only once.
_WORDS = re.compile(
    r"""
    (?P<quoted> \"\"\"(?:\\.|.)*?(?:\"{3,5}|\Z) | '''.*?(?:'{3,5}|\Z)
              | "(?:\\.|[^"\n])*"? | '[^'\n]*'? | \#[^\n]* )
    | [“„”] (?P<curly> [^“„”"\n]* ) [“”]
    | (?P<bare> [\w-]+ )
    """,
    re.VERBOSE | re.DOTALL,
)
_LONG_KEY = re.compile(rf"(?:\.[^.=,\n]*+){{{quotas.NESTING}}}")


@cache
def default_pack_text(rules: type[AnyGame]) -> str:
    """The default pack as TOML, which is also the template from which people start their own."""
    return (files("assets") / "packs" / f"{rules.key}.toml").read_text(encoding="utf-8")


def default_pack(rules: type[AnyGame]) -> Any:
    return msgspec.convert(tomllib.loads(default_pack_text(rules)), rules.pack_type)


def require_small(size: int) -> None:
    if size > quotas.PACK_BYTES:
        raise Refused("pack-too-large", most=quotas.PACK_BYTES // 2**10)


def read(rules: type[AnyGame], data: bytes) -> Any:
    """The default pack with the file's changes. Its types are checked, but not whether it can be played."""
    require_small(len(data))
    template = default_pack_text(rules)
    headings = {tuple(heading.split(".")) for heading in re.findall(r"(?m)^\[([^]]+)]", template)}
    if not (given := _parse(data)):
        raise Refused("pack-empty")
    whole = overlay(given, tomllib.loads(template), rules.pack_type, headings)
    return msgspec.convert(whole, rules.pack_type)


def guess_game(games: Iterable[type[AnyGame]], data: bytes) -> type[AnyGame]:
    """The game whose pack has the most top-level tables in common with the file."""
    require_small(len(data))
    named = set(map(spelling, _parse(data)))
    return max(games, key=lambda rules: len(named.intersection(rules.pack_type.__struct_encode_fields__)))


def _parse(data: bytes) -> dict[str, Any]:
    try:
        text = _WORDS.sub(_as_toml, decoding.decode(data))
    except UnicodeError:
        raise Refused("pack-not-text") from None
    _require_shallow(_WORDS.sub("x", text))
    try:
        return tomllib.loads(text)
    except ValueError as error:
        found = re.search(r"at line (\d+), column \d+\)$", str(error))
        raise Refused("pack-syntax", line=int(found[1]) if found else len(text.splitlines())) from None


def _as_toml(word: re.Match[str]) -> str:
    """Rewrites curly quotes, a capital in `True`, and an unquoted key with an accent as valid TOML."""
    if bare := word["bare"]:
        if bare.lower() in ("true", "false"):
            return bare.lower()
        return bare if bare.isascii() else f'"{bare}"'
    return word["quoted"] or f'"{word["curly"]}"'


def _require_shallow(syntax: str) -> None:
    """Refuses deep nesting, since the parser would recurse on brackets and take minutes on a long key."""
    depth = deepest = 0
    for bracket in re.findall(r"[][{}]", syntax):
        depth = depth + 1 if bracket in "[{" else max(0, depth - 1)
        deepest = max(depth, deepest)
    if deepest > quotas.NESTING or _LONG_KEY.search(syntax):
        raise Refused("pack-too-deep", most=quotas.NESTING)


def changes(rules: type[AnyGame], pack: Any) -> list[Change]:
    return list(_differences(_plain(default_pack(rules)), _plain(pack), ()))


def with_changes(rules: type[AnyGame], made: list[Change]) -> Any:
    whole = _plain(default_pack(rules))
    for (*tables, last), value in made:
        table = whole
        for name in tables:
            table = table[name]
        if value is None:
            del table[last]
        else:
            table[last] = value
    return msgspec.convert(whole, rules.pack_type)


def _plain(pack: Any) -> Any:
    return msgspec.json.decode(msgspec.json.encode(pack))


def _differences(old: Any, new: Any, key: Key) -> Iterator[Change]:
    if isinstance(old, dict) and isinstance(new, dict):
        for name in old | new:
            yield from _differences(old.get(name), new.get(name), (*key, name))
    elif old != new:
        yield key, new
