"""`MoveContext`, through which a move changes the state and emits events."""

from itertools import count

from engine.ascending import tremor
from engine.ascending.board_queries import Position
from engine.ascending.events import AnyEvent, Discovered, Loss, Reason, Scanned, ShipLost, VpTaken
from engine.ascending.mat import quadrant
from engine.ascending.pack import Pack, Site
from engine.ascending.physics import Point
from engine.ascending.state import GUARDIANS, STARSHIP, Place, Ship, State, ship_id
from engine.ascending.tremor import Slip
from engine.dice import Dice
from engine.moves import Seat


def turn_up(place: Place, site: Site) -> None:
    if site == "artifact" or site == "asteroid":
        place.kind = site
    elif site == "relic":
        place.kind, place.relic = "planet", True
    else:
        place.kind, place.colour = "planet", site


class MoveContext(Position):
    def __init__(self, pack: Pack, state: State, dice: Dice) -> None:
        super().__init__(pack, state.board)
        self.hidden = state.hidden
        self.dice = dice
        self.events: list[AnyEvent] = []

    def emit(self, event: AnyEvent) -> None:
        self.events.append(event)

    def draw_slip(self) -> Slip:
        return tremor.draw_slip(self.dice)

    def note_progress(self) -> None:
        self.board.quiet_turns = 0

    def take_vp(self, seat: Seat, vp: int, reason: Reason) -> None:
        """Gives a seat VP from the pool, or from the box once the pool is empty."""
        if vp > 0:
            self.board.players[seat].vp += vp
            self.board.pool = max(self.board.pool - vp, 0)
            self.note_progress()
            self.emit(VpTaken(seat, vp, reason, self.board.pool))

    # Supply

    def new_id(self, seat: Seat) -> int:
        taken = self.hulls(seat)
        return next(ship for ship in count(ship_id(seat, 1)) if ship not in taken)

    def add_hull(self, seat: Seat, hull: str) -> None:
        self.board.players[seat].reserve[self.new_id(seat)] = hull

    def add_ships(self, seat: Seat, wanted: int) -> int:
        """Adds starships to a seat's supply as far as the box still holds any, and returns how many."""
        added = min(wanted, self.spare_ships(seat))
        for _ in range(added):
            self.add_hull(seat, STARSHIP)
        return added

    def add_troops(self, seat: Seat, wanted: int) -> int:
        added = min(wanted, self.spare_troops(seat))
        self.board.players[seat].troops += added
        return added

    # Ships

    def put(self, ship: Ship, point: Point) -> None:
        ship.x, ship.y = point
        ship.orbit = self.orbit_at(point)

    def enter(self, seat: Seat, ship: int, place: int, spot: int | None = None) -> Ship:
        """Puts a ship from supply into an orbit."""
        point = self.spot_point(place, spot)
        entered = Ship(ship, self.board.players[seat].reserve.pop(ship), *point, place)
        self.board.ships.append(entered)
        return entered

    def withdraw(self, ship: Ship) -> None:
        """Returns a ship to its owner's supply, which is also where destroyed ships go."""
        self.board.ships.remove(ship)
        if ship.owner != GUARDIANS:
            self.board.players[ship.owner].reserve[ship.id] = ship.hull

    def lose(self, ship: Ship, cause: Loss) -> None:
        self.withdraw(ship)
        self.emit(ShipLost(ship.owner, ship.id, cause))

    # Places

    def move_troops(self, seat: Seat, place: int, troops: int) -> None:
        """Moves troops from supply onto a planet, or back if the number is negative."""
        here = self.places[place]
        here.troops += troops
        self.board.players[seat].troops -= troops
        if here.habitable:
            here.owner = seat if here.troops or here.buildings else None

    def clear(self, place: int) -> None:
        """Returns everything on a place to its owner."""
        here = self.places[place]
        if here.owner is not None and here.owner != GUARDIANS:
            self.board.players[here.owner].troops += here.troops
        here.owner, here.troops, here.robots, here.buildings = None, 0, 0, []

    def reveal(self, seat: Seat, place: int) -> str | None:
        """Turns a place face up and returns its discovery tile, if it has one."""
        site, tile = self.hidden.sites.pop(place), self.hidden.tiles.pop(place, None)
        turn_up(self.places[place], site)
        self.board.unseen[quadrant(place)].remove(site)
        if tile:
            self.board.seen_tiles.append(tile)
        for scanned in self.board.scanned:
            if place in scanned:
                scanned.remove(place)
        self.note_progress()
        self.emit(Discovered(seat, place, site, tile))
        return tile

    def credit_discovery(self) -> None:
        self.player.discoveries += 1
        self.take_vp(self.seat, self.perk(self.seat, "explore-vp"), "explore-vp")

    def scan(self, seat: Seat, place: int) -> None:
        if self.places[place].kind == "unknown" and place not in self.board.scanned[seat]:
            self.board.scanned[seat].append(place)
            self.emit(Scanned(seat, place, self.hidden.sites[place]))
