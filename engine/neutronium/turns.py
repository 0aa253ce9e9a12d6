"""The flow of play: carrying out a legal move, and going on until somebody has a choice."""

from collections.abc import Callable
from typing import Any, get_args

from engine.moves import Seat
from engine.neutronium import actions as do
from engine.neutronium import (
    building,
    capture,
    cards,
    combat,
    cycle,
    deck,
    decrees,
    effects,
    landing_actions,
    legal_moves,
    mega_structure,
    movement,
    navigation,
    races,
    trade,
    tribute,
)
from engine.neutronium.decisions import Arrived, Decision, Drawing, Indebted, Petitioning, Rolled, Starting
from engine.neutronium.events import DecreeDiscarded, MegaBuilt, TurnBegan
from engine.neutronium.move_context import Play

Rule = Callable[[Play, Any, Any], None]
"""Carries out an action, given the decision that it answers."""

_ANSWERS: dict[type[do.AnyAction], Rule] = {
    do.Explore: lambda play, asked, _: movement.travel(play, asked.seat, asked.roll),
    do.AcceptFate: lambda play, asked, _: deck.accept_paradox(play, asked.seat),
    do.PostponeFate: lambda play, asked, _: deck.postpone_paradox(play, asked.seat),
    do.Proclaim: lambda play, asked, _: decrees.proclaim(play, asked.seat, asked.decree),
    do.DiscardDecree: lambda play, asked, _: play.tell(DecreeDiscarded(asked.seat, asked.decree)),
    do.Hold: lambda play, asked, _: combat.answer(play, asked, 0),
    do.Reinforce: lambda play, asked, action: combat.answer(play, asked, action.cards),
    do.Occupy: lambda play, asked, action: combat.occupy(play, asked.fight, action.give_up),
    do.Raze: lambda play, asked, _: combat.lose_units(play, asked.seat, 1),
    do.NextLevel: lambda play, _, __: cycle.begin_level(play, play.universe.level + 1),
}
"""These close the decision."""

_STEPS: dict[type[do.AnyAction], Callable[[Play, Seat, Any], None]] = {
    **dict.fromkeys(get_args(landing_actions.Deed), landing_actions.arrive_and_do),
    **dict.fromkeys(get_args(navigation.Manoeuvre), navigation.navigate),
    do.Roll: lambda play, seat, _: navigation.roll(play, seat),
    do.Reroll: lambda play, _, __: navigation.reroll(play),
    do.PlayCard: lambda play, seat, action: effects.play_card(play, seat, action.card, action.target),
    do.SellCard: lambda play, seat, action: cards.sell(play, seat, [action.card]),
    do.FreeColony: lambda play, seat, action: building.add_free_colony(play, seat, action.territory),
    do.PayMega: lambda play, seat, action: mega_structure.pay(play, seat, action.payments),
    do.SellCards: lambda play, seat, action: cards.sell(play, seat, cards.spare(play, seat, action.cards)),
    do.SellUpgrade: lambda play, seat, action: building.sell_upgrade(play, seat, action.territory),
    do.SellPort: lambda play, seat, action: building.sell_port(play, seat, action.tile),
    do.SellTerritory: lambda play, seat, action: building.sell_territory(play, seat, action.territory),
}
"""These leave the decision standing, or replace it themselves."""


def carry_out(play: Play, seat: Seat, action: do.AnyAction) -> None:
    if step := _STEPS.get(type(action)):
        step(play, seat, action)
    else:
        _ANSWERS[type(action)](play, play.universe.pending.pop(), action)


def review_estates(play: Play) -> None:
    play.estates_changed = False
    capture.review(play)
    races.review(play)
    mega_structure.review(play)


def advance(play: Play) -> None:
    universe = play.universe
    while universe.ending is None:
        if play.estates_changed:
            review_estates(play)
        if (winner := mega_structure.builder(play.pack, universe)) is not None:
            play.tell(MegaBuilt(winner))
            cycle.end_game(play, "mega-structure")
        elif not universe.pending:
            _end_turn(play)
        elif not _needs_no_answer(play, universe.pending[-1]):
            return


def _needs_no_answer(play: Play, decision: Decision) -> bool:
    """Deals with the decision if there is nothing to ask."""
    pack, universe, seat = play.pack, play.universe, decision.seat
    if isinstance(decision, Starting):
        if universe.deals:
            trade.carry_out_accepted(play)
        return play.estates_changed
    if isinstance(decision, Rolled):
        if not navigation.is_final(pack, universe, decision):
            return False
        universe.pending.pop()
        movement.travel(play, seat, decision.roll)
    elif isinstance(decision, Arrived) and (deed := legal_moves.only_deed(pack, universe, decision)):
        carry_out(play, seat, deed)
    elif isinstance(decision, Drawing):
        universe.pending.pop()
        deck.draw(play, seat)
    elif isinstance(decision, Petitioning):
        universe.pending.pop()
        decrees.draw(play, seat)
    elif isinstance(decision, Indebted) and universe.players[seat].nn >= decision.nn:
        universe.pending.pop()
        tribute.pay(play, seat, decision.creditor, decision.nn)
    else:
        return False
    return True


def _end_turn(play: Play) -> None:
    universe = play.universe
    mega_structure.tick_sectors(play, universe.active)
    if mega_structure.builder(play.pack, universe) is not None:
        return
    if universe.paradoxes == deck.PARADOXES:
        cycle.end_cycle(play)
        if universe.pending or universe.ending:
            return
    seat = universe.active = (universe.active + 1) % len(universe.players)
    universe.turn += 1
    universe.navigated = False
    play.tell(TurnBegan(seat, universe.turn))
    if waiting := universe.players[seat].capture:
        capture.wait(play, seat, waiting)
    else:
        universe.pending.append(Starting(seat))
