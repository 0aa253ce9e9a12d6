import pytest
from msgspec.structs import replace

from engine.dice import Dice
from engine.neutronium import actions as do
from engine.neutronium.board import DIE
from engine.neutronium.computer.expert import fitted_weights
from engine.neutronium.computer.expert.move_forecasts import MoveForecasts, position_of
from engine.neutronium.computer.expert.position_values import values_for
from engine.neutronium.decisions import Arrived, Fate
from engine.neutronium.game import Neutronium
from engine.neutronium.pack import PARADOX
from engine.neutronium.places import place_at
from engine.neutronium.state import Block, Goods, Progress
from engine.selfplay import Match
from tests.engine.neutronium.positions import BLUE, GAME, PACK, RED, THE_CORE, deposit, position, territory


def move(table, seat=RED):
    return GAME.advise(table.view(seat), "expert", Dice("thought")).action


def rest_of_turn(table):
    made = []
    while table.waiting_on == RED:
        made.append(move(table))
        table.do(RED, made[-1])
    return made


@pytest.mark.parametrize(("level", "stage"), [(2, "small-points"), (4, "points"), (5, "race")])
def test_the_weights_are_in_the_order_of_their_features(level, stage):
    root = position_of(position(level).view(RED))
    assert list(values_for(PACK, root).features(root)[RED]) == list(fitted_weights.WEIGHTS[stage])


@pytest.mark.parametrize(
    ("space", "action"),
    [
        (territory("D2"), do.BuildBase()),
        (territory("A1"), do.Upgrade(2)),
        (deposit("B1"), do.BuildPort()),
        (deposit("B1"), do.Loot()),
        (territory("F3"), do.PayTribute()),
        (territory("F3"), do.BeginCapture()),
    ],
)
def test_a_forecast_agrees_with_the_rules(space, action):
    bases = {RED: {"A1": 2, "A2": 0, "B1": 0}, BLUE: {"F3": 2}}
    table = position(5, nn={RED: 100}, bases=bases, hands={RED: ["colony-ship", "recruit", "star-chart"]})
    table[RED].space, table.universe.pending = space, [Arrived(RED)]
    view = table.view(RED)
    place = place_at(PACK, view.universe, space)
    forecast = MoveForecasts(PACK, view).landing(position_of(view), RED, action, place)
    assert view == table.view(RED)
    table.do(RED, action)

    def facts(universe):
        players = [
            (player.nn, player.cards, player.capture, player.mega.stations) for player in universe.players
        ]
        return players, universe.holdings, universe.ports

    assert facts(forecast.universe) == facts(table.universe)
    assert forecast.hands[RED] == table.secrets.hands[RED]


def test_it_rerolls_away_from_a_dear_tribute():
    table = position(3, nn={RED: 100}, bases={BLUE: {"F3": 3}})
    table[RED].space = deposit("F3")
    table.do(RED, do.Roll(), next(roll for roll in DIE if table.leads_to(roll) == territory("F3")))
    assert move(table) == do.Reroll()


def test_it_steers_to_the_core_once_its_ports_pay():
    table = position(4, np={RED: 2}, ports={RED: ["A1", "A2", "B1", "B2", "C1", "C3", "D2"]})
    table[RED].space, roll = table.way_onto(THE_CORE)
    beside = next(face for face in (roll - 1, roll + 1) if face in DIE and table.leads_to(face) != THE_CORE)
    table.do(RED, do.Roll(), beside)
    table.do(RED, move(table))
    assert table[RED].space == THE_CORE


def test_it_finishes_the_last_station_with_two_cards_and_pays():
    table = position(
        5,
        nn={RED: 400},
        bases={RED: {"B3": 1, "F3": 0, "F2": 0}},
        hands={RED: ["builder-drones", "colony-ship"]},
    )
    table[RED].mega = Progress(0, ["A1", "A2", "A3"], ["D", "E", "F"])
    rest_of_turn(table)
    assert GAME.outcome(table.state).winners == [RED]


def test_it_attacks_for_the_conquest_that_the_goal_needs():
    table = position(4, nn={RED: 100}, hands={RED: ["recruit"] * 2}, bases={BLUE: ["A1"]})
    table[BLUE].space = territory("A1")
    table.universe.paradoxes, table.secrets.deck = 2, [Block(["recruit"] * 5 + [PARADOX], True)]
    table.land(RED, territory("A1"))
    rest_of_turn(table)
    assert table[RED].conquests == 1


def test_it_defends_a_bare_base_to_deny_that_conquest():
    table = position(4, army={RED: 2}, bases={BLUE: ["A1"]}, hands={BLUE: ["recruit"] * 2})
    table.land(RED, territory("A1"))
    table.do(RED, do.Attack(2))
    assert move(table, BLUE) == do.Reinforce(1)


@pytest.mark.parametrize(("conquests", "answer"), [((1, 0), do.AcceptFate()), ((0, 1), do.PostponeFate())])
def test_it_ends_the_game_only_when_it_would_win(conquests, answer):
    table = position(4, nn={RED: 200, BLUE: 200})
    table[RED].conquests, table[BLUE].conquests = conquests
    table.universe.paradoxes, table.universe.pending = 2, [Fate(RED)]
    table.secrets.deck = [Block(["recruit"] * 8)]
    assert move(table) == answer


def test_no_price_buys_the_territory_that_keeps_a_rival_from_winning():
    table = position(5, nn={RED: 600, BLUE: 600}, bases={RED: ["D1"], BLUE: ["D2", "D3"]})
    table[RED].mega = Progress(8, ["A1", "A2", "A3", "B1"], ["E", "F"])
    table.do(RED, do.Offer(BLUE, Goods(600), Goods(territories=("D2", "D3"))))
    assert move(table, BLUE) == do.Decline(1)


def test_it_plays_a_pack_without_cards_that_build_or_ports_that_pay():
    cards = {"recruit": replace(PACK.cards["recruit"], count=39)}
    pack = replace(
        PACK, cards=cards, money=replace(PACK.money, port_income=(0,), foresight=0), large_tables=None
    )
    match = Match(Neutronium(pack), ["expert", "random", "random"], "own pack", {"length": "evening"})
    for _ in match.play():
        pass
    assert match.game.outcome(match.state).ending == "points"
