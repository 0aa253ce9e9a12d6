"""The solo campaign's invasion deck, which runs the guardians."""

from collections.abc import Callable

from engine.ascending import guardians
from engine.ascending.events import InvasionDrawn, PlanetDestroyed, RaidRepelled
from engine.ascending.mat import distance, place_named
from engine.ascending.move_context import Play
from engine.ascending.pack import Scenario, Threat
from engine.ascending.state import GUARDIANS


def deck(scenario: Scenario) -> list[str]:
    return [card for card, copies in scenario.deck.items() for _ in range(copies)]


def _destroy(play: Play, place: int) -> None:
    if guardians.draw_stock(play, "markers", 1):
        play.clear(place)
        play.places[place].destroyed = True
        play.tell(PlanetDestroyed(place, guardians.stock_left(play).markers))


def _land(play: Play, origin: int, robots: int) -> None:
    """With nowhere left to land, the robots join those already there."""
    free = next((n for n in play.mat.nearest[origin] if guardians.can_seize(play, n)), None)
    if free is None:
        _mass(play, origin, robots)
    else:
        guardians.land_robots(play, free, robots)


def _mass(play: Play, origin: int, planets: int) -> None:
    held = [n for n in (origin, *play.mat.nearest[origin]) if n in play.planets(GUARDIANS)]
    for place in sorted(held, key=lambda n: play.places[n].robots)[:planets]:
        if play.places[place].robots < play.pack.guardians.stand_at:
            guardians.land_robots(play, place, 1)
        else:
            _destroy(play, place)


def _warship(play: Play, origin: int, warships: int) -> None:
    for _ in range(warships):
        guardians.summon_warship(play, origin)


def _hunt(play: Play, origin: int, warships: int) -> None:
    for warship in play.fleet(GUARDIANS)[:warships]:
        planets = play.planets(play.seat)
        if not play.find(warship.id) or warship.orbit in planets:
            continue
        if victim := guardians.prey(play, warship, play.mat.size / 2):
            guardians.charge(play, warship, victim.id)
        elif planets:
            guardians.charge(play, warship, min(planets, key=lambda n: distance(warship.at, play.locate(n))))


def _strike(play: Play, place: int, attack: int) -> None:
    if attack > play.defence(place):
        _destroy(play, place)
    else:
        play.tell(RaidRepelled(place, attack, play.defence(place)))


def _undefended(play: Play) -> list[int]:
    """The player's planets without one of their ships in orbit, the weakest first."""
    return sorted((n for n in play.planets(play.seat) if not play.orbiting(n, play.seat)), key=play.defence)


def _bombard(play: Play, origin: int, planets: int) -> None:
    for place in [n for n in _undefended(play) if play.orbiting(n)][:planets]:
        _strike(play, place, sum(play.hull(ship).attack for ship in play.orbiting(place)))


def _raid(play: Play, origin: int, attack: int) -> None:
    for place in _undefended(play)[:1]:
        _strike(play, place, attack)


_THREATS: dict[Threat, Callable[[Play, int, int], None]] = {
    "land": _land,
    "mass": _mass,
    "warship": _warship,
    "hunt": _hunt,
    "bombard": _bombard,
    "raid": _raid,
}


def _reshuffle(play: Play, scenario: Scenario, origin: int) -> None:
    """Each pass through the deck costs a planet, so that no scenario can be drawn out for ever."""
    planets = [n for n in (origin, *play.mat.nearest[origin]) if play.places[n].habitable]
    if play.board.invasions and planets:
        _destroy(play, planets[0])
    play.hidden.invasions = play.dice.shuffled(deck(scenario))
    play.board.invasions = []


def invade(play: Play, scenario: Scenario) -> None:
    origin = place_named(scenario.origin)
    if not play.hidden.invasions:
        _reshuffle(play, scenario, origin)
    if play.board.ending:
        return
    card = play.hidden.invasions.pop()
    play.board.invasions.append(card)
    play.tell(InvasionDrawn(card))
    for threat, amount in play.pack.invasions[card].threats.items():
        if play.board.ending is None:
            _THREATS[threat](play, origin, amount)
