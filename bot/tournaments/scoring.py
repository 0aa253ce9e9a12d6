"""The points that a tournament's table gives, and the hooks by which a tournament follows its tables."""

from collections.abc import Mapping, Sequence

import msgspec

from bot.campaigns.ties import share_beaten
from bot.store.jobs import Job
from bot.store.records import Occupant, Table
from bot.store.tournaments import Pairing
from bot.tables import final_places
from bot.tables.ending import has_one_seat_left
from bot.tables.hooks import TableHooks
from bot.tables.transaction import TableTransaction, Transaction
from engine.moves import Refused
from engine.setup import places

RUN = "run-tournament"
WIN = 100


def decide(pairings: Sequence[Pairing], ranks: Mapping[int, int]) -> None:
    """Gives a table's entrants places and points. The highest rank wins, and one left out gets nothing."""
    placed = places([(p.user_id in ranks, ranks.get(p.user_id, 0)) for p in pairings])
    for pairing, place in zip(pairings, placed, strict=True):
        ranked = pairing.user_id in ranks
        pairing.place, pairing.points = (place, share_beaten(place, placed)) if ranked else (None, 0)


def still_playing(table: Table) -> dict[int, int]:
    """The seat of each person who has neither stayed away nor given theirs up at any time, by user id."""
    return {
        last.person: seat
        for seat, last in enumerate(table.occupants)
        if last.person is not None
        and not (final_places.given_up_at(last) or _is_no_show(last))
        and all(earlier.user_id != last.person for earlier in last.predecessors)
    }


def _is_no_show(occupant: Occupant) -> bool:
    return occupant.misses > 0 and not occupant.moved


def is_stalled(table: Table) -> bool:
    """Whether no clock runs at a table, so that only the tournament can make it go on."""
    return table.live and (
        table.status == "paused" or table.interrupted or bool(table.wait and table.wait.resting)
    )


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
        pairings, outcome = await tournaments.pairings_at(table.id), table.outcome
        seats = still_playing(table)
        decide(
            pairings, {user: -outcome.results[seat].place if outcome else 0 for user, seat in seats.items()}
        )
        await tournaments.save_pairings(pairings)
        # Whoever has left the server, or never came, would hold up their next table too.
        gone = {o.person for o in table.people if o.departed or _is_no_show(o)}
        gone |= {
            earlier.user_id
            for last in table.occupants
            for earlier in last.predecessors
            if earlier.left_because == "left-server"
            or (earlier.left_because == "timed-out" and not earlier.moved)
        }
        for entry in await tournaments.entries(table.tournament_id) if gone else ():
            if entry.user_id in gone:
                await tournaments.save_entry(msgspec.structs.replace(entry, active=False))
        await wake(tx.transaction, table.guild_id, table.tournament_id)
