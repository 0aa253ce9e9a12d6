"""A tournament's standings, which are derived from its pairings."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from bot.features.results import ranks
from bot.features.tournaments.store import BYE, Enrolment, Pairing, Tournament, Tournaments
from bot.store.database import Repositories
from bot.text.i18n import Translator, language_of
from bot.text.sanitize import escape


@dataclass(frozen=True)
class Standing:
    entry: Enrolment
    points: int
    wins: int
    opponents: int
    """The average points of those whom the entrant has met."""

    rank: ranks.Rank
    final_place: int | None


@dataclass(frozen=True)
class TournamentStandings:
    tournament: Tournament
    ranked: Sequence[Standing]
    """The best first. No two share a place."""

    pairings: Sequence[Pairing]

    @property
    def champion(self) -> Standing | None:
        """The leader of a finished tournament, unless they have left it or have won nothing."""
        leader = self.ranked[0] if self.tournament.status == "finished" and self.ranked else None
        return (
            leader if leader and leader.entry.active and (leader.points or leader.final_place == 1) else None
        )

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

    def names_at(self, seated: Sequence[Pairing], say: Translator) -> list[str]:
        entries = [self.entry_of(one.user_id) for one in seated]
        return [entry.name if entry and entry.name else say("former-player") for entry in entries]

    def describe(self, seated: Sequence[Pairing], say: Translator) -> dict[str, str]:
        """The tournament's name, a table's name and its entrants' points, as values for a message."""
        points = (
            f"{escape(name)} {p.points}" for p, name in zip(seated, self.names_at(seated, say), strict=True)
        )
        table = table_name(self.tournament, seated[0].round, seated[0].number, say)
        return {"name": escape(self.tournament.name), "table": table, "points": ", ".join(points)}

    def entry_of(self, user_id: int) -> Enrolment | None:
        return next((standing.entry for standing in self.ranked if standing.entry.user_id == user_id), None)


def translator_of(tournament: Tournament) -> Translator:
    return Translator(language_of(tournament.table_settings.get("language")), tournament.game)


def table_name(tournament: Tournament, round_number: int, number: int, say: Translator) -> str:
    if round_number > tournament.rounds:
        return say("tournament-final")
    return say("tournament-table", round=round_number, table=number)


async def standings_of(repos: Repositories, tournament: Tournament) -> TournamentStandings:
    entries, pairings = (
        await repos[Tournaments].entries(tournament.id),
        await repos[Tournaments].pairings(tournament.id),
    )
    own: dict[int, list[Pairing]] = {entry.user_id: [] for entry in entries}
    tables: dict[tuple[int, int], list[int]] = {}
    final: dict[int, int | None] = {}
    for pairing in (pairing for pairing in pairings if pairing.points is not None):
        if pairing.round > tournament.rounds:
            final[pairing.user_id] = pairing.place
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
            "final": 1 + len(entries) - place if (place := final.get(entry.user_id)) else 0,
            "points": points[entry.user_id],
            "wins": wins,
            "opponents": opponents,
            "lot": entry.lot,
        }
        standings.append(Standing(entry, points[entry.user_id], wins, opponents, rank, place))
    order = ranks.in_order([standing.rank for standing in standings])
    return TournamentStandings(tournament, [standings[index] for _, index in order], pairings)
