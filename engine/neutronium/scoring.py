"""A cycle's pay-outs, a level's goal, and who stands where."""

from collections.abc import Sequence

from msgspec.structs import replace

from engine.moves import Seat
from engine.neutronium import economy, mega_structure, ownership
from engine.neutronium.decisions import Resting
from engine.neutronium.pack import Nn, Pack
from engine.neutronium.state import Options, Source, Statement, Universe
from engine.setup import Outcome, Result, places

Rank = tuple[int, ...]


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


def goal_prize(pack: Pack, options: Options, level: int) -> Nn:
    """What meeting a level's goal adds to the final score. Only an evening has such prizes."""
    return pack.money.evening_goals[level - options.first_level] if options.richest_wins else 0


def prizes(pack: Pack, universe: Universe, record: Sequence[Statement]) -> Nn:
    """The prizes that a player has won in these levels, of which the present one is the last."""
    levels = enumerate(record, universe.level + 1 - len(record))
    return sum(goal_prize(pack, universe.options, level) for level, account in levels if account.goal_met)


def _rank(pack: Pack, universe: Universe, seat: Seat, record: Sequence[Statement]) -> Rank:
    """What a seat is ranked by over these levels, the most important figure first."""
    if universe.allows("mega-structure"):
        return record[-1].goal_met, *mega_structure.standing(universe.players[seat])
    gain = record[-1].end - record[0].start
    if universe.options.richest_wins:
        return (gain + prizes(pack, universe, record),)
    return sum(account.goal_met for account in record), gain


def statements(pack: Pack, universe: Universe) -> list[Statement]:
    """Each seat's account of the level, with its place in that level."""
    accounts = [
        Statement(player.start_nn, dict(player.ledger), player.nn, goal_met(pack, universe, seat), place=1)
        for seat, player in enumerate(universe.players)
    ]
    order = places([_rank(pack, universe, seat, [account]) for seat, account in enumerate(accounts)])
    return [replace(account, place=place) for account, place in zip(accounts, order, strict=True)]


def ranks(pack: Pack, universe: Universe) -> list[Rank]:
    """What each seat would be ranked by if the game ended now, after the pay-outs of a level under way."""
    journal = universe.journal
    if not isinstance(universe.decision, Resting | None):
        paid = [
            replace(player, nn=player.nn + sum(payouts(pack, universe, seat).values()))
            for seat, player in enumerate(universe.players)
        ]
        universe = replace(universe, players=paid)
        journal = [*journal, statements(pack, universe)]
    return [_rank(pack, universe, seat, record) for seat, record in enumerate(zip(*journal, strict=True))]


def outcome(pack: Pack, universe: Universe) -> Outcome | None:
    """The result of a finished game. Level 5 alone decides a game that reaches it, and the richest wins an
    evening. Any other goes by goals met, then Nn gained."""
    if universe.ending is None:
        return None
    order = places(ranks(pack, universe))
    results = [
        Result(place, record[-1].end + prizes(pack, universe, record), record[-1].goal_met)
        for place, record in zip(order, zip(*universe.journal, strict=True), strict=True)
    ]
    return Outcome(universe.ending, results)
