"""A tournament's standings, which are derived from its pairings."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from bot.campaigns import ties
from bot.store.database import Repositories
from bot.store.tournaments import BYE, Entry, Pairing, Tournament


@dataclass(frozen=True)
class Standing:
    entry: Entry
    points: int
    wins: int
    opponents: int
    """The average points of those whom the entrant has met."""

    rank: ties.Rank


@dataclass(frozen=True)
class TournamentStandings:
    tournament: Tournament
    ranked: Sequence[Standing]
    """The best first. No two share a place."""

    pairings: Sequence[Pairing]

    @property
    def champion(self) -> Standing | None:
        """The leader of a finished tournament, unless they have left it or have no points."""
        leader = self.ranked[0] if self.tournament.status == "finished" and self.ranked else None
        return leader if leader and leader.entry.active and leader.points else None

    @property
    def in_final(self) -> bool:
        return self.tournament.round > self.tournament.rounds

    def tables(self, round_number: int | None = None) -> dict[int, list[Pairing]]:
        """A round's pairings by table number, by default the present round's. `BYE` is no table."""
        tables: dict[int, list[Pairing]] = {}
        for pairing in self.pairings:
            if pairing.round == (round_number or self.tournament.round) and pairing.number != BYE:
                tables.setdefault(pairing.number, []).append(pairing)
        return tables

    def entry_of(self, user_id: int) -> Entry | None:
        return next((standing.entry for standing in self.ranked if standing.entry.user_id == user_id), None)


async def standings_of(repos: Repositories, tournament: Tournament) -> TournamentStandings:
    entries, pairings = (
        await repos.tournaments.entries(tournament.id),
        await repos.tournaments.pairings(tournament.id),
    )
    own: dict[int, list[Pairing]] = {entry.user_id: [] for entry in entries}
    tables: dict[tuple[int, int], list[int]] = {}
    final: dict[int, int] = {}
    for pairing in (pairing for pairing in pairings if pairing.points is not None):
        if pairing.round > tournament.rounds:
            final[pairing.user_id] = 0 if pairing.place is None else 1 + len(entries) - pairing.place
        else:
            own[pairing.user_id].append(pairing)
            tables.setdefault((pairing.round, pairing.number), []).append(pairing.user_id)
    points = {user_id: sum(pairing.points or 0 for pairing in played) for user_id, played in own.items()}
    standings = []
    for entry in entries:
        played = [pairing for pairing in own[entry.user_id] if pairing.number != BYE]
        met = [points[other] for p in played for other in tables[p.round, p.number] if other != entry.user_id]
        wins, opponents = sum(pairing.place == 1 for pairing in played), round(fmean(met or [0]))
        rank = {
            "member": entry.active,
            "final": final.get(entry.user_id, 0),
            "points": points[entry.user_id],
            "wins": wins,
            "opponents": opponents,
            "lot": entry.lot,
        }
        standings.append(Standing(entry, points[entry.user_id], wins, opponents, rank))
    order = ties.in_order([standing.rank for standing in standings])
    return TournamentStandings(tournament, [standings[index] for _, index in order], pairings)
