"""Making a move, and taking one back."""

import msgspec

from bot.core import identity
from bot.core.identity import Person
from bot.core.transaction import TableTransaction
from bot.store.table_data import Actor, Table
from bot.tables.permissions import require_running
from bot.tables.play import ending, waits, wishes
from engine import codec
from engine.dice import Dice
from engine.moves import Action, Event, Refused, Seat


class StaleDecision(Refused):
    """The move was meant for a decision that has been made since."""

    def __init__(self) -> None:
        super().__init__("stale")


async def move(tx: TableTransaction, person: Person, decision: int, action: Action) -> None:
    seat, occupant = tx.seated(person)
    if action.aside and occupant.guest:
        raise Refused("guests-keep-out")
    tx.welcome_back(seat)
    occupant.moved = True
    await submit(tx, seat, decision, action, "person")


async def submit(tx: TableTransaction, seat: Seat, decision: int, action: Action, actor: Actor) -> None:
    """Applies and logs a move. People, computers, standing orders and clocks all move through here."""
    table = tx.table
    require_running(table)
    if decision != table.decision and not action.aside:
        raise StaleDecision
    snapshot = await tx.snapshot()
    game, state, dice = snapshot.game, snapshot.load(), Dice(table.present_seed, table.drawn)
    events: list[Event] = game.apply(state, seat, action, dice)
    code = msgspec.Raw(codec.encode(action))
    await tx.log(game, state, events, dice, kind="move", seat=seat, actor=actor, action=code)

    if dice.draws or any(event.reveals for event in events):
        table.undoable = []
    elif not action.aside:
        _keep_undoable(table, seat, actor)
    if not action.aside:
        table.decision = table.last_entry
        if actor == "person":
            wishes.play_on(table, seat)
    waits.follow(tx, game, state, table.occupants[seat].person if actor == "person" else None)
    if outcome := game.outcome(state):
        await ending.finish(tx, outcome)


def _keep_undoable(table: Table, seat: Seat, actor: Actor) -> None:
    if seat != table.undo_seat or actor in ("computer", "clock"):
        table.undo_seat, table.undoable = seat, []
    # A standing order would only make its move again, so it goes back along with the person's last one.
    if actor == "person":
        table.undoable.append(table.last_entry)


async def undo(tx: TableTransaction, person: Person) -> None:
    table = tx.table
    require_running(table)
    seat, _ = tx.seated(person)
    tx.welcome_back(seat)
    if seat != table.undo_seat or not table.undoable:
        raise Refused("nothing-to-undo")
    number = table.undoable.pop()
    snapshot = await tx.snapshot(number - 1)
    game, state = snapshot.game, snapshot.load()
    # Offers made since then stand beside the turn, so they stay.
    for entry in await tx.repos.log.entries(table.id, number + 1, table.last_entry):
        if entry.kind == "move" and entry.seat is not None and (action := snapshot.action_of(entry)).aside:
            try:
                game.apply(state, entry.seat, action, Dice(table.present_seed, table.drawn))
            except Refused:
                raise Refused("undo-under-offer") from None
    await tx.log(game, state, [], kind="undo", seat=seat, actor="person", undone=number)
    table.decision = table.last_entry
    waits.follow(tx, game, state)


async def reseed(tx: TableTransaction) -> None:
    """Gives a game from a backup new dice. It may have ended since, which makes its seed public."""
    table, snapshot = tx.table, await tx.snapshot()
    table.later_seeds[table.last_entry + 1] = seed = identity.new_seed()
    game, state, dice = snapshot.game, snapshot.load(), Dice(seed, table.drawn)
    game.redeal(state, dice)
    await tx.log(game, state, [], dice, kind="note", note="new-seed")
    table.undoable, tx.is_activity = [], False
