"""The private panels that list the moves of one action, and the spots that a ship can shift to."""

from collections.abc import Sequence

from bot.games.ascending import board_controls, drafts, move_labels, move_notes
from bot.games.ascending.board_controls import BUTTONS_A_ROW, back, on_turn
from bot.games.ascending.names import Names, Scene
from bot.games.prose import within
from bot.games.screens import (
    CHOICE_LIMIT,
    Button,
    Choice,
    Menu,
    Move,
    Open,
    Row,
    Screen,
    in_rows,
)
from bot.text.sanitize import clip
from engine.ascending import actions as act
from engine.ascending.board_queries import Position
from engine.ascending.mat import LABELS, SPOTS
from engine.ascending.referee import is_legal
from engine.moves import Refused


def moves_panel(scene: Scene, group: str) -> Screen:
    """The moves of one action: as buttons under their explanations if they are few, or else as a menu."""
    pos, names, say = on_turn(scene), Names.for_labels(scene), scene.say
    moves = board_controls.moves_by_action(scene, pos).get(group, [])
    shiftable = board_controls.shiftable_ships(pos) if group == "move" else []
    if not moves and not shiftable:
        raise Refused("stale-panel")
    lines, marked = [say(f"about-{group}")], Names.for_text(scene)
    # A relic with a choice of places is explained once, so that each note can be about its place.
    aimed = (move.relic for move in moves if isinstance(move, act.UseRelic) and move.place is not None)
    for relic in dict.fromkeys(aimed):
        lines.append(f"💎 {marked.card(marked.tile(relic), marked.effects(pos.pack.tiles[relic].effects))}")
    rows: list[Row] = []
    if len(moves) <= BUTTONS_A_ROW:
        lines += _explanations(marked, pos, moves)
        rows += in_rows(
            [Button(move_labels.label(names, pos, move), Move(move), "primary") for move in moves], 2
        )
    else:
        # A menu entry is too short for the whole text of a technology.
        for key in move_notes.technologies(pos, moves):
            lines.append(f"🔬 {marked.card(marked.technology(key), marked.technology_text(key))}")
        choices = [
            Choice(
                move_labels.label(names, pos, move),
                Move(move),
                clip(move_notes.note(names, pos, move), CHOICE_LIMIT),
            )
            for move in moves
        ]
        rows.append(Menu(say("menu-moves"), choices))
    if shiftable:
        ships = [
            Choice(
                say("shift-ship", ship=move_labels.own_ship(names, pos, ship)), Open(drafts.SHIFT, str(ship))
            )
            for ship in shiftable
        ]
        rows.append(Menu(say("menu-shift"), ships))
    return Screen(within(lines), [*rows, [back(scene)]])


def _explanations(names: Names, pos: Position, moves: Sequence[act.AnyAction]) -> list[str]:
    """A line on what each move does. A building that does the same on several planets gets one line."""
    entries: dict[tuple[str, str], list[str]] = {}
    for move in moves:
        note = move_notes.note(names, pos, move)
        if isinstance(move, act.Build) and not move.choice:
            entries.setdefault((names.building(move.building), note), []).append(LABELS[move.place])
        elif isinstance(move, act.LayMine):
            entries[names.say("setting-modules-mines"), note] = []
        else:
            entries[move_labels.label(names, pos, move), note] = []
    lines = []
    for (title, note), sites in entries.items():
        subject = names.say("building-on", building=title, places=", ".join(sites)) if sites else title
        lines += [f"- **{subject}**\n  {note}"] * bool(note)
    return lines


def _shifts(pos: Position, ship: int) -> list[act.Reposition]:
    return [move for spot in SPOTS if is_legal(pos, move := act.Reposition(ship, spot))]


def shift_panel(scene: Scene, ship: int) -> Screen:
    pos, names = on_turn(scene), Names.for_labels(scene)
    found, moves = pos.own_ship(ship), _shifts(pos, ship)
    if found.orbit is None or not moves:
        raise Refused("stale-panel")
    choices = []
    for move in moves:
        near = [names.ship(enemy.id) for enemy in move_labels.in_range_after(pos, move)]
        note = scene.say("note-in-range", ships=", ".join(near)) if near else ""
        choices.append(Choice(scene.say("spot", spot=move.spot), Move(move), clip(note, CHOICE_LIMIT)))
    text = scene.say("about-shift", ship=names.ship(ship, pos.seat), place=LABELS[found.orbit])
    return Screen(text, [Menu(scene.say("menu-spots"), choices), [back(scene)]])
