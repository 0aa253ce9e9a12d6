"""The features that foretell a seat's Nn at the end of a level before the last.

All but `banked` shrink with the time left, so that the forecast is exact when the cycle ends.
"""

from collections.abc import Sequence
from typing import NamedTuple

from engine.moves import Seat
from engine.neutronium import economy, ownership
from engine.neutronium.computer.expert.hand_summary import Hand
from engine.neutronium.pack import Nn, Pack
from engine.neutronium.state import Universe


class Estate(NamedTuple):
    """What follows from the territories alone, which most moves leave as they are."""

    bases: int
    colonies: int
    income: Nn
    lead: int
    """Its bases less those of the rival with the most, up to three either way."""

    own_colour: int
    growth: tuple[float, ...]
    """The further income from no, one, two and more colonies, each put where it earns most."""


def estate(pack: Pack, universe: Universe, seat: Seat) -> Estate:
    bases, race = [0] * len(universe.players), universe.players[seat].race
    colonies = income = own_colour = 0
    ladders = []
    for tile, held in universe.holdings.items():
        bases[held.owner] += 1
        if held.owner == seat:
            territory, built = pack.territories[tile], held.colonies
            colonies += built
            income += territory.income[built]
            own_colour += territory.race == race
            if built < ownership.MOST_COLONIES:
                ladder = territory.income[built : ownership.MOST_COLONIES + 1]
                ladders.append(((ladder[0] - ladder[-1]) / (len(ladder) - 1), ladder))
    growth = [0.0]
    if universe.allows("colonies"):
        for _, ladder in sorted(ladders):
            start = growth[-1] - ladder[0]
            growth += [start + step for step in ladder[1:]]
    own = bases.pop(seat)
    return Estate(own, colonies, income, max(-3, min(3, own - max(bases))), own_colour, tuple(growth))


def features(
    pack: Pack, universe: Universe, seat: Seat, owned: Estate, hand: Hand, draws: float, deposits: int
) -> dict[str, float]:
    """`draws` is the seat's share of the cards still to be drawn, and `deposits` is how many have no port."""
    player, ports = universe.players[seat], list(universe.ports.values()).count(seat)
    soon, later, long = draws / (draws + 0.7), draws / (draws + 4), draws / 20
    port_income = economy.income_of_ports(pack, ports)
    bonus = owned.bases * (pack.boards.large if universe.large else pack.boards.small).most_bases

    lacking = max(0, pack.pieces.territories_for_colony - owned.bases) * (len(owned.growth) > 1)
    ready = 1.0
    for _ in range(lacking):
        ready *= 0.9 * later
    from_afar = ready * _along(owned.growth, hand.upgrades)
    from_hand = ready * _along(owned.growth, hand.upgrades + hand.plain)
    from_deck = ready * _along(owned.growth, hand.upgrades + hand.plain + 0.6 * draws)

    reach = 0.25 * draws + min(player.cards, 0.15 * draws) + soon * hand.ports
    more_ports = min(reach, 0.75 * deposits, pack.pieces.ports - ports) * universe.allows("building")
    port_growth = _along([0, *pack.money.port_income], ports + more_ports) - port_income
    np = np_in_use(pack, player.np) * universe.allows("navigation")
    fights = universe.allows("combat")
    return {
        "banked": player.nn + owned.income + port_income + player.cards * pack.money.card
        + bonus * (owned.lead >= 0),
        "tribute": owned.income * long,
        "port-income": port_income * long,
        "port-growth": port_growth * later,
        "early-port-growth": port_growth * long,
        "ports": ports * later,
        "colonies-from-afar": from_afar * soon,
        "colonies-from-hand": (from_hand - from_afar) * later,
        "colonies-from-deck": (from_deck - from_hand) * later,
        "bases": owned.bases * later,
        "bases-lacking": max(0, pack.pieces.territories_for_colony - owned.bases) * long,
        "most-bases-now": bonus * (owned.lead >= 0) * later,
        "lead-in-bases": owned.lead * later,
        "cards": player.cards * later,
        "early-cards": player.cards * long,
        "upgrade-cards": hand.upgrades * later,
        "claim-cards": hand.claims * later,
        "home-cards": hand.jumps_home * later,
        "core-cards": hand.jumps_to_core * (port_income + port_growth * later) * soon,
        "draw-cards": hand.draws * later,
        "recruits": (hand.recruits + 0.7 * player.army) * later,
        "np": np * later,
        "np-with-ports": np * port_income * later / 100,
        "cash": min(player.nn, 12 * pack.money.card) * later,
        "race-bonus": fights * (owned.own_colour >= pack.races.bases) * long,
    }  # fmt: skip


def np_in_use(pack: Pack, np: int) -> float:
    """NP, each counting less the nearer it is to the cap, where the next would be lost."""
    np = min(np, pack.navigation.most + 1)
    return np - 0.3 * np * np / pack.navigation.most


def goal_chance(pack: Pack, universe: Universe, seat: Seat, owned: Estate, nn: float, draws: float) -> float:
    """A rough chance of meeting the level's goal, for a seat that is expected to end with these Nn."""
    goal, player = pack.level(universe.level), universe.players[seat]
    lacking = max(0, goal.bases - owned.bases) + max(0, goal.colonies - owned.colonies)
    lacking += max(0, goal.ports - list(universe.ports.values()).count(seat))
    lacking += 2 * max(0, goal.conquests - player.conquests)
    chance = draws / (draws + 2 * lacking) if lacking else 1.0
    if goal.nn:
        ahead = (nn + 0.5 - goal.nn) / (0.01 + draws * pack.money.card / 2)
        chance *= 0.5 + 0.5 * ahead / (1 + abs(ahead))
    return chance


def _along(curve: Sequence[float], at: float) -> float:
    whole = int(at)
    if whole >= len(curve) - 1:
        return curve[-1]
    return curve[whole] + (at - whole) * (curve[whole + 1] - curve[whole])
