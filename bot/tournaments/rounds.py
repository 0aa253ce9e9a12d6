"""Runs a tournament: seats each round, opens its tables, keeps them going, and moves on when all have ended.

Each step is worked out from what is stored, so running it again is also how it recovers from a crash.
"""

from collections.abc import Callable, Sequence

from bot.store.errors import CorruptTable
from bot.store.jobs import Job
from bot.store.records import Table
from bot.store.tournaments import BYE, Pairing, Tournament
from bot.tables import computer_moves, ending, lobby, moves, opening, waits
from bot.tables.common_settings import MINUTE, clock_of
from bot.tables.new_occupants import STAND_IN
from bot.tables.opening import NO_CAMPAIGN, TableRequest
from bot.tables.permissions import Person
from bot.tables.publisher_interface import Publisher
from bot.tables.service import TableService
from bot.tables.transaction import TableTransaction, Transaction
from bot.tournaments import pairing, scoring
from bot.tournaments.standings import TournamentStandings, standings_of

ANNOUNCE = "announce-tournament"

TABLES_AT_ONCE, SECONDS_BETWEEN = 3, 2
"""The pace at which tables open, which leaves most of Discord's 50 requests a second to other games."""

SHORTEST_STALL = 15 * MINUTE
"""A table may stand still for one clock's length, and for at least this long."""

FAILURES_UNTIL_TOLD = 3

ThreadTitle = Callable[[Tournament, int], str]


class RoundRunner:
    def __init__(self, service: TableService, publisher: Publisher, title: ThreadTitle) -> None:
        self._service = service
        self._publisher = publisher
        self._title = title

    async def __call__(self, job: Job) -> float | None:
        service = self._service
        if (
            tournament := await service.read.tournaments.get(job.subject)
        ) is None or tournament.status != "running":
            return None
        if job.failures == FAILURES_UNTIL_TOLD:
            async with service.write() as transaction:
                await _announce(transaction, tournament, "stuck")
        standings = await standings_of(service.read, tournament)
        undecided = [table for table in standings.tables().values() if table[0].points is None]
        if not undecided:
            async with service.write() as transaction:
                await _next_round(transaction, tournament.id)
            return service.now()
        if unopened := [table for table in undecided if table[0].table_id is None]:
            for table in unopened[:TABLES_AT_ONCE]:
                await self._open(standings, table)
            return service.now() + (SECONDS_BETWEEN if unopened[TABLES_AT_ONCE:] else 0)
        return min([await self._keep_going(tournament, table) for table in undecided])

    async def _open_thread(self, tournament: Tournament, number: int, user_ids: Sequence[int]) -> int:
        parent_id = await self._service.read.servers.home(tournament.guild_id) or tournament.channel_id
        return await self._publisher.open_thread(
            parent_id, self._title(tournament, number), user_ids, reuse=True
        )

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
            if (current := await transaction.repos.tournaments.get(tournament.id)) != tournament:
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
            await transaction.repos.tournaments.save_pairings(seated)
            if all(table[0].table_id or table[0].points is not None for table in standings.tables().values()):
                await _announce(transaction, tournament, f"round {tournament.round}")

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
                seated = await transaction.repos.tournaments.pairings_at(seated[0].table_id or "")
                if seated[0].points is None:
                    scoring.decide(seated, {one.user_id: 0 for one in seated})
                    await transaction.repos.tournaments.save_pairings(seated)
            return service.now()
        longest = max(clock_of(table) or 0, SHORTEST_STALL)
        if ending.has_one_seat_left(table) or all(o.absent or o.departed for o in table.people):
            await service.apply(table.id, _end_forfeited)
        elif table.channel_id is None or (table.interrupted and service.now() >= table.changed_at + longest):
            await service.apply(
                table.id, _go_on, await self._open_thread(tournament, seated[0].number, table.user_ids)
            )
        elif scoring.is_stalled(table):
            if service.now() < (limit := _stalled_since(table) + longest):
                return limit
            await service.apply(table.id, _go_on, table.channel_id)
        return service.now() + longest


def _people(standings: TournamentStandings, seated: Sequence[Pairing]) -> list[Person]:
    entries = [standings.entry_of(one.user_id) for one in seated]
    return [Person(entry.user_id, entry.name, entry.username) for entry in entries if entry and entry.active]


def _stalled_since(table: Table) -> float:
    resting = table.status == "running" and not table.interrupted
    return table.wait.since if resting and table.wait else table.changed_at


async def _announce(transaction: Transaction, tournament: Tournament, what: str) -> None:
    await transaction.schedule(Job(tournament.guild_id, ANNOUNCE, f"{tournament.id} {what}", transaction.now))


async def _next_round(transaction: Transaction, tournament_id: str) -> None:
    """Seats the next round or the final table, or else finishes the tournament."""
    tournaments = transaction.repos.tournaments
    if (tournament := await tournaments.get(tournament_id)) is None or tournament.status != "running":
        return
    standings = await standings_of(transaction.repos, tournament)
    ranked = [standing.entry.user_id for standing in standings.ranked if standing.entry.active]
    if len(ranked) < 2 or tournament.round >= tournament.rounds + tournament.final_table:
        tournament.status = "finished"
        await _announce(transaction, tournament, "end")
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
        tournament.guild_id, tournament.game, None, tournament.table_settings, NO_CAMPAIGN, people=people
    )
    tx = await opening.build_lobby(transaction, request)
    tx.table.tournament_id = tournament.id
    # Entering the tournament was their consent to its settings.
    for occupant in tx.table.occupants:
        occupant.agreed = True
    await opening.save_in_channel(tx, thread_id)
    await lobby.start(tx)
    tx.tell("tournament", tx.table.user_ids[1:])
    return tx.table.id


async def _end_forfeited(tx: TableTransaction) -> None:
    table = tx.table
    if table.live and ending.has_one_seat_left(table):
        await ending.finish_by_resignation(tx)
    elif table.live and all(occupant.absent or occupant.departed for occupant in table.people):
        await ending.abandon(tx)


async def _go_on(tx: TableTransaction, channel_id: int) -> None:
    """Ends a pause or a break between levels, in this channel."""
    table = tx.table
    if not table.live:
        return
    if table.status == "paused" or table.channel_id != channel_id:
        tx.set_status("running")
        table.channel_id, table.interrupted = channel_id, False
        await tx.note("tournament-goes-on")
        waits.renew(tx)
        tx.repost()
    elif table.wait and table.wait.resting:
        move = computer_moves.AutoMove(table.wait.seat, "clock", STAND_IN)
        action = computer_moves.think(
            await tx.snapshot(), move, computer_moves.computer_seed(table, "computer")
        )
        await moves.submit(tx, move.seat, table.decision, action, move.actor)
