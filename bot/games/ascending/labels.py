"""What a move will do and cost, for buttons and menus."""

from bot.games.ascending import geography, progress
from bot.games.ascending.names import Names
from bot.games.prose import capitalised
from bot.games.screens import LABEL_LIMIT
from bot.text.sanitize import clip
from engine.ascending import action_costs, aiming, attack_plans, building, deployment, research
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


def arrival(pos: Position, move: act.Shot) -> str:
    """What a ship that is told to land will do at its target, or else why it cannot land."""
    # In Classic the flick may use up the point that landing would need.
    spare = max(action_costs.steps_left(pos, "move") - action_costs.cost(pos, move).steps, 0)
    if action_costs.cost(pos, act.Land(move.ship)).steps > spare:
        return "waits"
    place = None if move.target is None or is_ship(move.target) else move.target
    if place is not None and pos.blockaded(place, pos.seat):
        return "blockaded"
    if not pos.player.troops and move.launch is None:
        return "unmanned"
    if place is not None and pos.room(place, pos.seat) < 1:
        return "full"
    known = place is not None and pos.places[place].kind != "unknown"
    return "lands" if known or "explore" not in pos.rules.manoeuvres else "explores"


def will_land(pos: Position, move: act.Shot) -> bool:
    return move.land and arrival(pos, move) in ("lands", "explores")


def in_range_after(pos: Position, shift: act.Reposition) -> list[Ship]:
    ship = pos.own_ship(shift.ship)
    point = ship.at if ship.orbit is None else pos.mat.spots[ship.orbit][shift.spot]
    enemies = (other for other in pos.board.ships if other.owner != pos.seat)
    return [enemy for enemy in enemies if distance(point, enemy.at) <= pos.reach(ship)]


def _description(names: Names, pos: Position, action: act.AnyAction) -> str:
    if isinstance(action, act.Shot):
        text = shot(names, pos, action)
        return names.say("move-then-land", move=text) if will_land(pos, action) else text
    if isinstance(action, act.EndTurn):
        return _ending(names, pos, action)
    values: dict[str, object] = {}
    if (ship := getattr(action, "ship", None)) is not None:
        values["ship"] = own_ship(names, pos, ship)
        if found := pos.find(ship):
            values |= {"place": _orbit(found.orbit), "where": geography.whereabouts(names, pos, found)}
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
            key, vp = _next_technology(pos, colour) or ("", 0)
            return {"name": key and names.technology(key), "vp": vp}
        case act.UseRelic(relic=key) | act.TakeRelic(relic=key):
            return {"name": names.tile(key)}
        case act.ClaimMission(mission=key):
            mission = pos.pack.missions[key]
            vp = mission.others if pos.board.missions[key] else mission.first
            return {"name": names.mission(key), "vp": vp}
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
        parts.append(names.say(f"choice-{action.choice}"))
    elif action.choice:
        parts.append(names.say("choice-colour", colour=names.colour(action.choice)))
    return ", ".join(parts)


def _next_technology(pos: Position, colour: Colour) -> tuple[str, int] | None:
    """The next technology of a colour, and the VP for developing it now."""
    level = research.next_level(pos, colour)
    found = level and pos.technology(colour, level)
    return (found[0], 0 if pos.developed(colour, level) else level) if level and found else None


def note(names: Names, pos: Position, action: act.AnyAction) -> str:
    """What a move achieves, for the line under its label. It is empty if the label says it all."""
    pack, text = pos.pack, ""
    match action:
        case act.Build():
            text = _building_note(names, pos, action)
        case act.BuildMegastructure(megastructure=key):
            plan = pack.megastructures[key]
            text = f"{names.say('worth', vp=plan.vp)}; {names.effects(plan.effects)}"
        case act.Develop(colour=colour) if found := _next_technology(pos, colour):
            text = names.technology_text(found[0])
        case act.UseRelic(place=place) if place is not None:
            text = " · ".join(
                [*geography.summary(names, pos, place, {}), *geography.visitors(names, pos, place)]
            )
        case act.Launch(place=place) if geography.abandons(pos, place):
            text = names.say("note-abandons")
        case act.UseRelic(relic=key) | act.TakeRelic(relic=key):
            text = names.effects(pack.tiles[key].effects)
        case act.Study(place=place) if library := pos.places[place].library:
            text = names.effects(pack.libraries[library].effects)
        case act.EndTurn() if action.targets:
            text = "; ".join(
                names.say("note-attack", target=target(names, a.target), attack=a.strength, defence=a.defence)
                for a in attack_plans.plan(pos, action.targets)
            )
    return capitalised(text)


def _research(pos: Position, action: act.Build) -> tuple[str, int | None] | None:
    """The technology that a building leads to, with its VP if it is developed at once."""
    colour = next(
        (c for c in pos.rules.colours if c in (action.choice, pos.places[action.place].colour)), None
    )
    if not (pos.rules.buildings[action.building].research and colour):
        return None
    found = _next_technology(pos, colour)
    at_once = pos.rules.labs_develop and pos.player.levels.get(colour, 0) <= pos.labs(pos.seat, colour)
    return found and (found[0], found[1] if at_once else None)


def building_vp(pos: Position, action: act.AnyAction) -> int:
    """The VP that a Build move brings at once, by which such moves are sorted."""
    if not isinstance(action, act.Build):
        return 0
    _, vp = _research(pos, action) or ("", 0)
    return progress.next_building_vp(pos, pos.seat, action.building) + (vp or 0)


def _building_note(names: Names, pos: Position, action: act.Build) -> str:
    blueprint, parts = pos.rules.buildings[action.building], []
    if found := _research(pos, action):
        key, vp = found
        if vp is not None:
            return names.say(
                "note-develops", name=names.technology(key), vp=vp, text=names.technology_text(key)
            )
        parts.append(names.say("note-research", name=names.technology(key)))
    built = pos.built(pos.seat, action.building)
    if vp := progress.next_building_vp(pos, pos.seat, action.building):
        parts.append(names.say("worth", vp=vp))
    if blueprint.defence:
        parts.append(names.say("note-defence", defence=blueprint.defence))
    if blueprint.locks and pos.player.unlocked.get(action.building, 0) <= built < blueprint.locks:
        parts += [names.say("note-unlocks", unit=unit) for unit in blueprint.unlocks[:1]]
    elif blueprint.deploys:
        parts.append(names.say("note-deploys"))
    if any(other.replaces == action.building for other in pos.rules.buildings.values()):
        parts.append(names.say("note-grows"))
    return ", ".join(parts)


def shooter(names: Names, pos: Position, flier: aiming.Shooter) -> str:
    ship = own_ship(names, pos, flier.ship.id)
    if flier.launch is not None:
        hull = "plain" if flier.ship.hull == STARSHIP else "advanced"
        text = names.say("shooter-launch", ship=ship, hull=hull, place=LABELS[flier.launch])
    else:
        free = action_costs.artifact_for(pos, flier.ship.id) is not None
        where = geography.whereabouts(names, pos, flier.ship)
        text = names.say("shooter-free" if free else "shooter", ship=ship, where=where)
    return priced(names, pos, flier.any_flick, text)
