"""The aiming panel's menus: other targets, other ships, and other spots to start from."""

from msgspec.structs import replace

from bot.games.ascending import move_labels, place_descriptions
from bot.games.ascending.drafts import Aim, Aimed, AnyShot
from bot.games.ascending.flick import shot_preview
from bot.games.ascending.flick.target_ranking import Ranked, Rankings
from bot.games.ascending.names import EMOJI, Names, Scene
from bot.games.screens import CHOICE_LIMIT, Choice, Menu, Row
from bot.text.sanitize import clip
from engine.ascending import aiming, referee
from engine.ascending.actions import Cruise
from engine.ascending.aiming import Shooter, Target
from engine.ascending.board_queries import Position
from engine.ascending.flicks import PreparedFlick, ship_at_start
from engine.ascending.mat import LABELS, SPOTS

_INTENT_EMOJI = {"range": "🎯", "ram": "💥"}


def _rough_chance(scene: Scene, chance: float) -> str:
    return scene.say("chance-rough", percent=10 * round(10 * chance))


def _chance_note(scene: Scene, pos: Position, shooter: Shooter, entry: Ranked) -> str:
    """A target's chance on the first clear line. The panel tries every line, and may do a little better."""
    if aiming.cruise(pos, shooter, entry.target):
        return scene.say("chance-cruise" if entry.chance else "chance-mined")
    if entry.clear:
        return _rough_chance(scene, entry.chance)
    line = entry.line
    contacts = PreparedFlick(pos, line.ship).fly(line.bearing, line.power).slide.contacts
    obstacle = move_labels.target(Names.for_labels(scene), contacts[0].other) if contacts else "none"
    return scene.say("chance-blocked", obstacle=obstacle)


def targets(scene: Scene, rankings: Rankings, shooter: Shooter, aimed: Aimed) -> Menu:
    pos = rankings.pos
    names, say, choices = Names.for_labels(scene), scene.say, []
    for entry in rankings.of(shooter):
        intent, target = entry.target
        if intent == "orbit":
            emoji = EMOJI[place_descriptions.kind_of(pos.places[target])]
            kind, *facts = shot_preview.about(scene, names, pos, target)
            title = f"{LABELS[target]}: {kind}"
        else:
            emoji, facts = _INTENT_EMOJI[intent], shot_preview.about(scene, names, pos, target)
            title = say(f"target-{intent}", ship=names.ship(target))
        note = clip(" · ".join([_chance_note(scene, pos, shooter, entry), *facts]), CHOICE_LIMIT)
        choices.append(
            Choice(
                title,
                Aim(shooter.ship.id, shooter.launch, intent, target, land=aimed.land).opened(),
                note,
                emoji,
            )
        )
    return Menu(say("menu-targets"), choices)


def shooters(names: Names, pos: Position, current: Shooter, aimed: Aimed) -> Row:
    """The menu of the other ships. A bearing and a power that were typed in carry over to them."""
    shot = aimed.shot
    bearing, power = (None, None) if shot.intent else (shot.bearing, shot.power)
    choices = [
        Choice(
            move_labels.shooter(names, pos, shooter),
            replace(Aim.of(shooter), bearing=bearing, power=power, land=aimed.land).opened(),
        )
        for shooter in aiming.shooters(pos)
        if shooter != current
    ]
    return Menu(names.say("menu-other-ship"), choices) if choices else []


def spots(scene: Scene, pos: Position, aimed: Aimed) -> Row:
    """The menu of the orbit's free spots, each with the shot from there at the same point."""
    shot = aimed.shot
    ship = ship_at_start(pos, shot)
    if ship.orbit is None:
        return []
    choices = []
    for spot in SPOTS:
        moved = replace(aiming.at_same_mark(pos, shot, ship.at, pos.mat.spots[ship.orbit][spot]), spot=spot)
        if referee.is_legal(pos, moved.as_flick()):
            choices.append(
                Choice(scene.say("spot", spot=spot), aimed.with_shot(moved), _from_there(scene, pos, moved))
            )
    return Menu(scene.say("menu-start"), choices) if choices else []


def _from_there(scene: Scene, pos: Position, shot: AnyShot) -> str:
    if isinstance(shot, Cruise) or shot.intent is None or shot.target is None:
        return ""
    line = aiming.Line(ship_at_start(pos, shot), shot.spot, shot.bearing, shot.power)
    return _rough_chance(
        scene, aiming.odds(pos, line, Target(shot.intent, shot.target), aiming.ROUGH_TRIALS)[0]
    )
