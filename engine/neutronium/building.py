"""Putting up bases, ports, colonies and stations, and selling them."""

from engine.moves import Seat
from engine.neutronium import economy, mega_structure, ownership
from engine.neutronium.events import BaseBuilt, PortBuilt, Sold, Upgraded
from engine.neutronium.move_context import Play
from engine.neutronium.state import Holding


def place_base(play: Play, seat: Seat, tile: str) -> None:
    play.universe.holdings[tile] = Holding(seat)
    play.estates_changed = True


def buy_base(play: Play, seat: Seat, tile: str) -> None:
    nn = economy.base_cost(play.pack, play.universe, tile)
    play.earn(seat, -nn, "bases")
    place_base(play, seat, tile)
    play.tell(BaseBuilt(seat, tile, nn))


def build_port(play: Play, seat: Seat, tile: str, cards: int) -> None:
    play.universe.ports[tile] = seat
    play.tell(PortBuilt(seat, tile, cards, economy.port_income(play.pack, play.universe, seat)))
    if ownership.has_race_bonus(play.universe, seat, "iit"):
        play.gain_np(seat, play.pack.races.iit_np)


def upgrade(play: Play, tile: str, steps: int, cards: int) -> None:
    """Builds as many of the steps as are open."""
    result = ownership.upgrades_open(play.pack, play.universe, tile)[:steps][-1]
    _raise_to(play, tile, result.colonies, result.station, cards)


def add_free_colony(play: Play, seat: Seat, tile: str) -> None:
    play.universe.players[seat].used.append("free-colony")
    _raise_to(play, tile, play.universe.holdings[tile].colonies + 1, station=False, cards=0)


def _raise_to(play: Play, tile: str, colonies: int, station: bool, cards: int) -> None:
    holding = play.universe.holdings[tile]
    holding.colonies, holding.station = colonies, station
    income = economy.territory_income(play.pack, play.universe, tile)
    play.tell(Upgraded(holding.owner, tile, colonies, station, income, cards))
    if station:
        play.gain_np(holding.owner, play.pack.navigation.for_station)
        mega_structure.tick_station(play, holding.owner, tile)
        play.estates_changed = True


def give_up(play: Play, seat: Seat, tile: str) -> None:
    """Frees a base for use elsewhere; no tile means that one was spare."""
    if tile:
        sell_territory(play, seat, tile)


def sell_territory(play: Play, seat: Seat, tile: str) -> None:
    nn = economy.sale_price(play.pack, play.universe, tile)
    del play.universe.holdings[tile]
    _sold(play, Sold(seat, "territory", tile, nn))


def sell_upgrade(play: Play, seat: Seat, tile: str) -> None:
    holding = play.universe.holdings[tile]
    _sold(play, Sold(seat, "station" if holding.station else "colony", tile, play.pack.money.upgrade))
    if holding.station:
        holding.station = False
    else:
        holding.colonies -= 1


def sell_port(play: Play, seat: Seat, tile: str) -> None:
    del play.universe.ports[tile]
    _sold(play, Sold(seat, "port", tile, play.pack.money.upgrade))


def _sold(play: Play, sale: Sold) -> None:
    play.earn(sale.seat, sale.nn, "buildings-sold")
    play.estates_changed = True
    play.tell(sale)
