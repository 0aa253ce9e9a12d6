"""Aiming by eye: the panel with a ship's scope and the form for its shot, and the one that shows the result.

Nothing here tries a flick before it is taken.
"""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.games.ascending import board_controls, move_labels, place_descriptions
from bot.games.ascending.drafts import Aim, AnyShot, Sight
from bot.games.ascending.flick import default_aim, misses, surroundings
from bot.games.ascending.names import Names, Scene, position
from bot.games.prose import capitalised, within
from bot.games.screens import Button, Choice, Form, Menu, Move, Question, Row, Screen
from bot.render.ascending import scope
from bot.render.encoding import still
from engine.ascending import aiming, referee
from engine.ascending.actions import Cruise, Flick
from engine.ascending.aiming import Shooter
from engine.ascending.board_queries import Position
from engine.ascending.events import Flicked
from engine.ascending.flicks import cruise_end, mine_near, ship_at_start
from engine.ascending.mat import LABELS, MAX_POWER, MIN_POWER, SPOTS
from engine.moves import Refused

_ARROWS = ("⬆️", "↗️", "↗️", "➡️", "↘️", "↘️", "⬇️", "↙️", "↙️", "⬅️", "↖️", "↖️")
"""The side of an orbit for each hour of the clock, from twelve."""


def _start(pos: Position, sight: Sight) -> Flick:
    """A flick from the chosen spot, or else from the one that faces the nearest place or ship of interest."""
    shooter, spot = default_aim.find_shooter(pos, Aim(sight.ship, sight.launch)), sight.spot
    if spot is None:
        _, spot = next(aiming.starting_points(pos, shooter, pos.locate(aiming.targets(pos, shooter)[0].id)))
    referee.check(pos, flick := replace(shooter.any_flick, spot=spot))
    return flick


def facing(pos: Position, advised: Flick) -> Sight:
    """The advised flick's ship, facing its target and with that in the picture. Its aim is left out."""
    assert advised.target is not None
    shooter = default_aim.find_shooter(pos, Aim(advised.ship, advised.launch))
    ship, spot = next(aiming.starting_points(pos, shooter, there := pos.locate(advised.target)))
    return Sight(advised.ship, advised.launch, spot, scope.zoom_for(pos, ship.at, [there]))


def shot(pos: Position, sight: Sight, bearing: float, power: float, *, cruises: bool) -> AnyShot:
    """The shot from where the panel shows the ship. A cruise's power is read on the same scale."""
    flick = replace(_start(pos, sight), bearing=bearing, power=power)
    if not cruises:
        return flick
    if power > (most := _longest_cruise(pos)):
        raise Refused("power-range", low=MIN_POWER, high=most)
    share = min(max(pos.mat.way(power) / pos.mat.cruise_way(1), MIN_POWER), MAX_POWER)
    return Cruise(flick.ship, bearing, round(share, 1), flick.launch, flick.spot)


def _longest_cruise(pos: Position) -> float:
    return pos.mat.power(pos.mat.cruise_way(MAX_POWER))


