"""The ledger of how each person did in each game, and their ratings."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

import msgspec

from bot.store.repository import Repository
from bot.store.table_data import Table
from engine.setup import Setting

CAMPAIGN = "campaign"
"""The kind of series whose id the ledger keeps with each result."""


class GameResult(msgspec.Struct):
    table_id: str = msgspec.field(name="game_id")
    guild_id: int
    user_id: int
    game: str
    campaign_id: str | None
    stage: int | None
    seats: int
    place: int | None
    """The person's place in the game's ranking. It is None without a result, and for a substitute."""

    score: int
    carried: int | None
    goal_met: bool
    guest: bool
    resigned: bool
    """Whether the person gave up the seat, by whatever route."""

    ended_at: float
    played_out: bool = False
    """Whether the game was played to its end, and did not end by resignation."""

    rated_place: int | None = None
    """The person's place among the people whom the game rates, if it rates them."""

    share: int | None = None
    """The percentage of those people that the person beat, if the game had a result."""

    source: Literal["played", "box"] = "played"
    voided_at: float | None = None
    name: str = ""
    against_computers: str | None = None
    """JSON that says for each skill of computer at the table whether the person won, drew or lost."""


class Encounter(NamedTuple):
    table_id: str
    opponent: int
    name: str
    places_ahead: int


class Record(msgspec.Struct):
    """A person's finished games of one kind, in sum."""

    games: int
    wins: int
    best: int


class Rating(msgspec.Struct):
    guild_id: int
    game: str
    user_id: int
    name: str
    mu: float
    sigma: float
    games: int = 0
    wins: int = 0
    change: int = 0
    """How many points the rating moved in the last game."""


COUNTS = "played_out AND NOT resigned AND voided_at IS NULL"
"""The condition for a result that can earn a record or a title."""


