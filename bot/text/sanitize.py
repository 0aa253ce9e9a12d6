"""Makes users' text safe to show."""

import re
import unicodedata

NAME_LIMIT = 32

_MARKUP = re.compile(r"[\\*_~|`<>#\[\]:/]")
_BLANK_LETTERS = frozenset("\u115f\u1160\u2800\u3164\uffa0")
_MARKS_IN_A_ROW = 3
_JOINERS = "\u200c\u200d"
_FLAG = re.compile(r"🏴[\U000e0020-\U000e007e]{0,6}[\U000e0020-\U000e007f]\Z")
"""A region's flag up to any of the invisible letters that spell it."""


def clean(text: str, limit: int = NAME_LIMIT) -> str:
    """The text as one line, without stray invisible characters or long stacks of accents. It may be empty."""
    kept: list[str] = []
    marks = 0
    for character in " ".join(unicodedata.normalize("NFC", text).split()):
        category = unicodedata.category(character)
        if category in ("Cc", "Co", "Cs") or character in _BLANK_LETTERS:
            continue
        if category == "Cf":
            if _continues("".join(kept[-8:]), character):
                kept.append(character)
            continue
        marks = marks + 1 if category.startswith("M") else 0
        if marks <= _MARKS_IN_A_ROW:
            kept.append(character)
    return clip("".join(kept).strip(), limit)


def _continues(before: str, invisible: str) -> bool:
    """Whether an invisible character is part of the emoji or the word before it, as is common in Persian."""
    if invisible in _JOINERS:
        return not before[-1:].isascii() and before[-1] not in _JOINERS
    return bool(_FLAG.search(before + invisible))


def escape(text: str) -> str:
    """Escapes the text so that Discord shows it as it is, with no formatting, link, emoji code or mention."""
    escaped = _MARKUP.sub(r"\\\g<0>", text).replace("@", "@\u200b")
    if is_right_to_left(text):
        # Right-to-left letters would otherwise reorder the numbers around them.
        return f"\u2068{escaped}\u2069"
    return escaped


def is_right_to_left(text: str) -> bool:
    return any(unicodedata.bidirectional(character) in ("R", "AL") for character in text)


def clip(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: limit - 1].rstrip() + "…"


def fold(text: str) -> str:
    """The text without case, accents and joiners, for comparing."""
    letters = unicodedata.normalize("NFKD", text).casefold()
    return "".join(c for c in letters if not unicodedata.combining(c) and c not in _JOINERS)


def paginate(lines: list[str], limit: int) -> list[str]:
    """Joins the lines into as few texts as possible, each within the limit."""
    pages: list[str] = []
    for line in lines:
        if pages and len(pages[-1]) + 1 + len(line) <= limit:
            pages[-1] += "\n" + line
        else:
            pages.append(shorten(line, limit))
    return pages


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
