"""The features of a position that depend on where a seat's ships are and what they can reach in a turn."""

from engine.ascending import guardians
from engine.ascending.board_queries import Position
from engine.ascending.computer.asset_values import building_vp
from engine.ascending.computer.expert.empire_features import Empire, Features
from engine.ascending.computer.expert.flight_odds import FlightOdds
from engine.ascending.mat import distance
from engine.ascending.pack import Building
from engine.ascending.state import GUARDIANS, Ship

_SECOND_TRY = 0.7
"""The chance that a spare flick makes up for a miss."""

_SLOW_RAID = 0.15
"""The share that counts of a raid for which one Move has too few steps."""

_OUT_OF_REACH = 0.3
_ROBOT_STAKE = 0.5
_MOST_RAIDERS = 4


class Fleet:
    """A seat's ships on the mat, and those that its troops could launch."""

    def __init__(self, pos: Position, empire: Empire, odds: FlightOdds) -> None:
        self.pos, self.empire, self.seat, self.player = pos, empire, empire.seat, empire.player
        perks, rules = self.player.perks, pos.rules
        self.ships = pos.fleet(self.seat)
        self.steps = rules.actions.get("move", 0) + perks.get("moves", 0)
        self.steps += self.player.energy * ("move" in rules.boostable)
        self.launch_steps = 0 if "free-launch" in perks else rules.manoeuvres.get("launch", 0)
        self.pads = [
            n
            for n in (*empire.planets, self.player.home)
            if n not in empire.blockaded
            for _ in range(min(pos.places[n].troops, len(self.player.reserve)))
        ]
        """The planet of each troop that could be launched."""

        steady = perks.get("steady-hand", 0)
        self.chances = [odds.of_ship(ship, steady) for ship in self.ships]
        self.chances += [odds.of_place(n, steady) for n in self.pads]
        """For each ship and then each such troop, its chance of reaching each place with one flick."""

        self.best_chance = list(map(max, zip(*self.chances, strict=True)))

    def describe(self, found: Features, gains: list[float]) -> None:
        """Adds the features of the ships themselves, and of what they could build."""
        pos, hulls = self.pos, self.pos.pack.hulls
        owned = [*self.player.reserve.values(), *(ship.hull for ship in self.ships)]
        found["ships-owned"] = len(owned)
        found["extra-attack"] = sum(hulls[hull].attack - 1 for hull in owned)
        found["ships-flying"] = len(self.ships)
        found["ready-to-fly"] = min(len(self.ships) + min(len(self.pads), len(self.player.reserve)), 2)
        warships = pos.fleet(GUARDIANS)
        for ship in self.ships:
            found[self._whereabouts(ship)] += 1
            if warships and guardians.is_exposed(pos, ship):
                reach = pos.pack.guardians.patrol
                found["ships-hunted"] += any(distance(ship.at, other.at) <= reach for other in warships)
        self._shipyards(found, gains)
        if pos.board.modules:
            self._modules(found, gains)
        self._expansion(found)

    def _whereabouts(self, ship: Ship) -> str:
        if ship.orbit is None:
            return "ships-adrift"
        here = self.pos.places[ship.orbit]
        if here.kind == "artifact" or here.twin is not None:
            return "ships-at-shortcuts"
        if here.owner is None:
            return "ships-at-free-places"
        if ship.orbit == self.player.home:
            return "ships-at-home"
        return "ships-at-own-planets" if here.owner == self.seat else "ships-at-enemy-planets"

    def _shipyards(self, found: Features, gains: list[float]) -> None:
        """Counts the best place for a building that costs ships."""
        pos, built, orbits = self.pos, self.empire.built, [ship.orbit for ship in self.ships]
        for key, blueprint in pos.rules.buildings.items():
            if not blueprint.ships or built[key] >= blueprint.count:
                continue
            due, vp = (
                max(blueprint.ships - pos.perk(self.seat, "cheap-starbase"), 1),
                building_vp(pos, key, built[key] + 1),
            )
            for n in orbits:
                if n is not None and orbits.count(n) >= due and self._has_berth(n, key):
                    found[f"{key}-ready"], found[f"{key}-vp"] = 1, vp
                    gains.append(vp)
                    break

    def _has_berth(self, n: int, key: Building) -> bool:
        here = self.pos.places[n]
        usable = here.habitable and here.owner in (None, self.seat) and not self.pos.contested(n, self.seat)
        return usable and key not in here.buildings

    def _modules(self, found: Features, gains: list[float]) -> None:
        """Adds the mines laid, and the libraries and megastructures that the seat could use at once."""
        pos, orbits = self.pos, [ship.orbit for ship in self.ships]
        found["mines"] = sum(mine.owner == self.seat for mine in pos.board.mines)
        taken = [here.megastructure for here in pos.places]
        cards = pos.pack.megastructures if "megastructures" in pos.board.modules else {}
        plans = [plan for key, plan in cards.items() if key not in taken]
        for n, here in enumerate(pos.places):
            at_hand = here.owner == self.seat or n in orbits
            if here.library and at_hand and here.library not in self.player.studied:
                found["libraries-ready"] += 1
                gains.append(pos.pack.libraries[here.library].effects.get("vp", 0))
            free_artifact = here.kind == "artifact" and here.owner is None
            if free_artifact and (vps := [plan.vp for plan in plans if plan.ships <= orbits.count(n)]):
                found["megastructure-ready"] = 1
                gains.append(max(vps))

    def _expansion(self, found: Features) -> None:
        """Adds the chances of reaching the two nearest places that could be settled."""
        if not self.best_chance or not (self.player.troops or self.pads):
            return
        free, unknown = [0.0, 0.0], [0.0, 0.0]
        for chance, here in zip(self.best_chance, self.pos.places, strict=True):
            if here.owner is None and (here.kind == "unknown" or here.habitable):
                (unknown if here.kind == "unknown" else free).append(chance)
        found["reach-free"] = sum(sorted(free)[-2:])
        found["reach-unknown"] = sum(sorted(unknown)[-2:])

    def raids(self, empires: list[Empire]) -> list[float]:
        """For each planet that the seat could take in its next turn, what is at stake times the chance."""
        pos, found = self.pos, []
        if not self.best_chance:
            return []
        hulls, reserve = pos.pack.hulls, self.player.reserve.values()
        attacks = [hulls[ship.hull].attack for ship in self.ships] + [hulls[hull].attack for hull in reserve]
        attacks.sort(reverse=True)
        bonus = self.player.perks.get("siege", 0)
        guarded = {ship.orbit for ship in pos.board.ships if ship.owner != self.seat}
        owners, best_chance = (None, self.seat), self.best_chance
        for n, here in enumerate(pos.places):
            if here.owner in owners or best_chance[n] < _OUT_OF_REACH or not (here.habitable or here.robots):
                continue
            defence, strength, needed = pos.defence(n), bonus, 0
            for attack in attacks[:_MOST_RAIDERS]:
                strength += attack
                needed += 1
                if strength > defence:
                    break
            if strength > defence and (chance := self._chance_to_gather(n, needed)):
                stake = _ROBOT_STAKE if here.owner == GUARDIANS else empires[here.owner].stakes[n]
                found.append(chance * (max(defence, 1) + stake) / (3 if n in guarded else 1))
        return found

    def _chance_to_gather(self, n: int, needed: int) -> float:
        """The chance of having so many ships in an orbit after one Move."""
        flying, steps, chance = len(self.ships), self.steps, 1.0
        launches = len(self.player.reserve)
        for odds, index in sorted([(row[n], -index) for index, row in enumerate(self.chances)], reverse=True):
            if -index >= flying:
                if not launches:
                    continue
                launches -= 1
                steps -= self.launch_steps
            steps -= odds < 1
            chance *= odds
            needed -= 1
            if not needed:
                break
        if needed:
            return 0.0
        if steps < 0:
            return chance * _SLOW_RAID
        return chance + (1 - chance) * _SECOND_TRY * min(steps, 1) * (0.5 + chance / 2)
