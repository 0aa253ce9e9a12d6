"""A copy of the board on which a turn is planned, and on which every shot goes where it is sent."""

from collections import defaultdict

from engine.ascending import action_costs, attack_plans, manoeuvres, referee, views
from engine.ascending.actions import AnyAction, EndTurn, Explore, Flick, Land, Launch
from engine.ascending.board_queries import Position
from engine.ascending.mat import along, bearing_to, distance, quadrant
from engine.ascending.move_context import MoveContext
from engine.ascending.pack import Site
from engine.ascending.state import Hidden, Ship, State
from engine.ascending.tremor import Slip
from engine.ascending.trial_moves import NO_SLIP
from engine.dice import Dice
from engine.moves import Seat

_SIDES = (0, 45, -45, 90, -90, 135, -135, 180)


class PlannedBoard(MoveContext):
    """A face-down place has no tile here. Unless it was scanned, it turns up as a middling planet."""

    def __init__(self, pos: Position, scanned: dict[int, Site], explored: tuple[int, ...] = ()) -> None:
        hidden = Hidden(defaultdict(lambda: "artifact"), {}, [])
        super().__init__(pos.pack, State(views.copy_board(pos.board), hidden), Dice(""))
        self._discs = pos.discs
        self.scanned = scanned
        self.explored = explored
        """The places that the plan has turned up so far."""

    def copy(self) -> "PlannedBoard":
        return PlannedBoard(self, self.scanned, self.explored)

    def draw_slip(self) -> Slip:
        return NO_SLIP

    def reveal(self, seat: Seat, place: int) -> str | None:
        unseen = self.board.unseen[quadrant(place)]
        site = self.scanned.get(place)
        if site is None or site not in unseen:
            planets = sorted((site for site in unseen if site != "artifact"), key=self._appeal) or unseen
            site = planets[len(planets) // 2]
        self.hidden.sites[place] = site
        if seat == self.seat:
            self.explored += (place,)
        return super().reveal(seat, place)

    def _appeal(self, site: Site) -> int:
        """Ranks planets by the VP for the next level of their colour, between asteroids and relic planets."""
        if site == "relic" or site == "asteroid" or site == "artifact":
            return 9 if site == "relic" else -1
        level = self.player.levels.get(site, 0) + 1
        return 0 if self.developed(site, level) else level

    def make(self, move: AnyAction) -> None:
        """Makes a legal move, in which a flick achieves its intent. Refuses one into a full orbit."""
        if not isinstance(move, Flick):
            referee.perform(self, move)
            return
        assert move.target is not None, "a planned flick has a target"
        ship = self._set_off(move)
        if move.intent == "orbit":
            ship.x, ship.y = self.spot_point(move.target, self.free_spot(move.target, ship.at))
            ship.orbit = move.target
            for step in (Explore(ship.id), Land(ship.id))[: 1 + move.land]:
                if referee.is_free(self, step):
                    referee.perform(self, step)
        elif move.intent == "range":
            self._stop_short(ship, move.target, self.mat.plan.ship + self.mat.plan.short_range / 2)
        elif victim := self.find(move.target):
            self.withdraw(victim)
            self.put(ship, victim.at)
            self.take_vp(self.seat, self.ship_perk(ship, "ram-vp"), "ram-vp")
            if not self.ship_perk(ship, "ram-proof"):
                self.withdraw(ship)

    def miss(self, move: Flick) -> None:
        """Makes a flick that ends in open space, short of its target."""
        assert move.target is not None, "a planned flick has a target"
        ship = self._set_off(move)
        self._stop_short(ship, move.target, 2 * self.mat.orbit_reach)
        ship.orbit = None

    def _set_off(self, move: Flick) -> Ship:
        artifact = action_costs.artifact_for(self, move.ship)
        action_costs.pay(self, action_costs.cost(self, move))
        if move.launch is not None:
            manoeuvres.launch(self, Launch(move.launch, move.ship))
        if artifact is not None:
            self.board.turn.used.append(artifact)
        return self.own_ship(move.ship)

    def _stop_short(self, ship: Ship, target: int, way: float) -> None:
        """Puts a ship so far from a target, on its own side if there is room. With no room it is lost."""
        there, mat = self.locate(target), self.mat
        bearing = bearing_to(there, ship.at)
        for turned in _SIDES:
            point = along(there, bearing + turned, way)
            orbit = self.orbit_at(point)
            clear = orbit is None or distance(point, mat.centres[orbit]) > mat.place_radius + mat.ship_radius
            if clear and mat.holds(point) and self.is_free(point, ship.id):
                self.put(ship, point)
                return
        self.withdraw(ship)

    def turn_ends(self) -> list[EndTurn]:
        """The ways to end the turn that are worth comparing: those with the best attacks."""
        if not attack_plans.beatable(self):
            return [EndTurn()]
        return [end for end in attack_plans.turn_ends(self) if end.targets][:2]
