"""The features of a position that depend only on what one seat owns: its planets, supply and missions."""

from collections import Counter, defaultdict
from functools import cache
from typing import NamedTuple

from engine.ascending import scoring
from engine.ascending.board_queries import Position
from engine.ascending.computer.asset_values import building_vp, planet_vp
from engine.ascending.goal_counts import measure
from engine.ascending.mat import quadrant
from engine.ascending.pack import Blueprint, Building, Colour, Effects
from engine.moves import Seat

Features = defaultdict[str, float]
"""Figures that describe a seat's prospects, by name. The evaluation has a weight for each name."""

_PER_MISSING = 0.55
"""The share of a mission's VP that counts for each thing that the seat still lacks."""

_TURNS_TO_DEPLOY, _TURNS_TO_FLY = 0.6, 1.3
"""The turns that it takes to get a troop onto a planet, if it can be deployed there and if it cannot."""

_TURNS_TO_SETTLE = 2.0
_MOST_LEVELS = 4
_FURTHEST_LEVEL = 9.0
"""A technology that is more turns away than this does not count."""


class Level(NamedTuple):
    """A technology that a seat has yet to develop."""

    colour: Colour
    level: int
    turns: float
    """About how many turns the seat needs to get there, if it does nothing else."""


Technologies = dict[tuple[Colour, int], Effects]
"""The effects of each colour and level in play."""


def amount_of(effect: str, amount: int) -> float:
    """An effect's amount on a scale that the weights share: a steady hand is given in percent."""
    return amount / 30 if effect == "steady-hand" else amount


@cache
def discounted(share: float, times: float) -> float:
    """A share taken so many times. Rounding hides the last bits, in which the machines' powers differ."""
    return round(float(share**times), 6)


