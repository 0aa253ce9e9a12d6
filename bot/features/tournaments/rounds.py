"""Runs a tournament: seats each round, opens its tables, keeps them going, and moves on when all have ended.

Each step is worked out from what is stored, so running it again is also how it recovers from a crash.
"""

from collections.abc import Sequence

from bot.core import clocks
from bot.core.identity import Person
from bot.core.service import Service
from bot.core.tasks import ChannelGone, NoAccess
from bot.core.time import DAY, MINUTE, WEEK
from bot.core.transaction import NO_SERIES, TableRequest, TableTransaction, Transaction
from bot.features.tournaments import entries, pairing, scoring
from bot.features.tournaments.scoring import Bulletin
from bot.features.tournaments.standings import TournamentStandings, standings_of, table_name, translator_of
from bot.features.tournaments.store import BYE, TOURNAMENT, Pairing, Tournament, Tournaments
from bot.store.errors import CorruptTable
from bot.store.jobs import Job
from bot.store.table_data import Series
from bot.tables import final_places
from bot.tables.delivery.publisher import Publisher
from bot.tables.lobby import opening, seating
from bot.tables.occupants import STAND_IN
from bot.tables.play import computer_moves, ending, moves
from bot.tables.seats import pauses
from bot.text.sanitize import clip
from engine.moves import Refused

TABLES_AT_ONCE, SECONDS_BETWEEN = 3, 2
"""The pace at which tables open, which leaves most of Discord's 50 requests a second to other games."""


LATE_START = 15 * MINUTE
FAILURES_UNTIL_TOLD = 3
STUCK_RETRY = 10 * MINUTE
LONGEST_STUCK = WEEK
"""A tournament that has had no channel for this long is cancelled."""


