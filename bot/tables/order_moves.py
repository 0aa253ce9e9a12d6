"""Following orders: making the move that they give, or recording why they stop."""

import logging
from contextlib import suppress

from bot.store.records import Table
from bot.tables import moves, orders
from bot.tables.service import TableService
from bot.tables.state_snapshot import Snapshot
from bot.tables.transaction import TableTransaction
from engine.moves import Action, Refused, Seat
from engine.plans import Step, Stop
from engine.setup import with_defaults

log = logging.getLogger(__name__)

MOST_IN_A_ROW = 500
"""After this many moves by orders alone a person is called, so that no table can run for ever."""


async def follow_orders(service: TableService, table: Table, in_a_row: int = 0) -> bool:
    """Takes the step that orders give for the pending decision. Returns whether there was one."""
    seats = _deciders(table)
    if not seats or not all(table.occupants[seat].orders or table.occupants[seat].plan for seat in seats):
        return False
    snapshot = await service.snapshot(table)
    step, *others = (_next_step(snapshot, table, seat) for seat in seats)
    if step is None or not all(other and isinstance(other.outcome, Action) for other in others):
        return False
    if in_a_row >= MOST_IN_A_ROW:
        if table.wait and table.wait.stop:
            return False
        plan = orders.plan_of(table.occupants[seats[0]], snapshot.rules)
        step = Step(Stop("long-run", {"moves": MOST_IN_A_ROW}), plan)
    with suppress(moves.StaleDecision):
        await service.apply(table.id, _take, table.revision, seats[0], step)
    return True


def _deciders(table: Table) -> list[Seat]:
    """The seats whose orders must all give a move: the one waited on or, between stages, every person's."""
    if table.status != "running" or table.wait is None:
        return []
    if not table.wait.resting:
        return [table.wait.seat]
    return [seat for seat, o in enumerate(table.occupants) if o.person is not None and not o.away]


def _next_step(snapshot: Snapshot, table: Table, seat: Seat) -> Step[Action] | None:
    game, occupant = snapshot.game, table.occupants[seat]
    view, stopped = game.view(snapshot.load(), seat), bool(table.wait and table.wait.stop)
    try:
        given, plan = with_defaults(game.orders, occupant.orders), orders.plan_of(occupant, snapshot.rules)
        # A player who has been called keeps the move until the table waits on somebody else.
        if not stopped and (step := game.follow_plan(view, given, plan)):
            return step
        action = game.follow_orders(view, given)
    except Exception:
        log.exception("Game %s: standing orders failed, so their player decides", snapshot.table_id)
        return None if stopped else Step(Stop("failed"))
    return None if action is None else Step(action, plan)


async def _take(tx: TableTransaction, revision: int, seat: Seat, step: Step[Action]) -> None:
    table, occupant = tx.table, tx.table.occupants[seat]
    # Anything at all may have made the step wrong: a trade, a pause, a change of orders.
    if table.revision != revision or table.wait is None:
        raise moves.StaleDecision
    orders.store_plan(occupant, step.plan)
    if isinstance(step.outcome, Stop):
        table.wait.stop, tx.needs_redraw = step.outcome, False
        return
    # It is set first, since the game's last move also writes the results.
    moved, occupant.moved = occupant.moved, occupant.moved or occupant.gave_orders
    try:
        await moves.submit(tx, seat, table.decision, step.outcome, "order")
    except Refused:
        if table.wait.stop:
            raise
        occupant.moved, occupant.plan = moved, ""
        table.wait.stop, tx.needs_redraw = Stop("failed"), False
