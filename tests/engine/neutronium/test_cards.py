import pytest

from engine import codec
from engine.neutronium import actions as do
from engine.neutronium import events
from engine.neutronium.board import CORE
from engine.neutronium.decisions import Arrived, Starting
from engine.neutronium.pack import PARADOX
from engine.neutronium.preview import preview
from tests.engine.neutronium.positions import (
    BLUE,
    EDGE,
    GAME,
    GREEN,
    PACK,
    RED,
    STATION,
    THE_CORE,
    begin,
    deposit,
    position,
    site,
    territory,
    told,
)


def paradoxes_at(block):
    return [index for index, card in enumerate(block.cards) if card == PARADOX]


def test_the_large_deck_is_21_and_a_paradox_and_two_blocks_of_ten():
    decks = [begin(seed=str(seed), length="level-3").secrets.deck for seed in range(8)]
    for deck in decks:
        assert [len(block.cards) for block in deck] == [22, 10, 10]
        assert paradoxes_at(deck[0]) == [21]
        assert [len(paradoxes_at(block)) for block in deck] == [1, 1, 1]
    assert len({paradoxes_at(deck[2])[0] for deck in decks}) > 1


def test_the_small_deck_is_seven_shuffled_with_two_paradoxes_and_the_third_beneath():
    mixed, beneath = begin().secrets.deck
    assert (len(mixed.cards), len(paradoxes_at(mixed)), beneath.cards) == (9, 2, [PARADOX])


def test_a_drawn_card_is_secret_and_the_hands_size_public():
    table = position(1)
    table.stack(["star-chart", PARADOX])
    seen = [event for event in table.land(RED, site("A1")) if event.seen_by(BLUE)]
    assert b"star-chart" not in codec.encode([seen, table.view(BLUE), table.view(None)])
    assert (table.view(RED).hand, table.view(BLUE).universe.players[RED].cards) == (["star-chart"], 1)


def test_a_card_sells_for_five():
    table = position(1, hands={RED: ["recruit", "recruit"]})
    assert table.options() == [do.Roll(), do.SellCard("recruit")]
    table.do(RED, do.SellCard("recruit"))
    assert (table[RED].nn, table[RED].cards, table.waiting_on) == (5, 1, RED)
    assert table.refusal(RED, do.SellCard("core-gate")) == "no-such-card"


@pytest.mark.parametrize(("level", "rewards"), [(1, [5, 5, 10]), (2, [5, 5, 10]), (3, [5, 10, 10])])
def test_what_the_three_paradoxes_pay_before_the_universe_collapses(level, rewards):
    table = position(level)
    table.stack([PARADOX], [PARADOX], [PARADOX])
    happened = [event for _ in range(3) for event in table.land(RED, site("A1"))]
    assert [event.nn for event in told(happened, events.ParadoxFound)] == rewards
    assert len(told(happened, events.CycleEnded)) == 1
    assert table[RED].nn == sum(rewards)


def facing_fate(found=1, nn=10, block=(PARADOX, "recruit")):
    table = position(3, nn={RED: nn})
    table.universe.paradoxes = found
    table.stack(block, ["star-chart", PARADOX])
    table.land(RED, site("A1"))
    return table


@pytest.mark.parametrize("found", [1, 2])
def test_accepting_fate_pays_ten(found):
    table = facing_fate(found)
    table.do(RED, do.AcceptFate())
    assert (table[RED].nn, table.universe.paradoxes) == (20, found + 1)


def test_postponing_costs_ten_and_puts_the_card_under_its_block_once():
    table = facing_fate(nn=30)
    table.do(RED, do.PostponeFate())
    assert (table[RED].nn, table.secrets.deck[0].cards) == (20, ["recruit", PARADOX])
    table.land(RED, site("A1"))
    table.land(RED, site("A1"))
    assert (table.universe.paradoxes, table.waiting_on) == (2, BLUE)


def test_faq_the_first_paradox_cannot_be_postponed():
    table = facing_fate(found=0)
    assert (table.universe.paradoxes, table.waiting_on) == (1, BLUE)


@pytest.mark.parametrize("case", [{"nn": 9}, {"block": [PARADOX]}])
def test_fate_is_not_asked_of_a_player_who_cannot_postpone(case):
    assert facing_fate(**case).universe.paradoxes == 2


def holding(card, level=5, **more):
    return position(level, hands={RED: [card]}, **more)


def test_cards_that_pay_at_once():
    cache, chart, probe = holding("neutronium-cache"), holding("star-chart"), holding("salvage-probe")
    probe.stack(["recruit", "core-gate", PARADOX])
    for table in (cache, chart, probe):
        table.do(RED, do.PlayCard(table.secrets.hands[RED][0]))
        assert table.universe.decision == Starting(RED)
    assert (cache[RED].nn, chart[RED].np, probe.secrets.hands[RED]) == (12, 3, ["recruit", "core-gate"])


