"""Draws the mat and all that lies on it, as seen through a viewport."""

from collections.abc import Sequence
from copy import copy
from functools import cache
from itertools import pairwise
from math import dist

from PIL import Image, ImageDraw, ImageFilter

from bot.render.ascending import holder_tags, pieces, planets
from bot.render.ascending.viewport import Viewport
from bot.render.lettering import write
from bot.render.palette import GAIN, GOLD, LINE, LOSS, MUTED, PANEL, SPACE, WHITE, Colour, mix, with_shades
from bot.render.sprite_tools import Point, glow, polar, stamp, token
from bot.render.starfield import WIDTH, clear_sky, cut
from engine.ascending.board_queries import Position
from engine.ascending.mat import LABELS
from engine.ascending.state import GUARDIANS, STARSHIP, Place, Ship, number_of

NIGHT = mix(SPACE, PANEL, 0.5)

_STARLIGHT: Colour = (112, 108, 236)
KEY_COLOURS = [
    *with_shades([*map(pieces.colour_of, range(GUARDIANS + 1)), *planets.TINTS.values()]),
    *with_shades([pieces.DANGER, GAIN, GOLD, LOSS]),
    *(mix(SPACE, _STARLIGHT, step / 56) for step in range(21)),
]
"""What a file of 256 colours must keep: the colours that mean something, and the galaxy's shades."""

_SKY = WIDTH, 1560
_GALAXY = WIDTH / 2, 634
_COARSE = 5.4
_SHIP_SCALE = 1.36
"""Ships are drawn this much larger than they are, or a phone could not show their numbers."""

_CROWDED = 0.8


@cache
def _sky() -> Image.Image:
    """The background: stars, and a faint spiral galaxy behind the middle of the mat."""
    sky = clear_sky(*_SKY)
    arms = Image.new("L", (round(sky.width / _COARSE), round(sky.height / _COARSE)))
    draw, middle = ImageDraw.Draw(arms), (_GALAXY[0] / _COARSE, _GALAXY[1] / _COARSE)
    for step in range(90, -1, -1):
        for arm in (0, 180):
            draw.circle(polar(step * 1.1, arm + step * 4.6, middle), 6 + step / 14, 92 - step)
    light = arms.filter(ImageFilter.GaussianBlur(5)).resize(sky.size, Image.Resampling.BICUBIC)
    sky.paste(_STARLIGHT, mask=light)
    return sky


def canvas(width: int, height: int) -> Image.Image:
    """A new image of this size, cut from one shared background because that is slow to paint."""
    return cut(_sky(), width, height)


def tint_of(place: Place) -> str | None:
    return place.colour or ("relic" if place.relic else None)


