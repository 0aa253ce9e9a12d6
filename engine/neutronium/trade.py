"""Offers between players, which never hold up play."""

from collections.abc import Sequence
from itertools import product
from typing import Literal

from msgspec.structs import replace

from engine.moves import Refused, Seat
from engine.neutronium import hands, ownership
from engine.neutronium.actions import Accept, AnyAction, Counter, Decline, Offer, Withdraw
from engine.neutronium.board import DIE
from engine.neutronium.decisions import Arrived, Countering, Defending, Resting, Rolled, Starting
from engine.neutronium.events import CardsParted, DealAccepted, DealClosed, Offered, Traded
from engine.neutronium.levels import LEVEL_OF
from engine.neutronium.move_context import MoveContext
from engine.neutronium.pack import Pack
from engine.neutronium.places import leads_to, owner_of, place_at
from engine.neutronium.state import Deal, Goods, PastOffer, Universe, less

TradeAction = Offer | Counter | Accept | Decline | Withdraw


def partners(universe: Universe, seat: Seat) -> list[Seat]:
    """The seats to which the player could make an offer now."""
    closed = not universe.allows("trade") or isinstance(universe.decision, Resting | None)
    if closed or universe.players[seat].guest or any(deal.seat == seat for deal in universe.deals):
        return []
    return [other for other, player in enumerate(universe.players) if other != seat and not player.guest]


def promised(universe: Universe, seat: Seat) -> Goods:
    """Everything that the player has to hand over in the trades that are agreed."""
    return _totals(universe.agreed, seat)[0]


def tradable(universe: Universe, seat: Seat) -> Goods:
    """Everything that the player could put into a trade."""
    player, owed = universe.players[seat], promised(universe, seat)
    return Goods(
        max(0, player.nn - owed.nn),
        max(0, player.cards - owed.cards),
        tuple(
            less(ownership.territories_of(universe, seat), [*universe.traded_territories, *owed.territories])
        ),
        tuple(less(ownership.ports_of(universe, seat), [*universe.traded_ports, *owed.ports])),
    )


def answers(pack: Pack, universe: Universe, seat: Seat) -> list[AnyAction]:
    moves: list[AnyAction] = []
    for deal in universe.deals:
        if deal.to == seat and not deal.accepted:
            moves += (
                [Decline(deal.id)] if obstacle(pack, universe, deal) else [Accept(deal.id), Decline(deal.id)]
            )
        elif deal.seat == seat and not deal.accepted:
            moves.append(Withdraw(deal.id))
    return moves


def obstacle(pack: Pack, universe: Universe, deal: Deal) -> Refused | None:
    """The public reason why an offer cannot be accepted now, if there is one."""
    return _conflict_with_agreed(pack, universe, deal) or _open_to_attack(pack, universe, deal)


def _conflict_with_agreed(pack: Pack, universe: Universe, deal: Deal) -> Refused | None:
    together = sorted([*universe.agreed, deal], key=lambda other: other.id)
    if refusal := conflict(pack, universe, [deal]):
        return refusal
    return Refused("trade-promised-elsewhere") if conflict(pack, universe, together) else None


def _open_to_attack(pack: Pack, universe: Universe, deal: Deal) -> Refused | None:
    """Refuses buildings that the move under way could destroy. A trade could neither hold nor shield them."""
    decision, seat = universe.decision, universe.active
    mover = universe.players[seat]
    if not universe.allows("combat") or not (mover.army or mover.cards or isinstance(decision, Defending)):
        return None
    if isinstance(decision, Rolled):
        spaces = [leads_to(pack, universe, mover.space, roll) for roll in DIE]
    else:
        spaces = [mover.space] if isinstance(decision, Arrived | Defending | Countering) else []
    for place in (place_at(pack, universe, space) for space in spaces):
        for goods in (deal.give, deal.ask):
            traded = goods.territories if place.kind == "territory" else goods.ports
            if place.tile in traded and owner_of(universe, place) not in (None, seat):
                return Refused("trade-under-attack", seat=seat, tile=place.tile)
    return None