class RoundRunner:
    def __init__(self, service: Service, publisher: Publisher) -> None:
        self._service = service
        self._publisher = publisher

    async def __call__(self, job: Job) -> float | None:
        service = self._service
        if (tournament := await service.read[Tournaments].get(job.subject)) is None or not tournament.live:
            return None
        if tournament.status == "open":
            async with service.write() as transaction:
                return await _begin_when_ready(transaction, tournament.id)
        try:
            again_at = await self._step(tournament)
        except (Refused, NoAccess, ChannelGone):
            if job.failures < FAILURES_UNTIL_TOLD and not tournament.stuck_since:
                raise
            await self._set_stuck(tournament.id, True)
            return service.now() + STUCK_RETRY
        if tournament.stuck_since:
            await self._set_stuck(tournament.id, False)
        return again_at

    async def _set_stuck(self, tournament_id: str, stuck: bool) -> None:
        """Says once that the tournament cannot open its threads, and corrects that when it can."""
        async with self._service.write() as transaction:
            if (tournament := await transaction.repos[Tournaments].get(tournament_id)) is None:
                return
            if stuck and tournament.stuck_since:
                if transaction.now - tournament.stuck_since >= LONGEST_STUCK:
                    await scoring.cancel(transaction, tournament)
                return
            tournament.stuck_since = transaction.now if stuck else None
            await transaction.repos[Tournaments].save(tournament)
            told = [tournament.organiser_id] * stuck
            await scoring.announce(transaction, tournament, Bulletin(tournament.id, "stuck"), stuck=told)

    async def _step(self, tournament: Tournament) -> float:
        service = self._service
        standings = await standings_of(service.read, tournament)
        undecided = [table for table in standings.tables().values() if table[0].points is None]
        if not undecided:
            is_over = tournament.round >= tournament.rounds + tournament.final_table
            entrants = [s.entry.user_id for s in standings.ranked if s.entry.active and not is_over]
            found = await self._publisher.reach(tournament.guild_id, await self._parent(tournament), entrants)
            async with service.write() as transaction:
                await scoring.drop_out(transaction, tournament, [u for u in found if found[u] != "reachable"])
                await _next_round(transaction, tournament.id)
            return service.now()
        if unopened := [table for table in undecided if table[0].table_id is None]:
            for table in unopened[:TABLES_AT_ONCE]:
                await self._open(standings, table)
            return service.now() + (SECONDS_BETWEEN if unopened[TABLES_AT_ONCE:] else 0)
        return min([await self._keep_going(tournament, table) for table in undecided])

    async def _parent(self, tournament: Tournament) -> int:
        return await self._service.read.servers.home(tournament.guild_id) or tournament.channel_id

    async def _open_thread(self, tournament: Tournament, number: int, user_ids: Sequence[int]) -> int:
        table = table_name(tournament, tournament.round, number, say := translator_of(tournament))
        title, plain = f"{clip(tournament.name, 60)} · {table}", f"{say('game-name')} · {table}"
        parent_id = await self._parent(tournament)
        return await self._publisher.open_thread(parent_id, title, user_ids, plain_title=plain, reuse=True)

    async def _open(self, standings: TournamentStandings, seated: list[Pairing]) -> None:
        """Starts one table in a new thread or, if all but one have dropped out, decides it unplayed."""
        tournament, number = standings.tournament, seated[0].number
        people = _people(standings, seated)
        if people[1:]:
            await opening.require_room(self._service.read, tournament.guild_id, None)
        thread_id = (
            await self._open_thread(tournament, number, [p.id for p in people]) if people[1:] else None
        )
        async with self._service.write() as transaction:
            # Somebody may have left, been replaced or ruled on it while Discord was asked.
            if (current := await transaction.repos[Tournaments].get(tournament.id)) != tournament:
                return
            standings = await standings_of(transaction.repos, current)
            seated = standings.tables()[number]
            people = _people(standings, seated)
            if seated[0].points is not None or (people[1:] and thread_id is None):
                return
            if thread_id and people[1:]:
                table_id = await _start_table(transaction, tournament, people, thread_id)
                for one in seated:
                    one.table_id = table_id
            else:
                scoring.decide(seated, {person.id: 0 for person in people})
            await transaction.repos[Tournaments].save_pairings(seated)
            if all(table[0].table_id or table[0].points is not None for table in standings.tables().values()):
                byes = [
                    p.user_id for p in standings.pairings if (p.round, p.number) == (tournament.round, BYE)
                ]
                await scoring.announce(
                    transaction, tournament, Bulletin(tournament.id, "round", tournament.round), bye=byes
                )

    async def _keep_going(self, tournament: Tournament, seated: list[Pairing]) -> float:
        """Ends or restarts a table that would hold up its round. Returns when to look at it again."""
        service = self._service
        try:
            table = await service.read.tables.get(seated[0].table_id or "")
        except CorruptTable:
            table = None
        if table is None or not table.live:
            # Unless it has only just ended, its data was damaged and it ended without a word to its hooks.
            async with service.write() as transaction:
                seated = await transaction.repos[Tournaments].pairings_at(seated[0].table_id or "")
                if seated[0].points is None:
                    scoring.share_out(seated, [one.user_id for one in seated])
                    await transaction.repos[Tournaments].save_pairings(seated)
            return service.now()
        longest = clocks.long_break(table)
        limit = pauses.pause_ends(table) or (table.still_since or service.now()) + longest
        if final_places.has_one_seat_left(table) or all(occupant.absent for occupant in table.people):
            await service.apply(table.id, _end_forfeited)
        elif table.channel_id is None or (table.interrupted and service.now() >= limit):
            await service.apply(
                table.id, _go_on, await self._open_thread(tournament, seated[0].number, table.user_ids)
            )
        elif scoring.is_stalled(table):
            if service.now() < limit:
                return limit
            await service.apply(table.id, _go_on, table.channel_id)
        return service.now() + longest


def _people(standings: TournamentStandings, seated: Sequence[Pairing]) -> list[Person]:
    entries = [standings.entry_of(one.user_id) for one in seated]
    return [Person(entry.user_id, entry.name, entry.username) for entry in entries if entry and entry.active]


async def _begin_when_ready(transaction: Transaction, tournament_id: str) -> float | None:
    """Begins a tournament whose time has come or whose entrants are all there. Returns when to look again."""
    tournaments, now = transaction.repos[Tournaments], transaction.now
    if (tournament := await tournaments.get(tournament_id)) and tournament.planned_at:
        return await _begin_as_planned(transaction, tournament, tournament.planned_at)
    if tournament is None or not tournament.starts_at:
        return None
    entrants = await tournaments.entries(tournament.id)
    enough = len(entrants) >= entries.FEWEST_ENTRANTS
    if now < tournament.starts_at and (entries.not_ready(tournament, entrants, now) or not enough):
        return tournament.starts_at
    if tournament.status == "open":
        tournament.status, tournament.starts_at = "running" if enough else "open", None
        await tournaments.save(tournament)
        await scoring.announce(transaction, tournament, Bulletin(tournament.id, "ready"))
    return now


