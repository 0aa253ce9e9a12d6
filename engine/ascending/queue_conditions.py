"""What a queued move depends on, and whether that still holds. All of it is public."""

from collections.abc import Iterator
from copy import deepcopy

import msgspec

from engine.ascending import action_costs, aiming, attack_plans, referee, scoring, trial_moves
from engine.ascending.actions import AnyAction, EndTurn, Explore, Land, Shot
from engine.ascending.board_queries import Position
from engine.ascending.flicks import ship_at_start
from engine.ascending.mat import LABELS, distance
from engine.ascending.physics import Point
from engine.ascending.preview import preview
from engine.ascending.state import Place, is_ship, number_of, owner_of
from engine.moves import Refused, Value
from engine.plans import Stop

LEEWAY = 10
"""By how many percentage points a shot's chances may fall, and each of its risks may rise."""


class Forecast(msgspec.Struct, frozen=True, omit_defaults=True):
    """A shot's prospects as the aiming panel gives them, in per cent."""

    start: Point
    touches: int | None
    chance: int
    win: int
    risks: dict[str, int] = {}
    """The likeliest risk of each kind of harm."""


class Premise(msgspec.Struct, frozen=True, omit_defaults=True):
    """The facts that a move depends on, as its player saw them when queueing it."""

    ships: dict[int, Point] = {}
    """Where the ship that it moves stands, and the ship that it aims at."""

    places: dict[int, Place] = {}
    """The place at which it acts or aims."""

    visitors: list[int] = []
    """The enemy ships in that place's orbit."""

    last_round: bool = False
    energy: int = 0
    vp: int = 0
    forecast: Forecast | None = None
    beatable: list[int] = []
    free_steps: int = 0
    """`beatable` and `free_steps` are what the player knowingly passes up by ending the turn."""

    off_mat: list[int] = []
    """The ships that earlier moves of the queue are to have taken off the mat, as a rule by landing."""


def premise_of(pos: Position, move: AnyAction) -> Premise:
    """Refuses a move that the game would refuse."""
    referee.check(pos, move)
    ending, place = isinstance(move, EndTurn), _place_of(pos, move)
    named = (getattr(move, field, None) for field in ("ship", "target"))
    return Premise(
        ships={ship.id: ship.at for n in named if n is not None and (ship := pos.find(n))},
        places={} if place is None else {place: deepcopy(pos.places[place])},
        visitors=[] if place is None else _visitors(pos, place),
        last_round=pos.board.ending is not None,
        energy=action_costs.energy_cost(pos, move),
        vp=_vp(pos, move),
        forecast=_forecast(pos, move) if isinstance(move, Shot) else None,
        beatable=list(attack_plans.beatable(pos)) if ending else [],
        free_steps=_free_steps(pos) if ending else 0,
    )


def judged(pos: Position, move: AnyAction, then: Premise) -> AnyAction | Stop:
    """The move to make now, or the first thing that has changed.

    A ship that starts a little off its expected point, as it does after a tremor, aims at the same mark.
    """
    if stop := next(_changed_pieces(pos, then), None):
        return stop
    try:
        if isinstance(move, Shot) and then.forecast:
            start = ship_at_start(pos, move).at
            if start != then.forecast.start:
                move = aiming.at_same_mark(pos, move, then.forecast.start, start)
        now = premise_of(pos, move)
    except Refused as refusal:
        return Stop("queue-refused", {"code": refusal.code, "place": refusal.values.get("place", "")})
    return next(_worse_terms(move, then, now), move)


def _place_of(pos: Position, move: AnyAction) -> int | None:
    if isinstance(move, Shot):
        return None if move.target is None or is_ship(move.target) else move.target
    if isinstance(move, Land | Explore):
        return pos.own_ship(move.ship).orbit
    return getattr(move, "place", None)


def _visitors(pos: Position, place: int) -> list[int]:
    return [ship.id for ship in pos.orbiting(place) if ship.owner != pos.seat]


