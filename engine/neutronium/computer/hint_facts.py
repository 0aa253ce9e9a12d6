"""The facts of a position that a hint quotes. They are the values of the `reason-<reason>` messages."""

from math import isfinite

from engine.moves import Value
from engine.neutronium import actions as do
from engine.neutronium import combat, deck, economy, landing_actions, ownership, trade
from engine.neutronium.board import DIE, Space
from engine.neutronium.computer.landing_values import LandingValues
from engine.neutronium.decisions import Arrived, Countering, Defending, Indebted, Rolled, Victorious
from engine.neutronium.pack import Nn
from engine.neutronium.places import Place, leads_to, owner_of, place_at, space_of
from engine.neutronium.preview import Preview, preview

Facts = dict[str, Value]


def facts(landings: LandingValues, action: do.AnyAction, lead: float) -> Facts:
    """The facts behind a move. `lead` is how many Nn more it is worth than the next best."""
    pack, universe, me = landings.pack, landings.universe, landings.worth.me
    shown = preview(pack, universe, landings.seat, action)
    found: Facts = {
        "held": me.nn,
        "left": me.nn + shown.nn,
        "nn": abs(shown.nn),
        "np": me.np,
        "cards": me.cards,
        "army": me.army,
        "card-price": pack.money.card,
        "deck": sum([pile.size for pile in landings.view.deck]),
        "lead": round(lead) if isfinite(lead) else 0,
    }
    if shown.place:
        found |= _place(landings, shown.place)
    return (
        found
        | _about_moving(landings, action)
        | _about_building(landings, action, shown)
        | _about_answers(landings, action)
    )


def _place(landings: LandingValues, place: Place) -> Facts:
    """What a place is, and the Nn that landing there costs or brings."""
    pack, universe, seat = landings.pack, landings.universe, landings.seat
    found: Facts = {"kind": place.kind, "tile": place.tile, "edge": place.edge, "amount": 0}
    owner = owner_of(universe, place)
    if owner == seat:
        return found | {"offer": "own"}
    if owner is not None:
        return found | {
            "offer": "tribute",
            "amount": economy.tribute_due(pack, universe, place),
            "seat": owner,
            "their-cards": universe.players[owner].cards,
            "defence": combat.fight_over(pack, universe, seat, place, 1).defence,
            "combat": int(universe.allows("combat")),
        }
    match place.kind:
        case "territory" if universe.allows("building"):
            return found | {"offer": "base", "amount": economy.base_cost(pack, universe, place.tile)}
        case "deposit":
            return found | {"offer": "loot", "amount": economy.loot(pack, universe)}
        case "core":
            bonus = pack.money.core_discovery * (not universe.core_found)
            return found | {"offer": "core", "amount": economy.enrichment(pack, universe, seat) + bonus}
    return found | {"offer": place.kind}


