"""The moves that standing orders make. Whether an order moves depends on public facts alone."""

from engine.neutronium import combat, legal_moves, mega_structure, trade, trade_reservations
from engine.neutronium.actions import AcceptFate, AnyAction, Hold, PayMega, Reinforce, Roll
from engine.neutronium.decisions import Countering, Defending, Fate, Rolled, Starting
from engine.neutronium.pack import Pack
from engine.neutronium.state import View
from engine.setup import Choices

REPLACED_BY_ROUTINE = ("roll", "reroll", "fate")
"""The orders that rest while the routine is on, since it makes those decisions itself."""


def follow(pack: Pack, view: View, orders: Choices) -> AnyAction | None:
    universe, decision = view.universe, view.universe.decision
    if decision is None or decision.seat != view.seat:
        return None
    if orders.get("routine") == "yes":
        orders = {**orders, **dict.fromkeys(REPLACED_BY_ROUTINE, "ask")}
    match decision:
        case Starting(seat):
            payments = mega_structure.payments_open(pack, universe, seat)
            if payments and orders["payments"] == "always":
                return PayMega(payments)
            idle = not universe.players[seat].cards and legal_moves.public(pack, universe, decision) == [
                Roll()
            ]
            rolls = orders["roll"] == "always" or (orders["roll"] == "idle" and idle)
            if rolls and not trade.fresh_offer(universe, seat):
                return Roll()
        case Rolled() if orders["reroll"] == "never":
            return legal_moves.only_landing_action(pack, universe, decision)
        case Defending() | Countering() if orders["defend"] != "ask":
            cards = combat.recruits_to_turn(pack, universe, decision, view.unpromised)
            playing = (
                cards
                and orders["defend"] == "enough"
                and not trade_reservations.forbid(pack, view, Reinforce(cards))
            )
            return Reinforce(cards) if playing else Hold()
        case Fate() if orders["fate"] == "accept":
            return AcceptFate()
    return None
