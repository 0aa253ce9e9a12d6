"""The rules to look up, with their figures taken from the pack."""

from collections.abc import Iterator

from bot.games.ascending.announcements import scenario_lines
from bot.games.ascending.names import EMOJI, Names, Scene, position
from bot.games.presenter import Topic
from bot.games.prose import capitalised, within
from bot.render.ascending.tags import is_blockaded
from engine.ascending import actions as act
from engine.ascending import events as e
from engine.ascending import settings
from engine.ascending.pack import Blueprint, Pack, Ruleset, Table
from engine.ascending.state import GUARDIANS
from engine.moves import Action, Event

_TEXT_LIMIT = 1700
_CHAPTERS = {
    "basics": ("goal", "turn", "flick", "orbit", "ram", "blockade", "attack", "ending", "scoring"),
    "new-era": (
        "energy", "manoeuvres", "explore", "artifact", "deploy", "build", "technology", "relics", "missions",
        "robots", "warships", "wormholes",
    ),
    "classic": ("classic", "classic-actions", "classic-attack", "classic-scoring"),
    "solo": ("solo",),
}  # fmt: skip
_CLASSIC_INSTEAD = {
    "goal": "classic",
    "turn": "classic-actions",
    "attack": "classic-attack",
    "ram": "classic-attack",
    "ending": "classic-scoring",
    "scoring": "classic-scoring",
    **dict.fromkeys(("manoeuvres", "explore", "deploy", "build", "technology"), "classic-actions"),
}
_RAISED_BY: dict[type[Action | Event], str] = {
    act.Explore: "explore", act.Land: "manoeuvres", act.Launch: "manoeuvres", act.Jump: "wormholes",
    act.DeployTroops: "deploy", act.DeployShips: "deploy", act.Build: "build", act.Develop: "technology",
    act.UseRelic: "relics", act.TakeRelic: "relics", act.ClaimMission: "missions",
    act.Study: "module-libraries", act.BuildMegastructure: "module-megastructures",
    act.LayMine: "module-mines",
    e.Flicked: "orbit", e.Rammed: "ram", e.ShipLost: "ram", e.PutBack: "ram", e.Discovered: "explore",
    e.RelicFound: "relics", e.Boosted: "energy", e.Developed: "technology", e.MissionClaimed: "missions",
    e.ShipDestroyed: "attack", e.PlanetFell: "attack", e.RobotsFled: "robots", e.RobotsLanded: "robots",
    e.WarshipArrived: "warships", e.InvasionDrawn: "solo", e.LastRound: "ending", e.GameEnded: "scoring",
}  # fmt: skip


def every_topic(names: Names) -> list[Topic]:
    say, figures = names.say, _figures(names.pack)
    topics = [
        Topic(
            key,
            say(f"chapter-{chapter}"),
            say(f"topic-{key}"),
            say(f"topic-{key}-text", **figures),
            say(f"topic-{key}-brief", **figures) if say.has(f"topic-{key}-brief") else "",
        )
        for chapter, keys in _CHAPTERS.items()
        for key in keys
    ]
    topics += _solo(names)
    topics += [
        Topic(
            f"module-{key}",
            say("chapter-modules"),
            say(f"setting-modules-{key}"),
            say(f"module-{key}", **figures),
        )
        for key in settings.MODULES.values
    ]
    return [*topics, *_module_cards(names), *_buildings(names), *_technologies(names), *_cards(names)]


