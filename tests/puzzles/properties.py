"""What every puzzle promises. The tests check a few puzzles for it, and the benchmark a year's."""

from dataclasses import replace

from bot.games.ascending import drafts
from bot.games.presenter import Player, scene_of
from bot.games.puzzles import PuzzleFacts
from bot.games.registry import PRESENTERS
from bot.games.screens import Move, Open
from bot.packs import default_pack
from bot.text.i18n import Translator
from engine.ascending.actions import Shot
from engine.dice import Dice
from engine.moves import Refused
from engine.puzzles import begin, best_moves
from tests.games.ascending.scenes import controls
from tests.puzzles.referee import referee

GAMES = {key: presenter.rules(default_pack(presenter.rules)) for key, presenter in PRESENTERS.items()}
LUCKS = ("one", "two", "three")


def faults(puzzle):
    """The promises that a puzzle breaks."""
    game = GAMES[puzzle.game]
    start, best = referee(game, puzzle), best_moves(game, puzzle)
    end, normal = start.after(*best), start.played_by_normal("puzzle:normal").score
    kept = {
        "the best line ends with its score": not end.turns_left and end.score == puzzle.best_score,
        "it takes three decisions": start.decisions(best) >= 3,
        "normal scores less": normal == puzzle.normal_score < end.score,
        "the greedy line scores less": start.played_greedily().score <= puzzle.greedy_score < end.score,
        "luck plays no part": all(is_without_luck(game, puzzle, luck) for luck in LUCKS),
        "the controls lead to each move": all(
            _can_enter(begin(game, puzzle, best[:n]), puzzle, move) for n, move in enumerate(best)
        ),
    }
    return [promise for promise, is_kept in kept.items() if not is_kept]


def is_without_luck(game, puzzle, luck):
    """Whether the best line and a random one score the same when all that is hidden is dealt anew."""
    random, dice = begin(game, puzzle), Dice(luck)
    while not random.over:
        random.play(dice.pick(random.options() + game.suggestions(random.state, random.seat)))
    try:
        lines = begin(game, puzzle, best_moves(game, puzzle)), random
        return all(referee(game, puzzle, luck).after(*line.moves).score == line.score for line in lines)
    except Refused:
        return False


def _leads_on(opened, move):
    if not isinstance(move, Shot):
        return opened.panel in (drafts.MOVES, drafts.SHIFT)
    aim = drafts.Aim(move.ship, move.launch)
    return opened in (aim.opened(), drafts.Aim(move.ship, move.launch, move.intent, move.target).opened())


def _can_enter(attempt, puzzle, move):
    """Whether three taps from the puzzle's board make exactly this move, without any fine-tuning."""
    presenter = PRESENTERS[puzzle.game]
    players = [Player(marker, marker, marker) for marker in presenter.markers[:2]]
    scene = scene_of(attempt.game, attempt.state, attempt.seat, players, Translator("en"), pictures=False)
    scene = replace(scene, options=attempt.options())
    facts = PuzzleFacts(attempt.score, puzzle.turns, attempt.turns_left, attempt.rolls, attempt.cards)

    def is_within(taps, screen):
        intents = [control.intent for control in controls(screen)]
        onward = (intent for intent in intents if taps > 1 and isinstance(intent, Open))
        return Move(move) in intents or any(
            is_within(taps - 1, presenter.puzzle_panel(scene, facts, opened))
            for opened in onward
            if _leads_on(opened, move)
        )

    return is_within(3, presenter.puzzle_board(scene, facts))