def test_drawing_stops_at_the_third_paradox():
    table = holding("salvage-probe", level=1)
    table.universe.paradoxes = 2
    table.stack([PARADOX])
    assert told(table.do(RED, do.PlayCard("salvage-probe")), events.LevelEnded)


@pytest.mark.parametrize(
    ("card", "before", "after"),
    [("builder-drones", 0, 1), ("colony-ship", 0, 2), ("colony-ship", 3, STATION)],
)
def test_builders_upgrade_from_afar(card, before, after):
    table = holding(card, bases={RED: {"A1": before, "A2": 0, "A3": 0}})
    table.do(RED, do.PlayCard(card, "A1"))
    assert table.universe.holdings["A1"].tier == after


def test_builders_need_three_territories_too():
    assert not told(holding("builder-drones", bases={RED: ["A1", "A2"]}).options(), do.PlayCard)


def test_a_charter_buys_a_free_face_up_territory_that_the_player_can_afford():
    table = holding("land-charter", nn={RED: 7}, bases={BLUE: ["A1"]})
    table.hide("A3")
    assert told(table.options(), do.PlayCard) == [do.PlayCard("land-charter", "A2")]
    table.do(RED, do.PlayCard("land-charter", "A2"))
    assert (table.universe.holdings["A2"].owner, table[RED].nn) == (RED, 1)


def test_a_port_kit_builds_on_a_free_deposit():
    table = holding("port-kit", ports={BLUE: ["A1"]})
    assert [table.refusal(RED, do.PlayCard("port-kit", tile)) for tile in ("A1", "A3")] == [
        "not-possible"
    ] * 2
    table.do(RED, do.PlayCard("port-kit", "A2"))
    assert table.universe.ports["A2"] == RED


@pytest.mark.parametrize(
    ("card", "target", "space"), [("homing-beacon", "B2", territory("B2")), ("core-gate", CORE, THE_CORE)]
)
def test_a_jump_takes_the_place_of_the_roll(card, target, space):
    table = holding(card, level=2, bases={RED: ["B2"]})
    table.do(RED, do.PlayCard(card, target))
    assert (table[RED].space, table[RED].np, table.waiting_on) == (space, 1, BLUE)


def at_the_core_with(decree, players=2, **more):
    table = position(3, players, **more)
    table.secrets.decrees = [decree]
    table.land(RED, THE_CORE)
    return table


@pytest.mark.parametrize(
    ("answer", "in_force"), [(do.Proclaim(), "land-rush"), (do.DiscardDecree(), "free-passage")]
)
def test_a_proclaimed_decree_ends_the_one_before(answer, in_force):
    table = at_the_core_with("land-rush")
    table.universe.decree = "free-passage"
    table.do(RED, answer)
    assert table.universe.decree == in_force


@pytest.mark.parametrize(
    ("decree", "nn"), [("galactic-tax", [10, 15, 0]), ("armistice", [7, 25, 8]), ("core-surge", [7, 20, 3])]
)
def test_instant_decrees(decree, nn):
    table = at_the_core_with(decree, 3, nn={BLUE: 20, GREEN: 3})
    table.do(RED, do.Proclaim())
    assert GAME.scores(table.state) == nn


@pytest.mark.parametrize(
    ("decree", "space", "action", "figure", "value"),
    [
        ("mining-boom", deposit("A1"), do.Loot(), "nn", 5),
        ("land-rush", territory("A1"), do.BuildBase(), "nn", -1),
        ("free-passage", territory("B2"), do.PayTribute(), "nn", -5),
        ("border-tolls", territory("B2"), do.PayTribute(), "nn", -15),
        ("armistice", territory("B2"), do.Attack(1), "defence", 5),
        ("open-embassies", territory("B2"), do.BeginCapture(), "turns", 3),
        ("core-surge", THE_CORE, do.VisitCore(), "nn", 10),
        ("clear-skies", EDGE, do.Reroll(), "nn", -2),
    ],
)
def test_standing_decrees(decree, space, action, figure, value):
    table = position(4, bases={BLUE: {"B2": 2}})
    table.universe.decree, table.universe.pending, table[RED].space = decree, [Arrived(RED)], space
    assert getattr(preview(PACK, table.universe, RED, action), figure) == value


def test_the_decrees_are_reshuffled_without_the_one_in_force():
    table = position(3)
    table.universe.decree = "land-rush"
    table.land(RED, THE_CORE)
    assert {table.universe.decision.decree, *table.secrets.decrees} == set(PACK.decrees) - {"land-rush"}
