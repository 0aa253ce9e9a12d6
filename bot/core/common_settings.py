"""The settings and the standing order that every game has."""

from collections.abc import Mapping

from bot.core.time import DAY, HOUR, MINUTE
from bot.store.table_data import Table
from bot.text.i18n import DEFAULT_LANGUAGE, LANGUAGES
from engine.game import AnyGame
from engine.setup import Setting

CLOCKS = {
    "off": None,
    "2m": 2 * MINUTE,
    "5m": 5 * MINUTE,
    "15m": 15 * MINUTE,
    "12h": 12 * HOUR,
    "1d": DAY,
    "3d": 3 * DAY,
}

COMMON_SETTINGS = (
    Setting("clock", tuple(CLOCKS), "off"),
    Setting("hints", ("on", "off"), "on"),
    Setting("language", LANGUAGES, DEFAULT_LANGUAGE),
)

SEATS = Setting("seats", ("any", "2", "3", "4", "5", "6"), "any")
"""The lobby's own setting, which is stored as `Table.seats_wanted`."""

AWAY = Setting("away", ("no", "yes"), "no")


def clock_of(table: Table) -> int | None:
    """The seconds that a turn may take at this table, if they are limited."""
    return CLOCKS[table.common_settings["clock"]]


def fill_defaults(games: Mapping[str, type[AnyGame]], table: Table) -> None:
    """Gives a table the default of every setting that it lacks, such as one added since it was stored."""
    for setting in COMMON_SETTINGS:
        table.common_settings.setdefault(setting.key, setting.default)
    for setting in games[table.game].settings if table.game in games else ():
        table.settings.setdefault(setting.key, setting.default)
