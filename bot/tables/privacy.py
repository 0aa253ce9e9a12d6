"""Handing out, and erasing, what is stored about a person or a server."""

import secrets
from typing import Any

import msgspec

from bot.store.database import Repositories
from bot.store.errors import CorruptTable
from bot.store.presence import Replaced
from bot.store.records import Mention, Table
from bot.tables import ending, lobby, motions, seat_handover
from bot.tables.new_occupants import STAND_IN, computer_for
from bot.tables.service import TableService
from bot.tables.transaction import TableTransaction
from bot.tables.utc_days import day_of


def _readable(document: dict[str, Any]) -> bytes:
    return msgspec.json.format(msgspec.json.encode(document))


async def person_export(repos: Repositories, user_id: int) -> bytes:
    """All that is stored about a person on every server, with nothing about anybody else."""
    tables = [
        {
            "id": table.id,
            "guild_id": table.guild_id,
            "game": table.game,
            "status": table.status,
            "named_as": sorted({m.name for m in table.mentions.values() if m.user_id == user_id}),
            "following": user_id in table.followers,
            "seats": [
                {"name": s.name, "username": s.username, "picks": s.picks, "orders": s.orders, "plan": s.plan}
                | {"seen_at": s.seen_at or None}
                for s in (*(o for last in table.occupants for o in last.history), *table.invited)
                if s.user_id == user_id
            ],
        }
        for table in await repos.tables.mentioning_user(user_id)
    ]
    return _readable(
        {
            "format": "starwarden-person",
            "version": 1,
            "user_id": user_id,
            "preferences": msgspec.structs.asdict(await repos.preferences.get(user_id)),
            "games": tables,
            "lobby_alerts": await repos.lobby_alerts.of_person(user_id),
            "results": await repos.results.all_of_person(user_id),
            "ratings": await repos.results.ratings_of(user_id),
            "campaigns": await repos.campaigns.memberships(user_id),
            "unconfirmed_box_games": [
                msgspec.structs.replace(player, recorded_by=0)
                for player in await repos.box_games.of_person(user_id)
            ],
            "tournaments": await repos.tournaments.entries_of(user_id),
            "tournament_seats": await repos.tournaments.pairings_of(user_id),
            "motions": [
                {"id": m.id, "guild_id": m.guild_id, "kind": m.kind}
                for m in await repos.motions.involving(user_id)
            ],
            "pings_owed": await repos.posts.calls_for(user_id),
            "daily_puzzles": await repos.puzzles.of_person(user_id),
            "puzzle_reminder": await repos.puzzle_reminders.of_person(user_id),
        }
    )


def _summary(table: Table) -> dict[str, Any]:
    """A table in brief, without its seed or anybody's orders, since the server's manager may be playing."""
    return {
        "id": table.id,
        "game": table.game,
        "status": table.status,
        "channel_id": table.channel_id,
        "campaign_id": table.campaign_id,
        "settings": table.settings | table.common_settings,
        "players": [{"name": s.name, "user_id": s.user_id, "computer": s.skill} for s in table.occupants],
        "former_players": [
            {
                "seat": seat,
                "name": o.name,
                "user_id": o.user_id,
                "computer": o.skill,
                "left_because": o.presence.why if isinstance(o.presence, Replaced) else None,
            }
            for seat, last in enumerate(table.occupants)
            for o in last.predecessors
        ],
        "seats_wanted": table.seats_wanted,
        "followers": table.followers,
        "outcome": table.outcome,
    }


async def server_export(service: TableService, guild_id: int) -> bytes:
    read = service.read
    ledger = await read.results.of_server(guild_id)
    campaigns = [
        {
            "campaign": c,
            "members": await read.campaigns.members(c.id),
            "results": [result for result in ledger if result.campaign_id == c.id],
            "unconfirmed_box_games": await read.box_games.of_campaign(c.id),
        }
        for c in await read.campaigns.of_server(guild_id)
    ]
    packs = {game: await read.packs.of_server(guild_id, game) for game in service.games}
    return _readable(
        {
            "format": "starwarden-server",
            "version": 1,
            "guild_id": guild_id,
            "language": await read.servers.language(guild_id),
            "home_channel_id": await read.servers.home(guild_id),
            "feed_post_id": await read.servers.feed_post(guild_id),
            "lobby_alerts": [
                {"game": alert.game, "user_id": alert.user_id}
                for alert in await read.lobby_alerts.of_server(guild_id)
            ],
            "posts_puzzles": await read.servers.posts_puzzles(guild_id),
            "puzzle_players": await read.puzzles.players_of_server(guild_id),
            "puzzle_reminders": [
                reminder.user_id for reminder in await read.puzzle_reminders.of_server(guild_id)
            ],
            "packs": {game: msgspec.Raw(pack.content) for game, pack in packs.items() if pack},
            "games": [
                _summary(t)
                for live in (True, False)
                for t in await read.tables.of_server(guild_id, live=live)
            ],
            "campaigns": campaigns,
            "motions": await read.motions.of_server(guild_id),
            "other_results": [result for result in ledger if result.campaign_id is None],
            "tournaments": [
                {
                    "tournament": t,
                    "entrants": await read.tournaments.entries(t.id),
                    "pairings": await read.tournaments.pairings(t.id),
                }
                for t in await read.tournaments.of_server(guild_id)
            ],
            "ratings": [
                rating for game in service.games for rating in await read.results.leaders(guild_id, game)
            ],
        }
    )


