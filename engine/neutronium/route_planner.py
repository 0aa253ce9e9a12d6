"""The likeliest way from a hero to a space, on the board as it lies and from public facts alone."""

from collections.abc import Iterator
from fractions import Fraction
from functools import cache, partial
from heapq import heappop, heappush
from itertools import count
from typing import Literal

import msgspec
from msgspec.structs import replace

from engine.moves import Seat
from engine.neutronium import economy, roll_and_np_options
from engine.neutronium.actions import Correct, Rotate, SetCourse, Steer
from engine.neutronium.board import COLOURS, CORE, DIE, Colour, Space
from engine.neutronium.decisions import Exploring, Rolled, Starting
from engine.neutronium.pack import Nn, Pack
from engine.neutronium.places import (
    after_landing,
    leads_to,
    owner_of,
    place_at,
    with_known_arrows,
    with_tile_turned,
)
from engine.neutronium.state import Universe

Method = Literal["roll", "land", "reroll", "correction", "course", "full-control", "rotation"]
"""How a leg is flown. `land` takes the roll that has fallen, or picks a segment of a newly revealed tile."""

CERTAIN = Fraction(1)


class Leg(msgspec.Struct, frozen=True):
    """One move of a route."""

    space: Space
    colour: Colour
    chance: Fraction
    method: Method
    np: int = 0
    """The price of its NP option. That of a Correction is paid only if the roll needs one."""

    nn: Nn = 0
    """The price of its reroll."""

    avoid: Colour | None = None
    """The colour that its Course Selection rules out."""

    thirds: int = 0
    """How far its rotation turns the hero's tile clockwise."""


class Route(msgspec.Struct, frozen=True):
    legs: tuple[Leg, ...]
    universe: Universe
    """The board as it lies once the first leg has turned a tile."""

    chance: Fraction = CERTAIN
    """The chance that every leg succeeds at the first attempt."""

    np: int = 0
    tribute: Nn = 0
    """All the tribute that is due on the way, and at its end."""


