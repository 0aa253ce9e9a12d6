"""The settings and the standing order that every game has."""

from bot.store.records import Occupant, Table, Wait
from bot.text.i18n import DEFAULT_LANGUAGE, LANGUAGES
from engine.game import Skill
from engine.setup import Setting

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR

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

AWAY = Setting("away", ("no", "yes"), "no")

MISSES_UNTIL_AWAY = 3
STAND_IN: Skill = "normal"


def clock_of(table: Table) -> int | None:
    return CLOCKS[table.common_settings["clock"]]


def answerable(table: Table) -> list[Wait]:
    """A guest who took over a regular's seat can be sent offers, but has no part in them."""
    return [invitation for invitation in table.invitations if not table.occupants[invitation.seat].guest]


def is_absent(occupant: Occupant) -> bool:
    """Has missed so many turns that the computer keeps the seat until they are back."""
    return occupant.misses >= MISSES_UNTIL_AWAY


def is_away(occupant: Occupant) -> bool:
    return occupant.person is not None and (is_absent(occupant) or occupant.orders.get(AWAY.key) == "yes")
