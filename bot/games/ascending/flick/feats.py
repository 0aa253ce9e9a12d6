"""Which flicks by eye are remarkable, and what the server's feed says of one."""

from itertools import pairwise

from bot.games.ascending.names import Names, Scene
from bot.games.presenter import Feat
from engine.ascending.events import Flicked
from engine.ascending.mat import LABELS, distance
from engine.ascending.state import GUARDIANS, is_ship, owner_of

_REMARKABLE = 450
"""The least merit that is worth telling. A straight shot into an orbit has its millimetres as its merit."""

_RAM = 1.5
_RUN_ON = 100
"""How many millimetres a ship must go on from a bounce for that to count as a bank."""


def _victim(flick: Flicked) -> int | None:
    """The other player's ship that the flicked one hit and destroyed."""
    hit = (contact.other for contact in flick.contacts if contact.ship == flick.ship)
    return next((n for n in hit if n in flick.lost and owner_of(n) != flick.seat), None)


def _start(flick: Flicked) -> int | None:
    return next(ship.orbit for ship in flick.ships if ship.id == flick.ship)


def _course(flick: Flicked) -> tuple[float, list[int]]:
    """How far the ship slid up to its victim or its rest, and the places that it banked off on the way."""
    victim, own = _victim(flick), [contact for contact in flick.contacts if contact.ship == flick.ship]
    until = next((contact.time for contact in own if contact.other == victim), float("inf"))
    path = {time: (x, y) for time, x, y in flick.paths[flick.ship] if time <= until}
    end = path[max(path)]
    banks = [
        contact.other
        for contact in own
        if contact.time < until and not is_ship(contact.other) and contact.other != _start(flick)
        if distance(path[contact.time], end) >= _RUN_ON
    ]
    return sum(distance(a, b) for a, b in pairwise(path.values())), banks


def merit(flick: Flicked) -> float:
    """How remarkable a flick is: its way, and as much again for each bank. It is 0 for most."""
    victim = _victim(flick)
    if flick.seat == GUARDIANS or (victim is None and flick.orbit in (None, _start(flick))):
        return 0
    way, banks = _course(flick)
    found = way * (1 + len(banks)) * (1 if victim is None else _RAM)
    return found if found >= _REMARKABLE else 0


def feat(scene: Scene, flick: Flicked) -> Feat | None:
    if not scene.view.board.by_eye or not (found := merit(flick)):
        return None
    names, victim, (way, banks) = Names.for_text(scene), _victim(flick), _course(flick)
    text = names.say(
        "feat-orbit" if victim is None else "feat-ram",
        player=names.player(flick.seat),
        target=LABELS[flick.orbit or 0] if victim is None else names.ship(victim),
        way=round(way / 10),
        banks=names.say.join(LABELS[place] for place in banks) if banks else "none",
    )
    return Feat(found, text)
