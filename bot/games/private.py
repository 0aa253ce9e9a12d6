"""What one player asks of a game: panels, typed moves and hints."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import msgspec

from bot.games import board
from bot.games.screens import Button, Move, Open, Screen
from bot.games.staging import Staging
from bot.store.records import Entry
from bot.text import escape, fold
from engine.dice import Dice
from engine.moves import Action, Refused, Value

BOARD = "board"
"""A private copy of the shared board, for a stale click and for the later pages of its menus."""


def panel(staging: Staging, opened: Open, unseen: Sequence[Entry] = ()) -> Screen:
    if opened.panel == BOARD:
        return board.current(replace(staging, seat=None))
    scene = staging.scene(unseen)
    try:
        return staging.presenter.panel(scene, opened)
    except msgspec.DecodeError:
        # A draft that an earlier release wrote.
        raise Refused("outdated") from None


def aftermath(
    staging: Staging, action: Action, *, in_panel: bool, in_full: bool
) -> tuple[list[str], Open | None]:
    """What to tell the mover in private, and the panel that follows the one they moved in."""
    scene = staging.scene([staging.position.entry])
    told = [event for event in scene.recent if in_full or not event.seen_by(None)]
    following = staging.presenter.after(scene, action) if in_panel and scene.waiting_on is not None else None
    return staging.presenter.narrate(scene, told), following


def moves(staging: Staging) -> list[tuple[str, Action]]:
    if staging.seat is None:
        return []
    state = staging.position.load()
    scene = staging.scene(state=state)
    listed = staging.position.game.moves(state, staging.seat)
    return [(staging.presenter.label(scene, action), action) for action in listed]


def matching(listed: Sequence[tuple[str, Action]], typed: str) -> list[tuple[str, Action]]:
    """The moves whose label is what was typed, or else those whose label has all its words."""
    words = fold(typed).split()
    exact = [(label, action) for label, action in listed if fold(label).split() == words]
    return exact or [
        (label, action) for label, action in listed if all(word in fold(label) for word in words)
    ]


def command(staging: Staging, name: str, given: Mapping[str, Value]) -> Move | Open:
    return staging.presenter.command(staging.scene(), name, given)


def completions(staging: Staging, option: str) -> list[tuple[str, str]]:
    return staging.presenter.complete(staging.scene(), option)


def hint(staging: Staging, seed: str) -> Screen:
    state, game, say = staging.position.load(), staging.position.game, staging.say
    scene = staging.scene(state=state)
    if scene.waiting_on is not None and staging.seat not in (scene.waiting_on, *game.invited(state)):
        raise Refused("nothing-to-decide", seat=scene.waiting_on)
    advice = game.advise(scene.view, "hard", Dice(seed))
    label = staging.presenter.label(scene, advice.action)
    text = say("hint", move=escape(label), reason=scene.word(f"reason-{advice.reason}", advice.values))
    return Screen(text, [[Button(label, Move(advice.action), "primary")]])


def topics_now(staging: Staging) -> list[str]:
    return staging.presenter.topics_now(staging.scene([staging.position.entry]))


def in_words(staging: Staging) -> list[str]:
    scene = staging.scene([staging.position.entry])
    return [*staging.presenter.describe_in_full(scene), staging.presenter.board(scene).text]
