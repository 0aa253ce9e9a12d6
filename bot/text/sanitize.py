"""Makes users' text safe to show."""

import re
import unicodedata

NAME_LIMIT = 32

_MARKUP = re.compile(r"[\\*_~|`<>#\[\]:/]")
_BLANK_LETTERS = frozenset("\u115f\u1160\u2800\u3164\uffa0")
_MARKS_IN_A_ROW = 3


def clean(text: str, limit: int = NAME_LIMIT) -> str:
    """The text as one line, without invisible characters or long stacks of accents. It may be empty."""
    kept: list[str] = []
    marks = 0
    for character in " ".join(unicodedata.normalize("NFKC", text).split()):
        category = unicodedata.category(character)
        if category in ("Cc", "Cf", "Co", "Cs") or character in _BLANK_LETTERS:
            continue
        marks = marks + 1 if category.startswith("M") else 0
        if marks <= _MARKS_IN_A_ROW:
            kept.append(character)
    return clip("".join(kept).strip(), limit)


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
    """The text without case and accents, for comparing."""
    return "".join(c for c in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(c))


def paginate(lines: list[str], limit: int) -> list[str]:
    """Joins the lines into as few texts as possible, each within the limit."""
    pages: list[str] = []
    for line in lines:
        if pages and len(pages[-1]) + 1 + len(line) <= limit:
            pages[-1] += "\n" + line
        else:
            pages.append(clip(line, limit))
    return pages
