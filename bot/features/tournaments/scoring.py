"""The points that a tournament's table gives, and what follows: news, the title and dropping out."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Literal

import msgspec

from bot.core import calls
from bot.core.identity import new_id
from bot.core.transaction import TableTransaction, Transaction
from bot.features.results.ranks import share_beaten
from bot.features.tournaments.standings import standings_of
from bot.features.tournaments.store import Pairing, Tournament, Tournaments
from bot.store.jobs import Job
from bot.store.presence import Absent, Playing, Replaced
from bot.store.table_data import Occupant, Table
from bot.tables import final_places
from bot.tables.final_places import Placing
from engine.setup import places

RUN, ANNOUNCE = "run-tournament", "announce-tournament"
WIN = 100


class Bulletin(msgspec.Struct, omit_defaults=True):
    """One of a tournament's public messages. Announcing the same again corrects it."""

    tournament_id: str
    what: Literal["soon", "ready", "round", "ruling", "stuck", "drop-out", "end", "again"]
    round: int = 0
    table: int = 0
    by: int | None = None
    id: str = ""
    """Tells apart messages that would otherwise be the same."""

    @property
    def post_key(self) -> str:
        return f"tournament {self.tournament_id} {self.what} {self.round} {self.id}"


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


async def announce(
    transaction: Transaction, tournament: Tournament, news: Bulletin, **called: Iterable[int | None]
) -> None:
    """Has the news posted or corrected. Each keyword is a reason, with the people to ping for it."""
    await transaction.schedule(Job.about(tournament.guild_id, ANNOUNCE, news, transaction.now))
    for reason, user_ids in called.items():
        await _call(transaction, tournament, news, reason, user_ids)


async def _call(
    transaction: Transaction,
    tournament: Tournament,
    news: Bulletin,
    reason: str,
    user_ids: Iterable[int | None],
) -> None:
    post, name, channel_id = news.post_key, tournament.name, tournament.channel_id
    await calls.call(
        transaction, tournament.guild_id, user_ids, reason, post=post, name=name, channel_id=channel_id
    )


async def crown(transaction: Transaction, tournament: Tournament, *, again: bool = False) -> None:
    """Has the final standings posted or corrected, and tells whoever has won or lost the title."""
    standings = await standings_of(transaction.repos, tournament)
    champion = standings.champion.entry if standings.champion else None
    changed = [s.entry for s in standings.ranked if s.entry.crowned != (s.entry is champion)]
    news = Bulletin(tournament.id, "end")
    if again and changed:
        await announce(transaction, tournament, news)
        news = Bulletin(tournament.id, "again", id=new_id())
    won = [entry.user_id for entry in changed if entry is champion]
    await announce(
        transaction, tournament, news, champion=won, dethroned=[e.user_id for e in changed if e.crowned]
    )
    for entry in changed:
        entry.crowned = entry is champion
        await transaction.repos[Tournaments].save_entry(entry)


async def cancel(transaction: Transaction, tournament: Tournament) -> None:
    """Ends a tournament without a champion. Its running games go on as ordinary ones."""
    repos, tournament.status = transaction.repos, "cancelled"
    if tournament.planned_at:
        reminder, tournament.planned_at = Bulletin(tournament.id, "soon"), None
        await repos.posts.drop_calls(tournament.guild_id, reminder.post_key)
        await announce(transaction, tournament, reminder)
    await repos[Tournaments].save(tournament)
    for table in await repos.tables.in_series(tournament.guild_id, tournament.id):
        transaction.edit(table).table.series = None
    entrants = {entry.user_id for entry in await repos[Tournaments].entries(tournament.id) if entry.active}
    await announce(
        transaction,
        tournament,
        Bulletin(tournament.id, "end"),
        cancelled=entrants - {tournament.organiser_id},
    )


async def wake(transaction: Transaction, guild_id: int, tournament_id: str) -> None:
    await transaction.schedule(Job(guild_id, RUN, tournament_id, transaction.now))


async def drop_out(
    transaction: Transaction, tournament: Tournament, user_ids: Collection[int | None]
) -> None:
    """Takes these entrants out of the later rounds, and tells them how to come back."""
    for entry in await transaction.repos[Tournaments].entries(tournament.id):
        if entry.active and entry.user_id in user_ids:
            await transaction.repos[Tournaments].save_entry(msgspec.structs.replace(entry, active=False))
            if tournament.round < tournament.rounds:
                await _call(
                    transaction,
                    tournament,
                    Bulletin(tournament.id, "drop-out"),
                    "dropped-out",
                    [entry.user_id],
                )


async def score(tx: TableTransaction, tournament: Tournament) -> None:
    """Gives the points of a table that has ended."""
    table, tournaments = tx.table, tx.repos[Tournaments]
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
    await drop_out(tx.transaction, tournament, gone)
    await wake(tx.transaction, table.guild_id, tournament.id)
