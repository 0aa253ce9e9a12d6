"""Tribute, debt and bankruptcy."""

from engine.moves import Seat
from engine.neutronium import building, cards, cycle, economy, ownership
from engine.neutronium.actions import AnyAction, SellCards, SellPort, SellTerritory, SellUpgrade
from engine.neutronium.decisions import Indebted
from engine.neutronium.events import FellIntoDebt, TributePaid, WentBankrupt
from engine.neutronium.move_context import Play
from engine.neutronium.pack import Nn, Pack
from engine.neutronium.places import Place, owner_of
from engine.neutronium.state import Universe


def charge(play: Play, seat: Seat, place: Place) -> None:
    pack, universe = play.pack, play.universe
    owner, due = owner_of(universe, place), economy.tribute_due(pack, universe, place)
    assert owner is not None
    if universe.players[seat].nn >= due:
        pay(play, seat, owner, due)
        return
    worth = economy.net_worth(pack, universe, seat)
    if worth >= due:
        play.tell(FellIntoDebt(seat, owner, due))
        universe.pending.append(Indebted(seat, owner, due))
        if worth == due:
            _sell_everything(play, seat)
        return
    collapse = not universe.replayed and universe.cycle == 1 and "trade" not in universe.players[seat].used
    play.tell(WentBankrupt(seat, owner, due, collapse))
    if collapse:
        cycle.replay_level(play)
    else:
        _sell_everything(play, seat)
        pay(play, seat, owner, due)


def pay(play: Play, seat: Seat, owner: Seat, due: Nn) -> None:
    nn = min(due, play.universe.players[seat].nn)
    play.earn(seat, -nn, "tribute-paid")
    play.earn(owner, nn, "tribute-received")
    play.tell(TributePaid(seat, owner, nn, due))


def sales(pack: Pack, universe: Universe, debt: Indebted) -> list[AnyAction]:
    player, territories = universe.players[debt.seat], ownership.territories_of(universe, debt.seat)
    count = min(player.cards, economy.cards_to_raise(pack, debt.nn - player.nn))
    menu: list[AnyAction] = [SellCards(count)] if count else []
    menu += [SellPort(tile) for tile in ownership.ports_of(universe, debt.seat)]
    menu += [SellUpgrade(tile) for tile in territories if universe.holdings[tile].upgrades]
    menu += [SellTerritory(tile) for tile in territories]
    return menu


def _sell_everything(play: Play, seat: Seat) -> None:
    cards.sell(play, seat, list(play.secrets.hands[seat]))
    for tile in ownership.ports_of(play.universe, seat):
        building.sell_port(play, seat, tile)
    for tile in ownership.territories_of(play.universe, seat):
        building.sell_territory(play, seat, tile)
