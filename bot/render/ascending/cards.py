"""What surrounds the mat: a card for each player, the pool, a solo goal and the key."""

from collections.abc import Mapping, Sequence

from PIL import Image

from bot.render.ascending import pieces, worlds
from bot.render.ascending.captions import Captions, Need, Standing
from bot.render.lettering import READABLE, text_width, write
from bot.render.palette import GAIN, GOLD, LINE, LOOKS, LOSS, MUTED, PANEL, SPACE, WHITE, mix
from bot.render.sprites import Box, plate, stamp, token
from engine.ascending.position import Position
from engine.ascending.state import GUARDIANS, WARSHIP

HEIGHT = 128
KEY_HEIGHT = 112
_KEY_ICON, _KEY_GAP = 44, 26
_UPPER, _LOWER = 38, 94
_KEY_COLOURS = {
    "defence": MUTED,
    "energy": GOLD,
    "library": GOLD,
    "megastructure": GOLD,
    "relic": worlds.TINTS["relic"],
}


def player(image: Image.Image, box: Box, pos: Position, seat: int, standing: Standing) -> None:
    left, top, right, _ = box
    held, colour = pos.board.players[seat], LOOKS[seat].colour
    active = seat == pos.seat and not pos.board.over
    fill, edge = (mix(PANEL, colour, 0.2), mix(colour, WHITE, 0.4)) if active else (PANEL, LINE)
    plate(image, box, fill, edge=edge, width=6 if active else 3)
    stamp(image, token(seat, 21, active), (left + 44, top + _UPPER))
    stamp(image, pieces.coin(21), (right - 38, top + _UPPER))
    taken = write(image, (right - 66, top + _UPPER), str(standing.score), 48, GOLD, align="right")
    write(image, (left + 84, top + _UPPER), standing.name, 44, width=right - left - 170 - taken, smallest=36)

    supply = [
        (pieces.icon("troop", 17), str(held.troops)),
        (pieces.icon("ship", 17), str(len(held.reserve))),
    ]
    if held.max_energy:
        supply.append((pieces.icon("energy", 18, GOLD), str(held.energy)))
    if held.relics:
        supply.append((pieces.icon("relic", 17, worlds.TINTS["relic"]), str(len(held.relics))))
    x = left + 38
    for sprite, figure in supply:
        stamp(image, sprite, (x, top + _LOWER))
        x += 48 + write(image, (x + 21, top + _LOWER), figure)
    for index, tint in enumerate(reversed(pos.rules.colours)):
        level, x = held.levels.get(tint, 0), right - 62 - 70 * index
        stamp(image, worlds.emblem(tint, 18), (x, top + _LOWER))
        write(image, (x + 22, top + _LOWER), str(level), 36, WHITE if level else mix(MUTED, PANEL, 0.35))


def pool(image: Image.Image, box: Box, pos: Position, captions: Captions) -> None:
    left, top, right, bottom = box
    middle, closing = (left + right) // 2, pos.board.ending is not None
    plate(image, box, PANEL, edge=GOLD if closing else LINE)
    lines = [(captions.round, GOLD if closing else MUTED), (captions.pool, GOLD)]
    heights = (top + _UPPER, top + _LOWER) if captions.pool else ((top + bottom) // 2,)
    for (text, colour), y in zip(lines, heights, strict=False):
        write(image, (middle, y), text, 38, colour, align="centre", width=right - left - 24, smallest=30)


def stock(image: Image.Image, box: Box, captions: Captions) -> None:
    left, top, right, _ = box
    plate(image, box, PANEL, edge=LINE)
    write(image, (left + 24, top + _UPPER), captions.stock_title, 38, width=right - left - 48, smallest=32)
    sprites = {
        "robots": pieces.icon("robot", 20),
        "warships": pieces.ship(GUARDIANS, 18),
        "markers": worlds.landmark("destroyed", 21),
    }
    for index, (piece, count) in enumerate(captions.stock.items()):
        x = left + 46 + 150 * index
        stamp(image, sprites[piece], (x, top + _LOWER - 2))
        write(image, (x + 32, top + _LOWER - 2), str(count), 42, LOSS if count < 2 else WHITE)


def goal(image: Image.Image, box: Box, needs: Sequence[Need]) -> None:
    left, top, right, _ = box
    plate(image, box, mix(PANEL, GOLD, 0.08), edge=mix(PANEL, GOLD, 0.6))
    step = (right - left - 24) // len(needs)
    for index, need in enumerate(needs):
        x, width = left + 28 + step * index, step - 32
        colour = GAIN if need.have >= need.wanted else GOLD
        taken = write(image, (x + width, top + 44), f"{need.have}/{need.wanted}", 44, colour, align="right")
        write(image, (x, top + 44), need.text, 40, width=width - taken - 16, smallest=32)
        for part in range(need.wanted):
            start, end = (x + width * n // need.wanted for n in (part, part + 1))
            image.paste(
                colour if part < need.have else LINE, (start, top + 84, max(end - 6, start), top + 106)
            )


def key(image: Image.Image, top: int, pos: Position, entries: Mapping[str, str]) -> None:
    """Two centred lines of about the same length, with as many of the entries as fit."""
    widths = {name: text_width(text, READABLE) + _KEY_ICON + _KEY_GAP for name, text in entries.items()}
    room, half = image.width - 32 + _KEY_GAP, sum(widths.values()) / 2
    # A star would pass for an accent.
    image.paste(SPACE, (0, top - 8, image.width, image.height))
    for y in (top + 24, top + KEY_HEIGHT - 36):
        shown, length = [], 0
        for name, width in widths.items():
            if length + width <= room and length < half:
                shown.append(name)
                length += width
        x = (image.width - length + _KEY_GAP) // 2
        for name in shown:
            stamp(image, _key_sprite(pos, name), (x + 18, y))
            write(image, (x + _KEY_ICON, y), entries[name], colour=MUTED)
            x += widths.pop(name)


def _key_sprite(pos: Position, name: str) -> Image.Image:
    match name:
        case "vp":
            return pieces.coin(18)
        case "technology":
            return worlds.emblem(pos.rules.colours[0], 18)
        case "warship":
            hull = pos.pack.hulls[WARSHIP]
            return pieces.ship(GUARDIANS, 13, (hull.attack, hull.defence))
    return pieces.icon(name, 18, _KEY_COLOURS.get(name, WHITE))
