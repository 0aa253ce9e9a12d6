import pytest

from bot.features.results.ranks import Record, people_to_meet, points


def against(*records):
    return {opponent: Record(*record) for opponent, record in enumerate(records)}


def test_two_friends_at_four_all_finish_behind_three_wins():
    assert points(against((4, 0, 4))) == 0
    assert points(against((3, 0, 0))) == 2
    assert points(against(*[(1, 0, 0)] * 3)) == 3


def test_a_friend_who_keeps_losing_is_worth_two_wins():
    assert points(against((50, 0, 0))) == points(against((1, 0, 0), (1, 0, 0))) == 2


def test_trailing_one_person_costs_two_points_at_most():
    assert points(against((2, 0, 0), (3, 0, 1), (0, 0, 9))) == 2


def test_level_games_change_nothing():
    assert points(against((1, 7, 0), (0, 3, 0))) == 1


def test_points_are_never_negative():
    assert points(against((0, 0, 3), (1, 0, 0))) == points({}) == 0


def test_best_of_counts_the_best_leads_and_all_that_a_member_trails_by():
    records = against((1, 0, 0), (2, 0, 0), (0, 0, 1), (5, 0, 0))
    assert [points(records, best_of) for best_of in (1, 2, 3, 4, None)] == [1, 3, 4, 4, 4]


@pytest.mark.parametrize(("others", "needed"), [(0, 1), (1, 1), (2, 2), (3, 2), (4, 3), (100, 3)])
def test_a_champion_has_met_three_people_or_most_of_the_others(others, needed):
    assert people_to_meet(others) == needed
