"""Checks an ended game's dice against its seed, and its moves and result against the rules."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from bot.core.snapshot import game_with
from bot.store.log_encoding import LogRows
from bot.store.table_data import Entry, Occupant, StoredPack, Table
from bot.tables import final_places
from engine import codec
from engine.dice import Dice
from engine.game import AnyGame
from engine.moves import Event, Refused, Seat
from engine.setup import Outcome, with_defaults

_GIVING_UP = ("resigned", "replaced", "absent", "everyone-absent", "departed", "all-departed")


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
    game, drawn = game_with(rules, pack), 0
    # A seed that the log does not announce could have been chosen to fit any draws.
    announced = {entry.number for entry, _ in log if entry.note == "new-seed"}
    if unannounced := table.later_seeds.keys() - announced:
        return Verdict(0, min(unannounced), None, False)
    wrong_draw = wrong_move = None
    for entry, _ in log:
        seed = table.seed_at(entry.number)
        dice, rules_then = Dice(seed, drawn), game.as_of(entry.version)
        if wrong_move is None and not _follows(table, rules_then, log, entry, Dice(seed, drawn)):
            wrong_move = entry.number
        redrawn = [(limit, dice.below(max(limit, 1))) for limit, _ in entry.draws]
        if wrong_draw is None and redrawn != entry.draws:
            wrong_draw = entry.number
        drawn = dice.drawn
    stored, derived = (
        outcome and (outcome.ending, final_places.ranking(table, outcome))
        for outcome in (table.outcome, _outcome(table, game, log))
    )
    return Verdict(drawn, wrong_draw, wrong_move, stored != derived)


def _outcome(table: Table, game: AnyGame, log: LogRows) -> Outcome | None:
    """The outcome that the log gives, if it gives one."""
    if table.status != "finished":
        return None
    entries, (last, stored) = [entry for entry, _ in log], log[-1]
    state = codec.decode(type(game), "state", stored.json(), last.version)
    if not all(_bears_out(entries, seat, last) for seat, last in enumerate(table.occupants)):
        return None
    if outcome := game.outcome(state):
        return outcome
    given_up = [final_places.given_up_at(last) for last in table.occupants]
    stayed = [occupant for occupant, at in zip(table.occupants, given_up, strict=True) if not at]
    if any(given_up) and (len(stayed) <= 1 or all(occupant.skill for occupant in stayed)):
        return final_places.by_score(game.scores(state))
    return None


def _bears_out(entries: Sequence[Entry], seat: Seat, last: Occupant) -> bool:
    """Whether the log shows each of a seat's holders give it up when they are said to have, and no other."""
    own = [entry for entry in entries if entry.seat == seat]
    noted = {entry.number: entry.note for entry in own}
    if [number for number in noted if noted[number] == "resigned"] != ([last.left] if last.resigned else []):
        return False
    played_on = last.left and any(e.actor == "person" for e in own if e.number > last.left)
    return not played_on and all(noted.get(o.left) in _GIVING_UP for o in last.history if o.left)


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
            if entry.note == "new-seed":
                game.redeal(state, dice)
    except (Refused, ValueError, LookupError):
        return False
    stored = codec.decode_events(rules, bytes(entry.events), entry.version)
    if entry.scores != game.scores(state):
        return False
    return bool(dice.draws == entry.draws and events == stored and state == state_after(entry.number))
