"""The rules as topics to look up, and which of them matter just now."""

from bot.games.ascending import board_controls
from bot.games.ascending.card_topics import CardTopics
from bot.games.ascending.names import Names, Scene, position
from bot.games.ascending.rule_values import figures
from bot.games.presenter import Topic
from bot.games.prose import chapter_topics
from engine.ascending import actions as act
from engine.ascending import events as e
from engine.ascending import settings
from engine.ascending.state import GUARDIANS
from engine.moves import Action, Event

_CHAPTERS = {
    "basics": (
        "goal", "setup", "turn", "flick", "by-eye", "orbit", "ram", "blockade", "attack", "ending", "scoring",
        "short", "words",
    ),
    "new-era": (
        "energy", "manoeuvres", "explore", "artifact", "deploy", "build", "cities", "technology", "relics",
        "missions", "robots", "warships", "wormholes",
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
    **dict.fromkeys(("manoeuvres", "explore", "deploy", "build", "cities", "technology"), "classic-actions"),
}
_LARGE_BUILDINGS = ("city", "starbase")
"""The buildings that have a lesson of their own."""

_RAISED_BY: dict[type[Action | Event], str] = {
    act.Explore: "explore", act.Land: "manoeuvres", act.Launch: "manoeuvres", act.Jump: "wormholes",
    act.DeployTroops: "deploy", act.DeployShips: "deploy", act.Develop: "technology",
    act.UseRelic: "relics", act.TakeRelic: "relics", act.ClaimMission: "missions",
    act.Study: "module-libraries", act.BuildMegastructure: "module-megastructures",
    act.LayMine: "module-mines",
    e.Flicked: "orbit", e.Rammed: "ram", e.PutBack: "ram", e.Discovered: "explore",
    e.VpTaken: "scoring", e.Boosted: "energy", e.Developed: "technology", e.MissionClaimed: "missions",
    e.ShipDestroyed: "attack", e.PlanetFell: "attack", e.RobotsFled: "robots", e.RobotsLanded: "robots",
    e.WarshipArrived: "warships", e.InvasionDrawn: "solo", e.LastRound: "ending", e.GameEnded: "scoring",
}  # fmt: skip


def topics(names: Names) -> list[Topic]:
    say, quoted, cards = names.say, figures(names), CardTopics(names)
    chapters = chapter_topics(_CHAPTERS, say, quoted)
    modules = [
        Topic(
            f"module-{key}",
            say("chapter-modules"),
            say(f"setting-modules-{key}"),
            say(f"module-{key}", **quoted),
        )
        for key in settings.MODULES.values
    ]
    return [
        *chapters,
        *cards.solo(),
        *modules,
        *cards.module_cards(),
        *cards.buildings(),
        *cards.technologies(),
        *cards.cards(),
    ]


def _raised_by(thing: Action | Event) -> str | None:
    match thing:
        case e.Flicked(seat=seat) | e.Rammed(seat=seat) if seat == GUARDIANS:
            return "warships"
        case e.ShipLost(cause="edge"):
            return "ram"
        case act.Build(building=building) | e.Built(building=building) if building in _LARGE_BUILDINGS:
            return "cities"
    return _RAISED_BY.get(type(thing))


def topics_now(scene: Scene) -> list[str]:
    pos, board = position(scene), scene.view.board
    fleet = pos.fleet(pos.seat)
    orbits = [pos.places[ship.orbit] for ship in fleet if ship.orbit is not None]
    conditions = {
        "goal": board.round == 1 and not pos.scenario,
        "solo": pos.scenario is not None,
        "flick": board.turn.action == "move" or board.round == 1,
        "attack": board_controls.can_attack(scene),
        "ending": board.ending is not None,
        "turn": board.round > 1 and board.turn.action is None,
        "build": any(
            isinstance(move, act.Build) and move.building not in _LARGE_BUILDINGS for move in scene.options
        ),
        "energy": board.turn.action in pos.rules.boostable and board.turn.steps > 1 and pos.player.energy > 0,
        "artifact": any(place.kind == "artifact" for place in orbits),
        "blockade": any(pos.owner_is_blockaded(n) for n, _, _ in pos.discs),
        "robots": any(place.robots for place in orbits),
    }
    keys = [key for key, holds in conditions.items() if holds]
    happenings: list[Action | Event] = [*scene.recent, *scene.options]
    keys += filter(None, map(_raised_by, happenings))
    if board.round > 1:
        keys += ["turn", "flick", "scoring", "attack"]
    if board.round > 2:
        keys += ["missions"] * bool(board.missions) + ["warships"] * bool(pos.fleet(GUARDIANS))
    keys.append("words")
    if board.by_eye:
        keys = ["by-eye" if key == "flick" else key for key in keys]
    if pos.mode.rules == "classic":
        keys = [_CLASSIC_INSTEAD.get(key, key) for key in keys]
    return list(dict.fromkeys(keys))
