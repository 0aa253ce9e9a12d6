"""What the tutorial teaches, and when."""

from statistics import median

import pytest

from bot.games.shared_screens.lessons import LESSONS_AT_ONCE
from engine.neutronium import actions as do
from engine.selfplay import Match
from tests.benchmarks.tutorials import ABOUT_TEN, tutorial
from tests.engine.neutronium.positions import BLUE, GAME, RED, position, site
from tests.games.neutronium.scenes import PRESENTER, scene

NEEDS = {
    do.Roll: "movement",
    do.Reroll: "foresight",
    do.Explore: "exploring",
    do.BuildBase: "bases",
    do.PayTribute: "tribute",
    do.VisitCore: "core",
    do.Scout: "navigation",
}
LEVEL_TWO = {*NEEDS.values(), "overview", "artifacts", "looting", "ports", "paradox", "trade"}


def lessons(seed):
    """At each of Red's decisions, its moves and what has been taught, even if Red sees no event."""
    match, taught = Match(GAME, ["normal", "easy"], str(seed), PRESENTER.tutorial), []
    moves = match.play()
    while (seat := GAME.waiting_on(match.state)) is not None:
        if seat == RED:
            seen = scene(match)
            taught += [key for key in PRESENTER.topics_now(seen) if key not in taught][:LESSONS_AT_ONCE]
            yield seen.options, list(taught)
        next(moves)


@pytest.mark.parametrize("seed", range(10))
def test_it_opens_on_the_basics_and_explains_a_move_when_it_is_first_offered(seed):
    decisions = list(lessons(seed))
    assert decisions[0][1] == ["overview", "movement"]
    for options, taught in decisions:
        assert {NEEDS[type(move)] for move in options if type(move) in NEEDS} <= set(taught)


def test_it_can_teach_every_mechanic_of_the_first_two_levels():
    assert {key for seed in range(10) for _, taught in lessons(seed) for key in taught} == LEVEL_TWO


def test_tribute_comes_up_before_the_roll_that_risks_it_and_trade_once_there_is_land():
    table = position(2, ports={BLUE: ["A2"]})
    assert {"tribute", "trade"}.isdisjoint(PRESENTER.topics_now(scene(table)))
    table = position(2, ports={BLUE: ["A2"]}, bases={RED: ["B1"]})
    table[RED].space = site("A2")
    assert {"tribute", "trade"} <= set(PRESENTER.topics_now(scene(table)))


async def test_it_takes_about_ten_minutes():
    readers = [await tutorial("neutronium", "en", seed) for seed in range(3)]
    assert ABOUT_TEN[0] <= median(reader.minutes for reader in readers) <= ABOUT_TEN[1]