class Empire:
    """A seat's score and features, apart from where its ships are and what its opponents can do."""

    def __init__(self, pos: Position, seat: Seat, blockaded: set[int], technologies: Technologies) -> None:
        self._technologies = technologies
        self.pos, self.seat, self.blockaded = pos, seat, blockaded
        self.player = pos.board.players[seat]
        self.score = scoring.total(pos, seat)
        self.planets = {n: pos.places[n] for n in pos.planets(seat)}
        self.built = Counter(key for here in self.planets.values() for key in here.buildings)
        self.features: Features = defaultdict(float)
        self.gains: list[float] = []
        """The VP of each thing that the seat could do in one turn."""

        self.stakes: dict[int, float] = {}
        """What the seat would lose with each planet, roughly in VP."""

        self._room = {n: pos.room(n, seat) for n in self.planets}
        self._depots = {n for n in self.planets if self._takes_troops(n)}
        self._supply()
        self._holdings()
        self._missions()
        self.levels: list[Level] = []
        for key, blueprint in pos.rules.buildings.items():
            if blueprint.research:
                self._research(key, blueprint)
            elif blueprint.troops:
                self._construction(key, blueprint)

    def _takes_troops(self, n: int) -> bool:
        pos = self.pos
        anywhere = "recruit" in pos.rules.actions or "beacons" in self.player.perks
        return anywhere or any(pos.rules.buildings[key].deploys for key in self.planets[n].buildings)

    def _supply(self) -> None:
        player, found = self.player, self.features
        found["energy"] = player.energy
        found["max-energy"] = player.max_energy
        found["troops-in-supply"] = player.troops
        found["few-troops-in-supply"] = max(2 - player.troops, 0)
        found["troops-at-home"] = min(self.pos.places[player.home].troops, 2)
        for perk, amount in player.perks.items():
            found[f"perk {perk}"] = amount_of(perk, amount)
        for relic in player.relics:
            for effect, amount in self.pos.pack.tiles[relic].effects.items():
                found[f"relic {effect}"] += amount_of(effect, amount)

    def _holdings(self) -> None:
        pos, found, rules = self.pos, self.features, self.pos.rules
        for key, count in self.built.items():
            found[key] = count
        for n, here in self.planets.items():
            vp = planet_vp(pos, n, here, self.seat)
            found["planets"] += 1
            found["troops"] += here.troops
            found["garrisons"] += here.troops > 0
            found["blockaded"] += n in self.blockaded
            if not here.buildings:
                found["unbuilt-planet-vp"] += vp
            if here.relic and not here.colour:
                found["relic-planets"] += 1
            if mined := min(here.troops, len(rules.mining)):
                net: float = rules.mining[mined - 1] and rules.mining[mined - 1] + pos.perk(
                    self.seat, "mining"
                )
                net -= vp if mined == here.troops and not here.buildings else 0
                found["mining-vp"] += max(net, 0)
                self.gains.append(net)
            standing = sum(1 + 2 * bool(rules.buildings[key].unlocks) for key in here.buildings)
            self.stakes[n] = vp + standing + here.troops / 2
        found["depots"] = min(sum(self._room[n] > 0 for n in self._depots), 2)
        found["quadrants"] = len({quadrant(n) for n in self.planets})
        troops = int(found["troops"])
        found["odd-troop"] = rules.scoring.get("troops", 0) * (troops % rules.troops_per_vp)

    def _missions(self) -> None:
        pos, seat = self.pos, self.seat
        for key, seats in pos.board.missions.items():
            if seat not in seats:
                vp, needs = scoring.mission_vp(pos, key, seat), pos.pack.missions[key].needs
                missing = {name: needed - measure(pos, seat, name) for name, needed in needs.items()}
                if (lacking := sum(max(count, 0) for count in missing.values())) == 0:
                    self.features["mission-met-vp"] += vp
                    self.gains.append(vp)
                else:
                    hardest = max(missing, key=missing.__getitem__)
                    self.features[f"mission {hardest}"] += vp * discounted(_PER_MISSING, lacking)

    def _turns_to_build(self, n: int, troops: int) -> float:
        """The turns that it takes to bring so many more troops to a planet and then build there."""
        fetch = _TURNS_TO_DEPLOY if n in self._depots else _TURNS_TO_FLY
        return 1 + max(troops, 0) * fetch + (n in self.blockaded)

    def _construction(self, key: Building, blueprint: Blueprint) -> None:
        """Counts the planets on which an outpost, a colony or a city could be built, now or soon."""
        pos, found, base = self.pos, self.features, blueprint.replaces
        left = blueprint.count - self.built[key]
        vp = building_vp(pos, key, self.built[key] + 1) - blueprint.troops * self._troop_vp
        vp -= building_vp(pos, base, max(self.built[base], 1)) if base else 0
        spread = self._spread(left) if key == "city" and pos.rules.spread else {}
        sites = []
        for n, here in self.planets.items():
            if (base in here.buildings) if base else key not in here.buildings:
                missing = blueprint.troops - here.troops
                unscored = not here.buildings and "troops" in pos.rules.scoring
                gain = vp + spread.get(n, 0) + (planet_vp(pos, n, here, self.seat) if unscored else 0)
                if missing <= self._room[n]:
                    sites.append((self._turns_to_build(n, missing), -gain))
        for turns, loss in sorted(sites)[: max(left, 0)]:
            if turns == 1:
                self.gains.append(-loss)
            found[f"{key}-ready" if turns == 1 else f"{key}-site"] += 1
            found[f"{key}-vp"] -= loss / turns

    @property
    def _troop_vp(self) -> float:
        return self.pos.rules.scoring.get("troops", 0) / self.pos.rules.troops_per_vp

    def _spread(self, cities_left: int) -> dict[int, int]:
        """Counts the way to cities in every quadrant, and returns the bonus for a city on each planet."""
        steps, base = self.pos.rules.spread, self.pos.rules.buildings["city"].replaces
        reached = {quadrant(n) for n, here in self.planets.items() if "city" in here.buildings}
        beyond = [n for n in self.planets if quadrant(n) not in reached]

        def bonus(more: int) -> int:
            return max(steps[: len(reached) + min(more, cities_left)], default=0)

        settled = {quadrant(n) for n in beyond}
        begun = {quadrant(n) for n in beyond if base in self.planets[n].buildings}
        self.features["spread-possible-vp"] = bonus(len(steps)) - bonus(0)
        self.features["spread-settled-vp"] = bonus(len(settled)) - bonus(0)
        self.features["spread-begun-vp"] = bonus(len(begun)) - bonus(0)
        self.features["city-quadrants"] = len(reached)
        self.features["begun-quadrants"] = min(len(begun), cities_left)
        return dict.fromkeys(beyond, bonus(1) - bonus(0))

    def _lab_plots(self, key: Building, blueprint: Blueprint, n: int) -> list[float]:
        """The turns that each further lab on a planet would take."""
        troops, room, plots = self.planets[n].troops, self._room[n], []
        standing = self.planets[n].buildings.count(key)
        if blueprint.per_planet is None:
            most = _MOST_LEVELS
        else:
            limit, planets = blueprint.per_planet, self.planets.values()
            doubled = sum(here.buildings.count(key) > limit for here in planets)
            most = limit + (doubled < blueprint.doubled_planets) - standing
        for _ in range(most):
            missing = max(blueprint.troops - troops, 0)
            if missing > room:
                break
            plots.append(self._turns_to_build(n, missing))
            troops += missing - blueprint.troops
            room += blueprint.troops - missing - 1
        return plots

    def _research(self, key: Building, blueprint: Blueprint) -> None:
        """Lists the technologies that the seat can still reach, with the turns that each would take."""
        pos, levels = self.pos, self.player.levels
        plots: dict[Colour, list[float]] = {colour: [] for colour in pos.rules.colours}
        labs = dict.fromkeys(plots, 0)
        for n, here in self.planets.items():
            colour = here.colour
            if here.relic and colour is None:
                colour = max(self._terraform_colours(), key=self._promise, default=None)
            if colour in plots:
                plots[colour] += self._lab_plots(key, blueprint, n)
                labs[colour] += here.buildings.count(key)
        elsewhere = 1 + _TURNS_TO_SETTLE + _TURNS_TO_DEPLOY * (blueprint.troops - 1)
        for colour, costs in plots.items():
            costs.sort()
            costs += [elsewhere] * _MOST_LEVELS
            turns, added = 0.0, 0
            for level in range(levels.get(colour, 0) + 1, _MOST_LEVELS + 1):
                needed = max(level - labs[colour], added + pos.rules.labs_develop)
                if needed > blueprint.count - self.built[key]:
                    break
                turns += sum(costs[added:needed]) + (not pos.rules.labs_develop)
                added = max(needed, added)
                if turns > _FURTHEST_LEVEL or (effects := self._technologies.get((colour, level))) is None:
                    break
                self.levels.append(Level(colour, level, turns))
                for effect, amount in effects.items() if turns < elsewhere else ():
                    self.features[f"perk {effect}"] += amount_of(effect, amount) * discounted(0.5, turns)

    def _terraform_colours(self) -> list[Colour]:
        used = [here.colour for here in self.pos.places if here.relic]
        return [colour for colour in self.pos.rules.colours if colour not in used]

    def _promise(self, colour: Colour) -> int:
        """The VP for the seat's next level of a colour, or less than none if there are none to be had."""
        level = self.player.levels.get(colour, 0) + 1
        return -1 if level > _MOST_LEVELS or self.pos.developed(colour, level) else level
