"""The tables that the suite plays, and positions from seeded play at each."""

from dataclasses import dataclass, field
from functools import cache

import pytest

from bot.games.registry import PRESENTERS
from bot.packs import default_pack
from engine import codec
from engine.ascending.settings import MODULES
from engine.dice import Dice
from engine.moves import Refused
from engine.selfplay import Match, choose
from engine.setup import with_defaults
from tests.conformance import docking

LONGEST_GAME = 30_000
EVEN_SAMPLES = 6


@dataclass(frozen=True, eq=False)
class Case:
    key: str
    seats: int
    settings: dict = field(default_factory=dict)

    def __str__(self):
        return "-".join([self.key, str(self.seats), *self.settings.values()])

    @property
    def game(self):
        return _game(self.key)

    @property
    def presenter(self):
        return docking.DockingPresenter() if self.key == "docking" else PRESENTERS[self.key]

    def match(self):
        return Match(self.game, ["random"] * self.seats, str(self), self.settings)


@cache
def _game(key):
    if key == "docking":
        return docking.Docking(docking.Pack())
    rules = PRESENTERS[key].rules
    return rules(default_pack(rules))


def _default_cases(key):
    """A game with no case below is played with its default settings, by the fewest and the most seats."""
    game = _game(key)
    seats = game.seat_range(with_defaults(game.settings, {}))
    return [Case(key, count) for count in sorted({seats[0], seats[-1]})]


CASES = [
    Case("docking", 1),
    Case("neutronium", 2),
    Case("neutronium", 3, {"length": "level-4", "map": "open"}),
    Case("neutronium", 6),
    Case("neutronium", 2, {"length": "evening"}),
    Case("ascending", 2),
    Case("ascending", 3),
    Case("ascending", 4),
    Case("ascending", 2, {"mode": "classic"}),
    Case("ascending", 4, {"mode": "classic", "modules": "sublight", "length": "short"}),
    Case("ascending", 1, {"mode": "solo", "scenario": "4"}),
    Case("ascending", 1, {"mode": "solo", "scenario": "6", "modules": "megastructures,empires,mines"}),
    Case("ascending", 3, {"modules": "all"}),
    Case("ascending", 2, {"aim": "by-eye", "modules": "sublight,mines", "length": "short"}),
    *(Case("ascending", 2, {"modules": module, "length": "short"}) for module in MODULES.values),
]

CASES += [case for key in PRESENTERS if all(c.key != key for c in CASES) for case in _default_cases(key)]

every_case = pytest.mark.parametrize("case", CASES, ids=str)


@dataclass(frozen=True)
class Position:
    case: Case
    saved: bytes
    events: list
    """Those of the move that led here."""

    @property
    def state(self):
        return codec.decode(type(self.case.game), "state", self.saved)


def _next_move(match, seats):
    """Half sensible, so that play reaches the late game, and half anything legal by anyone."""
    game, state, dice = match.game, match.state, match.thought
    if dice.below(20) == 0 and (moves := game.moves(state, seat := dice.below(seats))):
        return seat, dice.pick(moves)
    seat = match.next_seat() if dice.below(2) else game.waiting_on(state)
    return seat, choose(game, state, seat, dice.pick(["easy", "random"]), dice)


@cache
def positions(case):
    """From one whole game: wherever a kind of option or event first came up, and a few more."""
    match = case.match()
    game, state, events = match.game, match.state, match.opening
    played, novel, met = [], set(), set()
    while True:
        waiting = game.waiting_on(state)
        options = [] if waiting is None else game.options(state, waiting)
        kinds = {type(thing) for thing in [*options, *events]}
        if not kinds <= met:
            novel.add(len(played))
            met |= kinds
        played.append(Position(case, codec.encode(state), events))
        if waiting is None:
            break
        assert len(played) < LONGEST_GAME, "the game does not end"
        events = game.apply(state, *_next_move(match, case.seats), match.dice)
    spread = range(0, len(played), max(1, len(played) // EVEN_SAMPLES))
    return [played[index] for index in sorted({*novel, *spread, len(played) - 1})]


def some(items, most):
    """One of each type, and a seeded few more."""
    by_type = {type(item): item for item in items}
    return [*by_type.values(), *Dice("some").shuffled(items)[:most]]


@cache
def refused_moves(case):
    """The refusals of moves tried in other positions and by other seats, checked to have changed nothing."""
    game, refusals = case.game, []
    states = [position.state for position in positions(case)[:-1]]
    elsewhere = some([move for state in states for move in game.moves(state, game.waiting_on(state))], 10)
    for position in positions(case):
        for seat in range(min(case.seats, 3)):
            state = position.state
            may_move = game.at_rest(state) or seat == game.waiting_on(state)
            for move in elsewhere:
                dice = Dice("move")
                try:
                    game.apply(state, seat, move, dice)
                except Refused as refusal:
                    refusals.append(refusal.with_traceback(None))
                    assert (codec.encode(state), dice.drawn) == (position.saved, 0), move
                else:
                    assert move.aside or may_move
                    state = position.state
    return refusals


def with_other_secrets(case, state, viewer):
    return case.game.imagine(case.game.view(state, viewer), Dice("other secrets"))
