"""What an organiser does: starting and cancelling, ruling on a table, and replacing an entrant."""

from typing import Literal

import msgspec

from bot.store.database import Repositories
from bot.store.jobs import Job
from bot.store.tournaments import Entry, Tournament
from bot.tables import ending, seat_handover
from bot.tables.new_occupants import occupant_for
from bot.tables.permissions import Person
from bot.tables.service import TableService
from bot.tournaments import entries, scoring
from bot.tournaments.rounds import ANNOUNCE
from bot.tournaments.standings import standings_of
from engine.moves import Refused

Verdict = Literal["scores", "nobody"] | int
"""A table is decided by its present scores, gives nobody points, or is won by the entrant in this seat."""


async def start(service: TableService, guild_id: int, text: str | None, by: Person) -> Tournament:
    async with service.write() as transaction:
        repos = transaction.repos
        entries.require_organiser(tournament := await entries.find(repos, guild_id, text), by)
        if tournament.status != "open":
            raise Refused("tournament-started", name=tournament.name)
        if (entered := len(await repos.tournaments.entries(tournament.id))) < entries.FEWEST_ENTRANTS:
            raise Refused("too-few-entrants", fewest=entries.FEWEST_ENTRANTS, entered=entered)
        tournament.status = "running"
        await repos.tournaments.save(tournament)
        await scoring.wake(transaction, guild_id, tournament.id)
    return tournament


async def cancel(service: TableService, guild_id: int, text: str, by: Person) -> Tournament:
    """Ends a tournament without a champion. Its running games go on as ordinary ones."""
    async with service.write() as transaction:
        repos = transaction.repos
        entries.require_organiser(tournament := await entries.find(repos, guild_id, text), by)
        tournament.status = "cancelled"
        await repos.tournaments.save(tournament)
        for table in await repos.tables.of_server(guild_id, live=True):
            if table.tournament_id == tournament.id:
                transaction.edit(table).table.tournament_id = None
        await transaction.schedule(Job(guild_id, ANNOUNCE, f"{tournament.id} end", transaction.now))
    return tournament


async def rule(
    service: TableService, guild_id: int, text: str, by: Person, which: tuple[int, int], verdict: Verdict
) -> Tournament:
    """Decides the table with this round and number, and ends its game if it is still being played."""
    async with service.write() as transaction:
        repos = transaction.repos
        entries.require_organiser(tournament := await entries.find(repos, guild_id, text), by)
        if not (pairings := (await standings_of(repos, tournament)).tables(which[0]).get(which[1])):
            raise Refused("no-such-game")
        table = await repos.tables.get(pairings[0].table_id or "")
        ranks = {} if verdict == "nobody" else {p.user_id: int(p.seat == verdict) for p in pairings}
        if table and verdict == "scores":
            scores = (await repos.log.at(table.id, table.last_entry))[0].scores
            ranks = {user_id: scores[seat] for user_id, seat in scoring.still_playing(table).items()}
        if table and table.live:
            await ending.abandon(transaction.edit(table))
        scoring.decide(pairings, ranks)
        await repos.tournaments.save_pairings(pairings)
        subject = f"{tournament.id} ruling {which[0]} {which[1]}"
        await transaction.schedule(Job(guild_id, ANNOUNCE, subject, transaction.now))
        await scoring.wake(transaction, guild_id, tournament.id)
    return tournament


async def replaceable(repos: Repositories, tournament: Tournament, old_id: int, new: Person) -> Entry:
    """The entry that is to pass to the new person. Refuses a person who has one of their own."""
    if (old := await entries.entry_of(repos, tournament, old_id)) is None:
        raise Refused("not-an-entrant", name=tournament.name)
    if await entries.entry_of(repos, tournament, new.id):
        raise Refused("substitute-entered", player=new.name)
    return old


async def replace(
    service: TableService, guild_id: int, text: str, by: Person, old_id: int, new: Person
) -> Tournament:
    """Gives an entrant's place to somebody else, with its points and its seat at a running table."""
    async with service.write() as transaction:
        repos = transaction.repos
        entries.require_organiser(tournament := await entries.find(repos, guild_id, text), by)
        old = await replaceable(repos, tournament, old_id, new)
        await repos.tournaments.drop_entry(old)
        await repos.tournaments.save_entry(
            msgspec.structs.replace(old, user_id=new.id, name=new.name, username=new.username, active=True)
        )
        own = [p for p in await repos.tournaments.pairings(tournament.id) if p.user_id == old_id]
        await repos.tournaments.save_pairings(msgspec.structs.replace(p, user_id=new.id) for p in own)
        table = await repos.tables.get(own[-1].table_id or "") if own else None
        for seat, last in enumerate(table.occupants if table and table.live else ()):
            if table and not last.resigned and any(earlier.user_id == old_id for earlier in last.history):
                seat_handover.require_stranger(table, seat, new.id)
                tx = transaction.edit(table)
                await seat_handover.hand_over(tx, seat, await occupant_for(tx, new), "replaced")
    return tournament
