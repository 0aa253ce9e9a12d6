"""Queries on tables: their data, who sits at them, and when they next have work."""

import logging
from collections.abc import Callable, Sequence
from typing import Any

import aiosqlite
import msgspec

from bot.store.errors import CorruptTable, decoding
from bot.store.published_state import PublishedState
from bot.store.repository import Repository
from bot.store.shards import Shards
from bot.store.table_data import Table

log = logging.getLogger(__name__)

_SELECT = "SELECT id, data, (SELECT time_lost FROM servers WHERE guild_id = games.guild_id) FROM games"
_TABLE = msgspec.json.Decoder(Table)
_DISPLAY = msgspec.json.Decoder(PublishedState)


def seat_rows(table: Table) -> dict[int, bool]:
    """Every user whom the table's data names, and whether they play at it now."""
    people = [*(earlier for last in table.occupants for earlier in last.history), *table.invited]
    named = {user for o in people for user in (o.user_id, o.offered_to, o.handover and o.handover.by) if user}
    named |= {table.host} if table.host else set()
    named |= {mention.user_id for mention in table.mentions.values() if mention.user_id}
    named |= {news.user_id for news in table.news} | set(table.followers)
    named |= {news.by for news in table.news if news.by}
    return {user: table.live and user in table.user_ids for user in named}