def _figures(pack: Pack) -> dict[str, object]:
    """Named as in the messages. Those of Classic begin with `classic_`."""
    figures: dict[str, object] = {
        "short": pack.mat.short_range,
        "long": pack.mat.long_range,
        "size": pack.mat.size,
        "stall": pack.stall_rounds,
        "stand": pack.guardians.stand_at,
        "robot": pack.guardians.robot_defence,
        "patrol": pack.guardians.patrol,
        "warship": pack.hulls["warship"].defence,
        "mines": pack.mines.count,
        "mine_reach": pack.mines.reach,
        "mine_vp": pack.mines.vp,
    }
    for prefix, mode in (("", pack.modes["new-era"]), ("classic_", pack.modes["classic"])):
        rules = pack.rules[mode.rules]
        own = {
            "pools": " / ".join(str(pack.maps[name].pool) for _, name in sorted(mode.maps.items())),
            "ships": rules.ships,
            "troops": rules.troops,
            "energy": rules.energy,
            "capacity": rules.capacity,
            "manoeuvres": rules.max_manoeuvres,
            "relics": rules.relic_limit,
            "missions": rules.missions,
            "troops_per_vp": rules.troops_per_vp,
            "mining": " / ".join(map(str, rules.mining)),
            "spread": " / ".join(map(str, rules.spread)),
            **{key: rules.actions.get(key, 0) for key in ("move", "deploy", "recruit", "interact")},
            **{
                f"vp_{key.replace('-', '_')}": rules.scoring.get(key, 0)
                for key in (
                    "troops",
                    "home-planets",
                    "far-planets",
                    "relic-planets",
                    "planets",
                    "colonies",
                    "cities",
                )
            },
        }
        figures |= {prefix + key: value for key, value in own.items()}
    return figures


def _entry(names: Names, key: str, chapter: str, title: str, entry: Table, *lines: str) -> Topic:
    marked = [
        *map(capitalised, filter(None, lines)),
        *([names.say("house")] if entry.source == "house" else []),
    ]
    return Topic(key, names.say(chapter), title, within(marked, _TEXT_LIMIT))


def _titles(names: Names) -> Names:
    return Names(names.pack, names.say, markdown=False)


def _buildings(names: Names) -> Iterator[Topic]:
    for mode, rules in names.pack.rules.items():
        for key, plan in rules.buildings.items():
            title = f"{names.building(key)} ({names.say(f'setting-mode-{mode}')})"
            yield _entry(
                names,
                f"building-{mode}-{key}",
                "chapter-buildings",
                title,
                plan,
                *_blueprint(names, rules, plan),
            )


def _blueprint(names: Names, rules: Ruleset, plan: Blueprint) -> Iterator[str]:
    say = names.say
    price = [say(f"count-{what}", n=n) for what, n in (("troops", plan.troops), ("ships", plan.ships)) if n]
    price += [say("a-building", building=plan.replaces)] if plan.replaces else []
    yield say("plan-figures", price=say.join(price), defence=plan.defence, count=plan.count)
    if plan.ships:
        yield say("plan-orbital")
    if plan.deploys:
        yield say("plan-deploys")
    if plan.research:
        yield say("plan-develops" if rules.labs_develop else "plan-research")
    if plan.per_planet:
        yield say("plan-limit", limit=plan.per_planet, doubled=plan.doubled_planets)
    if plan.unlocks:
        unit = plan.unlocks[0] if len(plan.unlocks) == 1 else "either"
        yield say("plan-unlocks", unit=unit) + (f" {say('plan-locks')}" if plan.locks else "")
    if any(plan.symbols):
        yield say("plan-symbols", symbols=" / ".join(map(str, plan.symbols)))


def _technologies(names: Names) -> Iterator[Topic]:
    say, plain = names.say, _titles(names)
    for mode, rules in names.pack.rules.items():
        two_sided = any(card.side == "b" for card in rules.technologies.values())
        for key, card in rules.technologies.items():
            rank = say(
                "card-technology",
                colour=f"{EMOJI[card.colour]} {names.colour(card.colour)}",
                level=card.level,
                side=card.side.upper() if two_sided else "none",
            )
            title, text = plain.technology(key), names.technology_text(key)
            yield _entry(
                names,
                f"tech-{mode}-{key}",
                f"chapter-technologies-{mode}",
                title,
                card,
                rank,
                text and f"{text}.",
            )
        for level, bonus in rules.row_bonuses.items():
            title, text = say("card-row", level=int(level)), f"{names.effects(bonus.effects)}."
            yield _entry(names, f"row-{mode}-{level}", f"chapter-technologies-{mode}", title, bonus, text)


