"""Making and playing puzzles. tests/benchmarks/puzzles.py checks a whole year of them."""

import msgspec
import pytest
from msgspec.structs import replace

from bot.games.presenter import Player, scene_of
from bot.games.registry import PRESENTERS
from bot.text.i18n import LANGUAGES, Translator
from engine import codec
from engine.ascending.actions import Build, EndTurn, Reposition
from engine.dice import Dice
from engine.moves import Refused
from engine.neutronium import actions as do
from engine.neutronium.board import CORE
from engine.neutronium.events import CycleEnded, DieRolled, TurnBegan
from engine.neutronium.state import Goods
from engine.puzzle_generator import game_of_day, generate
from engine.puzzles import Puzzle, begin, best_moves
from tests.conformance import docking
from tests.daily.samples import sample
from tests.puzzles.properties import GAMES, faults, is_without_luck

QUICK_SEEDS = {"neutronium": "t2", "ascending": "t12"}


def attempt_at(key, **changes):
    return begin(GAMES[key], replace(sample(key).puzzle, **changes))


def refusal(attempt, move):
    before = codec.encode(attempt.state), attempt.rolls, attempt.moves
    with pytest.raises(Refused) as refused:
        attempt.play(move)
    assert (codec.encode(attempt.state), attempt.rolls, attempt.moves) == before
    return refused.value.code


@pytest.mark.parametrize("key", GAMES)
def test_a_seed_gives_one_puzzle_that_keeps_every_promise(key):
    stored = codec.encode(generate(GAMES[key], QUICK_SEEDS[key]))
    assert stored == codec.encode(generate(GAMES[key], QUICK_SEEDS[key]))
    assert faults(msgspec.json.decode(stored, type=Puzzle)) == []


@pytest.mark.parametrize("key", GAMES)
def test_a_stored_puzzle_still_plays_to_its_best_score(key):
    puzzle = sample(key).puzzle
    line = best_moves(GAMES[key], puzzle)
    assert not begin(GAMES[key], puzzle, line[:-1]).over
    finished = begin(GAMES[key], puzzle, line)
    assert (finished.over, finished.score, finished.options()) == (True, puzzle.best_score, [])
    assert refusal(finished, line[-1]) == "game-over"


def test_the_checks_notice_a_tremor():
    puzzle, state = sample("ascending").puzzle, attempt_at("ascending").state
    state.board.tremor = "shaky"
    shaky = replace(puzzle, start=msgspec.Raw(codec.encode(state)))
    assert is_without_luck(GAMES["ascending"], puzzle, "one")
    assert not is_without_luck(GAMES["ascending"], shaky, "one")


def test_the_checks_notice_a_best_line_without_an_idea():
    passing = replace(sample("ascending").puzzle, best_line=(msgspec.Raw(codec.encode(EndTurn())),))
    assert faults(passing) == [
        "the best line ends with its score",
        "it takes three decisions",
        "normal scores less",
        "the greedy line scores less",
    ]


@pytest.mark.parametrize("key", GAMES)
def test_any_moves_on_any_deal_come_to_an_end_and_replay_alike(key):
    game, dice = GAMES[key], Dice(key)
    kind = game.puzzles()
    for idea in kind.ideas * 4:
        attempt = kind.deal(dice, idea)
        start = attempt.after()
        while not attempt.over:
            attempt.play(dice.pick(attempt.options() + game.suggestions(attempt.state, attempt.seat)))
        assert codec.encode(start.after(*attempt.moves).state) == codec.encode(attempt.state)


def test_the_games_with_puzzles_take_turns():
    games = [*GAMES.values(), docking.Docking(docking.Pack())]
    assert [game_of_day(games, day).key for day in range(4)] == ["ascending", "neutronium"] * 2


def test_the_shown_rolls_come_in_order_and_then_again():
    attempt = attempt_at("neutronium", rolls=(2, 4, 3))
    attempt.player.np, attempt.player.nn = 3, 20
    assert DieRolled(attempt.seat, 3) in attempt.play(do.SetCourse("blue"))
    assert attempt.rolls == (2, 4, 3)


def test_a_reroll_takes_the_next_roll():
    attempt = attempt_at("neutronium", rolls=(1, 6, 2)).after(do.Roll())
    assert attempt.play(do.Reroll())[0].roll == 6
    assert attempt.rolls == (2, 1, 6)


def test_the_rival_sits_still_and_the_last_turn_pays_out():
    attempt, events = attempt_at("neutronium"), []
    rival = attempt.state.universe.players[1].space
    for move in best_moves(attempt.game, sample("neutronium").puzzle):
        events += attempt.play(move)
    assert [event.seat for event in events if isinstance(event, TurnBegan)] == [attempt.seat] * 2
    assert isinstance(events[-1], CycleEnded)
    assert attempt.score == attempt.player.nn
    assert attempt.state.universe.players[1].space == rival


def test_the_core_gives_no_decree():
    attempt = attempt_at("neutronium")
    attempt.state.secrets.hands[attempt.seat][0], turns = "core-gate", attempt.turns_left
    events = attempt.play(do.PlayCard("core-gate", CORE))
    assert not [event for event in events if "Decree" in type(event).__name__]
    assert (attempt.turns_left, attempt.state.universe.decree) == (turns - 1, None)


def test_there_are_no_trades():
    assert refusal(attempt_at("neutronium"), do.Offer(1, Goods(nn=1), Goods(nn=2))) == "not-in-puzzle"


def test_the_turn_in_ascending_empires_is_a_move():
    assert refusal(attempt_at("ascending"), Build(1, "outpost")) == "other-action"


@pytest.mark.parametrize("language", LANGUAGES)
def test_how_to_play_says_what_colonies_earn(language):
    attempt, presenter = attempt_at("neutronium"), PRESENTERS["neutronium"]
    players = [Player(name, name, "") for name in ("Ada", "Ben")]
    scene = scene_of(attempt.game, attempt.state, attempt.seat, players, Translator(language))
    assert "B3: 1 / 5 / 12 / 34" in presenter.puzzle_rules(scene)
    assert len(presenter.puzzle_rules(scene)) < 1500


def test_a_move_that_can_be_left_out_is_no_decision():
    start, game = attempt_at("ascending"), GAMES["ascending"]
    *shots, attack = best_moves(game, sample("ascending").puzzle)
    pos = start.after(*shots).pos
    ship = pos.own_ship(shots[-1].ship)
    line = [*shots, Reposition(ship.id, pos.free_spot(ship.orbit)), attack]
    steps = [(start.after(*line[:n]), move) for n, move in enumerate(line)]
    assert game.puzzles().decisions(steps) == len(shots) == 3
