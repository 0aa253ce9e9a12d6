"""The flow of play: carrying out a legal move, and going on until somebody has a choice."""

from collections.abc import Callable
from typing import Any, get_args

from engine.moves import Seat
from engine.neutronium import actions as do
from engine.neutronium import (
    building,
    capture,
    card_effects,
    combat,
    cycle,
    deck,
    hands,
    landing_actions,
    legal_moves,
    mega_structure,
    movement,
    roll_and_np_options,
    trade,
    tribute,
)
from engine.neutronium.decisions import Arrived, Decision, Drawing, Indebted, Petitioning, Rolled, Starting
from engine.neutronium.events import DecreeDiscarded, MegaBuilt, RaceBonusChanged, TurnBegan
from engine.neutronium.move_context import MoveContext
from engine.neutronium.ownership import bases_of_own_colour

Rule = Callable[[MoveContext, Any, Any], None]
"""A function that carries out an action, given the decision that it answers."""

_ANSWERS: dict[type[do.AnyAction], Rule] = {
    do.Explore: lambda ctx, asked, _: movement.travel(ctx, asked.seat, asked.roll),
    do.AcceptFate: lambda ctx, asked, _: deck.accept_paradox(ctx, asked.seat),
    do.PostponeFate: lambda ctx, asked, _: deck.postpone_paradox(ctx, asked.seat),
    do.Proclaim: lambda ctx, asked, _: card_effects.proclaim(ctx, asked.seat, asked.decree),
    do.DiscardDecree: lambda ctx, asked, _: ctx.emit(DecreeDiscarded(asked.seat, asked.decree)),
    do.Hold: lambda ctx, asked, _: combat.answer(ctx, asked, 0),
    do.Reinforce: lambda ctx, asked, action: combat.answer(ctx, asked, action.cards),
    do.Occupy: lambda ctx, asked, action: combat.occupy(ctx, asked.fight, action.give_up),
    do.Raze: lambda ctx, asked, _: combat.lose_units(ctx, asked.seat, 1),
    do.NextLevel: lambda ctx, _, __: cycle.begin_level(ctx, ctx.universe.level + 1),
}
"""The rules for the actions that close the pending decision."""

_STEPS: dict[type[do.AnyAction], Callable[[MoveContext, Seat, Any], None]] = {
    **dict.fromkeys(get_args(landing_actions.LandingAction), landing_actions.arrive_and_do),
    **dict.fromkeys(get_args(roll_and_np_options.NavigationAction), roll_and_np_options.navigate),
    do.Roll: lambda ctx, seat, _: roll_and_np_options.roll(ctx, seat),
    do.Reroll: lambda ctx, _, __: roll_and_np_options.reroll(ctx),
    do.PlayCard: lambda ctx, seat, action: card_effects.play_card(ctx, seat, action.card, action.target),
    do.SellCard: lambda ctx, seat, action: hands.sell(ctx, seat, [action.card]),
    do.FreeColony: lambda ctx, seat, action: building.add_free_colony(ctx, seat, action.territory),
    do.PayMega: lambda ctx, seat, action: mega_structure.pay(ctx, seat, action.payments),
    do.SellCards: lambda ctx, seat, action: hands.sell(ctx, seat, hands.spare(ctx, seat, action.cards)),
    do.SellUpgrade: lambda ctx, seat, action: building.sell_upgrade(ctx, seat, action.territory),
    do.SellPort: lambda ctx, seat, action: building.sell_port(ctx, seat, action.tile),
    do.SellTerritory: lambda ctx, seat, action: building.sell_territory(ctx, seat, action.territory),
}
"""The rules for the actions that leave the pending decision standing, or replace it themselves."""


def apply_action(ctx: MoveContext, seat: Seat, action: do.AnyAction) -> None:
    if step := _STEPS.get(type(action)):
        step(ctx, seat, action)
    else:
        _ANSWERS[type(action)](ctx, ctx.universe.pending.pop(), action)


def review_ownership(ctx: MoveContext) -> None:
    ctx.ownership_changed = False
    capture.review(ctx)
    _review_race_bonuses(ctx)
    mega_structure.review(ctx)


def advance(ctx: MoveContext) -> None:
    universe = ctx.universe
    while universe.ending is None:
        if ctx.ownership_changed:
            review_ownership(ctx)
        if (winner := mega_structure.builder(ctx.pack, universe)) is not None:
            ctx.emit(MegaBuilt(winner))
            if not ctx.first_version:
                trade.carry_out_accepted(ctx)
            cycle.end_game(ctx, "mega-structure")
        elif not universe.pending and universe.deals and universe.agreed and not ctx.first_version:
            trade.carry_out_accepted(ctx)
        elif not universe.pending:
            _end_turn(ctx)
        elif not _needs_no_answer(ctx, universe.pending[-1]):
            break
    if universe.deals and not ctx.first_version:
        trade.close_void_offers(ctx)


def _needs_no_answer(ctx: MoveContext, decision: Decision) -> bool:
    """Resolves a decision that leaves the player no choice, and returns whether it did."""
    pack, universe, seat = ctx.pack, ctx.universe, decision.seat
    if isinstance(decision, Starting):
        if universe.deals:
            trade.carry_out_accepted(ctx)
        return ctx.ownership_changed
    if isinstance(decision, Rolled):
        if not roll_and_np_options.is_final(pack, universe, decision):
            return False
        universe.pending.pop()
        movement.travel(ctx, seat, decision.roll)
    elif isinstance(decision, Arrived) and (
        action := legal_moves.only_landing_action(pack, universe, decision)
    ):
        apply_action(ctx, seat, action)
    elif isinstance(decision, Drawing):
        universe.pending.pop()
        deck.draw(ctx, seat)
    elif isinstance(decision, Petitioning):
        universe.pending.pop()
        card_effects.draw_decree(ctx, seat)
    elif isinstance(decision, Indebted) and universe.players[seat].nn >= decision.nn:
        universe.pending.pop()
        tribute.pay(ctx, seat, decision.creditor, decision.nn)
    else:
        return False
    return True


def _end_turn(ctx: MoveContext) -> None:
    universe = ctx.universe
    mega_structure.tick_sectors(ctx, universe.active)
    if mega_structure.builder(ctx.pack, universe) is not None:
        return
    if universe.paradoxes == deck.PARADOXES:
        cycle.end_cycle(ctx)
        if universe.pending or universe.ending:
            return
    seat = universe.active = (universe.active + 1) % len(universe.players)
    universe.turn += 1
    universe.navigated = False
    ctx.emit(TurnBegan(seat, universe.turn))
    if waiting := universe.players[seat].capture:
        capture.wait(ctx, seat, waiting)
    else:
        universe.pending.append(Starting(seat))


def _review_race_bonuses(ctx: MoveContext) -> None:
    """Switches them on and off. Each bonus is implemented with the mechanic that it changes."""
    pack, universe = ctx.pack, ctx.universe
    if not universe.allows("races"):
        return
    for seat, player in enumerate(universe.players):
        active = bases_of_own_colour(pack, universe, seat) >= pack.races.bases
        if active != player.race_active:
            player.race_active = active
            ctx.emit(RaceBonusChanged(seat, player.race, active))
        if active and player.race == "asters" and "asters-np" not in player.used:
            player.used.append("asters-np")
            ctx.gain_np(seat, pack.races.asters_np)
