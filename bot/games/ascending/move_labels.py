"""What a move will do and cost, for buttons and menus."""

from bot.games.ascending import place_descriptions
from bot.games.ascending.names import Names
from bot.games.prose import capitalised
from bot.games.screens import LABEL_LIMIT
from bot.text.sanitize import clip
from engine.ascending import (
    action_costs,
    aiming,
    attack_plans,
    building,
    deployment,
    research,
    scoring,
    trial_moves,
)
from engine.ascending import actions as act
from engine.ascending.board_queries import Position
from engine.ascending.mat import LABELS, distance
from engine.ascending.pack import Colour
from engine.ascending.state import STARSHIP, Ship, is_ship, number_of


def label(names: Names, pos: Position, action: act.AnyAction) -> str:
    return priced(names, pos, action, _description(names, pos, action))


def priced(names: Names, pos: Position, action: act.AnyAction, text: str) -> str:
    energy = action_costs.energy_cost(pos, action)
    price = f" {names.say('price-energy', energy=energy)}" if energy else ""
    return clip(capitalised(text), LABEL_LIMIT - len(price)) + price


def own_ship(names: Names, pos: Position, ship: int) -> str:
    """The name of one of the mover's ships. An advanced ship is named after its hull."""
    hull = pos.hulls(pos.seat).get(ship, STARSHIP)
    return names.ship(ship, pos.seat) if hull == STARSHIP else f"{names.hull(hull)} {number_of(ship)}"


def target(names: Names, target: int) -> str:
    return names.ship(target) if is_ship(target) else LABELS[target]


def shot(names: Names, pos: Position, move: act.Shot) -> str:
    if move.intent and move.target is not None:
        goal = names.say(f"goal-{move.intent}", target=target(names, move.target))
    else:
        goal = names.say("goal-free", bearing=move.bearing, power=move.power)
    drive = "cruise" if isinstance(move, act.Cruise) else "flick"
    origin = "" if move.launch is None else LABELS[move.launch]
    key = f"move-{drive}" if move.launch is None else f"move-{drive}-launch"
    return names.say(key, ship=own_ship(names, pos, move.ship), goal=goal, origin=origin)


def in_range_after(pos: Position, shift: act.Reposition) -> list[Ship]:
    ship = pos.own_ship(shift.ship)
    point = ship.at if ship.orbit is None else pos.mat.spots[ship.orbit][shift.spot]
    enemies = (other for other in pos.board.ships if other.owner != pos.seat)
    return [enemy for enemy in enemies if distance(point, enemy.at) <= pos.reach(ship)]


def _description(names: Names, pos: Position, action: act.AnyAction) -> str:
    if isinstance(action, act.Shot):
        text = shot(names, pos, action)
        foreseen = action.land and not (pos.board.by_eye and isinstance(action, act.Flick))
        arrival = trial_moves.ShotTrials(pos, action).run().arrival if foreseen else None
        return names.say(f"move-then-{arrival}", move=text) if arrival in ("lands", "explores") else text
    if isinstance(action, act.EndTurn):
        return _ending(names, pos, action)
    values: dict[str, object] = {}
    if (ship := getattr(action, "ship", None)) is not None:
        values["ship"] = own_ship(names, pos, ship)
        if found := pos.find(ship):
            values |= {
                "place": _orbit(found.orbit),
                "where": place_descriptions.whereabouts(names, pos, found),
            }
    if hasattr(action, "place"):
        values["place"] = _orbit(action.place)
    return names.say(f"move-{action.__struct_config__.tag}", **values | _label_values(names, pos, action))


def _orbit(place: int | None) -> str:
    return "none" if place is None else LABELS[place]


def _label_values(names: Names, pos: Position, action: act.AnyAction) -> dict[str, object]:
    match action:
        case act.Explore():
            return {"land": int(action.land)}
        case act.Reposition():
            ship = pos.own_ship(action.ship)
            gained = (enemy for enemy in in_range_after(pos, action) if not pos.in_range(ship, enemy.at))
            return {"spot": action.spot, "enemy": next((names.ship(enemy.id) for enemy in gained), "none")}
        case act.Jump():
            orbit = pos.own_ship(action.ship).orbit
            return {"twin": _orbit(None if orbit is None else pos.places[orbit].twin)}
        case act.DeployTroops() | act.Recall():
            return {"count": action.count, "action": action_costs.troop_action(pos)}
        case act.DeployShips():
            return {"ships": names.say.join(own_ship(names, pos, ship) for ship in action.ships)}
        case act.Mine():
            return {"troops": action.troops, "vp": deployment.mining_vp(pos, action.troops)}
        case act.Build():
            return {"building": action.building, "details": _build_details(names, pos, action)}
        case act.BuildMegastructure(megastructure=key):
            return {"name": names.megastructure(key), "ships": pos.pack.megastructures[key].ships}
        case act.Develop(colour=colour):
            key, vp = next_technology(pos, colour) or ("", 0)
            return {"name": key and names.technology(key), "vp": vp}
        case act.UseRelic(relic=key) | act.TakeRelic(relic=key):
            return {"name": names.tile(key)}
        case act.ClaimMission(mission=key):
            return {"name": names.mission(key), "vp": scoring.mission_vp(pos, key, pos.seat)}
    return {}


def _ending(names: Names, pos: Position, action: act.EndTurn) -> str:
    if not action.targets:
        holding = len(attack_plans.plans(pos)) > 1
        return names.say(
            "move-hold-fire" if holding else "move-end" if pos.board.turn.action else "move-pass"
        )
    plan = attack_plans.plan(pos, action.targets)
    listed = ", ".join(target(names, attack.target) for attack in plan)
    vp = sum(attack.vp for attack in plan)
    return names.say("move-attack", targets=listed if len(plan) < 4 else "many", count=len(plan), vp=vp)


def _build_details(names: Names, pos: Position, action: act.Build) -> str:
    blueprint = pos.rules.buildings[action.building]
    due = {"troops": blueprint.troops, "ships": building.ships_due(pos, blueprint)}
    parts = [f"−{names.say(f'count-{what}', n=n)}" for what, n in due.items() if n]
    if action.choice in ("troop", "ship"):
        spare = pos.spare_troops(pos.seat) if action.choice == "troop" else pos.spare_ships(pos.seat)
        parts.append(names.say(f"choice-{action.choice}", spare=spare))
    elif action.choice:
        parts.append(names.say("choice-colour", colour=names.colour(action.choice)))
    return ", ".join(parts)


def next_technology(pos: Position, colour: Colour) -> tuple[str, int] | None:
    """The next technology of a colour, and the VP for developing it now."""
    level = research.next_level(pos, colour)
    found = level and pos.technology(colour, level)
    return (found[0], 0 if pos.developed(colour, level) else level) if level and found else None


def shooter(names: Names, pos: Position, flier: aiming.Shooter) -> str:
    ship = own_ship(names, pos, flier.ship.id)
    if flier.launch is not None:
        hull = "plain" if flier.ship.hull == STARSHIP else "advanced"
        text = names.say("shooter-launch", ship=ship, hull=hull, place=LABELS[flier.launch])
    else:
        free = action_costs.artifact_for(pos, flier.ship.id) is not None
        where = place_descriptions.whereabouts(names, pos, flier.ship)
        text = names.say("shooter-free" if free else "shooter", ship=ship, where=where)
    return priced(names, pos, flier.any_flick, text)


def typed_name(flier: aiming.Shooter) -> str:
    """What `/flick` calls a ship: its number, after the planet if it is launched from one."""
    number = str(number_of(flier.ship.id))
    return number if flier.launch is None else f"{LABELS[flier.launch]} {number}"
