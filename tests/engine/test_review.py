"""Chances, luck and the cost of decisions, for both games."""

from functools import cache
from itertools import islice

import msgspec
import pytest

from engine import codec
from engine.ascending.actions import EndTurn
from engine.dice import Dice
from engine.moves import Refused
from engine.neutronium.actions import BuildBase, Roll, Stay
from engine.neutronium.decisions import Starting
from engine.neutronium.settings import LENGTHS
from engine.review import retry
from engine.review.analysis import Decision, chances
from engine.review.report import Played, Review, Reviewer
from engine.review.retry import Retry
from engine.review.reviewable import Rollouts
from engine.selfplay import Match
from tests.benchmarks.review import reviewed, state_of
from tests.benchmarks.review_games import ASCENDING, NEUTRONIUM

TABLES = [
    *((NEUTRONIUM, {"length": length}, 2 + n % 5) for n, length in enumerate(LENGTHS)),
    (NEUTRONIUM.as_of(2), {"length": "evening"}, 2),
    (ASCENDING, {"length": "tutorial"}, 2),
    (ASCENDING, {"length": "short", "modules": "all"}, 3),
    (ASCENDING, {"mode": "classic"}, 2),
    (ASCENDING, {"mode": "solo", "scenario": "6"}, 1),
]


@pytest.fixture(autouse=True)
def little_effort(monkeypatch):
    monkeypatch.setattr(type(ASCENDING), "notable", 0.05)
    monkeypatch.setattr(type(ASCENDING), "screening", Rollouts(2, range(1)))
    monkeypatch.setattr(type(ASCENDING), "confirming", Rollouts(6, range(2)))


@pytest.mark.parametrize(("game", "settings", "seats"), TABLES)
def test_every_table_has_chances_that_end_with_its_winners(game, settings, seats):
    match = Match(game, ["normal"] * seats, "chances", settings)
    for number, (seat, _, _) in enumerate(match.play()):
        if number % 15 == 0 or game.at_rest(match.state):
            found = chances(game, match.state, seat)
            assert all(0 <= chance <= 1 for chance in found)
            assert seats == 1 or sum(found) == pytest.approx(1)
    winners = [seat for seat, chance in enumerate(chances(game, match.state)) if chance]
    assert winners == game.outcome(match.state).winners


@pytest.mark.parametrize(
    ("game", "settings", "seats"), [(NEUTRONIUM, {"length": "full"}, 2), (ASCENDING, {"mode": "solo"}, 1)]
)
def test_where_a_review_cannot_be_trusted_it_says_so_and_blames_nobody(game, settings, seats):
    match = Match(game, ["easy"] * seats, "partly", settings)
    moves, states = [], [codec.encode(match.state)]
    for seat, move, _ in islice(match.play(), 12):
        moves.append(Played(len(states), seat, move))
        states.append(codec.encode(match.state))
    review = reviewed(game, moves, states)
    assert not review.whole
    assert {(account.luck, account.decisions) for account in review.accounts} == {(0, 0)}
    assert seats == 1 or list(review.chances.values()) == [[0.5, 0.5]] * 2


def evening_at(wanted):
    """An evening in which the seat waited on can first make this move."""
    match = Match(NEUTRONIUM, ["hard", "hard"], "review", {"length": "evening"})
    for _ in match.play():
        if wanted in NEUTRONIUM.options(match.state, seat := NEUTRONIUM.waiting_on(match.state)):
            return match.state, seat
    raise AssertionError(wanted)


def test_more_nn_mean_a_better_chance():
    state, seat = evening_at(Roll())
    before = chances(NEUTRONIUM, state)[seat]
    state.universe.players[seat].nn += 50
    assert chances(NEUTRONIUM, state)[seat] > before + 0.05


def test_a_cost_does_not_depend_on_what_its_player_could_not_know():
    state, seat = evening_at(BuildBase())
    other = NEUTRONIUM.imagine(NEUTRONIUM.view(state, seat), Dice("other"))
    assert other.secrets != state.secrets
    effort = NEUTRONIUM.screening
    real, imagined = (Decision(NEUTRONIUM, one, seat, "seed").cost(Stay(), effort) for one in (state, other))
    assert real == imagined
    assert real.size


