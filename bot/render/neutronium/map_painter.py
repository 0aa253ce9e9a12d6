"""The map: tiles, buildings, heroes, the last move, and where the die can lead."""

from collections.abc import Callable, Mapping
from functools import partial
from math import dist

from PIL import Image

from bot.render.lettering import text_width, write
from bot.render.neutronium import icons, tiles
from bot.render.neutronium.viewport import NEAR, Viewport
from bot.render.palette import GOLD, LINE, LOOKS, MUTED, SPACE, WHITE, Colour, mix
from bot.render.sprites import Point, glow, polar, stamp, token
from engine.moves import Seat
from engine.neutronium.board import COLOURS, CORE, DIE, EDGES, Cell, Space
from engine.neutronium.decisions import Exploring, Resting, Rolled, Starting
from engine.neutronium.places import leads_to, owner_of, place_at
from engine.neutronium.state import Universe


def under_way(universe: Universe) -> bool:
    return not isinstance(universe.decision, Resting | None)


def open_rolls(universe: Universe) -> list[int]:
    """The rolls whose destination is marked: all six before the roll, and afterwards the one that fell."""
    match universe.decision:
        case Starting():
            return list(DIE)
        case Rolled(roll=roll):
            return [roll]
    return []


def in_focus(viewport: Viewport) -> list[Space]:
    """The spaces that the pending decision is about."""
    universe = viewport.universe
    here = universe.players[universe.active].space
    if isinstance(universe.decision, Exploring):
        first = universe.decision.space // 3 * 3
        return [first, first + 1, first + 2]
    beyond = {leads_to(viewport.pack, universe, here, roll) for roll in open_rolls(universe)}
    return [here, *sorted(space for space in beyond if space >= 0)]


def _upgrades_side(seat: Seat) -> int:
    """The side of a base on which its upgrades go: above (-1), or below (1) where they would hide its
    shape."""
    return 1 if LOOKS[seat].shape in ("heart", "triangle") else -1


