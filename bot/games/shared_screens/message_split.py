"""How narration shares a message with the board, and what goes into messages before it."""

from collections.abc import Sequence
from itertools import groupby

from bot.games.prose import MESSAGE_LIMIT
from bot.games.screens import Screen
from bot.text.sanitize import paginate, shorten

NARRATION_LIMIT = 1000
"""The most characters of narration above a board. More would push it off a phone's screen."""


def joined(lines: Sequence[str], prompt: str = "") -> str:
    return shorten("\n\n".join(part for part in ("\n".join(lines), prompt) if part), MESSAGE_LIMIT)


def overflows(lines: Sequence[str], prompt: str) -> bool:
    return len("\n".join(lines)) > max(0, min(NARRATION_LIMIT, MESSAGE_LIMIT - len(prompt) - 2))


def split(story: Sequence[str | Screen], prompt: str) -> tuple[list[Screen], list[str]]:
    """The messages that go before the board, and the last lines, which fit above it."""
    rest = list(story)
    lines: list[str] = []
    while rest and isinstance(last := rest[-1], str) and not overflows([last, *lines], prompt):
        lines.insert(0, last)
        rest.pop()
    earlier: list[Screen] = []
    for _, run in groupby(rest, key=type):
        parts = list(run)
        earlier += [part for part in parts if isinstance(part, Screen)]
        earlier += map(Screen, paginate([part for part in parts if isinstance(part, str)], MESSAGE_LIMIT))
    return earlier, lines
