"""Deals a position: a few ships and troops against a rival's planets and ships, on the map for two."""

from collections.abc import Callable, Sequence

from engine.ascending.aiming import Shooter, Target, sure_shot
from engine.ascending.mat import SPOTS
from engine.ascending.move_context import MoveContext, turn_up
from engine.ascending.pack import Building
from engine.ascending.puzzle.attempt import AscendingAttempt
from engine.ascending.state import STARSHIP, Hidden, Ship, State
from engine.dice import Dice
from engine.game import AnyGame
from engine.moves import Seat
from engine.setup import Entrant

SEAT, RIVAL = 0, 1
DREADNOUGHT = "dreadnought"
RIVAL_PLANETS = 4
STARSHIPS = 4
"""How many starships the player has on the mat or ready to launch, unless an idea needs more."""

Garrison = tuple[int, tuple[Building, ...]]
"""The troops and buildings on a rival's planet."""

_WEAK: tuple[Garrison, ...] = ((1, ()), (1, ("outpost",)), (0, ("city",)))
_STRONG: tuple[Garrison, ...] = ((1, ("city",)), (2, ("outpost",)), (2, ("city",)), (2, ("city", "starbase")))


class Dealer(MoveContext):
    """Puts pieces on an empty mat."""

    def free_planets(self) -> list[int]:
        """The planets that nobody holds or orbits."""
        free = (n for n, here in enumerate(self.places) if here.habitable and here.owner is None)
        return [n for n in free if not self.orbiting(n)]

    def free_planet(self) -> int:
        return self.dice.pick(self.free_planets())

    def can_hit(self, start: int, planet: int) -> bool:
        """Whether the aiming panel's shot from one orbit reaches another."""
        probe = Ship(self.new_id(SEAT), STARSHIP, *self.spot_point(start, None), start)
        return sure_shot(self, Shooter(probe, start), Target("orbit", planet)) is not None

    def add_garrison(self, place: int, garrisons: Sequence[Garrison]) -> None:
        troops, buildings = self.dice.pick(garrisons)
        here = self.places[place]
        here.owner, here.troops, here.buildings = RIVAL, troops, list(buildings)

    def add_planet_out_of_sight(self, start: int, by_way_of: int) -> None:
        """Gives the rival a strong planet, if possible one that can be hit from the second place alone."""
        free = self.dice.shuffled(self.free_planets())
        hidden = (n for n in free if not self.can_hit(start, n) and self.can_hit(by_way_of, n))
        self.add_garrison(next(hidden, free[0]), _STRONG)

    def add_ship(self, seat: Seat, place: int, hull: str = STARSHIP, spot: int | None = None) -> None:
        ship = self.new_id(seat)
        self.add_hull(seat, hull)
        spot = spot or self.dice.pick([spot for spot in SPOTS if self.is_free(self.mat.spots[place][spot])])
        self.enter(seat, ship, place, spot)

    def add_troop(self) -> int:
        """Gives the player a planet with a troop and a starship to launch from it, and returns the planet."""
        here = self.places[place := self.free_planet()]
        here.owner, here.troops = SEAT, 1
        self.add_hull(SEAT, STARSHIP)
        return place

    def strongest_left(self) -> str:
        """The hull for another ship of the player's, who has one Dreadnought at most."""
        return STARSHIP if DREADNOUGHT in self.hulls(SEAT).values() else DREADNOUGHT


def _guarded_planet(dealer: Dealer) -> None:
    dealer.add_garrison(place := dealer.free_planet(), _STRONG)
    dealer.add_ship(RIVAL, place)
    for _ in range(1 + dealer.dice.below(2)):
        dealer.add_ship(SEAT, place)


def _blockaded_troop(dealer: Dealer) -> None:
    dealer.add_ship(RIVAL, dealer.add_troop())
    dealer.add_hull(SEAT, dealer.strongest_left())


