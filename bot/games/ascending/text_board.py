"""The mat in words, for those who cannot see the picture."""

from collections import Counter
from collections.abc import Iterator, Mapping

from bot.games.ascending import goal_progress, place_descriptions
from bot.games.ascending.names import EMOJI, Names
from bot.games.prose import within
from engine.ascending import goal_counts, scoring
from engine.ascending.board_queries import Position
from engine.ascending.mat import LABELS, QUADRANTS, quadrant
from engine.ascending.pack import Site
from engine.ascending.state import GUARDIANS, number_of
from engine.moves import Seat


def in_full(names: Names, pos: Position) -> list[str]:
    """All that the picture shows, as paragraphs: the overview, the players, the missions, each quadrant."""
    cards = (_card(names, pos, seat) for seat in range(len(pos.board.players)))
    quadrants = (within(quadrant_lines(names, pos, which, {})) for which in range(len(QUADRANTS)))
    paragraphs = [
        within(overview(names, pos)),
        within(cards),
        within(missions(names, pos)),
        *quadrants,
        within(_ships_in_range(names, pos)),
    ]
    return list(filter(None, paragraphs))


def missions(names: Names, pos: Position) -> Iterator[str]:
    for key in pos.board.missions:
        card = names.card(names.mission(key), names.mission_text(key))
        yield f"🏆 {card}\n-# {goal_progress.race(names, pos, key)}"


def _ships_in_range(names: Names, pos: Position) -> Iterator[str]:
    """A line for each player's ship that has an enemy in range.

    Warships are left out, since they only ram.
    """
    for ship in pos.board.ships:
        enemies = (other for other in pos.board.ships if ship.owner not in (other.owner, GUARDIANS))
        if near := [names.ship(enemy.id) for enemy in enemies if pos.in_range(ship, enemy.at)]:
            yield names.say("mat-in-range", ship=names.ship(ship.id), enemies=names.say.join(near))


def supply(names: Names, pos: Position, seat: Seat) -> str:
    say, held = names.say, pos.board.players[seat]
    parts = [say("count-troops", n=held.troops), say("count-ships", n=len(held.reserve))]
    if held.max_energy:
        parts.append(say("empire-energy", ready=held.energy, most=held.max_energy))
    return say("empire-supply", supply=say.join(parts))


def _card(names: Names, pos: Position, seat: Seat) -> str:
    held = pos.board.players[seat]
    lists = {
        "levels": [f"{names.colour(colour)} {level}" for colour, level in held.levels.items()],
        "relics": [names.tile(relic) for relic in held.relics],
    }
    return f"{names.player(seat)} · {supply(names, pos, seat).rstrip('.')}{_listed(names, lists)}"


def _listed(names: Names, lists: Mapping[str, list[str]]) -> str:
    return "".join(
        f" · {names.say(f'holdings-{what}', list=', '.join(items))}" for what, items in lists.items() if items
    )


def overview(names: Names, pos: Position) -> Iterator[str]:
    """A summary of the whole mat. The most important lines come first, since the last may be cut."""
    say, board = names.say, pos.board
    if pos.scenario:
        goal = goal_progress.towards(names, pos, 0, pos.scenario.goal)
        yield f"{goal_progress.round_name(names, pos)} · {say('mat-goal', goal=goal)}"
        yield say("mat-stock", stock=names.counts(goal_progress.stock_left(pos)))
    else:
        yield f"{goal_progress.round_name(names, pos)} · {say('pool', vp=board.pool)}"
    for seat in range(len(board.players)):
        score = say("score", score=scoring.total(pos, seat))
        yield say("mat-standing", player=names.player(seat), score=score) + _holdings(names, pos, seat)
    if holdings := _holdings(names, pos, GUARDIANS):
        yield names.player(GUARDIANS) + holdings
    unheld: dict[str, list[str]] = {}
    for n, _, _ in pos.discs:
        place = pos.places[n]
        if place.owner is None and (place.twin is None or n < place.twin):
            twin = "" if place.twin is None else f"↔{LABELS[place.twin]}"
            free = place.habitable
            sort = "free" if free else place_descriptions.kind_of(place)
            unheld.setdefault(sort, []).append(
                EMOJI[place_descriptions.kind_of(place)] * free + LABELS[n] + twin
            )
    yield from (say(f"unheld-{sort}", places=" ".join(labels)) for sort, labels in unheld.items())
    if board.mines:
        mines = (
            f"{names.marker(m.owner)} {place_descriptions.nearest(pos, (m.x, m.y))}" for m in board.mines
        )
        yield say("mat-mines", mines=", ".join(mines))
    yield from (_mission_in_brief(names, pos, key) for key in board.missions)


