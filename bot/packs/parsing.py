"""A pack's file as a TOML table, forgiving what editors do to it and naming the cause of what remains."""

import re
import tomllib
from typing import Any

from bot.store import quotas
from bot.text import decoding
from engine.moves import Refused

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
_LONGEST_LINE = 500
"""How much of a line is searched for a mistake."""

_CLOSED_STRING_OR_COMMENT = re.compile(r""""(?:\\.|[^"\\])*+"|'[^']*+'|#.*""")
_MISTAKES = {
    "number": re.compile(r"=\s*[-+]?\d++(?:,\d|['’\s]\d{3}|(?:\.\d{3}){2})|\d,0\d"),
    "quote": re.compile("[‘’‚“”„«»‹›´]"),
    "dash": re.compile("[‐‑‒–—−]"),
}


class Grouped(float):
    """A number such as `1.000`, whose point may have been meant to separate thousands."""


def decode(data: bytes) -> decoding.Decoded:
    try:
        return decoding.decode(data)
    except UnicodeError:
        raise Refused("pack-not-text") from None


def parse(written: str) -> dict[str, Any]:
    text = _WORDS.sub(_as_toml, decoding.tidy(written))
    _require_shallow(_WORDS.sub("x", text))
    try:
        return tomllib.loads(text, parse_float=_number)
    except ValueError as error:
        found = re.search(r"at line (\d+), column \d+\)$", str(error))
        raise _syntax_refusal(text.rstrip("\n").split("\n"), int(found[1]) if found else None) from None


def _number(text: str) -> float:
    return Grouped(text) if re.fullmatch(r"[-+]?[1-9]\d{0,2}\.\d{3}", text) else float(text)


def _as_toml(word: re.Match[str]) -> str:
    """Rewrites curly quotes, a capital in `True`, and an unquoted key with an accent as valid TOML."""
    if bare := word["bare"]:
        if bare.lower() in ("true", "false"):
            return bare.lower()
        return bare if bare.isascii() else f'"{bare}"'
    return word["quoted"] or f'"{word["curly"]}"'


def _require_shallow(syntax: str) -> None:
    """Refuses deep nesting before parsing, which would recurse, and take minutes over a very long key."""
    depth = deepest = 0
    for bracket in re.findall(r"[][{}]", syntax):
        depth = depth + 1 if bracket in "[{" else max(0, depth - 1)
        deepest = max(depth, deepest)
    if deepest > quotas.NESTING or _LONG_KEY.search(syntax):
        raise Refused("pack-too-deep", most=quotas.NESTING)


def _syntax_refusal(lines: list[str], number: int | None) -> Refused:
    """Names a common mistake in the line at which parsing stopped, which by default is the last."""
    bare = [_CLOSED_STRING_OR_COMMENT.sub("", line[:_LONGEST_LINE]) for line in lines]
    if number is None:
        # The parser looks for a missing single quote up to the end of the file.
        number = next((count for count, line in enumerate(bare, 1) if "'" in line), len(lines))
    for cause, mistake in _MISTAKES.items():
        if found := mistake.search(bare[min(number, len(lines)) - 1]):
            return Refused(f"pack-syntax-{cause}", line=number, mark=found[0])
    return Refused("pack-syntax", line=number)
