"""The panels around the mat: one for each player, the pool, the missions, a solo goal and the legend."""

from collections.abc import Mapping, Sequence
from math import ceil

from PIL import Image

from bot.render.ascending import pieces, planets
from bot.render.ascending.caption_data import Captions, Need, Race, Standing
from bot.render.lettering import READABLE, Paragraph, paragraph, text_width, write, write_paragraph
from bot.render.palette import GAIN, GOLD, LINE, LOSS, MUTED, PANEL, SPACE, WHITE, mix
from bot.render.sprite_tools import Box, plate, seat_plate, stamp, token
from engine.ascending.board_queries import Position
from engine.ascending.state import GUARDIANS, WARSHIP

HEIGHT = 86
KEY_HEIGHT = 76
_KEY_ICON, _KEY_GAP = 30, 18
_UPPER, _LOWER = 26, 63
_KEY_COLOURS = {
    "crown": GOLD,
    "defence": MUTED,
    "energy": GOLD,
    "library": GOLD,
    "megastructure": GOLD,
    "relic": planets.TINTS["relic"],
}
_COLUMNS = 4
_MARGIN = 11
_GAP = 7
_WIDEST = 88
"""The width at which a player's progress is written out as `1/3`."""


def _name(standing: Standing, width: int) -> Paragraph:
    # It leaves room for three figures of VP, so that a card keeps its height as they come.
    return paragraph(standing.name, width - 162, 30)


def height(standing: Standing, width: int) -> int:
    """The height of a player's panel, which grows if their name needs more than one line."""
    return HEIGHT + _name(standing, width).overhang


def _rows(box: Box) -> tuple[float, int]:
    _, top, _, bottom = box
    return (top + bottom - HEIGHT) / 2 + _UPPER, bottom - HEIGHT + _LOWER


def player(image: Image.Image, box: Box, pos: Position, seat: int, standing: Standing) -> None:
    left, _, right, _ = box
    held, (upper, lower) = pos.board.players[seat], _rows(box)
    active = seat == pos.seat and not pos.board.over
    seat_plate(image, box, seat, active=active)
    stamp(image, token(seat, 14, active), (left + 30, upper))
    if standing.leads:
        plate(image, (right - 102, round(upper) - 19, right - 8, round(upper) + 19), GOLD, radius=9)
    stamp(image, pieces.icon("crown", 14, SPACE) if standing.leads else pieces.coin(14), (right - 27, upper))
    ink = SPACE if standing.leads else GOLD
    write(image, (right - 46, upper), str(standing.score), 32, ink, align="right", width=53)
    write_paragraph(image, (left + 57, upper), _name(standing, right - left))

    supply = [
        (pieces.icon("troop", 11), str(held.troops)),
        (pieces.icon("ship", 11), str(len(held.reserve))),
    ]
    if held.max_energy:
        supply.append((pieces.icon("energy", 12, GOLD), str(held.energy)))
    if held.relics:
        supply.append((pieces.icon("relic", 11, planets.TINTS["relic"]), str(len(held.relics))))
    x = left + 26
    for sprite, figure in supply:
        stamp(image, sprite, (x, lower))
        x += 32 + write(image, (x + 14, lower), figure)
    for index, tint in enumerate(reversed(pos.rules.colours)):
        level, x = held.levels.get(tint, 0), right - 42 - 47 * index
        stamp(image, planets.emblem(tint, 12), (x, lower))
        write(image, (x + 15, lower), str(level), 24, WHITE if level else mix(MUTED, PANEL, 0.35))


def pool(image: Image.Image, box: Box, pos: Position, captions: Captions) -> None:
    left, top, right, bottom = box
    middle, closing = (left + right) // 2, pos.board.ending is not None
    plate(image, box, PANEL, edge=GOLD if closing else LINE)
    lines = [(captions.round, GOLD if closing else MUTED), (captions.pool, GOLD)]
    centre = (top + bottom) // 2
    heights = (centre - 18, centre + 20) if captions.pool else (centre,)
    for (text, colour), y in zip(lines, heights, strict=False):
        write(image, (middle, y), text, 26, colour, align="centre", width=right - left - 16)


