"""Reads a suggestion's label as its value, since Discord sometimes submits the label and people type it."""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress

from bot.chat.interaction_context import Context
from bot.games.screens import CHOICE_LIMIT
from bot.text.i18n import LANGUAGES
from bot.text.sanitize import clip, fold
from engine.moves import Refused

Suggestions = Sequence[tuple[str, str]]

Completer = Callable[[Context, str], Awaitable[Suggestions]]
"""A function that suggests labels and values for what has been typed so far."""


async def value_of(ctx: Context, complete: Completer, typed: str) -> str:
    """The value whose whole label was typed, in any language, or else the text as it is.

    Part of a label, or one that two suggestions share, is left to the command, so that nothing is guessed.
    """
    for language in dict.fromkeys([ctx.language, *LANGUAGES]):
        for search in ("", typed):
            # Completers load tables into their context, which must not become the command's table.
            probe = Context(ctx.interaction, ctx.app)
            probe.language = language
            with suppress(Refused):
                if values := _meant(await complete(probe, search), typed):
                    return values.pop() if len(values) == 1 else typed
    return typed


def _meant(suggestions: Suggestions, typed: str) -> set[str]:
    """The values that the text names. With commas, it may be a list of several."""
    if values := _named(suggestions, typed):
        return values
    parts = [_named(suggestions, part.strip()) for part in typed.split(",")]
    return {",".join(part.pop() for part in parts)} if all(len(part) == 1 for part in parts) else set()


def _named(suggestions: Suggestions, typed: str) -> set[str]:
    if any(value == typed for _, value in suggestions):
        return {typed}
    words = fold(typed).split()
    return {
        value
        for label, value in suggestions
        if words in (fold(label).split(), fold(clip(label, CHOICE_LIMIT)).split())
    }
