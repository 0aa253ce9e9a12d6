"""Answering what comes up in a turn: fate, decrees, fights, debts and offers."""

from collections.abc import Iterator

from engine.neutronium import actions as do
from engine.neutronium import combat, deck, economy, mega_structure, ownership, scoring, trade, tribute
from engine.neutronium.computer.appraisal import Appraisal
from engine.neutronium.computer.landing import Landings
from engine.neutronium.computer.turn import Choice, instant
from engine.neutronium.decisions import Countering, Defending, Fight, Indebted
from engine.neutronium.places import Place
from engine.neutronium.state import Deal, Goods


def fate(landings: Landings) -> Iterator[Choice]:
    pack, universe, worth = landings.pack, landings.universe, landings.worth
    yield (deck.paradox_reward(pack, universe), "take-paradox"), do.AcceptFate()
    # Only the last Paradox X decides how many more cards are drawn.
    cards_won = landings.view.deck[0].size * (universe.paradoxes == deck.PARADOXES - 1)
    time = cards_won * worth.new_card / len(universe.players)
    if worth.finale and universe.cycle == universe.options.cycle_limit:
        leading = mega_structure.standing(worth.me) == max(map(mega_structure.standing, universe.players))
        time *= not leading or worth.style.rivalry < 1
    elif not worth.finale and scoring.goal_met(pack, universe, worth.seat):
        time /= 2
    yield (time - pack.money.fate_postponed, "more-time"), do.PostponeFate()


def decree(landings: Landings, key: str) -> Iterator[Choice]:
    drawn = landings.pack.decrees[key]
    gain = sum(instant(landings, effect, amount) for effect, amount in drawn.instant.items())
    yield (gain + _standing(landings.worth, key), "good-decree"), do.Proclaim()
    yield (_standing(landings.worth, landings.universe.decree), "bad-decree"), do.DiscardDecree()


def _standing(worth: Appraisal, key: str | None) -> float:
    """A standing effect is shared by all, so it matters only where this seat differs from the rest."""
    if key is None:
        return 0
    pack, universe, effect = worth.pack, worth.universe, worth.pack.decrees[key].standing
    landlord = sum(
        economy.territory_income(pack, universe, tile)
        * (1 if holding.owner == worth.seat else -1 / len(universe.players))
        for tile, holding in universe.holdings.items()
    )
    walls = effect.get("defence", 0) + effect.get("capture-turns", 0) - effect.get("attack", 0)
    free = len(universe.tiles) - 1 - len(universe.holdings)
    bargains = -effect.get("base-cost", 0) * free / len(universe.tiles)
    return worth.time * (landlord * (effect.get("tribute-percent", 0) / 200 + walls / 20) + bargains)


def fight(landings: Landings, asked: Defending | Countering) -> Iterator[Choice]:
    pack, universe, worth, at = landings.pack, landings.universe, landings.worth, asked.fight
    yield (0, "keep-cards"), do.Hold()
    if count := combat.recruits_to_turn(pack, universe, asked, landings.view.hand):
        stake = float(
            economy.tribute_due(pack, universe, Place("deposit" if at.port else "territory", at.tile))
        )
        if at.port:
            stake += worth.port(0)[0]
        else:
            stake += worth.territory(
                at.tile, universe.holdings[at.tile] if at.defender == worth.seat else None
            )[0]
        cost = sum(map(worth.card, combat.recruits_in(pack, landings.view.hand)[:count]))
        yield (stake - cost, "turn-the-fight"), do.Reinforce(count)


def spoils(landings: Landings, won: Fight) -> Iterator[Choice]:
    worth = landings.worth
    yield (-worth.unit, "keep-units"), do.Raze()
    gain, reason = worth.territory(won.tile)
    for give_up in ownership.bases_to_give_up(landings.pack, landings.universe, worth.seat):
        cost = combat.units_to_occupy(won) * worth.unit + landings.giving_up(give_up)
        yield (gain - cost, reason), do.Occupy(give_up)


def debt(landings: Landings, owed: Indebted) -> Iterator[Choice]:
    """Sells whatever loses least for each Nn of the debt that it covers."""
    pack, universe, worth = landings.pack, landings.universe, landings.worth
    for sale in tribute.sales(pack, universe, owed):
        match sale:
            case do.SellCards(count):
                loss, nn = landings.cost_of_cards(count), count * pack.money.card
            case do.SellTerritory(tile):
                loss, nn = (
                    worth.territory(tile, universe.holdings[tile])[0],
                    economy.sale_price(pack, universe, tile),
                )
            case do.SellUpgrade(tile):
                holding = universe.holdings[tile]
                loss, nn = worth.buildings(tile, holding) / holding.upgrades, pack.money.upgrade
            case _:
                loss, nn = (
                    worth.port(len(ownership.ports_of(universe, worth.seat)) - 1)[0],
                    pack.money.upgrade,
                )
        yield ((nn - loss) / max(1, min(nn, owed.nn - worth.me.nn)), "smallest-loss"), sale


def offer(landings: Landings, deal: Deal) -> Iterator[Choice]:
    pack, universe, worth = landings.pack, landings.universe, landings.worth
    yield (0, "bad-deal"), do.Decline(deal.id)
    if trade.obstacle(pack, universe, deal):
        return
    other = Appraisal(pack, landings.view, deal.seat, worth.style)
    their_gain = _goods(other, deal.ask, getting=True) - _goods(other, deal.give, getting=False)
    gain = _goods(worth, deal.give, getting=True) - _goods(worth, deal.ask, getting=False)
    gain -= worth.rivalry * max(0, their_gain) / 2
    yield (gain, "good-deal"), do.Accept(deal.id)
    # It names a price only to a buyer, and so two computers never haggle without end.
    buying = deal.give == Goods(deal.give.nn) and not deal.ask.nn
    price = deal.give.nn + int(-gain) + pack.money.card
    if gain <= 0 and buying and price <= other.me.nn and deal.seat in trade.partners(universe, worth.seat):
        yield (1, "better-price"), do.Counter(deal.id, deal.ask, Goods(price))


def _goods(worth: Appraisal, goods: Goods, getting: bool) -> float:
    universe = worth.universe
    ports = len(ownership.ports_of(universe, worth.seat)) - (0 if getting else len(goods.ports))
    # Whoever gives cards picks their worst.
    card = (worth.new_card + worth.pack.money.card) / 2 if getting else worth.new_card
    territories = [worth.territory(tile, universe.holdings[tile])[0] for tile in goods.territories]
    if not getting:
        prices = [economy.sale_price(worth.pack, universe, tile) for tile in goods.territories]
        territories = [max(pair) for pair in zip(territories, prices, strict=True)]
    harbours = [worth.port(ports + more)[0] for more in range(len(goods.ports))]
    return goods.nn + goods.cards * card + sum(territories) + sum(harbours)
