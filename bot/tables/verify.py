"""Checks an ended game against its seed."""

import zlib
from dataclasses import dataclass
from typing import Any

from bot.store.records import Entry, StoredPack, Table
from bot.tables.exports import Log
from bot.tables.snapshot import game_with
from engine import codec
from engine.dice import Dice
from engine.game import AnyGame
from engine.moves import Event, Refused
from engine.setup import with_defaults


@dataclass(frozen=True)
class Verdict:
    draws: int
    wrong_draw: int | None
    """The first entry with a draw that the seed does not give."""

    wrong_move: int | None
    """The first entry that today's rules, with those draws, do not turn into what was stored."""


def verify(table: Table, rules: type[AnyGame], pack: StoredPack, log: Log) -> Verdict:
    game, dice = game_with(rules, pack), Dice(table.seed)
    wrong_draw = wrong_move = None
    for entry, _ in log:
        if wrong_move is None and not _follows(table, game, log, entry, Dice(table.seed, dice.drawn)):
            wrong_move = entry.number
        redrawn = [(limit, dice.below(max(limit, 1))) for limit, _ in entry.draws]
        if wrong_draw is None and redrawn != entry.draws:
            wrong_draw = entry.number
    return Verdict(dice.drawn, wrong_draw, wrong_move)


def _follows(table: Table, game: AnyGame, log: Log, entry: Entry, dice: Dice) -> bool:
    rules = type(game)

    def state_after(number: int) -> Any:
        return codec.decode(rules, "state", zlib.decompress(log[number][1]), log[number][0].version)

    def redo(state: Any, move: Entry) -> list[Event]:
        return game.apply(
            state, move.seat or 0, codec.decode_action(rules, bytes(move.action), move.version), dice
        )

    events: list[Event] = []
    try:
        if entry.kind == "start":
            state, events = game.start(with_defaults(game.settings, table.settings), table.entrants, dice)
        elif entry.undone is not None:
            state = state_after(entry.undone - 1)
            for since, _ in log[entry.undone : entry.number]:
                if (
                    since.kind == "move"
                    and codec.decode_action(rules, bytes(since.action), since.version).aside
                ):
                    redo(state, since)
        else:
            state = state_after(entry.number - 1)
            events = redo(state, entry) if entry.kind == "move" else []
    except (Refused, ValueError, LookupError):
        return False
    stored = codec.decode_events(rules, bytes(entry.events), entry.version)
    return bool(dice.draws == entry.draws and events == stored and state == state_after(entry.number))
