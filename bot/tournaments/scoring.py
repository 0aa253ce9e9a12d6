"""The points that a tournament's table gives, and the hooks by which a tournament follows its tables."""

from collections.abc import Collection, Iterable, Mapping, Sequence

import msgspec

from bot.campaigns.ties import share_beaten
from bot.store.jobs import Job
from bot.store.presence import Absent, Playing, Replaced
from bot.store.records import Occupant, Table
from bot.store.results import GameResult
from bot.store.tournaments import Pairing, Tournament
from bot.tables import calls, final_places
from bot.tables.final_places import Placing, has_one_seat_left
from bot.tables.hooks import TableHooks
from bot.tables.ids import new_id
from bot.tables.transaction import TableTransaction, Transaction
from bot.tournaments.standings import standings_of
from engine.moves import Refused
from engine.setup import places

RUN, ANNOUNCE = "run-tournament", "announce-tournament"
WIN = 100


def decide(pairings: Sequence[Pairing], ranks: Mapping[int, int]) -> None:
    """Gives a table's entrants places and points. The highest rank wins, and one left out gets nothing."""
    placed = places([(p.user_id in ranks, ranks.get(p.user_id, 0)) for p in pairings])
    for pairing, place in zip(pairings, placed, strict=True):
        ranked = pairing.user_id in ranks
        pairing.place, pairing.points = (place, share_beaten(place, placed)) if ranked else (None, 0)


def share_out(pairings: Sequence[Pairing], user_ids: Collection[int]) -> None:
    """Decides a table without a winner: these entrants share its points, and several share no first place."""
    decide(pairings, dict.fromkeys(user_ids, 0))
    for pairing in pairings:
        pairing.place = pairing.place and sum(other.user_id in user_ids for other in pairings)


def still_playing(table: Table) -> dict[int, Placing]:
    """The placing of each person who has neither stayed away nor given up their seat, by user id."""
    return {
        person: placing
        for placing in final_places.ranking(table)
        if (person := placing.occupant.person) is not None
        and not (placing.gave_up or _is_no_show(placing.occupant))
    }


def _is_no_show(occupant: Occupant) -> bool:
    state = occupant.presence
    was_called = isinstance(state, Playing) and state.misses and not state.excused_until
    return not occupant.moved and bool(was_called or isinstance(state, Absent))


def is_stalled(table: Table) -> bool:
    """Whether no clock runs at a table, so that only the tournament can make it go on."""
    return table.live and (
        table.status == "paused" or table.interrupted or bool(table.wait and table.wait.resting)
    )


async def announce(transaction: Transaction, tournament: Tournament, what: str) -> None:
    await transaction.schedule(Job(tournament.guild_id, ANNOUNCE, f"{tournament.id} {what}", transaction.now))


async def call(
    transaction: Transaction, tournament: Tournament, user_ids: Iterable[int | None], reason: str, what: str
) -> None:
    """Has these people pinged with the announcement of `what`."""
    post, name, channel_id = f"tournament {tournament.id} {what}", tournament.name, tournament.channel_id
    await calls.call(
        transaction, tournament.guild_id, user_ids, reason, post=post, name=name, channel_id=channel_id
    )


async def crown(transaction: Transaction, tournament: Tournament, *, again: bool = False) -> None:
    """Has the final standings posted or corrected, and tells whoever has won or lost the title."""
    standings = await standings_of(transaction.repos, tournament)
    await announce(transaction, tournament, what := "end")
    changed = [s.entry for s in standings.ranked if s.entry.crowned != (s is standings.champion)]
    if again and changed:
        await announce(transaction, tournament, what := f"again {new_id()}")
    for entry in changed:
        was_crowned, entry.crowned = (
            entry.crowned,
            bool(standings.champion and entry is standings.champion.entry),
        )
        await transaction.repos.tournaments.save_entry(entry)
        if entry.crowned or was_crowned:
            await call(
                transaction, tournament, [entry.user_id], "champion" if entry.crowned else "dethroned", what
            )


