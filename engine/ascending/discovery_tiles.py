"""Discovery tiles: exploring, and the effects that happen at a place."""

from collections.abc import Callable
from typing import NamedTuple, assert_never

from engine.ascending import deployment, effects, guardians, research
from engine.ascending.actions import Explore
from engine.ascending.board_queries import Position
from engine.ascending.events import Built, EffectApplied, RelicFound, TroopsDeployed
from engine.ascending.manoeuvres import in_open_orbit
from engine.ascending.mat import LABELS
from engine.ascending.move_context import MoveContext
from engine.ascending.pack import Effects, PlaceEffect
from engine.ascending.state import GUARDIANS
from engine.moves import Refused


class _PlaceRule(NamedTuple):
    """Where an effect of some amount would do anything, and what it does there."""

    fits: Callable[[Position, int, int], object]
    apply: Callable[[MoveContext, int, int], object]


def _has_room(pos: Position, place: int) -> bool:
    here = pos.places[place]
    return here.habitable and here.owner in (None, pos.seat) and pos.room(place, pos.seat) > 0


def _settle(ctx: MoveContext, place: int, amount: int) -> None:
    troops = min(amount, ctx.player.troops, ctx.room(place, ctx.seat))
    ctx.move_troops(ctx.seat, place, troops)
    ctx.emit(TroopsDeployed(ctx.seat, place, troops))


def _outpost_fits(pos: Position, place: int, _: int) -> bool:
    blueprint = pos.rules.buildings.get("outpost")
    return (
        blueprint is not None and _has_room(pos, place) and pos.built(pos.seat, "outpost") < blueprint.count
    )


def _outpost(ctx: MoveContext, place: int, _: int) -> None:
    ctx.places[place].buildings.append("outpost")
    ctx.places[place].owner = ctx.seat
    ctx.note_progress()
    ctx.emit(Built(ctx.seat, place, "outpost"))


def _storm(ctx: MoveContext, place: int, amount: int) -> None:
    for ship in ctx.orbiting(place, ctx.seat)[:amount]:
        ctx.lose(ship, "storm")


def _repulse(ctx: MoveContext, place: int, amount: int) -> None:
    for ship in [ship for ship in ctx.orbiting(place) if ship.owner != ctx.seat][:amount]:
        ctx.lose(ship, "repulse")


def _sabotage_fits(pos: Position, place: int, _: int) -> bool:
    here = pos.places[place]
    return here.habitable and here.owner != pos.seat and here.troops + here.robots > 0


def _sabotage(ctx: MoveContext, place: int, amount: int) -> None:
    here = ctx.places[place]
    amount = min(amount, here.troops + here.robots)
    if here.owner == GUARDIANS:
        here.robots -= amount
        here.owner = GUARDIANS if here.robots else None
    elif here.owner is not None:
        ctx.move_troops(here.owner, place, -amount)
    ctx.emit(EffectApplied(ctx.seat, "sabotage", amount, place))


def _breakthrough_fits(pos: Position, place: int, highest: int) -> bool:
    here = pos.places[place]
    level = here.owner == pos.seat and here.colour and research.next_level(pos, here.colour)
    return bool(level and level <= highest)


def _breakthrough(ctx: MoveContext, place: int, _: int) -> None:
    if colour := ctx.places[place].colour:
        research.advance(ctx, colour)


def _rule(effect: PlaceEffect) -> _PlaceRule:
    match effect:
        case "settlers":
            return _PlaceRule(lambda pos, place, _: pos.player.troops and _has_room(pos, place), _settle)
        case "outpost":
            return _PlaceRule(_outpost_fits, _outpost)
        case "robots":
            return _PlaceRule(lambda pos, place, _: guardians.can_seize(pos, place), guardians.land_robots)
        case "warship":
            return _PlaceRule(lambda *_: True, lambda ctx, place, _: guardians.summon_warship(ctx, place))
        case "storm":
            return _PlaceRule(lambda pos, place, _: pos.orbiting(place, pos.seat), _storm)
        case "jump":
            return _PlaceRule(
                lambda pos, place, _: pos.player.reserve and pos.places[place].habitable,
                deployment.deploy_strongest,
            )
        case "sabotage":
            return _PlaceRule(_sabotage_fits, _sabotage)
        case "repulse":
            return _PlaceRule(lambda pos, place, _: pos.contested(place, pos.seat), _repulse)
        case "breakthrough":
            return _PlaceRule(_breakthrough_fits, _breakthrough)
        case _:
            assert_never(effect)


def needs_place(card: Effects) -> bool:
    return any(map(effects.is_place_effect, card))


def works_at(pos: Position, card: Effects, place: int) -> bool:
    return any(
        effects.is_place_effect(effect) and _rule(effect).fits(pos, place, amount)
        for effect, amount in card.items()
    )


def resolve(ctx: MoveContext, card: Effects, place: int | None) -> None:
    for effect, amount in card.items():
        if not effects.is_place_effect(effect):
            effects.gain(ctx, ctx.seat, {effect: amount}, place)
        elif place is not None and _rule(effect).fits(ctx, place, amount):
            _rule(effect).apply(ctx, place, amount)


def check_explore(pos: Position, action: Explore) -> int:
    _, place = in_open_orbit(pos, action.ship)
    if pos.places[place].kind != "unknown":
        raise Refused("face-up", place=LABELS[place])
    return place


def explore(ctx: MoveContext, action: Explore) -> None:
    """Turns a place face up.

    An event happens at once; a relic is kept, or archived if the player has enough.
    """
    place = check_explore(ctx, action)
    key = ctx.reveal(ctx.seat, place)
    ctx.credit_discovery()
    if key is None:
        return
    tile = ctx.pack.tiles[key]
    if tile.kind == "event":
        resolve(ctx, tile.effects, place)
        return
    archived = len(ctx.player.relics) >= ctx.rules.relic_limit
    (ctx.board.archive if archived else ctx.player.relics).append(key)
    ctx.emit(RelicFound(ctx.seat, key, archived))
