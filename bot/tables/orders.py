"""Giving orders: the standing ones that a person brings to every table, and a plan for this one."""

from collections.abc import Mapping

import msgspec

from bot.store.preferences import Preferences
from bot.store.records import Occupant, Table
from bot.tables import preferences, waits
from bot.tables.common_settings import AWAY, HOUR, clock_of
from bot.tables.permissions import Person, require_live, require_under_way
from bot.tables.service import TableService
from bot.tables.transaction import TableTransaction
from engine import codec
from engine.game import AnyGame
from engine.moves import Refused, Seat
from engine.plans import Plan, Stop
from engine.setup import Choices, Setting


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


async def keep_orders(service: TableService, user_id: int, given: Mapping[str, Choices]) -> None:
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
