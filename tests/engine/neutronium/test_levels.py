import pytest

from engine.moves import Refused
from engine.neutronium import actions as do
from engine.neutronium import events
from engine.neutronium.board import CORE, DIE, TERRITORIES
from engine.neutronium.decisions import Arrived, Rolled, Starting
from engine.neutronium.pack import PARADOX
from engine.neutronium.places import leads_to
from engine.neutronium.preset_lengths import typical_turns
from engine.neutronium.state import Goods
from engine.setup import Entrant, with_defaults
from tests.engine.neutronium.positions import (
    BLUE,
    COLOURED,
    GAME,
    GREEN,
    PACK,
    RED,
    THE_CORE,
    begin,
    deposit,
    position,
    site,
    territory,
    told,
)


def payouts(table, seat=RED):
    return told(table.end_cycle(BLUE), events.CycleEnded)[0].payouts[seat]


def test_artifacts_are_cashed_at_five_each():
    assert payouts(position(1, hands={RED: ["recruit"] * 3})) == {"artifacts": 15}


@pytest.mark.parametrize(
    ("board", "players", "bases", "bonus"),
    [
        ("growing", 2, 4, 16),
        ("growing", 3, 3, 12),
        ("growing", 4, 2, 8),
        ("growing", 6, 2, 8),
        ("growing", 2, 6, 24),
        ("large", 2, 10, 60),
        ("large", 3, 7, 42),
        ("large", 4, 5, 30),
        ("large", 5, 5, 30),
        ("large", 6, 4, 24),
        ("large", 2, 18, 108),
    ],
)
def test_most_bases(board, players, bases, bonus):
    assert payouts(position(2, players, board=board, bases={RED: TERRITORIES[:bases]}))["most-bases"] == bonus


def test_most_bases_pays_everyone_tied_and_nobody_else():
    table = position(2, 3, bases={RED: ["A1", "A2"], BLUE: ["A3", "B1"], GREEN: ["B2"]})
    (ended,) = told(table.end_cycle(), events.CycleEnded)
    assert [payout.get("most-bases") for payout in ended.payouts] == [12, 12, None]


def test_revealing_the_core_as_the_last_tile_earns_both_explorer_bonuses():
    table = position(1)
    table[RED].space = next(
        s
        for s in (site("A1"), deposit("A1"))
        if THE_CORE in [leads_to(PACK, table.universe, s, r) for r in DIE]
    )
    roll = table.roll_towards("core")
    table.hide(CORE)
    table.do(RED, do.Roll(), roll)
    assert payouts(table) == {"core-discovery": 5, "last-explorer": 5}


def test_on_the_open_map_the_cores_first_visitor_discovers_it():
    table = position(1)
    table.land(RED, THE_CORE)
    table.land(BLUE, THE_CORE)
    assert told(table.end_cycle(), events.CycleEnded)[0].payouts == [{"core-discovery": 5}, {}]


@pytest.mark.parametrize(
    ("level", "holds", "met"),
    [
        (1, {"nn": {RED: 25}, "hands": {RED: ["recruit"]}}, True),
        (1, {"nn": {RED: 29}}, False),
        (2, {"bases": {RED: ["A1", "A2", "A3"]}, "ports": {RED: ["A1"]}}, True),
        (2, {"bases": {RED: ["A1", "A2", "A3"]}}, False),
        (2, {"bases": {RED: ["A1", "A2"]}, "ports": {RED: ["A1"]}}, False),
        (3, {"bases": {RED: {"A1": 2}}, "nn": {RED: 91}}, True),
        (3, {"bases": {RED: {"A1": 2}}, "nn": {RED: 90}}, False),
        (3, {"bases": {RED: {"A1": 1}}, "nn": {RED: 200}}, False),
        (4, {"nn": {RED: 200}}, False),
    ],
)
def test_level_goals(level, holds, met):
    table = position(level, **holds)
    table.end_cycle(BLUE)
    assert GAME.outcome(table.state).results[RED].goal_met == met


def test_a_level_is_ranked_by_its_goal_then_by_nn_gained_and_a_full_tie_is_shared():
    table = position(4, 4, nn={2: 500})
    table[RED].conquests = 1
    table.end_cycle(BLUE)
    results = GAME.outcome(table.state).results
    assert [(result.place, result.score) for result in results] == [(1, 0), (2, 10), (3, 500), (3, 0)]


def test_only_nn_carry_over_any_seat_goes_on_and_the_poorest_starts():
    table = position(
        2,
        3,
        length="full",
        nn={RED: 9},
        np={RED: 4},
        hands={RED: ["recruit"]},
        bases={RED: ["A1"]},
        ports={RED: ["A1"]},
    )
    table.end_cycle(BLUE)
    assert GAME.at_rest(table.state)
    assert [table.options(seat) for seat in range(3)] == [[do.NextLevel()]] * 3
    table.do(RED, do.NextLevel())
    assert (table.universe.level, GAME.scores(table.state), table.waiting_on) == (3, [22, 10, 0], GREEN)
    assert (table[RED].np, table[RED].cards, table.universe.holdings, table.universe.ports) == (0, 0, {}, {})


