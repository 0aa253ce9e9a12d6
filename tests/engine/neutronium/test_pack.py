import itertools
import tomllib

import msgspec
import pytest

from bot.packs import default_pack_text
from engine.moves import Refused
from engine.neutronium.board import TERRITORIES
from engine.neutronium.game import Neutronium
from engine.neutronium.pack import Pack
from engine.selfplay import Match
from tests.engine.neutronium.positions import PACK


def pack_with(changes):
    raw = tomllib.loads(default_pack_text(Neutronium))
    for key, value in changes.items():
        *path, last = key.split(".")
        table = raw
        for part in path:
            table = table[part]
        if value is None:
            del table[last]
        else:
            table[last] = value
    return msgspec.convert(raw, Pack)


def test_the_pack_has_the_boxs_components():
    assert (len(PACK.territories), len(PACK.artifacts())) == (18, 39)
    assert (PACK.cards["recruit"].count, len(PACK.cards) > 8, len(PACK.decrees) >= 8) == (14, True, True)
    assert [PACK.territories[key].name for key in ("A1", "B2", "F3")] == ["Chip", "Allende", "Titan"]


def test_costs_and_incomes_rise_from_a1_to_f3():
    rows = [(PACK.territories[key].cost, *PACK.territories[key].income) for key in TERRITORIES]
    assert all(list(column) == sorted(column) for column in zip(*rows, strict=True))


@pytest.mark.parametrize(
    ("changes", "key"),
    [
        ({"territories.F3": None}, "territories.F3"),
        ({"levels.3": None}, "levels.3"),
        ({"territories.A1.arrows": [["red", "red", "blue"]] * 3}, "territories.A1.arrows"),
        ({"cards.recruit.count": 13}, "cards"),
        ({"cards.paradox-x": {"count": 1, "effects": {}}}, "cards.paradox-x"),
        ({"cards.recruit.effects": {"jump-home": 1, "jump-core": 1}}, "cards.recruit.effects"),
        ({"boards.large.artifacts": [39]}, "boards.large.artifacts"),
        ({"decrees": {}}, "decrees"),
        ({"cards.relief-convoy": None}, "cards.relief-convoy"),
        ({"pieces.stations": 3}, "pieces.stations"),
        ({"mega-structure.sectors": ["D", "D"]}, "mega-structure.sectors"),
    ],
)
def test_an_unplayable_pack_is_refused_with_the_key_at_fault(changes, key):
    with pytest.raises(Refused, match="pack-") as refused:
        Neutronium(pack_with(changes))
    assert refused.value.values["key"] == key


@pytest.mark.parametrize(
    "changes", [{"money.lot": 2}, {"money.card": 0}, {"cards.recruit.effects": {"win": 1}}]
)
def test_a_pack_of_the_wrong_shape_is_refused(changes):
    with pytest.raises(msgspec.ValidationError):
        pack_with(changes)


ODD_PACKS = [
    {
        "cards.recruit.effects": {"recruit": 4, "draw": 3},
        "cards.core-gate.effects": {"jump-core": 1, "draw": 2, "levy": 9},
        "cards.homing-beacon.effects": {"jump-home": 1, "gain-np": 9},
        "cards.star-chart.effects": {},
        "decrees.land-rush": {
            "instant": {"recruit": 9, "draw": 5},
            "standing": {"attack": -9, "base-cost": -99},
        },
        "decrees.armistice": {"standing": {"attack": 9, "defence": -9, "capture-turns": -9}},
    },
    {
        "money.foresight": 0,
        "money.upgrade": 0,
        "money.port-income": [0],
        "pieces.ports": 0,
        "pieces.army": 1,
        "pieces.bases": 4,
        "races.asters-colonies": 0,
        "navigation.most": 1,
        "boards.small.artifacts": [0],
        "mega-structure.sectors": [],
        "territories.A1.cost": 0,
        "territories.A2.income": [900, 0, 0, 0, 0],
    },
]


@pytest.mark.parametrize("changes", ODD_PACKS)
def test_an_odd_but_valid_pack_plays_to_the_end(changes):
    game = Neutronium(pack_with(changes))
    for seed in range(3):
        match = Match(game, ["random", "normal", "easy"], str(seed), {"cycles": "2"})
        assert sum(1 for _ in itertools.islice(match.play(), 5000)) < 5000
        assert min(game.scores(match.state)) >= 0