def _ship_to_swap(dealer: Dealer) -> None:
    dealer.add_ship(SEAT, dealer.free_planet())
    dealer.add_hull(SEAT, dealer.strongest_left())
    dealer.player.troops = 1


def _ship_at_wormhole(dealer: Dealer) -> None:
    start, twin = dealer.dice.pick([(n, p.twin) for n, p in enumerate(dealer.places) if p.twin is not None])
    dealer.add_ship(SEAT, start, dealer.strongest_left())
    dealer.add_planet_out_of_sight(start, by_way_of=twin)


def _ship_behind_planets(dealer: Dealer) -> None:
    dealer.add_ship(SEAT, start := dealer.free_planet(), dealer.strongest_left())
    artifacts = [n for n in dealer.mat.nearest[start] if dealer.places[n].kind == "artifact"]
    dealer.add_planet_out_of_sight(start, by_way_of=artifacts[0])


def _enemy_next_door(dealer: Dealer) -> None:
    place = dealer.add_troop()
    dealer.add_ship(SEAT, place)
    neighbour = dealer.mat.nearest[place][0]
    if dealer.places[neighbour].kind != "empty":
        dealer.add_ship(RIVAL, neighbour, spot=dealer.free_spot(neighbour, dealer.mat.centres[place]))


def _siege_begun(dealer: Dealer) -> None:
    for garrisons in _WEAK, _WEAK + _STRONG:
        dealer.add_garrison(place := dealer.free_planet(), garrisons)
        dealer.add_ship(SEAT, place)


SET_UPS: dict[str, Callable[[Dealer], None]] = {
    "ram-the-guard": _guarded_planet,
    "lift-the-blockade": _blockaded_troop,
    "land-and-launch": _ship_to_swap,
    "wormhole": _ship_at_wormhole,
    "artifact": _ship_behind_planets,
    "manoeuvre-into-range": _enemy_next_door,
    "share-out": _siege_begun,
}
"""The pieces that make each idea possible."""


def deal(game: AnyGame, dice: Dice, idea: str) -> AscendingAttempt:
    dealer = _empty_mat(game, dice)
    # The pieces of a second idea keep the first from being the only thing to try.
    # Landing for the Dreadnought is never that second idea, since it would nearly always win.
    for chosen in idea, dice.pick([other for other in SET_UPS if other not in (idea, "land-and-launch")]):
        SET_UPS[chosen](dealer)
    dealer.add_garrison(dealer.free_planet(), _WEAK)
    while len(dealer.planets(RIVAL)) < RIVAL_PLANETS:
        dealer.add_garrison(dealer.free_planet(), _WEAK + _STRONG)
    if dice.below(2):
        dealer.add_ship(SEAT, dealer.free_planet(), dealer.strongest_left())
    while list(dealer.hulls(SEAT).values()).count(STARSHIP) < STARSHIPS:
        dealer.add_ship(SEAT, dice.pick(dealer.planets(RIVAL)) if dice.below(2) else dealer.free_planet())
    if not dealer.fleet(RIVAL):
        dealer.add_ship(RIVAL, dealer.free_planet())
    return AscendingAttempt(game, State(dealer.board, Hidden({}, {}, [])), SEAT, turns=1)


def _empty_mat(game: AnyGame, dice: Dice) -> Dealer:
    """A New Era game for two with every place face up, without ships, guardians or missions."""
    settings = game.configured({}, {"tremor": "none"})
    state, _ = game.start(settings, [Entrant(goes_first=True), Entrant()], dice)
    dealer = Dealer(game.pack, state, dice)
    board = dealer.board
    for place, site in state.hidden.sites.items():
        turn_up(dealer.places[place], site)
    for n, here in enumerate(dealer.places):
        if here.robots:
            dealer.clear(n)
    board.unseen = [[] for _ in board.unseen]
    board.ships, board.missions, board.turn.action = [], {}, "move"
    dealer.player.troops = 0
    return dealer
