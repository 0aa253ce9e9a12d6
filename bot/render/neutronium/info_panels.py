"""What surrounds the map: the header, the legend, the decree and the callouts."""

from collections.abc import Sequence

from PIL import Image

from bot.render.lettering import Paragraph, paragraph, write, write_paragraph
from bot.render.neutronium import icons
from bot.render.neutronium.caption_data import Callout, Captions
from bot.render.palette import GOLD, LINE, MUTED, PANEL, WHITE, mix
from bot.render.sprite_tools import Box, Point, plate, stamp, token
from bot.render.starfield import WIDTH
from engine.neutronium.board import DIE
from engine.neutronium.decisions import Rolled
from engine.neutronium.state import Universe

MARGIN = 11
CALLOUT_HEIGHT = 111
GAP = 7
COLUMNS = 3
_KEY_WIDTH = 317


def column(index: int) -> tuple[int, int]:
    """The left and right of one of the columns beneath the map."""
    step = (WIDTH - 2 * MARGIN + GAP) // COLUMNS
    return MARGIN + index * step, MARGIN + (index + 1) * step - GAP


def title(image: Image.Image, text: str, subtitle: str, width: int) -> None:
    write(image, (MARGIN + 8, 31), text, 36, GOLD, width=width)
    write(image, (MARGIN + 8, 69), subtitle, 24, MUTED, width=width)


def header(image: Image.Image, universe: Universe, captions: Captions) -> None:
    right = image.width - MARGIN - 8
    title(image, captions.title, captions.goal, 716)
    for index in range(3 if captions.paradox else 0):
        stamp(image, icons.paradox(23, index < universe.paradoxes), (right - 20 - 46 * (2 - index), 30))
    write(image, (right - 143, 30), captions.paradox, 27, icons.VORTEX, align="right", width=169)
    write(image, (right, 70), captions.deck, 24, MUTED, align="right", width=311)


def decree(image: Image.Image, top: int, height: int, text: str) -> None:
    box = MARGIN, top, image.width - MARGIN, top + height - GAP
    plate(image, box, mix(PANEL, icons.VORTEX, 0.16), edge=mix(PANEL, icons.VORTEX, 0.5))
    middle = image.width / 2, top + (height - GAP) / 2
    write(image, middle, text, align="centre", width=image.width - 4 * MARGIN)


def lead_lines(text: str) -> Paragraph:
    return paragraph(text, WIDTH - 2 * MARGIN - 91, 28, 24)


def lead(image: Image.Image, top: int, height: int, text: str) -> None:
    box = MARGIN, top, image.width - MARGIN, top + height - GAP
    plate(image, box, mix(PANEL, GOLD, 0.1), edge=mix(PANEL, GOLD, 0.4))
    middle = top + (height - GAP) / 2
    stamp(image, icons.crown(16), (MARGIN + 39, middle))
    write_paragraph(image, (MARGIN + 77, middle), lead_lines(text))


def _symbol(image: Image.Image, entry: Callout, centre: Point) -> None:
    if entry.seat is not None:
        stamp(image, token(entry.seat, 18) if entry.kind else icons.hero(entry.seat, 23), centre)
        return
    match entry.kind:
        case "site":
            stamp(image, icons.gem(20), centre)
        case "deposit":
            stamp(image, icons.trefoil(20), centre)
        case "territory":
            stamp(image, icons.planet(20, None), centre)
        case "core":
            stamp(image, icons.vortex(24), centre)
        case "unknown":
            write(image, centre, "?", 38, MUTED, align="centre")


def key(image: Image.Image, top: int, bottom: int, entries: Sequence[Callout]) -> None:
    """Paints the legend into the four corners that the map leaves free between these heights."""
    for index, entry in enumerate(entries):
        y = bottom - 35 if index // 2 else top + 38
        side, border, align = (-1, WIDTH - MARGIN, "right") if index % 2 else (1, MARGIN, "left")
        _symbol(image, entry, (border + side * 30, y))
        write(image, (border + side * 62, y - 15), entry.title, align=align, width=_KEY_WIDTH - 62)
        write(image, (border + side * 62, y + 15), entry.note, 24, MUTED, align=align, width=_KEY_WIDTH - 62)


def callouts(image: Image.Image, y: int, universe: Universe, entries: Sequence[Callout]) -> None:
    rolled = universe.decision.roll if isinstance(universe.decision, Rolled) else None
    for index, entry in enumerate(entries):
        left, right = column(index)
        frame = left, y, right, y + CALLOUT_HEIGHT
        if entry.rolls:
            _route(image, frame, entry, rolled)
            continue
        plate(image, frame, PANEL, edge=LINE)
        middle, width = y + CALLOUT_HEIGHT / 2, right - left - 70
        _symbol(image, entry, (left + 32, middle))
        note = paragraph(entry.note, width, 24, height=CALLOUT_HEIGHT - 41)
        rise = (30 + note.overhang) / 2 if entry.note else 0
        write(image, (left + 62, middle - rise), entry.title, width=width)
        write_paragraph(image, (left + 62, middle + 15), note, MUTED)


def _route(image: Image.Image, box: Box, entry: Callout, rolled: int | None) -> None:
    left, top, right, _ = box
    colour = DIE[entry.rolls[0]]
    paint, chosen = icons.ARROWS[colour], rolled in entry.rolls
    lit = rolled is None or chosen
    edge = paint if lit else LINE
    plate(image, box, mix(PANEL, paint, 0.22 if chosen else 0.07 * lit), edge=edge, width=4 if chosen else 2)
    for index, roll in enumerate(entry.rolls):
        stamp(image, icons.die(roll, 32, rolled in (None, roll)), (left + 28 + 38 * index, top + 26))
    stamp(image, icons.arrow(colour, 14, 90, lit), (left + 32 + 38 * len(entry.rolls), top + 26))
    _symbol(image, entry, (right - 32, top + 30))
    width = right - left - 23
    write(image, (left + 12, top + 61), entry.title, 26, WHITE if lit else MUTED, width=width)
    write(image, (left + 12, top + 89), entry.note, 24, MUTED, width=width)
