"""Packs: a game's numbers and cards, read from TOML. A server's own is laid over the default."""

import re
import tomllib
from collections.abc import Iterable, Iterator
from functools import cache
from importlib.resources import files
from typing import Any

import msgspec
import tomli_w

from bot.packs import parsing
from bot.packs.merge import Key, difference, overlay, spelling
from bot.store import quotas
from engine.game import AnyGame
from engine.moves import Refused

Change = tuple[Key, Any]
"""A key and its new value, which is None for an entry that is taken out."""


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
    if not (given := _parse(data)):
        raise Refused("pack-empty")
    default = tomllib.loads(default_pack_text(rules))
    for name in _tables_to_turn_off(rules, given):
        default.pop(name, None)
    whole = overlay(given, default, rules.pack_type, _headings(rules))
    return msgspec.convert(whole, rules.pack_type)


def write(rules: type[AnyGame], pack: Any) -> str:
    """The file that `read` turns into this pack. It holds only what differs from the default."""
    default = _plain(default_pack(rules))
    changed = difference(_plain(pack), default, rules.pack_type, _headings(rules))
    kept: dict[str, Any] = {name: {} for name in _tables_to_turn_off(rules, changed) if default[name]}
    return tomli_w.dumps(changed | kept)


def _tables_to_turn_off(rules: type[AnyGame], given: Iterable[str]) -> list[str]:
    """The optional tables that a file lacks although it has every other. Such a file is the template of a
    release that did not have them, and must play as it did then."""
    named = set(map(spelling, given))
    lacking = [field for field in msgspec.structs.fields(rules.pack_type) if field.encode_name not in named]
    return [field.encode_name for field in lacking] if all(field.default is None for field in lacking) else []


def guess_game(games: Iterable[type[AnyGame]], data: bytes) -> type[AnyGame]:
    """The game whose pack has the most top-level tables in common with the file."""
    named = set(map(spelling, _parse(data)))
    return max(games, key=lambda rules: len(named.intersection(rules.pack_type.__struct_encode_fields__)))


def _parse(data: bytes) -> dict[str, Any]:
    require_small(len(data))
    return parsing.parse(parsing.decode(data).text)


def _headings(rules: type[AnyGame]) -> set[Key]:
    return {tuple(heading.split(".")) for heading in re.findall(r"(?m)^\[([^]]+)]", default_pack_text(rules))}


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
