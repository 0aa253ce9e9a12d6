"""The aiming panel: a ship, a target in words, a preview, and buttons to nudge the shot or take it."""

from collections.abc import Sequence
from itertools import chain

from msgspec.structs import astuple, replace

from bot.games.ascending import controls, drafts, geography, labels, shot_consequences, shot_preview
from bot.games.ascending.drafts import Aim
from bot.games.ascending.names import EMOJI, Names, Scene
from bot.games.prose import within
from bot.games.screens import CHOICE_LIMIT, Button, Choice, Menu, Move, Open, Row, Screen
from bot.text.sanitize import clip
from engine.ascending import aiming, attacks, referee
from engine.ascending.actions import Cruise, Flick
from engine.ascending.aiming import Shooter, Target
from engine.ascending.board_queries import Position
from engine.ascending.flight import Run, stance
from engine.ascending.mat import LABELS, MAX_POWER, MIN_POWER, SPOTS, along, bearing_to, distance
from engine.ascending.preview import preview
from engine.ascending.state import GUARDIANS, is_ship, owner_of
from engine.moves import Refused

AnyShot = Flick | Cruise

_DEGREES = (-5, -1, 1, 5)
_SOFT = 20
_SOFT_STEPS, _HARD_STEPS, _CRUISE_STEPS = (0.5, 2), (1, 5), (5, 20)
"""Fine and coarse changes of power. A cruise's power covers a far shorter way than a flick's."""

_STORY_LIMIT = 900
_ROUGHLY = 13
"""Trial shots behind the chance in a menu entry. A menu has dozens, and must not hold a click up."""

_EASY = 0.5
"""The chance from which a rewarding target is put before a nearer one."""

_INTENT_EMOJI = {"range": "🎯", "ram": "💥"}


def find_shooter(pos: Position, aim: Aim) -> Shooter:
    for shooter in aiming.shooters(pos):
        if (shooter.ship.id, shooter.launch) == (aim.ship, aim.launch):
            return shooter
    referee.check(pos, Flick(aim.ship, 0, MIN_POWER, aim.launch))
    raise Refused("stale-panel")


def completed(pos: Position, aim: Aim) -> AnyShot:
    """Whatever was left open is filled in from the likeliest target."""
    shooter = find_shooter(pos, aim)
    targets = aiming.targets(pos, shooter)
    asked = (target for target in targets if target == (aim.intent, aim.target))
    winning = (t for t in targets if _would_win(pos, shooter, t) and _is_easy(pos, shooter, t))
    vacant = (t for t in targets if _is_vacant(pos, shooter, t) and _is_easy(pos, shooter, t))
    likely = (t for t in targets if not _is_idle(pos, t) and _in_sight(pos, shooter, t))
    target = next(chain(asked, winning, vacant, likely, targets))
    if aim.bearing is None and aim.power is None:
        return aiming.cruise(pos, shooter, target) or aiming.aim(pos, shooter, target)
    there = pos.locate(target.id)
    bearing = bearing_to(shooter.ship.at, there) if aim.bearing is None else aim.bearing
    power = pos.mat.power(distance(shooter.ship.at, there)) if aim.power is None else aim.power
    return Flick(aim.ship, bearing, power, aim.launch)


def _would_win(pos: Position, shooter: Shooter, target: Target) -> bool:
    strength = shot_consequences.strength(pos, shooter.ship, target)
    return strength is not None and strength > pos.defence(target.id)


def _is_vacant(pos: Position, shooter: Shooter, target: Target) -> bool:
    return labels.will_land(pos, aiming.aim(pos, shooter, target, trials=0))


def _is_idle(pos: Position, target: Target) -> bool:
    """Not put forward: one's own planet, and a warship, which rams whatever fails to destroy it."""
    if target.intent == "orbit":
        return pos.places[target.id].owner == pos.seat
    return owner_of(target.id) == GUARDIANS


def _is_easy(pos: Position, shooter: Shooter, target: Target) -> bool:
    return aiming.odds(pos, aiming.first_clear(pos, shooter, target), target, _ROUGHLY)[0] >= _EASY


def _in_sight(pos: Position, shooter: Shooter, target: Target) -> bool:
    return any(aiming.is_clear(pos, line, target) for line in aiming.lines(pos, shooter, target))


