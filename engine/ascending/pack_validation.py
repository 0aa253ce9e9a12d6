"""Refuses a pack that has the right shape but could not be played, naming the key at fault."""

from collections.abc import Collection, Iterable, Mapping
from itertools import combinations
from typing import Literal, assert_never

from engine.ascending.mat import QUADRANTS, corner, distance, mat_of, place_named
from engine.ascending.pack import Card, Effect, Effects, Layout, Pack, Ruleset, ShortGame, Stock
from engine.ascending.settings import EMPIRES, MODE, SCENARIO, TREMOR
from engine.ascending.setup import open_sites
from engine.ascending.state import STARSHIP, WARSHIP
from engine.moves import Refused


def _scope(effect: Effect) -> Literal["ship", "player", "tile"]:
    """What can carry an effect: any card or a hull, any card, or only a discovery tile."""
    match effect:
        case "steady-hand" | "edge-proof" | "ram-proof" | "ram-vp" | "long-range" | "armour":
            return "ship"
        case (
            "moves" | "deploys" | "interactions" | "free-launch" | "free-landing" | "gunnery" | "siege"
            | "plunder" | "shields" | "lab-defence" | "blockade-proof" | "capacity" | "shipyards" | "beacons"
            | "garrison" | "cheap-starbase" | "city-units" | "city-vp" | "explore-vp" | "mining" | "recharge"
            | "reinforce" | "blockade-vp" | "far-scan"
            | "vp" | "energy" | "refresh" | "drain" | "troops" | "ships" | "retire-ships" | "survey"
        ):  # fmt: skip
            return "player"
        case (
            "free-flicks" | "free-builds" | "free-deploys" | "settlers" | "outpost" | "robots" | "warship"
            | "storm" | "jump" | "sabotage" | "repulse" | "breakthrough"
        ):  # fmt: skip
            return "tile"
        case _:
            assert_never(effect)


def _need(table: Collection[str], keys: Iterable[str], path: str) -> None:
    for key in keys:
        if key not in table:
            raise Refused("pack-missing", key=f"{path}.{key}")


def _require(holds: object, code: str, key: str) -> None:
    if not holds:
        raise Refused(code, key=key)


def _check_mat(pack: Pack) -> None:
    mat = mat_of(pack.mat)
    spots = list(mat.spots[0].values())
    clear_of_planet = mat.spot_radius >= mat.place_radius + mat.ship_radius
    _require(clear_of_planet and distance(*spots[:2]) > pack.mat.ship, "pack-geometry", "mat.ring")
    margin = mat.orbit_reach + mat.ship_radius
    inside = all(margin <= at <= mat.size - margin for centre in mat.centres for at in centre)
    apart = all(distance(a, b) > 2 * margin for a, b in combinations(mat.centres, 2))
    _require(inside and apart, "pack-geometry", "mat.sites")
    _require(pack.mat.full_power >= mat.size / 2, "pack-geometry", "mat.full-power")


def _check_effects(effects: Effects, key: str) -> None:
    """Refuses effects that need a place or a running turn, which only a discovery tile has."""
    for effect in effects:
        _require(_scope(effect) != "tile", "pack-effect", f"{key}.{effect}")


def _check_cards(cards: Mapping[str, Card], path: str) -> None:
    for key, card in cards.items():
        _check_effects(card.effects, f"{path}.{key}.effects")


def _check_rules(pack: Pack, rules: Ruleset, path: str) -> None:
    _need(rules.actions, ("move", "build"), f"{path}.actions")
    _require({"deploy", "recruit"} & rules.actions.keys(), "pack-missing", f"{path}.actions.deploy")
    _need(rules.manoeuvres, ("launch", "land"), f"{path}.manoeuvres")
    _require(
        rules.landing_reveals or "explore" in rules.manoeuvres, "pack-missing", f"{path}.manoeuvres.explore"
    )
    _require(rules.ships <= rules.max_ships, "pack-unplayable", f"{path}.max-ships")
    _require(rules.troops <= rules.max_troops, "pack-unplayable", f"{path}.max-troops")
    for key, blueprint in rules.buildings.items():
        _require(blueprint.troops or blueprint.ships, "pack-unplayable", f"{path}.buildings.{key}.troops")
        known = blueprint.replaces in (None, *rules.buildings)
        _require(known, "pack-unknown", f"{path}.buildings.{key}.replaces")
    for name, technology in rules.technologies.items():
        _require(technology.colour in rules.colours, "pack-unknown", f"{path}.technologies.{name}.colour")
        _require(technology.ship in (None, *pack.hulls), "pack-unknown", f"{path}.technologies.{name}.ship")
    _check_cards(rules.technologies, f"{path}.technologies")
    _check_cards(rules.row_bonuses, f"{path}.row-bonuses")


