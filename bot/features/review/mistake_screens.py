"""The page of a mistake, and a try at its turn."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from math import sqrt

from bot.features.review.review_view import ReviewView, points
from bot.features.review.tries import Try
from bot.games import puzzles
from bot.games.presenter import AnyPresenter, AnyScene
from bot.games.prose import MESSAGE_LIMIT, within
from bot.games.puzzles import PUZZLE_BOARD, WORDS, AttemptControls, PuzzleFacts, PuzzlePresenter
from bot.games.screens import Button, Invoke, Move, Open, Screen
from bot.text.sanitize import escape
from engine.review.analysis import Gap
from engine.review.report import Finding

_REAL_TURN = PuzzleFacts(score=0, turns=1, turns_left=1, rolls=(), cards=(), goes_on=True)


def mistake_button(view: ReviewView, mistake: Finding) -> Button:
    label = view.say("button-review-mistake", rank=view.mistakes.index(mistake) + 1, turn=mistake.turn)
    return Button(label, Invoke("review-mistake", str(mistake.number)), "primary")


def _back_button(view: ReviewView) -> Button:
    assert view.account is not None
    return Button(
        view.say("button-review-back"), Invoke("review", str(view.review.accounts.index(view.account)))
    )


def _try_button(view: ReviewView, mistake: Finding) -> Button:
    return Button(view.say("button-review-try"), Invoke("review-try", str(mistake.number)), "success", "🔁")


def mistake_page(view: ReviewView, mistake: Finding) -> Screen:
    say, scene, presenter = view.say, view.scene(mistake), view.presenter
    assert scene.seat is not None
    marked = presenter.draw_move(scene, view.other_move(mistake)) if view.pictures else None
    reason = scene.word(f"reason-{mistake.reason}", mistake.values)
    lines = [
        say("review-page", player=scene.players[scene.seat].bold, reason=reason, **view.facts(mistake)),
        *([say("review-marked")] if marked else []),
    ]
    others = [replace(mistake_button(view, m), style="secondary") for m in view.mistakes if m != mistake]
    screen = Screen("\n".join(lines), [[_try_button(view, mistake), *others, _back_button(view)]], marked)
    return screen if marked else _illustrated(view, scene, screen)


def _illustrated(view: ReviewView, scene: AnyScene, screen: Screen, room: int = MESSAGE_LIMIT) -> Screen:
    if view.pictures:
        return replace(screen, picture=view.presenter.draw(scene))
    return puzzles.described(view.presenter, scene, screen, room)


def controls_of(tried: Try) -> AttemptControls:
    return AttemptControls("try-move", "try", str(tried.stored.revision), on_form="try-form")


def try_panel(presenter: AnyPresenter, scene: AnyScene, opened: Open) -> Screen | None:
    """The panel, or None for the board."""
    assert isinstance(presenter, PuzzlePresenter)
    if opened.panel == WORDS:
        return puzzles.words_panel(presenter, scene, opened)
    return presenter.puzzle_panel(scene, _REAL_TURN, opened)


def try_board(presenter: AnyPresenter, scene: AnyScene, back: Button) -> Screen:
    assert isinstance(presenter, PuzzlePresenter)
    board = presenter.puzzle_board(scene, _REAL_TURN)
    words = Button(scene.say("button-puzzle-words"), Open(WORDS))
    return Screen(f"{puzzles.story(presenter, scene)}\n{board.text}".strip(), [*board.rows, [words, back]])


def try_screen(view: ReviewView, tried: Try, opened: Open = PUZZLE_BOARD) -> Screen | None:
    """The board or a panel of a try, or None if its turn is over."""
    if (turn := tried.played()).over:
        return None
    scene, head = view.scene(tried.mistake, turn), view.say("review-trying", turn=tried.mistake.turn)
    room = MESSAGE_LIMIT - len(head) - 1
    body = try_panel(view.presenter, scene, opened) or _illustrated(
        view, scene, try_board(view.presenter, scene, _back_button(view)), room
    )
    rows = [controls_of(tried).row(row) for row in body.rows]
    return Screen(f"{head}\n{within(body.text.splitlines(), room)}", rows, body.picture)


def try_command(view: ReviewView, tried: Try, name: str, given: Mapping[str, str]) -> Move | Open:
    return view.presenter.command(view.scene(tried.mistake, tried.played()), name, given)


def try_result(view: ReviewView, tried: Try, costs: Sequence[Gap]) -> Screen:
    """How the try's first move compares with the one in the game, and what its later moves cost."""
    say, mistake, turn = view.say, tried.mistake, tried.start()
    labels = []
    for move in tried.moves:
        labels.append(escape(view.presenter.label(view.scene(mistake, turn), move)))
        turn.play(move)
    first, gain = costs[0], mistake.size - costs[0].size
    if tried.moves[0] == view.played_move(mistake):
        verdict = "same"
    elif first.size + first.error < view.notable / 2:
        verdict = "best"
    else:
        # Both costs are estimates.
        clear = Gap(abs(gain), sqrt(2) * first.error).clearly_exceeds(view.notable / 2)
        verdict = "alike" if not clear else "better" if gain > 0 else "worse"
    scene = view.scene(mistake, turn)
    figures = {"cost": points(max(0, first.size)), "points": points(mistake.size), "move": labels[0]}
    lines = [
        puzzles.story(view.presenter, scene),
        say("review-tried", verdict=verdict, **figures),
        *(
            say("review-tried-later", move=label, points=points(cost.size))
            for label, cost in zip(labels[1:], costs[1:], strict=True)
            if cost.clearly_exceeds(view.notable)
        ),
        say("review-tried-note"),
    ]
    buttons = [_try_button(view, mistake), _back_button(view)]
    return _illustrated(view, scene, Screen(within(filter(None, lines)), [buttons]))
