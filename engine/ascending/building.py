"""Build: buildings, what they unlock, terraforming and megastructures."""

from engine.ascending import effects, research
from engine.ascending.actions import Build, BuildMegastructure
from engine.ascending.board_queries import Position
from engine.ascending.events import Built, MegastructureBuilt, Terraformed, TroopsDeployed, Unlocked
from engine.ascending.mat import LABELS
from engine.ascending.move_context import Play
from engine.ascending.pack import Blueprint, Building, Colour
from engine.ascending.state import Ship
from engine.moves import Refused


def ships_due(pos: Position, blueprint: Blueprint) -> int:
    return blueprint.ships and max(blueprint.ships - pos.perk(pos.seat, "cheap-starbase"), 1)


def _builders(pos: Position, place: int, needed: int) -> list[Ship]:
    """The ships that pay for something built in orbit: the weakest there."""
    ships = sorted(pos.orbiting(place, pos.seat), key=lambda ship: pos.might(ship.hull))
    if len(ships) < needed:
        raise Refused("too-few-ships", place=LABELS[place], needed=needed)
    return ships[:needed]


def _terraform_tiles(pos: Position) -> list[Colour]:
    """There is one of each colour."""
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


def build(play: Play, action: Build) -> None:
    seat, place = play.seat, action.place
    here, blueprint = play.places[place], play.rules.buildings[action.building]
    if blueprint.replaces:
        here.buildings.remove(blueprint.replaces)
    here.buildings.append(action.building)
    play.move_troops(seat, place, -blueprint.troops)
    for ship in _builders(play, place, ships_due(play, blueprint)):
        play.withdraw(ship)
    play.note_progress()
    play.tell(Built(seat, place, action.building))
    if blueprint.unlocks:
        _unlock(play, action, blueprint)
    if action.building == "city":
        play.take_vp(seat, play.perk(seat, "city-vp"), "city-vp")
    if action.choice is not None and action.choice != "troop" and action.choice != "ship":
        here.colour = action.choice
        play.tell(Terraformed(seat, place, action.choice))
    researched = here.colour if blueprint.research and play.rules.labs_develop else None
    if researched and play.labs(seat, researched) > play.player.levels.get(researched, 0):
        research.advance(play, researched)
    if play.perk(seat, "garrison") and play.player.troops and play.room(place, seat) > 0:
        play.move_troops(seat, place, 1)
        play.tell(TroopsDeployed(seat, place, 1))


def _unlock(play: Play, action: Build, blueprint: Blueprint) -> None:
    """A lock is turned once: rebuilding what was destroyed only refreshes energy."""
    seat, player, building = play.seat, play.player, action.building
    units, energy = 1 + (play.perk(seat, "city-units") if building == "city" else 0), 0
    if blueprint.locks is not None:
        turned = player.unlocked.get(building, 0)
        if turned < min(play.built(seat, building), blueprint.locks):
            player.unlocked[building], energy = turned + 1, 1
        else:
            units = 0
        player.max_energy += energy
        player.energy = player.max_energy
    unit = action.choice if action.choice in blueprint.unlocks else blueprint.unlocks[0]
    troops = play.add_troops(seat, units) if unit == "troop" else 0
    ships = play.add_ships(seat, units) if unit == "ship" else 0
    if troops or ships or energy:
        play.tell(Unlocked(seat, troops, ships, energy))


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


def build_megastructure(play: Play, action: BuildMegastructure) -> None:
    plan, here = play.pack.megastructures[action.megastructure], play.places[action.place]
    for ship in _builders(play, action.place, plan.ships):
        play.withdraw(ship)
    here.owner, here.megastructure = play.seat, action.megastructure
    play.note_progress()
    play.tell(MegastructureBuilt(play.seat, action.place, action.megastructure))
    effects.gain(play, play.seat, plan.effects)
