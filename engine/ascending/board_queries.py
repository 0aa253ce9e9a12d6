"""Questions about a board and its pack, such as who holds, orbits or blockades a place.

All of it is public.
"""

from engine.ascending.mat import LABELS, Mat, distance, mat_of, quadrant
from engine.ascending.pack import Building, Colour, Hull, Pack, Perk, Scenario, Technology
from engine.ascending.physics import Disc, Point
from engine.ascending.state import GUARDIANS, STARSHIP, Board, Place, Player, Ship, is_ship
from engine.moves import Refused, Seat


class Position:
    def __init__(self, pack: Pack, board: Board) -> None:
        self.pack = pack
        self.board = board
        self.mat: Mat = mat_of(pack.mat)
        self.mode = pack.modes[board.mode]
        self.rules = pack.rules[self.mode.rules]
        self.places = board.places
        self._discs: list[Disc] = []

    @property
    def seat(self) -> Seat:
        """The seat whose turn it is."""
        return self.board.turn.seat

    @property
    def player(self) -> Player:
        return self.board.players[self.board.turn.seat]

    @property
    def scenario(self) -> Scenario | None:
        return self.pack.scenarios.get(str(self.board.scenario))

    # Supply

    def hulls(self, seat: Seat) -> dict[int, str]:
        """The hull of every ship that a seat has in supply or on the mat, by the ship's id."""
        reserve = {} if seat == GUARDIANS else self.board.players[seat].reserve
        return reserve | {ship.id: ship.hull for ship in self.fleet(seat)}

    def hull_rank(self, hull: str) -> int:
        """A number that ranks hulls, so that the best ships fly and the weakest pay for buildings."""
        card = self.pack.hulls[hull]
        return card.attack + card.defence + len(card.effects)

    def reserve(self, seat: Seat | None = None) -> list[int]:
        """The ships in supply, the strongest first."""
        hulls = self.board.players[self.seat if seat is None else seat].reserve
        return sorted(hulls, key=lambda ship: (-self.hull_rank(hulls[ship]), ship))

    def spare_ships(self, seat: Seat) -> int:
        """How many more starships a seat can still gain from the box."""
        owned = list(self.hulls(seat).values()).count(STARSHIP)
        return self.rules.max_ships - self.board.players[seat].retired - owned

    def spare_troops(self, seat: Seat) -> int:
        placed = sum(place.troops for place in self.places if place.owner == seat)
        return self.rules.max_troops - self.board.players[seat].troops - placed

    # Ships

    def find(self, ship: int) -> Ship | None:
        for found in self.board.ships:
            if found.id == ship:
                return found
        return None

    def own_ship(self, ship: int) -> Ship:
        found = self.find(ship)
        if found is None or found.owner != self.seat:
            raise Refused("no-such-ship")
        return found

    def fleet(self, seat: Seat) -> list[Ship]:
        return [ship for ship in self.board.ships if ship.owner == seat]

    def orbiting(self, place: int, seat: Seat | None = None) -> list[Ship]:
        return [s for s in self.board.ships if s.orbit == place and (seat is None or s.owner == seat)]

    def hull(self, ship: Ship) -> Hull:
        return self.pack.hulls[ship.hull]

    def perk(self, seat: Seat, perk: Perk) -> int:
        return 0 if seat == GUARDIANS else self.board.players[seat].perks.get(perk, 0)

    def ship_perk(self, ship: Ship, perk: Perk) -> int:
        return self.perk(ship.owner, perk) + self.pack.hulls[ship.hull].effects.get(perk, 0)

    def reach(self, ship: Ship) -> float:
        """The greatest distance between this ship's centre and that of a ship in its range."""
        plan = self.mat.plan
        return plan.ship + (plan.long_range if self.ship_perk(ship, "long-range") else plan.short_range)

    def in_range(self, ship: Ship, point: Point) -> bool:
        return distance(ship.at, point) <= self.reach(ship)

    # Places

    def place(self, place: int) -> Place:
        """The place with this number.

        Refuses a number that names none, so it is safe for a player's input.
        """
        if not 0 <= place < len(self.places) or self.places[place].kind == "empty":
            raise Refused("no-such-place")
        return self.places[place]

    @property
    def discs(self) -> list[Disc]:
        """The places that ships bounce off."""
        if not self._discs:
            centres = enumerate(self.mat.centres)
            self._discs = [(n, x, y) for n, (x, y) in centres if self.places[n].kind != "empty"]
        return self._discs

    def orbit_at(self, point: Point) -> int | None:
        (x, y), reach = point, self.mat.orbit_reach
        for place, px, py in self.discs:
            if -reach <= px - x <= reach and (px - x) * (px - x) + (py - y) * (py - y) <= reach * reach:
                return place
        return None

    def locate(self, target: int) -> Point:
        if not is_ship(target):
            return self.mat.centres[target]
        if ship := self.find(target):
            return ship.at
        raise Refused("no-such-ship")

    def planets(self, seat: Seat) -> list[int]:
        """The planets and asteroids that a seat occupies, blockaded or not."""
        return [n for n, place in enumerate(self.places) if place.owner == seat and place.habitable]

    def is_far(self, place: int, seat: Seat) -> bool:
        """Whether a place lies outside the seat's home quadrant."""
        return quadrant(place) != quadrant(self.board.players[seat].home)

    def contested(self, place: int, seat: Seat) -> bool:
        """Whether anybody but this seat has a ship in the place's orbit."""
        return any(ship.orbit == place and ship.owner != seat for ship in self.board.ships)

    def blockaded(self, place: int, seat: Seat) -> bool:
        return (
            self.contested(place, seat)
            and self.places[place].kind != self.rules.home
            and not self.perk(seat, "blockade-proof")
        )

    def owner_is_blockaded(self, place: int) -> bool:
        """Whether a player holds the place and an enemy ship blockades it."""
        owner = self.places[place].owner
        return owner is not None and owner != GUARDIANS and self.blockaded(place, owner)

    def check_open(self, place: int) -> None:
        if self.blockaded(place, self.seat):
            raise Refused("blockaded", place=LABELS[place])

    def room(self, place: int, seat: Seat) -> int:
        """How many more troops and buildings fit on a planet."""
        here = self.places[place]
        items = here.troops + sum(not self.rules.buildings[b].ships for b in here.buildings)
        return self.rules.capacity + self.perk(seat, "capacity") - items

    def check_room(self, place: int, troops: int) -> None:
        if self.player.troops < troops:
            raise Refused("no-troops")
        if self.room(place, self.seat) < troops:
            raise Refused("planet-full", place=LABELS[place])

    def check_troops(self, place: int, troops: int) -> None:
        here = self.place(place)
        if here.owner != self.seat or here.troops < troops:
            raise Refused("too-few-troops", place=LABELS[place], needed=troops)

    def built(self, seat: Seat, building: Building) -> int:
        return sum(place.buildings.count(building) for place in self.places if place.owner == seat)

    def defence(self, target: int) -> int:
        """The defence of a ship or a place, which an attack must exceed."""
        if ship := is_ship(target) and self.find(target):
            return self.hull(ship).defence + self.ship_perk(ship, "armour")
        place = self.places[target]
        if place.owner is None:
            return 0
        total = place.troops + place.robots * self.pack.guardians.robot_defence
        for building in place.buildings:
            blueprint = self.rules.buildings[building]
            total += blueprint.defence + (self.perk(place.owner, "lab-defence") if blueprint.research else 0)
        return total + self.perk(place.owner, "shields")

    def is_free(self, point: Point, ignoring: int | None = None) -> bool:
        """Whether a ship could be put on this point without touching another."""
        x, width = point[0], self.mat.plan.ship
        for ship in self.board.ships:
            if -width < ship.x - x < width and ship.id != ignoring and distance(ship.at, point) < width:
                return False
        return True

    def free_spot(self, place: int, facing: Point | None = None, ignoring: int | None = None) -> int | None:
        """The free spot of an orbit that best faces a point, or else the middle of the mat."""
        for spot in self.mat.spots_facing(place, facing):
            if self.is_free(self.mat.spots[place][spot], ignoring):
                return spot
        return None

    def spot_point(self, place: int, spot: int | None, ignoring: int | None = None) -> Point:
        """Where a ship is put in an orbit, on the spot asked for or the best one."""
        if spot is None:
            spot = self.free_spot(place, ignoring=ignoring)
            if spot is None:
                raise Refused("orbit-full", place=LABELS[place])
        elif spot not in self.mat.spots[place]:
            raise Refused("spot-range", low=1, high=len(self.mat.spots[place]))
        elif not self.is_free(self.mat.spots[place][spot], ignoring):
            raise Refused("spot-taken", place=LABELS[place])
        return self.mat.spots[place][spot]

    # Technology

    def labs(self, seat: Seat, colour: Colour, *, open_only: bool = False) -> int:
        return sum(
            self.rules.buildings[building].research
            for n, place in enumerate(self.places)
            if place.owner == seat and place.colour == colour and not (open_only and self.blockaded(n, seat))
            for building in place.buildings
        )

    def technology(self, colour: Colour, level: int) -> tuple[str, Technology] | None:
        for key in self.board.technologies:
            technology = self.rules.technologies[key]
            if technology.level == level and technology.colour == colour:
                return key, technology
        return None

    def developed(self, colour: Colour, level: int) -> bool:
        """Whether anybody has developed this level, so that its VP are gone."""
        return any(player.levels.get(colour, 0) >= level for player in self.board.players)
