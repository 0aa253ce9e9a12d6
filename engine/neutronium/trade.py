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
from engine.neutronium.move_context import Play
from engine.neutronium.pack import Pack
from engine.neutronium.state import Deal, Goods, Universe

TradeAction = Offer | Counter | Accept | Decline | Withdraw


def partners(universe: Universe, seat: Seat) -> list[Seat]:
    """Those to whom the player could make an offer now."""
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
    menu: list[AnyAction] = []
    for deal in universe.deals:
        if deal.to == seat and not deal.accepted:
            menu += (
                [Decline(deal.id)] if obstacle(pack, universe, deal) else [Accept(deal.id), Decline(deal.id)]
            )
        elif deal.seat == seat and not deal.accepted:
            menu.append(Withdraw(deal.id))
    return menu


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


def apply(play: Play, seat: Seat, action: TradeAction) -> None:
    universe = play.universe
    if not universe.allows("trade"):
        raise Refused("locked", mechanic="trade", level=LEVEL_OF["trade"])
    if isinstance(action, Offer):
        _offer(play, seat, action.to, action, None)
        return
    party = [d for d in universe.deals if (d.seat if isinstance(action, Withdraw) else d.to) == seat]
    deal = next((deal for deal in party if deal.id == action.deal and not deal.accepted), None)
    if deal is None:
        raise Refused("trade-gone")
    if isinstance(action, Counter):
        _offer(play, seat, deal.seat, action, deal)
    elif isinstance(action, Accept):
        _accept(play, deal, action.cards)
    else:
        _close(play, deal, "declined" if isinstance(action, Decline) else "withdrawn")


def _offer(play: Play, seat: Seat, to: Seat, form: Offer | Counter, countered: Deal | None) -> None:
    universe, give, ask = play.universe, form.give, form.ask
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
    _check(play, deal, seat, form.cards, give.cards)

    if countered:
        _forget(play, countered)
    universe.deals_made += 1
    universe.deals.append(deal)
    if form.cards:
        play.secrets.offered[deal.id] = form.cards
    play.tell(Offered(deal, counter=countered is not None))


def _check(play: Play, deal: Deal, seat: Seat, named: Sequence[str], count: int) -> None:
    if refusal := obstacle(play.pack, play.universe, deal):
        raise refusal
    if named and len(named) != count:
        raise Refused("trade-name-all-cards", cards=count)
    if not _holds(play, seat, named):
        raise Refused("no-such-card")


def _holds(play: Play, seat: Seat, named: Sequence[str]) -> bool:
    return not Tally(named) - Tally(play.secrets.hands[seat])


def _accept(play: Play, deal: Deal, named: tuple[str, ...]) -> None:
    _check(play, deal, deal.to, named, deal.ask.cards)
    deals = play.universe.deals
    deals[deals.index(deal)] = agreed = replace(deal, accepted=True)
    if named:
        play.secrets.promised[deal.id] = named
    # Before the roll it is carried out in this same move, and the trade speaks for itself.
    if not (isinstance(play.universe.decision, Starting) and _can_be_kept(play, agreed)):
        play.tell(DealAccepted(agreed))


def _can_be_kept(play: Play, deal: Deal) -> bool:
    return (
        obstacle(play.pack, play.universe, deal) is None
        and _holds(play, deal.seat, play.secrets.offered.get(deal.id, ()))
        and _holds(play, deal.to, play.secrets.promised.get(deal.id, ()))
    )


def carry_out_accepted(play: Play) -> None:
    secrets = play.secrets
    for deal in [deal for deal in play.universe.deals if deal.accepted]:
        if not _can_be_kept(play, deal):
            _close(play, deal, "failed")
            continue
        given = secrets.offered.get(deal.id) or cards.spare(play, deal.seat, deal.give.cards)
        asked = secrets.promised.get(deal.id) or cards.spare(play, deal.to, deal.ask.cards)
        _forget(play, deal)
        play.tell(Traded(deal))
        _hand_over(play, deal.seat, deal.to, deal.give, given)
        _hand_over(play, deal.to, deal.seat, deal.ask, asked)


def _hand_over(play: Play, seat: Seat, to: Seat, goods: Goods, named: Sequence[str]) -> None:
    universe = play.universe
    play.earn(seat, -goods.nn, "trade")
    play.earn(to, goods.nn, "trade")
    if named:
        cards.remove(play, seat, named)
        play.tell(CardsParted(seat, tuple(named)))
        cards.receive(play, to, named)
    for tile in goods.territories:
        universe.holdings[tile].owner, universe.holdings[tile].bought = to, True
    universe.ports.update(dict.fromkeys(goods.ports, to))
    universe.traded_territories += goods.territories
    universe.traded_ports += goods.ports
    if "trade" not in universe.players[seat].used:
        universe.players[seat].used.append("trade")
    play.estates_changed = True


def lapse(play: Play) -> None:
    for deal in list(play.universe.deals):
        _close(play, deal, "lapsed")


def _close(play: Play, deal: Deal, why: Literal["declined", "withdrawn", "lapsed", "failed"]) -> None:
    _forget(play, deal)
    play.tell(DealClosed(deal, why))


def _forget(play: Play, deal: Deal) -> None:
    play.universe.deals.remove(deal)
    play.secrets.offered.pop(deal.id, None)
    play.secrets.promised.pop(deal.id, None)
