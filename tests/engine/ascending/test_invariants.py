"""What holds after every move of any game, however senseless the moves."""

import random
from itertools import combinations, islice
from typing import get_args

import msgspec
import pytest

from engine import codec
from engine.ascending.actions import AnyAction, EndTurn
from engine.ascending.board_queries import Position
from engine.ascending.mat import distance
from engine.moves import Refused
from engine.selfplay import Match
from tests.engine.ascending.table import GAME

TABLES = [(3, {"modules": "all"}), (2, {"mode": "classic"}), (1, {"mode": "solo", "scenario": "6"})]
NUMBERS = [-1, 0, 1, 2, 3, 7, 13, 27, 28, 99, 101, 102, 103, 201, 501, 10**9]
WORDS = [
    "outpost",
    "lab",
    "facility",
    "city",
    "pink",
    "troop",
    "ram",
    "orbit",
    "range",
    "sun-shell",
    "ark-pod",
]
ODD_VALUES = [*NUMBERS, *NUMBERS, *WORDS, None, True, 12.5, [], [101], [101, 101], [3, 201]]


def assert_sound(board):
    pos = Position(GAME.pack, board)
    assert all(distance(a.at, b.at) > 22 - 1e-6 for a, b in combinations(board.ships, 2))
    assert all(pos.mat.holds(ship.at) and ship.orbit == pos.orbit_at(ship.at) for ship in board.ships)
    for seat, player in enumerate(board.players):
        assert 0 <= player.energy <= player.max_energy
        assert min(player.troops, pos.spare_troops(seat), pos.spare_ships(seat)) >= 0
        assert len(player.relics) <= pos.rules.relic_limit
        assert not any(map(pos.find, player.reserve))
        assert all(pos.built(seat, key) <= plan.count for key, plan in pos.rules.buildings.items())
        assert all(pos.room(n, seat) >= 0 for n in pos.planets(seat))
    for place in board.places:
        if place.habitable:
            assert (place.owner is not None) == bool(place.troops or place.buildings or place.robots)


def odd_actions(chance, legal):
    """Whatever decodes: made up from nothing, or a legal move with one value changed, which gets further."""
    while True:
        if chance.random() < 0.8:
            kind = chance.choice(get_args(AnyAction))
            values = chance.choices(ODD_VALUES, k=chance.randint(0, len(kind.__struct_fields__)))
        else:
            move = chance.choice(legal)
            kind, values = type(move), list(msgspec.structs.astuple(move))
            values[chance.randrange(len(values))] = chance.choice(ODD_VALUES)
        try:
            yield msgspec.convert([kind.__struct_config__.tag, *values], AnyAction)
        except msgspec.ValidationError:
            continue


@pytest.mark.parametrize(("seats", "settings"), TABLES, ids=str)
def test_pieces_are_conserved_and_any_action_is_either_made_or_cleanly_refused(seats, settings):
    chance, refused = random.Random(seats), 0
    match = Match(GAME, ["random", "easy", "random"][:seats], "sound", settings)
    for _ in islice(match.play(), 250):
        assert_sound(match.state.board)
        saved = codec.encode(match.state)
        legal = GAME.moves(match.state, match.state.board.turn.seat) or [EndTurn()]
        for action in islice(odd_actions(chance, legal), 12):
            state = codec.decode(type(GAME), "state", saved)
            try:
                GAME.apply(state, state.board.turn.seat, action, match.thought)
            except Refused:
                refused += 1
                assert codec.encode(state) == saved
            assert_sound(state.board)
    assert refused
