"""Playing a daily puzzle in one private message, and stepping through its best known line."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from typing import Any

from bot.core.identity import Person
from bot.features.daily.attempts import Progress
from bot.games.presenter import AnyPresenter, AnyScene, Player, scene_of
from bot.games.prose import MESSAGE_LIMIT, within
from bot.games.puzzles import (
    PUZZLE_BOARD,
    WORDS,
    AttemptControls,
    PuzzleFacts,
    PuzzlePresenter,
    PuzzleWording,
    back_to_board,
    described,
    story,
    words_panel,
)
from bot.games.screens import Button, Invoke, Menu, Move, Open, Picker, Row, Screen
from bot.text.i18n import Translator
from bot.text.sanitize import escape
from engine.moves import Action
from engine.puzzles import AnyAttempt, best_moves

RULES = "puzzle-rules"
"""The panel that says how a puzzle is played."""


@dataclass(frozen=True)
class PuzzleView:
    """What a worker needs to build one player's screens."""

    presenter: AnyPresenter
    progress: Progress
    person: Person
    language: str
    pictures: bool

    @property
    def say(self) -> Translator:
        return PuzzleWording(self.language, self.progress.daily.rules.key)

    @property
    def puzzle_presenter(self) -> PuzzlePresenter:
        assert isinstance(self.presenter, PuzzlePresenter)
        return self.presenter

    @property
    def step(self) -> str:
        """The day and the attempt's revision, as the argument of a control that changes the attempt."""
        return f"{self.progress.daily.day}:{self.progress.attempt.revision}"

    @property
    def controls(self) -> AttemptControls:
        return AttemptControls("daily-move", "daily", self.step)

    def played(self, moves: Sequence[Action]) -> tuple[AnyAttempt, AnyScene]:
        """The attempt after these moves, and its scene with the events of the last one."""
        attempt = self.progress.daily.after(moves[:-1])
        events = attempt.play(moves[-1]) if moves else []
        return attempt, self.scene(attempt, events)

    def scene(self, attempt: AnyAttempt, events: Sequence[Any] = ()) -> AnyScene:
        say, rival = self.say, self.say("puzzle-rival")
        players = [Player(rival, rival, marker, computer=True) for marker in self.presenter.markers]
        players[attempt.seat] = Player(
            self.person.name, self.person.username, self.presenter.markers[attempt.seat]
        )
        seats = len(attempt.game.scores(attempt.state))
        scene = scene_of(
            attempt.game, attempt.state, attempt.seat, players[:seats], say, events, self.pictures
        )
        return replace(scene, say=say, options=attempt.options())

    def facts(self, attempt: AnyAttempt) -> PuzzleFacts:
        turns = self.progress.daily.puzzle.turns
        return PuzzleFacts(attempt.score, turns, attempt.turns_left, attempt.rolls, attempt.cards)


def title(day: int, say: Translator) -> str:
    return say("puzzle-title", game=say("game-name"), date=date.fromordinal(day))


def screen(view: PuzzleView, opened: Open = PUZZLE_BOARD, extras: Sequence[Button] = ()) -> Screen | None:
    """The board or a panel of the player's latest attempt, or None if that is over."""
    progress, say = view.progress, view.say
    attempt, scene = view.played(progress.daily.moves_of(progress.attempt))
    if attempt.over:
        return None
    facts = view.facts(attempt)
    kind = say(
        "puzzle-practice" if progress.result else "puzzle-first" if progress.ranked else "puzzle-unranked"
    )
    head = [
        f"-# {title(progress.daily.day, say)} · {kind}",
        say("puzzle-goal", turns=facts.turns),
        *([] if opened.panel == RULES else _score_and_status(view, scene, facts)),
    ]
    room = MESSAGE_LIMIT - len("\n".join(head)) - 1
    body = _panel(view, scene, facts, opened) or _board(view, scene, facts, room, extras)
    text = "\n".join([*head, within(body.text.splitlines(), room)])
    rows = body.rows if attempt.moves else [_without_endings(row, attempt) for row in body.rows]
    return Screen(text, [view.controls.row(row) for row in rows], body.picture)