def panel(scene: Scene, sight: Sight) -> Screen:
    pos, names, say = board_controls.on_turn(scene), Names.for_labels(scene), scene.say
    start = _start(pos, sight)
    shooter, ship = default_aim.find_shooter(pos, Aim(sight.ship, sight.launch)), ship_at_start(pos, start)
    in_words = sight.words or not scene.pictures
    widest = scope.zoom_for(pos, ship.at, [(x, y) for _, x, y in pos.discs])
    zoom = widest if in_words else min(sight.zoom, widest)
    lines = [f"👁️ **{move_labels.shooter(Names.for_text(scene), pos, shooter)}**"]
    if sight.launch is not None and place_descriptions.abandons(pos, sight.launch):
        lines.append(say("aim-abandons", place=LABELS[sight.launch]))
    around = surroundings.lines(names, pos, ship, scope.REACHES[zoom])
    if in_words:
        lines += [say("eye-words", degrees=surroundings.BEARING_STEP, power=surroundings.POWER_STEP), *around]
        lines.append(surroundings.edges(names, pos, ship))
        picture = None
    else:
        lines.append(say("eye-how"))
        picture = still(
            scope.paint(pos, ship, zoom), "scope", " ".join([say("alt-scope"), "; ".join(around)])
        )
    lines.append(f"-# {board_controls.steps_left(scene, pos)}")
    buttons = [_form_button(names, pos, shooter, start, "flick")]
    if "sublight" in pos.board.modules:
        buttons.append(_form_button(names, pos, shooter, start, "cruise"))
    views = [
        Button(say(label), replace(sight, zoom=other).opened(), emoji="🔍")
        for label, other in (("button-farther", zoom + 1), ("button-nearer", zoom - 1))
        if not in_words and 0 <= other <= widest
    ]
    if scene.pictures:
        form = say("button-as-picture" if in_words else "button-as-words")
        views.append(Button(form, replace(sight, words=not in_words).opened()))
    rows = [
        [*buttons, board_controls.back(scene)],
        views,
        _spots(scene, pos, sight, start),
        _cruises(names, pos, shooter),
    ]
    return Screen(within(lines), rows, picture)


def _form_button(names: Names, pos: Position, shooter: Shooter, start: Flick, drive: str) -> Button:
    say, most = names.say, MAX_POWER if drive == "flick" else _longest_cruise(pos)
    questions = (
        Question("bearing", say("form-bearing"), say("form-bearing-example")),
        Question("power", say("form-power"), say("form-power-example", low=MIN_POWER, high=most)),
    )
    given = {"ship": move_labels.typed_name(shooter)}
    given |= {} if start.spot is None else {"spot": str(start.spot)}
    given |= {} if drive == "flick" else {"cruise": "yes"}
    title = capitalised(say(f"form-{drive}", ship=names.ship(start.ship, pos.seat)))
    return Button(
        move_labels.priced(names, pos, start, say(f"button-{drive}-by-eye")),
        Form(title, questions, "flick", tuple(given.items())),
        "success" if drive == "flick" else "secondary",
        "🚀",
    )


def _spots(scene: Scene, pos: Position, sight: Sight, start: Flick) -> Row:
    choices = [
        Choice(scene.say("spot", spot=spot), replace(sight, spot=spot).opened(), emoji=_ARROWS[spot % 12])
        for spot in SPOTS
        if spot != start.spot and referee.is_legal(pos, replace(start, spot=spot))
    ]
    return Menu(scene.say("menu-start"), choices) if choices else []


def _cruises(names: Names, pos: Position, shooter: Shooter) -> Row:
    """The orbits that the ship can reach at sublight, which is measured and takes no eye."""
    sure = filter(None, (aiming.cruise(pos, shooter, target) for target in aiming.targets(pos, shooter)))
    choices = [
        Choice(move_labels.label(names, pos, cruise), Move(cruise), _danger(names, pos, cruise))
        for cruise in sure
    ]
    return Menu(names.say("menu-cruises"), choices) if choices else []


def _danger(names: Names, pos: Position, cruise: Cruise) -> str:
    return names.say("chance-mined") if mine_near(pos, cruise.ship, cruise_end(pos, cruise)) else ""


def result(scene: Scene, story: Sequence[str]) -> Screen:
    """The panel after a move. After a flick, it sets the shot as it was given beside the shot as it went."""
    flick = next((e for e in scene.recent if isinstance(e, Flicked) and e.seat == scene.seat), None)
    if flick is None:
        return board_controls.after_move(scene, story)
    pos, say = position(scene), scene.say
    given = say("eye-given", bearing=flick.bearing, power=flick.power)
    if pos.board.tremor != "none":
        given += " " + say("eye-shaken", bearing=flick.true_bearing, power=round(flick.true_power, 1))
    screen = board_controls.after_move(scene, [*story, given])
    if not scene.pictures:
        return screen
    image = scope.paint_flight(pos, flick, [(m.nearest, m.there, m.gap) for m in misses.of(pos, flick)])
    return Screen(screen.text, screen.rows, still(image, "flight", say("alt-flight")))
