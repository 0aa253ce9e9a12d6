"""What a troop or a ship is worth at each place."""

from functools import cached_property

from engine.ascending import attacks, building, deployment
from engine.ascending.board_queries import Position
from engine.ascending.computer.asset_values import AssetValues, planet_vp
from engine.ascending.computer.reasons import NOTHING, Worth
from engine.ascending.computer.skills import Weights
from engine.ascending.mat import distance, quadrant
from engine.ascending.move_context import turn_up
from engine.ascending.pack import Site
from engine.ascending.state import GUARDIANS, Place, Ship

_A_SHIP = 0.7
_A_FLICK = 0.35


class PlaceValues(AssetValues):
    def __init__(self, pos: Position, weights: Weights, scanned: dict[int, Site]) -> None:
        super().__init__(pos, weights)
        self.scanned = scanned
        self.fleet = pos.fleet(self.seat)
        self.enemies = [ship for ship in pos.board.ships if ship.owner != self.seat]
        self.contested = {ship.orbit for ship in self.enemies}
        self.opponent_loss = weights.opponent_loss / max(len(pos.board.players) - 1, 1)
        self.energy_price = weights.energy * self.later
        self.troop_vp = pos.rules.scoring.get("troops", 0) / pos.rules.troops_per_vp
        self._uses: dict[int, list[tuple[int, float]]] = {}
        self._landings: dict[int, Worth] = {}
        self._arrivals: dict[int, list[tuple[int, Worth]]] = {}
        self._next_flights: dict[int, float] = {}

    @cached_property
    def total_attack(self) -> int:
        """The total attack of the seat's ships, on the mat and in supply."""
        hulls = self.pos.pack.hulls
        ready = sum(hulls[ship.hull].attack for ship in self.fleet)
        waiting = sum(hulls[hull].attack for hull in self.pos.player.reserve.values())
        return ready + waiting

    def known(self, n: int) -> Place:
        if n not in self.scanned:
            return self.pos.places[n]
        turn_up(place := Place("unknown"), self.scanned[n])
        return place

    # Troops

    def _troop_uses(self, n: int) -> list[tuple[int, float]]:
        """Each thing that troops could be spent on here, as the troops that it takes and its value."""
        if n not in self._uses:
            pos, here = self.pos, self.known(n)
            uses = self._uses[n] = []
            room = pos.room(n, self.seat) + here.troops
            for key, blueprint in pos.rules.buildings.items():
                fits = 0 < blueprint.troops <= room and self.built[key] < blueprint.count
                if not fits or (blueprint.replaces and blueprint.replaces not in here.buildings):
                    continue
                if not (blueprint.research and here.kind == "asteroid") and building.has_plot(pos, n, key):
                    uses.append((blueprint.troops, self.building(n, here, key)))
            for troops in range(1, min(len(pos.rules.mining), room) + 1):
                uses.append((troops, deployment.mining_vp(pos, troops)))
        return self._uses[n]

    def garrison(self, n: int, troops: int) -> float:
        """The value of having so many troops on a planet."""
        here, pos, weights = self.known(n), self.pos, self.weights
        if troops == 0:
            return 0.0
        if here.kind == "homeworld":
            return (
                self.later * weights.fleet * self.next_flight(n) * min(troops, len(pos.player.reserve), 2) / 2
            )
        best = max((value * min(troops / needed, 1.25) for needed, value in self._troop_uses(n)), default=0)
        value = self.later * (
            weights.next_turn * best + weights.defence * troops
        ) + self.troop_vp * troops * (1 - self.future)
        if not here.buildings:
            value += self.foothold(n, here) + pos.rules.scoring.get("planets", 0)
        return value + self.goal_value("troops") * troops

    def troop(self, n: int, more: int = 1) -> float:
        """The value of more troops on a planet or, with a negative number, the loss from taking some away."""
        troops = self.pos.places[n].troops
        return self.garrison(n, troops + more) - self.garrison(n, troops)

    def landing(self, n: int) -> Worth:
        """The value of arriving at a place in order to explore it and land."""
        if n not in self._landings:
            self._landings[n] = self._landing(n)
        return self._landings[n]

    def _landing(self, n: int) -> Worth:
        pos, here = self.pos, self.known(n)
        face_down = pos.places[n].kind == "unknown"
        if not (face_down or here.habitable) or here.owner not in (None, self.seat) or n in self.contested:
            return NOTHING
        found = 0.0
        if face_down:
            tile = pos.rules.discovery_tiles * self.weights.discovery * (0.3 + 0.7 * self.future)
            found = tile + self.goal_value("discoveries") + pos.perk(self.seat, "explore-vp")
        if here.kind == "artifact" or not pos.player.troops or pos.room(n, self.seat) < 1:
            return Worth(found, "explore")
        value = self.troop(n)
        if here.kind == "unknown":
            sites = pos.board.unseen[quadrant(n)]
            value = (value + 0.4 * self.later) * (1 - sites.count("artifact") / len(sites))
        return Worth(
            found + value, "reinforce" if here.owner == self.seat else "explore" if face_down else "settle"
        )

    def next_flight(self, n: int) -> float:
        """The value of a ship that sets off from this place next turn."""
        if n not in self._next_flights:
            apart = self.pos.mat.apart[n]
            self._next_flights[n] = max(
                gain.value * self.expected_share(apart[m]) for m, gain in self.arrivals(1) if m != n
            )
        return self._next_flights[n]

    def chance(self, way: float) -> float:
        """A rough chance of reaching an orbit at this distance, without trying any shot."""
        calm = self.pos.pack.tremor.scale[self.pos.board.tremor]
        return min(max(1.05 - (0.4 + 0.6 * calm) * way / 680, 0.05), 0.95)

    def expected_share(self, way: float, chance: float | None = None) -> float:
        """The share of a target's value that a flick can expect.

        A miss counts a little, since it ends nearer.
        """
        chance = self.chance(way) if chance is None else chance
        return chance + (1 - chance) * self.weights.near_miss * self.later * min(300 / way, 1.0)

    # Ships

    def _share(self, strength: int, present: int, defence: int) -> float:
        """How much of a conquest is owed to a ship that joins those already present."""
        if present > defence:
            return 0.0
        if present + strength > defence:
            return 1.0
        return (
            self.weights.teamwork * (present + strength) / max(defence, 1)
            if self.total_attack > defence
            else 0.0
        )

    def conquest(self, n: int) -> float:
        pos, here = self.pos, self.pos.places[n]
        value = attacks.reward(pos, n) + self.goal_value("victories")
        if here.habitable:
            value += (
                self.later
                * self.weights.next_turn
                * (planet_vp(pos, n, here, self.seat) / 2 + self.foothold(n, here))
            )
        if here.owner is not None and here.owner != GUARDIANS:
            standing = sum(1 + 2 * bool(pos.rules.buildings[key].unlocks) for key in here.buildings)
            value += self.opponent_loss * (planet_vp(pos, n, here, here.owner) + standing + here.troops)
        return value

    def _shipyard(self, n: int, present: int) -> float:
        """The value of one more ship in this orbit, towards a starbase or a megastructure."""
        pos, here = self.pos, self.pos.places[n]
        plans: list[tuple[int, float]] = []
        if here.habitable:
            for key, blueprint in pos.rules.buildings.items():
                if blueprint.ships and key not in here.buildings and self.built[key] < blueprint.count:
                    value = self.building(n, here, key) + (
                        self.foothold(n, here) if here.owner is None else 0
                    )
                    plans.append((building.ships_due(pos, blueprint), value))
        elif here.kind == "artifact" and here.owner is None and "megastructures" in pos.board.modules:
            taken = [place.megastructure for place in pos.places]
            free = (plan for key, plan in pos.pack.megastructures.items() if key not in taken)
            plans += [(plan.ships, plan.vp + self.card(plan.effects)) for plan in free]
        shares = (value * self._share(1, present, needed - 1) for needed, value in plans)
        return self.later * self.weights.next_turn * max(shares, default=0.0)

    def station(self, n: int, strength: int, ignoring: int | None = None) -> Worth:
        """The value of a ship that stays in this orbit."""
        pos, here = self.pos, self.pos.places[n]
        present = [ship for ship in self.fleet if ship.orbit == n and ship.id != ignoring]
        best = NOTHING
        if n in self.contested:
            if here.owner == self.seat and here.habitable and not present:
                best = Worth(self.later * self.weights.defence * 4 * (1 + len(here.buildings)), "defend")
            return best
        if attacks.can_fall(pos, n):
            others = sum(pos.hull(ship).attack for ship in present)
            share = self._share(strength, others, pos.defence(n) - attacks.bonus(pos, n))
            share = max(share, float(not present and pos.defence(n) < strength + attacks.bonus(pos, n)))
            best = Worth(share and share * self.conquest(n), "besiege")
        elif here.owner in (None, self.seat):
            best = Worth(self._shipyard(n, len(present)), "shipyard")
        if (
            here.library
            and here.library not in pos.player.studied
            and not present
            and here.owner != self.seat
        ):
            study = self.later * self.weights.next_turn * self.card(pos.pack.libraries[here.library].effects)
            best = max(best, Worth(study, "study"))
        return best

    def arrival(self, n: int, strength: int) -> Worth:
        best = max(self.landing(n), self.station(n, strength))
        here = self.pos.places[n]
        if (here.kind == "artifact" or here.twin is not None) and n not in self.contested:
            best = max(best, Worth(_A_FLICK * self.future, "shortcut"))
        return best

    def arrivals(self, strength: int) -> list[tuple[int, Worth]]:
        """Every orbit, with what arriving there is worth."""
        if strength not in self._arrivals:
            self._arrivals[strength] = [(n, self.arrival(n, strength)) for n, _, _ in self.pos.discs]
        return self._arrivals[strength]

    def _removal_value(self, enemy: Ship) -> float:
        """The value of being rid of an enemy ship."""
        value = self.later * self.opponent_loss * _A_SHIP * self.pos.hull(enemy).attack
        if enemy.orbit in self.planets:
            value += self.later * (1 + self.weights.next_turn * self.garrison(enemy.orbit, 1))
        elif enemy.orbit is not None and enemy.owner == GUARDIANS:
            value += self.weights.teamwork * self.foothold(enemy.orbit, self.pos.places[enemy.orbit])
        return value

    def hunt(self, enemy: Ship, strength: int, ignoring: int | None = None) -> float:
        """The value of a ship that has this enemy in range."""
        pos = self.pos
        present = sum(
            pos.hull(s).attack for s in self.fleet if s.id != ignoring and pos.in_range(s, enemy.at)
        )
        share = self._share(strength, present, max(pos.defence(enemy.id) - attacks.bonus(pos, enemy.id), 0))
        for_goals = self.goal_value("victories") + self.goal_value("warships") * (enemy.owner == GUARDIANS)
        return share and share * (attacks.reward(pos, enemy.id) + self._removal_value(enemy) + for_goals)

    def ram(self, enemy: Ship, ship: Ship) -> float:
        pos = self.pos
        price = 0 if pos.ship_perk(ship, "ram-proof") else self.hull_worth(ship)
        return self._removal_value(enemy) + pos.ship_perk(ship, "ram-vp") - price

    def hull_worth(self, ship: Ship) -> float:
        return self.later * _A_SHIP * self.pos.hull(ship).attack

    def staying(self, ship: Ship) -> Worth:
        """The value of leaving a ship where it is."""
        pos, strength = self.pos, self.pos.hull(ship).attack
        best = NOTHING if ship.orbit is None else self.station(ship.orbit, strength, ship.id)
        for enemy in self.enemies:
            if distance(ship.at, enemy.at) <= pos.reach(ship):
                best = max(best, Worth(self.hunt(enemy, strength, ship.id), "hunt"))
        return best