def _without_endings(row: Row, attempt: AnyAttempt) -> Row:
    """The row without any button that would spend the attempt with one tap."""
    if isinstance(row, Menu | Picker):
        return row
    return [b for b in row if not (isinstance(b.intent, Move) and attempt.after(b.intent.action).over)]


def _score_and_status(view: PuzzleView, scene: AnyScene, facts: PuzzleFacts) -> list[str]:
    score = view.say(
        "puzzle-score", score=view.say("score", score=facts.score), over=int(not facts.turns_left)
    )
    return [score, *view.puzzle_presenter.puzzle_status(scene, facts)]


def _panel(view: PuzzleView, scene: AnyScene, facts: PuzzleFacts, opened: Open) -> Screen | None:
    back = back_to_board(view.say)
    if opened.panel == RULES:
        counting = view.say("puzzle-counting") if view.progress.ranked else ""
        return Screen(f"{view.puzzle_presenter.puzzle_rules(scene)}\n{counting}".strip(), [[back]])
    if opened.panel == WORDS:
        return words_panel(view.presenter, scene, opened)
    return (
        None
        if opened.panel == PUZZLE_BOARD.panel
        else view.puzzle_presenter.puzzle_panel(scene, facts, opened)
    )


def _board(
    view: PuzzleView, scene: AnyScene, facts: PuzzleFacts, room: int, extras: Sequence[Button]
) -> Screen:
    say, own = view.say, view.puzzle_presenter.puzzle_board(scene, facts)
    buttons = [
        Button(say("button-puzzle-rules"), Open(RULES), emoji="❓"),
        Button(say("button-puzzle-words"), Open(WORDS)),
    ]
    if not view.progress.counts:
        buttons.append(Button(say("button-puzzle-restart"), Invoke("daily-practise", view.step)))
    if view.progress.result:
        buttons.append(result_button(view))
    text = f"{story(view.presenter, scene)}\n{own.text}".strip()
    return _illustrated(view, scene, facts, Screen(text, [*own.rows, [*buttons, *extras]]), room)


def _illustrated(view: PuzzleView, scene: AnyScene, facts: PuzzleFacts, screen: Screen, room: int) -> Screen:
    """The screen with the board's picture or, where there can be none, with what fits of it in words."""
    if view.pictures:
        return replace(screen, picture=view.puzzle_presenter.puzzle_picture(scene, facts))
    return described(view.presenter, scene, screen, room)


def result_button(view: PuzzleView) -> Button:
    return Button(view.say("button-puzzle-result"), Invoke("daily-result", str(view.progress.daily.day)))


def best_line(view: PuzzleView, step: int) -> Screen:
    """The board after so many moves of the best known line, below the list of all its moves."""
    daily, say = view.progress.daily, view.say
    moves = best_moves(daily.game, daily.puzzle)
    step = min(step, len(moves))
    labels, attempt = [], daily.after()
    for number, move in enumerate(moves, 1):
        label = escape(view.presenter.label(view.scene(attempt), move))
        labels.append(f"{number}\\. **{label}** ◀" if number == step else f"{number}\\. {label}")
        attempt.play(move)
    attempt, scene = view.played(moves[:step])
    facts = view.facts(attempt)
    lines = [
        f"-# {title(daily.day, say)}",
        say("puzzle-best-line", score=say("score", score=daily.puzzle.best_score)),
        *labels,
        story(view.presenter, scene),
        *_score_and_status(view, scene, facts),
    ]

    def to(label: str, target: int) -> Button:
        return Button(
            label, Invoke("daily-line", f"{daily.day}:{target}"), disabled=not 0 <= target <= len(moves)
        )

    onward = replace(to(say("button-replay-next"), step + 1), style="primary")
    buttons = [onward, to(say("button-replay-back"), step - 1), result_button(view)]
    return _illustrated(view, scene, facts, Screen(within(filter(None, lines)), [buttons]), MESSAGE_LIMIT)