def _mission_in_brief(names: Names, pos: Position, key: str) -> str:
    needs, claimed = pos.pack.missions[key].needs, pos.board.missions[key]
    counts = (
        f"{names.marker(seat)} {'✓' if seat in claimed else goal_counts.achieved(pos, seat, needs)}"
        for seat in range(len(pos.board.players))
    )
    return f"🏆 {names.needs(needs)}: {' '.join(counts)}"


def _holdings(names: Names, pos: Position, seat: Seat) -> str:
    planets = [
        f"{EMOJI[place_descriptions.kind_of(place)]}{LABELS[n]} "
        f"({pos.defence(n)}){'⛔' * pos.owner_is_blockaded(n)}"
        for n, place in enumerate(pos.places)
        if place.owner == seat and (place.habitable or place.robots)
    ]
    fleets: dict[str, list[str]] = {}
    for ship in pos.fleet(seat):
        fleets.setdefault(place_descriptions.whereabouts(names, pos, ship), []).append(
            str(number_of(ship.id))
        )
    key = "holdings-warships" if seat == GUARDIANS else "holdings-ships"
    ships = ", ".join(
        names.say(key, n=len(numbers), numbers="+".join(sorted(numbers)), where=where)
        for where, numbers in fleets.items()
    )
    return _listed(names, {"planets": planets}) + (ships and f" · {ships}")


def _details(names: Names, pos: Position, n: int, scanned: Mapping[int, Site]) -> str:
    place, say = pos.places[n], names.say
    parts = place_descriptions.summary(names, pos, n, scanned)
    held = [names.building(key) + f" ×{c}" * (c > 1) for key, c in Counter(place.buildings).items()]
    held += [
        say(f"count-{what}", n=c) for what, c in (("troops", place.troops), ("robots", place.robots)) if c
    ]
    held += [names.megastructure(place.megastructure)] if place.megastructure else []
    parts += [", ".join(held)] if held else []
    parts += place_descriptions.visitors(names, pos, n)
    if pos.owner_is_blockaded(n):
        parts.append(say("place-blockaded"))
    if near := place_descriptions.neighbours(pos, n):
        parts.append(say("place-neighbours", places=", ".join(near)))
    return f"{EMOJI[place_descriptions.kind_of(place)]} **{LABELS[n]}** " + " · ".join(parts)


def quadrant_lines(names: Names, pos: Position, which: int, scanned: Mapping[int, Site]) -> Iterator[str]:
    letter = QUADRANTS[which]
    yield f"**{names.say('quadrant', letter=letter)}** · {names.say('corner', letter=letter)}"
    yield from (_details(names, pos, n, scanned) for n, _, _ in pos.discs if quadrant(n) == which)
    adrift = [
        ship
        for ship in pos.board.ships
        if ship.orbit is None and place_descriptions.quadrant_at(pos, ship.at) == which
    ]
    if adrift:
        ships = (
            f"{place_descriptions.ship_with_hull(names, s)}, {place_descriptions.pinpoint(names, pos, s.at)}"
            for s in adrift
        )
        yield names.say("mat-adrift", ships="; ".join(ships))
    for mine in pos.board.mines:
        if place_descriptions.quadrant_at(pos, point := (mine.x, mine.y)) == which:
            yield names.say(
                "mat-mine",
                owner=names.player(mine.owner),
                where=place_descriptions.pinpoint(names, pos, point),
            )
    if unseen := pos.board.unseen[which]:
        yield names.say("mat-unseen", kinds=", ".join(names.say(f"kind-{site}") for site in unseen))
