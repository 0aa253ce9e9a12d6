"""Offers between players, which never hold up play."""

from collections import Counter as Tally
from collections.abc import Sequence
from typing import Literal

from msgspec.structs import replace

from engine.moves import Refused, Seat
from engine.neutronium import cards, ownership
from engine.neutronium.actions import Accept, AnyAction, Counter, Decline, Offer, Withdraw
from engine.neutronium.decisions import Resting, Starting
from engine.neutronium.events import CardsParted, DealAccepted, DealClosed, Offered, Traded
from engine.neutronium.levels import LEVEL_OF
from engine.neutronium.move_context import MoveContext
from engine.neutronium.pack import Pack
from engine.neutronium.state import Deal, Goods, Universe

TradeAction = Offer | Counter | Accept | Decline | Withdraw


def partners(universe: Universe, seat: Seat) -> list[Seat]:
    """The seats to which the player could make an offer now."""
    closed = not universe.allows("trade") or isinstance(universe.decision, Resting | None)
    if closed or universe.players[seat].guest or any(deal.seat == seat for deal in universe.deals):
        return []
    return [other for other, player in enumerate(universe.players) if other != seat and not player.guest]


def tradable(universe: Universe, seat: Seat) -> Goods:
    """Everything that the player could put into a trade."""
    player = universe.players[seat]
    return Goods(
        player.nn,
        player.cards,
        tuple(t for t in ownership.territories_of(universe, seat) if t not in universe.traded_territories),
        tuple(t for t in ownership.ports_of(universe, seat) if t not in universe.traded_ports),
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
    """Why public facts rule out a deal, if they do."""
    sides = (deal.seat, deal.give, deal.ask), (deal.to, deal.ask, deal.give)
    for seat, gives, _ in sides:
        if lack := _lack(universe, seat, gives):
            return lack
    for seat, gives, gets in sides:
        ports_fit = len(gets.ports) - len(gives.ports) <= ownership.spare_ports(pack, universe, seat)
        if not ports_fit or not ownership.pieces_suffice(
            pack, universe, seat, gets.territories, gives.territories
        ):
            return Refused("trade-no-pieces", seat=seat)
    return None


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
        if Tally(tiles) - Tally(owned):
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
    if any(deal.seat == seat for deal in universe.deals):
        raise Refused("trade-offer-open")
    if min(give.nn, give.cards, ask.nn, ask.cards) < 0:
        raise Refused("trade-negative")
    if give == ask == Goods():
        raise Refused("trade-empty")
    deal = Deal(universe.deals_made + 1, seat, to, give, ask)
    _check(ctx, deal, seat, form.cards, give.cards)

    if countered:
        _forget(ctx, countered)
    universe.deals_made += 1
    universe.deals.append(deal)
    if form.cards:
        ctx.secrets.offered[deal.id] = form.cards
    ctx.emit(Offered(deal, counter=countered is not None))


def _check(ctx: MoveContext, deal: Deal, seat: Seat, named: Sequence[str], count: int) -> None:
    if refusal := obstacle(ctx.pack, ctx.universe, deal):
        raise refusal
    if named and len(named) != count:
        raise Refused("trade-name-all-cards", cards=count)
    if not _holds(ctx, seat, named):
        raise Refused("no-such-card")


def _holds(ctx: MoveContext, seat: Seat, named: Sequence[str]) -> bool:
    return not Tally(named) - Tally(ctx.secrets.hands[seat])


def _accept(ctx: MoveContext, deal: Deal, named: tuple[str, ...]) -> None:
    _check(ctx, deal, deal.to, named, deal.ask.cards)
    deals = ctx.universe.deals
    deals[deals.index(deal)] = agreed = replace(deal, accepted=True)
    if named:
        ctx.secrets.promised[deal.id] = named
    # Before the roll it is carried out in this same move, and the trade speaks for itself.
    if not (isinstance(ctx.universe.decision, Starting) and _can_be_kept(ctx, agreed)):
        ctx.emit(DealAccepted(agreed))


def _can_be_kept(ctx: MoveContext, deal: Deal) -> bool:
    return (
        obstacle(ctx.pack, ctx.universe, deal) is None
        and _holds(ctx, deal.seat, ctx.secrets.offered.get(deal.id, ()))
        and _holds(ctx, deal.to, ctx.secrets.promised.get(deal.id, ()))
    )


def carry_out_accepted(ctx: MoveContext) -> None:
    secrets = ctx.secrets
    for deal in [deal for deal in ctx.universe.deals if deal.accepted]:
        if not _can_be_kept(ctx, deal):
            _close(ctx, deal, "failed")
            continue
        given = secrets.offered.get(deal.id) or cards.spare(ctx, deal.seat, deal.give.cards)
        asked = secrets.promised.get(deal.id) or cards.spare(ctx, deal.to, deal.ask.cards)
        _forget(ctx, deal)
        ctx.emit(Traded(deal))
        _hand_over(ctx, deal.seat, deal.to, deal.give, given)
        _hand_over(ctx, deal.to, deal.seat, deal.ask, asked)


def _hand_over(ctx: MoveContext, seat: Seat, to: Seat, goods: Goods, named: Sequence[str]) -> None:
    universe = ctx.universe
    ctx.earn(seat, -goods.nn, "trade")
    ctx.earn(to, goods.nn, "trade")
    if named:
        cards.remove(ctx, seat, named)
        ctx.emit(CardsParted(seat, tuple(named)))
        cards.receive(ctx, to, named)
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


def _close(ctx: MoveContext, deal: Deal, why: Literal["declined", "withdrawn", "lapsed", "failed"]) -> None:
    _forget(ctx, deal)
    ctx.emit(DealClosed(deal, why))


def _forget(ctx: MoveContext, deal: Deal) -> None:
    ctx.universe.deals.remove(deal)
    ctx.secrets.offered.pop(deal.id, None)
    ctx.secrets.promised.pop(deal.id, None)
