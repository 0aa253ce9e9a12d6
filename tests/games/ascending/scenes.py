"""A position as a player sees it, and clicking through it by the labels."""

from bot.games.ascending.presenter import AscendingPresenter
from bot.games.presenter import Player, scene_of
from bot.games.screens import Menu, Move
from bot.text.i18n import Translator

PRESENTER = AscendingPresenter()
NAMES = ["Ada", "Ben", "Cleo", "Dev"]
LONG_NAMES = ["W" * 32, "*_~`" * 8, "星" * 32, "שלום" * 8]


def scene(table, seat=None, events=(), language="en", names=NAMES, pictures=False):
    seats = range(len(table.state.board.players))
    players = [Player(names[n], f"player{n}", PRESENTER.markers[n]) for n in seats]
    return scene_of(table.game, table.state, seat, players, Translator(language), events, pictures)


def board(table):
    return PRESENTER.board(scene(table))


def told(table, events, seat=None, language="en"):
    seen = scene(table, seat, events, language)
    return PRESENTER.narrate(seen, seen.recent)


def controls(screen):
    return [control for row in screen.rows for control in (row.choices if isinstance(row, Menu) else row)]


def labels(screen):
    return [control.label for control in controls(screen)]


class Thumb:
    """Red's way through the board and its panels."""

    def __init__(self, table, seat=0, **seeing):
        self.table, self.seat, self.seeing = table, seat, seeing
        self.screen, self.events = board(table), []

    def control(self, start):
        return next(control for control in controls(self.screen) if control.label.startswith(start))

    def open(self, opened):
        self.screen = PRESENTER.panel(scene(self.table, self.seat, self.events, **self.seeing), opened)
        return self.screen

    def tap(self, *starts):
        for start in starts:
            intent = self.control(start).intent
            if isinstance(intent, Move):
                self.events = self.table.do(intent.action)
                intent = PRESENTER.after(scene(self.table, self.seat), intent.action)
            self.screen = self.open(intent) if intent else board(self.table)
        return self.screen

    @property
    def shot(self):
        return self.screen.rows[0][0].intent.action