def stock(image: Image.Image, box: Box, captions: Captions) -> None:
    left, _, right, _ = box
    upper, lower = _rows(box)
    plate(image, box, PANEL, edge=LINE)
    write(image, (left + 16, upper), captions.stock_title, 26, width=right - left - 32)
    sprites = {
        "robots": pieces.icon("robot", 14),
        "warships": pieces.ship(GUARDIANS, 12),
        "markers": planets.landmark("destroyed", 14),
    }
    for index, (piece, count) in enumerate(captions.stock.items()):
        x = left + 31 + 101 * index
        stamp(image, sprites[piece], (x, lower - 2))
        write(image, (x + 22, lower - 2), str(count), 28, LOSS if count < 2 else WHITE)


def goal(image: Image.Image, box: Box, needs: Sequence[Need]) -> None:
    left, top, right, _ = box
    plate(image, box, mix(PANEL, GOLD, 0.08), edge=mix(PANEL, GOLD, 0.6))
    step = (right - left - 16) // len(needs)
    for index, need in enumerate(needs):
        x, width = left + 19 + step * index, step - 22
        colour = GAIN if need.have >= need.wanted else GOLD
        taken = write(image, (x + width, top + 30), f"{need.have}/{need.wanted}", 30, colour, align="right")
        write(image, (x, top + 30), need.text, 27, width=width - taken - 11)
        for part in range(need.wanted):
            start, end = (x + width * n // need.wanted for n in (part, part + 1))
            image.paste(
                colour if part < need.have else LINE, (start, top + 57, max(end - 4, start), top + 72)
            )


def key(image: Image.Image, top: int, pos: Position, entries: Mapping[str, str]) -> None:
    """Draws the legend as two centred lines of about the same length, with as many entries as fit."""
    widths = {name: text_width(text, READABLE) + _KEY_ICON + _KEY_GAP for name, text in entries.items()}
    room, half = image.width - 22 + _KEY_GAP, sum(widths.values()) / 2
    # A star would pass for an accent.
    image.paste(SPACE, (0, top - 5, image.width, image.height))
    for y in (top + 16, top + KEY_HEIGHT - 24):
        shown, length = [], 0
        for name, width in widths.items():
            if length + width <= room and length < half:
                shown.append(name)
                length += width
        x = (image.width - length + _KEY_GAP) // 2
        for name in shown:
            stamp(image, _key_sprite(pos, name), (x + 12, y))
            write(image, (x + _KEY_ICON, y), entries[name], colour=MUTED)
            x += widths.pop(name)


def _key_sprite(pos: Position, name: str) -> Image.Image:
    match name:
        case "vp":
            return pieces.coin(12)
        case "technology":
            return planets.emblem(pos.rules.colours[0], 12)
        case "warship":
            hull = pos.pack.hulls[WARSHIP]
            return pieces.ship(GUARDIANS, 9, (hull.attack, hull.defence))
    return pieces.icon(name, 12, _KEY_COLOURS.get(name, WHITE))


def missions_height(missions: Sequence[Race]) -> int:
    return ceil(len(missions) / _COLUMNS) * (HEIGHT + _MARGIN)


def mission_strip(image: Image.Image, top: int, missions: Sequence[Race]) -> None:
    for index, mission in enumerate(missions):
        step = (image.width - 2 * _MARGIN + _GAP) // min(len(missions), _COLUMNS)
        row, column = divmod(index, _COLUMNS)
        x, y = _MARGIN + step * column, top + (HEIGHT + _MARGIN) * row
        _mission(image, (x, y, x + step - _GAP, y + HEIGHT), mission)


def _mission(image: Image.Image, box: Box, mission: Race) -> None:
    left, top, right, _ = box
    upper, lower = top + 24, top + 62
    plate(image, box, mix(PANEL, GOLD, 0.08), edge=mix(PANEL, GOLD, 0.6))
    write(image, (left + 12, upper), mission.text, 26, width=right - left - 24)
    if len(mission.claimed) < len(mission.have):
        stamp(image, pieces.coin(17), (right - 24, lower))
        write(image, (right - 24, lower), str(mission.vp), 24, SPACE, align="centre", width=24)
    step = min((right - left - 51) // len(mission.have), _WIDEST)
    for seat, have in enumerate(mission.have):
        x = left + 22 + step * seat
        stamp(image, token(seat, 11), (x, lower))
        if seat in mission.claimed:
            stamp(image, pieces.icon("tick", 11, GAIN), (x + 24, lower))
        else:
            colour = GOLD if have >= mission.wanted else WHITE if have else MUTED
            figure = f"{have}/{mission.wanted}" if step == _WIDEST else str(have)
            write(image, (x + 16, lower), figure, 27, colour, width=step - 28)
