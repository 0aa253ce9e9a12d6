"""The offers that a computer player makes unasked, and when it takes one back."""

from collections.abc import Iterator

from msgspec.structs import replace

from engine.moves import Seat
from engine.neutronium import ownership, trade
from engine.neutronium.computer import trade_values
from engine.neutronium.computer.asset_values import AssetValues
from engine.neutronium.decisions import Starting
from engine.neutronium.state import Deal, Goods, Universe

ROUNDS_BETWEEN_OFFERS = 5

LEAST_GAIN = 2
"""The Nn that each side must gain for an offer to be worth anybody's attention."""


def standing(universe: Universe, seat: Seat) -> Deal | None:
    """The seat's own offer or counter-offer that has had no answer yet."""
    return next((deal for deal in universe.deals if deal.seat == seat and not deal.accepted), None)


def has_had_its_round(universe: Universe, deal: Deal) -> bool:
    """Whether the turn has come back to the maker of an offer."""
    made_in_this_turn = any(past.deal == deal and past.turn == universe.turn for past in universe.past_offers)
    return universe.active == deal.seat and not made_in_this_turn


def worth_making(worth: AssetValues) -> list[Deal]:
    """The offers that the seat could open now and that suit both sides, the best first."""
    universe, seat = worth.universe, worth.seat
    own = [past for past in universe.past_offers if past.deal.seat == seat]
    too_soon = own and universe.turn < own[-1].turn + ROUNDS_BETWEEN_OFFERS * len(universe.players)
    if universe.decision != Starting(seat) or too_soon or universe.agreed:
        return []
    # Another price does not make another offer.
    made = {_without_nn(past.deal) for past in own}
    rated = []
    for partner in trade.partners(universe, seat):
        if any(partner in (deal.seat, deal.to) for deal in universe.deals):
            continue
        other = worth.for_seat(partner)
        for exchange in _exchanges(worth, other):
            if _without_nn(exchange) not in made and (deal := _priced(worth, other, exchange)):
                rated.append((trade_values.gain(worth, deal), deal))
    return [deal for _, deal in sorted(rated, key=lambda pair: -pair[0])]


def _without_nn(deal: Deal) -> tuple[Seat, Goods, Goods]:
    return deal.to, replace(deal.give, nn=0), replace(deal.ask, nn=0)


def _exchanges(worth: AssetValues, other: AssetValues) -> Iterator[Deal]:
    """A purchase, a sale and a swap of whatever is worth more to the side that lacks it, with no price."""
    wanted = _better_placed(other, worth)
    # Nothing that it could give away in the race for the Mega-Structure is safe in a rival's hands.
    spare = [] if worth.final_level else _better_placed(worth, other)
    for give in (Goods(), *spare):
        for ask in (Goods(), *wanted):
            if give != ask:
                yield Deal(worth.universe.deals_made + 1, worth.seat, other.seat, give, ask)


def _better_placed(owner: AssetValues, buyer: AssetValues) -> list[Goods]:
    """The one territory or port, if any, whose worth would rise most by changing hands."""
    universe, goods = owner.universe, trade.tradable(owner.universe, owner.seat)
    for_the_set = _next_base(buyer, len(buyer.territories)) - _next_base(owner, len(owner.territories) - 1)
    rises = {}
    for tile in goods.territories:
        holding = universe.holdings[tile]
        # In the race for stations, nobody sells colonies.
        if owner.final_level and holding.upgrades:
            continue
        rise = buyer.territory(tile, holding)[0] - owner.territory(tile, holding)[0]
        rises[Goods(territories=(tile,))] = rise + for_the_set
    if goods.ports:
        has, gets = (len(ownership.ports_of(universe, side.seat)) for side in (owner, buyer))
        rises[Goods(ports=goods.ports[:1])] = buyer.port(gets)[0] - owner.port(has - 1)[0]
    best = sorted(rises, key=lambda item: -rises[item])[:1]
    return [item for item in best if rises[item] >= 2 * LEAST_GAIN]


def _next_base(worth: AssetValues, bases: int) -> float:
    return trade_values.enough_bases(worth, bases + 1) - trade_values.enough_bases(worth, bases)


def _priced(worth: AssetValues, other: AssetValues, exchange: Deal) -> Deal | None:
    """The exchange at the price that shares its gain evenly, if the gain is enough and the payer can spare
    the Nn."""
    if trade.obstacle(worth.pack, worth.universe, exchange):
        return None
    mine, theirs = trade_values.gain(worth, exchange), trade_values.gain(other, exchange)
    price = round((mine - theirs) / 2)
    payer = worth if price > 0 else other
    if mine + theirs < 2 * LEAST_GAIN or abs(price) > max(0, payer.me.nn - payer.dearest_tribute) * 3 / 4:
        return None
    give, ask = replace(exchange.give, nn=max(0, price)), replace(exchange.ask, nn=max(0, -price))
    return None if Goods() in (give, ask) else replace(exchange, give=give, ask=ask)