class MapPainter:
    """Paints the part of the map that lies within the image. `tags` are the prices under territories."""

    def __init__(self, image: Image.Image, viewport: Viewport, tags: Mapping[str, str]) -> None:
        self.image, self.viewport, self.tags = image, viewport, tags
        self.universe = viewport.universe
        self.near = viewport.radius == NEAR
        self.here = self.universe.players[self.universe.active].space
        # Away from the tips, where heroes stand.
        self.ways = {
            DIE[roll]: viewport.arrow(self.here, DIE[roll], ahead=self._size(9, 12), tipward=-0.1)
            for roll in open_rolls(self.universe)
        }
        self.heroes = self._place_heroes()
        self._labels: list[Callable[[], object]] = []

    def paint(self) -> None:
        cells = [cell for cell in range(len(self.universe.tiles)) if self._shows(self.viewport.cell(cell))]
        for edge in EDGES:
            self._edge(edge)
        for cell in cells:
            self._ground(cell)
        self._destinations()
        self._trail()
        for cell in cells:
            self._contents(cell)
        self._heroes()
        for colour, (spot, bearing) in self.ways.items():
            stamp(self.image, icons.arrow(colour, self._size(21, 30), bearing), spot)
        for label in self._labels:
            label()

    def _shows(self, point: Point) -> bool:
        reach = self.viewport.radius
        return -reach < point[0] < self.image.width + reach and -reach < point[1] < self.image.height + reach

    def _size(self, far: int, near: int) -> int:
        return near if self.near else far

    def _edge(self, edge: int) -> None:
        centre = self.viewport.space(-edge)
        length = round(self.viewport.radius * (3.6 if self.universe.large else 2.2))
        stamp(self.image, tiles.edge(length, self.viewport.bearing(-edge) % 180), centre)
        self._label(centre, str(edge), 40, WHITE)
        self._small_arrows(-edge)

    def _ground(self, cell: Cell) -> None:
        viewport, centre, tile = self.viewport, self.viewport.cell(cell), self.universe.tiles[cell]
        if tile is None:
            stamp(self.image, tiles.face_down(viewport.radius), centre)
            self._label(centre, "?", self._size(56, 84), mix(LINE, MUTED, 0.35))
            return
        spaces = [3 * cell] if tile == CORE else sorted(range(3 * cell, 3 * cell + 3), key=viewport.position)
        places = [place_at(viewport.pack, self.universe, space) for space in spaces]
        kinds = tuple(place.kind for place in places)
        ground = tiles.core(viewport.radius) if tile == CORE else tiles.face_up(viewport.radius, kinds)
        stamp(self.image, ground, centre)
        for position, (space, place) in enumerate(zip(spaces, places, strict=True)):
            if (owner := owner_of(self.universe, place)) is not None:
                stamp(
                    self.image,
                    tiles.tint(viewport.radius, position, LOOKS[owner].colour),
                    viewport.space(space),
                )
            # From afar they would only be specks.
            if self.near:
                self._small_arrows(space)

    def _small_arrows(self, space: Space) -> None:
        size = self._size(12, 14)
        for colour in COLOURS:
            if space != self.here or colour not in self.ways:
                # Towards the tips of its segment an arrow keeps clear of the symbol.
                spot, bearing = self.viewport.arrow(space, colour, ahead=-size - 6, tipward=0.15)
                stamp(self.image, icons.arrow(colour, size, bearing, False), spot)

    def _contents(self, cell: Cell) -> None:
        tile = self.universe.tiles[cell]
        if tile == CORE:
            stamp(self.image, icons.vortex(self._size(72, 116)), self.viewport.cell(cell))
        elif tile is not None:
            # The territory comes last, since its tag may reach beyond its segment.
            for space in (3 * cell + 2, 3 * cell + 1, 3 * cell):
                self._symbol(space, tile)

    def _symbol(self, space: Space, tile: str) -> None:
        centre, place = self.viewport.space(space), place_at(self.viewport.pack, self.universe, space)
        owner = owner_of(self.universe, place)
        if place.kind == "territory":
            self._territory(tile, centre)
        elif place.kind == "site":
            stamp(self.image, icons.gem(self._size(21, 36)), centre)
        elif owner is None:
            stamp(self.image, icons.trefoil(self._size(23, 38)), centre)
        else:
            stamp(self.image, token(owner, self._size(33, 52)), centre)
            middle = centre[0], centre[1] + self._drop(owner)
            stamp(self.image, icons.trefoil(self._size(18, 28), SPACE), middle)

    def _drop(self, seat: int) -> int:
        """How many pixels below its centre a seat's shape is widest."""
        return {"triangle": 9, "star": 3, "heart": -4}.get(LOOKS[seat].shape, 0) * self._size(2, 3) // 2

    def _territory(self, tile: str, centre: Point) -> None:
        holding, (x, y) = self.universe.holdings.get(tile), centre
        if holding is None:
            race = self.viewport.pack.territories[tile].race if self.universe.allows("races") else None
            stamp(self.image, icons.planet(self._size(42, 58), race), centre)
            self._label(centre, tile, self._size(38, 50), WHITE)
        else:
            stamp(self.image, token(holding.owner, self._size(42, 56)), centre)
            self._label((x, y + self._drop(holding.owner)), tile, self._size(36, 46), SPACE)
        below = 66
        if holding and holding.upgrades:
            side, size = _upgrades_side(holding.owner), self._size(12, 15)
            sprite = icons.station(size) if holding.station else icons.colonies(holding.colonies, size)
            stamp(self.image, sprite, (x, y + side * self._size(42, 55)))
            below = 90 if side > 0 else below
        pieces = [*self.heroes.values(), *(spot for spot, _ in self.ways.values())]
        covered = any(abs(px - x) < 84 and abs(py - y - below) < 46 for px, py in pieces)
        if self.near and tile in self.tags and not covered:
            colour = mix(MUTED if holding is None else GOLD, WHITE, 0.4)
            self._label((x, y + below), self.tags[tile], 36, colour, halo=5)

    def _label(self, centre: Point, text: str, size: int, colour: Colour, halo: int = 0) -> None:
        """Queues text to be drawn on top of everything else, unless the image's border would cut it."""
        (x, y), reach = centre, text_width(text, size) / 2
        if reach < x < self.image.width - reach and size / 2 < y < self.image.height - size / 2:
            how = self.image, centre, text, size, colour
            self._labels.append(partial(write, *how, align="centre", halo=halo))

    def _mark(self, space: Space, colour: Colour) -> None:
        if space < 0:
            stamp(self.image, tiles.halo(colour), self.viewport.space(space))
        else:
            position = self.viewport.position(space) if self.viewport.is_segment(space) else None
            stamp(
                self.image, tiles.border(self.viewport.radius, position, colour), self.viewport.space(space)
            )

    def _destinations(self) -> None:
        rolls = open_rolls(self.universe)
        # Where two colours lead to one tile, the likelier is painted last.
        for roll in sorted(rolls, key=lambda roll: list(DIE.values()).count(DIE[roll])):
            self._mark(leads_to(self.viewport.pack, self.universe, self.here, roll), icons.ARROWS[DIE[roll]])
        if not rolls and under_way(self.universe):
            for space in in_focus(self.viewport):
                self._mark(space, WHITE)

    def _trail(self) -> None:
        move = self.universe.last_move
        if move is None:
            return
        start, end = self.viewport.space(move.origin), self._hero_spots(move.space)[0]
        if self.universe.players[move.seat].space == move.space:
            end = self.heroes[move.seat]
        gap, ring = self._size(19, 26), self._size(44, 62)
        # A dotted ring lies where the hero stood, and dots lead from there to where it is.
        spots = [polar(ring, degrees, start) for degrees in range(0, 360, 24)]
        length = dist(start, end)
        for travelled in range(ring + gap, round(length), gap):
            share = travelled / length
            spots.append((start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share))
        for spot in spots:
            stamp(self.image, icons.dot(self._size(4, 6), LOOKS[move.seat].colour), spot)

    def _hero_spots(self, space: Space) -> list[Point]:
        """The points at which up to six heroes stand on a space, those that hide no building first."""
        centre, radius = self.viewport.space(space), self.viewport.radius
        if space >= 0 and not self.viewport.is_segment(space):
            return [polar(radius * 0.55, bearing, centre) for bearing in (330, 90, 210, 30, 150, 270)]
        along = self.viewport.bearing(space) + 90
        if space < 0:
            return [polar(74 * step, along, centre) for step in (1, -1, 2, -2, 2.8, -2.8)]
        tips = [polar(radius * 0.58, along + turn, centre) for turn in (180, 0)]
        spare = [polar(radius * 0.42, along + turn, centre) for turn in (60, 240, 120, 300)]
        place = place_at(self.viewport.pack, self.universe, space)
        owner = owner_of(self.universe, place)
        if place.kind == "territory" or owner is not None:
            # Away from a territory's tag, which hangs below it, or else from its upgrades.
            side = 1 if self.near or owner is None else _upgrades_side(owner)
            return [*sorted(tips, key=lambda tip: side * round(tip[1])), *spare]
        return [centre, *tips, *spare]

    def _place_heroes(self) -> dict[Seat, Point]:
        """Gives each hero, the active one first, the best spot on its space that hides no other hero."""
        players, room = self.universe.players, self._size(46, 60)
        taken: dict[Seat, Point] = {}

        def clearance(spot: Point) -> float:
            return min([room, *(dist(spot, other) for other in taken.values())])

        for seat in sorted(range(len(players)), key=lambda seat: seat != self.universe.active):
            taken[seat] = max(self._hero_spots(players[seat].space), key=clearance)
        return taken

    def _heroes(self) -> None:
        for seat, spot in reversed(self.heroes.items()):
            active = seat == self.universe.active
            if active:
                stamp(self.image, glow(self._size(66, 84), WHITE, 0.75), spot)
            stamp(self.image, icons.hero(seat, self._size(30, 38) if active else self._size(26, 33)), spot)
