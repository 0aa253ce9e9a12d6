"""Changing a table's settings, and agreeing to those that need everybody's consent."""

from collections.abc import Sequence

from bot.core import clocks
from bot.core.common_settings import COMMON_SETTINGS, SEATS, clock_of
from bot.core.identity import Person
from bot.core.time import WEEK
from bot.core.transaction import Hooks, TableTransaction
from bot.store.database import Repositories
from bot.store.table_data import Occupant, Table
from bot.tables.permissions import require_host, require_live, require_lobby
from bot.tables.play import waits, wishes
from engine.game import AnyGame
from engine.moves import Refused
from engine.setup import Choices, Entrant, Setting, chosen


async def configure(tx: TableTransaction, by: Person | None, given: Choices) -> None:
    """The host sets the table's settings, and everyone their own seat's. Common ones can change in play."""
    table, game = tx.table, await tx.game()
    before = consents(game, table.settings)
    for key, text in given.items():
        if by and (setting := _named(game.seat_settings, key)):
            require_lobby(table)
            tx.seated(by)[1].picks[key] = setting.read(text)
        elif _named(game.settings, key):
            require_lobby(table)
            require_host(table, by)
        elif setting := _named(COMMON_SETTINGS, key):
            await _set_common(tx, by, key, setting.read(text))
        elif key != SEATS.key:
            raise Refused("not-a-setting", setting=key)
    table.settings = game.configured(table.settings, given)
    if SEATS.key in given:
        _set_seats(table, game, by, SEATS.read(given[SEATS.key]))
    tx.mark_present(by)
    if consents(game, table.settings) != before:
        for occupant in table.occupants:
            occupant.agreed = by is not None and occupant.user_id == by.id
    if table.status == "lobby":
        await check_lobby(tx)


def _set_seats(table: Table, game: AnyGame, by: Person | None, value: str) -> None:
    require_lobby(table)
    require_host(table, by)
    table.seats_wanted = None if value == SEATS.default else int(value)
    if (table.seats_wanted or 0) > (most := game.seat_range(table.settings)[-1]):
        raise Refused("seats-beyond", most=most)


async def _set_common(tx: TableTransaction, by: Person | None, key: str, value: str) -> None:
    """Changes a common setting. In play that takes everybody's wish, or Manage Server."""
    table = tx.table
    require_live(table)
    seconds = table.begun and by and by.id in table.user_ids and wishes.open_wishes(table).get(key) == value
    if not seconds:
        require_host(table, by)
    if table.common_settings[key] == value:
        return
    old_value, old_length, table.common_settings[key] = table.common_settings[key], clock_of(table), value
    tx.mark_present(by)
    if table.begun:
        for hook in tx.hooks:
            await hook.setting_changed(tx, key)
        if by and not by.manager and not await wishes.make(tx, tx.seated(by)[0], key, value):
            table.common_settings[key] = old_value
            return
        wishes.drop(table, key)
        await tx.note(f"changed-{key}", about=by, value=value)
        waits.renew(tx, by=by)
        tx.tell("changed", [o.person for o in table.people if not o.departed], by)
    if key == "clock":
        _follow_the_clock(tx, by, old_length)


def _follow_the_clock(tx: TableTransaction, by: Person | None, old_length: int | None) -> None:
    """Makes a clock that has become shorter wait for everybody who has not just agreed to it."""
    table, length = tx.table, clock_of(tx.table)
    clocks.keep_playable(table, tx.now, old_length)
    for occupant in table.people if by and length and length < (old_length or WEEK) else ():
        if by and occupant.person != by.id:
            clocks.wait_for(occupant)


def _named(settings: Sequence[Setting], key: str) -> Setting | None:
    return next((setting for setting in settings if setting.key == key), None)


def consents(game: AnyGame | type[AnyGame], settings: Choices) -> list[tuple[Setting, str]]:
    """The chosen values to which everybody must agree."""
    in_force = [setting for setting in game.settings if game.in_force(setting, settings)]
    return [(s, value) for s in in_force for value in chosen(settings[s.key]) if value in s.unanimous]


def holdouts(table: Table, game: AnyGame | type[AnyGame]) -> list[Occupant]:
    """The people who have yet to agree to the settings."""
    return [occupant for occupant in table.people if not occupant.agreed and consents(game, table.settings)]


async def agree(tx: TableTransaction, person: Person) -> None:
    require_lobby(tx.table)
    tx.seated(person)[1].agreed = True


async def check_lobby(tx: TableTransaction) -> None:
    """Refuses occupants and settings that do not go together. The occupants may still be too few."""
    table, game = tx.table, await tx.game()
    if table.seats_wanted not in game.seat_range(table.settings):
        # The settings have changed to a mode that seats fewer.
        table.seats_wanted = None
    await check_seats(tx.repos, tx.hooks, table, game)


async def check_seats(repos: Repositories, hooks: Sequence[Hooks], table: Table, game: AnyGame) -> None:
    most = table.capacity(game)
    if len(table.occupants) > most:
        raise Refused("too-many-seated", most=most)
    game.check_table(table.settings, [Entrant(occupant.picks) for occupant in table.occupants])
    for hook in hooks:
        await hook.check_seats(repos, table, game)


def checked_settings(game: AnyGame, given: Choices) -> dict[str, str]:
    """The given table settings in their stored spelling. Refuses any that a table could not have."""
    common = {setting.key: setting for setting in COMMON_SETTINGS}
    own = game.configured({}, given)
    if unknown := given.keys() - common.keys() - own.keys():
        raise Refused("not-a-setting", setting=min(unknown))
    game.check_table(own, [Entrant()] * game.seat_range(own)[0])
    return {key: common[key].read(text) if key in common else own[key] for key, text in given.items()}
