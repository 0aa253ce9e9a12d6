"""What an organiser does: starting and cancelling, ruling on a table, and replacing an entrant.

Whatever takes something from an entrant is a motion, which needs their consent or Manage Server.
"""

from typing import Literal

import msgspec

from bot.core import clocks, motions
from bot.core.identity import Person
from bot.core.service import Service
from bot.core.time import DAY
from bot.core.transaction import Transaction
from bot.features.results import voiding
from bot.features.results.store import GameResult, Results
from bot.features.tournaments import entries, scoring
from bot.features.tournaments.scoring import Bulletin
from bot.features.tournaments.standings import TournamentStandings, standings_of
from bot.features.tournaments.store import Enrolment, Pairing, Tournament, Tournaments
from bot.store.database import Repositories
from bot.store.motions import Motion
from bot.store.table_data import Table
from bot.tables.occupants import occupant_for
from bot.tables.play import ending
from bot.tables.seats import seat_handover
from bot.text.i18n import Translator
from bot.text.sanitize import escape
from engine.moves import Refused

LEADERS_ASKED = 3

Verdict = Literal["scores", "nobody"] | int
"""A table is decided by its present scores, gives nobody points, or is won by the entrant in this seat."""


async def start(
    service: Service, guild_id: int, text: str | None, by: Person, channel_id: int | None = None
) -> Tournament:
    """Begins round 1 or, if entrants have to be called first, sets its time. A stuck one goes on here."""
    async with service.write() as transaction:
        repos, now = transaction.repos, transaction.now
        entries.require_organiser(tournament := await entries.find(repos, guild_id, text), by)
        entrants = await repos[Tournaments].entries(tournament.id)
        missing = set(entries.not_ready(tournament, entrants, now)) - {by.id}
        if tournament.stuck_since and channel_id:
            tournament.channel_id = channel_id
        elif tournament.status != "open":
            raise Refused("tournament-started", name=tournament.name)
        elif tournament.planned_at and not by.manager:
            raise Refused("tournament-is-planned", name=tournament.name)
        elif len(entrants) < entries.FEWEST_ENTRANTS:
            raise Refused("too-few-entrants", fewest=entries.FEWEST_ENTRANTS, entered=len(entrants))
        elif not missing or (tournament.starts_at and by.manager):
            tournament.status = "running"
        elif tournament.starts_at is None:
            tournament.starts_at = now + DAY
            await scoring.announce(transaction, tournament, Bulletin(tournament.id, "ready"), ready=missing)
        if tournament.planned_at:
            tournament.planned_at = None
            await scoring.announce(transaction, tournament, Bulletin(tournament.id, "soon"))
        for own in (entry for entry in entrants if entry.user_id == by.id):
            await repos[Tournaments].save_entry(msgspec.structs.replace(own, seen_at=now))
        await repos[Tournaments].save(tournament)
        await scoring.wake(transaction, guild_id, tournament.id)
    return tournament


async def _live(transaction: Transaction, motion: Motion, tournament_id: str) -> Tournament:
    entries.require_live(tournament := await entries.find(transaction.repos, motion.guild_id, tournament_id))
    return tournament


async def _standings(service: Service, tournament_id: str) -> TournamentStandings:
    tournament = await service.read[Tournaments].get(tournament_id)
    assert tournament is not None
    return await standings_of(service.read, tournament)


class Cancelling(motions.Change):
    kind = "cancel-tournament"
    tournament_id: str

    async def make(self, transaction: Transaction, motion: Motion) -> None:
        await scoring.cancel(transaction, await _live(transaction, motion, self.tournament_id))

    async def in_words(self, service: Service, say: Translator) -> str:
        name = (await _standings(service, self.tournament_id)).tournament.name
        return say("motion-cancel-tournament", name=escape(name))


async def cancel(service: Service, guild_id: int, text: str, by: Person, channel_id: int = 0) -> bool:
    """Cancels a tournament or asks its leaders and finalists, and returns whether it is cancelled."""
    async with service.write() as transaction:
        entries.require_organiser(tournament := await entries.find(transaction.repos, guild_id, text), by)
        standings = await standings_of(transaction.repos, tournament)
        active = [standing for standing in standings.ranked if standing.entry.active]
        losers = {s.entry.user_id for s in active[:LEADERS_ASKED] if tournament.round}
        losers |= {
            one.user_id for seated in standings.tables().values() for one in seated if standings.in_final
        }
        return await motions.propose(transaction, guild_id, channel_id, Cancelling(tournament.id), by, losers)


async def _overruled(repos: Repositories, table: Table | None) -> list[GameResult]:
    """The results that a ruling on this table voids. Erasures can have left a finished game without any."""
    return await repos[Results].of_table(table.id) if table and table.outcome and not table.voided else []


