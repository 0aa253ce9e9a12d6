"""Putting up bases, ports, colonies and stations, and selling them."""

from engine.moves import Seat
from engine.neutronium import economy, mega_structure, ownership
from engine.neutronium.events import BaseBuilt, PortBuilt, Sold, Upgraded
from engine.neutronium.move_context import MoveContext
from engine.neutronium.state import Holding


def place_base(ctx: MoveContext, seat: Seat, tile: str) -> None:
    ctx.universe.holdings[tile] = Holding(seat)
    ctx.ownership_changed = True


def buy_base(ctx: MoveContext, seat: Seat, tile: str) -> None:
    nn = economy.base_cost(ctx.pack, ctx.universe, tile)
    ctx.earn(seat, -nn, "bases")
    place_base(ctx, seat, tile)
    ctx.emit(BaseBuilt(seat, tile, nn))


def build_port(ctx: MoveContext, seat: Seat, tile: str, cards: int) -> None:
    ctx.universe.ports[tile] = seat
    ctx.emit(PortBuilt(seat, tile, cards, economy.port_income(ctx.pack, ctx.universe, seat)))
    if ownership.has_race_bonus(ctx.universe, seat, "iit"):
        ctx.gain_np(seat, ctx.pack.races.iit_np)


def upgrade(ctx: MoveContext, tile: str, steps: int, cards: int) -> None:
    """Builds up to `steps` upgrades on a territory, as far as the rules allow."""
    result = ownership.upgrades_open(ctx.pack, ctx.universe, tile)[:steps][-1]
    _raise_to(ctx, tile, result.colonies, result.station, cards)


def add_free_colony(ctx: MoveContext, seat: Seat, tile: str) -> None:
    ctx.universe.players[seat].used.append("free-colony")
    _raise_to(ctx, tile, ctx.universe.holdings[tile].colonies + 1, station=False, cards=0)


def _raise_to(ctx: MoveContext, tile: str, colonies: int, station: bool, cards: int) -> None:
    holding = ctx.universe.holdings[tile]
    holding.colonies, holding.station = colonies, station
    income = economy.territory_income(ctx.pack, ctx.universe, tile)
    ctx.emit(Upgraded(holding.owner, tile, colonies, station, income, cards))
    if station:
        ctx.gain_np(holding.owner, ctx.pack.navigation.for_station)
        mega_structure.tick_station(ctx, holding.owner, tile)
        ctx.ownership_changed = True


def give_up(ctx: MoveContext, seat: Seat, tile: str) -> None:
    """Sells a territory to free its base for use elsewhere. An empty `tile` means that a base was spare."""
    if tile:
        sell_territory(ctx, seat, tile)


def sell_territory(ctx: MoveContext, seat: Seat, tile: str) -> None:
    nn = economy.sale_price(ctx.pack, ctx.universe, tile)
    del ctx.universe.holdings[tile]
    _sold(ctx, Sold(seat, "territory", tile, nn))


def sell_upgrade(ctx: MoveContext, seat: Seat, tile: str) -> None:
    holding = ctx.universe.holdings[tile]
    _sold(ctx, Sold(seat, "station" if holding.station else "colony", tile, ctx.pack.money.upgrade))
    if holding.station:
        holding.station = False
    else:
        holding.colonies -= 1


def sell_port(ctx: MoveContext, seat: Seat, tile: str) -> None:
    del ctx.universe.ports[tile]
    _sold(ctx, Sold(seat, "port", tile, ctx.pack.money.upgrade))


def _sold(ctx: MoveContext, sale: Sold) -> None:
    ctx.earn(sale.seat, sale.nn, "buildings-sold")
    ctx.ownership_changed = True
    ctx.emit(sale)