def follow_up(pos: Position, last: AnyShot) -> Aim | None:
    """The shot that one would take next, if there is a sound one."""
    free = [s for s in aiming.shooters(pos) if controls.is_sound(pos, s)]
    if not free:
        return None
    flown = next((s for s in free if s.launch is None and s.ship.id == last.ship), None)
    others = [s for s in free if s is not flown and (last.target is None or s.ship.orbit != last.target)]
    if last.target is None or (is_ship(last.target) and not pos.find(last.target)):
        return Aim.of((others or free)[0])
    there = pos.locate(last.target)
    if flown and not (
        pos.in_range(flown.ship, there) if is_ship(last.target) else flown.ship.orbit == last.target
    ):
        return Aim(last.ship, None, last.intent, last.target)
    if others and (is_ship(last.target) or attacks.can_fall(pos, last.target)):
        # An attack takes more than one ship.
        second = min(others, key=lambda shooter: distance(shooter.ship.at, there))
        return Aim(second.ship.id, second.launch, last.intent, last.target)
    return Aim.of((others or free)[0])


def panel(scene: Scene, shot: AnyShot, story: Sequence[str] = (), *, spots: bool = False) -> Screen:
    """With `spots`, the menu of targets gives way to that of the orbit's spots."""
    pos, names, say = controls.on_turn(scene), Names.for_labels(scene), scene.say
    referee.check(pos, _as_flick(shot))
    shooter = find_shooter(pos, Aim(shot.ship, shot.launch))
    lines, picture = [within(story, _STORY_LIMIT), shot_preview.heading(scene, pos, shot)], None
    verb = say("button-cruise") if isinstance(shot, Cruise) else say("button-flick")
    fire = Button(labels.priced(names, pos, shot, verb), Move(shot), "success", "🚀")
    try:
        sight = preview(pos, shot)
    except Refused as refusal:
        lines.append(f"⚠️ {scene.word(f'refused-{refusal.code}', refusal.values)}")
        fire = Button(verb, Move(shot), disabled=True)
    else:
        lines += shot_preview.lines(scene, pos, shot, sight)
        picture = shot_preview.picture(scene, pos, shot, sight) if scene.pictures else None
    if shot.launch is not None and geography.abandons(pos, shot.launch):
        lines.append(say("aim-abandons", place=LABELS[shot.launch]))
    lines.append(f"-# {shot_preview.small_print(scene, pos, shot)}")
    starts = _starts(scene, pos, shot) if spots else []
    rows: list[Row] = [
        [fire, *_switches(scene, pos, shooter, shot), controls.back(scene)],
        Menu(say("menu-spots"), starts) if starts else _target_menu(scene, pos, shooter),
        _shooter_menu(names, pos, shooter, shot),
        [
            Button(f"{'↺' if step < 0 else '↻'} {abs(step)}°", _nudged(shot, bearing=step))
            for step in _DEGREES
        ],
        _power_buttons(scene, shot),
    ]
    return Screen("\n".join(filter(None, lines)), rows, picture)


def _as_flick(shot: AnyShot) -> Flick:
    return Flick(*astuple(shot))


def _shown(shot: AnyShot) -> Open:
    return Open(drafts.SHOT, drafts.written(shot))


def _nudged(shot: AnyShot, bearing: float = 0, power: float = 0) -> Open:
    strength = min(max(round(shot.power + power, 1), MIN_POWER), MAX_POWER)
    return _shown(replace(shot, bearing=round((shot.bearing + bearing) % 360, 1), power=float(strength)))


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
        buttons.append(Button(label, _shown(replace(shot, land=not shot.land))))
    if "sublight" in pos.board.modules:
        label = say("button-to-flick") if isinstance(shot, Cruise) else say("button-to-cruise")
        buttons.append(Button(label, _shown(_other_drive(pos, shooter, shot))))
    return buttons