class Ruling(motions.Change):
    kind = "ruling"
    tournament_id: str
    round: int
    number: int
    ranks: dict[int, int]
    """The rank of each seat that gets points. The highest wins."""

    was_open: bool
    """Whether the table was still undecided. Consent to a ruling does not reach a later result."""

    def _applied(self, standings: TournamentStandings) -> list[Pairing]:
        pairings = standings.tables(self.round)[self.number]
        scoring.decide(pairings, {p.user_id: self.ranks[p.seat] for p in pairings if p.seat in self.ranks})
        return pairings

    async def make(self, transaction: Transaction, motion: Motion) -> None:
        repos, tournament = transaction.repos, await _live(transaction, motion, self.tournament_id)
        standings = await standings_of(repos, tournament)
        first = standings.tables(self.round)[self.number][0]
        if (first.points is None) != self.was_open:
            raise Refused("outdated")
        if (table := await repos.tables.get(first.table_id or "")) and table.live:
            await ending.abandon(transaction.edit(table))
        elif results := await _overruled(repos, table):
            # A game has one ranking, so the one that is overruled must not stay in the ratings.
            await voiding.strike(transaction, results, motion)
        await repos[Tournaments].save_pairings(pairings := self._applied(standings))
        news = Bulletin(tournament.id, "ruling", self.round, self.number, motion.proposer_id, motion.id)
        await scoring.announce(
            transaction, tournament, news, ruling={p.user_id for p in pairings} - {news.by}
        )
        await scoring.wake(transaction, tournament.guild_id, tournament.id)

    async def in_words(self, service: Service, say: Translator) -> str:
        standings = await _standings(service, self.tournament_id)
        return say("motion-ruling", **standings.describe(self._applied(standings), say))


async def rule(
    service: Service,
    guild_id: int,
    text: str,
    by: Person,
    which: tuple[int, int],
    verdict: Verdict,
    channel_id: int = 0,
) -> bool:
    """Decides the table with this round and number or asks its players, and returns whether it is decided."""
    async with service.write() as transaction:
        repos = transaction.repos
        entries.require_organiser(tournament := await entries.find(repos, guild_id, text), by)
        standings = await standings_of(repos, tournament)
        if not (pairings := standings.tables(which[0]).get(which[1])):
            raise Refused("no-such-game")
        table = await repos.tables.get(pairings[0].table_id or "")
        stayed = scoring.still_playing(table) if table else None
        ranks = {} if verdict == "nobody" else {p.seat: int(p.seat == verdict) for p in pairings}
        if table and stayed is not None and verdict == "scores":
            scores = (await repos.log.at(table.id, table.last_entry))[0].scores
            ranks = {p.seat: scores[stayed[p.user_id].seat] for p in pairings if p.user_id in stayed}
        is_open = pairings[0].points is None
        in_it = [p for p in pairings if (stayed is None or p.user_id in stayed if is_open else p.points)]
        ruling = Ruling(tournament.id, *which, ranks, is_open)
        losers = [p.user_id for p in in_it if p.seat != verdict]
        if results := await _overruled(repos, table):
            # The ruling voids the game, which costs even its winner a rating.
            losers += voiding.losers(results, service.games[tournament.game])
        return await motions.propose(transaction, guild_id, channel_id, ruling, by, losers)


async def replaceable(repos: Repositories, tournament: Tournament, old_id: int, new: Person) -> Enrolment:
    """The entry that is to pass to the new person. Refuses a person who has one of their own."""
    if (old := await entries.entry_of(repos, tournament, old_id)) is None:
        raise Refused("not-an-entrant", name=tournament.name)
    if await entries.entry_of(repos, tournament, new.id):
        raise Refused("substitute-entered", player=new.name)
    return old


class Substitution(motions.Change):
    kind = "replace-entrant"
    tournament_id: str
    old_id: int
    new_id: int
    name: str
    username: str

    async def make(self, transaction: Transaction, motion: Motion) -> None:
        repos, tournament = transaction.repos, await _live(transaction, motion, self.tournament_id)
        old = await replaceable(
            repos, tournament, self.old_id, new := Person(self.new_id, self.name, self.username)
        )
        playing = [p for p in await repos[Tournaments].pairings(tournament.id) if p.points is None]
        own = next((pairing for pairing in playing if pairing.user_id == old.user_id), None)
        table = await repos.tables.get(own.table_id or "") if own else None
        seat = table.seat_of(old.user_id) if table and table.live else None
        if table and seat is not None:
            seat_handover.require_stranger(table, seat, new.id)
            tx = transaction.edit(table)
            await seat_handover.hand_over(tx, seat, await occupant_for(tx, new), "replaced")
            clocks.await_the_absent(tx.table, tx.now)
        if own and (table is None or seat is not None):
            await repos[Tournaments].save_pairings([msgspec.structs.replace(own, user_id=new.id)])
        old.active = False
        await (repos[Tournaments].save_entry if tournament.round else repos[Tournaments].drop_entry)(old)
        await repos[Tournaments].save_entry(
            Enrolment(
                tournament.id,
                tournament.guild_id,
                new.id,
                new.name,
                new.username,
                old.lot,
                seen_at=transaction.now,
            )
        )

    async def in_words(self, service: Service, say: Translator) -> str:
        name = (await _standings(service, self.tournament_id)).tournament.name
        return say(
            "motion-replace-entrant", name=escape(name), old=f"<@{self.old_id}>", new=f"<@{self.new_id}>"
        )


async def replace(
    service: Service, guild_id: int, text: str, by: Person, old_id: int, new: Person, channel_id: int = 0
) -> bool:
    """Gives an entrant's place and seat, but not their points, to somebody who agrees to take them."""
    async with service.write() as transaction:
        entries.require_organiser(tournament := await entries.find(transaction.repos, guild_id, text), by)
        old = await replaceable(transaction.repos, tournament, old_id, new)
        if tournament.round > tournament.rounds and not by.manager:
            raise Refused("managers-only")
        change = Substitution(tournament.id, old_id, new.id, new.name, new.username)
        return await motions.propose(
            transaction, guild_id, channel_id, change, by, [old_id] * old.active, [new.id]
        )
