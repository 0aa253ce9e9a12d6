"""Any decision of any table can be marked on the board and tried again."""

from types import SimpleNamespace

import pytest

from bot.features.review.mistake_screens import try_board, try_panel
from bot.games.puzzles import PUZZLE_BOARD
from bot.games.screens import Button, Invoke, Picker
from engine.review.retry import Retry
from tests.conformance.cases import CASES, positions
from tests.conformance.test_screens import assert_within_limits, intents, reachable, scene

BACK = Button("Back", Invoke("review"))
NAMES = {
    "neutronium-2",
    "neutronium-3-level-4-open",
    "ascending-4-classic-sublight-short",
    "ascending-1-solo-6-megastructures,empires,mines",
    "ascending-3-all",
    "ascending-2-by-eye-sublight,mines-short",
}
WIDEST = [case for case in CASES if str(case) in NAMES]


def tries(case):
    for position in positions(case)[:-1]:
        turn = Retry(case.game, state := position.state, case.game.waiting_on(state), "try")
        if not turn.over:
            yield turn


@pytest.mark.parametrize("case", WIDEST, ids=str)
def test_every_move_of_a_try_is_reachable_and_every_control_leads_somewhere(case):
    for turn in tries(case):
        seen = scene(case, turn.state, turn.seat)
        board = try_board(case.presenter, seen, BACK)

        def panel(seen, opened, board=board):
            found = try_panel(case.presenter, seen, opened)
            assert found or opened == PUZZLE_BOARD or opened not in intents(board), opened
            return found or board

        wanted = [move for move in seen.options if not move.aside]
        screens, missing = reachable(
            SimpleNamespace(presenter=SimpleNamespace(panel=panel)), board, seen, wanted
        )
        assert not missing
        for screen in screens:
            assert_within_limits(screen)
            assert not [row for row in screen.rows if isinstance(row, Picker)]
            assert {intent for intent in intents(screen) if isinstance(intent, Invoke)} <= {BACK.intent}


@pytest.mark.parametrize("case", {case.key: case for case in WIDEST}.values(), ids=str)
def test_each_kind_of_move_is_drawn_and_some_leave_a_mark(case):
    kinds = {
        type(move): (turn, move) for turn in tries(case) for move in case.game.moves(turn.state, turn.seat)
    }
    marked = []
    for turn, move in kinds.values():
        seen = scene(case, turn.state, turn.seat, pictures=True)
        if picture := case.presenter.draw_move(seen, move):
            marked.append((seen, picture))
    assert any(picture.data != case.presenter.draw(seen).data for seen, picture in marked)