def _cards(names: Names) -> Iterator[Topic]:
    pack, say, plain = names.pack, names.say, _titles(names)
    for key, hull in pack.hulls.items():
        yield _entry(names, f"hull-{key}", "chapter-ships", plain.hull(key), hull, f"{names.hull_text(key)}.")
    for key, tile in pack.tiles.items():
        module = say(f"setting-modules-{tile.module}") if tile.module else "none"
        about = say("card-tile", kind=tile.kind, copies=tile.copies, module=module)
        yield _entry(
            names,
            f"tile-{key}",
            "chapter-tiles",
            plain.tile(key),
            tile,
            about,
            f"{names.effects(tile.effects)}.",
        )
    for key, mission in pack.missions.items():
        yield _entry(
            names,
            f"mission-{key}",
            "chapter-missions",
            plain.mission(key),
            mission,
            f"{names.mission_text(key)}.",
        )


def _module_cards(names: Names) -> Iterator[Topic]:
    pack, say, plain = names.pack, names.say, _titles(names)
    for key, library in pack.libraries.items():
        lines = say("card-library", place=library.place.upper()), f"{names.effects(library.effects)}."
        yield _entry(names, f"library-{key}", "chapter-modules", plain.library(key), library, *lines)
    for key, plan in pack.megastructures.items():
        lines = say("card-megastructure", ships=plan.ships, vp=plan.vp), f"{names.effects(plan.effects)}."
        yield _entry(names, f"mega-{key}", "chapter-modules", plain.megastructure(key), plan, *lines)
    for key, empire in pack.empires.items():
        yield _entry(
            names,
            f"empire-{key}",
            "chapter-empires",
            plain.empire(key),
            empire,
            f"{names.effects(empire.effects)}.",
        )


def _solo(names: Names) -> Iterator[Topic]:
    pack, say, plain = names.pack, names.say, _titles(names)
    for number, scenario in pack.scenarios.items():
        _, *lines = scenario_lines(names, number)
        deck = ", ".join(f"{copies}× {names.invasion(card)}" for card, copies in scenario.deck.items())
        title = f"{say('stage', stage=int(number))}: {plain.scenario(number)}"
        yield _entry(
            names, f"scenario-{number}", "chapter-solo", title, scenario, *lines, say("card-deck", deck=deck)
        )
    for key, card in pack.invasions.items():
        title = say("card-invasion", name=plain.invasion(key))
        yield _entry(names, f"invasion-{key}", "chapter-solo", title, card, f"{names.invasion_text(key)}.")


def bearing_on(scene: Scene) -> list[str]:
    pos, board = position(scene), scene.view.board
    fleet = pos.fleet(pos.seat)
    orbits = [pos.places[ship.orbit] for ship in fleet if ship.orbit is not None]
    conditions = {
        "goal": board.round == 1 and not pos.scenario,
        "solo": pos.scenario is not None,
        "flick": board.turn.action == "move" or board.round == 1,
        "attack": any(isinstance(move, act.EndTurn) and move.targets for move in scene.options),
        "ending": board.ending is not None,
        "energy": board.turn.action in pos.rules.boostable and board.turn.steps > 1 and pos.player.energy > 0,
        "artifact": any(place.kind == "artifact" for place in orbits),
        "blockade": any(is_blockaded(pos, n) for n, _, _ in pos.discs),
        "robots": any(place.robots for place in orbits),
    }
    keys = [key for key, holds in conditions.items() if holds]
    happenings: list[Action | Event] = [*reversed(scene.recent), *scene.options]
    keys += [_RAISED_BY[type(thing)] for thing in happenings if type(thing) in _RAISED_BY]
    if board.round > 1:
        keys += ["turn", "flick", "scoring", "attack"]
    if board.round > 2:
        keys += ["missions"] * bool(board.missions) + ["warships"] * bool(pos.fleet(GUARDIANS))
    if pos.mode.rules == "classic":
        keys = [_CLASSIC_INSTEAD.get(key, key) for key in keys]
    return list(dict.fromkeys(keys))
