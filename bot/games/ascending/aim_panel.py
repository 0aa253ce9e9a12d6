"""The aiming panel: a ship, a target in words, a preview, and buttons to nudge the shot or take it."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.games.ascending import (
    aim_menus,
    controls,
    default_aim,
    drafts,
    geography,
    labels,
    shot_preview,
)
from bot.games.ascending.drafts import Aim, AnyShot
from bot.games.ascending.names import Names, Scene
from bot.games.prose import within
from bot.games.screens import Button, Menu, Move, Open, Row, Screen
from engine.ascending import aiming, referee
from engine.ascending.actions import Cruise
from engine.ascending.aiming import Shooter, Target
from engine.ascending.board_queries import Position
from engine.ascending.mat import LABELS, MAX_POWER, MIN_POWER
from engine.ascending.preview import preview
from engine.ascending.state import is_ship
from engine.moves import Refused

_DEGREES = (-5, -1, 1, 5)
_SOFT = 20
_SOFT_STEPS, _HARD_STEPS, _CRUISE_STEPS = (0.5, 2), (1, 5), (5, 20)
"""The fine and the coarse step of the power buttons. A cruise's power covers far less way."""

_STORY_LIMIT = 900


def panel(scene: Scene, shot: AnyShot, story: Sequence[str] = (), *, spots: bool = False) -> Screen:
    """The panel for a shot, under the story of the last move. `spots` offers spots in place of targets."""
    pos, names, say = controls.on_turn(scene), Names.for_labels(scene), scene.say
    referee.check(pos, shot.as_flick())
    shooter = default_aim.find_shooter(pos, Aim(shot.ship, shot.launch))
    preview_screen = _preview(scene, pos, shot)
    starts = aim_menus.spots(scene, pos, shot) if spots else []
    rows: list[Row] = [
        [_fire_button(names, pos, shot), *_switches(scene, pos, shooter, shot), controls.back(scene)],
        Menu(say("menu-spots"), starts) if starts else aim_menus.targets(scene, pos, shooter),
        aim_menus.shooters(names, pos, shooter, shot),
        _bearing_buttons(shot),
        _power_buttons(scene, shot),
    ]
    text = "\n".join(filter(None, [within(story, _STORY_LIMIT), preview_screen.text]))
    return Screen(text, rows, preview_screen.picture)


def _preview(scene: Scene, pos: Position, shot: AnyShot) -> Screen:
    """What the shot will do, or why a cruise cannot end there, as text and a picture."""
    lines, picture = [shot_preview.heading(scene, pos, shot)], None
    try:
        forecast = preview(pos, shot)
    except Refused as refusal:
        lines.append(f"⚠️ {scene.word(f'refused-{refusal.code}', refusal.values)}")
    else:
        lines += shot_preview.lines(scene, pos, shot, forecast)
        picture = shot_preview.picture(scene, pos, shot, forecast) if scene.pictures else None
    if shot.launch is not None and geography.abandons(pos, shot.launch):
        lines.append(scene.say("aim-abandons", place=LABELS[shot.launch]))
    lines.append(f"-# {shot_preview.small_print(scene, pos, shot)}")
    return Screen("\n".join(filter(None, lines)), picture=picture)


def _fire_button(names: Names, pos: Position, shot: AnyShot) -> Button:
    verb = names.say("button-cruise") if isinstance(shot, Cruise) else names.say("button-flick")
    if not referee.is_legal(pos, shot):
        return Button(verb, Move(shot), disabled=True)
    return Button(labels.priced(names, pos, shot, verb), Move(shot), "success", "🚀")


def _bearing_buttons(shot: AnyShot) -> list[Button]:
    return [
        Button(f"{'↺' if step < 0 else '↻'} {abs(step)}°", _nudged(shot, bearing=step)) for step in _DEGREES
    ]


def _nudged(shot: AnyShot, bearing: float = 0, power: float = 0) -> Open:
    strength = min(max(round(shot.power + power, 1), MIN_POWER), MAX_POWER)
    return drafts.show(replace(shot, bearing=round((shot.bearing + bearing) % 360, 1), power=float(strength)))


def _power_buttons(scene: Scene, shot: AnyShot) -> list[Button]:
    fine, coarse = (
        _CRUISE_STEPS if isinstance(shot, Cruise) else _SOFT_STEPS if shot.power < _SOFT else _HARD_STEPS
    )
    softer, harder = scene.say("button-softer"), scene.say("button-harder")
    nudges = {-coarse: f"−{coarse}", -fine: softer, fine: harder, coarse: f"+{coarse}"}
    return [
        Button(
            label, _nudged(shot, power=step), disabled=shot.power == (MIN_POWER if step < 0 else MAX_POWER)
        )
        for step, label in nudges.items()
    ]


def _switches(scene: Scene, pos: Position, shooter: Shooter, shot: AnyShot) -> list[Button]:
    say, buttons = scene.say, []
    place = None if shot.target is None or is_ship(shot.target) else pos.places[shot.target]
    welcoming = place and (place.kind == "unknown" or (place.habitable and place.owner in (None, pos.seat)))
    if shot.land or shot.target is None or welcoming:
        label = say("button-stay") if shot.land else say("button-land")
        buttons.append(Button(label, drafts.show(replace(shot, land=not shot.land))))
    if "sublight" in pos.board.modules:
        label = say("button-to-flick") if isinstance(shot, Cruise) else say("button-to-cruise")
        buttons.append(Button(label, drafts.show(_other_drive(pos, shooter, shot))))
    return buttons


def _other_drive(pos: Position, shooter: Shooter, shot: AnyShot) -> AnyShot:
    target = Target(shot.intent, shot.target) if shot.intent and shot.target is not None else None
    if isinstance(shot, Cruise):
        way = pos.mat.cruise_way(shot.power)
        return (
            aiming.aim(pos, shooter, target) if target else replace(shot.as_flick(), power=pos.mat.power(way))
        )
    sure = target and aiming.cruise(pos, shooter, target)
    return sure or Cruise(shot.ship, shot.bearing, MAX_POWER, shot.launch, shot.spot)
