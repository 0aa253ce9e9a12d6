"""The computer's rated answers to a Fate Choice, a decree, a fight, a debt or an offer."""

from collections.abc import Iterator

from engine.neutronium import actions as do
from engine.neutronium import combat, deck, economy, mega_structure, ownership, scoring, trade, tribute
from engine.neutronium.computer import trade_values
from engine.neutronium.computer.asset_values import AssetValues
from engine.neutronium.computer.landing_values import LandingValues
from engine.neutronium.computer.turn_choices import Choice, instant
from engine.neutronium.decisions import Countering, Defending, Fight, Indebted
from engine.neutronium.places import Place
from engine.neutronium.state import Deal, Goods, Universe


def fate(landings: LandingValues) -> Iterator[Choice]:
    pack, universe, worth = landings.pack, landings.universe, landings.worth
    yield (deck.paradox_reward(pack, universe), "take-paradox"), do.AcceptFate()
    # Only the last Paradox X decides how many more cards are drawn.
    cards_won = landings.view.deck[0].size * (universe.paradoxes == deck.PARADOXES - 1)
    time = cards_won * worth.new_card / len(universe.players)
    if worth.final_level and universe.cycle == universe.options.cycle_limit:
        leading = mega_structure.standing(worth.me) == max(map(mega_structure.standing, universe.players))
        time *= not leading or worth.profile.rivalry < 1
    elif not worth.final_level and scoring.goal_met(pack, universe, worth.seat):
        time /= 2
    yield (time - pack.money.fate_postponed, "more-time"), do.PostponeFate()


def decree(landings: LandingValues, key: str) -> Iterator[Choice]:
    drawn = landings.pack.decrees[key]
    gain = sum(instant(landings, effect, amount) for effect, amount in drawn.instant.items())
    yield (gain + _standing(landings.worth, key), "good-decree"), do.Proclaim()
    yield (_standing(landings.worth, landings.universe.decree), "bad-decree"), do.DiscardDecree()


def _standing(worth: AssetValues, key: str | None) -> float:
    """What a standing decree is worth to this seat. It binds everyone, so only differences count."""
    if key is None:
        return 0
    pack, universe, effect = worth.pack, worth.universe, worth.pack.decrees[key].standing
    net_income = sum(
        economy.territory_income(pack, universe, tile)
        * (1 if holding.owner == worth.seat else -1 / len(universe.players))
        for tile, holding in universe.holdings.items()
    )
    defence = effect.get("defence", 0) + effect.get("capture-turns", 0) - effect.get("attack", 0)
    free = len(universe.tiles) - 1 - len(universe.holdings)
    base_discount = -effect.get("base-cost", 0) * free / len(universe.tiles)
    return worth.time * (net_income * (effect.get("tribute-percent", 0) / 200 + defence / 20) + base_discount)


def fight(landings: LandingValues, asked: Defending | Countering) -> Iterator[Choice]:
    pack, universe, worth, at = landings.pack, landings.universe, landings.worth, asked.fight
    yield (0, "keep-cards"), do.Hold()
    if count := combat.recruits_to_turn(pack, universe, asked, landings.view.unpromised):
        stake = float(
            economy.tribute_due(pack, universe, Place("deposit" if at.port else "territory", at.tile))
        )
        if at.port:
            stake += worth.port(0)[0]
        else:
            stake += worth.territory(
                at.tile, universe.holdings[at.tile] if at.defender == worth.seat else None
            )[0]
        cost = sum(map(worth.card, combat.recruits_in(pack, landings.view.unpromised)[:count]))
        yield (stake - cost, "turn-the-fight"), do.Reinforce(count)


def spoils(landings: LandingValues, won: Fight) -> Iterator[Choice]:
    worth = landings.worth
    yield (-worth.unit, "keep-units"), do.Raze()
    gain, reason = worth.territory(won.tile)
    for give_up in ownership.bases_to_give_up(landings.pack, landings.universe, worth.seat):
        cost = combat.units_to_occupy(won) * worth.unit + landings.giving_up(give_up)
        yield (gain - cost, reason), do.Occupy(give_up)


def debt(landings: LandingValues, owed: Indebted) -> Iterator[Choice]:
    """Rates each sale that could pay a debt by what it loses for each Nn of the debt that it covers."""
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


def offer(landings: LandingValues, deal: Deal) -> Iterator[Choice]:
    pack, universe, worth = landings.pack, landings.universe, landings.worth
    yield (0, "bad-deal"), do.Decline(deal.id)
    if trade.obstacle(pack, universe, deal):
        return
    other = worth.for_seat(deal.seat)
    gain = trade_values.net_gain(worth, other, deal)
    yield (gain, "good-deal"), do.Accept(deal.id)
    price = deal.give.nn + int(-gain) + pack.money.card
    if gain <= 0 and price <= other.me.nn and may_name_a_price(universe, deal):
        yield (1, "better-price"), do.Counter(deal.id, deal.ask, Goods(price))


def may_name_a_price(universe: Universe, deal: Deal) -> bool:
    # It names a price only to a buyer, and so two computers never haggle without end.
    buying = deal.give == Goods(deal.give.nn) and not deal.ask.nn
    return buying and deal.seat in trade.partners(universe, deal.to)
