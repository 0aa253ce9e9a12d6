"""A player's own board: the buildings still on it, and the technologies."""

from PIL import Image

from bot.render.ascending import pieces, planets, player_panels
from bot.render.ascending.caption_data import EmpireCaptions
from bot.render.ascending.mat_painter import canvas
from bot.render.lettering import paragraph, write, write_paragraph
from bot.render.palette import LINE, LOOKS, MUTED, PANEL, SPACE, WHITE, mix
from bot.render.sprite_tools import Box, Point, plate, stamp
from engine.ascending.board_queries import Position
from engine.ascending.pack import Building, Colour

WIDTH = 810
_MARGIN = 11
_TRACK = 57
_SLOT = 63
_HEADS = 51
_CELL = 95
_LEVELS = range(1, 5)


def paint(pos: Position, seat: int, captions: EmpireCaptions) -> Image.Image:
    tracks = player_panels.height(captions.standing, WIDTH - 2 * _MARGIN) + 2 * _MARGIN
    grid = tracks + _TRACK * len(pos.rules.buildings) + 2 * _MARGIN
    end = grid + _HEADS + _CELL * len(_LEVELS)
    image = canvas(WIDTH, end + 41)
    player_panels.player(
        image, (_MARGIN, _MARGIN, WIDTH - _MARGIN, tracks - _MARGIN), pos, seat, captions.standing
    )
    plate(image, (_MARGIN, tracks, WIDTH - _MARGIN, grid - _MARGIN), PANEL, edge=LINE)
    for row, building in enumerate(pos.rules.buildings):
        y = tracks + _MARGIN // 2 + _TRACK * row + _TRACK // 2
        write(image, (2 * _MARGIN + 5, y), captions.buildings[building], 24, width=243)
        _track(image, y, pos, seat, building)
    step = (WIDTH - 2 * _MARGIN + 7) // len(pos.rules.colours)
    for column, colour in enumerate(pos.rules.colours):
        left = _MARGIN + step * column
        _head(image, (left + step / 2 - 3, grid + _HEADS / 2 - 3), colour, pos.labs(seat, colour))
        for level in _LEVELS:
            top = grid + _HEADS + _CELL * (level - 1)
            if found := pos.technology(colour, level):
                box = left, top, left + step - 7, top + _CELL - 7
                _technology(image, box, pos, seat, colour, level, captions.technologies[found[0]])
    write(image, (WIDTH / 2, end + 15), captions.footnote, 20, MUTED, align="centre", width=WIDTH - 22)
    return image


def _track(image: Image.Image, y: int, pos: Position, seat: int, building: Building) -> None:
    """Draws one kind of building's row of slots. A slot whose building has been built shows its VP."""
    blueprint, built = pos.rules.buildings[building], pos.built(seat, building)
    step = min(_SLOT, 8 * _SLOT // max(blueprint.count, 1))
    for slot in range(blueprint.count):
        x, gone = 284 + step * slot, slot < built
        edge = mix(PANEL, LINE, 0.6) if gone else LINE
        plate(
            image,
            (x, y - 24, x + max(step - 5, 14), y + 24),
            SPACE if gone else mix(PANEL, LINE, 0.5),
            7,
            edge,
        )
        vp = blueprint.symbols[slot] if slot < len(blueprint.symbols) else 0
        middle = x + (step - 5) / 2
        if not gone:
            stamp(image, pieces.icon(building, 15, LOOKS[seat].colour), (middle - (8 if vp else 0), y))
        if vp:
            _coin(image, (middle if gone else middle + 18, y if gone else y + 12), vp, 18 if gone else 11)


def _coin(image: Image.Image, at: Point, vp: int, radius: int) -> None:
    stamp(image, pieces.coin(radius), at)
    write(image, at, str(vp), round(radius * 1.4), SPACE, align="centre")


def _head(image: Image.Image, at: Point, colour: Colour, labs: int) -> None:
    x, y = at
    stamp(image, planets.emblem(colour, 19), (x - 38, y))
    stamp(image, pieces.icon("lab", 13), (x + 7, y))
    write(image, (x + 26, y), str(labs), 26)


def _technology(
    image: Image.Image, box: Box, pos: Position, seat: int, colour: Colour, level: int, name: str
) -> None:
    left, top, right, _ = box
    tint, held = planets.TINTS[colour], pos.board.players[seat].levels.get(colour, 0) >= level
    plate(
        image, box, mix(tint, WHITE, 0.15) if held else PANEL, edge=WHITE if held else mix(PANEL, tint, 0.5)
    )
    ink, width = SPACE if held else WHITE, right - left - 16
    write(image, (left + 11, top + 19), "I" * level if level < 4 else "IV", 19, SPACE if held else tint)
    if not pos.developed(colour, level):
        _coin(image, (right - 20, top + 20), level, 14)
    write_paragraph(
        image, ((left + right) / 2, top + 57), paragraph(name, width, 22, 22, 49), ink, align="centre"
    )
