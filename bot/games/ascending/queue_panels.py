"""Queueing the next turn: the turn's own panels, in which a move is added to the queue and not made."""

from collections.abc import Callable
from dataclasses import replace
from typing import cast

from bot.games.ascending import board_controls, drafts, move_labels
from bot.games.ascending.names import Names, Scene, position
from bot.games.plans import DROP_PLAN, SHOW_PLAN, give
from bot.games.prose import within
from bot.games.screens import Button, Intent, Menu, Move, Open, Picker, Row, Screen
from engine.ascending import legal_moves, queue_conditions
from engine.ascending.actions import AnyAction, EndTurn, Explore, Shot
from engine.ascending.queued_turn import QueuedTurn, Rehearsal, next_turn
from engine.ascending.state import View
from engine.moves import Refused
from engine.plans import Stop

_LIST_LIMIT = 1300


def queue(scene: Scene, stored: QueuedTurn | None) -> Screen:
    """The queued moves, and the turn's controls for adding the next one."""
    say = scene.say
    try:
        turn = next_turn(scene.view)
    except Refused as refusal:
        play = Button(say("button-my-turn"), Open(drafts.TURN), "success")
        return Screen(say(f"refused-{refusal.code}"), [[play]] if refusal.code == "queue-on-turn" else [])
    queued = stored if stored and stored.turn == turn else QueuedTurn(turn)
    pos, lines, stop = _rehearsed(scene, queued)
    rows: list[Row] = []
    if stop:
        reason = scene.word(f"stop-{stop.reason}", stop.values)
        status = say("queue-broken", step=len(lines) + 1, reason=reason)
    elif pos.ended:
        status = say("queue-whole")
    else:
        aim = "by-eye" if pos.board.by_eye else "assisted"
        status = say(
            "queue-open" if lines else "queue-empty", left=board_controls.steps_left(scene, pos), aim=aim
        )
        # A queued flick is rehearsed, which would show a player who aims by eye where it goes.
        offered = board_controls.turn_rows(_ahead(scene, pos), with_ships=not pos.board.by_eye)
        rows = [_queueing(scene, pos, queued, row) for row in offered]
    if queued.moves:
        kept = queued.moves[: len(lines) if stop else -1]
        label = say("button-queue-cut", step=len(kept) + 1) if stop else say("button-queue-undo")
        rows.append([Button(label, give(QueuedTurn(turn, kept)) if kept else DROP_PLAN)])
    # Without the empty line, the status would become part of the list's last item.
    listed = [within(lines, _LIST_LIMIT), ""] if lines else []
    return Screen(within([say("queue-title"), *listed, status]), rows)


def tried(scene: Scene, draft: drafts.Tried, panel: Callable[[Scene, Open], Screen]) -> Screen:
    """One of the turn's panels, as `panel` would show it after the queued moves."""
    turn = next_turn(scene.view)
    pos, _, stop = _rehearsed(scene, draft.queued)
    if stop or draft.queued.turn != turn:
        raise Refused("queue-outdated")
    if draft.panel == drafts.SIGHT:
        raise Refused("by-eye")
    screen = panel(_ahead(scene, pos), Open(draft.panel, draft.draft))
    text = within([scene.say("queue-trying", step=len(draft.queued.moves) + 1), *screen.text.splitlines()])
    return Screen(text, [_queueing(scene, pos, draft.queued, row) for row in screen.rows], screen.picture)


def _rehearsed(scene: Scene, queued: QueuedTurn) -> tuple[Rehearsal, list[str], Stop | None]:
    """The position after the moves whose premises hold, a line for each, and why the next one would stop."""
    assert scene.seat is not None
    pos, lines = Rehearsal(position(scene), scene.seat), list[str]()
    for number, step in enumerate(queued.moves, 1):
        outcome = queue_conditions.judged(pos, step.move, step.premise)
        if isinstance(outcome, Stop):
            return pos, lines, outcome
        label = move_labels.label(Names.for_text(scene), pos, outcome)
        if isinstance(outcome, EndTurn) and (step.premise.ships or step.premise.off_mat):
            label = scene.say("queue-if-as-aimed", step=label)
        lines.append(f"{number}. {label}")
        pos.play(outcome)
    return pos, lines, None


def _ahead(scene: Scene, pos: Rehearsal) -> Scene:
    """The scene in which the viewer is on turn in the rehearsed position."""
    options = [
        move
        for move in legal_moves.options(pos)
        if not (isinstance(move, Explore) and pos.own_ship(move.ship).orbit in pos.explored)
    ]
    view = View(scene.seat, pos.board, scene.view.scanned)
    return replace(scene, view=view, waiting_on=scene.seat, options=options, recent=())


def _queueing(scene: Scene, pos: Rehearsal, queued: QueuedTurn, row: Row) -> Row:
    """A row of the turn's controls, changed so that its moves are queued and its panels are tried."""

    def redirected(intent: Intent) -> Intent:
        if isinstance(intent, Move):
            move = cast("AnyAction", intent.action)
            longer = queued.with_move(pos, move)
            return give(longer if isinstance(move, EndTurn) else longer.closed(pos.after(move)))
        if isinstance(intent, Open) and intent.panel != drafts.TURN:
            return drafts.Tried(queued, intent.panel, intent.draft).opened()
        return SHOW_PLAN

    def button(old: Button) -> Button:
        new = replace(old, intent=SHOW_PLAN if old.disabled else redirected(old.intent))
        if isinstance(old.intent, Move) and isinstance(shot := old.intent.action, Shot):
            verb = scene.say("button-queue-shot")
            label = move_labels.priced(Names.for_labels(scene), pos, cast("AnyAction", shot), verb)
            return replace(new, label=label, emoji="📝")
        return new

    assert not isinstance(row, Picker)
    if isinstance(row, Menu):
        return replace(row, choices=[replace(c, intent=redirected(c.intent)) for c in row.choices])
    return [button(old) for old in row]