class Results(Repository):
    async def save(self, result: GameResult) -> None:
        """Replaces the person's earlier result at that table. The ledger's order is the order of saving."""
        await self._run(
            "DELETE FROM results WHERE game_id = ? AND user_id = ?", result.table_id, result.user_id
        )
        await self._put("results", result)

    async def amend(self, result: GameResult) -> None:
        """Saves a result, and leaves one that is there already at its place in the ledger."""
        await self._put("results", result)

    async def encounters(self, campaign_id: str, user_id: int) -> list[Encounter]:
        """Each time that a member was ranked against another person in a campaign, the oldest first."""
        rows = await self._run(
            "SELECT game_id, other.user_id, other.name, other.rated_place - own.rated_place "
            "FROM results AS own JOIN results AS other USING (game_id) "
            "WHERE own.campaign_id = ? AND own.user_id = ? AND own.voided_at IS NULL "
            "AND own.share IS NOT NULL "
            "AND other.user_id != own.user_id AND other.rated_place IS NOT NULL ORDER BY own.rowid",
            campaign_id,
            user_id,
        )
        return [Encounter(*row) for row in rows]

    async def people_met(self, guild_id: int, game: str, user_id: int, most: int) -> int:
        """Against how many different people somebody has been rated, counting no further than `most`."""
        rows = await self._run(
            "SELECT DISTINCT other.user_id FROM results AS own INDEXED BY results_by_person "
            "JOIN results AS other USING (game_id) "
            "WHERE own.user_id = ? AND own.guild_id = ? AND own.game = ? AND own.voided_at IS NULL "
            "AND own.rated_place AND other.rated_place AND other.user_id != own.user_id LIMIT ?",
            user_id,
            guild_id,
            game,
            most,
        )
        return len(rows)

    async def of_table(self, table_id: str) -> list[GameResult]:
        """One game's results, voided or not."""
        return await self._select(GameResult, "results WHERE game_id = ? ORDER BY rowid", table_id)

    async def of_server(self, guild_id: int) -> list[GameResult]:
        """A server's whole ledger, with the voided results."""
        return await self._select(GameResult, "results WHERE guild_id = ? ORDER BY rowid", guild_id)

    async def since(self, guild_id: int, time: float) -> list[GameResult]:
        """The server's results from this time on, without the voided ones."""
        source = "results WHERE guild_id = ? AND ended_at >= ? AND voided_at IS NULL ORDER BY rowid"
        return await self._select(GameResult, source, guild_id, time)

    async def of_member(self, campaign_id: str, user_id: int, latest: int = -1) -> list[GameResult]:
        """A member's results in a campaign, or only so many of the latest, the oldest first."""
        source = (
            "results WHERE campaign_id = ? AND user_id = ? AND voided_at IS NULL ORDER BY rowid DESC LIMIT ?"
        )
        return (await self._select(GameResult, source, campaign_id, user_id, latest))[::-1]

    async def latest_games(self, guild_id: int, rows: int) -> list[list[GameResult]]:
        """The games among the ledger's latest rows that count for something, the newest first."""
        source = "results WHERE guild_id = ? AND voided_at IS NULL ORDER BY rowid DESC LIMIT ?"
        games: dict[str, list[GameResult]] = {}
        for result in await self._select(GameResult, source, guild_id, rows):
            games.setdefault(result.table_id, []).append(result)
        return [game for game in games.values() if any(r.place or r.rated_place for r in game)]

    async def record_of(self, user_id: int, guild_id: int, game: str) -> Record:
        ((games, wins, best),) = await self._run(
            "SELECT count(*), total(place = 1 AND coalesce(rated_place, 1) = 1), "
            "max(iif(resigned, 0, score)) "
            "FROM results WHERE user_id = ? AND guild_id = ? AND voided_at IS NULL AND game = ? "
            "AND coalesce(place, rated_place) IS NOT NULL",
            user_id,
            guild_id,
            game,
        )
        return Record(games, int(wins), best or 0)

    async def against_computers(self, user_id: int, guild_id: int, game: str) -> list[tuple[str, int]]:
        """Each value of `against_computers` among the person's results, and how many have it."""
        return await self._run(
            "SELECT against_computers, count(*) FROM results WHERE user_id = ? AND guild_id = ? AND game = ? "
            "AND against_computers IS NOT NULL AND voided_at IS NULL GROUP BY against_computers",
            user_id,
            guild_id,
            game,
        )

    async def best_solo_wins(self, user_id: int, guild_id: int, game: str) -> list[GameResult]:
        """The person's best win in each solo scenario that they have won, the earliest of equal ones."""
        return await self._select(
            GameResult,
            "results WHERE rowid IN ("
            "SELECT first_value(rowid) OVER (PARTITION BY stage ORDER BY score DESC, rowid) "
            "FROM results INDEXED BY solo_wins WHERE user_id = ? AND guild_id = ? AND game = ? "
            "AND seats = 1 AND place = 1 AND stage AND voided_at IS NULL) ORDER BY stage",
            user_id,
            guild_id,
            game,
        )

    async def best_wins_like(self, table: Table, stage: int, settings: Sequence[Setting]) -> list[GameResult]:
        """The server's best two solo wins in a stage, with the table's pack and values of these settings."""
        same = " AND coalesce(json_extract(CAST(data AS TEXT), ?), ?) = ?" * len(settings)
        return await self._select(
            GameResult,
            "results WHERE guild_id = ? AND game = ? AND stage = ? AND seats = 1 AND place = 1 "
            f"AND {COUNTS} AND EXISTS (SELECT 1 FROM games WHERE id = game_id AND pack = ? "
            f"AND iif(json_valid(CAST(data AS TEXT)), 1{same}, 0)) ORDER BY score DESC, rowid LIMIT 2",
            table.guild_id,
            table.game,
            stage,
            table.pack,
            *(
                value
                for s in settings
                for value in (f'$.settings."{s.key}"', s.default, table.settings[s.key])
            ),
        )

    async def solo_wins(self, guild_id: int, game: str, user_ids: Sequence[int]) -> set[tuple[int, int]]:
        """The solo scenarios that these people have won, as pairs of a user and a stage."""
        if not user_ids:
            return set()
        rows = await self._run(
            "SELECT user_id, stage FROM results INDEXED BY solo_wins "
            f"WHERE user_id IN ({', '.join('?' * len(user_ids))}) AND guild_id = ? AND game = ? "
            "AND seats = 1 AND place = 1 AND stage AND voided_at IS NULL",
            *user_ids,
            guild_id,
            game,
        )
        return set(rows)

    async def high_score(self, guild_id: int, game: str, stage: int) -> GameResult | None:
        """The server's best result in a stage that was played out and, if it was a solo game, won."""
        return await self._first(
            GameResult,
            f"results WHERE guild_id = ? AND game = ? AND stage = ? AND {COUNTS} "
            "AND iif(seats > 1, place, place = 1) ORDER BY score DESC, rowid LIMIT 1",
            guild_id,
            game,
            stage,
        )

    async def all_of_person(self, user_id: int) -> list[GameResult]:
        """The person's results on every server, voided ones too."""
        return await self._select(GameResult, "results WHERE user_id = ? ORDER BY rowid", user_id)

    async def rated(self, guild_id: int, game: str) -> list[GameResult]:
        return await self._select(
            GameResult,
            "results WHERE guild_id = ? AND game = ? AND rated_place IS NOT NULL AND voided_at IS NULL "
            "ORDER BY rowid",
            guild_id,
            game,
        )

    async def void(self, table_id: str, now: float) -> None:
        await self._run(
            "UPDATE results SET voided_at = ? WHERE game_id = ? AND voided_at IS NULL", now, table_id
        )

    async def ratings_of(self, user_id: int) -> list[Rating]:
        return await self._select(Rating, "ratings WHERE user_id = ?", user_id)

    async def rating(self, guild_id: int, game: str, user_id: int) -> Rating | None:
        return await self._first(
            Rating, "ratings WHERE guild_id = ? AND game = ? AND user_id = ?", guild_id, game, user_id
        )

    async def leaders(self, guild_id: int, game: str, limit: int = -1) -> list[Rating]:
        return await self._select(
            Rating, "ratings WHERE guild_id = ? AND game = ? ORDER BY mu DESC LIMIT ?", guild_id, game, limit
        )

    async def save_rating(self, rating: Rating) -> None:
        await self._put("ratings", rating)

    async def drop_ratings(self, guild_id: int, game: str) -> None:
        await self._run("DELETE FROM ratings WHERE guild_id = ? AND game = ?", guild_id, game)

    async def rename(self, guild_id: int, user_id: int, name: str) -> None:
        for table in ("ratings", "results"):
            await self._run(
                f"UPDATE {table} SET name = ? WHERE guild_id = ? AND user_id = ?", name, guild_id, user_id
            )

    async def anonymize(self, user_id: int, stand_in: int) -> None:
        """Deletes a person's ratings. Results that bear on others are kept, under a made-up negative id."""
        await self._run("DELETE FROM ratings WHERE user_id = ?", user_id)
        await self._run(
            "DELETE FROM results WHERE user_id = ? AND campaign_id IS NULL AND rated_place IS NULL", user_id
        )
        await self._run("UPDATE results SET user_id = ?, name = '' WHERE user_id = ?", stand_in, user_id)


def counts(result: GameResult) -> bool:
    """Whether a result moves a journal on."""
    return result.played_out and not result.guest and not result.resigned
