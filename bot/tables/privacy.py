"""Handing out, and erasing, what is stored about a person or a server."""

import secrets
from typing import Any

import msgspec

from bot.store.database import Shelves
from bot.store.records import Table
from bot.store.shelf import Damaged
from bot.tables import ending, lobby, succession
from bot.tables.customs import STAND_IN
from bot.tables.hall import Change, Hall


def _readable(document: dict[str, Any]) -> bytes:
    return msgspec.json.format(msgspec.json.encode(document))


async def person_export(shelves: Shelves, user_id: int) -> bytes:
    """From every server, and with nothing about anybody else."""
    tables = [
        {
            "id": table.id,
            "guild_id": table.guild_id,
            "game": table.game,
            "status": table.status,
            "seats": [
                {"name": s.name, "username": s.username, "picks": s.picks, "orders": s.orders}
                for s in table.sitters
                if s.user_id == user_id
            ],
        }
        for table in await shelves.games.naming(user_id)
    ]
    return _readable(
        {
            "format": "starwarden-person",
            "version": 1,
            "user_id": user_id,
            "preferences": msgspec.structs.asdict(await shelves.people.get(user_id)),
            "games": tables,
            "results": await shelves.results.of_person(user_id),
            "ratings": await shelves.results.ratings_of(user_id),
            "campaigns": await shelves.campaigns.memberships(user_id),
        }
    )


def _summary(table: Table) -> dict[str, Any]:
    """Neither a seed nor anybody's orders: whoever manages the server may be playing."""
    return {
        "id": table.id,
        "game": table.game,
        "status": table.status,
        "channel_id": table.channel_id,
        "campaign_id": table.campaign_id,
        "settings": table.settings | table.customs,
        "players": [{"name": s.name, "user_id": s.user_id, "computer": s.skill} for s in table.sitters],
        "outcome": table.outcome,
    }


async def server_export(hall: Hall, guild_id: int) -> bytes:
    read = hall.read
    campaigns = [
        {
            "campaign": c,
            "members": await read.campaigns.members(c.id),
            "results": await read.results.of_campaign(c.id),
        }
        for c in await read.campaigns.of_server(guild_id)
    ]
    packs = {game: await read.packs.of_server(guild_id, game) for game in hall.games}
    return _readable(
        {
            "format": "starwarden-server",
            "version": 1,
            "guild_id": guild_id,
            "language": await read.servers.language(guild_id),
            "packs": {game: msgspec.Raw(pack.content) for game, pack in packs.items() if pack},
            "games": [
                _summary(t) for live in (True, False) for t in await read.games.of_server(guild_id, live=live)
            ],
            "campaigns": campaigns,
            "ratings": [
                rating for game in hall.games for rating in await read.results.leaders(guild_id, game)
            ],
        }
    )


async def erase_person(hall: Hall, user_id: int) -> None:
    """All or nothing. Their seats and campaign entries stay, without a name or an account."""
    async with hall.database.write() as shelves:
        tables = await shelves.games.naming(user_id)
        for table in tables:
            await _erase_from(Change(hall, shelves, table), user_id)
        stand_in = -1 - secrets.randbits(62)
        await shelves.results.anonymize(user_id, stand_in)
        await shelves.campaigns.anonymize(user_id, stand_in)
        await shelves.people.erase(user_id)
    for table in tables:
        hall.changed(table.id)


async def _erase_from(change: Change, user_id: int) -> None:
    table = change.table
    change.shows, changed_at = table.live, table.changed_at
    if table.live and (seat := table.seat_of(user_id)) is not None:
        if not table.begun:
            await lobby.vacate(change, seat)
        elif len(table.people) == 1:
            await ending.abandon(change)
        else:
            try:
                await succession.hand_over(change, seat, lobby.computer_for(table, STAND_IN))
            except Damaged:
                # Nobody can play on, and the erasure must not wait for somebody to end the game.
                await ending.abandon(change)
    for sitter in table.sitters:
        sitter.held_by = [user for user in sitter.held_by if user != user_id]
        if sitter.offered_to == user_id:
            sitter.offered_to = None
        if sitter.user_id == user_id:
            sitter.name, sitter.username, sitter.orders = "", "", {}
            sitter.user_id = sitter.rating = None
    if table.host == user_id:
        table.host = None
    if not change.shows:
        change.now = changed_at
    await change.save()
    display = await change.shelves.games.display(table.id)
    display.lines, display.called = [], {}
    await change.shelves.games.save_display(table.id, display)