async def erase_person(service: TableService, user_id: int) -> None:
    """Erases a person in one transaction. Their seats and campaign entries stay, without name or account."""
    async with service.write() as transaction:
        repos = transaction.repos
        stand_in = -1 - secrets.randbits(62)
        for hook in transaction.hooks:
            await hook.clear_up(transaction, None, user_id)
        await motions.withdraw_all(transaction, user_id)
        await repos.posts.erase(user_id)
        for table in await repos.tables.mentioning_user(user_id):
            if table.imported:
                await repos.imports.drop(table.guild_id, user_id)
            else:
                await _erase_from(transaction.edit(table), user_id, stand_in)
        await repos.results.anonymize(user_id, stand_in)
        await repos.campaigns.anonymize(user_id, stand_in)
        await repos.lobby_alerts.erase(user_id)
        await repos.tournaments.anonymize(user_id, stand_in)
        await repos.box_games.drop_involving(user_id)
        await repos.puzzles.erase(user_id, day_of(transaction.now))
        await repos.puzzle_reminders.erase(user_id)
        await repos.preferences.erase(user_id)
        await repos.erasures.record("person", user_id, transaction.now)


async def clear_up(service: TableService, guild_id: int, user_id: int) -> None:
    """Removes what one member has opened on a server, unless others play in it or have results in it."""
    async with service.write() as transaction:
        for hook in transaction.hooks:
            await hook.clear_up(transaction, guild_id, user_id)
        await motions.withdraw_all(transaction, user_id, guild_id)
        await transaction.repos.imports.drop(guild_id, user_id)
        for table in await transaction.repos.tables.with_seated_user(user_id, guild_id):
            if table.user_ids == [user_id] and not table.punctual:
                await ending.abandon(tx := transaction.edit(table))
                tx.table.news = []


async def erase_server(service: TableService, guild_id: int) -> None:
    async with service.write() as transaction:
        await transaction.repos.servers.erase(guild_id)
        await transaction.repos.erasures.record("server", guild_id, transaction.now)


async def _erase_from(tx: TableTransaction, user_id: int, stand_in: int) -> None:
    table = tx.table
    tx.needs_redraw = tx.is_activity = table.live
    if table.live and (seat := table.seat_of(user_id)) is not None:
        if not table.begun:
            await lobby.vacate(tx, seat)
        elif len(table.people) == 1:
            await ending.abandon(tx)
        else:
            try:
                await seat_handover.hand_over(tx, seat, computer_for(table, STAND_IN), "erased")
            except CorruptTable:
                # Nobody can play on, and the erasure must not wait for somebody to end the game.
                await ending.abandon(tx)
    table.invited = [invited for invited in table.invited if invited.user_id != user_id]
    table.news = [news for news in table.news if news.user_id != user_id]
    table.followers = [follower for follower in table.followers if follower != user_id]
    table.mentions = {n: Mention("") if m.user_id == user_id else m for n, m in table.mentions.items()}
    for caused in (*table.news, table.wait, *table.invitations, *(o.handover for o in table.occupants)):
        if caused and caused.by == user_id:
            caused.by = None
    for seat, last in enumerate(table.occupants):
        if last.offered_to == user_id:
            tx.drop_handover(seat)
    for occupant in (earlier for last in table.occupants for earlier in last.history):
        if occupant.user_id == user_id:
            occupant.name, occupant.username, occupant.orders, occupant.plan = "", "", {}, ""
            # A game that goes on must still be able to rate those who stay against whoever left.
            occupant.user_id, occupant.rating = stand_in if table.live else None, None
    if table.host == user_id:
        table.host = None
    published = await tx.repos.tables.published(table.id)
    published.lines, published.history = [], None
    published.notified = {
        key: sent for key, sent in published.notified.items() if str(user_id) not in key.split()
    }
    await tx.repos.tables.save_published(table.id, published)
