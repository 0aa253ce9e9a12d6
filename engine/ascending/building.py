"""The Build action: buildings, what they unlock, terraforming and megastructures."""

from engine.ascending import effects, research
from engine.ascending.actions import Build, BuildMegastructure
from engine.ascending.board_queries import Position
from engine.ascending.events import Built, MegastructureBuilt, Terraformed, TroopsDeployed, Unlocked
from engine.ascending.mat import LABELS
from engine.ascending.move_context import MoveContext
from engine.ascending.pack import Blueprint, Building, Colour
from engine.ascending.state import Ship
from engine.moves import Refused


def ships_due(pos: Position, blueprint: Blueprint) -> int:
    return blueprint.ships and max(blueprint.ships - pos.perk(pos.seat, "cheap-starbase"), 1)


def _builders(pos: Position, place: int, needed: int) -> list[Ship]:
    """The ships that pay for something built in orbit: the weakest there."""
    ships = sorted(pos.orbiting(place, pos.seat), key=lambda ship: pos.hull_rank(ship.hull))
    if len(ships) < needed:
        raise Refused("too-few-ships", place=LABELS[place], needed=needed)
    return ships[:needed]


def _terraform_tiles(pos: Position) -> list[Colour]:
    """The colours that a relic planet can still be given. Each colour can be used once."""
    used = [place.colour for place in pos.places if place.relic]
    return [colour for colour in pos.rules.colours if colour not in used]


def choices(pos: Position, place: int, building: Building) -> list[Build]:
    """Every way to build this here, legal or not."""
    blueprint, here = pos.rules.buildings[building], pos.places[place]
    if blueprint.research and here.relic and here.colour is None and (tiles := _terraform_tiles(pos)):
        return [Build(place, building, colour) for colour in tiles]
    if len(blueprint.unlocks) > 1:
        return [Build(place, building, unit) for unit in blueprint.unlocks]
    return [Build(place, building)]


def has_plot(pos: Position, place: int, building: Building) -> bool:
    blueprint, standing = pos.rules.buildings[building], pos.places[place].buildings.count(building)
    if blueprint.ships:
        return standing == 0
    limit = blueprint.per_planet
    if limit is None or standing < limit:
        return True
    doubled = sum(pos.places[n].buildings.count(building) > limit for n in pos.planets(pos.seat))
    return standing == limit and doubled < blueprint.doubled_planets


def check_build(pos: Position, action: Build) -> None:
    place, building = action.place, action.building
    here, label = pos.place(place), LABELS[place]
    blueprint = pos.rules.buildings.get(building)
    if blueprint is None:
        raise Refused("not-in-this-game")
    if not here.habitable or (blueprint.research and here.kind == "asteroid"):
        raise Refused("not-a-planet", place=label)
    if here.owner not in (None, pos.seat):
        raise Refused("not-yours", place=label)
    if blueprint.troops:
        pos.check_troops(place, blueprint.troops)
    if blueprint.replaces and blueprint.replaces not in here.buildings:
        raise Refused("needs-building", place=label, building=blueprint.replaces)
    if blueprint.ships:
        _builders(pos, place, ships_due(pos, blueprint))
    pos.check_open(place)
    if not has_plot(pos, place, building):
        raise Refused("already-built", place=label, building=building)
    if pos.built(pos.seat, building) >= blueprint.count:
        raise Refused("no-building-left", building=building)
    if action not in choices(pos, place, building):
        raise Refused("bad-choice")


def build(ctx: MoveContext, action: Build) -> None:
    seat, place = ctx.seat, action.place
    here, blueprint = ctx.places[place], ctx.rules.buildings[action.building]
    if blueprint.replaces:
        here.buildings.remove(blueprint.replaces)
    here.buildings.append(action.building)
    ctx.move_troops(seat, place, -blueprint.troops)
    for ship in _builders(ctx, place, ships_due(ctx, blueprint)):
        ctx.withdraw(ship)
    ctx.note_progress()
    ctx.emit(Built(seat, place, action.building))
    if blueprint.unlocks:
        _unlock(ctx, action, blueprint)
    if action.building == "city":
        ctx.take_vp(seat, ctx.perk(seat, "city-vp"), "city-vp")
    if action.choice is not None and action.choice != "troop" and action.choice != "ship":
        here.colour = action.choice
        ctx.emit(Terraformed(seat, place, action.choice))
    researched = here.colour if blueprint.research and ctx.rules.labs_develop else None
    if researched and ctx.labs(seat, researched) > ctx.player.levels.get(researched, 0):
        research.advance(ctx, researched)
    if ctx.perk(seat, "garrison") and ctx.player.troops and ctx.room(place, seat) > 0:
        ctx.move_troops(seat, place, 1)
        ctx.emit(TroopsDeployed(seat, place, 1))


def _unlock(ctx: MoveContext, action: Build, blueprint: Blueprint) -> None:
    """Adds the units and energy that a new building brings. A rebuilt one only refreshes energy."""
    seat, player, building = ctx.seat, ctx.player, action.building
    units, energy = 1 + (ctx.perk(seat, "city-units") if building == "city" else 0), 0
    if blueprint.locks is not None:
        turned = player.unlocked.get(building, 0)
        if turned < min(ctx.built(seat, building), blueprint.locks):
            player.unlocked[building], energy = turned + 1, 1
        else:
            units = 0
        player.max_energy += energy
        player.energy = player.max_energy
    unit = action.choice if action.choice in blueprint.unlocks else blueprint.unlocks[0]
    troops = ctx.add_troops(seat, units) if unit == "troop" else 0
    ships = ctx.add_ships(seat, units) if unit == "ship" else 0
    if troops or ships or energy:
        ctx.emit(Unlocked(seat, troops, ships, energy))


def check_megastructure(pos: Position, action: BuildMegastructure) -> None:
    plan = pos.pack.megastructures.get(action.megastructure)
    if plan is None or "megastructures" not in pos.board.modules:
        raise Refused("not-in-this-game")
    here = pos.place(action.place)
    if here.kind != "artifact" or here.owner is not None:
        raise Refused("not-a-free-artifact", place=LABELS[action.place])
    if any(place.megastructure == action.megastructure for place in pos.places):
        raise Refused("megastructure-taken")
    _builders(pos, action.place, plan.ships)
    pos.check_open(action.place)


def build_megastructure(ctx: MoveContext, action: BuildMegastructure) -> None:
    plan, here = ctx.pack.megastructures[action.megastructure], ctx.places[action.place]
    for ship in _builders(ctx, action.place, plan.ships):
        ctx.withdraw(ship)
    here.owner, here.megastructure = ctx.seat, action.megastructure
    ctx.note_progress()
    ctx.emit(MegastructureBuilt(ctx.seat, action.place, action.megastructure))
    effects.gain(ctx, ctx.seat, plan.effects)
