"""The figures of the expert's evaluation from which a review works out the chances of winning."""

from engine.ascending.board_queries import Position
from engine.ascending.computer.expert.evaluation import Evaluator, uncertainty
from engine.ascending.computer.expert.fitted_weights import WEIGHTS
from engine.ascending.computer.expert.planned_board import PlannedBoard
from engine.ascending.goal_counts import measure
from engine.ascending.pack import Pack, Scenario
from engine.ascending.settings import SCENARIOS
from engine.ascending.state import GUARDIANS, View
from engine.review.chances import Standing


def standing(pack: Pack, view: View) -> Standing:
    pos = Position(pack, view.board)
    if pos.scenario:
        return _solo(pos, pos.scenario)
    if pos.board.turn.action:
        # The evaluation judges the start of a turn, so one that is under way is ended with its best attacks.
        pos = PlannedBoard(pos, view.scanned)
        pos.make(pos.turn_ends()[0])
    spread, crowd, terms = uncertainty(pos), len(pos.board.players) > 2, []
    for score, to_come in Evaluator(pos).outlooks(pos):
        figures = [score / spread, to_come / spread]
        terms.append([figure * factor for factor in (1, 3 / spread, crowd) for figure in figures])
    return Standing(pos.board.mode, terms)


def _solo(pos: Position, scenario: Scenario) -> Standing:
    shares = [min(1, measure(pos, 0, name) / wanted) for name, wanted in scenario.goal.items()]
    ((score, to_come),) = Evaluator(pos, WEIGHTS["new-era"]).outlooks(pos)
    threats = [len(pos.planets(GUARDIANS)) / 5, len(pos.fleet(GUARDIANS)) / 5, pos.board.turns / 10]
    which = [float(pos.board.scenario == number + 1) for number in range(SCENARIOS)]
    return Standing(
        "solo", [[sum(shares) / len(shares), min(shares), (score + to_come) / 20, *threats, *which]]
    )
