"""Shortening Discord's Markdown without leaving any of its markup open."""

import re

_TOKEN = re.compile(r"\\.|`[^`]*`|<[^<>\s]+>|\*\*|__|~~|\|\||\s+|.", re.DOTALL)
_PAIRED = frozenset(("**", "*", "__", "~~", "||"))
_ISOLATES = frozenset("\u2068\u2069")


def shorten(text: str, limit: int) -> str:
    """The text within the limit, cut at the last space or line break that is outside all markup."""
    if len(text) <= limit:
        return text
    end, unclosed = 0, set[str]()
    for token in _TOKEN.finditer(text):
        if token.start() >= limit:
            break
        if token[0].isspace() and not unclosed:
            end = token.start()
        elif token[0] in _PAIRED or token[0] in _ISOLATES:
            unclosed ^= {"isolate" if token[0] in _ISOLATES else token[0]}
    return text[:end] + "…"