def test_the_luck_of_a_roll_evens_out_over_its_faces():
    state, seat = evening_at(BuildBase())
    state.universe.pending = [Starting(seat)]
    decision, lucks = Decision(NEUTRONIUM, state, seat, "seed"), {}
    for number in range(40):
        after, dice = codec.copy_state(NEUTRONIUM, state), Dice(str(number))
        NEUTRONIUM.apply(after, seat, Roll(), dice)
        lucks[dice.draws[0]] = decision.luck(Roll(), after)
    assert len(lucks) == 6
    assert sum(lucks.values()) == pytest.approx(0)
    assert max(lucks.values()) > 0.001


@cache
def game_with_a_wasted_turn():
    """The first turns of a short game between experts, in the last of which a player passes."""
    match = Match(ASCENDING, ["expert", "expert"], "review", {"length": "short"})
    moves, states = [], [codec.encode(match.state)]
    for seat, move, _ in match.play():
        moves.append(Played(len(states), seat, move))
        states.append(codec.encode(match.state))
        if ASCENDING.turn(match.state) == 5:
            break
    ASCENDING.apply(match.state, seat := ASCENDING.waiting_on(match.state), EndTurn(), match.dice)
    return [*moves, Played(len(states), seat, EndTurn())], [*states, codec.encode(match.state)]


def test_a_wasted_turn_is_the_one_mistake_and_a_stand_ins_is_none():
    moves, states = game_with_a_wasted_turn()
    review = reviewed(ASCENDING, moves, states)
    found = {account.seat: [mistake.number for mistake in account.mistakes] for account in review.accounts}
    assert found == {moves[-1].seat: [moves[-1].number], 1 - moves[-1].seat: []}
    (excused,) = reviewed(ASCENDING, [moves[-1]._replace(own=False)], states).accounts
    assert (excused.mistakes, excused.cost, excused.decisions) == ([], 0, 0)


def test_a_review_that_is_stored_after_every_step_comes_out_the_same():
    moves, states = game_with_a_wasted_turn()
    review, seen = Review(ASCENDING.version), []
    while not review.done:
        next(Reviewer(ASCENDING, review, moves[-3:], lambda n: state_of(ASCENDING, states[n])).steps(), None)
        review = msgspec.json.decode(msgspec.json.encode(review), type=Review)
        seen.append(review.progress)
    assert seen == sorted(set(seen))
    assert msgspec.json.encode(review) == msgspec.json.encode(reviewed(ASCENDING, moves[-3:], states))


def test_a_retry_finds_the_reviews_cost_for_the_same_move_and_none_for_the_better_one():
    moves, states = game_with_a_wasted_turn()
    (account,) = reviewed(ASCENDING, moves[-1:], states).accounts
    (mistake,) = account.mistakes
    better = codec.decode_action(type(ASCENDING), mistake.other)
    for move, cost in (better, 0), (EndTurn(), mistake.size):
        turn = Retry(ASCENDING, state_of(ASCENDING, states[-2]), account.seat, "try")
        assert [gap.size for gap in retry.costs(turn, mistake.number, better, [move])] == [cost]
    with pytest.raises(Refused, match="not-in-retry"):
        turn.play(EndTurn())


@pytest.mark.parametrize(("game", "length"), [(NEUTRONIUM, "evening"), (ASCENDING, "short")])
def test_a_move_that_a_hint_names_too_has_the_hints_reason(game, length):
    match, same = Match(game, ["hard", "hard"], "hints", {"length": length}), 0
    for _ in islice(match.play(), 20):
        seat = game.waiting_on(match.state)
        decision = Decision(game, match.state, seat, "seed")
        hint = game.advise(decision.view, "hard", Dice("hint"))
        for advice in decision.rivals():
            if hint.action == advice.action:
                same += 1
                assert hint == advice
    assert same
