"""A cycle's pay-outs, a level's goal, and who stands where."""

from engine.moves import Seat
from engine.neutronium import economy, mega_structure, ownership
from engine.neutronium.pack import Nn, Pack
from engine.neutronium.state import Source, Statement, Universe
from engine.setup import Outcome, Result, places


def most_bases_bonus(pack: Pack, universe: Universe, seat: Seat) -> Nn:
    bases = [len(ownership.holdings_of(universe, other)) for other in range(len(universe.players))]
    board = pack.boards.large if universe.large else pack.boards.small
    return bases[seat] * board.most_bases if bases[seat] == max(bases) else 0


def payouts(pack: Pack, universe: Universe, seat: Seat) -> dict[Source, Nn]:
    """What the player would be paid if the cycle ended now."""
    territories = ownership.territories_of(universe, seat)
    due: dict[Source, Nn] = {
        "territory-income": sum(economy.territory_income(pack, universe, tile) for tile in territories),
        "port-income": economy.port_income(pack, universe, seat),
        "artifacts": universe.players[seat].cards * pack.money.card,
        "core-discovery": pack.money.core_discovery * (universe.core_finder == seat),
        "last-explorer": pack.money.last_explorer * (universe.last_explorer == seat),
        "most-bases": most_bases_bonus(pack, universe, seat),
    }
    return {source: nn for source, nn in due.items() if nn}


def goal_progress(pack: Pack, universe: Universe, seat: Seat) -> dict[str, tuple[int, int]]:
    """For each part of the level's goal, what the player has and what it takes."""
    player, goal = universe.players[seat], pack.level(universe.level)
    holdings = ownership.holdings_of(universe, seat)
    parts = {
        "bases": (len(holdings), goal.bases),
        "ports": (len(ownership.ports_of(universe, seat)), goal.ports),
        "colonies": (sum(holding.colonies for holding in holdings), goal.colonies),
        "conquests": (player.conquests, goal.conquests),
        "nn": (player.nn, goal.nn),
    }
    return {part: figures for part, figures in parts.items() if figures[1]}


def goal_met(pack: Pack, universe: Universe, seat: Seat) -> bool:
    if universe.allows("mega-structure"):
        return mega_structure.is_built(pack, universe.players[seat])
    return all(has >= takes for has, takes in goal_progress(pack, universe, seat).values())


def statements(pack: Pack, universe: Universe) -> list[Statement]:
    """Each seat's account of the level, ranked by the goal and then by Nn gained or the Mega-Structure."""
    players = universe.players
    met = [goal_met(pack, universe, seat) for seat in range(len(players))]
    final = universe.allows("mega-structure")
    ranks = [
        (goal, *(mega_structure.standing(player) if final else (player.nn - player.start_nn,)))
        for goal, player in zip(met, players, strict=True)
    ]
    return [
        Statement(player.start_nn, dict(player.ledger), player.nn, goal, place)
        for player, goal, place in zip(players, met, places(ranks), strict=True)
    ]


def outcome(universe: Universe) -> Outcome | None:
    """The result of a finished game. Level 5 alone decides a game that reaches it; a shorter one goes by
    goals met, then Nn gained."""
    if universe.ending is None:
        return None
    records = list(zip(*universe.journal, strict=True))
    if universe.allows("mega-structure"):
        order = [record[-1].place for record in records]
    else:
        order = places([(sum(s.goal_met for s in rec), rec[-1].end - rec[0].start) for rec in records])
    last = universe.journal[-1]
    return Outcome(universe.ending, [Result(p, s.end, s.goal_met) for p, s in zip(order, last, strict=True)])
