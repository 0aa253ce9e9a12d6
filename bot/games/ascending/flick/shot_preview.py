"""The text and the picture of the aiming panel."""

from bot.games.ascending import board_controls, move_labels, place_descriptions
from bot.games.ascending.flick import shot_forecast
from bot.games.ascending.names import Names, Scene
from bot.games.prose import capitalised
from bot.render.ascending import aim_overlay
from bot.render.encoding import still
from bot.render.picture import Picture
from engine.ascending.actions import Shot
from engine.ascending.board_queries import Position
from engine.ascending.mat import LABELS
from engine.ascending.preview import Preview
from engine.ascending.state import is_ship, owner_of
from engine.ascending.trial_moves import Trial


def about(scene: Scene, names: Names, pos: Position, target: int) -> list[str]:
    if ship := is_ship(target) and pos.find(target):
        defence = scene.say("place-defence", defence=pos.defence(target))
        return [names.player(ship.owner), place_descriptions.whereabouts(names, pos, ship), defence]
    return [
        *place_descriptions.summary(names, pos, target, scene.view.scanned),
        *place_descriptions.visitors(names, pos, target),
    ]


def heading(scene: Scene, pos: Position, shot: Shot) -> str:
    names = Names.for_text(scene)
    facts = [] if shot.target is None else about(scene, names, pos, shot.target)
    return " · ".join([f"🎯 **{capitalised(move_labels.shot(names, pos, shot))}**", *facts])


def lines(scene: Scene, pos: Position, shot: Shot, forecast: Preview) -> list[str]:
    """The forecast. A phone has little room, so the course is spelled out only where it holds a surprise."""
    names, say, perfect = Names.for_text(scene), scene.say, forecast.perfect
    plain = shot.intent == "orbit" and perfect.orbit == shot.target and perfect.touches in (None, shot.target)
    small_print = [
        shot_forecast.arrival(names, shot, forecast),
        say("aim-settings", bearing=shot.bearing, power=shot.power),
        board_controls.steps_left(scene, pos),
    ]
    found = [
        shot_forecast.odds(names, shot, forecast),
        *shot_forecast.warnings(names, pos, shot, forecast),
        "" if plain else _course(scene, pos, shot, perfect),
        say("aim-hopeless")
        if shot.intent and not forecast.chance
        else shot_forecast.attack(names, pos, shot, forecast),
        f"-# {' '.join(filter(None, small_print))}",
    ]
    return list(filter(None, found))


def picture(scene: Scene, pos: Position, shot: Shot, forecast: Preview) -> Picture:
    image = aim_overlay.paint(
        pos, shot, forecast, shot_forecast.odds(Names.for_labels(scene), shot, forecast)
    )
    return still(image, "aim", _course(scene, pos, shot, forecast.perfect))


def _course(scene: Scene, pos: Position, shot: Shot, perfect: Trial) -> str:
    """What the shot does without any tremor."""
    names, say, touches = Names.for_labels(scene), scene.say, perfect.touches
    if touches is not None and is_ship(touches) and owner_of(touches) != pos.seat:
        return say("course-ram", target=move_labels.target(names, touches))
    if shot.ship in perfect.losses:
        rest = say("rest-lost", cause=perfect.losses[shot.ship])
    elif aim_overlay.is_over_the_edge(pos, perfect.path[-1]):
        rest = say("rest-put-back")
    elif perfect.orbit is not None:
        rest = say("rest-orbit", place=LABELS[perfect.orbit])
    else:
        rest = say("rest-near", where=place_descriptions.pinpoint(names, pos, perfect.path[-1]))
    if touches is None:
        return say("course-clear", rest=rest)
    key = "course-backstop" if touches == perfect.orbit else "course-bounce"
    return say(key, target=move_labels.target(names, touches), rest=rest)
