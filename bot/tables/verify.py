"""Checks an ended game's dice against its seed, and its moves and result against the rules."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from bot.store.log_encoding import LogRows
from bot.store.records import Entry, StoredPack, Table
from bot.tables import final_places
from bot.tables.state_snapshot import game_with
from engine import codec
from engine.dice import Dice
from engine.game import AnyGame
from engine.moves import Event, Refused, Seat
from engine.setup import Outcome, with_defaults

_GIVING_UP = ("replaced", "absent", "everyone-absent", "departed", "all-departed")


@dataclass(frozen=True)
class Verdict:
    draws: int
    wrong_draw: int | None
    """The first entry with a draw that the seed does not give."""

    wrong_move: int | None
    """The first entry that the rules of its version, with those draws, do not turn into what was stored."""

    wrong_result: bool
    """Whether the stored ranking is not the one that follows from the last state and who gave up."""


def verify(table: Table, rules: type[AnyGame], pack: StoredPack, log: LogRows) -> Verdict:
    game, dice = game_with(rules, pack), Dice(table.seed)
    wrong_draw = wrong_move = None
    for entry, _ in log:
        if wrong_move is None and not _follows(
            table, game.as_of(entry.version), log, entry, Dice(table.seed, dice.drawn)
        ):
            wrong_move = entry.number
        redrawn = [(limit, dice.below(max(limit, 1))) for limit, _ in entry.draws]
        if wrong_draw is None and redrawn != entry.draws:
            wrong_draw = entry.number
    return Verdict(dice.drawn, wrong_draw, wrong_move, table.outcome != _outcome(table, game, log))


def _outcome(table: Table, game: AnyGame, log: LogRows) -> Outcome | None:
    """The outcome that the log gives, if it gives one."""
    if table.status != "finished":
        return None
    entries, (last, stored) = [entry for entry, _ in log], log[-1]
    state = codec.decode(type(game), "state", stored.json(), last.version)
    given_up = [occupant.forfeited or occupant.resigned for occupant in table.occupants]
    if not all(_bears_out(entries, seat, at) for seat, at in enumerate(given_up)):
        return None
    if outcome := game.outcome(state):
        return final_places.final(outcome, given_up)
    stayed = [occupant for occupant, at in zip(table.occupants, given_up, strict=True) if not at]
    if any(given_up) and (len(stayed) <= 1 or all(occupant.skill for occupant in stayed)):
        return final_places.final(final_places.by_score(game.scores(state)), given_up)
    return None


def _bears_out(entries: Sequence[Entry], seat: Seat, given_up: int) -> bool:
    """Whether the log shows that the seat was given up at this entry or, for 0, that nobody resigned it."""
    own = [entry for entry in entries if entry.seat == seat]
    if resigned := [entry.number for entry in own if entry.note == "resigned"]:
        return resigned == [given_up]
    noted = any(entry.number == given_up and entry.note in _GIVING_UP for entry in own)
    return not given_up or (noted and all(e.actor != "person" for e in own if e.number > given_up))


def _may_stand_there(log: LogRows, entry: Entry) -> bool:
    """Whether only the first entry starts the game, and an undo goes back to an own move and past no draw."""
    if (entry.kind == "start") != (entry.number == 0):
        return False
    if entry.undone is None:
        return entry.kind != "undo"
    taken_back = [earlier for earlier, _ in log[max(entry.undone, 0) : entry.number]]
    own_move = [(first.kind, first.seat) for first in taken_back[:1]] == [("move", entry.seat)]
    return entry.kind == "undo" and own_move and not any(earlier.draws for earlier in taken_back)


def _follows(table: Table, game: AnyGame, log: LogRows, entry: Entry, dice: Dice) -> bool:
    rules = type(game)

    def state_after(number: int) -> Any:
        return codec.decode(rules, "state", log[number][1].json(), log[number][0].version)

    def redo(state: Any, move: Entry) -> list[Event]:
        return game.apply(
            state, move.seat or 0, codec.decode_action(rules, bytes(move.action), move.version), dice
        )

    if not _may_stand_there(log, entry):
        return False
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
    if entry.scores != game.scores(state):
        return False
    return bool(dice.draws == entry.draws and events == stored and state == state_after(entry.number))
