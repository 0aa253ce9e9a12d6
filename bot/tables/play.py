"""Making a move, and taking one back."""

import msgspec

from bot.store.records import Actor, Table
from bot.tables import ending, waits
from bot.tables.hall import Change, Person
from engine import codec
from engine.dice import Dice
from engine.moves import Action, Event, Refused, Seat


class Stale(Refused):
    """The move was meant for a decision that has been made since."""

    def __init__(self) -> None:
        super().__init__("stale")


def require_running(table: Table) -> None:
    if table.status != "running":
        raise Refused({"lobby": "not-started", "paused": "paused"}.get(table.status, "game-over"))


def require_under_way(table: Table) -> None:
    if table.status != "paused":
        require_running(table)


async def move(change: Change, person: Person, decision: int, action: Action) -> None:
    seat, sitter = change.seated(person)
    if action.aside and sitter.guest:
        raise Refused("guests-keep-out")
    waits.welcome_back(change, seat)
    await submit(change, seat, decision, action, "person")


async def submit(change: Change, seat: Seat, decision: int, action: Action, actor: Actor) -> None:
    """The one way into a game, for people, computers, standing orders and clocks."""
    table = change.table
    require_running(table)
    if decision != table.decision and not action.aside:
        raise Stale
    position = await change.position()
    game, state, dice = position.game, position.load(), Dice(table.seed, table.drawn)
    events: list[Event] = game.apply(state, seat, action, dice)
    code = msgspec.Raw(codec.encode(action))
    await change.log(game, state, events, dice, kind="move", seat=seat, actor=actor, action=code)

    if dice.draws or any(event.reveals for event in events):
        table.undoable = []
    elif not action.aside:
        _keep_undoable(table, seat, actor)
    if not action.aside:
        table.decision = table.last_entry
        if actor == "person":
            # Playing on takes back a wish to stop.
            table.sitters[seat].wants_to_end = False
    waits.follow(change, game, state)
    if outcome := game.outcome(state):
        await ending.finish(change, outcome)


def _keep_undoable(table: Table, seat: Seat, actor: Actor) -> None:
    if seat != table.undo_seat or actor in ("computer", "clock"):
        table.undo_seat, table.undoable = seat, []
    # A standing order would only make its move again, so it goes back along with the person's last one.
    if actor == "person":
        table.undoable.append(table.last_entry)


async def undo(change: Change, person: Person) -> None:
    table = change.table
    require_running(table)
    seat, _ = change.seated(person)
    if seat != table.undo_seat or not table.undoable:
        raise Refused("nothing-to-undo")
    number = table.undoable.pop()
    position = await change.position(number - 1)
    game, state = position.game, position.load()
    # Offers made since then stand beside the turn, so they stay.
    for entry in await change.shelves.log.entries(table.id, number + 1, table.last_entry):
        if entry.kind == "move" and entry.seat is not None and (action := position.action_of(entry)).aside:
            try:
                game.apply(state, entry.seat, action, Dice(table.seed, table.drawn))
            except Refused:
                raise Refused("undo-under-offer") from None
    await change.log(game, state, [], kind="undo", seat=seat, actor="person", undone=number)
    table.decision = table.last_entry
    waits.follow(change, game, state, undone=True)
