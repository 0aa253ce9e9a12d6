"""What a trade is worth to one of its two sides, in Nn.

A trade is rated by the worth of everything that the seat owns afterwards, less the same worth before. So
trades that end where they began add up to nothing, and a seat that only trades at a gain ends with more Nn.
"""

from collections.abc import Iterable

from msgspec.structs import replace

from engine.neutronium import economy, ownership
from engine.neutronium.computer.asset_values import GOAL, AssetValues
from engine.neutronium.state import Deal, Universe


def after(universe: Universe, deals: Iterable[Deal]) -> Universe:
    """The universe once these deals are carried out. It shares with the original whatever they leave."""
    players = [replace(player) for player in universe.players]
    holdings, ports = dict(universe.holdings), dict(universe.ports)
    for deal in deals:
        for seat, to, goods in ((deal.seat, deal.to, deal.give), (deal.to, deal.seat, deal.ask)):
            for party, sign in ((players[seat], -1), (players[to], 1)):
                party.nn += sign * goods.nn
                party.cards += sign * goods.cards
            for tile in holdings.keys() & goods.territories:
                holdings[tile] = replace(holdings[tile], owner=to, bought=True)
            ports.update(dict.fromkeys(goods.ports, to))
    return replace(universe, players=players, holdings=holdings, ports=ports)


def gain(worth: AssetValues, deal: Deal) -> float:
    """What the deal gains this seat on top of the trades already agreed, whatever it does for the other."""
    before = after(worth.universe, worth.universe.agreed)
    gives, gets = (deal.give, deal.ask) if deal.seat == worth.seat else (deal.ask, deal.give)
    # Whoever gives cards picks their worst.
    cards = gets.cards * (worth.new_card + worth.pack.money.card) / 2 - gives.cards * worth.new_card
    buildings = _buildings(worth, after(before, [deal])) - _buildings(worth, before)
    undersold = sum(
        max(0, economy.sale_price(worth.pack, before, tile) - worth.territory(tile, before.holdings[tile])[0])
        for tile in gives.territories
    )
    return gets.nn - gives.nn + cards + buildings - undersold


def net_gain(worth: AssetValues, other: AssetValues, deal: Deal) -> float:
    """What the deal gains this seat, less a share of what it gains the rival with whom it is made."""
    return gain(worth, deal) - worth.rivalry * max(0, gain(other, deal)) / 2


def enough_bases(worth: AssetValues, bases: int) -> float:
    """The extra worth of having all the bases that the goal or a first colony takes, and not only most."""
    if worth.universe.allows("colonies"):
        return GOAL * worth.prospects * (bases >= worth.pack.pieces.territories_for_colony)
    return worth.goal_step * (bases >= worth.goal.bases)


def _buildings(worth: AssetValues, universe: Universe) -> float:
    """The worth of all the seat's ports and territories, each rated as an addition to those before it."""
    seat = worth.seat
    total = sum(worth.port(owned)[0] for owned in range(len(ownership.ports_of(universe, seat))))
    holdings = {tile: holding for tile, holding in universe.holdings.items() if holding.owner != seat}
    for tile in ownership.territories_of(universe, seat):
        holdings[tile] = universe.holdings[tile]
        total += worth.in_universe(replace(universe, holdings=holdings)).territory(tile, holdings[tile])[0]
    return total + enough_bases(worth, len(ownership.territories_of(universe, seat)))