class Tables(Repository):
    def __init__(self, connection: aiosqlite.Connection, on_load: Callable[[Table], None]) -> None:
        super().__init__(connection)
        self._on_load = on_load

    async def get(self, table_id: str) -> Table | None:
        return await self._one("id = ?", table_id)

    async def live_in(self, channel_id: int) -> Table | None:
        return await self._one("channel_id = ? AND live", channel_id)

    async def latest_in(self, channel_id: int) -> Table | None:
        return await self.live_in(channel_id) or await self.last_played_in(channel_id)

    async def last_played_in(self, channel_id: int) -> Table | None:
        """The channel's most recent table whose game has begun."""
        return await self._one(
            "channel_id = ? AND EXISTS (SELECT 1 FROM log WHERE game_id = id) "
            "ORDER BY changed_at DESC, rowid DESC LIMIT 1",
            channel_id,
        )

    async def of_server(self, guild_id: int, *, live: bool, limit: int = -1) -> list[Table]:
        return await self._all(
            "guild_id = ? AND live = ? ORDER BY changed_at DESC, rowid DESC LIMIT ?", guild_id, live, limit
        )

    async def lobbies(self, guild_id: int) -> list[Table]:
        return await self._all(
            "guild_id = ? AND live = 1 AND NOT EXISTS (SELECT 1 FROM log WHERE game_id = id)", guild_id
        )

    async def in_series(self, guild_id: int, series_id: str) -> list[Table]:
        """The live tables that count for a series."""
        found = await self._all("guild_id = ? AND live = 1 AND instr(data, ?)", guild_id, series_id.encode())
        return [table for table in found if table.series and table.series.id == series_id]

    async def count_live(self, guild_id: int) -> int:
        return int(await self._value("SELECT count(*) FROM games WHERE guild_id = ? AND live = 1", guild_id))

    async def count_seats(self, user_id: int, guild_id: int) -> int:
        """At how many of the server's live tables the person plays."""
        query = "SELECT count(*) FROM seats WHERE user_id = ? AND seated = 1 AND guild_id = ?"
        return int(await self._value(query, user_id, guild_id))

    async def with_seated_user(self, user_id: int, guild_id: int | None) -> list[Table]:
        """The live tables at which this person plays, on one server or on all."""
        return await self._all(
            "id IN (SELECT game_id FROM seats WHERE user_id = ? AND seated = 1 "
            "AND guild_id = coalesce(?, guild_id)) ORDER BY changed_at",
            user_id,
            guild_id,
        )

    async def mentioning_user(self, user_id: int) -> list[Table]:
        """Every table whose data holds this person's id, ended ones too."""
        return await self._all("id IN (SELECT game_id FROM seats WHERE user_id = ?)", user_id)

    async def channels_of(self, table_ids: Sequence[str]) -> dict[str, int]:
        """The channels of those of these tables that have one."""
        slots = ", ".join("?" * len(table_ids))
        return dict(
            await self._run(
                f"SELECT id, channel_id FROM games WHERE id IN ({slots}) AND channel_id", *table_ids
            )
        )

    async def server_of(self, table_id: str) -> int | None:
        guild_id: int | None = await self._value("SELECT guild_id FROM games WHERE id = ?", table_id)
        return guild_id

    async def seated_at(self, table_id: str) -> list[int]:
        return [
            row[0]
            for row in await self._run("SELECT user_id FROM seats WHERE game_id = ? AND seated", table_id)
        ]

    async def save(self, table: Table, stored_seats: dict[int, bool] | None = None) -> None:
        """Stores the table and makes it due at once, so that the work it calls for survives a crash.

        `stored_seats` are its `seat_rows` as they were loaded, which are not written again if unchanged.
        """
        await self._run(
            "INSERT INTO games (id, guild_id, channel_id, pack, live, revision, changed_at, due_at, data) "
            "VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?7, ?8) ON CONFLICT (id) DO UPDATE SET channel_id = ?3, "
            "pack = ?4, live = ?5, revision = ?6, changed_at = ?7, due_at = ?7, data = ?8",
            table.id,
            table.guild_id,
            table.channel_id,
            table.pack,
            table.live,
            table.revision,
            table.changed_at,
            msgspec.json.encode(table),
        )
        if (seats := seat_rows(table)) != stored_seats:
            await self._run("DELETE FROM seats WHERE game_id = ?", table.id)
            await self._insert(
                "INSERT INTO seats", [(table.id, table.guild_id, *row) for row in seats.items()]
            )

    async def quarantine(self, table_id: str) -> None:
        """Frees the channel and the players of a game that cannot be read, and keeps its data."""
        await self._run("UPDATE games SET live = 0, channel_id = NULL, due_at = NULL WHERE id = ?", table_id)
        await self._run("UPDATE seats SET seated = 0 WHERE game_id = ?", table_id)

    async def published(self, table_id: str) -> PublishedState:
        try:
            with decoding(table_id):
                return _DISPLAY.decode(await self._value("SELECT display FROM games WHERE id = ?", table_id))
        except CorruptTable:
            # Nothing is lost by starting over with a new board.
            return PublishedState()

    async def save_published(self, table_id: str, published: PublishedState) -> None:
        await self._run("UPDATE games SET display = ? WHERE id = ?", msgspec.json.encode(published), table_id)

    async def set_due(self, table_id: str, due_at: float | None, revision: int | None = None) -> None:
        """Sets when the table next has work. With a revision, a table that has changed since stays due."""
        await self._run(
            "UPDATE games SET due_at = ? WHERE id = ? AND revision = coalesce(?, revision)",
            due_at,
            table_id,
            revision,
        )

    async def due(self, now: float, shards: Shards) -> dict[str, float]:
        """Since when each table has been due, by its id, the longest first."""
        query = f"SELECT id, due_at FROM games WHERE due_at <= ? AND {shards.condition} ORDER BY due_at"
        return dict(await self._run(query, now))

    async def blocked(self, shards: Shards) -> list[str]:
        """The ids of the live tables whose last post was refused."""
        rows = await self._run(
            f"SELECT id FROM games WHERE live AND instr(display, ?) AND {shards.condition}", b'"blocked":true'
        )
        return [row[0] for row in rows]

    async def next_due(self, now: float, shards: Shards) -> float | None:
        due: float | None = await self._value(
            f"SELECT due_at FROM games WHERE due_at > ? AND {shards.condition} ORDER BY due_at LIMIT 1", now
        )
        return due

    def _decode(self, row: Any) -> Table:
        with decoding(row[0]):
            table = _TABLE.decode(row[1])
        table.skip_lost_time(row[2])
        self._on_load(table)
        return table

    async def _one(self, condition: str, *values: object) -> Table | None:
        rows = await self._run(f"{_SELECT} WHERE {condition}", *values)
        return self._decode(rows[0]) if rows else None

    async def _all(self, condition: str, *values: object) -> list[Table]:
        tables = []
        for row in await self._run(f"{_SELECT} WHERE {condition}", *values):
            try:
                tables.append(self._decode(row))
            except CorruptTable:
                log.warning("Game %s cannot be read and is left out of a list", row[0])
        return tables
