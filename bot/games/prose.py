"""Small tools for the games' wording."""

from collections.abc import Iterable

MESSAGE_LIMIT = 2000


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def within(lines: Iterable[str], limit: int = MESSAGE_LIMIT) -> str:
    """As many whole lines as fit, since cutting one short could leave its formatting open."""
    text = ""
    for line in lines:
        longer = f"{text}\n{line}" if text else line
        if len(longer) <= limit:
            text = longer
    return text
