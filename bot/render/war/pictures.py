"""The war's map as a still picture, and the whole war as an animation."""

from collections.abc import Sequence
from dataclasses import replace
from io import BytesIO
from itertools import pairwise

from PIL import Image

from bot.render.encoding import ALT_LIMIT, still
from bot.render.lettering import paragraph, write, write_paragraph
from bot.render.palette import GOLD, LINE, MUTED, PANEL, SPACE, WHITE, Colour, mix
from bot.render.picture import Picture
from bot.render.sprite_tools import Box, plate, stamp
from bot.render.starfield import WIDTH
from bot.render.war import sprites
from bot.render.war.galaxy_map import paint_galaxy
from bot.render.war.scene import MAP_BOTTOM, OURS, THEIRS, FrontCard, Scene, places
from bot.render.war.territory import influence, sky
from bot.text.sanitize import clip

_MARGIN, _GAP = 24, 14
_CARD_HEIGHT, _FOOTER_HEIGHT = 238, 62
_STEPS = 5
"""It is odd because exactly halfway the sides cancel out, and the border would become a white patch."""

_STEP, _REST, _END = 80, 1000, 4000
"""How many milliseconds the animation shows a step between chapters, a chapter, and the last picture."""


def war_map(scene: Scene, alt: str, *, hurried: bool = False) -> Picture:
    """The map with its fronts, or with `scene.changes` the picture of a dispatch."""
    return still(paint(scene), "war", alt, hurried=hurried)


def paint(scene: Scene) -> Image.Image:
    height = MAP_BOTTOM + (_CARD_HEIGHT if scene.fronts else 0) + _FOOTER_HEIGHT
    image = _galaxy(scene, influence(places(scene.galaxy), scene.held), _before(scene), height)
    for index, front in enumerate(scene.fronts):
        pitch = (WIDTH - 2 * _MARGIN + _GAP) // len(scene.fronts)
        left = _MARGIN + index * pitch
        _card(image, (left, MAP_BOTTOM, left + pitch - _GAP, MAP_BOTTOM + _CARD_HEIGHT), front, scene)
    _footer(image, scene)
    return image