def _check_layout(layout: Layout, rules: Ruleset, stock: Stock, seats: int, path: str) -> None:
    _require(len(set(layout.homes)) == len(layout.homes) == seats, "pack-map", f"{path}.homes")
    _need(layout.stacks, QUADRANTS, f"{path}.stacks")
    homes = [corner(QUADRANTS.index(letter)) for letter in layout.homes]
    ends = [place_named(end) for pair in layout.wormholes for end in pair]
    _require(len({*ends, *homes}) == len(ends) + len(homes), "pack-map", f"{path}.wormholes")
    robots, sites = {place_named(label) for label in layout.robots}, []
    allowed = [*rules.colours, "asteroid", *(() if rules.landing_reveals else ("relic", "artifact"))]
    for letter, stack in layout.stacks.items():
        sites += (dealt := open_sites(layout, letter))
        planets = sum(site != "artifact" for site in stack)
        fits = len(stack) == len(dealt) and planets >= len(robots.intersection(dealt))
        _require(fits and all(site in allowed for site in stack), "pack-map", f"{path}.stacks.{letter}")
    _require(sites, "pack-map", f"{path}.empty")
    _require(
        robots <= set(sites) and sum(layout.robots.values()) <= stock.robots, "pack-map", f"{path}.robots"
    )
    orbits = all(place_named(label) in (*sites, *ends) for label in layout.warships)
    _require(orbits and len(layout.warships) <= stock.warships, "pack-map", f"{path}.warships")
    for letter, effects in layout.head_start.items():
        _check_effects(effects, f"{path}.head-start.{letter}")


def _check_maps(pack: Pack, maps: Mapping[str, str], rules: Ruleset, path: str) -> None:
    _need(maps, "234", path)
    for seats, name in maps.items():
        _require(name in pack.maps, "pack-unknown", f"{path}.{seats}")
        _require(pack.maps[name].pool, "pack-unplayable", f"maps.{name}.pool")
        _check_layout(pack.maps[name], rules, pack.guardians.stock, int(seats), f"maps.{name}")


def _check_short_game(pack: Pack, short: ShortGame) -> None:
    _check_maps(pack, short.maps, pack.rules[pack.modes["new-era"].rules], "short-game.maps")
    for seats, gifts in short.head_starts.items():
        path = f"short-game.head-starts.{seats}"
        _require(len(gifts) <= int(seats), "pack-unplayable", path)
        for gift in gifts:
            _check_effects(gift, path)


def _check_scenarios(pack: Pack, rules: Ruleset) -> None:
    _need(pack.scenarios, SCENARIO.values, "scenarios")
    for number, scenario in pack.scenarios.items():
        path = f"scenarios.{number}"
        _require(scenario.map in pack.maps, "pack-unknown", f"{path}.map")
        layout = pack.maps[scenario.map]
        _check_layout(layout, rules, scenario.stock, 1, f"maps.{scenario.map}")
        _require(sum(scenario.deck.values()), "pack-unplayable", f"{path}.deck")
        for card in scenario.deck:
            _require(card in pack.invasions, "pack-unknown", f"{path}.deck.{card}")
        if any("warship" in pack.invasions[card].threats for card in scenario.deck):
            orbits = [n for letter in QUADRANTS for n in open_sites(layout, letter)]
            _require(place_named(scenario.origin) in orbits, "pack-map", f"{path}.origin")


def check(pack: Pack) -> None:
    _check_mat(pack)
    _need(pack.tremor.scale, TREMOR.values, "tremor.scale")
    _need(pack.hulls, (STARSHIP, WARSHIP), "hulls")
    _need(pack.empires, EMPIRES, "empires")
    _need(pack.modes, MODE.values, "modes")
    for key, hull in pack.hulls.items():
        for effect in hull.effects:
            _require(_scope(effect) == "ship", "pack-effect", f"hulls.{key}.effects.{effect}")
    _require("ram-vp" not in pack.hulls[WARSHIP].effects, "pack-effect", f"hulls.{WARSHIP}.effects.ram-vp")
    _check_cards(pack.empires, "empires")
    _check_cards(pack.libraries, "libraries")
    _check_cards(pack.megastructures, "megastructures")
    for name, rules in pack.rules.items():
        _check_rules(pack, rules, f"rules.{name}")
    for mode_name, mode in pack.modes.items():
        _need(pack.rules, [mode.rules], "rules")
        rules = pack.rules[mode.rules]
        if mode_name == "solo":
            _require(not mode.maps, "pack-unplayable", "modes.solo.maps")
            _check_scenarios(pack, rules)
            continue
        _require("pool" in mode.endings, "pack-unplayable", f"modes.{mode_name}.endings")
        _check_maps(pack, mode.maps, rules, f"modes.{mode_name}.maps")
    if pack.short_game:
        _check_short_game(pack, pack.short_game)
