"""What surrounds the map: the header, the callouts and a card for each player."""

from collections.abc import Sequence

from PIL import Image

from bot.render.lettering import text_width, two_lines, write
from bot.render.neutronium import icons
from bot.render.neutronium.captions import Callout, Captions, Standing
from bot.render.neutronium.galaxy import under_way
from bot.render.palette import GOLD, LINE, LOOKS, MUTED, PANEL, SPACE, WHITE, mix
from bot.render.sprites import Box, Point, plate, stamp, token
from engine.neutronium.board import DIE
from engine.neutronium.decisions import Rolled
from engine.neutronium.pack import MegaStructure, Pack
from engine.neutronium.state import Progress, Universe

MARGIN = 16
CALLOUT_HEIGHT = 164
_GAP = 10
_KEY_ROW = 116


def header(image: Image.Image, universe: Universe, captions: Captions) -> None:
    right = image.width - MARGIN - 12
    write(image, (MARGIN + 12, 46), captions.title, 54, GOLD, width=1060, smallest=40)
    write(image, (MARGIN + 12, 102), captions.goal, 36, MUTED, width=1060, smallest=32)
    for index in range(3):
        stamp(image, icons.paradox(34, index < universe.paradoxes), (right - 30 - 68 * (2 - index), 44))
    write(image, (right - 212, 44), captions.paradox, 40, icons.VORTEX, align="right", width=250, smallest=32)
    write(image, (right, 104), captions.deck, 36, MUTED, align="right", width=460, smallest=32)


def decree(image: Image.Image, top: int, height: int, text: str) -> None:
    box = MARGIN, top, image.width - MARGIN, top + height - _GAP
    plate(image, box, mix(PANEL, icons.VORTEX, 0.16), edge=mix(PANEL, icons.VORTEX, 0.5))
    middle = image.width / 2, top + (height - _GAP) / 2
    write(image, middle, text, align="centre", width=image.width - 4 * MARGIN, smallest=30)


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


def key(image: Image.Image, box: Box, entries: Sequence[Callout]) -> None:
    left, top, right, _ = box
    for index, entry in enumerate(entries):
        y = top + _KEY_ROW * (index + 0.5)
        _symbol(image, entry, (left + 48, y))
        write(image, (left + 100, y - 22), entry.title, width=right - left - 104, smallest=30)
        write(image, (left + 100, y + 22), entry.note, 36, MUTED, width=right - left - 104, smallest=30)


def callouts(image: Image.Image, box: Box, universe: Universe, entries: Sequence[Callout]) -> None:
    left, top, right, _ = box
    rolled = universe.decision.roll if isinstance(universe.decision, Rolled) else None
    for index, entry in enumerate(entries):
        y = top + index * (CALLOUT_HEIGHT + _GAP)
        frame = left, y, right, y + CALLOUT_HEIGHT
        if entry.rolls:
            _route(image, frame, entry, rolled)
            continue
        plate(image, frame, PANEL, edge=LINE)
        middle, width = y + CALLOUT_HEIGHT / 2, right - left - 112
        _symbol(image, entry, (left + 52, middle))
        notes = [line for line in two_lines(entry.note, width, 36) if line]
        for row, line in enumerate([entry.title, *notes]):
            at = left + 102, middle + 44 * (row - len(notes) / 2)
            write(image, at, line, 36, MUTED if row else WHITE, width=width, smallest=30)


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
    write(image, (left + 18, top + 91), entry.title, 38, WHITE if lit else MUTED, width=width, smallest=32)
    write(image, (left + 18, top + 132), entry.note, 36, MUTED, width=width, smallest=30)


def standing_height(universe: Universe) -> int:
    return (172 if universe.allows("mega-structure") else 120) + _GAP


def standings(
    image: Image.Image, top: int, pack: Pack, universe: Universe, words: Sequence[Standing]
) -> None:
    width, height = (image.width - 2 * MARGIN + _GAP) // 2, standing_height(universe)
    for seat, (player, text) in enumerate(zip(universe.players, words, strict=True)):
        left, y = MARGIN + width * (seat % 2), top + height * (seat // 2)
        right, colour = left + width - _GAP, LOOKS[seat].colour
        active = seat == universe.active and under_way(universe)
        fill, edge = (mix(PANEL, colour, 0.2), mix(colour, WHITE, 0.4)) if active else (PANEL, LINE)
        plate(image, (left, y, right, y + height - _GAP), fill, edge=edge, width=6 if active else 3)
        stamp(
            image,
            icons.hero(seat, 28 if player.capture else 38),
            (left + 58, y + (38 if player.capture else 60)),
        )
        if player.capture:
            stamp(image, icons.hourglass(), (left + 58, y + 90))
            write(image, (left + 73, y + 90), str(player.capture.turns_left), 36, SPACE, align="centre")
        x, end = left + 114, right - 20
        taken = write(image, (end, y + 38), text.nn, 48, GOLD, align="right")
        write(image, (x, y + 38), text.name, 44, width=end - x - taken - 20, smallest=36)
        taken = 0
        if text.race:
            tone = icons.RACE_COLOURS[player.race]
            write(image, (end, y + 88), text.race, 36, tone if player.race_active else MUTED, align="right")
            taken = text_width(text.race, 36) + 56
            stamp(image, icons.planet(19, player.race), (end - taken + 28, y + 88))
        write(image, (x, y + 88), text.belongings, 36, MUTED, width=end - x - taken, smallest=30)
        if universe.allows("mega-structure"):
            _mega_structure(image, (left + 22, y + 118, end, y + 158), pack.mega_structure, player.mega)


def _mega_structure(image: Image.Image, box: Box, plan: MegaStructure, progress: Progress) -> None:
    """Payments, stations and sectors in a row, each in its share of the width."""
    left, top, right, bottom = box
    unit = (right - left) / (plan.payments + 2.5 * plan.stations + 1.8 * len(plan.sectors) + 1)
    middle, x = (top + bottom) / 2, float(left)
    for index in range(plan.payments):
        paint = GOLD if index < progress.payments else LINE
        stamp(image, icons.dot(min(13, int(unit * 0.44)), paint), (x + unit / 2, middle))
        x += unit
    x += unit / 2
    for index in range(plan.stations):
        sprite = icons.station(min(13, int(unit * 0.42)), index < len(progress.stations))
        stamp(image, sprite, (x + unit * 1.25, middle))
        x += unit * 2.5
    x += unit / 2
    for sector in plan.sectors:
        ticked, held = sector in progress.sectors, progress.held.get(sector, 0) > 0
        chip = round(x + 3), top - 2, round(x + unit * 1.8 - 3), bottom + 2
        plate(image, chip, GOLD if ticked else SPACE, 8, GOLD if ticked or held else LINE)
        write(image, (x + unit * 0.9, middle), sector, 36, SPACE if ticked else MUTED, align="centre")
        x += unit * 1.8