def whole_war(scenes: Sequence[Scene], alt: str) -> Picture:
    """A GIF in which the border sweeps from each scene to the next. Their cards and footers are left out.

    It begins with the last scene, since that is all that people see who have animations off.
    """
    fields = [influence(places(scene.galaxy), scene.held) for scene in scenes]
    stills = [_frame(scene, field, _before(scene)) for scene, field in zip(scenes, fields, strict=True)]
    frames = [(stills[-1], _REST)]
    for index, (earlier, later) in enumerate(pairwise(fields)):
        frames.append((stills[index], _REST))
        unmarked = replace(scenes[index], fronts=(), changes={})
        for step in range(1, _STEPS) if earlier != later else ():
            frames.append((_frame(unmarked, Image.blend(earlier, later, step / _STEPS), earlier), _STEP))
    frames.append((stills[-1], _END))
    # With one palette for all, a frame stores only what differs from the one before.
    width, height = stills[0].size
    sample = Image.new("RGB", (width, 3 * height))
    for row, image in enumerate((stills[0], stills[len(stills) // 2], stills[-1])):
        sample.paste(image, (0, row * height))
    palette = sample.resize((width // 2, height), Image.Resampling.NEAREST).quantize(255, kmeans=1)
    first, *rest = (image.quantize(palette=palette, dither=Image.Dither.NONE) for image, _ in frames)
    file = BytesIO()
    first.save(
        file, "GIF", save_all=True, append_images=rest, duration=[pause for _, pause in frames], loop=0
    )
    return Picture("war.gif", file.getvalue(), clip(alt, ALT_LIMIT))


def _frame(scene: Scene, field: Image.Image, before: Image.Image | None) -> Image.Image:
    return _galaxy(scene, field, before, MAP_BOTTOM).reduce(2)


def _galaxy(scene: Scene, field: Image.Image, before: Image.Image | None, height: int) -> Image.Image:
    image = sky(field, height, before)
    paint_galaxy(image, scene)
    _header(image, scene)
    return image


def _before(scene: Scene) -> Image.Image | None:
    taken = {system for system, (change, _) in scene.changes.items() if change != "defended"}
    return influence(places(scene.galaxy), taken.symmetric_difference(scene.held)) if taken else None


def _header(image: Image.Image, scene: Scene) -> None:
    right = WIDTH - _MARGIN - 8
    taken = max(
        write(image, (right, 42), scene.chapter, 32, WHITE, align="right", width=400),
        write(image, (right, 86), scene.status, 32, GOLD, align="right", width=400),
    )
    room = right - taken - _MARGIN - 44
    write_paragraph(image, (_MARGIN + 8, 62), paragraph(scene.title, room, 60, 38, 92))
    count = len(scene.galaxy.systems)
    pitch = (WIDTH - 2 * _MARGIN - 10) / count
    for index in range(count):
        left, ours = round(_MARGIN + 8 + index * pitch), index < len(scene.held)
        box = left, 122, round(left + pitch - 6), 134
        plate(image, box, OURS if ours else SPACE, 5, None if ours else THEIRS)


def _card(image: Image.Image, box: Box, front: FrontCard, scene: Scene) -> None:
    won = front.filled >= front.meter
    accent = OURS if won else THEIRS if scene.closed else GOLD
    plate(image, box, PANEL, 16, mix(PANEL, accent, 0.75), 3)
    left, top, right = box[0] + 18, box[1], box[2] - 18
    write_paragraph(image, (left, top + 36), paragraph(front.heading, right - left, 34, 25, 54))
    _meter(image, (left, top + 68, right, top + 118), front, accent)
    for star in range(3 if front.stars else 0):
        stamp(image, sprites.star(lit=star < front.stars), (left + 14 + 30 * star, top + 144))
    write(image, (right, top + 145), front.prize, 27, GOLD, align="right", width=right - left - 100)
    upper = top + (166 if front.stars or front.prize else 128)
    room = (box[3] - 12 - upper) // max(1, len(front.details))
    for row, detail in enumerate(front.details):
        block = paragraph(detail, right - left, min(32, room - 2), min(24, room - 6), room)
        write_paragraph(image, (left, upper + (row + 0.5) * room), block, mix(MUTED, WHITE, 0.6))


def _meter(image: Image.Image, box: Box, front: FrontCard, accent: Colour) -> None:
    left, top, right, bottom = box
    plate(image, box, SPACE, 10, LINE)
    if front.filled:
        reach = max(20, (right - left) * min(front.filled, front.meter) // front.meter)
        plate(image, (left, top, left + reach, bottom), mix(SPACE, accent, 0.55), 10)
    middle = (left + right) / 2, (top + bottom) / 2
    write(
        image, middle, f"{front.filled} / {front.meter}", 36, align="centre", width=right - left - 20, halo=3
    )


def _footer(image: Image.Image, scene: Scene) -> None:
    x, y = _MARGIN + 8, image.height - _FOOTER_HEIGHT // 2
    ours = len(scene.held)
    entries = [
        (sprites.frame(8, ours=True), f"{scene.legend.ours} {ours}"),
        (sprites.frame(10, ours=False), f"{scene.legend.theirs} {len(scene.galaxy.systems) - ours}"),
    ]
    if scene.governors:
        entries.append((sprites.crown(), scene.legend.governor))
    for sprite, text in entries:
        stamp(image, sprite, (x + 17, y))
        x += 60 + write(image, (x + 42, y), text, 25, MUTED, width=180)
    right = WIDTH - _MARGIN - 8
    write_paragraph(image, (right, y), paragraph(scene.footer, right - x, 27, 22, 50), GOLD, align="right")
