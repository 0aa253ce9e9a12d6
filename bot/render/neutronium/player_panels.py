"""A panel for each player, in rows of two beneath the map. A row grows with its longest name."""

from collections.abc import Sequence

from PIL import Image

from bot.render.lettering import Paragraph, paragraph, text_width, write, write_paragraph
from bot.render.neutronium import icons
from bot.render.neutronium.caption_data import Standing
from bot.render.neutronium.highlight_choice import under_way
from bot.render.neutronium.info_panels import GAP, MARGIN
from bot.render.palette import GOLD, LINE, MUTED, SPACE
from bot.render.sprite_tools import Box, plate, seat_plate, stamp
from bot.render.starfield import WIDTH
from engine.moves import Seat
from engine.neutronium.pack import MegaStructure, Pack
from engine.neutronium.state import Progress, Universe

_WIDTH = (WIDTH - 2 * MARGIN - GAP) // 2
_TEXT = 77
_NAME_ROOM = 297
"""The width for a name. It leaves room for four digits of Nn, so a panel's height does not depend on them."""


def _name(standing: Standing) -> Paragraph:
    return paragraph(standing.name, _NAME_ROOM, 30)


def _overhangs(standings: Sequence[Standing]) -> list[int]:
    rows = (standings[start : start + 2] for start in range(0, len(standings), 2))
    return [max(_name(standing).overhang for standing in row) for row in rows]


def _plain_height(universe: Universe) -> int:
    return 116 if universe.allows("mega-structure") else 81


def height(universe: Universe, standings: Sequence[Standing]) -> int:
    return sum(_plain_height(universe) + overhang + GAP for overhang in _overhangs(standings))


def players(
    image: Image.Image,
    top: int,
    pack: Pack,
    universe: Universe,
    standings: Sequence[Standing],
    crowned: Sequence[Seat],
) -> None:
    for row, overhang in enumerate(_overhangs(standings)):
        bottom = top + _plain_height(universe) + overhang
        for seat in range(len(standings))[2 * row : 2 * row + 2]:
            left = MARGIN + (_WIDTH + GAP) * (seat % 2)
            _player(image, (left, top, left + _WIDTH, bottom), universe, seat, standings[seat])
            if seat in crowned:
                stamp(image, icons.crown(13), (left + 17, top + 14))
            if universe.allows("mega-structure"):
                track = left + 15, bottom - 36, left + _WIDTH - 14, bottom - 9
                _mega_structure(image, track, pack.mega_structure, universe.players[seat].mega)
        top = bottom + GAP


def _player(image: Image.Image, box: Box, universe: Universe, seat: Seat, standing: Standing) -> None:
    left, top, right, bottom = box
    player, overhang = universe.players[seat], bottom - top - _plain_height(universe)
    upper, lower = top + 26 + overhang / 2, top + 59 + overhang
    seat_plate(image, box, seat, active=seat == universe.active and under_way(universe))
    if player.capture:
        stamp(image, icons.hero(seat, 19), (left + 39, upper))
        stamp(image, icons.hourglass(), (left + 39, lower + 2))
        write(image, (left + 49, lower + 2), str(player.capture.turns_left), 24, SPACE, align="centre")
    else:
        stamp(image, icons.hero(seat, 26), (left + 39, upper + 15))
    x, end = left + _TEXT, right - 14
    write_paragraph(image, (x, upper), _name(standing))
    write(image, (end, upper), standing.nn, 32, GOLD, align="right", width=end - x - _NAME_ROOM - 8)
    taken = 0
    if standing.race:
        tone = icons.RACE_COLOURS[player.race] if player.race_active else MUTED
        write(image, (end, lower), standing.race, 24, tone, align="right")
        taken = text_width(standing.race, 24) + 38
        stamp(image, icons.planet(13, player.race), (end - taken + 19, lower))
    write(image, (x, lower), standing.belongings, 24, MUTED, width=end - x - taken)


def _mega_structure(image: Image.Image, box: Box, plan: MegaStructure, progress: Progress) -> None:
    """Paints a player's payments, stations and sectors in one row."""
    left, top, right, bottom = box
    unit = (right - left) / (plan.payments + 2.5 * plan.stations + 1.8 * len(plan.sectors) + 1)
    middle, x = (top + bottom) / 2, float(left)
    for index in range(plan.payments):
        paint = GOLD if index < progress.payments else LINE
        stamp(image, icons.dot(min(9, int(unit * 0.44)), paint), (x + unit / 2, middle))
        x += unit
    x += unit / 2
    for index in range(plan.stations):
        sprite = icons.station(min(9, int(unit * 0.42)), index < len(progress.stations))
        stamp(image, sprite, (x + unit * 1.25, middle))
        x += unit * 2.5
    x += unit / 2
    for sector in plan.sectors:
        ticked, held = sector in progress.sectors, progress.held.get(sector, 0) > 0
        chip = round(x + 2), top - 2, round(x + unit * 1.8 - 2), bottom + 2
        plate(image, chip, GOLD if ticked else SPACE, 5, GOLD if ticked or held else LINE)
        write(image, (x + unit * 0.9, middle), sector, 24, SPACE if ticked else MUTED, align="centre")
        x += unit * 1.8
