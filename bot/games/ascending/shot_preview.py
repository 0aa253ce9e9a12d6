"""What a shot is likely to do, in words and as a picture."""

from bot.games.ascending import controls, geography, labels, shot_consequences
from bot.games.ascending.names import Names, Scene
from bot.games.prose import capitalised
from bot.render.ascending import aim_overlay
from bot.render.encoding import still
from bot.render.picture import Picture
from engine.ascending.actions import Cruise, Shot
from engine.ascending.board_queries import Position
from engine.ascending.flicks import ship_at_start
from engine.ascending.mat import LABELS
from engine.ascending.preview import Preview
from engine.ascending.state import is_ship, owner_of


def about(scene: Scene, names: Names, pos: Position, target: int) -> list[str]:
    if ship := is_ship(target) and pos.find(target):
        defence = scene.say("place-defence", defence=pos.defence(target))
        return [names.player(ship.owner), geography.whereabouts(names, pos, ship), defence]
    return [
        *geography.summary(names, pos, target, scene.view.scanned),
        *geography.visitors(names, pos, target),
    ]


def heading(scene: Scene, pos: Position, shot: Shot) -> str:
    names = Names.for_text(scene)
    facts = [] if shot.target is None else about(scene, names, pos, shot.target)
    return " · ".join([f"🎯 **{capitalised(labels.shot(names, pos, shot))}**", *facts])


def lines(scene: Scene, pos: Position, shot: Shot, forecast: Preview) -> list[str]:
    """A phone has little room, so the course is spelled out only where it holds a surprise."""
    names, say, risk = Names.for_text(scene), scene.say, ""
    if forecast.risk:
        causes = ", ".join(say(f"loss-{cause}") for cause in shot_consequences.losses(pos, shot, forecast))
        risk = say("aim-risk", percent=_percent(forecast.risk), causes=causes)
    plain = (
        shot.intent == "orbit" and forecast.orbit == shot.target and forecast.touches in (None, shot.target)
    )
    chances = " · ".join(filter(None, [_odds(scene, shot, forecast), risk]))
    course = "" if plain else _course(scene, pos, shot, forecast)
    outlook = (
        say("aim-hopeless")
        if shot.intent and not forecast.chance
        else shot_consequences.attack(names, pos, shot)
    )
    return [chances, course, outlook, *shot_consequences.dangers(names, pos, shot, forecast)]


def small_print(scene: Scene, pos: Position, shot: Shot) -> str:
    landing = scene.say("aim-lands", arrival=labels.arrival(pos, shot))
    settings = scene.say("aim-settings", bearing=shot.bearing, power=shot.power)
    return " ".join([*[landing] * shot.land, settings, controls.steps_left(scene, pos)])


def picture(scene: Scene, pos: Position, shot: Shot, forecast: Preview) -> Picture:
    image = aim_overlay.paint(pos, shot, forecast, _odds(scene, shot, forecast))
    return still(image, "aim", _course(scene, pos, shot, forecast))


def _percent(share: float) -> int:
    return round(100 * share)


def _odds(scene: Scene, shot: Shot, forecast: Preview) -> str:
    """The chance of success in words, or nothing if the shot has no target and reaches no orbit."""
    if (shot.intent is None and forecast.orbit is None) or (isinstance(shot, Cruise) and not forecast.chance):
        return ""
    place = (
        LABELS[forecast.orbit or 0] if shot.target is None or is_ship(shot.target) else LABELS[shot.target]
    )
    return scene.say(f"odds-{shot.intent or 'orbit'}", percent=_percent(forecast.chance), place=place)


def _course(scene: Scene, pos: Position, shot: Shot, forecast: Preview) -> str:
    names, say = Names.for_labels(scene), scene.say
    if aim_overlay.is_over_the_edge(pos, forecast.end):
        rest = say("rest-put-back" if pos.ship_perk(ship_at_start(pos, shot), "edge-proof") else "rest-edge")
    elif forecast.orbit is not None:
        rest = say("rest-orbit", place=LABELS[forecast.orbit])
    else:
        rest = say("rest-near", where=geography.pinpoint(names, pos, forecast.end))
    if forecast.touches is None:
        return say("course-clear", rest=rest)
    target = labels.target(names, forecast.touches)
    if is_ship(forecast.touches) and owner_of(forecast.touches) != pos.seat:
        return say("course-ram", target=target)
    return say(
        "course-backstop" if forecast.touches == forecast.orbit else "course-bounce", target=target, rest=rest
    )
