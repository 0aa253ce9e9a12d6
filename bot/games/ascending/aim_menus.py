"""The aiming panel's menus: other targets, other ships, and other spots to start from."""

from msgspec.structs import replace

from bot.games.ascending import default_aim, drafts, geography, labels, shot_preview
from bot.games.ascending.drafts import Aim, AnyShot
from bot.games.ascending.names import EMOJI, Names, Scene
from bot.games.screens import CHOICE_LIMIT, Choice, Menu, Open, Row
from bot.text.sanitize import clip
from engine.ascending import aiming, referee
from engine.ascending.actions import Cruise
from engine.ascending.aiming import Shooter, Target
from engine.ascending.board_queries import Position
from engine.ascending.flicks import PreparedFlick, ship_at_start
from engine.ascending.mat import LABELS, MAX_POWER, MIN_POWER, SPOTS, along, bearing_to, distance

_INTENT_EMOJI = {"range": "🎯", "ram": "💥"}


def _rough_chance(scene: Scene, pos: Position, line: aiming.Line, target: Target) -> str:
    chance, _ = aiming.odds(pos, line, target, aiming.ROUGH_TRIALS)
    return scene.say("chance-rough", percent=10 * round(10 * chance))


def _chance_note(scene: Scene, pos: Position, shooter: Shooter, target: Target) -> str:
    """A target's chance on the first clear line. The panel tries every line, and may do a little better."""
    if aiming.cruise(pos, shooter, target):
        return scene.say("chance-cruise")
    line = aiming.first_clear(pos, shooter, target)
    if aiming.is_clear(pos, line, target):
        return _rough_chance(scene, pos, line, target)
    contacts = PreparedFlick(pos, line.ship).fly(line.bearing, line.power).slide.contacts
    obstacle = labels.target(Names.for_labels(scene), contacts[0].other) if contacts else "none"
    return scene.say("chance-blocked", obstacle=obstacle)


def targets(scene: Scene, pos: Position, shooter: Shooter) -> Menu:
    names, say, choices = Names.for_labels(scene), scene.say, []
    for aimed in sorted(
        aiming.targets(pos, shooter), key=lambda t: not default_aim.has_clear_line(pos, shooter, t)
    ):
        intent, target = aimed
        if intent == "orbit":
            emoji = EMOJI[geography.kind_of(pos.places[target])]
            kind, *facts = shot_preview.about(scene, names, pos, target)
            title = f"{LABELS[target]}: {kind}"
        else:
            emoji, facts = _INTENT_EMOJI[intent], shot_preview.about(scene, names, pos, target)
            title = say(f"target-{intent}", ship=names.ship(target))
        note = clip(" · ".join([_chance_note(scene, pos, shooter, aimed), *facts]), CHOICE_LIMIT)
        choices.append(
            Choice(title, Aim(shooter.ship.id, shooter.launch, intent, target).opened(), note, emoji)
        )
    return Menu(say("menu-targets"), choices)


def shooters(names: Names, pos: Position, current: Shooter, shot: AnyShot) -> Row:
    """The menu of the other ships. A bearing and a power that were typed in carry over to them."""
    typed = {} if shot.intent else {"bearing": shot.bearing, "power": shot.power}
    choices = [
        Choice(labels.shooter(names, pos, shooter), replace(Aim.of(shooter), **typed).opened())
        for shooter in aiming.shooters(pos)
        if shooter != current
    ]
    if current.ship.orbit is not None:
        choices.append(Choice(names.say("choice-spot"), Open(drafts.SPOT, drafts.written(shot)), emoji="🕐"))
    return Menu(names.say("menu-other-ship"), choices) if choices else []


def spots(scene: Scene, pos: Position, shot: AnyShot) -> list[Choice]:
    """For each free spot of the orbit, the shot from there at the same point."""
    ship = ship_at_start(pos, shot)
    if ship.orbit is None:
        return []
    unit = pos.mat.cruise_way(1) if isinstance(shot, Cruise) else pos.mat.way(1)
    mark, choices = along(ship.at, shot.bearing, shot.power * unit), []
    for spot in SPOTS:
        start = pos.mat.spots[ship.orbit][spot]
        power = min(max(round(distance(start, mark) / unit, 1), MIN_POWER), MAX_POWER)
        moved = replace(shot, spot=spot, bearing=bearing_to(start, mark), power=float(power))
        if referee.is_legal(pos, moved.as_flick()):
            choices.append(
                Choice(scene.say("spot", spot=spot), drafts.show(moved), _from_there(scene, pos, moved))
            )
    return choices


def _from_there(scene: Scene, pos: Position, shot: AnyShot) -> str:
    if isinstance(shot, Cruise) or shot.intent is None or shot.target is None:
        return ""
    line = aiming.Line(ship_at_start(pos, shot), shot.spot, shot.bearing, shot.power)
    return _rough_chance(scene, pos, line, Target(shot.intent, shot.target))
