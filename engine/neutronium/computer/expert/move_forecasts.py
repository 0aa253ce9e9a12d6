"""The position that a move is expected to lead to.

A search through the rules themselves would have to deal the hidden cards and copy the whole state for each
move. A forecast counts a drawn card as an average one, and shares whatever the move leaves alone.
"""

from collections.abc import Sequence
from typing import assert_never

import msgspec
from msgspec.structs import replace

from engine.moves import Seat
from engine.neutronium import actions as do
from engine.neutronium import capture, deck, economy, hands, ownership
from engine.neutronium.decisions import Fight
from engine.neutronium.pack import Instant, Pack
from engine.neutronium.places import Place, owner_of
from engine.neutronium.state import Capture, Holding, Pile, Player, Universe, View, less

FORCED_SALE = 2
"""The further Nn that are lost for each Nn of a tribute that has to be raised by selling."""


class Position(msgspec.Struct):
    universe: Universe
    hands: list[list[str]]
    """The known cards of each seat. A seat's other cards count as average ones."""

    draws_left: float
    """How many more cards are likely to be drawn in this cycle."""

    def copy(self) -> "Position":
        """A copy whose players can be changed. It shares the buildings, which are replaced as a whole."""
        universe = replace(self.universe, players=[replace(player) for player in self.universe.players])
        return Position(universe, self.hands[:], self.draws_left)


def position_of(view: View) -> Position:
    seats = range(len(view.universe.players))
    known = [view.hand if seat == view.seat else [] for seat in seats]
    return Position(view.universe, known, draws_left(view.deck))


def draws_left(piles: Sequence[Pile]) -> float:
    # A last Paradox X that is shuffled in comes halfway down, unless its finder postpones it.
    unseen = sum([0.3 * (pile.size - 1) for pile in piles[-1:] if not pile.paradox_last])
    return sum([pile.size for pile in piles]) - unseen