async def cancel(transaction: Transaction, tournament: Tournament) -> None:
    """Ends a tournament without a champion. Its running games go on as ordinary ones."""
    repos, tournament.status = transaction.repos, "cancelled"
    await repos.tournaments.save(tournament)
    for table in await repos.tables.of_server(tournament.guild_id, live=True):
        if table.tournament_id == tournament.id:
            table = transaction.edit(table).table
            table.tournament_id, table.punctual = None, False
    await announce(transaction, tournament, "end")
    entrants = [entry.user_id for entry in await repos.tournaments.entries(tournament.id) if entry.active]
    await call(transaction, tournament, set(entrants) - {tournament.organiser_id}, "cancelled", "end")


async def wake(transaction: Transaction, guild_id: int, tournament_id: str) -> None:
    await transaction.schedule(Job(guild_id, RUN, tournament_id, transaction.now))


class TournamentHooks(TableHooks):
    async def starting(self, tx: TableTransaction) -> None:
        if tx.table.tournament_id:
            tx.table.entrants[0] = msgspec.structs.replace(tx.table.entrants[0], goes_first=True)

    async def setting_changed(self, tx: TableTransaction, key: str) -> None:
        if tx.table.tournament_id and key != "language":
            raise Refused("fixed-by-tournament")

    async def saving(self, tx: TableTransaction) -> None:
        table = tx.table
        if table.tournament_id and table.live and (is_stalled(table) or has_one_seat_left(table)):
            await wake(tx.transaction, table.guild_id, table.tournament_id)

    async def ended(self, tx: TableTransaction) -> None:
        table, tournaments = tx.table, tx.repos.tournaments
        if table.tournament_id is None:
            return
        pairings, stayed = await tournaments.pairings_at(table.id), still_playing(table)
        if table.outcome:
            decide(pairings, {user_id: -placing.place for user_id, placing in stayed.items()})
        else:
            share_out(pairings, stayed)
        await tournaments.save_pairings(pairings)
        # Whoever has left the server, or never came, would hold up their next table too.
        gone = {o.person for o in table.people if o.departed or _is_no_show(o)}
        gone |= {
            earlier.user_id
            for last in table.occupants
            for earlier in last.predecessors
            if isinstance(state := earlier.presence, Replaced)
            and (state.why == "left-server" or (state.why == "timed-out" and not earlier.moved))
        }
        if gone and (tournament := await tournaments.get(table.tournament_id)):
            await drop_out(tx.transaction, tournament, gone)
        await wake(tx.transaction, table.guild_id, table.tournament_id)

    async def results_changed(self, transaction: Transaction, results: Sequence[GameResult]) -> None:
        tournaments = transaction.repos.tournaments
        if results[0].voided_at and (pairings := await tournaments.pairings_at(results[0].table_id)):
            await tournaments.void(results[0].table_id)
            if (
                tournament := await tournaments.get(pairings[0].tournament_id)
            ) and tournament.status == "finished":
                await crown(transaction, tournament, again=True)

    async def clear_up(self, transaction: Transaction, guild_id: int | None, user_id: int) -> None:
        for tournament in await transaction.repos.tournaments.organised_by(user_id):
            if guild_id in (None, tournament.guild_id) and tournament.status == "open":
                await cancel(transaction, tournament)


async def drop_out(
    transaction: Transaction, tournament: Tournament, user_ids: Collection[int | None]
) -> None:
    """Takes these entrants out of the later rounds, and tells them how to come back."""
    for entry in await transaction.repos.tournaments.entries(tournament.id):
        if entry.active and entry.user_id in user_ids:
            await transaction.repos.tournaments.save_entry(msgspec.structs.replace(entry, active=False))
            if tournament.round < tournament.rounds:
                await call(transaction, tournament, [entry.user_id], "dropped-out", "drop-out")