def conflict(pack: Pack, universe: Universe, deals: Sequence[Deal]) -> Refused | None:
    """The public reason why these deals cannot all be carried out in this order, if there is one."""
    seats = list(dict.fromkeys(seat for deal in deals for seat in (deal.seat, deal.to)))
    for seat in seats:
        if lack := _lack(universe, seat, _totals(deals, seat)[0]):
            return lack
    for count, seat in product(range(len(deals)), seats):
        gives, gets = _totals(deals[: count + 1], seat)
        ports_fit = len(gets.ports) - len(gives.ports) <= ownership.spare_ports(pack, universe, seat)
        if not ports_fit or not ownership.pieces_suffice(
            pack, universe, seat, gets.territories, gives.territories
        ):
            return Refused("trade-no-pieces", seat=seat)
    return None


def _totals(deals: Sequence[Deal], seat: Seat) -> tuple[Goods, Goods]:
    """All that a player gives in these deals, and all that they get."""
    gives = gets = Goods()
    for deal in deals:
        if deal.seat == seat:
            gives, gets = gives + deal.give, gets + deal.ask
        elif deal.to == seat:
            gives, gets = gives + deal.ask, gets + deal.give
    return gives, gets


def _lack(universe: Universe, seat: Seat, goods: Goods) -> Refused | None:
    player = universe.players[seat]
    if goods.nn > player.nn:
        return Refused("trade-lacks-nn", seat=seat, nn=player.nn)
    if goods.cards > player.cards:
        return Refused("trade-lacks-cards", seat=seat, cards=player.cards)
    for tiles, owned, traded in (
        (goods.territories, ownership.territories_of(universe, seat), universe.traded_territories),
        (goods.ports, ownership.ports_of(universe, seat), universe.traded_ports),
    ):
        if less(tiles, owned):
            return Refused("trade-not-owned", seat=seat)
        if again := [tile for tile in tiles if tile in traded]:
            return Refused("trade-once-a-cycle", tile=again[0])
    return None


def apply(ctx: MoveContext, seat: Seat, action: TradeAction) -> None:
    universe = ctx.universe
    if not universe.allows("trade"):
        raise Refused("locked", mechanic="trade", level=LEVEL_OF["trade"])
    if isinstance(action, Offer):
        _offer(ctx, seat, action.to, action, None)
        return
    party = [d for d in universe.deals if (d.seat if isinstance(action, Withdraw) else d.to) == seat]
    deal = next((deal for deal in party if deal.id == action.deal and not deal.accepted), None)
    if deal is None:
        raise Refused("trade-gone")
    if isinstance(action, Counter):
        _offer(ctx, seat, deal.seat, action, deal)
    elif isinstance(action, Accept):
        _accept(ctx, deal, action.cards)
    else:
        _close(ctx, deal, "declined" if isinstance(action, Decline) else "withdrawn")


def _offer(ctx: MoveContext, seat: Seat, to: Seat, form: Offer | Counter, countered: Deal | None) -> None:
    universe, give, ask = ctx.universe, form.give, form.ask
    if to == seat or to not in range(len(universe.players)):
        raise Refused("trade-no-partner")
    if guests := [party for party in (seat, to) if universe.players[party].guest]:
        raise Refused("trade-guest", seat=guests[0])
    if isinstance(universe.decision, Resting):
        raise Refused("trade-between-levels")
    for deal in universe.deals:
        if deal.seat == seat:
            raise Refused("trade-agreed" if deal.accepted else "trade-offer-open")
    if min(give.nn, give.cards, ask.nn, ask.cards) < 0:
        raise Refused("trade-negative")
    if give == ask == Goods():
        raise Refused("trade-empty")
    deal = Deal(universe.deals_made + 1, seat, to, give, ask)
    _check(ctx, deal, seat, form.cards, give.cards)

    if countered:
        _forget(ctx, countered)
    elif not ctx.first_version:
        _remember(universe, deal)
    universe.deals_made += 1
    universe.deals.append(deal)
    if form.cards:
        ctx.secrets.offered[deal.id] = form.cards
    ctx.emit(Offered(deal, counter=countered is not None))


def fresh_offer(universe: Universe, seat: Seat) -> Deal | None:
    """An unanswered offer to the active seat that a rival has made in a turn since that seat's last."""
    last_turn = universe.turn - len(universe.players)
    fresh = (past.deal for past in universe.past_offers if past.turn > last_turn)
    return next((deal for deal in fresh if deal.to == seat and deal in universe.deals), None)


def _remember(universe: Universe, deal: Deal) -> None:
    # One a turn is all that a computer makes, and keeps a person's offers from filling the state.
    if deal.seat == universe.active and all(past.turn != universe.turn for past in universe.past_offers):
        universe.past_offers.append(PastOffer(universe.turn, deal))


