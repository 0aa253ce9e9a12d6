from collections import Counter

import pytest

from engine.moves import Refused
from engine.neutronium import actions as do
from engine.neutronium import events
from engine.neutronium.state import Goods, Holding
from engine.setup import Entrant
from tests.engine.neutronium.positions import (
    BLUE,
    COLOURED,
    PACK,
    RED,
    THE_CORE,
    begin,
    deposit,
    position,
    territory,
    told,
)


def awake(race, level=4, **more):
    return position(level, race=race, bases={RED: COLOURED[race]} | more.pop("bases", {}), **more)


@pytest.mark.parametrize(("level", "bases", "active"), [(3, 3, False), (4, 2, False), (4, 3, True)])
def test_faq_bonuses_need_level_4_and_three_bases_of_the_races_colour(level, bases, active):
    table = position(
        level, race="mi-to", np={RED: 1}, nn={RED: 5}, bases={RED: ["A1", *COLOURED["mi-to"][:bases]]}
    )
    table[RED].space = THE_CORE
    table.do(RED, do.Roll(), 1)
    assert (do.Correct(1) in table.options()) == active


def test_a_bonus_sleeps_again_below_three_bases():
    table = awake("iit")
    table.do(RED, do.Offer(BLUE, Goods(territories=("B1",)), Goods()))
    assert told(table.do(BLUE, do.Accept(1)), events.RaceBonusChanged) == [
        events.RaceBonusChanged(RED, "iit", False)
    ]


def test_terano_capture_a_turn_sooner_and_gain_an_np():
    table = awake("terano", nn={RED: 9}, bases={BLUE: ["F3"]})
    table.land(RED, territory("F3"))
    table.do(RED, do.BeginCapture())
    table.idle(BLUE)
    assert (table.universe.holdings["F3"].owner, table[RED].np) == (RED, 1)


def test_mi_to_attack_with_one_more():
    table = awake("mi-to", army={RED: 1}, bases={BLUE: ["F2"]})
    table.land(RED, territory("F2"))
    table.do(RED, do.Attack(1))
    table.do(RED, do.Occupy())
    assert (table.universe.holdings["F2"].owner, table[RED].army) == (RED, 0)


def test_iit_build_one_free_port_a_cycle_and_gain_an_np_for_each_port():
    table = awake("iit", hands={RED: ["recruit"]})
    table.land(RED, deposit("A1"))
    table.do(RED, do.BuildPort(free=True))
    table.land(RED, deposit("A2"))
    assert table.refusal(RED, do.BuildPort(free=True)) == "not-possible"
    table.do(RED, do.BuildPort())
    assert (len(table.universe.ports), table[RED].np) == (2, 2)


def test_the_asters_colour_is_a3_c1_d2_and_e3():
    assert [key for key, tile in PACK.territories.items() if tile.race == "asters"] == [
        "A3",
        "C1",
        "D2",
        "E3",
    ]


@pytest.mark.parametrize(("tile", "built"), [("A3", Holding(RED, 2, True)), ("A1", Holding(RED, 3))])
def test_an_advanced_station_needs_two_colonies_on_the_asters_colour(tile, built):
    table = awake("asters", 5, hands={RED: ["recruit"] * 3}, bases={RED: ["A1", *COLOURED["asters"]]})
    table.land(RED, territory(tile))
    table.do(RED, do.Upgrade(3))
    assert table.universe.holdings[tile] == built


def test_asters_gain_two_np_once_in_each_cycle():
    table = position(5, race="asters", nn={RED: 99}, bases={RED: ["A3", "C1"]})
    for tile, np in (("D2", 1 + 2), ("E3", 4)):
        table.land(RED, territory(tile))
        table.do(RED, do.BuildBase())
        assert table[RED].np == np
    table.end_cycle()
    assert table[RED].np == 2


@pytest.mark.parametrize("players", [2, 4, 5, 6])
def test_races_are_dealt_around_the_picks_and_only_a_fifth_and_sixth_player_repeat_one(players):
    for seed in range(5):
        table = begin(seed=str(seed), entrants=[Entrant()] * (players - 1) + [Entrant({"race": "iit"})])
        races = Counter(player.race for player in table.universe.players)
        assert (table[players - 1].race, len(races)) == ("iit", min(players, 4))
        assert max(races.values()) <= 2


@pytest.mark.parametrize(("picked", "others"), [(2, 2), (3, 3)])
def test_a_race_that_is_taken_is_refused(picked, others):
    with pytest.raises(Refused, match="race-taken"):
        begin(entrants=[Entrant({"race": "iit"})] * picked + [Entrant()] * others)
