"""Which lobbies are open to whom, and what their people can do while they wait for more."""

from collections.abc import Mapping
from typing import Literal, get_args

from bot.core.allowances import is_avoided
from bot.core.common_settings import CLOCKS
from bot.core.identity import Person
from bot.core.service import Service
from bot.core.time import DAY, HOUR
from bot.core.transaction import TableTransaction
from bot.store.database import Repositories
from bot.store.table_data import Table
from bot.tables.lobby import seating
from bot.tables.occupants import STAND_IN
from bot.tables.permissions import require_host, require_lobby
from engine.game import AnyGame
from engine.moves import Refused

Pace = Literal["now", "daily"]

PACES: tuple[Pace, ...] = get_args(Pace)

PACE_CLOCKS: Mapping[Pace, str] = {"now": "5m", "daily": "1d"}
"""The turn clock of a lobby that is opened for a pace."""

PATIENCE: Mapping[Pace, int] = {"now": HOUR, "daily": 7 * DAY}
"""For how many seconds after their last click somebody is taken to still want a game at this pace."""


def pace_of(table: Table) -> Pace | None:
    """The pace that the table's clock implies. A table without a clock can be played at either."""
    return pace_of_clock(table.common_settings["clock"])


def pace_of_clock(clock: str) -> Pace | None:
    if (seconds := CLOCKS[clock]) is None:
        return None
    return "now" if seconds < HOUR else "daily"


def last_seen(table: Table) -> float:
    """When one of the lobby's people last did something in it, or 0 if that is not known."""
    return max((occupant.seen_at for occupant in table.people), default=0)


def free_seats(table: Table, game: AnyGame) -> int:
    return table.capacity(game) - len(table.occupants)


def is_open(table: Table, game: AnyGame) -> bool:
    """Whether the table is a lobby that is looking for players, unlike a tutorial or a rematch."""
    wants_strangers = table.host is not None and not (table.tutorial or table.invited)
    return table.status == "lobby" and wants_strangers and free_seats(table, game) > 0


async def fitting(
    service: Service, guild_id: int, user_id: int, game: str, pace: Pace, series_id: str | None = None
) -> list[Table]:
    """The open lobbies for somebody who wants this game at this pace, beginning with the soonest to start.

    A series' lobbies are offered at any pace, since the series may have set their pace.
    """
    found = []
    for table in await service.read.tables.lobbies(guild_id):
        suits = (
            table.series and table.series.key == series_id if series_id else pace_of(table) in (pace, None)
        )
        attended = service.now() - (last_seen(table) or table.changed_at) < PATIENCE[pace_of(table) or pace]
        if (
            table.game != game
            or not (suits and attended)
            or not await goes_with(service.read, table, user_id)
        ):
            continue
        if is_open(table, rules := await service.game(table)):
            found.append((table.seats_wanted is None, free_seats(table, rules), last_seen(table), table))
    return [table for *_, table in sorted(found, key=lambda entry: entry[:-1])]


async def goes_with(repos: Repositories, table: Table, user_id: int) -> bool:
    """Whether the user avoids none of the table's people, and none of them avoids the user."""
    own = (await repos.preferences.get(user_id)).avoided
    return not (own.keys() & table.user_ids or await is_avoided(repos, user_id, table.user_ids))


async def join(tx: TableTransaction, person: Person) -> None:
    """Seats somebody who asks for it, except at a table that the bot runs."""
    require_lobby(tx.table)
    if tx.table.host is None:
        raise Refused("seats-assigned")
    if tx.table.seat_of(person.id) is None:
        await seating.require_welcome(tx, person)
    await seating.join(tx, person)


async def confirm_presence(tx: TableTransaction, person: Person) -> None:
    require_lobby(tx.table)
    tx.seated(person)


async def fill_with_computers(tx: TableTransaction, person: Person) -> None:
    """Gives the empty seats to computers. Once that has been offered, any of the lobby's people may."""
    table = tx.table
    require_lobby(table)
    tx.seated(person)
    if not table.computers_offered:
        require_host(table, person)
    while len(table.occupants) < (table.seats_wanted or 0):
        await seating.add_computer(tx, None, STAND_IN)