def _check(ctx: MoveContext, deal: Deal, seat: Seat, named: Sequence[str], count: int) -> None:
    pack, universe = ctx.pack, ctx.universe
    if ctx.first_version:
        refusal = conflict(pack, universe, [deal])
    else:
        refusal = (obstacle if seat == deal.to else _conflict_with_agreed)(pack, universe, deal)
    if refusal:
        raise refusal
    if named and len(named) != count:
        raise Refused("trade-name-all-cards", cards=count)
    if less(named, ctx.secrets.hands[seat]):
        raise Refused("no-such-card")
    if less(named, hands.unpromised(ctx, seat)):
        raise Refused("trade-promised-elsewhere")


def _accept(ctx: MoveContext, deal: Deal, named: tuple[str, ...]) -> None:
    _check(ctx, deal, deal.to, named, deal.ask.cards)
    # Only a game stored by version 1 can still hold such an offer.
    if not ctx.first_version and _is_void(ctx, deal):
        _close(ctx, deal, "void")
        return
    deals = ctx.universe.deals
    deals[deals.index(deal)] = agreed = replace(deal, accepted=True)
    if named:
        ctx.secrets.promised[deal.id] = named
    # Before the roll it is carried out in this same move, and `Traded` says all.
    if not (isinstance(ctx.universe.decision, Starting) and _can_be_kept(ctx, agreed)):
        ctx.emit(DealAccepted(agreed))


def _can_be_kept(ctx: MoveContext, deal: Deal) -> bool:
    secrets = ctx.secrets
    gone = (less(secrets.named_by(seat, [deal]), secrets.hands[seat]) for seat in (deal.seat, deal.to))
    return conflict(ctx.pack, ctx.universe, [deal]) is None and not any(gone)


def _is_void(ctx: MoveContext, offer: Deal) -> bool:
    """Whether its maker has parted with something that the offer gives, or has promised it to another."""
    gives = promised(ctx.universe, offer.seat) + offer.give
    gone = less(ctx.secrets.offered.get(offer.id, ()), hands.unpromised(ctx, offer.seat))
    return bool(gone or _lack(ctx.universe, offer.seat, gives))


def close_void_offers(ctx: MoveContext) -> None:
    for deal in list(ctx.universe.deals):
        if not deal.accepted and _is_void(ctx, deal):
            _close(ctx, deal, "void")


def carry_out_accepted(ctx: MoveContext) -> None:
    secrets = ctx.secrets
    for deal in ctx.universe.agreed:
        if not _can_be_kept(ctx, deal):
            _close(ctx, deal, "failed")
            continue
        given = secrets.offered.get(deal.id) or hands.spare(ctx, deal.seat, deal.give.cards)
        asked = secrets.promised.get(deal.id) or hands.spare(ctx, deal.to, deal.ask.cards)
        _forget(ctx, deal)
        ctx.emit(Traded(deal))
        _hand_over(ctx, deal.seat, deal.to, deal.give, given)
        _hand_over(ctx, deal.to, deal.seat, deal.ask, asked)


def _hand_over(ctx: MoveContext, seat: Seat, to: Seat, goods: Goods, named: Sequence[str]) -> None:
    universe = ctx.universe
    ctx.earn(seat, -goods.nn, "trade")
    ctx.earn(to, goods.nn, "trade")
    if named:
        hands.remove(ctx, seat, named)
        ctx.emit(CardsParted(seat, tuple(named)))
        hands.receive(ctx, to, named)
    for tile in goods.territories:
        universe.holdings[tile].owner, universe.holdings[tile].bought = to, True
    universe.ports.update(dict.fromkeys(goods.ports, to))
    universe.traded_territories += goods.territories
    universe.traded_ports += goods.ports
    if "trade" not in universe.players[seat].used:
        universe.players[seat].used.append("trade")
    ctx.ownership_changed = True


def lapse(ctx: MoveContext) -> None:
    for deal in list(ctx.universe.deals):
        _close(ctx, deal, "lapsed")


def _close(
    ctx: MoveContext, deal: Deal, why: Literal["declined", "withdrawn", "lapsed", "void", "failed"]
) -> None:
    _forget(ctx, deal)
    ctx.emit(DealClosed(deal, why))


def _forget(ctx: MoveContext, deal: Deal) -> None:
    ctx.universe.deals.remove(deal)
    ctx.secrets.offered.pop(deal.id, None)
    ctx.secrets.promised.pop(deal.id, None)
