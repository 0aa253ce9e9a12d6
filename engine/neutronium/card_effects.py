"""What artifacts and decrees do."""

from typing import assert_never

from engine.moves import Seat
from engine.neutronium import building, economy, hands, movement, ownership
from engine.neutronium.actions import PlayCard
from engine.neutronium.board import CORE
from engine.neutronium.decisions import Decreeing, Drawing
from engine.neutronium.events import CardPlayed, DecreeDrawn, DecreeProclaimed, NnGained, Recruited
from engine.neutronium.move_context import MoveContext
from engine.neutronium.pack import Aimed, Instant, Nn, Pack
from engine.neutronium.places import space_of
from engine.neutronium.state import Player, Source, Universe


def targets(pack: Pack, universe: Universe, seat: Seat, effect: Aimed) -> list[str]:
    """The tiles at which the player could aim this effect now."""
    owned = ownership.territories_of(universe, seat)
    face_up = sorted([tile for tile in universe.tiles if tile and tile != CORE])
    match effect:
        case "upgrade-afar":
            return [tile for tile in owned if ownership.upgrades_open(pack, universe, tile)]
        case "jump-home":
            return owned
        case "jump-core":
            return [CORE] if CORE in universe.tiles else []
        case "port-afar":
            free = [tile for tile in face_up if pack.territories[tile].deposit and tile not in universe.ports]
            return free if ownership.spare_ports(pack, universe, seat) > 0 else []
        case "claim-afar":
            nn, free = universe.players[seat].nn, [tile for tile in face_up if tile not in universe.holdings]
            affordable = [tile for tile in free if economy.base_cost(pack, universe, tile) <= nn]
            return affordable if ownership.spare_bases(pack, universe, seat) > 0 else []


def _has_effect(pack: Pack, player: Player, effect: Instant) -> bool:
    match effect:
        case "recruit":
            return player.army < pack.pieces.army
        case "gain-np":
            return player.np < pack.navigation.most
        case "gain-nn" | "all-gain-nn" | "levy" | "draw":
            return True


def ways_to_play(pack: Pack, universe: Universe, seat: Seat, card: str) -> list[PlayCard]:
    """The moves that play this card. There are none if it is still locked, or if it would do nothing."""
    played, player = pack.cards[card], universe.players[seat]
    if hands.first_level(pack, card) > universe.level:
        return []
    if aimed := played.aimed:
        return [PlayCard(card, tile) for tile in targets(pack, universe, seat, aimed)]
    return [PlayCard(card)] if any(_has_effect(pack, player, effect) for effect, _ in played.instants) else []


def only_recruits(pack: Pack, card: str) -> bool:
    """Whether a card only adds units, so that it can also be played after the roll, on meeting an enemy."""
    return list(pack.cards[card].effects) == ["recruit"]


def play_card(ctx: MoveContext, seat: Seat, card: str, target: str) -> None:
    hands.discard(ctx, seat, [card])
    ctx.emit(CardPlayed(seat, card, target))
    played = ctx.pack.cards[card]
    # The aimed effect goes first, while the facts that allowed its target still hold.
    if aimed := played.aimed:
        _apply_aimed(ctx, seat, aimed, played.effects[aimed], target)
    for effect, amount in played.instants:
        apply_instant(ctx, seat, effect, amount, "cards")


def _apply_aimed(ctx: MoveContext, seat: Seat, effect: Aimed, amount: int, target: str) -> None:
    match effect:
        case "upgrade-afar":
            building.upgrade(ctx, target, amount, cards=0)
        case "claim-afar":
            building.buy_base(ctx, seat, target)
        case "port-afar":
            building.build_port(ctx, seat, target, cards=0)
        case "jump-home" | "jump-core":
            movement.jump(ctx, seat, space_of(ctx.universe, target))
        case _:
            assert_never(effect)


def apply_instant(ctx: MoveContext, seat: Seat, effect: Instant, amount: int, source: Source) -> None:
    universe = ctx.universe
    seats = range(len(universe.players))

    def gain(who: Seat, nn: Nn) -> None:
        if nn:
            ctx.earn(who, nn, source)
            ctx.emit(NnGained(who, nn))

    match effect:
        case "gain-nn":
            gain(seat, amount)
        case "all-gain-nn":
            for other in seats:
                gain(other, amount)
        case "levy":
            levied = {other: min(amount, universe.players[other].nn) for other in seats if other != seat}
            for other, nn in levied.items():
                gain(other, -nn)
            gain(seat, sum(levied.values()))
        case "gain-np":
            ctx.gain_np(seat, amount)
        case "draw":
            universe.pending += [Drawing(seat)] * amount
        case "recruit":
            player = universe.players[seat]
            units = min(amount, ctx.pack.pieces.army - player.army)
            if units and universe.allows("combat"):
                player.army += units
                ctx.emit(Recruited(seat, units, player.army))
        case _:
            assert_never(effect)


def draw_decree(ctx: MoveContext, seat: Seat) -> None:
    """Draws a decree for the player. An empty pile is first shuffled anew, without the decree in force."""
    secrets, universe = ctx.secrets, ctx.universe
    if not secrets.decrees:
        secrets.decrees = ctx.dice.shuffled([key for key in ctx.pack.decree_pile() if key != universe.decree])
    decree = secrets.decrees.pop()
    ctx.emit(DecreeDrawn(seat, decree))
    universe.pending.append(Decreeing(seat, decree))


def proclaim(ctx: MoveContext, seat: Seat, decree: str) -> None:
    ctx.emit(DecreeProclaimed(seat, decree, replaced=ctx.universe.decree))
    ctx.universe.decree = decree
    for effect, amount in sorted(ctx.pack.decrees[decree].instant.items()):
        apply_instant(ctx, seat, effect, amount, "decrees")
