"""What an agreed trade reserves until it is carried out, and the moves that this rules out."""

from collections.abc import Sequence

from msgspec.structs import replace

from engine.moves import Seat
from engine.neutronium import actions as do
from engine.neutronium import combat, economy, legal_moves, trade
from engine.neutronium.decisions import Countering, Defending, Indebted, Victorious
from engine.neutronium.pack import Pack
from engine.neutronium.preview import preview
from engine.neutronium.state import Holding, Universe, View


def keeping(pack: Pack, view: View, moves: Sequence[do.AnyAction]) -> list[do.AnyAction]:
    """Those of the viewing seat's legal moves that its agreed trades leave open."""
    return [move for move in moves if not forbid(pack, view, move)]


def forbid(pack: Pack, view: View, action: do.AnyAction) -> bool:
    """Whether agreed trades rule out a legal move. A debtor may sell what they promised, but only last."""
    universe = view.universe
    if action.aside or not universe.agreed or not _breaks_a_trade(pack, view, action):
        return False
    if isinstance(debt := universe.decision, Indebted):
        return not all(_breaks_a_trade(pack, view, sale) for sale in legal_moves.public(pack, universe, debt))
    return True


def _breaks_a_trade(pack: Pack, view: View, action: do.AnyAction) -> bool:
    universe, decision = view.universe, view.universe.decision
    assert view.seat is not None
    match action:
        case do.PlayCard(card) | do.SellCard(card) | do.SpendOnPort(card) | do.SpendOnUpgrade(card):
            if card not in view.unpromised:
                return True
        case do.Reinforce(cards) if isinstance(decision, Defending | Countering):
            if cards > len(combat.reinforcements(pack, universe, decision, view.unpromised)):
                return True
    # A game stored by version 1 can hold a trade that is past keeping, which must not hold up play.
    if trade.conflict(pack, universe, universe.agreed):
        return False
    return trade.conflict(pack, _after(pack, universe, view.seat, action), universe.agreed) is not None


def _after(pack: Pack, universe: Universe, seat: Seat, action: do.AnyAction) -> Universe:
    """The players' Nn, cards and buildings after a move. A tribute is a debt, and so is not deducted."""
    shown, player = preview(pack, universe, seat, action), universe.players[seat]
    nn, cards = player.nn, player.cards + min(shown.cards, 0)
    holdings, ports = dict(universe.holdings), dict(universe.ports)
    tile = shown.place.tile if shown.place else ""
    match action:
        case do.Reroll() | do.PostponeFate():
            nn += shown.nn
        case do.Reinforce(count):
            cards -= count
        case do.BuildBase(sell):
            nn, cards = nn + shown.nn + sell * pack.money.card, cards - sell
            holdings[tile] = Holding(seat)
        case do.Occupy() if isinstance(universe.decision, Victorious):
            holdings[universe.decision.fight.tile] = Holding(seat)
        case do.BuildPort() | do.SpendOnPort():
            ports[tile] = seat
        case do.Upgrade() | do.SpendOnUpgrade():
            holdings[tile] = Holding(seat, shown.colonies, shown.station)
        case do.SellPort(sold):
            del ports[sold]
        case do.SellTerritory(sold):
            del holdings[sold]
        case do.SellUpgrade(sold) if sold in trade.promised(universe, seat).territories:
            # The other side agreed to the territory with everything on it.
            del holdings[sold]
    if isinstance(action, do.BuildBase | do.BeginCapture | do.Occupy) and action.give_up:
        nn += economy.sale_price(pack, universe, action.give_up)
        del holdings[action.give_up]
    players = [
        replace(player, nn=nn, cards=cards) if other is player else other for other in universe.players
    ]
    return replace(universe, players=players, holdings=holdings, ports=ports)
