"""Tribute, debt and bankruptcy."""

from engine.moves import Seat
from engine.neutronium import building, cycle, economy, hands, ownership
from engine.neutronium.actions import AnyAction, SellCards, SellPort, SellTerritory, SellUpgrade
from engine.neutronium.decisions import Indebted
from engine.neutronium.events import FellIntoDebt, TributePaid, WentBankrupt
from engine.neutronium.move_context import MoveContext
from engine.neutronium.pack import Nn, Pack
from engine.neutronium.places import Place, owner_of
from engine.neutronium.state import Universe


def charge(ctx: MoveContext, seat: Seat, place: Place) -> None:
    pack, universe = ctx.pack, ctx.universe
    owner, due = owner_of(universe, place), economy.tribute_due(pack, universe, place)
    assert owner is not None
    if universe.players[seat].nn >= due:
        pay(ctx, seat, owner, due)
        return
    worth = economy.net_worth(pack, universe, seat)
    if worth >= due:
        ctx.emit(FellIntoDebt(seat, owner, due))
        universe.pending.append(Indebted(seat, owner, due))
        if worth == due:
            _sell_everything(ctx, seat)
        return
    collapse = not universe.replayed and universe.cycle == 1 and "trade" not in universe.players[seat].used
    ctx.emit(WentBankrupt(seat, owner, due, collapse))
    if collapse:
        cycle.replay_level(ctx)
    else:
        _sell_everything(ctx, seat)
        pay(ctx, seat, owner, due)


def pay(ctx: MoveContext, seat: Seat, owner: Seat, due: Nn) -> None:
    nn = min(due, ctx.universe.players[seat].nn)
    ctx.earn(seat, -nn, "tribute-paid")
    ctx.earn(owner, nn, "tribute-received")
    ctx.emit(TributePaid(seat, owner, nn, due))


def sales(pack: Pack, universe: Universe, debt: Indebted) -> list[AnyAction]:
    player, territories = universe.players[debt.seat], ownership.territories_of(universe, debt.seat)
    count = min(player.cards, economy.cards_to_raise(pack, debt.nn - player.nn))
    moves: list[AnyAction] = [SellCards(count)] if count else []
    moves += [SellPort(tile) for tile in ownership.ports_of(universe, debt.seat)]
    moves += [SellUpgrade(tile) for tile in territories if universe.holdings[tile].upgrades]
    moves += [SellTerritory(tile) for tile in territories]
    return moves


def _sell_everything(ctx: MoveContext, seat: Seat) -> None:
    hands.sell(ctx, seat, list(ctx.secrets.hands[seat]))
    for tile in ownership.ports_of(ctx.universe, seat):
        building.sell_port(ctx, seat, tile)
    for tile in ownership.territories_of(ctx.universe, seat):
        building.sell_territory(ctx, seat, tile)