def _other_drive(pos: Position, shooter: Shooter, shot: AnyShot) -> AnyShot:
    target = Target(shot.intent, shot.target) if shot.intent and shot.target is not None else None
    if isinstance(shot, Cruise):
        way = pos.mat.cruise_way(shot.power)
        return (
            aiming.aim(pos, shooter, target) if target else replace(_as_flick(shot), power=pos.mat.power(way))
        )
    sure = target and aiming.cruise(pos, shooter, target)
    return sure or Cruise(shot.ship, shot.bearing, MAX_POWER, shot.launch, shot.spot)


def _rough_chance(scene: Scene, pos: Position, line: aiming.Line, target: Target) -> str:
    chance, _ = aiming.odds(pos, line, target, _ROUGHLY)
    return scene.say("chance-rough", percent=10 * round(10 * chance))


def _outlook(scene: Scene, pos: Position, shooter: Shooter, target: Target) -> str:
    """For the first clear line only. The panel tries them all, and so may do a little better."""
    if aiming.cruise(pos, shooter, target):
        return scene.say("chance-cruise")
    line = aiming.first_clear(pos, shooter, target)
    if aiming.is_clear(pos, line, target):
        return _rough_chance(scene, pos, line, target)
    contacts = Run(pos, line.ship).fly(line.bearing, line.power).slide.contacts
    obstacle = labels.target(Names.for_labels(scene), contacts[0].other) if contacts else "none"
    return scene.say("chance-blocked", obstacle=obstacle)


def _target_menu(scene: Scene, pos: Position, shooter: Shooter) -> Menu:
    names, say, choices = Names.for_labels(scene), scene.say, []
    for aimed in sorted(aiming.targets(pos, shooter), key=lambda t: not _in_sight(pos, shooter, t)):
        intent, target = aimed
        if intent == "orbit":
            emoji = EMOJI[geography.kind_of(pos.places[target])]
            kind, *facts = shot_preview.about(scene, names, pos, target)
            title = f"{LABELS[target]}: {kind}"
        else:
            emoji, facts = _INTENT_EMOJI[intent], shot_preview.about(scene, names, pos, target)
            title = say(f"target-{intent}", ship=names.ship(target))
        note = clip(" · ".join([_outlook(scene, pos, shooter, aimed), *facts]), CHOICE_LIMIT)
        choices.append(
            Choice(title, Aim(shooter.ship.id, shooter.launch, intent, target).opened(), note, emoji)
        )
    return Menu(say("menu-targets"), choices)


def _shooter_menu(names: Names, pos: Position, current: Shooter, shot: AnyShot) -> Row:
    """Figures that were typed in carry over to the other ship."""
    typed = {} if shot.intent else {"bearing": shot.bearing, "power": shot.power}
    choices = [
        Choice(controls.shooter_label(names, pos, shooter), replace(Aim.of(shooter), **typed).opened())
        for shooter in aiming.shooters(pos)
        if shooter != current
    ]
    if current.ship.orbit is not None:
        choices.append(Choice(names.say("choice-spot"), Open(drafts.SPOT, drafts.written(shot)), emoji="🕐"))
    return Menu(names.say("menu-other-ship"), choices) if choices else []


def _starts(scene: Scene, pos: Position, shot: AnyShot) -> list[Choice]:
    """The same point aimed at from each free spot of the orbit."""
    ship = stance(pos, shot)
    if ship.orbit is None:
        return []
    unit = pos.mat.cruise_way(1) if isinstance(shot, Cruise) else pos.mat.way(1)
    mark, choices = along(ship.at, shot.bearing, shot.power * unit), []
    for spot in SPOTS:
        start = pos.mat.spots[ship.orbit][spot]
        power = min(max(round(distance(start, mark) / unit, 1), MIN_POWER), MAX_POWER)
        moved = replace(shot, spot=spot, bearing=bearing_to(start, mark), power=float(power))
        if referee.is_legal(pos, _as_flick(moved)):
            choices.append(
                Choice(scene.say("spot", spot=spot), _shown(moved), _from_there(scene, pos, moved))
            )
    return choices


def _from_there(scene: Scene, pos: Position, shot: AnyShot) -> str:
    if isinstance(shot, Cruise) or shot.intent is None or shot.target is None:
        return ""
    line = aiming.Line(stance(pos, shot), shot.spot, shot.bearing, shot.power)
    return _rough_chance(scene, pos, line, Target(shot.intent, shot.target))
