"""Tournaments, their entrants, and who sat where in each round."""

from collections.abc import Iterable
from typing import Literal

import msgspec

from bot.store.repository import Repository

TOURNAMENT = "tournament"
"""The kind of series that a tournament's tables count for."""

OPEN_TOURNAMENTS = 20
BYE = 0
"""The table number of an entrant who sits a round out."""


class Tournament(msgspec.Struct):
    id: str
    guild_id: int
    game: str
    name: str
    organiser_id: int | None
    channel_id: int
    """Where it was announced. On a server without a home channel, its threads and news go there."""

    settings: str
    """Every table's settings, as JSON."""

    rounds: int
    table_size: int
    final_table: bool
    status: Literal["open", "running", "finished", "cancelled"] = "open"
    round: int = 0
    """The round being played, counted from 1. The final table is the one after the last."""

    starts_at: float | None = None
    """When its roll call ends, and it begins although not all entrants have said that they are there."""

    planned_at: float | None = None
    """The start time that was announced, until it has come."""

    stuck_since: float | None = None
    """Since when it has been unable to open a thread."""

    @property
    def table_settings(self) -> dict[str, str]:
        return msgspec.json.decode(self.settings, type=dict[str, str])

    @property
    def live(self) -> bool:
        return self.status in ("open", "running")


class Enrolment(msgspec.Struct):
    """An entrant's place in a tournament."""

    tournament_id: str
    guild_id: int
    user_id: int
    """Negative once the person has had their data erased."""

    name: str
    username: str
    lot: int
    """A random number, which seats the first round and breaks the last ties."""

    active: bool = True
    seen_at: float = 0.0
    """When they entered, or last said that they are ready."""

    crowned: bool | None = None
    """Whether they were last announced as the champion."""


class Pairing(msgspec.Struct):
    """One entrant's seat in one round."""

    tournament_id: str
    guild_id: int
    round: int
    number: int
    seat: int
    user_id: int
    table_id: str | None = msgspec.field(default=None, name="game_id")
    place: int | None = None
    """The entrant's place at the table. It is None for whoever gave up or stayed away."""

    points: int | None = None
    """None until the table is decided."""


class Tournaments(Repository):
    async def of_server(self, guild_id: int) -> list[Tournament]:
        """The server's tournaments: those that are not over first, and among equals the newest."""
        return await self._select(
            Tournament,
            "tournaments WHERE guild_id = ? ORDER BY status NOT IN ('open', 'running'), rowid DESC",
            guild_id,
        )

    async def organised_by(self, user_id: int) -> list[Tournament]:
        return await self._select(Tournament, "tournaments WHERE organiser_id = ?", user_id)

    async def get(self, tournament_id: str | None) -> Tournament | None:
        return await self._first(Tournament, "tournaments WHERE id = ?", tournament_id)

    async def of_table(self, table_id: str) -> Tournament | None:
        query = "tournaments WHERE id IN (SELECT tournament_id FROM pairings WHERE game_id = ?)"
        return await self._first(Tournament, query, table_id)

    async def save(self, tournament: Tournament) -> None:
        await self._put("tournaments", tournament)

    async def entries(self, tournament_id: str) -> list[Enrolment]:
        return await self._select(Enrolment, "entrants WHERE tournament_id = ? ORDER BY rowid", tournament_id)

    async def entries_of(self, user_id: int) -> list[Enrolment]:
        return await self._select(Enrolment, "entrants WHERE user_id = ?", user_id)

    async def save_entry(self, entry: Enrolment) -> None:
        await self._put("entrants", entry)

    async def drop_entry(self, entry: Enrolment) -> None:
        await self._run(
            "DELETE FROM entrants WHERE tournament_id = ? AND user_id = ?", entry.tournament_id, entry.user_id
        )

    async def pairings(self, tournament_id: str) -> list[Pairing]:
        return await self._select(
            Pairing, "pairings WHERE tournament_id = ? ORDER BY round, number, seat", tournament_id
        )

    async def pairings_at(self, table_id: str) -> list[Pairing]:
        return await self._select(Pairing, "pairings WHERE game_id = ? ORDER BY seat", table_id)

    async def pairings_of(self, user_id: int) -> list[Pairing]:
        return await self._select(Pairing, "pairings WHERE user_id = ?", user_id)

    async def save_pairings(self, pairings: Iterable[Pairing]) -> None:
        await self._insert("INSERT OR REPLACE INTO pairings", [msgspec.structs.astuple(p) for p in pairings])

    async def void(self, table_id: str) -> None:
        await self._run("UPDATE pairings SET place = NULL, points = 0 WHERE game_id = ?", table_id)

    async def rename(self, guild_id: int, user_id: int, name: str, username: str) -> None:
        await self._run(
            "UPDATE entrants SET name = ?, username = ? WHERE guild_id = ? AND user_id = ?",
            name,
            username,
            guild_id,
            user_id,
        )

    async def anonymize(self, user_id: int, stand_in: int) -> None:
        """Takes a person out of all tournaments. What they have played stays, without name or account."""
        await self._run("UPDATE tournaments SET organiser_id = NULL WHERE organiser_id = ?", user_id)
        await self._run(
            "DELETE FROM entrants WHERE user_id = ? "
            "AND tournament_id IN (SELECT id FROM tournaments WHERE round = 0)",
            user_id,
        )
        await self._run("UPDATE pairings SET user_id = ? WHERE user_id = ?", stand_in, user_id)
        await self._run(
            "UPDATE entrants SET user_id = ?, name = '', username = '', active = active AND tournament_id IN "
            "(SELECT id FROM tournaments WHERE status = 'finished') WHERE user_id = ?",
            stand_in,
            user_id,
        )
