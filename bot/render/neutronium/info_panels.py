"""What surrounds the map: the header, the legend, the decree and the callouts."""

from collections.abc import Sequence

from PIL import Image

from bot.render.lettering import paragraph, write, write_paragraph
from bot.render.neutronium import icons
from bot.render.neutronium.caption_data import Callout, Captions
from bot.render.palette import GOLD, LINE, MUTED, PANEL, WHITE, mix
from bot.render.sprite_tools import Box, Point, plate, stamp, token
from engine.neutronium.board import DIE
from engine.neutronium.decisions import Rolled
from engine.neutronium.state import Universe

WIDTH = 1600
MARGIN = 16
CALLOUT_HEIGHT = 164
GAP = 10
COLUMNS = 3
_KEY_WIDTH = 470


def column(index: int) -> tuple[int, int]:
    """The left and right of one of the columns beneath the map."""
    step = (WIDTH - 2 * MARGIN + GAP) // COLUMNS
    return MARGIN + index * step, MARGIN + (index + 1) * step - GAP


def title(image: Image.Image, text: str, subtitle: str, width: int) -> None:
    write(image, (MARGIN + 12, 46), text, 54, GOLD, width=width)
    write(image, (MARGIN + 12, 102), subtitle, 36, MUTED, width=width)


def header(image: Image.Image, universe: Universe, captions: Captions) -> None:
    right = image.width - MARGIN - 12
    title(image, captions.title, captions.goal, 1060)
    for index in range(3):
        stamp(image, icons.paradox(34, index < universe.paradoxes), (right - 30 - 68 * (2 - index), 44))
    write(image, (right - 212, 44), captions.paradox, 40, icons.VORTEX, align="right", width=250)
    write(image, (right, 104), captions.deck, 36, MUTED, align="right", width=460)


def decree(image: Image.Image, top: int, height: int, text: str) -> None:
    box = MARGIN, top, image.width - MARGIN, top + height - GAP
    plate(image, box, mix(PANEL, icons.VORTEX, 0.16), edge=mix(PANEL, icons.VORTEX, 0.5))
    middle = image.width / 2, top + (height - GAP) / 2
    write(image, middle, text, align="centre", width=image.width - 4 * MARGIN)


def _symbol(image: Image.Image, entry: Callout, centre: Point) -> None:
    if entry.seat is not None:
        stamp(image, token(entry.seat, 27) if entry.kind else icons.hero(entry.seat, 34), centre)
        return
    match entry.kind:
        case "site":
            stamp(image, icons.gem(30), centre)
        case "deposit":
            stamp(image, icons.trefoil(30), centre)
        case "territory":
            stamp(image, icons.planet(30, None), centre)
        case "core":
            stamp(image, icons.vortex(36), centre)
        case "unknown":
            write(image, centre, "?", 56, MUTED, align="centre")


def key(image: Image.Image, top: int, bottom: int, entries: Sequence[Callout]) -> None:
    """Paints the legend into the four corners that the map leaves free between these heights."""
    for index, entry in enumerate(entries):
        y = bottom - 52 if index // 2 else top + 56
        side, border, align = (-1, WIDTH - MARGIN, "right") if index % 2 else (1, MARGIN, "left")
        _symbol(image, entry, (border + side * 44, y))
        write(image, (border + side * 92, y - 22), entry.title, align=align, width=_KEY_WIDTH - 92)
        write(image, (border + side * 92, y + 22), entry.note, 36, MUTED, align=align, width=_KEY_WIDTH - 92)


def callouts(image: Image.Image, y: int, universe: Universe, entries: Sequence[Callout]) -> None:
    rolled = universe.decision.roll if isinstance(universe.decision, Rolled) else None
    for index, entry in enumerate(entries):
        left, right = column(index)
        frame = left, y, right, y + CALLOUT_HEIGHT
        if entry.rolls:
            _route(image, frame, entry, rolled)
            continue
        plate(image, frame, PANEL, edge=LINE)
        middle, width = y + CALLOUT_HEIGHT / 2, right - left - 104
        _symbol(image, entry, (left + 48, middle))
        note = paragraph(entry.note, width, 36, height=CALLOUT_HEIGHT - 60)
        rise = (44 + note.overhang) / 2 if entry.note else 0
        write(image, (left + 92, middle - rise), entry.title, width=width)
        write_paragraph(image, (left + 92, middle + 22), note, MUTED)


def _route(image: Image.Image, box: Box, entry: Callout, rolled: int | None) -> None:
    left, top, right, _ = box
    colour = DIE[entry.rolls[0]]
    paint, chosen = icons.ARROWS[colour], rolled in entry.rolls
    lit = rolled is None or chosen
    edge = paint if lit else LINE
    plate(image, box, mix(PANEL, paint, 0.22 if chosen else 0.07 * lit), edge=edge, width=6 if chosen else 3)
    for index, roll in enumerate(entry.rolls):
        stamp(image, icons.die(roll, 48, rolled in (None, roll)), (left + 42 + 56 * index, top + 38))
    stamp(image, icons.arrow(colour, 21, 90, lit), (left + 48 + 56 * len(entry.rolls), top + 38))
    _symbol(image, entry, (right - 48, top + 44))
    width = right - left - 34
    write(image, (left + 18, top + 91), entry.title, 38, WHITE if lit else MUTED, width=width)
    write(image, (left + 18, top + 132), entry.note, 36, MUTED, width=width)
