from collections import Counter

from engine.dice import Dice


def test_the_stream_is_pinned():
    dice = Dice("seed")
    assert [dice.roll() for _ in range(10)] == [2, 6, 6, 5, 5, 2, 6, 2, 5, 1]


def test_a_stream_goes_on_from_its_count():
    whole = Dice("seed")
    rolls = [whole.roll() for _ in range(8)]
    resumed = Dice("seed", drawn=5)
    assert [resumed.roll() for _ in range(3)] == rolls[5:]


def test_every_order_of_a_shuffle_is_about_as_likely():
    dice = Dice("shuffle")
    orders = Counter(tuple(dice.shuffled("abc")) for _ in range(6000))
    assert len(orders) == 6
    assert all(900 < count < 1100 for count in orders.values())
