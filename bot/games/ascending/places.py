"""The mat in words, for those who cannot see the picture and for the menus."""

from collections import Counter
from collections.abc import Iterator, Mapping

from bot.games.ascending.names import EMOJI, Names
from bot.render.ascending.tags import is_blockaded
from engine.ascending import guardians, scoring
from engine.ascending.mat import LABELS, distance, quadrant
from engine.ascending.measures import measure
from engine.ascending.pack import Measure, Scenario, Site
from engine.ascending.position import Position
from engine.ascending.state import GUARDIANS, Place, Ship, number_of
from engine.moves import Seat


def kind_of(place: Place) -> str:
    return "destroyed" if place.destroyed else place.colour or ("relic" if place.relic else place.kind)


def nearest(pos: Position, point: tuple[float, float]) -> str:
    return LABELS[min(pos.discs, key=lambda disc: distance(disc[1:], point))[0]]


def whereabouts(names: Names, pos: Position, ship: Ship) -> str:
    if ship.orbit is not None:
        return names.say("where-orbit", place=LABELS[ship.orbit])
    return names.say("where-near", place=nearest(pos, ship.at))


def summary(names: Names, pos: Position, n: int, scanned: Mapping[int, Site]) -> list[str]:
    """What matters to someone who might fly there."""
    place, say = pos.places[n], names.say
    parts = [say(f"kind-{kind_of(place)}", twin=LABELS[place.twin or 0])]
    if n in scanned:
        parts.append(say("place-scanned", kind=say(f"kind-{scanned[n]}")))
    if place.owner is not None:
        parts.append(names.player(place.owner))
        if place.habitable or place.robots:
            parts.append(say("place-defence", defence=pos.defence(n)))
    elif place.habitable:
        parts.append(say("place-free"))
    if place.library:
        parts.append(names.library(place.library))
    return parts


def details(names: Names, pos: Position, n: int, scanned: Mapping[int, Site]) -> str:
    place, say = pos.places[n], names.say
    parts = summary(names, pos, n, scanned)
    held = [names.building(key) + f" ×{c}" * (c > 1) for key, c in Counter(place.buildings).items()]
    held += [
        say(f"count-{what}", n=c) for what, c in (("troops", place.troops), ("robots", place.robots)) if c
    ]
    held += [names.megastructure(place.megastructure)] if place.megastructure else []
    parts += [", ".join(held)] if held else []
    if ships := pos.orbiting(n):
        parts.append(say("place-orbit", ships=", ".join(_brief(names, ship) for ship in ships)))
    if is_blockaded(pos, n):
        parts.append(say("place-blockaded"))
    return f"{EMOJI[kind_of(place)]} **{LABELS[n]}** " + " · ".join(parts)


def _brief(names: Names, ship: Ship) -> str:
    return f"{names.marker(ship.owner)}{number_of(ship.id)}"


def quadrant_lines(names: Names, pos: Position, which: int, scanned: Mapping[int, Site]) -> Iterator[str]:
    yield from (details(names, pos, n, scanned) for n, _, _ in pos.discs if quadrant(n) == which)
    adrift = [ship for ship in pos.board.ships if ship.orbit is None and quadrant_at(pos, ship.at) == which]
    if adrift:
        ships = ", ".join(f"{_brief(names, ship)} {whereabouts(names, pos, ship)}" for ship in adrift)
        yield names.say("mat-adrift", ships=ships)
    if unseen := pos.board.unseen[which]:
        yield names.say("mat-unseen", kinds=", ".join(names.say(f"kind-{site}") for site in unseen))


def quadrant_at(pos: Position, point: tuple[float, float]) -> int:
    right, low = (at > pos.mat.size / 2 for at in point)
    return 3 - right if low else int(right)


def score(pos: Position, seat: Seat) -> int:
    return sum(scoring.sheet(pos, seat).values())


def progress(names: Names, pos: Position, seat: Seat, needs: Mapping[Measure, int]) -> str:
    counts = ((names.say(f"measure-{name}"), measure(pos, seat, name), n) for name, n in needs.items())
    return ", ".join(f"{name} {have}/{wanted}" for name, have, wanted in counts)


def stock_left(pos: Position) -> dict[str, int]:
    """Of the pieces that the scenario, if any, began with."""
    left = guardians.stock_left(pos)
    return {piece: getattr(left, piece) for piece in stocked(pos.scenario)} if pos.scenario else {}


def stocked(scenario: Scenario) -> dict[str, int]:
    stock = scenario.stock
    counts = {"robots": stock.robots, "warships": stock.warships, "markers": stock.markers}
    return {piece: count for piece, count in counts.items() if count}


def round_name(names: Names, pos: Position) -> str:
    board = pos.board
    return names.say(
        "round-over" if board.over else "round-last" if board.ending else "round", round=board.round
    )


def overview(names: Names, pos: Position) -> Iterator[str]:
    """The whole mat, the most needed lines first."""
    say, board = names.say, pos.board
    if pos.scenario:
        yield f"{round_name(names, pos)} · {say('mat-goal', goal=progress(names, pos, 0, pos.scenario.goal))}"
        yield say("mat-stock", stock=names.counts(stock_left(pos)))
    else:
        yield f"{round_name(names, pos)} · {say('pool', vp=board.pool)}"
    for seat in range(len(board.players)):
        yield f"{names.player(seat)} {say('score', score=score(pos, seat))}{_holdings(names, pos, seat)}"
    if holdings := _holdings(names, pos, GUARDIANS):
        yield names.player(GUARDIANS) + holdings
    unheld: dict[str, list[str]] = {}
    for n, _, _ in pos.discs:
        place = pos.places[n]
        if place.owner is None:
            twin = "" if place.twin is None else f"→{LABELS[place.twin]}"
            free = place.habitable
            sort = "free" if free else kind_of(place)
            unheld.setdefault(sort, []).append(EMOJI[kind_of(place)] * free + LABELS[n] + twin)
    yield from (say(f"unheld-{sort}", places=" ".join(labels)) for sort, labels in unheld.items())
    if board.mines:
        mines = (f"{names.marker(m.owner)} {nearest(pos, (m.x, m.y))}" for m in board.mines)
        yield say("mat-mines", mines=", ".join(mines))


def _holdings(names: Names, pos: Position, seat: Seat) -> str:
    planets = [
        f"{EMOJI[kind_of(place)]}{LABELS[n]} ({pos.defence(n)}){'⛔' * is_blockaded(pos, n)}"
        for n, place in enumerate(pos.places)
        if place.owner == seat and (place.habitable or place.robots)
    ]
    fleets: dict[str, list[str]] = {}
    for ship in pos.fleet(seat):
        fleets.setdefault(whereabouts(names, pos, ship), []).append(str(number_of(ship.id)))
    ships = [f"{'+'.join(sorted(numbers))} {where}" for where, numbers in fleets.items()]
    parts = {"planets": planets, "ships": ships}
    return "".join(
        f" · {names.say(f'holdings-{what}', list=', '.join(items))}" for what, items in parts.items() if items
    )
