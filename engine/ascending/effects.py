"""Gaining a card's effects. Lasting ones become perks, which each rule asks about where it applies."""

from typing import TypeGuard, assert_never, get_args

from engine.ascending.events import EffectApplied
from engine.ascending.move_context import MoveContext
from engine.ascending.pack import Effect, Effects, Perk, PlaceEffect, PlayerEffect, TurnAction
from engine.ascending.state import STARSHIP
from engine.moves import Seat


def is_perk(effect: Effect) -> TypeGuard[Perk]:
    return effect in get_args(Perk)


def is_player_effect(effect: Effect) -> TypeGuard[PlayerEffect]:
    return effect in get_args(PlayerEffect)


def is_place_effect(effect: Effect) -> TypeGuard[PlaceEffect]:
    return effect in get_args(PlaceEffect)


def _energy(ctx: MoveContext, seat: Seat, amount: int) -> int:
    ctx.board.players[seat].energy += amount
    ctx.board.players[seat].max_energy += amount
    return amount


def _refresh(ctx: MoveContext, seat: Seat, amount: int) -> int:
    player = ctx.board.players[seat]
    amount = min(amount, player.max_energy - player.energy)
    player.energy += amount
    return amount


def _drain(ctx: MoveContext, seat: Seat, amount: int) -> int:
    player = ctx.board.players[seat]
    amount = min(amount, player.energy)
    player.energy -= amount
    return amount


def _retire_ships(ctx: MoveContext, seat: Seat, amount: int) -> int:
    player = ctx.board.players[seat]
    starships = [ship for ship, hull in ctx.hulls(seat).items() if hull == STARSHIP]
    retiring = sorted(starships, key=lambda ship: (ship not in player.reserve, -ship))[:amount]
    for ship in retiring:
        if flying := ctx.find(ship):
            ctx.lose(flying, "retired")
        del player.reserve[ship]
    player.retired += len(retiring)
    return len(retiring)


def _grant(ctx: MoveContext, action: TurnAction, amount: int) -> int:
    granted = ctx.board.turn.granted
    granted[action] = granted.get(action, 0) + amount
    return amount


def _survey(ctx: MoveContext, seat: Seat, amount: int, origin: int | None) -> int:
    nearest = ctx.mat.nearest[ctx.board.players[seat].home if origin is None else origin]
    unseen = [n for n in nearest if ctx.places[n].kind == "unknown" and n not in ctx.board.scanned[seat]]
    for place in unseen[:amount]:
        ctx.scan(seat, place)
    return len(unseen[:amount])


def _apply(ctx: MoveContext, seat: Seat, effect: PlayerEffect, amount: int, place: int | None) -> int:
    """Applies an effect, and returns the amount for an `EffectApplied` event, or 0 if none is due."""
    match effect:
        case "vp":
            ctx.take_vp(seat, amount, "effect")
            return 0
        case "energy":
            return _energy(ctx, seat, amount)
        case "refresh":
            return _refresh(ctx, seat, amount)
        case "drain":
            return _drain(ctx, seat, amount)
        case "troops":
            return ctx.add_troops(seat, amount)
        case "ships":
            return ctx.add_ships(seat, amount)
        case "retire-ships":
            return _retire_ships(ctx, seat, amount)
        case "free-flicks":
            return _grant(ctx, "move", amount)
        case "free-builds":
            return _grant(ctx, "build", amount)
        case "free-deploys":
            return _grant(ctx, "deploy", amount)
        case "survey":
            return _survey(ctx, seat, amount, place)
        case _:
            assert_never(effect)


def gain(ctx: MoveContext, seat: Seat, effects: Effects, place: int | None = None) -> None:
    """Gives a seat a card's perks and player effects. A survey starts from `place`, or else from home."""
    perks = ctx.board.players[seat].perks
    for effect, amount in effects.items():
        if is_perk(effect):
            perks[effect] = perks.get(effect, 0) + amount
        elif is_player_effect(effect) and (done := _apply(ctx, seat, effect, amount, place)):
            ctx.emit(EffectApplied(seat, effect, done, None))