class MatPainter:
    def __init__(
        self, image: Image.Image, pos: Position, viewport: Viewport, ship_scale: float = _SHIP_SCALE
    ) -> None:
        self.image, self.pos, self.viewport = image, pos, viewport
        self.planet = viewport.px(pos.mat.place_radius)
        self.ring = viewport.px(pos.mat.ring_radius)
        self.hull = viewport.px(pos.mat.ship_radius * ship_scale)
        self.shown = [n for n, _, _ in pos.discs if self._sees(pos.mat.centres[n], self.ring)]

    def on(self, image: Image.Image) -> "MatPainter":
        """A painter with the same position and viewport that draws on another image."""
        painter = copy(self)
        painter.image = image
        return painter

    def ground(self) -> None:
        self._edges()
        for mine in self.pos.board.mines:
            at, colour = self.viewport.at((mine.x, mine.y)), pieces.colour_of(mine.owner)
            stamp(self.image, pieces.zone(self.viewport.px(self.pos.pack.mines.reach), colour), at)
        for place in self.shown:
            self._place(place)
        for mine in self.pos.board.mines:
            at = self.viewport.at((mine.x, mine.y))
            stamp(self.image, pieces.icon("mine", round(self.hull * 1.3)), at)
            stamp(self.image, token(mine.owner, round(self.hull * 0.45)), at)

    def tags(self, ships: Sequence[Ship]) -> None:
        """Draws each visible place's tag on the side of the place where it hides the least."""
        viewport, centres, size = self.viewport, self.pos.mat.centres, self.pos.mat.size
        taken = [holder_tags.around(viewport.at(ship.at), self.hull * 1.1, self.hull * 1.1) for ship in ships]
        orbits = {n: holder_tags.around(viewport.at(centres[n]), self.ring, self.ring) for n in self.shown}
        mat = holder_tags.around(
            viewport.at((size / 2, size / 2)), viewport.px(size / 2), viewport.px(size / 2)
        )
        # A besieged place has the fewest sides to choose from.
        for n in sorted(self.shown, key=lambda n: -sum(ship.orbit == n for ship in ships)):
            if self._sees(centres[n]) and (tag := holder_tags.tag(self.pos, n, self.planet)):
                others = taken + [box for other, box in orbits.items() if other != n]
                box = holder_tags.best_box(viewport.at(centres[n]), tag.size, self.ring, others, mat)
                self.image.paste(tag, box[:2], tag)
                taken.append(box)

    def ships(self, ships: Sequence[Ship]) -> None:
        """Draws ships.

        Those that lie close together are smaller, and numbers go on top so that none is hidden.
        """
        room = 2 * self.hull / self.viewport.scale
        crowded = [any(0 < dist(ship.at, other.at) < room for other in ships) for ship in ships]
        radii = [round(self.hull * (_CROWDED if close else 1)) for close in crowded]
        for ship, radius in sorted(zip(ships, radii, strict=True), key=lambda pair: pair[0].hull == STARSHIP):
            hull = self.pos.hull(ship)
            refit = None if ship.hull == STARSHIP else (hull.attack, hull.defence)
            stamp(self.image, pieces.ship(ship.owner, radius, refit), self.viewport.at(ship.at))
        # A refitted ship's spikes reach into the planet that it orbits.
        for n in {ship.orbit for ship in ships if ship.orbit is not None and ship.hull != STARSHIP}:
            self._label(n)
        for ship, radius in zip(ships, radii, strict=True):
            x, y = self.viewport.at(ship.at)
            number, size = str(number_of(ship.id)), round((radius + self.hull) * 0.68)
            at = x, y + radius * pieces.number_offset(ship.owner)
            write(self.image, at, number, size, SPACE, align="centre", width=round(radius * 1.4))

    def trail(
        self, points: Sequence[Point], colour: Colour, weight: float = 2.0, spacing: float = 4.5
    ) -> None:
        """Draws a dotted line. `weight` is a dot's radius in millimetres, and `spacing` is in such radii."""
        dot, gap, ahead = pieces.dot(self.viewport.px(weight), colour), weight * spacing, 0.0
        for start, end in pairwise(points):
            length = dist(start, end)
            while ahead < length:
                share = ahead / length
                at = start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share
                stamp(self.image, dot, self.viewport.at(at))
                ahead += gap
            ahead -= length

    def mark(self, point: Point, radius: int, colour: Colour = GOLD) -> None:
        stamp(self.image, planets.reticle(radius, colour), self.viewport.at(point))

    def _sees(self, point: Point, reach: int = 0) -> bool:
        x, y = self.viewport.at(point)
        return -reach < x < self.image.width + reach and -reach < y < self.image.height + reach

    def _edges(self) -> None:
        size, width = self.pos.mat.size, self.viewport.px(2.4)
        left, top = (round(value) for value in self.viewport.at((0, 0)))
        right, bottom = (round(value) for value in self.viewport.at((size, size)))
        x, y = (left + right) // 2, (top + bottom) // 2
        for line in ((x - 1, top, x + 1, bottom), (left, y - 1, right, y + 1)):
            self.image.paste(mix(LINE, SPACE, 0.2), line)
        for side in (
            (left - width, top - width, right + width, top),
            (left - width, bottom, right + width, bottom + width),
            (left - width, top, left, bottom),
            (right, top, right + width, bottom),
        ):
            self.image.paste(mix(LINE, MUTED, 0.35), side)

    def _emblem_point(self, n: int) -> Point:
        """Where a planet's emblem is drawn: at its top right, unless ships would hide it there."""
        centre, ships = self.viewport.at(self.pos.mat.centres[n]), self.pos.orbiting(n)
        corners = (polar(self.planet * 1.2, turn, centre) for turn in (45, 315, 135, 225))
        return min(
            corners, key=lambda at: sum(dist(at, self.viewport.at(s.at)) < 1.8 * self.hull for s in ships)
        )

    def _place(self, n: int) -> None:
        place, at = self.pos.places[n], self.viewport.at(self.pos.mat.centres[n])
        home = next((seat for seat, p in enumerate(self.pos.board.players) if p.home == n), None)
        owner = place.owner if home is None else home
        colour = None if owner is None else pieces.colour_of(owner)
        stamp(self.image, planets.orbit(self.ring, colour, self.pos.owner_is_blockaded(n)), at)
        tint = None if place.destroyed else tint_of(place)
        if tint:
            stamp(self.image, glow(round(self.planet * 1.9), planets.TINTS[tint], 0.55), at)
            stamp(self.image, planets.planet(tint, self.planet), at)
            stamp(self.image, planets.emblem(tint, round(self.planet * 0.46)), self._emblem_point(n))
        else:
            kind = "destroyed" if place.destroyed else place.kind
            stamp(self.image, planets.landmark(kind, self.planet, home), at)
        self._label(n)

    def _label(self, n: int) -> None:
        at = self.viewport.at(self.pos.mat.centres[n])
        size, hidden = round(self.planet * 1.04), self.pos.places[n].kind == "unknown"
        ink, halo = (mix(MUTED, WHITE, 0.4), 0) if hidden else (WHITE, max(2, size // 12))
        write(self.image, at, LABELS[n], size, ink, align="centre", halo=halo)
