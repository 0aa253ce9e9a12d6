"""What the tables rely on in every game's engine."""

import os
import subprocess
import sys
from pathlib import Path

from engine import codec
from engine.dice import Dice
from engine.game import SKILLS
from tests.conformance.cases import CASES, every_case, positions, refused_moves, some, with_other_secrets

LONGEST_ACTION = 72
LONGEST_TURN = 200


def live(case):
    for position in positions(case):
        state = position.state
        if (seat := case.game.waiting_on(state)) is not None:
            yield position, state, seat


@every_case
def test_the_seat_waited_on_has_a_move_that_advances_play(case):
    for position, state, seat in live(case):
        advancing = [move for move in case.game.moves(state, seat) if not move.aside]
        assert advancing
        case.game.apply(state, seat, advancing[0], Dice("move"))
        assert codec.encode(state) != position.saved


@every_case
def test_a_turn_ends_even_for_a_seat_that_tries_to_prolong_it(case):
    game, dice = case.game, Dice("stall")

    def after(state, move):
        state = codec.copy_state(game, state)
        game.apply(state, game.waiting_on(state), move, dice)
        return state

    for _, state, _ in list(live(case))[::3]:
        turn, steps = game.turn(state), 0
        while state is not None:
            moves = [move for move in game.moves(state, game.waiting_on(state)) if not move.aside]
            tries = (after(state, move) for move in dice.shuffled(some(moves, 3)))
            state = next((s for s in tries if game.turn(s) == turn and game.waiting_on(s) is not None), None)
            steps += 1
            assert steps < LONGEST_TURN


@every_case
def test_every_listed_move_applies_and_fits_into_a_button(case):
    game = case.game
    for position in positions(case):
        for seat in range(case.seats):
            moves = game.moves(position.state, seat)
            assert len(set(game.options(position.state, seat))) == len(game.options(position.state, seat))
            for move in moves:
                code = codec.encode(move)
                assert len(code) <= LONGEST_ACTION
                assert codec.decode_action(type(game), code) == move
                game.apply(position.state, seat, move, Dice("move"))


@every_case
def test_a_refused_move_changes_nothing(case):
    assert refused_moves(case)


@every_case
def test_a_move_beside_the_turn_leaves_the_turn_alone(case):
    game = case.game
    for position, state, waiting in live(case):
        for seat in range(case.seats):
            for move in [move for move in game.options(state, seat) if move.aside]:
                game.apply(after := position.state, seat, move, Dice("move"))
                assert (game.waiting_on(after), game.turn(after)) == (waiting, game.turn(state))


@every_case
def test_saving_and_loading_changes_nothing(case):
    kept, reloaded = case.match(), case.match()
    rules = type(case.game)
    for _, made, remade in zip(range(300), kept.play(), reloaded.play(), strict=False):
        assert made == remade
        assert codec.decode_events(rules, codec.encode(made[2])) == made[2]
        reloaded.state = codec.copy_state(case.game, reloaded.state)
        assert reloaded.state == kept.state


def digests():
    for case in CASES:
        match = case.match()
        for _ in zip(range(200), match.play(), strict=False):
            pass
        yield codec.digest(match.state)


def test_one_seed_gives_one_game_in_separate_processes():
    script = "from tests.conformance.test_rules import digests; print(*digests())"
    elsewhere = subprocess.run(
        [sys.executable, "-c", script],
        cwd=Path(__file__).parents[2],
        env=os.environ | {"PYTHONHASHSEED": "7"},
        capture_output=True,
        text=True,
        check=True,
    )
    assert elsewhere.stdout.split() == list(digests())


@every_case
def test_a_secret_changes_no_view_no_option_and_nobody_who_is_asked(case):
    game = case.game
    for position in positions(case):
        state = position.state
        for viewer in [None, *range(case.seats)]:
            other = with_other_secrets(case, state, viewer)
            assert game.view(other, viewer) == game.view(state, viewer)
            assert game.waiting_on(other) == game.waiting_on(state)
            assert game.invited(other) == game.invited(state)
            assert game.scores(other) == game.scores(state)
            if viewer is not None:
                assert game.moves(other, viewer) == game.moves(state, viewer)


@every_case
def test_a_new_deal_changes_secrets_and_nothing_that_anybody_knows(case):
    game, changed = case.game, 0
    for number, position in enumerate(positions(case)):
        before, after = position.state, position.state
        game.redeal(after, Dice(f"seed {number}"))
        changed += after != before
        for viewer in [None, *range(case.seats)]:
            assert game.view(after, viewer) == game.view(before, viewer)
    assert changed


@every_case
def test_a_move_that_reveals_nothing_goes_the_same_way_under_other_secrets(case):
    game = case.game
    for position, state, seat in live(case):
        for move in some(game.moves(state, seat), 2):
            worlds = [position.state, with_other_secrets(case, state, seat)]
            dice = Dice("move")
            told = [
                game.apply(world, seat, move, d)
                for world, d in zip(worlds, [dice, Dice("move")], strict=True)
            ]
            if not dice.drawn and not any(event.reveals for event in told[0]):
                assert told[0] == told[1]
                assert game.view(worlds[0], seat) == game.view(worlds[1], seat)


@every_case
def test_computers_move_legally_and_looking_changes_nothing(case):
    game = case.game
    for index, (position, state, waiting) in enumerate(live(case)):
        for seat in {waiting, *game.invited(state)}:
            advice = game.advise(game.view(state, seat), SKILLS[index % len(SKILLS)], Dice("thought"))
            assert codec.encode(state) == position.saved
            game.apply(position.state, seat, advice.action, Dice("move"))


@every_case
def test_standing_orders_move_legally_and_only_when_given(case):
    game = case.game
    defaults = {order.key: order.default for order in game.orders}
    for position, state, seat in live(case):
        view = game.view(state, seat)
        assert game.follow_orders(view, defaults) is None
        for order in game.orders:
            for value in order.values:
                if move := game.follow_orders(view, defaults | {order.key: value}):
                    game.apply(position.state, seat, move, Dice("move"))


@every_case
def test_a_game_has_an_outcome_exactly_when_it_waits_on_nobody(case):
    *playing, last = (position.state for position in positions(case))
    assert all(case.game.outcome(state) is None for state in playing)
    assert len(case.game.outcome(last).results) == case.seats
    assert not any(case.game.moves(last, seat) for seat in range(case.seats))
