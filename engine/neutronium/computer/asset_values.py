"""What cards, NP, ports and territories are worth to one seat, in Nn."""

from functools import cached_property

from msgspec.structs import replace

from engine.moves import Seat
from engine.neutronium import economy, hands, ownership, scoring
from engine.neutronium.computer.reasons import Rating, Reason
from engine.neutronium.computer.skills import SkillProfile
from engine.neutronium.pack import Nn, Pack
from engine.neutronium.state import Holding, Universe, View

GOAL = 14
"""The value in Nn of each base, port or colony that the level's goal still asks for, and half that of a
conquest. Where the goal has a prize, the steps share that instead."""

RACE_BASE = 28
SECTOR_STEPS = 6
"""A sector of the Mega-Structure is worth as much as this many upgrades."""

CONTROL = {1: 1.0, 0: 0.45, -1: 0.15}
"""How near a player is to controlling a sector, from 0 to 1, by their lead in bases there."""

TURNS_A_CARD = 2.2


class AssetValues:
    def __init__(self, pack: Pack, view: View, seat: Seat, profile: SkillProfile) -> None:
        universe = view.universe
        self.pack, self.universe, self.seat, self.profile = pack, universe, seat, profile
        self.view, self.me = view, universe.players[seat]
        self.goal = pack.level(universe.level)
        self.goal_step: float = GOAL
        if universe.options.richest_wins:
            steps = self.goal.bases + self.goal.ports + self.goal.colonies + 2 * self.goal.conquests
            self.goal_step = scoring.goal_prize(pack, universe.options, universe.level) / max(steps, 1)
        self.territories = ownership.territories_of(universe, seat)
        self.rivalry = profile.rivalry / (len(universe.players) - 1)
        self.final_level = universe.allows("mega-structure")
        self.stations_wanted = self.final_level * (pack.mega_structure.stations - len(self.me.mega.stations))

        cards_left = sum([pile.size for pile in view.deck])
        self.time = min(1.0, cards_left / (6 * len(universe.players)))
        """The time left in the cycle: 1 until the player's last few turns, during which it falls to 0."""

        visits = cards_left * TURNS_A_CARD / (3 * len(universe.tiles)) / 2
        overtime = self.final_level and universe.cycle != universe.options.cycle_limit
        self.payouts = 1 + visits + overtime / 2
        """How often an income will be paid, at the cycle's end and as tribute."""

        self.prospects = 1.0 if overtime else self.time
        self.upgrade = profile.upgrade_value if self.stations_wanted else 12.0 * universe.allows("colonies")
        self.new_card = pack.money.card + (0.9 * self.upgrade + 1) * max(self.time, 0.5)
        self.np = 0.2 * self.new_card * self.time * universe.allows("navigation")
        self.turn = 0.5 * self.new_card
        self.unit = 0.15 * self.new_card * self.time

    def for_seat(self, seat: Seat) -> "AssetValues":
        return AssetValues(self.pack, self.view, seat, self.profile)

    def in_universe(self, universe: Universe) -> "AssetValues":
        return AssetValues(self.pack, replace(self.view, universe=universe), self.seat, self.profile)

    @cached_property
    def dearest_tribute(self) -> Nn:
        """The highest income of any rival's territory."""
        tiers = [
            (tile, held.tier) for tile, held in self.universe.holdings.items() if held.owner != self.seat
        ]
        return max([self.pack.territories[tile].income[tier] for tile, tier in tiers], default=0)

    def card(self, card: str) -> float:
        """What keeping a card in hand is worth."""
        use = 0.3 * self.upgrade
        if hands.first_level(self.pack, card) <= self.universe.level:
            effects = self.pack.cards[card].effects
            use += 0.4 * self.upgrade * (effects.get("upgrade-afar", 0) + ("claim-afar" in effects))
        return self.pack.money.card + use * self.time

    def np_gain(self, np: int) -> float:
        return self.np * min(np, self.pack.navigation.most - self.me.np)

    def buildings(self, tile: str, holding: Holding) -> float:
        """What the buildings on a territory are worth, by their income and the upgrades within reach."""
        income = self.pack.territories[tile].income
        worth = income[holding.tier] * self.payouts
        if self.universe.allows("colonies"):
            to_come = max(0, income[ownership.MOST_COLONIES] - income[holding.tier])
            worth += to_come * self.prospects * (0.15 + 0.2 * holding.colonies)
        if self.final_level and self._counts_as_station(tile):
            # Nearly finished stations come first, or the cards would be spread thin.
            steps = ownership.MOST_COLONIES + 1 if holding.station else holding.colonies
            worth = worth / 3 + self.profile.upgrade_value * steps * (1 + steps / 4)
        return worth

    def _counts_as_station(self, tile: str) -> bool:
        if tile in self.me.mega.stations:
            return self.universe.options.book_victory
        return self.stations_wanted > 0

    def upgrading(self, tile: str, after: Holding) -> Rating:
        before = self.universe.holdings[tile]
        gain = self.buildings(tile, after) - self.buildings(tile, before)
        if self.final_level and self._counts_as_station(tile):
            return gain, "station"
        colonies = sum([self.universe.holdings[own].colonies for own in self.territories])
        wanted = min(self.goal.colonies - colonies, after.colonies - before.colonies)
        return (gain + self.goal_step * wanted, "level-goal") if wanted > 0 else (gain, "income")

    def territory(self, tile: str, holding: Holding | None = None) -> Rating:
        """Rates holding a territory, with these buildings or a bare base, against not holding it."""
        pack, universe = self.pack, self.universe
        others = [own for own in self.territories if own != tile]
        holding = holding or Holding(self.seat)
        if holding.station and tile not in self.territories and not universe.options.book_victory:
            # Only whoever builds a station ticks it.
            income = pack.territories[tile].income[holding.tier] * self.payouts
        else:
            income = self.buildings(tile, holding)
        bonus = (pack.boards.large if universe.large else pack.boards.small).most_bases
        parts: dict[Reason, float] = {"income": income + bonus}
        if len(others) < self.goal.bases:
            parts["level-goal"] = self.goal_step
        elif universe.allows("colonies") and len(others) < pack.pieces.territories_for_colony:
            parts["station" if self.final_level else "level-goal"] = (GOAL + self.upgrade) * self.prospects
        if self.stations_wanted > sum(not universe.holdings[own].station for own in others):
            parts["station"] = 1.5 * self.profile.upgrade_value * self.prospects
        wants_colour = ownership.races_matter(pack, universe) or universe.options.strict_colonies
        if wants_colour and pack.territories[tile].race == self.me.race:
            same_colour = sum(pack.territories[own].race == self.me.race for own in others)
            parts["race-bonus"] = (
                RACE_BASE * self.prospects * (1 + same_colour / 2) * (same_colour < pack.races.bases)
            )
        if self.final_level:
            parts["sector"] = self._sector(tile)
        return sum(parts.values()), max(parts, key=parts.__getitem__)

    def _sector(self, tile: str) -> float:
        universe, sector = self.universe, tile[0]
        without = ownership.bases_in(universe, sector)
        with_it = list(without)
        if holding := universe.holdings.get(tile):
            with_it[holding.owner] -= 1
            without[self.seat] -= holding.owner == self.seat
        with_it[self.seat] += 1

        def gain(seat: Seat) -> float:
            return _control(with_it, seat) - _control(without, seat)

        if sector not in self.pack.mega_structure.sectors:
            return gain(self.seat) * self.profile.upgrade_value
        wanting = [
            seat
            for seat, player in enumerate(universe.players)
            if universe.options.book_victory or sector not in player.mega.sectors
        ]
        swing = sum(gain(seat) * (1 if seat == self.seat else -self.rivalry / 2) for seat in wanting)
        # With the stations built, the sectors are all that is left to want.
        return swing * SECTOR_STEPS * self.profile.upgrade_value * (1 if self.stations_wanted else 2)

    def port(self, owned: int) -> Rating:
        """Rates one more port for a player who has `owned` ports."""
        income = [economy.income_of_ports(self.pack, owned + more) for more in range(3)]
        gain = income[1] - income[0] + 0.4 * self.prospects * (income[2] - income[1])
        worth = gain * (self.payouts + owned * self.time / 4) / (3 if self.stations_wanted else 1)
        return (worth + self.goal_step, "level-goal") if owned < self.goal.ports else (worth, "income")


def _control(bases: list[int], seat: Seat) -> float:
    lead = bases[seat] - max(bases[:seat] + bases[seat + 1 :])
    return CONTROL.get(min(lead, 1), 0.0)
