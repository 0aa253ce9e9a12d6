"""A daily puzzle's board and panels: those of a turn, without what concerns later turns."""

from dataclasses import replace

from bot.games.ascending import board_controls, drafts, info_panels, move_panels, pictures, text_board
from bot.games.ascending.flick import aim_panel, by_eye
from bot.games.ascending.names import Names, Scene, position
from bot.games.puzzles import PuzzleFacts, back_to_board
from bot.games.screens import Button, Open, Screen
from bot.render.ascending.board import paint
from bot.render.ascending.caption_data import Standing
from bot.render.encoding import still
from bot.render.picture import Picture
from engine.ascending import action_costs
from engine.ascending.actions import EndTurn
from engine.ascending.state import STARSHIP


def rules(scene: Scene) -> str:
    """How to play, and what the player's kinds of ship can do."""
    pos, names = position(scene), Names.for_text(scene)
    hulls = dict.fromkeys([STARSHIP, *pos.hulls(pos.seat).values()])
    ships = [f"🚀 {names.card(names.hull(hull), names.hull_text(hull))}" for hull in hulls]
    return "\n".join([scene.say("puzzle-rules"), *ships])


def status(scene: Scene) -> list[str]:
    """What the score includes, and the flicks for energy, which the prompt names only once they are due."""
    pos, say = position(scene), scene.say
    lines = [say("puzzle-attacks")] if board_controls.can_attack(scene) else []
    if (
        scene.options
        and action_costs.steps_left(pos, "move")
        and (extra := action_costs.boosts_left(pos, "move"))
    ):
        lines.append(say("puzzle-energy", flicks=extra))
    return lines


def board(scene: Scene, facts: PuzzleFacts) -> Screen:
    if not facts.goes_on:
        # No later turn could make up for holding fire, so only the ending with the best attacks is offered.
        _, *worse = (move for move in scene.options if isinstance(move, EndTurn))
        scene = replace(scene, options=[move for move in scene.options if move not in worse])
    zoom = Button(scene.say("button-zoom"), Open(drafts.ZOOM), emoji="🔍")
    return Screen(board_controls.prompt(scene), [*board_controls.turn_rows(scene), [zoom]])


def picture(scene: Scene, score: int) -> Picture:
    """The board with the puzzle's score in place of the game's, which also counts planets and buildings."""
    pos = position(scene)
    standings = [
        Standing(player.lettered, score if seat == scene.seat else 0)
        for seat, player in enumerate(scene.players)
    ]
    captions = pictures.captions(scene)
    key = {icon: meaning for icon, meaning in captions.key.items() if icon != "crown"}
    image = paint(pos, replace(captions, standings=standings, key=key))
    return still(image, "board", ". ".join(text_board.overview(Names.for_labels(scene), pos)))


def panel(scene: Scene, opened: Open) -> Screen | None:
    match opened.panel:
        case drafts.AIM | drafts.AIMED:
            return aim_panel.from_draft(scene, opened)
        case drafts.SIGHT:
            return by_eye.panel(scene, drafts.read(opened.draft, drafts.Sight))
        case drafts.MOVES:
            return move_panels.moves_panel(scene, opened.draft)
        case drafts.SHIFT:
            return move_panels.shift_panel(scene, drafts.read(opened.draft, int))
        case drafts.ZOOM:
            zoomed = info_panels.zoom(scene, opened.draft)
            return replace(zoomed, rows=[zoomed.rows[0], [back_to_board(scene.say)]])
    return None
