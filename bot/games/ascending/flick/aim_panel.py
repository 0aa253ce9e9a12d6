"""The aiming panel: a ship, a target, a forecast, and the buttons that take the shot or fine-tune it."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.games.ascending import board_controls, drafts, move_labels
from bot.games.ascending.drafts import Aim, Aimed, AnyShot
from bot.games.ascending.flick import aim_menus, default_aim, shot_preview
from bot.games.ascending.flick.target_ranking import Rankings
from bot.games.ascending.names import Names, Scene
from bot.games.prose import MESSAGE_LIMIT, within
from bot.games.screens import Button, Move, Open, Row, Screen, Style
from engine.ascending import aiming, referee
from engine.ascending.actions import Cruise
from engine.ascending.aiming import Shooter, Target
from engine.ascending.board_queries import Position
from engine.ascending.mat import MAX_POWER, MIN_POWER
from engine.ascending.preview import Preview, preview
from engine.moves import Refused

_DEGREES = (-5, -1, 1, 5)
_SOFT = 20
_SOFT_STEPS, _HARD_STEPS, _CRUISE_STEPS = (0.5, 2), (1, 5), (5, 20)
"""The fine and the coarse step of the power buttons. A cruise's power covers far less way."""

_STORY_LIMIT = 900
_RECKLESS = 0.25
"""The chance of losing a ship from which the button that takes the shot turns red."""


def from_draft(scene: Scene, opened: Open) -> Screen:
    rankings = Rankings(board_controls.on_turn(scene))
    if rankings.pos.board.by_eye:
        raise Refused("by-eye")
    if opened.panel == drafts.AIM:
        return panel(scene, rankings, default_aim.completed(rankings, drafts.read(opened.draft, Aim)))
    return panel(scene, rankings, drafts.read(opened.draft, Aimed))


def panel(scene: Scene, rankings: Rankings, aimed: Aimed, story: Sequence[str] = ()) -> Screen:
    """The panel for a shot, under the story of the last move."""
    pos, names, shot = rankings.pos, Names.for_labels(scene), aimed.shot
    referee.check(pos, shot.as_flick())
    shooter = default_aim.find_shooter(pos, Aim(shot.ship, shot.launch))
    lines, forecast, picture = [shot_preview.heading(scene, pos, shot)], None, None
    try:
        forecast = preview(pos, shot)
    except Refused as refusal:
        # A cruise that cannot end there stays on the panel, so that it can be corrected.
        lines.append(f"⚠️ {scene.word(f'refused-{refusal.code}', refusal.values)}")
    else:
        lines += shot_preview.lines(scene, pos, shot, forecast)
        picture = shot_preview.picture(scene, pos, shot, forecast) if scene.pictures else None
    text = within(lines)
    told = within(story, min(_STORY_LIMIT, MESSAGE_LIMIT - len(text) - 1))
    rows: list[Row] = [
        [
            _fire_button(names, pos, shot, forecast),
            *_switches(scene, pos, shooter, aimed),
            board_controls.back(scene),
        ],
        aim_menus.spots(scene, pos, aimed)
        if aimed.fine
        else aim_menus.targets(scene, rankings, shooter, aimed),
        aim_menus.shooters(names, pos, shooter, aimed),
    ]
    if aimed.fine:
        rows += [_bearing_buttons(aimed), _power_buttons(scene, aimed)]
    return Screen(f"{told}\n{text}".strip(), rows, picture)


def _fire_button(names: Names, pos: Position, shot: AnyShot, forecast: Preview | None) -> Button:
    """The button that takes the shot. It is green unless the shot is hopeless, risky or lifts a siege."""
    drive = "cruise" if isinstance(shot, Cruise) else "flick"
    if forecast is None:
        return Button(names.say(f"button-{drive}"), Move(shot), disabled=True)
    sacrifice = shot.ship if shot.intent == "ram" else None
    losses = (risk for risk in forecast.risks if risk.harm.kind == "lost" and risk.harm.subject != sacrifice)
    style: Style = "success"
    if any(risk.chance >= _RECKLESS for risk in losses):
        style = "danger"
    elif (shot.intent and forecast.chance < default_aim.HOPELESS) or default_aim.awaits_help(pos, shot.ship):
        style = "secondary"
    verb = names.say(f"button-{drive}" if style == "success" else f"button-{drive}-anyway")
    return Button(move_labels.priced(names, pos, shot, verb), Move(shot), style, "🚀")


def _switches(scene: Scene, pos: Position, shooter: Shooter, aimed: Aimed) -> list[Button]:
    say, shot, buttons = scene.say, aimed.shot, []
    if shot.land or default_aim.can_choose_landing(pos, shot):
        switched = Aimed(replace(shot, land=not shot.land), aimed.fine, not shot.land)
        buttons.append(Button(say("button-stay" if shot.land else "button-land"), switched.opened()))
    if "sublight" in pos.board.modules:
        label = say("button-to-flick" if isinstance(shot, Cruise) else "button-to-cruise")
        other = _other_drive(pos, shooter, shot)
        other = replace(other, land=shot.land) if default_aim.can_choose_landing(pos, other) else other
        buttons.append(Button(label, Aimed(other, aimed.fine or not other.intent, aimed.land).opened()))
    label = say("button-targets" if aimed.fine else "button-fine-tune")
    return [*buttons, Button(label, replace(aimed, fine=not aimed.fine).opened())]


def _nudged(aimed: Aimed, bearing: float = 0, power: float = 0) -> Open:
    shot = aimed.shot
    strength = min(max(round(shot.power + power, 1), MIN_POWER), MAX_POWER)
    return aimed.with_shot(
        replace(shot, bearing=round((shot.bearing + bearing) % 360, 1), power=float(strength))
    )


def _bearing_buttons(aimed: Aimed) -> list[Button]:
    return [
        Button(f"{'↺' if step < 0 else '↻'} {abs(step)}°", _nudged(aimed, bearing=step)) for step in _DEGREES
    ]


def _power_buttons(scene: Scene, aimed: Aimed) -> list[Button]:
    shot = aimed.shot
    fine, coarse = (
        _CRUISE_STEPS if isinstance(shot, Cruise) else _SOFT_STEPS if shot.power < _SOFT else _HARD_STEPS
    )
    softer, harder = scene.say("button-softer"), scene.say("button-harder")
    nudges = {-coarse: f"−{coarse}", -fine: softer, fine: harder, coarse: f"+{coarse}"}
    return [
        Button(
            label, _nudged(aimed, power=step), disabled=shot.power == (MIN_POWER if step < 0 else MAX_POWER)
        )
        for step, label in nudges.items()
    ]


def _other_drive(pos: Position, shooter: Shooter, shot: AnyShot) -> AnyShot:
    target = Target(shot.intent, shot.target) if shot.intent and shot.target is not None else None
    if isinstance(shot, Cruise):
        way = pos.mat.cruise_way(shot.power)
        return (
            aiming.aim(pos, shooter, target) if target else replace(shot.as_flick(), power=pos.mat.power(way))
        )
    sure = target and aiming.cruise(pos, shooter, target)
    return sure or Cruise(shot.ship, shot.bearing, MAX_POWER, shot.launch, shot.spot)