class MoveForecasts:
    def __init__(self, pack: Pack, view: View) -> None:
        self.pack = pack
        self._paradox = float(deck.paradox_chance(view))
        self._least_useful = hands.least_useful(pack, view.universe, view.hand, len(view.hand))

    def landing(self, before: Position, seat: Seat, action: do.AnyAction, place: Place) -> Position:
        """After a landing action. A capture is begun, and an attack is lost: see `victory` for a won one."""
        pack, after, tile = self.pack, before.copy(), place.tile
        universe = after.universe
        player = universe.players[seat]
        if place.kind == "territory" and owner_of(universe, place) in (None, seat):
            player.np += pack.navigation.for_territory
            _break_captures(universe, tile)
        match action:
            case do.Draw():
                self._draw(after, player)
            case do.Loot():
                player.nn += economy.loot(pack, universe)
            case do.VisitCore():
                found = pack.money.core_discovery * (not universe.core_found)
                player.nn += economy.enrichment(pack, universe, seat) + found
                player.np += pack.navigation.for_core
                universe.core_found = True
                if ownership.has_sector_bonus(universe, seat, "C"):
                    self._draw(after, player)
            case do.BuildPort(free):
                self.spend(after, seat, int(not free))
                if free:
                    player.used = [*player.used, "free-port"]
                universe.ports = universe.ports | {tile: seat}
            case do.BuildBase(sell, give_up):
                self.spend(after, seat, sell)
                player.nn += sell * pack.money.card - economy.base_cost(pack, universe, tile)
                self.place_base(after, seat, tile, give_up)
            case do.Upgrade(steps):
                self.spend(after, seat, steps)
                self._upgrade(universe, tile, steps)
            case do.PayTribute():
                self.pay_tribute(universe, seat, place)
            case do.BeginCapture(give_up):
                self._give_up(universe, seat, give_up)
                self.pay_tribute(universe, seat, place)
                turns = capture.turns_to_wait(pack, universe, seat, tile)
                player.capture = Capture(tile, turns, universe.holdings[tile].owner)
            case do.Attack(units):
                player.army -= units
                self.pay_tribute(universe, seat, place)
        return after

    def victory(self, before: Position, fight: Fight) -> Position:
        """After a fight that the attacker wins, before any spoils."""
        after = before.copy()
        universe = after.universe
        universe.players[fight.attacker].conquests += 1
        if fight.port:
            universe.ports = {tile: owner for tile, owner in universe.ports.items() if tile != fight.tile}
        else:
            universe.holdings = {tile: held for tile, held in universe.holdings.items() if tile != fight.tile}
        return after

    def card(self, before: Position, seat: Seat, play: do.PlayCard) -> Position:
        """After a card is played. The landing that follows a jump is still to come."""
        pack, after, tile = self.pack, before.copy(), play.target
        universe, card = after.universe, pack.cards[play.card]
        self.discard(after, seat, [play.card])
        match card.aimed:
            case "upgrade-afar":
                self._upgrade(universe, tile, card.effects["upgrade-afar"])
            case "claim-afar":
                universe.players[seat].nn -= economy.base_cost(pack, universe, tile)
                self.place_base(after, seat, tile, "")
            case "port-afar":
                universe.ports = universe.ports | {tile: seat}
            case "jump-home" | "jump-core" | None:
                pass
            case _:
                assert_never(card.aimed)
        for effect, amount in card.instants:
            self._instant(after, universe.players[seat], effect, amount)
        return after

    def _instant(self, position: Position, player: Player, effect: Instant, amount: int) -> None:
        match effect:
            case "gain-nn":
                player.nn += amount
            case "all-gain-nn":
                for other in position.universe.players:
                    other.nn += amount
            case "levy":
                for other in position.universe.players:
                    levied = min(amount, other.nn)
                    other.nn -= levied
                    player.nn += levied
            case "gain-np":
                player.np = max(player.np, min(player.np + amount, self.pack.navigation.most))
            case "draw":
                for _ in range(amount):
                    self._draw(position, player)
            case "recruit":
                player.army = min(player.army + amount, self.pack.pieces.army)
            case _:
                assert_never(effect)

    def free_colony(self, before: Position, seat: Seat, tile: str) -> Position:
        after = before.copy()
        universe, held = after.universe, before.universe.holdings[tile]
        universe.holdings = universe.holdings | {tile: replace(held, colonies=held.colonies + 1)}
        universe.players[seat].used = [*universe.players[seat].used, "free-colony"]
        return after

    def place_base(self, position: Position, seat: Seat, tile: str, give_up: str) -> None:
        universe = position.universe
        self._give_up(universe, seat, give_up)
        universe.holdings = universe.holdings | {tile: Holding(seat)}

    def pay_tribute(self, universe: Universe, seat: Seat, place: Place) -> None:
        owner, due = owner_of(universe, place), economy.tribute_due(self.pack, universe, place)
        assert owner is not None
        payer = universe.players[seat]
        payer.nn -= due + FORCED_SALE * max(0, due - max(0, payer.nn))
        universe.players[owner].nn += due

    def spend(self, position: Position, seat: Seat, count: int) -> None:
        """Takes away the cards that go when a player names none."""
        if count:
            known = position.hands[seat]
            gone = less(self._least_useful, known)
            position.hands[seat] = less(known, less(self._least_useful, gone)[:count])
            position.universe.players[seat].cards -= count

    def discard(self, position: Position, seat: Seat, cards: Sequence[str]) -> None:
        position.hands[seat] = less(position.hands[seat], cards)
        position.universe.players[seat].cards -= len(cards)

    def _draw(self, position: Position, player: Player) -> None:
        position.draws_left = max(0, position.draws_left - 1)
        if self._paradox == 1:
            player.nn += deck.paradox_reward(self.pack, position.universe)
        else:
            player.cards += 1

    def _give_up(self, universe: Universe, seat: Seat, tile: str) -> None:
        if tile:
            universe.players[seat].nn += economy.sale_price(self.pack, universe, tile)
            universe.holdings = {other: held for other, held in universe.holdings.items() if other != tile}

    def _upgrade(self, universe: Universe, tile: str, steps: int) -> None:
        held = ownership.upgrades_open(self.pack, universe, tile)[:steps][-1]
        universe.holdings = universe.holdings | {tile: replace(held, bought=universe.holdings[tile].bought)}
        player = universe.players[held.owner]
        if held.station:
            player.np += self.pack.navigation.for_station
            if tile not in player.mega.stations:
                player.mega = replace(player.mega, stations=[*player.mega.stations, tile])


def _break_captures(universe: Universe, tile: str) -> None:
    for player in universe.players:
        if player.capture and player.capture.territory == tile:
            player.capture = None
