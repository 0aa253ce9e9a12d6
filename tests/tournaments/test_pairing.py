"""Seating a round."""

import random
from collections import Counter
from itertools import combinations

import pytest

from bot.features.tournaments.pairing import seat_round, table_sizes
from bot.features.tournaments.store import BYE, Pairing


def rounds_of(entrants, size, rounds):
    """Each round's tables and bye, with the meetings before it. The standings are shuffled in between."""
    ranked, earlier, met, chance = list(range(1, entrants + 1)), [], Counter(), random.Random(entrants)
    for number in range(1, rounds + 1):
        tables, bye = seat_round(ranked, size, earlier)
        yield tables, bye, met
        earlier += [
            Pairing("", 0, number, n, s, user)
            for n, table in enumerate(tables, 1)
            for s, user in enumerate(table)
        ]
        earlier += [Pairing("", 0, number, BYE, 0, bye)] if bye else []
        met.update(frozenset(pair) for table in tables for pair in combinations(table, 2))
        chance.shuffle(ranked)


def repeats(tables, met):
    return sum(met[frozenset(pair)] for table in tables for pair in combinations(table, 2))


def fewest_repeats(people, sizes, met):
    """By trying every seating."""
    if not people:
        return 0
    return min(
        repeats([(people[0], *others)], met)
        + fewest_repeats([p for p in people[1:] if p not in others], sizes[:n] + sizes[n + 1 :], met)
        for n in {sizes.index(size) for size in sizes}
        for others in combinations(people[1:], sizes[n] - 1)
    )


@pytest.mark.parametrize("most", range(2, 7))
def test_table_sizes_differ_by_one_at_most_and_only_tables_of_two_need_a_bye(most):
    for entrants in range(2, 129):
        sizes = table_sizes(entrants, most)
        assert 2 <= min(sizes) <= max(sizes) <= min(most, min(sizes) + 1)
        assert entrants - sum(sizes) == (most == 2 and entrants % 2)


def test_without_earlier_meetings_people_sit_by_standing():
    tables, _ = seat_round([9, 8, 7, 6, 5, 4, 3], 4, [])
    assert list(map(set, tables)) == [{9, 8, 7, 6}, {5, 4, 3}]


@pytest.mark.parametrize(("entrants", "size"), [(5, 4), (7, 2), (8, 2), (8, 4), (9, 3), (10, 4), (12, 4)])
def test_a_small_round_has_the_fewest_repeats_that_any_seating_has(entrants, size):
    for tables, _, met in rounds_of(entrants, size, 5):
        people = [user for table in tables for user in table]
        assert repeats(tables, met) == fewest_repeats(people, list(map(len, tables)), met)


def test_nobody_among_64_meets_twice_in_five_rounds():
    assert [repeats(tables, met) for tables, _, met in rounds_of(64, 4, 5)] == [0] * 5


def test_nobody_has_a_second_bye_while_another_has_had_none():
    byes = [bye for _, bye, _ in rounds_of(5, 2, 10)]
    assert sorted(byes[:5]) == sorted(byes[5:]) == [1, 2, 3, 4, 5]


def test_going_first_is_shared_out():
    assert sorted(tables[0][0] for tables, _, _ in rounds_of(4, 4, 4)) == [1, 2, 3, 4]
    firsts = Counter()
    for tables, _, _ in rounds_of(64, 4, 5):
        assert all(firsts[table[0]] == min(firsts[user] for user in table) for table in tables)
        firsts.update(table[0] for table in tables)
