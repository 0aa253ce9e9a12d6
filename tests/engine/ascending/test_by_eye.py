"""The rules of a table that aims by eye."""

from statistics import mean

import pytest
from msgspec.structs import replace

from engine.ascending import tremor
from engine.ascending.actions import Cruise, Flick
from engine.ascending.preview import preview
from engine.ascending.queued_turn import QueuedTurn, Rehearsal
from engine.ascending.state import GUARDIANS
from engine.dice import Dice
from engine.game import SKILLS
from engine.moves import Refused
from tests.engine.ascending.table import GAME, RED, YELLOW, Table


def test_only_players_have_less_tremor():
    def scatters(aim):
        table = Table(tremor="normal", aim=aim)
        ships = [table.find(table.ship(seat, place)) for seat, place in ((RED, "A1"), (GUARDIANS, "C1"))]
        return [tremor.scatter(table.pos, ship, 30) for ship in ships]

    (player, warship), (usual, usual_warship) = scatters("by-eye"), scatters("assisted")
    assert player == pytest.approx([0.4 * part for part in usual])
    assert warship == usual_warship


def test_no_flick_is_suggested_or_forecast_but_a_cruise_is():
    table = Table(2, bare=False, aim="by-eye", modules="sublight")
    assert {type(move) for move in GAME.suggestions(table.state, RED)} == {Cruise}
    with pytest.raises(Refused, match="by-eye"):
        preview(table.pos, Flick(table.pos.fleet(RED)[0].id, 90, 10))


def test_no_flick_can_be_queued():
    table = Table(2, bare=False)
    flick = Flick(table.pos.fleet(YELLOW)[0].id, 300, 5)
    queued = QueuedTurn(2).with_move(Rehearsal(table.pos, YELLOW), flick)
    GAME.check_plan(GAME.view(table.state, YELLOW), queued)
    table.board.by_eye = True
    with pytest.raises(Refused, match="by-eye"):
        GAME.check_plan(GAME.view(table.state, YELLOW), queued)
    with pytest.raises(Refused, match="by-eye"):
        QueuedTurn(2).with_move(Rehearsal(table.pos, YELLOW), flick)


def test_each_skill_misjudges_less_than_the_one_below():
    view = GAME.view(Table(2, bare=False, aim="by-eye").state, RED)
    assisted = replace(view, board=replace(view.board, by_eye=False))

    def error(skill, seed):
        judged, aimed = (GAME.advise(seen, skill, Dice(seed)).action for seen in (view, assisted))
        assert (judged.ship, judged.target) == (aimed.ship, aimed.target)
        return abs((judged.bearing - aimed.bearing + 180) % 360 - 180)

    errors = [mean(error(skill, str(seed)) for seed in range(12)) for skill in SKILLS]
    assert errors == sorted(errors, reverse=True)
    assert errors[-1] > 0
