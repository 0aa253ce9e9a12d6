"""How narration shares a message with the board, and what goes into messages before it."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from bot.games.prose import MESSAGE_LIMIT
from bot.games.screens import Screen
from bot.text.sanitize import paginate, shorten

NARRATION_LIMIT = 1000
"""The most characters of narration above a board. More would push it off a phone's screen."""

_FEWEST_COUNTED = 3


def joined(lines: Sequence[str], prompt: str = "") -> str:
    return shorten("\n\n".join(part for part in ("\n".join(_counted(lines)), prompt) if part), MESSAGE_LIMIT)


def _counted(lines: Sequence[str]) -> Iterator[str]:
    """The lines, with one or two that come three times or more in a row told once, with their count."""
    at = 0
    while at < len(lines):
        for size in (1, 2):
            block, times = lines[at : at + size], 1
            while lines[at + times * size : at + (times + 1) * size] == block:
                times += 1
            if times >= _FEWEST_COUNTED:
                yield f"{' '.join(block)} (×{times})"
                at += size * times
                break
        else:
            yield lines[at]
            at += 1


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
