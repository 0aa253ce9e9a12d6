"""The `/flick` command, which takes a shot as a ship, a bearing and a power."""

import re
from collections.abc import Mapping
from unicodedata import normalize

from bot.games.ascending import board_controls, drafts, move_labels
from bot.games.ascending.flick import by_eye
from bot.games.ascending.names import Names, Scene, position
from bot.games.screens import Move, Open
from bot.text.sanitize import clean
from engine.ascending import aiming, referee
from engine.ascending.actions import Flick
from engine.ascending.aiming import Shooter
from engine.ascending.mat import MAX_POWER, MIN_POWER, place_named
from engine.ascending.state import number_of
from engine.moves import Refused, Value

_NUMBER = re.compile(r"\+?([0-9]+[.,]?[0-9]*|[.,][0-9]+) ?[°%]?")
_LAUNCH = re.compile(r"([a-d][0-6])(?: ([0-9]{1,2}))?", re.IGNORECASE)
_SHIP = re.compile(r"[^0-9]*([0-9]{1,2})(?: .*)?")
_RANGES = {"bearing": (0, 360), "power": (MIN_POWER, MAX_POWER)}


def command(scene: Scene, given: Mapping[str, Value]) -> Move | Open:
    bearing, power = (_number(name, given.get(name, "")) for name in _RANGES)
    pos = board_controls.on_turn(scene)
    shooters, ship = aiming.shooters(pos), clean(normalize("NFKC", str(given.get("ship", ""))), 100)
    if not shooters:
        for stuck in pos.fleet(pos.seat):
            referee.check(pos, Flick(stuck.id, 0, MIN_POWER))
        raise Refused("no-shooters")
    shooter = _shooter(shooters, ship) if ship else shooters[0]
    if pos.board.by_eye:
        if given.get("preview") and (bearing, power) != (None, None):
            raise Refused("by-eye")
        # Only the panel's form gives a spot, or asks for a cruise.
        sight = drafts.Sight(shooter.ship.id, shooter.launch, int(given["spot"]) if "spot" in given else None)
        if ship and bearing is not None and power is not None:
            return Move(by_eye.shot(pos, sight, bearing, power, cruises="cruise" in given))
        return sight.opened()
    if ship and bearing is not None and power is not None and not given.get("preview"):
        return Move(Flick(shooter.ship.id, bearing, power, shooter.launch))
    return drafts.Aim(shooter.ship.id, shooter.launch, bearing=bearing, power=power).opened()


def ships(scene: Scene) -> list[tuple[str, str]]:
    if scene.seat is None or scene.seat != scene.waiting_on:
        return []
    pos, names = position(scene), Names.for_labels(scene)
    return [
        (move_labels.shooter(names, pos, shooter), move_labels.typed_name(shooter))
        for shooter in aiming.shooters(pos)
    ]


def _number(name: str, given: Value) -> float | None:
    if not (text := clean(normalize("NFKC", str(given)))):
        return None
    low, high = _RANGES[name]
    found = _NUMBER.fullmatch(text)
    if not found or not low <= (number := float(found[1].replace(",", "."))) <= high:
        raise Refused(f"{name}-range", low=low, high=high)
    return round(number, 1)


def _shooter(shooters: list[Shooter], text: str) -> Shooter:
    """The ship that the text names: by its number, or by the planet to launch from."""
    fitting: list[Shooter] = []
    if found := _LAUNCH.fullmatch(text):
        launched = [shooter for shooter in shooters if shooter.launch == place_named(found[1])]
        fitting = [s for s in launched if found[2] is None or number_of(s.ship.id) == int(found[2])]
    elif found := _SHIP.fullmatch(text):
        fitting = [s for s in shooters if s.launch is None and number_of(s.ship.id) == int(found[1])]
    if not fitting:
        raise Refused("unknown-ship", ships=", ".join(map(move_labels.typed_name, shooters)))
    return fitting[0]
