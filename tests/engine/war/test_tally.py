"""What results give, and at which front."""

from random import Random

import pytest
from msgspec.structs import replace

from engine.war.chapters import found, tally
from engine.war.tally import Contribution, Gift, strength_of
from tests.engine.war.servers import RULES, Server, deploy

WAR = found(RULES, "tally", best_week=100)
A, B, C = (front.system for front in WAR.chapter.fronts)


def table(*members, at=A, **more):
    """A game that the first member won."""
    return Contribution("table", members, members[:1], at, **more)


def given(*games):
    return {service.member: service.strength for service in tally(WAR, games).services}


@pytest.mark.parametrize(
    ("played", "strengths"),
    [
        (table(1, 2), {1: 14, 2: 12}),
        (table(1, 2, 3), {1: 16, 2: 12, 3: 12}),
        (table(1, 2, computer="expert"), {1: 14, 2: 12}),
        (Contribution("table", (1, 2), (1, 2)), {1: 12, 2: 12}),
        (Contribution("box", (1, 2), (1,)), {1: 12, 2: 12}),
        (table(1, computer="easy"), {1: 2}),
        (table(1, computer="hard"), {1: 12}),
        (Contribution("table", (1,), computer="easy"), {}),
        (Contribution("table", (1,), computer="hard"), {1: 6}),
        (Contribution("solo", (1,), (1,)), {1: 10}),
        (Contribution("solo", (1,)), {1: 6}),
        (Contribution("puzzle", (1,)), {1: 1}),
        (table(1, 2, gave_up=(2,), played_out=False), {}),
        (table(1, 2, gave_up=(2,)), {}),
        (table(1, 2, 3, gave_up=(3,)), {1: 14, 2: 12}),
    ],
)
def test_what_a_first_result_gives(played, strengths):
    assert given(played) == strengths


def test_the_best_three_games_count_in_full_by_half_and_by_a_quarter():
    assert [given(*(table(1, 10 + n, 20) for n in range(games)))[1] for games in (1, 2, 3, 9)] == [
        16,
        24,
        28,
        28,
    ]


def test_a_poor_game_does_not_use_up_the_best_place():
    poor, good = Contribution("solo", (1,)), table(1, 2, 3)
    assert given(poor, good)[1] == given(good, poor)[1] == 16 + 3


def test_only_the_best_game_in_the_same_company_or_against_easy_counts():
    assert given(*[table(1, 2), table(2, 1)] * 10) == {1: 14, 2: 14}
    assert given(*[table(1, computer="easy")] * 10) == {1: 2}


def test_five_puzzles_count_and_leave_the_games_their_worth():
    assert given(*[Contribution("puzzle", (1,))] * 14, table(1, 2))[1] == 5 + 14


def test_a_game_whose_front_is_gone_goes_to_each_members_present_one():
    count = tally(WAR, [table(1, computer="hard", at=B), table(2, computer="normal", at=C)])
    assert count.add(table(1, 2, at=99)) == [Gift(1, 8, B, False), Gift(2, 7, C, False)]


def test_a_newcomers_puzzle_goes_to_the_front_that_lacks_least():
    count = tally(WAR, [table(1, 2, at=C)])
    assert count.add(Contribution("puzzle", (3,))) == [Gift(3, 1, C, False)]


def test_a_table_lands_whole_and_later_games_move_on_from_a_won_front():
    count = tally(WAR, [table(1, 2, 3), table(4, computer="hard", at=B)])
    assert count.add(table(5, 6)) == [Gift(5, 14, A, True), Gift(6, 12, A, True)]
    assert count.open == [B, C]
    assert count.add(table(7, computer="hard")) == [Gift(7, 12, B, False)]


def test_once_every_front_is_won_a_game_counts_where_it_was_played():
    count = tally(WAR, [table(*range(5 * n, 5 * n + 5), at=at) for n, at in enumerate((A, B, C))])
    assert count.open == []
    assert count.add(table(99, computer="hard", at=B)) == [Gift(99, 12, B, False)]


def test_a_prospect_shows_a_loss_and_a_win():
    count = tally(WAR, [table(1, 2, 3)])
    ways = ("people", "box", "solo", "puzzle", "easy", "expert")
    assert [count.prospect(2_000, way) for way in ways] == [
        (12, 16),
        (12, 12),
        (6, 10),
        (1, 1),
        (0, 2),
        (6, 14),
    ]
    assert count.prospect(1, "people") == (6, 8)


def test_every_offer_comes_true_and_the_order_of_games_changes_no_total():
    week = deploy(WAR, Server(12, "offers").week(1, share=4), Random(1))
    count = tally(WAR)
    for played in week:
        offers = [count.offer(member, played) for member in played.stayed]
        assert [gift.strength for gift in count.add(played)] == offers
        assert all(offer >= 0 for offer in offers)
    assert count.services == tally(WAR, week).services
    assert count.strength == sum(count.filled.values()) == strength_of(RULES.strength, reversed(week))


def test_an_offer_to_somebody_who_gives_up_is_nothing():
    assert tally(WAR).offer(1, replace(table(2, 1, 3), gave_up=(1,))) == 0
