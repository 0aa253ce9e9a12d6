"""Ascending Empires as a game that a table can run."""

from collections.abc import Sequence

from engine.ascending import aiming, attacks, knowledge, menu, opening, referee, scoring, steps
from engine.ascending import settings as choose
from engine.ascending.actions import AnyAction, Explore, Jump, Land
from engine.ascending.computer.advice import advise
from engine.ascending.computer.style import STYLES
from engine.ascending.events import AnyEvent
from engine.ascending.pack import Mode, Pack
from engine.ascending.play import Play
from engine.ascending.position import Position
from engine.ascending.state import State, View
from engine.ascending.validation import check_pack
from engine.dice import Dice
from engine.game import Advice, Game, Skill
from engine.moves import Refused, Seat
from engine.setup import Choices, Entrant, Outcome, Result, Setting, chosen


class Ascending(Game[Pack, State, View, AnyAction, AnyEvent]):
    key = "ascending"
    pack_type = Pack
    state_type = State
    action_type = AnyAction
    event_type = AnyEvent
    settings = (choose.MODE, choose.SCENARIO, choose.MODULES, choose.TREMOR, choose.LENGTH)
    seat_settings = (choose.EMPIRE,)
    orders = (choose.END_TURN,)
    campaign = "league"
    stages = choose.SCENARIOS

    def __init__(self, pack: Pack) -> None:
        check_pack(pack)
        super().__init__(pack)

    def _mode(self, settings: Choices) -> Mode:
        name = settings.get(choose.MODE.key, choose.MODE.default)
        return next(mode for key, mode in self.pack.modes.items() if key == name)

    def seat_range(self, settings: Choices) -> range:
        return range(2, 5) if self._mode(settings).maps else range(1, 2)

    def relevant(self, settings: Choices) -> list[Setting]:
        idle = [choose.SCENARIO if self._mode(settings).maps else choose.LENGTH]
        if "empires" not in chosen(settings.get(choose.MODULES.key, "")):
            idle.append(choose.EMPIRE)
        return [setting for setting in super().relevant(settings) if setting not in idle]

    def check_table(self, settings: Choices, entrants: Sequence[Entrant]) -> None:
        modules = chosen(settings.get(choose.MODULES.key, ""))
        for module in modules:
            if module not in self._mode(settings).modules:
                raise Refused(
                    "module-not-in-mode", module=module, mode=settings.get("mode", choose.MODE.default)
                )
        picks = [entrant.picks.get(choose.EMPIRE.key) for entrant in entrants]
        for empire in choose.EMPIRES if "empires" in modules else ():
            if picks.count(empire) > 1:
                raise Refused("empire-taken", empire=empire)

    def stage(self, settings: Choices) -> int | None:
        return None if self._mode(settings).maps else int(settings.get("scenario", choose.SCENARIO.default))

    def stage_settings(self, stage: int) -> Choices:
        return {choose.MODE.key: "solo", choose.SCENARIO.key: str(stage)}

    def start(
        self, settings: Choices, entrants: Sequence[Entrant], dice: Dice
    ) -> tuple[State, list[AnyEvent]]:
        return opening.set_up(self.pack, settings, entrants, dice)

    def waiting_on(self, state: State) -> Seat | None:
        return None if state.board.over else state.board.turn.seat

    def turn(self, state: State) -> int:
        return state.board.turns

    def options(self, state: State, seat: Seat) -> list[AnyAction]:
        return menu.options(Position(self.pack, state.board)) if seat == self.waiting_on(state) else []

    def suggestions(self, state: State, seat: Seat) -> list[AnyAction]:
        return (
            [*aiming.suggestions(Position(self.pack, state.board))] if seat == self.waiting_on(state) else []
        )

    def apply(self, state: State, seat: Seat, action: AnyAction, dice: Dice) -> list[AnyEvent]:
        if state.board.over:
            raise Refused("game-over")
        if seat != state.board.turn.seat:
            raise Refused("not-your-turn", seat=state.board.turn.seat)
        play = Play(self.pack, state, dice)
        referee.check(play, action)
        referee.perform(play, action)
        if _is_spent(play) and len(endings := attacks.endings(play)) == 1:
            referee.perform(play, endings[0])
        return play.events

    def scores(self, state: State) -> list[int]:
        pos = Position(self.pack, state.board)
        return [sum(scoring.sheet(pos, seat).values()) for seat in range(len(state.board.players))]

    def outcome(self, state: State) -> Outcome | None:
        board = state.board
        if board.sheets is None or board.ending is None:
            return None
        placed = zip(scoring.placings(Position(self.pack, board), board.sheets), board.sheets, strict=True)
        results = [Result(place, sum(lines.values()), board.ending == "won") for place, lines in placed]
        return Outcome(board.ending, results)

    def view(self, state: State, seat: Seat | None) -> View:
        return knowledge.view(state, seat)

    def imagine(self, view: View, dice: Dice) -> State:
        return knowledge.imagine(self.pack, view, dice)

    def advise(self, view: View, skill: Skill, dice: Dice) -> Advice[AnyAction]:
        return advise(self.pack, view, STYLES[skill], dice)

    def follow_orders(self, view: View, orders: Choices) -> AnyAction | None:
        pos = Position(self.pack, view.board)
        if orders.get(choose.END_TURN.key) != "when-spent" or pos.board.turn.action is None:
            return None
        if any(steps.steps_left(pos, action) for action in pos.rules.actions):
            return None
        return None if _has_free_manoeuvre(pos) else attacks.endings(pos)[0]


def _has_free_manoeuvre(pos: Position) -> bool:
    """Other than launching, which any troop allows at any time."""
    return (
        any(isinstance(move, Explore | Land | Jump) for move in menu.steps_open(pos))
        or any(steps.artifact_for(pos, shooter.ship.id) is not None for shooter in aiming.shooters(pos))
        or aiming.can_shift_into_range(pos)
    )


def _is_spent(pos: Position) -> bool:
    """The turn's action has begun, and nothing is left of it."""
    if pos.board.over or pos.board.turn.action is None:
        return False
    return not (
        any(True for _ in menu.steps_open(pos)) or aiming.shooters(pos) or aiming.can_shift_into_range(pos)
    )
