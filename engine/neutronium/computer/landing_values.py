"""What each landing action is worth to a computer player, and from that each space and each roll."""

from engine.neutronium import actions as do
from engine.neutronium import capture, card_effects, combat, economy, hands, landing_actions, ownership
from engine.neutronium.board import DIE, Cell, Colour, Space
from engine.neutronium.computer.asset_values import AssetValues
from engine.neutronium.computer.reasons import Rating
from engine.neutronium.places import Place, leads_to, owner_of, place_at, with_tile_turned
from engine.neutronium.state import View

DISCOUNT = 0.8
"""A gain one turn later is worth this share: the cycle may end, or somebody may get there first."""

RECRUIT_ODDS = 0.3
"""The chance that one unseen card is a Recruit which its holder will play."""


class LandingValues:
    def __init__(self, worth: AssetValues, view: View) -> None:
        self.worth, self.view = worth, view
        self.pack, self.universe, self.seat = worth.pack, worth.universe, worth.seat
        last_sectors = worth.final_level and not worth.stations_wanted
        self.turns_ahead = worth.profile.turns_ahead_at_last if last_sectors else worth.profile.turns_ahead
        self._ends: dict[Space, list[Space]] = {}
        self._spaces: dict[Space, float] = {}
        self._onward: dict[tuple[Space, int], float] = {}

    def with_tile_turned(self, cell: Cell, thirds: int) -> "LandingValues":
        other = LandingValues(self.worth, self.view)
        other.universe = with_tile_turned(self.universe, cell, thirds)
        other._spaces = self._spaces
        return other

    def cost_of_cards(self, count: int) -> float:
        return sum(map(self.worth.card, hands.least_useful(self.pack, self.universe, self.view.hand, count)))

    def actions_at(self, place: Place) -> list[do.AnyAction]:
        """The landing actions at a place, including the attacks that the Recruits in hand would make
        possible."""
        moves = landing_actions.at(self.pack, self.universe, self.seat, place)
        if isinstance(moves[0], do.PayTribute) and self.universe.allows("combat"):
            army = self.worth.me.army
            most = min(self.pack.pieces.army, army + len(self.recruits()))
            moves += [do.Attack(units) for units in range(army + 1, most + 1)]
        return moves

    def recruits(self) -> list[str]:
        return [card for card in self.view.unpromised if card_effects.only_recruits(self.pack, card)]

    def rate(self, action: do.AnyAction, place: Place) -> Rating:
        pack, universe, worth, tile = self.pack, self.universe, self.worth, place.tile
        match action:
            case do.Draw():
                return worth.new_card, "draw"
            case do.Explore():
                return 1.2 * worth.new_card, "explore"
            case do.Loot():
                return economy.loot(pack, universe), "loot"
            case do.VisitCore():
                comet = worth.new_card * ownership.has_sector_bonus(universe, self.seat, "C")
                found = pack.money.core_discovery * (not universe.core_found)
                enrichment = economy.enrichment(pack, universe, self.seat)
                return enrichment + comet + found + worth.np_gain(1), "core"
            case do.BuildPort(free):
                gain, reason = worth.port(len(ownership.ports_of(universe, self.seat)))
                return gain - self.cost_of_cards(not free), reason
            case do.BuildBase(sell, give_up):
                gain, reason = worth.territory(tile)
                gain -= economy.base_cost(pack, universe, tile) + self.giving_up(give_up)
                return gain - self.cost_of_cards(sell) + sell * pack.money.card + worth.np_gain(1), reason
            case do.Upgrade(steps):
                gain, reason = worth.upgrading(tile, ownership.upgrades_open(pack, universe, tile)[steps - 1])
                return gain - self.cost_of_cards(steps) + worth.np_gain(1), reason
            case do.PayTribute():
                return -self._tribute(place), "cheapest-way-out"
            case do.BeginCapture(give_up):
                turns = capture.turns_to_wait(pack, universe, self.seat, tile)
                gain = worth.territory(tile, universe.holdings[tile])[0] + self._conquest(place)
                cost = turns * worth.turn + self._tribute(place) + self.giving_up(give_up)
                return gain * 0.95**turns * worth.prospects - cost, "capture"
            case do.Attack(units):
                return self._attack(place, units), "attack"
        return worth.np_gain(place.kind == "territory"), "nothing-better"

    def giving_up(self, tile: str) -> float:
        if not tile:
            return 0
        loss = self.worth.territory(tile, self.universe.holdings[tile])[0]
        # A little reluctance keeps it from swapping bases back and forth.
        return 1.2 * loss - economy.sale_price(self.pack, self.universe, tile)

    def _tribute(self, place: Place) -> float:
        due = economy.tribute_due(self.pack, self.universe, place)
        # Whatever cash cannot cover is raised by selling at a loss.
        return due * (1 + self.worth.rivalry) + 4 * max(0, due - self.worth.me.nn)

    def _conquest(self, place: Place) -> float:
        """What taking a place is worth for the level's goal and for the harm that it does to its owner."""
        worth, holding = self.worth, self.universe.holdings.get(place.tile)
        harm = economy.tribute_due(self.pack, self.universe, place) * worth.payouts / 2
        if worth.final_level and place.kind == "territory" and holding and not holding.station:
            harm += holding.colonies * worth.profile.upgrade_value
        return harm * worth.rivalry + 2 * worth.goal_step * (worth.me.conquests < worth.goal.conquests)

    def _attack(self, place: Place, units: int) -> float:
        worth = self.worth
        fight = combat.fight_over(self.pack, self.universe, self.seat, place, units)
        recruited = sum(
            worth.card(card) - worth.unit for card in self.recruits()[: max(0, units - worth.me.army)]
        )
        lost = -self._tribute(place) - units * worth.unit
        margin = fight.attack - fight.defence
        if margin <= 0:
            return lost - recruited - 1
        held = self.universe.players[fight.defender].cards
        risk = 0 if held < margin else (1 - (1 - RECRUIT_ODDS) ** (held - margin + 1)) ** margin
        won = self._conquest(place) - worth.unit * combat.units_to_occupy(fight)
        if not fight.port:
            spare = ownership.bases_to_give_up(self.pack, self.universe, self.seat)
            won += max(0, worth.territory(place.tile)[0] - min(map(self.giving_up, spare)))
        return (1 - risk) * won + risk * lost - recruited

    def space(self, space: Space) -> float:
        """What the best landing action on a space is worth."""
        if space not in self._spaces:
            place = place_at(self.pack, self.universe, space)
            best = max([self.rate(action, place)[0] for action in self.actions_at(place)])
            if (
                place.kind == "unknown"
                and (tile := self.view.scouted.get(space // 3)) in self.pack.territories
            ):
                best = max(self.worth.new_card, self.rate(do.BuildBase(), Place("territory", str(tile)))[0])
            elif place.kind == "territory" and owner_of(self.universe, place) == self.seat:
                being_captured = any(
                    p.capture and p.capture.territory == place.tile for p in self.universe.players
                )
                best += self.giving_up(place.tile) if being_captured else 0
            self._spaces[space] = best
        return self._spaces[space]

    def onward(self, space: Space, turns: int | None = None) -> float:
        """How much more the next turns are worth from this space than from an average one."""
        turns = self.turns_ahead if turns is None else turns
        if not turns or (space >= 0 and self.universe.tiles[space // 3] is None):
            return 0
        if (space, turns) not in self._onward:
            faces = self._faces(space, turns - 1)
            self._onward[space, turns] = DISCOUNT * (self.with_foresight(faces) - 1.4 * self.worth.turn)
        return self._onward[space, turns]

    def _faces(self, space: Space, turns: int) -> dict[int, float]:
        if space not in self._ends:
            self._ends[space] = [leads_to(self.pack, self.universe, space, roll) for roll in DIE]
        return {
            roll: self.space(end) + self.onward(end, turns) for roll, end in enumerate(self._ends[space], 1)
        }

    def faces(self, avoid: Colour | None = None) -> dict[int, float]:
        """What each face of the die is worth from where the hero stands."""
        faces = self._faces(self.worth.me.space, self.turns_ahead)
        return {roll: worth for roll, worth in faces.items() if DIE[roll] != avoid}

    def reroll(self, faces: dict[int, float]) -> float:
        cost = economy.foresight_cost(self.pack, self.universe)
        return sum(faces.values()) / len(faces) - cost * self._nn_weight()

    def with_foresight(self, faces: dict[int, float]) -> float:
        """What a roll is worth to a player who rerolls whenever that pays."""
        if self.worth.me.nn < economy.foresight_cost(self.pack, self.universe):
            return sum(faces.values()) / len(faces)
        again = self.reroll(faces)
        return sum([max(face, again) for face in faces.values()]) / len(faces)

    def _nn_weight(self) -> float:
        """How much a spent Nn counts: double while a tribute could ruin the player or its goal needs Nn."""
        me, plan = self.worth.me, self.pack.mega_structure
        owed = (plan.payments - me.mega.payments) * plan.payment * self.worth.final_level
        return 2 if me.nn < max(owed / 3, self.worth.dearest_tribute, self.worth.goal.nn) else 1
