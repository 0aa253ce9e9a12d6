"""The legal answers to the pending decision. The public ones are listed from the universe alone."""

from collections.abc import Sequence

from engine.moves import Seat
from engine.neutronium import actions as do
from engine.neutronium import (
    card_effects,
    combat,
    landing_actions,
    mega_structure,
    ownership,
    roll_and_np_options,
    tribute,
)
from engine.neutronium.actions import AnyAction
from engine.neutronium.decisions import (
    Arrived,
    Countering,
    Decision,
    Decreeing,
    Defending,
    Exploring,
    Fate,
    Indebted,
    Resting,
    Rolled,
    Starting,
    Victorious,
)
from engine.neutronium.pack import Pack
from engine.neutronium.state import Universe

_FIXED: dict[type[Decision], list[AnyAction]] = {
    Fate: [do.AcceptFate(), do.PostponeFate()],
    Decreeing: [do.Proclaim(), do.DiscardDecree()],
    Defending: [do.Hold()],
    Countering: [do.Hold()],
    Resting: [do.NextLevel()],
}


def public(pack: Pack, universe: Universe, decision: Decision) -> list[AnyAction]:
    if isinstance(decision, Starting):
        return _before_the_roll(pack, universe, decision.seat)
    if isinstance(decision, Rolled):
        return landing_actions.open_to(pack, universe, decision) + roll_and_np_options.after_the_roll(
            pack, universe, decision
        )
    if isinstance(decision, (Arrived, Exploring)):
        return landing_actions.open_to(pack, universe, decision)
    if isinstance(decision, Indebted):
        return tribute.sales(pack, universe, decision)
    if isinstance(decision, Victorious):
        return [*map(do.Occupy, ownership.bases_to_give_up(pack, universe, decision.seat)), do.Raze()]
    return list(_FIXED[type(decision)])


def _before_the_roll(pack: Pack, universe: Universe, seat: Seat) -> list[AnyAction]:
    moves: list[AnyAction] = [do.Roll()]
    if universe.allows("mega-structure"):
        moves += [
            do.PayMega(count) for count in range(mega_structure.payments_open(pack, universe, seat), 0, -1)
        ]
    if "free-colony" not in universe.players[seat].used and ownership.has_sector_bonus(universe, seat, "B"):
        owned = ownership.territories_of(universe, seat)
        moves += [do.FreeColony(tile) for tile in owned if ownership.colonies_open(pack, universe, tile)]
    return moves + roll_and_np_options.before_the_roll(pack, universe, seat)


def secret(
    pack: Pack, universe: Universe, decision: Decision, hand: Sequence[str], shown: Sequence[AnyAction]
) -> list[AnyAction]:
    """The answers that depend on a hand, given the public ones that are `shown`."""
    moves: list[AnyAction] = []
    if not hand:
        return moves
    kinds = sorted(set(hand))
    if isinstance(decision, Starting):
        for card in kinds:
            moves += card_effects.ways_to_play(pack, universe, decision.seat, card)
    elif isinstance(decision, (Rolled, Arrived, Exploring)):
        moves += landing_actions.with_named_cards(shown, kinds)
        if isinstance(shown[0], do.PayTribute):
            for card in kinds:
                if card_effects.only_recruits(pack, card):
                    moves += card_effects.ways_to_play(pack, universe, decision.seat, card)
    elif isinstance(decision, (Defending, Countering)):
        strengths = combat.reinforcements(pack, universe, decision, hand)
        return [do.Reinforce(count + 1) for count in range(len(strengths))]
    elif not isinstance(decision, Indebted):
        return moves
    moves += map(do.SellCard, kinds)
    return moves


def answers(pack: Pack, universe: Universe, decision: Decision, hand: Sequence[str]) -> list[AnyAction]:
    shown = public(pack, universe, decision)
    return shown + secret(pack, universe, decision, hand, shown)


def allows(
    pack: Pack, universe: Universe, decision: Decision, hand: Sequence[str], action: AnyAction
) -> bool:
    """Whether a move is legal. The most usual moves are checked first, to save listing all of them."""
    if isinstance(decision, Starting) and isinstance(action, do.Roll):
        return True
    if isinstance(decision, Rolled) and action in landing_actions.open_to(pack, universe, decision):
        return True
    return action in answers(pack, universe, decision, hand if action.secret else ())


def only_landing_action(pack: Pack, universe: Universe, landing: Rolled | Arrived) -> AnyAction | None:
    """The only landing action, if public facts leave no other. A hand could always hold a Recruit to attack
    with."""
    first, *others = landing_actions.open_to(pack, universe, landing)
    armed = universe.allows("combat") and universe.players[landing.seat].cards
    return None if others or (armed and isinstance(first, do.PayTribute)) else first
