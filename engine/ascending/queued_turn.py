"""A turn that a waiting player puts together in advance, and how it is played when its time comes."""

from copy import deepcopy

import msgspec

from engine.ascending import queue_conditions, referee
from engine.ascending.actions import AnyAction, EndTurn, Shot
from engine.ascending.board_queries import Position
from engine.ascending.move_context import turn_up
from engine.ascending.queue_conditions import Premise
from engine.ascending.standing_orders import forced_end
from engine.ascending.state import Place, Turn, View
from engine.ascending.trial_moves import NO_SLIP, TrialContext
from engine.moves import Refused, Seat
from engine.plans import Plan, Step, Stop


class QueuedMove(msgspec.Struct, frozen=True, array_like=True):
    move: AnyAction
    premise: Premise


class QueuedTurn(Plan, frozen=True):
    turn: int
    """The number of the one turn that it is meant for."""

    moves: tuple[QueuedMove, ...] = ()

    def with_move(self, pos: Position, move: AnyAction) -> "QueuedTurn":
        """The queue with one more move, which is made in this position."""
        return QueuedTurn(self.turn, (*self.moves, QueuedMove(move, queue_conditions.premise_of(pos, move))))

    def closed(self, after: Position) -> "QueuedTurn":
        """The queue with the end of the turn added, if nothing else is left to do after its moves.

        The game may not end that turn by itself, as when a troop could launch from a planet that was face
        down. The player has not asked for this end, so it holds only if every shot goes as aimed.
        """
        if (end := forced_end(after)) is None:
            return self
        flown = dict.fromkeys(step.move.ship for step in self.moves if isinstance(step.move, Shot))
        premise = msgspec.structs.replace(
            queue_conditions.premise_of(after, end),
            ships={ship.id: ship.at for n in flown if (ship := after.find(n))},
            off_mat=[n for n in flown if not after.find(n)],
        )
        return QueuedTurn(self.turn, (*self.moves, QueuedMove(end, premise)))


def next_turn(view: View) -> int:
    """The number of the viewer's next turn. Refuses a viewer who is not waiting for one."""
    board = view.board
    if view.seat is None:
        raise Refused("not-seated")
    if board.over:
        raise Refused("game-over")
    ahead = (view.seat - board.turn.seat) % len(board.players)
    if not ahead:
        raise Refused("queue-on-turn")
    if board.ending and ahead > board.turns_left:
        raise Refused("queue-no-turn")
    return board.turns + ahead


def follow(pos: Position, queued: QueuedTurn) -> Step[AnyAction] | None:
    """The queue's next move, or why its player is called. A queue that has run out says so."""
    if queued.turn != pos.board.turns:
        return None
    if not queued.moves:
        return Step(Stop("queue-done"))
    first, *rest = queued.moves
    outcome = queue_conditions.judged(pos, first.move, first.premise)
    goes_on = not isinstance(outcome, Stop | EndTurn)
    return Step(outcome, QueuedTurn(queued.turn, tuple(rest)) if goes_on else None)


class Rehearsal(TrialContext):
    """A seat's turn on a copy of the board, as if it began now and no flick had a tremor.

    A face-down place is taken for a planet that can be landed on, and then stays face down.
    It is marked as the seat's own, so that no second ship is suggested for it.
    """

    def __init__(self, pos: Position, seat: Seat) -> None:
        super().__init__(pos, NO_SLIP)
        self.board.turn = Turn(seat)
        self.ended = False
        self.explored: dict[int, Place] = {}
        """The places that the moves so far turn up, as they lie face down."""

    def play(self, move: AnyAction) -> None:
        """Refuses a move that the game would refuse."""
        referee.check(self, move)
        if not isinstance(move, EndTurn):
            referee.perform(self, move)
        for place, face_down in self.explored.items():
            self.places[place] = msgspec.structs.replace(face_down, owner=self.seat)
        self.ended = isinstance(move, EndTurn)

    def after(self, move: AnyAction) -> "Rehearsal":
        """A copy in which the move has been played."""
        ahead = Rehearsal(self, self.seat)
        ahead.board.turn, ahead.explored = deepcopy(self.board.turn), dict(self.explored)
        ahead.play(move)
        return ahead

    def reveal(self, seat: Seat, place: int) -> None:
        self.explored[place] = msgspec.structs.replace(self.places[place])
        turn_up(self.places[place], self.rules.colours[0])