def _vp(pos: Position, move: AnyAction) -> int:
    """What the move scores, unless that is up to the tremor or to a face-down place."""
    if isinstance(move, EndTurn):
        return sum(attack.vp for attack in attack_plans.plan(pos, move.targets))
    if isinstance(move, Shot | Explore | Land):
        return 0
    return scoring.total(trial_moves.after(pos, move), pos.seat) - scoring.total(pos, pos.seat)


def _forecast(pos: Position, shot: Shot) -> Forecast:
    seen = preview(pos, shot)
    risks: dict[str, int] = {risk.harm.kind: round(100 * risk.chance) for risk in reversed(seen.risks)}
    chance, win = round(100 * seen.chance), round(100 * seen.win_chance)
    return Forecast(ship_at_start(pos, shot).at, seen.perfect.touches, chance, win, risks)


def _free_steps(pos: Position) -> int:
    """The steps that cost nothing: the action's own, those from tiles, and flicks from artifacts."""
    artifacts = {action_costs.artifact_for(pos, ship.id) for ship in pos.fleet(pos.seat)} - {None}
    steps = sum(action_costs.steps_left(pos, action) for action in pos.rules.actions)
    return steps + (len(artifacts) if action_costs.is_open(pos, "move") else 0)


def _ship(ship: int) -> dict[str, Value]:
    return {"seat": owner_of(ship), "number": number_of(ship)}


def _changed_pieces(pos: Position, then: Premise) -> Iterator[Stop]:
    if pos.board.ending and not then.last_round:
        yield Stop("queue-last-round")
    for n in then.off_mat:
        if pos.find(n):
            yield Stop("queue-not-landed", {"number": number_of(n)})
    for n, point in then.ships.items():
        if (ship := pos.find(n)) is None:
            yield Stop("queue-ship-gone", _ship(n))
        elif ship.owner != pos.seat:
            if ship.at != point:
                yield Stop("queue-target-moved", _ship(n))
        elif ship.orbit != (orbit := pos.orbit_at(point)) or (
            orbit is None and distance(ship.at, point) > pos.mat.orbit_reach
        ):
            expected = "none" if orbit is None else LABELS[orbit]
            yield Stop("queue-ship-astray", {"number": number_of(n), "place": expected})
    for n, was in then.places.items():
        here = pos.places[n]
        if here != was:
            change = "explored" if here.kind != was.kind else "owner" if here.owner != was.owner else "pieces"
            yield Stop("queue-place", {"place": LABELS[n], "change": change})
        for visitor in _visitors(pos, n):
            if visitor not in then.visitors:
                yield Stop("queue-visitor", {"place": LABELS[n], **_ship(visitor)})


def _worse_terms(move: AnyAction, then: Premise, now: Premise) -> Iterator[Stop]:
    if now.energy > then.energy:
        yield Stop("queue-energy", {"was": then.energy, "now": now.energy})
    if now.vp < then.vp:
        yield Stop("queue-vp", {"was": then.vp, "now": now.vp})
    for target in now.beatable:
        if target not in then.beatable and is_ship(target):
            yield Stop("queue-ship-beatable", _ship(target))
        elif target not in then.beatable:
            yield Stop("queue-place-beatable", {"place": LABELS[target]})
    if now.free_steps > then.free_steps:
        yield Stop("queue-free-step")
    if isinstance(move, Shot) and then.forecast and now.forecast:
        yield from _worse_prospects(move, then.forecast, now.forecast)


def _worse_prospects(shot: Shot, then: Forecast, now: Forecast) -> Iterator[Stop]:
    own = number_of(shot.ship)
    less_likely = now.chance < then.chance - LEEWAY
    # A shot without a target has no chance that could tell of an obstacle.
    if (met := now.touches) and met != then.touches and is_ship(met) and (less_likely or not shot.intent):
        yield Stop("queue-obstacle", {"own": own, **_ship(met)})
    if less_likely:
        yield Stop("queue-chance", {"own": own, "was": then.chance, "now": now.chance})
    if now.win < then.win - LEEWAY:
        yield Stop("queue-win", {"own": own, "was": then.win, "now": now.win})
    for harm, percent in now.risks.items():
        if percent > (was := then.risks.get(harm, 0)) + LEEWAY:
            yield Stop("queue-risk", {"own": own, "harm": harm, "was": was, "now": percent})
