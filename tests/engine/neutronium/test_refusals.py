import itertools
from typing import get_args

import msgspec
import pytest

from engine import codec
from engine.moves import Refused
from engine.neutronium import actions as do
from engine.neutronium.decisions import Decision, Drawing, Petitioning
from engine.neutronium.state import Goods, Progress
from engine.selfplay import Match
from tests.engine.neutronium.positions import BLUE, GAME, RED, position

NUMBERS = (-(2**63), -1, 0, 1, 2, 7, 2**63)
WORDS = ("", "core", "A1", "F3", "recruit", "paradox-x", "x" * 99)
WILD = {
    int: NUMBERS,
    str: WORDS,
    bool: (False, True),
    do.Colour: ("green",),
    tuple[str, ...]: ((), ("paradox-x",)),
    Goods: (Goods(), Goods(2**63), Goods(cards=-1), Goods(territories=("core",), ports=("", ""))),
}
WILD_ACTIONS = [
    kind(*values)
    for kind in get_args(do.AnyAction)
    for values in itertools.product(*(WILD[field.type] for field in msgspec.structs.fields(kind)))
]


def one_position_of_each_decision():
    wanted = set(get_args(Decision)) - {Drawing, Petitioning}
    for seed in itertools.count():
        match = Match(GAME, ["normal", "random", "easy", "normal"], f"wild:{seed}")
        for _ in match.play():
            if (kind := type(match.state.universe.decision)) in wanted and match.state.universe.level > 3:
                wanted.remove(kind)
                yield codec.copy_state(GAME, match.state), match.dice
                if not wanted:
                    return


def test_a_move_with_wild_values_is_on_the_menu_or_refused_and_changes_nothing():
    for state, dice in one_position_of_each_decision():
        seat, saved, drawn = GAME.waiting_on(state), codec.encode(state), dice.drawn
        listed = GAME.options(state, seat)
        for action in [action for action in WILD_ACTIONS if action not in listed]:
            with pytest.raises(Refused) as refused:
                GAME.apply(state, seat, action, dice)
            assert all(abs(value) < 10_000 for value in refused.value.values.values() if type(value) is int)
        assert (codec.encode(state), dice.drawn) == (saved, drawn)


@pytest.mark.parametrize(("payments", "code"), [(2, "not-enough-nn"), (3, "not-possible")])
def test_nn_are_not_blamed_for_more_payments_than_are_left(payments, code):
    table = position(5, nn={RED: 60})
    table[RED].mega = Progress(payments=6)
    assert table.refusal(RED, do.PayMega(payments)) == code


def test_between_levels_nobody_is_told_that_another_seats_np_are_lacking():
    table = position(2, length="full", np={BLUE: 5})
    table.end_cycle()
    assert table.refusal(BLUE, do.Steer(1)) == "not-possible"
