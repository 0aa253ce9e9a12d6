"""A table on which a test lays out a position, with a steady hand and Red to move."""

import msgspec
import pytest

from bot.packs import default_pack
from engine import codec
from engine.ascending import aiming
from engine.ascending.actions import EndTurn, Flick
from engine.ascending.game import Ascending
from engine.ascending.mat import bearing_to, place_named, quadrant
from engine.ascending.move_context import MoveContext, turn_up
from engine.ascending.state import GUARDIANS, STARSHIP, WARSHIP, Place, Ship, Turn
from engine.dice import Dice
from engine.moves import Refused
from engine.setup import Entrant, with_defaults

PACK = default_pack(Ascending)
GAME = Ascending(PACK)
RED, YELLOW, BLUE, GREEN = range(4)

at = place_named


def changed_pack(changes):
    """The default pack with other values at some dotted keys; `None` removes a key."""
    raw = msgspec.json.decode(codec.encode(PACK))
    for key, value in changes.items():
        *path, last = key.split(".")
        table = raw
        for part in path:
            table = table[part]
        table[last] = value
        if value is None:
            del table[last]
    return msgspec.convert(raw, Ascending.pack_type)


def only(events, kind):
    (event,) = (event for event in events if isinstance(event, kind))
    return event


class Table:
    def __init__(self, seats=4, *, bare=True, game=GAME, seed="test", empires=(), **settings):
        """A bare table has no ship on the mat, no robots and no discovery tiles."""
        self.game, self.dice = game, Dice(seed)
        entrants = [Entrant({"empire": empire}) for empire in empires] or [Entrant()] * seats
        choices = with_defaults(game.settings, {"tremor": "none"} | settings)
        game.check_table(choices, entrants)
        self.state, self.opening = game.start(choices, entrants, self.dice)
        self.board, self.hidden = self.state.board, self.state.hidden
        self.board.first = RED
        self.red = self.board.players[RED]
        self.turn_of(RED)
        if bare:
            self.hidden.tiles.clear()
            for ship in self.board.ships[:]:
                self.pos.withdraw(ship)
            for place in self.pos.planets(GUARDIANS):
                self.pos.clear(place)

    @property
    def pos(self):
        return MoveContext(self.game.pack, self.state, self.dice)

    def __getitem__(self, label):
        return self.board.places[at(label)]

    def turn_of(self, seat):
        self.board.turn = Turn(seat)

    def planet(self, label, owner=None, troops=0, buildings=(), site=None, robots=0):
        """Puts a face-up place there, with pieces from the box."""
        n = at(label)
        if n in self.hidden.sites:
            self.pos.reveal(RED, n)
        place = Place("unknown", troops=troops, buildings=list(buildings), robots=robots)
        place.owner, place.library = GUARDIANS if robots else owner, self[label].library
        turn_up(place, site or "orange")
        self.board.places[n] = place
        return n

    def face_down(self, label, site="orange", tile=None):
        n = at(label)
        unseen = self.board.unseen[quadrant(n)]
        unseen[unseen.index(self.hidden.sites[n])] = self.hidden.sites[n] = site
        if tile:
            self.hidden.tiles[n] = tile
        return n

    def ship(self, seat, where, hull=None, spot=None):
        """Puts a ship from the box into an orbit, or on a point."""
        pos = self.pos
        point = pos.spot_point(at(where), spot) if isinstance(where, str) else where
        hull = hull or (WARSHIP if seat == GUARDIANS else STARSHIP)
        ship = Ship(pos.new_id(seat), hull, *map(float, point), pos.orbit_at(point))
        self.board.ships.append(ship)
        return ship.id

    def ships(self, seat, where, count):
        return [self.ship(seat, where) for _ in range(count)]

    def find(self, ship):
        return self.pos.find(ship)

    def do(self, action):
        return self.game.apply(self.state, self.board.turn.seat, action, self.dice)

    def refusal(self, action):
        before = codec.encode(self.state)
        with pytest.raises(Refused) as refused:
            self.do(action)
        assert codec.encode(self.state) == before
        return refused.value.code

    def allows(self, action):
        try:
            self.game.apply(
                codec.copy_state(self.game, self.state), self.board.turn.seat, action, Dice("try")
            )
        except Refused:
            return False
        return True

    def options(self):
        return self.game.options(self.state, self.board.turn.seat)

    def shot(self, ship, towards, way):
        """A flick that would slide so many millimetres towards a point."""
        return Flick(ship, bearing_to(self.find(ship).at, towards), self.pos.mat.power(way))

    def aimed(self, ship, label):
        shooter = aiming.Shooter(self.find(ship))
        return aiming.aim(self.pos, shooter, aiming.Target("orbit", at(label)))

    def pass_turns(self, count):
        return [event for _ in range(count) for event in self.do(EndTurn())]

    def finish(self):
        """Ends the game as it stands, and returns its events."""
        self.board.ending, self.board.turns_left = "pool", 0
        return self.do(EndTurn())


def nudge(ship):
    """The lightest flick there is, along the top edge."""
    return Flick(ship, 90, 1)


LANE = 15
"""Along the top edge, at this height, nothing is in a ship's way."""
