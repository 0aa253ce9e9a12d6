"""Giving orders and following them: standing ones that a person brings along, and a plan for one table."""

import logging
from collections.abc import Mapping
from contextlib import suppress

import msgspec

from bot.core import preferences
from bot.core.common_settings import AWAY, clock_of
from bot.core.identity import Person
from bot.core.service import Service
from bot.core.snapshot import Snapshot
from bot.core.time import HOUR
from bot.core.transaction import TableTransaction
from bot.store.preferences import Preferences
from bot.store.table_data import Occupant, Table
from bot.tables.permissions import require_live, require_under_way
from bot.tables.play import moves, waits
from engine import codec
from engine.game import AnyGame
from engine.moves import Action, Refused, Seat
from engine.plans import Plan, Step, Stop
from engine.setup import Choices, Setting, with_defaults


def offers_orders(table: Table) -> bool:
    """Whether the board points to orders: at a table that may be slow, until all its people have moved."""
    clock, people = clock_of(table), [occupant for occupant in table.people if not occupant.away]
    may_be_slow = (clock is None or clock > HOUR) and len(people) > 1 and not table.tutorial
    return table.status == "running" and may_be_slow and not all(occupant.moved for occupant in people)


async def give_orders(tx: TableTransaction, person: Person, given: Choices) -> None:
    """Sets standing orders. The person also brings them to their next table, except for being away."""
    table = tx.table
    require_live(table)
    seat, occupant = tx.seated(person)
    was_away = occupant.away
    occupant.orders = _changed(occupant.orders, given, (*tx.rules.orders, AWAY))
    if given.keys() - {AWAY.key}:
        _take_up(table, seat)
    tx.welcome_back(seat)
    kept = await tx.repos.preferences.get(person.id)
    kept.orders[table.game] = {key: value for key, value in occupant.orders.items() if key != AWAY.key}
    await tx.repos.preferences.save(person.id, kept)
    tx.needs_redraw = table.begun and occupant.away != was_away
    if tx.needs_redraw:
        await tx.note("back" if was_away else "away", seat)
        if was_away:
            waits.renew(tx, seat)


async def keep_orders(service: Service, user_id: int, given: Mapping[str, Choices]) -> None:
    """Sets, by game, the standing orders that a person brings to their next tables."""

    def change(kept: Preferences) -> None:
        for game, choices in given.items():
            kept.orders[game] = _changed(kept.orders.get(game, {}), choices, service.games[game].orders)

    await preferences.update(service, user_id, change)


def _changed(orders: Choices, given: Choices, settings: tuple[Setting, ...]) -> dict[str, str]:
    """The orders after these changes, without those that are at their default."""
    known = {setting.key: setting for setting in settings}
    for key in given.keys() - known.keys():
        raise Refused("not-a-setting", setting=key)
    merged = {**orders, **{key: known[key].read(text) for key, text in given.items()}}
    return {key: value for key, value in merged.items() if value != known[key].default}


async def give_plan(tx: TableTransaction, person: Person, plan: Plan | None) -> None:
    """Replaces the person's plan, on turn or off, or with None withdraws it. Nobody else learns of it."""
    require_under_way(tx.table)
    seat, occupant = tx.seated(person)
    if plan is not None:
        snapshot = await tx.snapshot()
        snapshot.game.check_plan(snapshot.game.view(snapshot.load(), seat), plan)
        _take_up(tx.table, seat)
    store_plan(occupant, plan)
    tx.welcome_back(seat)
    tx.needs_redraw = False


def _take_up(table: Table, seat: Seat) -> None:
    """Records that the seat's person has given orders here, and lets orders that had stopped try again."""
    table.occupants[seat].gave_orders = True
    if table.wait and (table.wait.seat == seat or table.wait.resting):
        table.wait.stop = None


def store_plan(occupant: Occupant, plan: Plan | None) -> None:
    occupant.plan = "" if plan is None else codec.encode(plan).decode()


def plan_of(occupant: Occupant, rules: type[AnyGame]) -> Plan | None:
    return msgspec.json.decode(occupant.plan, type=rules.plan_type) if occupant.plan else None


def stop_for(table: Table, seat: Seat | None) -> Stop | None:
    """Why the seat's orders have stopped, for as long as the table waits on it. Only its player may know."""
    return table.wait.stop if table.wait and table.wait.seat == seat else None


log = logging.getLogger(__name__)

MOST_IN_A_ROW = 500
"""After this many moves by orders alone a person is called, so that no table can run for ever."""


async def follow_orders(service: Service, table: Table, in_a_row: int = 0) -> bool:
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
        plan = plan_of(table.occupants[seats[0]], snapshot.rules)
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
        given, plan = with_defaults(game.orders, occupant.orders), plan_of(occupant, snapshot.rules)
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
    store_plan(occupant, step.plan)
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