def test_level_ones_first_player_is_drawn_by_lot():
    assert {begin(3, seed=str(seed)).waiting_on for seed in range(20)} == {RED, BLUE, GREEN}


def test_a_single_level_starts_with_suitable_nn_or_with_those_carried_in():
    assert [GAME.stage(with_defaults(GAME.settings, GAME.stage_settings(n))) for n in range(1, 6)] == [
        1,
        2,
        3,
        4,
        5,
    ]
    table = begin(length="level-4", entrants=[Entrant(), Entrant(carried=0), Entrant(carried=77)])
    assert GAME.scores(table.state) == [PACK.level(4).start_nn, 0, 77]


def test_an_evening_stays_small_and_short():
    with pytest.raises(Refused, match="evening-is-small"):
        begin(length="evening", board="large")
    evening, full = (with_defaults(GAME.settings, {"length": length}) for length in ("evening", "full"))
    assert all(
        typical_turns(PACK, evening, players) <= 150 < typical_turns(PACK, full, players)
        for players in range(2, 7)
    )


def does(action, space=None, roll=None, **holds):
    def attempt(level):
        table = position(level, **holds)
        table[RED].space = THE_CORE if space is None else space
        table.universe.pending = [
            Rolled(RED, roll) if roll else Starting(RED) if space is None else Arrived(RED)
        ]
        if action.aside or action in table.options():
            try:
                return bool(table.do(RED, action, 1))
            except Refused:
                return False
        assert table.refusal(RED, action) in ("locked", "card-locked", "not-possible")
        return False

    return attempt


def brings(kind, space, deck=("recruit", PARADOX), found=0, **holds):
    def attempt(level):
        table = position(level, **holds)
        table.stack(deck)
        table.universe.paradoxes = found
        return bool(told(table.land(RED, space), kind))

    return attempt


def charges_tribute(level):
    table = position(level, nn={RED: 9, BLUE: 10})
    table.land(BLUE, territory("B2"))
    if do.BuildBase() in table.options(BLUE):
        table.do(BLUE, do.BuildBase())
    happened = table.land(RED, territory("B2"))
    if do.PayTribute() in table.options():
        happened = table.do(RED, do.PayTribute())
    return bool(told(happened, events.TributePaid))


CARD, RICH, RIVAL = {"hands": {RED: ["recruit"]}}, {"nn": {RED: 99}}, {"bases": {BLUE: ["B2"]}}
MECHANICS = {
    "movement": (1, does(do.Roll())),
    "artifacts": (1, brings(events.CardDrawn, site("A1"))),
    "looting": (1, brings(events.Looted, deposit("A1"))),
    "foresight": (1, does(do.Reroll(), roll=2, **RICH)),
    "paradox": (1, brings(events.ParadoxFound, site("A1"), [PARADOX, "recruit"])),
    "np": (2, brings(events.NpGained, THE_CORE)),
    "navigation": (2, does(do.PlayCard("star-chart"), hands={RED: ["star-chart"]})),
    "bases": (2, does(do.BuildBase(), territory("A1"), **RICH)),
    "ports": (2, does(do.BuildPort(), deposit("A1"), **CARD)),
    "tribute": (2, charges_tribute),
    "enrichment": (2, brings(events.Enriched, THE_CORE)),
    "trade": (2, does(do.Offer(BLUE, Goods(1), Goods()), **RICH)),
    "colonies": (3, does(do.Upgrade(), territory("A1"), bases={RED: ["A1", "A2", "A3"]}, **CARD)),
    "decrees": (3, brings(events.DecreeDrawn, THE_CORE)),
    "fate": (3, brings(events.ParadoxDrawn, site("A1"), [PARADOX, "recruit"], found=1, **RICH)),
    "armies": (4, does(do.PlayCard("recruit"), **CARD)),
    "combat": (4, does(do.Attack(2), territory("B2"), army={RED: 2}, **RIVAL)),
    "capture": (4, does(do.BeginCapture(), territory("B2"), **RICH, **RIVAL)),
    "races": (4, does(do.BuildPort(free=True), deposit("A1"), race="iit", bases={RED: COLOURED["iit"]})),
    "stations": (5, does(do.Upgrade(), territory("A1"), bases={RED: {"A1": 3}}, **CARD)),
    "sectors": (5, does(do.FreeColony("B1"), bases={RED: ["B1", "B2", "B3"]})),
    "mega-structure": (5, does(do.PayMega(1), **RICH)),
}


@pytest.mark.parametrize("mechanic", MECHANICS)
def test_each_mechanic_is_present_from_its_level_and_refused_before(mechanic):
    first, attempt = MECHANICS[mechanic]
    assert [level for level in range(1, 6) if attempt(level)] == list(range(first, 6))


@pytest.mark.parametrize(
    "action", [do.Scout(1), do.SetCourse("red"), do.Rotate("A1", 1), do.Steer(1), do.Correct(1)]
)
def test_navigation_is_locked_at_level_one(action):
    assert position(1).refusal(RED, action) == "locked"
