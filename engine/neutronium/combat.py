"""Armies and fights: attack, the defender's answer, the attacker's answer, and the spoils."""

from collections.abc import Sequence
from itertools import accumulate

from msgspec.structs import replace

from engine.moves import Seat
from engine.neutronium import building, hands, tribute
from engine.neutronium.decisions import Countering, Defending, Fight, Victorious
from engine.neutronium.economy import decreed
from engine.neutronium.events import Attacked, FightEnded, Occupied, Reinforced, UnitsLost
from engine.neutronium.move_context import MoveContext
from engine.neutronium.ownership import has_race_bonus
from engine.neutronium.pack import Pack
from engine.neutronium.places import Place, owner_of
from engine.neutronium.state import Player, Universe


def fight_over(pack: Pack, universe: Universe, seat: Seat, place: Place, units: int) -> Fight:
    """How an attack on an enemy territory or port would begin."""
    port, defender = place.kind == "deposit", owner_of(universe, place)
    assert defender is not None
    buildings = pack.combat.port_defence if port else pack.combat.defence[universe.holdings[place.tile].tier]
    bonus = pack.races.mi_to_strength if has_race_bonus(universe, seat, "mi-to") else 0
    attack = decreed(pack, universe, "attack", units + bonus)
    return Fight(
        seat, defender, place.tile, port, units, attack, decreed(pack, universe, "defence", buildings)
    )


def recruits_in(pack: Pack, hand: Sequence[str]) -> list[str]:
    """The Recruits in a hand, the weakest first."""
    recruits = [card for card in hand if "recruit" in pack.cards[card].effects]
    return sorted(recruits, key=lambda card: pack.cards[card].effects["recruit"])


def reinforcements(
    pack: Pack, universe: Universe, asked: Defending | Countering, hand: Sequence[str]
) -> list[int]:
    """The strength that one, two and more of a hand's Recruits would add, up to the largest army."""
    room = pack.pieces.army - (universe.players[asked.seat].army if isinstance(asked, Countering) else 0)
    totals = accumulate(pack.cards[card].effects["recruit"] for card in recruits_in(pack, hand))
    return sorted({min(total, room) for total in totals})


def recruits_to_turn(
    pack: Pack, universe: Universe, asked: Defending | Countering, hand: Sequence[str]
) -> int:
    """The fewest cards that turn a fight which is being lost; 0 if none are needed or the hand cannot."""
    behind = asked.fight.attack - asked.fight.defence
    needed = behind if isinstance(asked, Defending) else 1 - behind
    strengths = [0, *reinforcements(pack, universe, asked, hand)]
    return next((count for count, strength in enumerate(strengths) if strength >= needed), 0)


def units_to_occupy(fight: Fight) -> int:
    return min(fight.attack - fight.defence, fight.units)


def attack(ctx: MoveContext, seat: Seat, place: Place, units: int) -> None:
    fight = fight_over(ctx.pack, ctx.universe, seat, place, units)
    ctx.emit(Attacked(seat, fight))
    # Any card is a reason to ask, so that being asked betrays no Recruit.
    if ctx.universe.players[fight.defender].cards:
        ctx.universe.pending.append(Defending(fight.defender, fight))
    else:
        _ask_attacker(ctx, fight)


def answer(ctx: MoveContext, asked: Defending | Countering, count: int) -> None:
    hand, fight = hands.unpromised(ctx, asked.seat), asked.fight
    strength = [0, *reinforcements(ctx.pack, ctx.universe, asked, hand)][count]
    hands.discard(ctx, asked.seat, recruits_in(ctx.pack, hand)[:count])
    if isinstance(asked, Defending):
        fight = replace(fight, defence=fight.defence + strength)
        ctx.emit(Reinforced(asked.seat, count, fight))
        _ask_attacker(ctx, fight)
    else:
        ctx.universe.players[asked.seat].army += strength
        fight = replace(fight, units=fight.units + strength, attack=fight.attack + strength)
        ctx.emit(Reinforced(asked.seat, count, fight))
        _decide(ctx, fight)


def may_add_recruits(pack: Pack, attacker: Player) -> bool:
    """Whether, for all that the others know, an attacker could still strengthen the attack."""
    return attacker.cards > 0 and attacker.army < pack.pieces.army


def _ask_attacker(ctx: MoveContext, fight: Fight) -> None:
    undecided = ctx.first_version or not fight.won
    if undecided and may_add_recruits(ctx.pack, ctx.universe.players[fight.attacker]):
        ctx.universe.pending.append(Countering(fight.attacker, fight))
    else:
        _decide(ctx, fight)


def _decide(ctx: MoveContext, fight: Fight) -> None:
    universe, seat = ctx.universe, fight.attacker
    ctx.emit(FightEnded(seat, fight, fight.won))
    if not fight.won:
        lose_units(ctx, seat, fight.units)
        tribute.charge(ctx, seat, Place("deposit" if fight.port else "territory", fight.tile))
        return
    universe.players[seat].conquests += 1
    if fight.port:
        del universe.ports[fight.tile]
        lose_units(ctx, seat, 1)
    else:
        del universe.holdings[fight.tile]
        ctx.ownership_changed = True
        universe.pending.append(Victorious(seat, fight))


def occupy(ctx: MoveContext, fight: Fight, give_up: str) -> None:
    seat, units = fight.attacker, units_to_occupy(fight)
    building.give_up(ctx, seat, give_up)
    building.place_base(ctx, seat, fight.tile)
    ctx.universe.players[seat].army -= units
    ctx.emit(Occupied(seat, fight.tile, units))


def lose_units(ctx: MoveContext, seat: Seat, units: int) -> None:
    ctx.universe.players[seat].army -= units
    ctx.emit(UnitsLost(seat, units))
