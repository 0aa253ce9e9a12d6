"""What things cost and earn just now."""

from engine.moves import Seat
from engine.neutronium.ownership import has_sector_bonus, ports_of, territories_of
from engine.neutronium.pack import Modifier, Nn, Pack
from engine.neutronium.places import Place
from engine.neutronium.state import Universe


def decreed(pack: Pack, universe: Universe, modifier: Modifier, value: int) -> int:
    """A number as the standing decree changes it."""
    if universe.decree is None:
        return value
    return max(0, value + pack.decrees[universe.decree].standing.get(modifier, 0))


def loot(pack: Pack, universe: Universe) -> Nn:
    return decreed(pack, universe, "loot", pack.money.loot)


def foresight_cost(pack: Pack, universe: Universe) -> Nn:
    return decreed(pack, universe, "foresight-cost", pack.money.foresight)


def base_cost(pack: Pack, universe: Universe, tile: str) -> Nn:
    return decreed(pack, universe, "base-cost", pack.territories[tile].cost)


def territory_income(pack: Pack, universe: Universe, tile: str) -> Nn:
    return pack.territories[tile].income[universe.holdings[tile].tier]


def income_of_ports(pack: Pack, ports: int) -> Nn:
    table = pack.money.port_income
    return table[min(ports, len(table)) - 1] if ports else 0


def port_income(pack: Pack, universe: Universe, seat: Seat) -> Nn:
    return income_of_ports(pack, list(universe.ports.values()).count(seat))


def tribute_due(pack: Pack, universe: Universe, place: Place) -> Nn:
    """The tribute at a place: a territory's own income, or for a port that of all its owner's ports."""
    if place.kind == "territory":
        income = territory_income(pack, universe, place.tile)
    else:
        income = port_income(pack, universe, universe.ports[place.tile])
    return income * decreed(pack, universe, "tribute-percent", 100) // 100


def enrichment(pack: Pack, universe: Universe, seat: Seat) -> Nn:
    if not universe.allows("enrichment"):
        return 0
    nn = max(port_income(pack, universe, seat), pack.money.least_enrichment)
    if has_sector_bonus(universe, seat, "A"):
        nn += pack.money.asteroid_enrichment
    return decreed(pack, universe, "enrichment", nn)


def sale_price(pack: Pack, universe: Universe, tile: str) -> Nn:
    """The Nn for selling a territory with everything on it."""
    return pack.territories[tile].cost + pack.money.upgrade * universe.holdings[tile].upgrades


def net_worth(pack: Pack, universe: Universe, seat: Seat) -> Nn:
    """What a player would have after selling everything."""
    player = universe.players[seat]
    return (
        player.nn
        + player.cards * pack.money.card
        + len(ports_of(universe, seat)) * pack.money.upgrade
        + sum(sale_price(pack, universe, tile) for tile in territories_of(universe, seat))
    )


def cards_to_raise(pack: Pack, nn: Nn) -> int:
    return max(0, -(-nn // pack.money.card))