def _about_moving(landings: LandingValues, action: do.AnyAction) -> Facts:
    pack, universe, decision = landings.pack, landings.universe, landings.universe.decision

    def end(roll: int) -> Space:
        return leads_to(pack, universe, landings.worth.me.space, roll)

    def at(space: Space) -> Facts:
        return _place(landings, place_at(pack, universe, space))

    match action:
        case do.Roll():
            places = [place_at(pack, universe, end(roll)) for roll in DIE]
            rivals = [place for place in places if owner_of(universe, place) not in (None, landings.seat)]
            tributes = [nn for place in rivals if (nn := economy.tribute_due(pack, universe, place))]
            return {
                "sites": sum([place.kind == "site" for place in places]),
                "unexplored": sum([place.kind == "unknown" for place in places]),
                "tributes": len(tributes),
                "amount": max(tributes, default=0),
            }
        case do.Scout(cell):
            return {"faces": sum([end(roll) // 3 == cell for roll in DIE])}
        case do.Explore():
            return {"unexplored": universe.tiles.count(None)}
        case do.Reroll() if isinstance(decision, Rolled):
            faces = landings.faces(decision.avoided)
            better = sum([worth > faces[decision.roll] for worth in faces.values()])
            return at(end(decision.roll)) | {"how": "reroll", "faces": better, "possible": len(faces)}
        case do.SetCourse(avoid):
            return at(end(next(roll for roll in DIE if DIE[roll] == avoid))) | {"how": "course"}
        case do.Rotate(tile, thirds):
            turned = landings.with_tile_turned(universe.tiles.index(tile), thirds)
            faces = turned.faces()
            best = max(faces, key=faces.__getitem__)
            ends = [leads_to(pack, turned.universe, landings.worth.me.space, roll) for roll in DIE]
            return at(ends[best - 1]) | {"how": "rotation", "faces": ends.count(ends[best - 1])}
        case do.PlayCard(target=target) if target:
            return at(space_of(universe, target))
        case do.PlayCard() if isinstance(decision, Rolled | Arrived):
            return at(landing_actions.destination(pack, universe, decision))
        case do.Attack(units) if isinstance(decision, Rolled | Arrived):
            place = place_at(pack, universe, landing_actions.destination(pack, universe, decision))
            return {"attack": combat.fight_over(pack, universe, landings.seat, place, units).attack}
    return {}


def _about_building(landings: LandingValues, action: do.AnyAction, shown: Preview) -> Facts:
    pack, universe, worth = landings.pack, landings.universe, landings.worth
    if (built := _built(landings, action, shown)) is None:
        return {}
    what, tile, income = built
    goal, bases = worth.goal, len(worth.territories)
    if what == "port":
        part, has, takes = "ports", len(ownership.ports_of(universe, worth.seat)), goal.ports
    elif what == "upgrade":
        colonies = sum([holding.colonies for holding in ownership.holdings_of(universe, worth.seat)])
        part, has, takes = "colonies", colonies, goal.colonies
    elif bases < goal.bases:
        part, has, takes = "bases", bases, goal.bases
    else:
        part, has, takes = "territories", bases, pack.pieces.territories_for_colony
    in_sector = ownership.bases_in(universe, tile[0])
    return {
        "what": what,
        "tile": tile,
        "income": income,
        "part": part,
        "has": has,
        "takes": takes,
        "sector": tile[0],
        "own-bases": in_sector.pop(worth.seat),
        "rival-bases": max(in_sector),
        "race-bases": ownership.bases_of_own_colour(pack, universe, worth.seat),
        "race-takes": pack.races.bases,
        "stations": len(worth.me.mega.stations),
        "stations-takes": pack.mega_structure.stations,
    }


def _built(landings: LandingValues, action: do.AnyAction, shown: Preview) -> tuple[str, str, Nn] | None:
    """What a move builds, on which tile, and the income afterwards."""
    pack, decision = landings.pack, landings.universe.decision
    tile = shown.place.tile if shown.place else ""
    match action:
        case do.BuildBase():
            return "base", tile, shown.income
        case do.Occupy() | do.Raze() if isinstance(decision, Victorious):
            return "base", decision.fight.tile, pack.territories[decision.fight.tile].income[0]
        case do.BuildPort():
            return "port", tile, shown.income
        case do.Upgrade():
            return "upgrade", tile, shown.income
        case do.FreeColony(territory):
            return "upgrade", territory, shown.income
        case do.PlayCard(target=target) if shown.builds:
            return shown.builds, target, shown.income
    return None


def _about_answers(landings: LandingValues, action: do.AnyAction) -> Facts:
    pack, universe, worth = landings.pack, landings.universe, landings.worth
    decision = universe.decision
    match action:
        case do.BeginCapture() if isinstance(decision, Rolled | Arrived):
            tile = place_at(pack, universe, landing_actions.destination(pack, universe, decision)).tile
            turns = preview(pack, universe, worth.seat, action).turns
            return {"turns": turns, "income": economy.territory_income(pack, universe, tile)}
        case do.Hold() | do.Reinforce() if isinstance(decision, Defending | Countering):
            fight = decision.fight
            return {
                "tile": fight.tile,
                "attack": fight.attack,
                "defence": fight.defence,
                "ahead": int(fight.won == isinstance(decision, Countering)),
                "needed": combat.recruits_to_turn(pack, universe, decision, landings.view.unpromised),
            }
        case do.Raze() if isinstance(decision, Victorious):
            return {"units": combat.units_to_occupy(decision.fight)}
        case do.PayMega(payments):
            return {"has": worth.me.mega.payments + payments, "takes": pack.mega_structure.payments}
        case do.AcceptFate() | do.PostponeFate():
            reward, block = deck.paradox_reward(pack, universe), landings.view.deck[0].size
            return {"reward": reward, "price": pack.money.fate_postponed, "block": block}
        case do.Proclaim() | do.DiscardDecree():
            bases = len(worth.territories)
            return {"own-bases": bases, "rival-bases": len(universe.holdings) - bases}
        case do.Accept(number) | do.Decline(number) | do.Counter(number):
            deal = next(deal for deal in universe.deals if deal.id == number)
            price = action.ask.nn if isinstance(action, do.Counter) else 0
            possible = int(trade.obstacle(pack, universe, deal) is None)
            return {"seat": deal.seat, "offered": deal.give.nn, "price": price, "possible": possible}
        case do.NextLevel():
            return {"level": universe.level}
    return {"short": decision.nn - worth.me.nn} if isinstance(decision, Indebted) else {}
