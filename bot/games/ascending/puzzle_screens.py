"""A daily puzzle's board and panels: those of a turn, without what concerns later turns."""

from dataclasses import replace

from bot.games.ascending import aim_panel, board_controls, drafts, info_panels, move_panels
from bot.games.ascending.names import Names, Scene, position
from bot.games.puzzles import back_to_board
from bot.games.screens import Button, Open, Screen
from engine.ascending.state import STARSHIP


def rules(scene: Scene) -> str:
    """How to play, and what the player's kinds of ship can do."""
    pos, names = position(scene), Names.for_text(scene)
    hulls = dict.fromkeys([STARSHIP, *pos.hulls(pos.seat).values()])
    ships = [f"🚀 {names.card(names.hull(hull), names.hull_text(hull))}" for hull in hulls]
    return "\n".join([scene.say("puzzle-rules"), *ships])


def board(scene: Scene) -> Screen:
    zoom = Button(scene.say("button-zoom"), Open(drafts.ZOOM), emoji="🔍")
    return Screen(board_controls.prompt(scene), [*board_controls.turn_rows(scene), [zoom]])


def panel(scene: Scene, opened: Open) -> Screen | None:
    match opened.panel:
        case drafts.AIM | drafts.AIMED:
            return aim_panel.from_draft(scene, opened)
        case drafts.MOVES:
            return move_panels.moves_panel(scene, opened.draft)
        case drafts.SHIFT:
            return move_panels.shift_panel(scene, drafts.read(opened.draft, int))
        case drafts.ZOOM:
            zoomed = info_panels.zoom(scene, opened.draft)
            return replace(zoomed, rows=[zoomed.rows[0], [back_to_board(scene.say)]])
    return None
