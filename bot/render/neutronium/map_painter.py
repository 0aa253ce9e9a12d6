"""The map: tiles, arrows, buildings, heroes, the last move, and whatever is marked on it."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import product, repeat
from math import dist, inf

from PIL import Image

from bot.render import trails
from bot.render.lettering import READABLE, text_width, write
from bot.render.neutronium import icons, tiles
from bot.render.neutronium.highlight_choice import Marks
from bot.render.neutronium.viewport import LARGE_RADIUS, Viewport
from bot.render.palette import GOLD, LINE, LOOKS, MUTED, SPACE, WHITE, Colour, mix
from bot.render.sprite_tools import Point, glow, polar, stamp, token
from bot.render.trails import Trail
from engine.moves import Seat
from engine.neutronium.board import COLOURS, CORE, DIE, EDGES, Cell, Space
from engine.neutronium.decisions import Exploring
from engine.neutronium.ownership import races_matter
from engine.neutronium.places import Place, leads_to, owner_of, place_at

_LANE = 12
_LIFT = 7
"""How far a symbol with an amount beneath it is raised above the middle of its space."""


class MapPainter:
    """Paints the part of the map that lies within the image. Sizes are for a tile of `LARGE_RADIUS`."""

    def __init__(self, image: Image.Image, viewport: Viewport, marks: Marks) -> None:
        self.image, self.viewport, self.marks = image, viewport, marks
        self.universe = viewport.universe
        self.here = self.universe.players[marks.seat].space
        self.large_arrows = [*marks.path, *dict.fromkeys((self.here, DIE[roll]) for roll in marks.rolls)]
        decision = self.universe.decision
        self.unturned = decision.space // 3 if isinstance(decision, Exploring) else None
        """The cell whose explorer has yet to turn its tile, so that its segments cannot be shown."""

        self.heroes = self._place_heroes()
        self._labels: list[Callable[[], object]] = []

    def paint(self) -> None:
        cells = [cell for cell in range(len(self.universe.tiles)) if self._shows(self.viewport.cell(cell))]
        spaces = {cell: self._spaces(cell) for cell in cells}
        places = {space: self._place(space) for cell in cells for space in spaces[cell]}
        for edge in EDGES:
            self._edge(edge)
        for cell in cells:
            self._ground(cell, {space: places[space] for space in spaces[cell]})
        self._outlines()
        if self.marks.moves:
            self._moves()
        elif not self.marks.arrows_first:
            self._trail()
        for space, place in places.items():
            self._symbol(space, place)
        self._heroes()
        self._small_arrows([*places, *(-edge for edge in EDGES)])
        for space, colour in self.large_arrows:
            spot, bearing = self.viewport.arrow(space, colour, ahead=self._size(4), tipward=-0.13)
            stamp(self.image, icons.arrow(colour, self._size(20), bearing, rim=True), spot)
        for label in self._labels:
            label()

    def _shows(self, point: Point) -> bool:
        reach = self.viewport.radius
        return -reach < point[0] < self.image.width + reach and -reach < point[1] < self.image.height + reach

    def _size(self, pixels: float) -> int:
        return round(pixels * self.viewport.radius / LARGE_RADIUS)

    def _spaces(self, cell: Cell) -> list[Space]:
        """The spaces of a cell that can be shown, by their position on the tile."""
        tile = self.universe.tiles[cell]
        if tile is None or cell == self.unturned:
            return []
        return (
            [3 * cell] if tile == CORE else sorted(range(3 * cell, 3 * cell + 3), key=self.viewport.position)
        )

    def _place(self, space: Space) -> Place:
        return place_at(self.viewport.pack, self.universe, space)

    def _edge(self, edge: int) -> None:
        centre = self.viewport.space(-edge)
        length = round(self.viewport.radius * (3.6 if self.universe.large else 2.2))
        stamp(self.image, tiles.edge(length, self.viewport.bearing(-edge) % 180), centre)
        self._label(centre, str(edge), 30, WHITE)

    def _ground(self, cell: Cell, places: Mapping[Space, Place]) -> None:
        radius, centre = self.viewport.radius, self.viewport.cell(cell)
        if not places:
            stamp(self.image, tiles.face_down(radius), centre)
            name = self.universe.tiles[cell] or self.marks.scouted.get(cell)
            self._label(centre, name or "?", self._size(54), WHITE if name else mix(LINE, MUTED, 0.35))
            return
        kinds = tuple(place.kind for place in places.values())
        stamp(self.image, tiles.core(radius) if kinds == ("core",) else tiles.face_up(radius, kinds), centre)
        for position, (space, place) in enumerate(places.items()):
            if (owner := owner_of(self.universe, place)) is not None:
                stamp(
                    self.image, tiles.tint(radius, position, LOOKS[owner].colour), self.viewport.space(space)
                )

    def _small_arrows(self, spaces: Sequence[Space]) -> None:
        every = self.marks.arrows_first
        size, bright = self._size(14 if every else 11), every and not self.marks.path
        heroes, room = [] if every else list(self.heroes.values()), self._size(24)
        for space, colour in product(spaces, COLOURS):
            if (space, colour) not in self.large_arrows:
                # Towards the tips of its segment an arrow keeps clear of the symbol.
                spot, bearing = self.viewport.arrow(space, colour, ahead=-size - 2, tipward=0.11)
                if min(map(dist, heroes, repeat(spot)), default=inf) > room:
                    stamp(self.image, icons.arrow(colour, size, bearing, bright), spot)

    def _symbol(self, space: Space, place: Place) -> None:
        tag, (x, y) = self.marks.tags.get(space), self.viewport.space(space)
        owner = owner_of(self.universe, place)
        centre = x, y - self._size(_LIFT) * bool(tag)
        below = 28
        if place.kind == "core":
            stamp(self.image, icons.vortex(self._size(65)), (x, y))
            below = 57
        elif place.kind == "territory":
            self._territory(place.tile, centre)
        elif place.kind == "site":
            stamp(self.image, icons.gem(self._size(19)), centre)
        elif owner is None:
            stamp(self.image, icons.trefoil(self._size(19)), centre)
            below = 23
        else:
            stamp(self.image, token(owner, self._size(27)), centre)
            stamp(self.image, icons.trefoil(self._size(14), SPACE), (x, centre[1] + self._drop(owner)))
        if tag:
            colour = WHITE if owner is None else GOLD
            self._label((x, y + self._size(below)), tag, self._size(24), colour, halo=3)

    def _drop(self, seat: Seat) -> int:
        """How many pixels below its centre a seat's shape is widest."""
        return self._size({"triangle": 7, "star": 3, "heart": -3}.get(LOOKS[seat].shape, 0))

    def _territory(self, tile: str, centre: Point) -> None:
        holding, (x, y) = self.universe.holdings.get(tile), centre
        if holding is None:
            pack = self.viewport.pack
            race = pack.territories[tile].race if races_matter(pack, self.universe) else None
            stamp(self.image, icons.planet(self._size(31), race), centre)
            self._label(centre, tile, self._size(28), WHITE)
            return
        stamp(self.image, token(holding.owner, self._size(31)), centre)
        self._label((x, y + self._drop(holding.owner)), tile, self._size(27), SPACE)
        if holding.upgrades and not self.marks.arrows_first:
            size = self._size(9)
            sprite = icons.station(size) if holding.station else icons.colonies(holding.colonies, size)
            stamp(self.image, sprite, (x, y - self._size(35)))

    def _label(self, centre: Point, text: str, size: int, colour: Colour, halo: int = 0) -> None:
        """Queues text to be drawn on top of everything else, unless the image's border would cut it."""
        size = max(size, READABLE - 1)
        (x, y), reach = centre, text_width(text, size) / 2
        if reach < x < self.image.width - reach and size / 2 < y < self.image.height - size / 2:
            how = self.image, centre, text, size, colour
            self._labels.append(partial(write, *how, align="centre", halo=halo))

    def _outline(self, space: Space, colour: Colour) -> None:
        viewport = self.viewport
        if space < 0:
            stamp(self.image, tiles.halo(colour), viewport.space(space))
        elif viewport.is_segment(space) and space // 3 != self.unturned:
            border = tiles.border(viewport.radius, viewport.position(space), colour)
            stamp(self.image, border, viewport.space(space))
        else:
            stamp(self.image, tiles.border(viewport.radius, None, colour), viewport.cell(space // 3))

    def _outlines(self) -> None:
        # Where two colours lead to one tile, the likelier is painted last.
        for roll in sorted(self.marks.rolls, key=lambda roll: list(DIE.values()).count(DIE[roll])):
            self._outline(
                leads_to(self.viewport.pack, self.universe, self.here, roll), icons.ARROWS[DIE[roll]]
            )
        for space in self.marks.outlined:
            self._outline(space, WHITE)

    def _moves(self) -> None:
        for move in dict.fromkeys(self.marks.moves):
            # Each seat keeps to a lane of its own, so that two who went the same way both show.
            start, end = (
                polar(_LANE, 360 * move.seat / len(self.universe.players), self.viewport.space(space))
                for space in (move.origin, move.space)
            )
            trails.paint(self.image, Trail([start, end], LOOKS[move.seat].colour, short_by=self._size(30)))

    def _trail(self) -> None:
        move = self.universe.last_move
        if move is None:
            return
        start, end = self.viewport.space(move.origin), self._hero_spots(move.space)[0]
        if self.universe.players[move.seat].space == move.space:
            end = self.heroes[move.seat]
        gap, ring = self._size(16), self._size(39) if move.origin >= 0 else 32
        # A dotted ring lies where the hero stood, and dots lead from there to where it is.
        spots = [polar(ring, degrees, start) for degrees in range(0, 360, 24)]
        length = dist(start, end)
        for travelled in range(ring + gap, round(length), gap):
            share = travelled / length
            spots.append((start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share))
        for spot in spots:
            stamp(self.image, icons.dot(self._size(3), LOOKS[move.seat].colour), spot)

    def _hero_spots(self, space: Space) -> list[Point]:
        """The points at which up to six heroes stand on a space, those that hide no building first."""
        centre, radius = self.viewport.space(space), self.viewport.radius
        if space >= 0 and not self.viewport.is_segment(space):
            return [polar(radius * 0.58, bearing, centre) for bearing in (330, 90, 210, 30, 150, 270)]
        along = self.viewport.bearing(space) + 90
        if space < 0:
            return [polar(65 * step, along, centre) for step in (1, -1, 2, -2, 3, -3)]
        tips = [polar(radius * 0.6, along + turn, centre) for turn in (180, 0)]
        spare = [polar(radius * 0.42, along + turn, centre) for turn in (60, 240, 120, 300)]
        place = self._place(space)
        if place.kind == "territory" or owner_of(self.universe, place) is not None or self.marks.arrows_first:
            # The upper tip comes first, since an amount is written below the middle.
            return [*sorted(tips, key=lambda tip: round(tip[1])), *spare]
        return [centre, *tips, *spare]

    def _place_heroes(self) -> dict[Seat, Point]:
        """Gives each hero, the marked one first, the best spot on its space that hides no other hero."""
        players, room = self.universe.players, min(self._size(41), 61)
        taken: dict[Seat, Point] = {}

        def clearance(spot: Point) -> float:
            return min([room, *(dist(spot, other) for other in taken.values())])

        for seat in sorted(range(len(players)), key=lambda seat: seat != self.marks.seat):
            taken[seat] = max(self._hero_spots(players[seat].space), key=clearance)
        return taken

    def _heroes(self) -> None:
        for seat, spot in reversed(self.heroes.items()):
            size = min(self._size(26), 31) if seat == self.marks.seat else min(self._size(21), 27)
            if seat == self.marks.seat:
                stamp(self.image, glow(round(2.2 * size), WHITE, 0.75), spot)
            stamp(self.image, icons.hero(seat, size), spot)
