"""A position as a player sees it, and clicking through it by the labels."""

from bot.games.neutronium.presenter import NeutroniumPresenter
from bot.games.presenter import Player, scene_of
from bot.games.screens import HAND, Menu, Open, Picker
from bot.text.i18n import Translator

PRESENTER = NeutroniumPresenter()
NAMES = ["Ada", "Ben", "Cleo", "Dev", "Eli", "Fay"]
LONG_NAMES = ["W" * 32, "*_~`" * 8, "|" * 32, "星" * 32, "שלום" * 8, "Ж" * 32]


def scene(table, seat=None, events=(), language="en", names=NAMES, pictures=False):
    seats = range(len(table.state.universe.players))
    players = [Player(names[n], f"player{n}", PRESENTER.markers[n]) for n in seats]
    return scene_of(table.game, table.state, seat, players, Translator(language), events, pictures)


def board(table):
    return PRESENTER.board(scene(table))


def panel(table, seat, opened):
    return PRESENTER.panel(scene(table, seat), opened)


def hand(table, seat, events=()):
    return PRESENTER.panel(scene(table, seat, events), Open(HAND))


def told(table, events, seat=None, language="en"):
    seen = scene(table, seat, events, language)
    return PRESENTER.narrate(seen, seen.recent)


def labels(row):
    return [control.label for control in (row.choices if isinstance(row, Menu) else row)]


def control(screen, label):
    rows = (
        row.choices if isinstance(row, Menu) else row for row in screen.rows if not isinstance(row, Picker)
    )
    [found] = [control for row in rows for control in row if control.label == label]
    return found


def pick(screen, placeholder, *wanted):
    """What choosing these items in a picker opens."""
    [picker] = [row for row in screen.rows if isinstance(row, Picker) and row.placeholder == placeholder]
    values = tuple(item.value for item in picker.items if item.label in wanted)
    return Open(picker.then.panel, picker.then.draft, values)