def best_route(pack: Pack, universe: Universe, seat: Seat, goal: Space, *, paying: bool) -> Route | None:
    """The likeliest route; among equals the shortest, then that with the least tribute, then the cheapest.

    With `paying` it may spend the NP that the player has or earns on the way, and reroll a roll that has
    fallen. It never crosses a face-down tile, and turns a tile only on its first leg.
    """
    if seat != universe.active:
        universe = with_known_arrows(universe)
    goal, order = _landing(universe, goal), count()
    on_landing = cache(partial(_on_landing, pack, universe, seat))
    queue: list[tuple[tuple[float, int, Nn, int, int], Route, int]] = []
    # By board and space. A less likely route to the same place is of use only if it has more NP left there.
    most_np: dict[tuple[int, Space], int] = {}
    legs_from: dict[tuple[int, Space], list[Leg]] = {}
    most = pack.navigation.most * paying

    def extend(route: Route, leg: Leg, np: int) -> None:
        tribute, earned = on_landing(leg.space)
        np = min(np - leg.np + earned, most)
        legs = (*route.legs, leg)
        if most_np.get((id(route.universe), leg.space), -1) < np:
            longer = Route(
                legs, route.universe, route.chance * leg.chance, route.np + leg.np, route.tribute + tribute
            )
            rank = -float(longer.chance), len(legs), longer.tribute, longer.np, next(order)
            heappush(queue, (rank, longer, np))

    np = universe.players[seat].np * paying
    for board, leg in _first_legs(pack, universe, seat, np, paying):
        extend(Route((), board), leg, np)
    while queue:
        _, route, np = heappop(queue)
        space = route.legs[-1].space
        if space == goal:
            return route
        position = id(route.universe), space
        if most_np.get(position, -1) < np and (space < 0 or universe.tiles[space // 3]):
            most_np[position] = np
            if position not in legs_from:
                legs_from[position] = list(_legs(pack, route.universe, seat, space, most))
            for leg in legs_from[position]:
                if leg.np <= np:
                    extend(route, leg, np)
    return None


def np_to_be_certain(pack: Pack, route: Route, seat: Seat) -> int:
    """The most NP that it takes to leave no leg of a route by the die alone to chance."""
    total, space = 0, route.universe.players[seat].space
    for leg in route.legs:
        if leg.chance < CERTAIN:
            ways = _legs(pack, route.universe, seat, space, pack.navigation.full_control)
            total += min(way.np for way in ways if way.space == leg.space and way.chance == CERTAIN)
        space = leg.space
    return total


def _landing(universe: Universe, space: Space) -> Space:
    """The space itself, except that a face-down tile counts as one space."""
    return space - space % 3 if space >= 0 and universe.tiles[space // 3] is None else space


def _ends(pack: Pack, universe: Universe, space: Space) -> dict[int, Space]:
    return {roll: _landing(universe, leads_to(pack, universe, space, roll)) for roll in DIE}


def _on_landing(pack: Pack, universe: Universe, seat: Seat, space: Space) -> tuple[Nn, int]:
    """The tribute that a player pays on a space, and the NP that they earn there."""
    place = place_at(pack, universe, space)
    if owner_of(universe, place) not in (None, seat):
        return economy.tribute_due(pack, universe, place), 0
    earned = {"territory": pack.navigation.for_territory, "core": pack.navigation.for_core}
    return 0, earned.get(place.kind, 0) * universe.allows("navigation")


def _rolling(ends: dict[int, Space], avoid: Colour | None = None) -> Iterator[Leg]:
    """A leg to each space that a roll of the die can lead to."""
    faces = [roll for roll in DIE if DIE[roll] != avoid]
    for end in dict.fromkeys(ends[roll] for roll in faces):
        hits = [DIE[roll] for roll in faces if ends[roll] == end]
        yield Leg(end, max(hits, key=hits.count), Fraction(len(hits), len(faces)), "roll")


def _legs(pack: Pack, universe: Universe, seat: Seat, space: Space, np: int) -> Iterator[Leg]:
    """Every way to make one move from a space with this many NP, before the roll."""
    ends = _ends(pack, universe, space)
    correction, course, full = (
        roll_and_np_options.np_cost(pack, universe, seat, kind) for kind in (Correct, SetCourse, Steer)
    )
    for leg in _rolling(ends):
        yield leg
        if np >= correction:
            near = sum(leg.space in (ends.get(roll + step) for step in (-1, 0, 1)) for roll in DIE)
            yield replace(leg, chance=Fraction(near, len(DIE)), method="correction", np=correction)
        if np >= full:
            yield replace(leg, chance=CERTAIN, method="full-control", np=full)
    for colour in COLOURS if np >= course else ():
        yield from (replace(leg, method="course", np=course, avoid=colour) for leg in _rolling(ends, colour))


def _first_legs(
    pack: Pack, universe: Universe, seat: Seat, np: int, paying: bool
) -> Iterator[tuple[Universe, Leg]]:
    """The ways to finish the player's move if it is under way, or else to make their next one."""
    here = universe.players[seat].space
    mine = next((asked for asked in universe.pending if asked.seat == seat), None)
    if isinstance(mine, Starting | Rolled) and universe.navigated:
        np = 0
    if isinstance(mine, Exploring):
        for segment in range(3):
            leg = Leg(mine.space_on(segment), DIE[mine.roll], CERTAIN, "land")
            yield after_landing(universe, mine, segment), leg
    elif isinstance(mine, Rolled):
        ends, price = _ends(pack, universe, here), roll_and_np_options.np_cost(pack, universe, seat, Correct)
        yield universe, Leg(ends[mine.roll], DIE[mine.roll], CERTAIN, "land")
        for roll in (mine.roll + 1, mine.roll - 1):
            if roll in DIE and np >= price:
                yield universe, Leg(ends[roll], DIE[roll], CERTAIN, "correction", price)
        if paying and roll_and_np_options.may_reroll(pack, universe, mine):
            nn = economy.foresight_cost(pack, universe)
            yield from (
                (universe, replace(leg, method="reroll", nn=nn)) for leg in _rolling(ends, mine.avoided)
            )
    else:
        yield from ((universe, leg) for leg in _legs(pack, universe, seat, here, np))
        price = roll_and_np_options.np_cost(pack, universe, seat, Rotate)
        for thirds in (1, 2) if np >= price and here >= 0 and universe.tiles[here // 3] != CORE else ():
            board = with_tile_turned(universe, here // 3, thirds)
            for leg in _rolling(_ends(pack, board, here)):
                yield board, replace(leg, method="rotation", np=price, thirds=thirds)
