"""The solo campaign's invasion deck, which runs the guardians."""

from collections.abc import Callable

from engine.ascending import guardians
from engine.ascending.events import InvasionDrawn, PlanetDestroyed, RaidRepelled
from engine.ascending.mat import distance, place_named
from engine.ascending.move_context import MoveContext
from engine.ascending.pack import Scenario, Threat
from engine.ascending.state import GUARDIANS


def deck(scenario: Scenario) -> list[str]:
    return [card for card, copies in scenario.deck.items() for _ in range(copies)]


def _destroy(ctx: MoveContext, place: int) -> None:
    if guardians.draw_stock(ctx, "markers", 1):
        ctx.clear(place)
        ctx.places[place].destroyed = True
        ctx.emit(PlanetDestroyed(place, guardians.stock_left(ctx).markers))


def _land(ctx: MoveContext, origin: int, robots: int) -> None:
    """Lands robots on the free place nearest to the origin.

    If there is none, they join those already landed.
    """
    free = next((n for n in ctx.mat.nearest[origin] if guardians.can_seize(ctx, n)), None)
    if free is None:
        _mass(ctx, origin, robots)
    else:
        guardians.land_robots(ctx, free, robots)


def _mass(ctx: MoveContext, origin: int, planets: int) -> None:
    held = [n for n in (origin, *ctx.mat.nearest[origin]) if n in ctx.planets(GUARDIANS)]
    for place in sorted(held, key=lambda n: ctx.places[n].robots)[:planets]:
        if ctx.places[place].robots < ctx.pack.guardians.stand_at:
            guardians.land_robots(ctx, place, 1)
        else:
            _destroy(ctx, place)


def _warship(ctx: MoveContext, origin: int, warships: int) -> None:
    for _ in range(warships):
        guardians.summon_warship(ctx, origin)


def _hunt(ctx: MoveContext, origin: int, warships: int) -> None:
    for warship in ctx.fleet(GUARDIANS)[:warships]:
        planets = ctx.planets(ctx.seat)
        if not ctx.find(warship.id) or warship.orbit in planets:
            continue
        if victim := guardians.nearest_exposed_ship(ctx, warship, ctx.mat.size / 2):
            guardians.charge(ctx, warship, victim.id)
        elif planets:
            guardians.charge(ctx, warship, min(planets, key=lambda n: distance(warship.at, ctx.locate(n))))


def _strike(ctx: MoveContext, place: int, attack: int) -> None:
    if attack > ctx.defence(place):
        _destroy(ctx, place)
    else:
        ctx.emit(RaidRepelled(place, attack, ctx.defence(place)))


def _undefended(ctx: MoveContext) -> list[int]:
    """The player's planets without one of their ships in orbit, the weakest first."""
    return sorted((n for n in ctx.planets(ctx.seat) if not ctx.orbiting(n, ctx.seat)), key=ctx.defence)


def _bombard(ctx: MoveContext, origin: int, planets: int) -> None:
    for place in [n for n in _undefended(ctx) if ctx.orbiting(n)][:planets]:
        _strike(ctx, place, sum(ctx.hull(ship).attack for ship in ctx.orbiting(place)))


def _raid(ctx: MoveContext, origin: int, attack: int) -> None:
    for place in _undefended(ctx)[:1]:
        _strike(ctx, place, attack)


_THREATS: dict[Threat, Callable[[MoveContext, int, int], None]] = {
    "land": _land,
    "mass": _mass,
    "warship": _warship,
    "hunt": _hunt,
    "bombard": _bombard,
    "raid": _raid,
}


def _reshuffle(ctx: MoveContext, scenario: Scenario, origin: int) -> None:
    """Shuffles the invasion deck.

    Each pass through it destroys a planet, so that no scenario lasts for ever.
    """
    planets = [n for n in (origin, *ctx.mat.nearest[origin]) if ctx.places[n].habitable]
    if ctx.board.invasions and planets:
        _destroy(ctx, planets[0])
    ctx.hidden.invasions = ctx.dice.shuffled(deck(scenario))
    ctx.board.invasions = []


def invade(ctx: MoveContext, scenario: Scenario) -> None:
    origin = place_named(scenario.origin)
    if not ctx.hidden.invasions:
        _reshuffle(ctx, scenario, origin)
    if ctx.board.ending:
        return
    card = ctx.hidden.invasions.pop()
    ctx.board.invasions.append(card)
    ctx.emit(InvasionDrawn(card))
    for threat, amount in ctx.pack.invasions[card].threats.items():
        if ctx.board.ending is None:
            _THREATS[threat](ctx, origin, amount)
