"""The house-made evening: levels 2 to 4 on the small board, which the richest wins."""

import pytest

from bot import packs
from engine.neutronium import scoring
from engine.neutronium.actions import NextLevel
from engine.neutronium.game import Neutronium
from engine.neutronium.settings import LEVEL_ONE, RACE
from engine.neutronium.state import Holding
from engine.setup import places, with_defaults
from tests.engine.neutronium.positions import BLUE, GAME, PACK, RED, begin, position

PRIZES = dict(zip((2, 3, 4), PACK.money.evening_goals, strict=True))
EVENING = with_defaults(GAME.settings, {"length": "evening"})


def evening(**given):
    return position(2, length="evening", board="growing", **given)


def finish(table, *, conqueror=None, blue_gains=0):
    """Plays on through level 4 with nothing happening but this. Each player finds one last Paradox X."""
    for finder in (RED, BLUE):
        table.end_cycle(finder)
        table.do(RED, NextLevel())
        table.universe.tiles = sorted(table.secrets.layout, key=lambda tile: (tile != "core", tile))
        table.universe.turned = [0] * len(table.universe.tiles)
    if conqueror is not None:
        table[conqueror].conquests = 1
    table[BLUE].nn += blue_gains
    table.end_cycle(RED)
    return GAME.outcome(table.state)


def test_it_begins_at_level_2_with_the_same_nn_for_all():
    table = begin(3, length="evening")
    assert (table.universe.level, table.universe.large) == (2, False)
    assert [player.nn for player in table.universe.players] == [PACK.money.evening_start] * 3


def test_a_prize_is_added_to_the_score_and_is_never_in_the_purse():
    table = evening(bases={RED: ["A1", "A2", "A3"]}, ports={RED: ["A1"]})
    outcome = finish(table, conqueror=BLUE)
    assert [[account.goal_met for account in level] for level in table.universe.journal] == [
        [True, False],
        [False, False],
        [False, True],
    ]
    assert (table[BLUE].nn, table.universe.large) == (PACK.money.fate_accepted, False)
    assert [result.score for result in outcome.results] == [
        table[RED].nn + PRIZES[2],
        table[BLUE].nn + PRIZES[4],
    ]


@pytest.mark.parametrize(("more", "winners"), [(-1, [RED]), (0, [RED, BLUE]), (1, [BLUE])])
def test_enough_nn_beat_a_goal(more, winners):
    level = PRIZES[4] + PACK.money.fate_accepted
    assert finish(evening(), conqueror=RED, blue_gains=level + more).winners == winners


def test_the_leader_is_judged_after_the_pay_outs_and_with_a_goal_that_they_would_meet():
    table = evening(nn={RED: 95, BLUE: 120}, hands={RED: ["recruit"]})
    table.universe.level, table[RED].start_nn, table[BLUE].start_nn = 3, 0, 0
    assert places(scoring.ranks(PACK, table.universe)) == [2, 1]
    table.universe.holdings["A1"] = Holding(RED, colonies=2)
    assert places(scoring.ranks(PACK, table.universe)) == [1, 2]


def test_the_lobby_asks_nothing_that_cannot_matter():
    assert not {RACE, LEVEL_ONE} & set(GAME.relevant(EVENING))
    assert RACE in Neutronium(packs.read(Neutronium, b"[races]\nbases = 2")).relevant(EVENING)