async def _begin_as_planned(transaction: Transaction, tournament: Tournament, planned_at: float) -> float:
    """Begins at the announced time, which entrants chose by entering. A late start calls the roll first."""
    if (now := transaction.now) < planned_at:
        return planned_at
    entrants = await transaction.repos[Tournaments].entries(tournament.id)
    missing = entries.not_ready(tournament, entrants, now) if now - planned_at > LATE_START else []
    soon, tournament.planned_at = Bulletin(tournament.id, "soon"), None
    await transaction.repos.posts.drop_calls(tournament.guild_id, soon.post_key)
    if len(entrants) < entries.FEWEST_ENTRANTS:
        told = [tournament.organiser_id, *(entry.user_id for entry in entrants)]
        await scoring.announce(transaction, tournament, soon, postponed=told)
    else:
        await scoring.announce(transaction, tournament, soon)
        if missing:
            tournament.starts_at = now + DAY
            await scoring.announce(transaction, tournament, Bulletin(tournament.id, "ready"), ready=missing)
        else:
            tournament.status = "running"
    await transaction.repos[Tournaments].save(tournament)
    return now


async def _next_round(transaction: Transaction, tournament_id: str) -> None:
    """Seats the next round or the final table, or else finishes the tournament."""
    tournaments = transaction.repos[Tournaments]
    if (tournament := await tournaments.get(tournament_id)) is None or tournament.status != "running":
        return
    standings = await standings_of(transaction.repos, tournament)
    ranked = [standing.entry.user_id for standing in standings.ranked if standing.entry.active]
    if len(ranked) < 2 or tournament.round >= tournament.rounds + tournament.final_table:
        tournament.status = "finished"
        await scoring.crown(transaction, tournament)
    else:
        tournament.round += 1
        if tournament.round > tournament.rounds:
            # The leader has earned going first.
            tables, bye = [ranked[: tournament.table_size]], None
        else:
            tables, bye = pairing.seat_round(ranked, tournament.table_size, standings.pairings)
        where = tournament.id, tournament.guild_id, tournament.round
        seated = [
            Pairing(*where, number, seat, user_id)
            for number, table in enumerate(tables, 1)
            for seat, user_id in enumerate(table)
        ]
        await tournaments.save_pairings(
            [*seated, *([Pairing(*where, BYE, 0, bye, points=scoring.WIN)] if bye else [])]
        )
    await tournaments.save(tournament)


async def _start_table(
    transaction: Transaction, tournament: Tournament, people: Sequence[Person], thread_id: int
) -> str:
    request = TableRequest(
        tournament.guild_id, tournament.game, None, tournament.table_settings, NO_SERIES, people=people
    )
    tx = await opening.build_lobby(transaction, request)
    tx.table.series = Series(TOURNAMENT, tournament.id, tournament.name, punctual=True)
    # Entering the tournament was their consent to its settings.
    for occupant in tx.table.occupants:
        occupant.agreed, occupant.seen_at = True, 0
    await opening.save_in_channel(tx, thread_id)
    await seating.start(tx)
    tx.tell("seated", tx.table.user_ids[1:])
    return tx.table.id


async def _end_forfeited(tx: TableTransaction) -> None:
    table = tx.table
    if table.live and final_places.has_one_seat_left(table):
        await ending.finish_by_resignation(tx)
    elif table.live and all(occupant.absent for occupant in table.people):
        await ending.abandon(tx)


async def _go_on(tx: TableTransaction, channel_id: int) -> None:
    """Ends a pause or a break between levels, in this channel."""
    table = tx.table
    if not table.live:
        return
    if table.status == "paused" or table.channel_id != channel_id:
        await pauses.go_on(tx, channel_id, "tournament-goes-on")
    elif table.wait and table.wait.resting:
        move = computer_moves.AutoMove(table.wait.seat, "clock", STAND_IN)
        action = computer_moves.think(
            await tx.snapshot(), move, computer_moves.computer_seed(table, "computer")
        )
        await moves.submit(tx, move.seat, table.decision, action, move.actor)
