"""Handing out, and erasing, what is stored about a person or a server."""

import secrets
from typing import Any

import msgspec

from bot.core import motions
from bot.core.service import Service
from bot.core.transaction import TableTransaction
from bot.store.errors import CorruptTable
from bot.store.presence import Replaced
from bot.store.table_data import Mention, Table
from bot.tables.lobby import seating
from bot.tables.occupants import STAND_IN, computer_for
from bot.tables.play import ending
from bot.tables.seats import seat_handover


def _readable(document: dict[str, Any]) -> bytes:
    return msgspec.json.format(msgspec.json.encode(document))


async def person_export(service: Service, user_id: int) -> bytes:
    """All that is stored about a person on every server, with nothing about anybody else."""
    repos = service.read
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
    asked = await repos.motions.involving(user_id)
    document = {
        "format": "starwarden-person",
        "version": 1,
        "user_id": user_id,
        "preferences": msgspec.structs.asdict(await repos.preferences.get(user_id)),
        "games": tables,
        "lobby_alerts": await repos.lobby_alerts.of_person(user_id),
        "motions": [{"id": motion.id, "guild_id": motion.guild_id, "kind": motion.kind} for motion in asked],
        "pings_owed": await repos.posts.calls_for(user_id),
    }
    for hook in service.hooks:
        document |= await hook.export_person(repos, user_id)
    return _readable(document)


def _summary(table: Table) -> dict[str, Any]:
    """A table in brief, without its seed or anybody's orders, since the server's manager may be playing."""
    return {
        "id": table.id,
        "game": table.game,
        "status": table.status,
        "channel_id": table.channel_id,
        "series": table.series,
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


async def server_export(service: Service, guild_id: int) -> bytes:
    read = service.read
    packs = {game: await read.packs.of_server(guild_id, game) for game in service.games}
    alerts = await read.lobby_alerts.of_server(guild_id)
    document = {
        "format": "starwarden-server",
        "version": 1,
        "guild_id": guild_id,
        "language": await read.servers.language(guild_id),
        "home_channel_id": await read.servers.home(guild_id),
        "feed_post_id": await read.servers.feed_post(guild_id),
        "lobby_alerts": [{"game": alert.game, "user_id": alert.user_id} for alert in alerts],
        "packs": {game: msgspec.Raw(pack.content) for game, pack in packs.items() if pack},
        "games": [
            _summary(t) for live in (True, False) for t in await read.tables.of_server(guild_id, live=live)
        ],
        "motions": [
            msgspec.structs.asdict(motion) | {"consents": await read.motions.consents(motion.id)}
            for motion in await read.motions.of_server(guild_id)
        ],
    }
    for hook in service.hooks:
        document |= await hook.export_server(read, guild_id)
    return _readable(document)


async def erase_person(service: Service, user_id: int) -> None:
    """Erases a person in one transaction. What others depend on stays, without name or account."""
    async with service.write() as transaction:
        repos, stand_in = transaction.repos, -1 - secrets.randbits(62)
        for hook in service.hooks:
            await hook.clear_up(transaction, None, user_id)
        await motions.withdraw_all(transaction, user_id)
        for table in await repos.tables.mentioning_user(user_id):
            await _erase_from(transaction.edit(table), user_id, stand_in)
        for hook in service.hooks:
            await hook.erase_person(transaction, user_id, stand_in)
        await repos.posts.erase(user_id)
        await repos.lobby_alerts.erase(user_id)
        await repos.preferences.erase(user_id)
        await repos.erasures.record("person", user_id, transaction.now)


async def clear_up(service: Service, guild_id: int, user_id: int) -> None:
    """Removes what one member has opened on a server, unless others play in it or have results in it."""
    async with service.write() as transaction:
        for hook in transaction.hooks:
            await hook.clear_up(transaction, guild_id, user_id)
        await motions.withdraw_all(transaction, user_id, guild_id)

        for table in await transaction.repos.tables.with_seated_user(user_id, guild_id):
            if table.user_ids == [user_id] and not table.punctual:
                await ending.abandon(tx := transaction.edit(table))
                tx.table.news = []


async def erase_server(service: Service, guild_id: int) -> None:
    async with service.write() as transaction:
        await transaction.repos.servers.erase(guild_id)
        await transaction.repos.erasures.record("server", guild_id, transaction.now)


async def _erase_from(tx: TableTransaction, user_id: int, stand_in: int) -> None:
    table = tx.table
    tx.needs_redraw = tx.is_activity = table.live
    if table.live and (seat := table.seat_of(user_id)) is not None:
        if not table.begun:
            await seating.vacate(tx, seat)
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
    for caused in (*table.news, table.wait, *table.side_waits, *(o.handover for o in table.occupants)):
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
