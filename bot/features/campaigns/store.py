"""Campaigns, their members, wars, and the games from a real table that wait to be confirmed."""

from collections.abc import Collection, Mapping, Sequence
from typing import Literal

import msgspec

from bot.features.results.store import COUNTS
from bot.store.repository import Repository

OPEN_CAMPAIGNS = 20
UNCONFIRMED_BOX_GAMES = 200
WAR = "war"


class Campaign(msgspec.Struct):
    id: str
    guild_id: int
    game: str
    """A game's key, or `WAR` for a campaign that is played with all of them."""

    name: str
    founder_id: int | None
    opened_at: float
    closed_at: float | None = None
    channel_id: int | None = None
    """Where its public message is, and on a server without a feed its news too."""

    ends_at: float | None = None
    settings: str = "{}"
    """The settings that all its tables have, as JSON."""

    best_of: int | None = None
    """How many of a member's leads, or under an earlier scoring games, count in a league, if not all."""

    scoring: Literal["seats", "people", "leads"] = "seats"
    """Campaigns of format version 1 count seats beaten, those of version 2 people, and later ones leads."""

    featured: bool = False

    @property
    def is_war(self) -> bool:
        return self.game == WAR

    @property
    def table_settings(self) -> dict[str, str]:
        return msgspec.json.decode(self.settings, type=dict[str, str])


class Tally(msgspec.Struct, omit_defaults=True):
    """What a member's results add up to. It can always be worked out again from the ledger."""

    results: int = 0
    reached: int = 0
    """The last stage completed."""

    goals: int = 0
    carried: int | None = None
    points: int = 0
    games: int = 0
    wins: int = 0
    met: int = 0
    """Against how many different people they have been ranked."""

    curve: list[tuple[int, int]] = []
    """The score after each stage, or the points after each game, for a chart."""


class Member(msgspec.Struct):
    campaign_id: str
    guild_id: int
    user_id: int
    """Negative once the person has had their data erased."""

    name: str
    username: str
    active: bool = True


_TALLY = msgspec.json.Decoder(Tally)


class Campaigns(Repository):
    async def of_server(self, guild_id: int) -> list[Campaign]:
        """The server's campaigns: the open ones first, and among equals the newest."""
        return await self._select(
            Campaign, "campaigns WHERE guild_id = ? ORDER BY closed_at IS NOT NULL, rowid DESC", guild_id
        )

    async def get(self, campaign_id: str | None) -> Campaign | None:
        return await self._first(Campaign, "campaigns WHERE id = ?", campaign_id)

    async def open_war(self, guild_id: int) -> Campaign | None:
        source = "campaigns WHERE guild_id = ? AND game = ? AND closed_at IS NULL"
        return await self._first(Campaign, source, guild_id, WAR)

    async def save(self, campaign: Campaign) -> None:
        await self._put("campaigns", campaign)

    async def members(self, campaign_id: str) -> list[Member]:
        return await self._select(Member, "members WHERE campaign_id = ? ORDER BY rowid", campaign_id)

    async def tallies(self, campaign_id: str) -> list[tuple[Member, Tally | None]]:
        """The members, each with their tally if one is stored."""
        rows = await self._run(
            "SELECT guild_id, user_id, name, username, active, tally "
            "FROM members WHERE campaign_id = ? ORDER BY rowid",
            campaign_id,
        )
        return [
            (Member(campaign_id, guild, user, name, username, bool(active)), tally and _TALLY.decode(tally))
            for guild, user, name, username, active, tally in rows
        ]

    async def save_tally(self, campaign_id: str, user_id: int, tally: Tally) -> None:
        await self._run(
            "UPDATE members SET tally = ? WHERE campaign_id = ? AND user_id = ?",
            msgspec.json.encode(tally),
            campaign_id,
            user_id,
        )

    async def save_climb(self, campaign_id: str, user_id: int, table_id: str, place: int) -> None:
        await self._run(
            "UPDATE members SET climbed_in = ?, climbed_to = ? WHERE campaign_id = ? AND user_id = ?",
            table_id,
            place,
            campaign_id,
            user_id,
        )

    async def climbs(self, campaign_id: str, table_id: str) -> list[tuple[str, int]]:
        """The name and new place of each member whom this game was the last to move up, the best first."""
        return await self._run(
            "SELECT name, climbed_to FROM members WHERE campaign_id = ? AND climbed_in = ? ORDER BY 2",
            campaign_id,
            table_id,
        )

    async def weekly_places(self, campaign_id: str) -> dict[int, int]:
        query = "SELECT user_id, weekly_place FROM members WHERE campaign_id = ? AND weekly_place"
        return dict(await self._run(query, campaign_id))

    async def save_weekly_places(self, campaign_id: str, places: Mapping[int, int]) -> None:
        await self._run(
            "UPDATE members SET weekly_place = json_extract(?, '$.\"' || user_id || '\"') "
            "WHERE campaign_id = ?",
            msgspec.json.encode(places).decode(),
            campaign_id,
        )

    async def memberships(self, user_id: int) -> list[Member]:
        return await self._select(Member, "members WHERE user_id = ?", user_id)

    async def founded_by(self, user_id: int) -> list[Campaign]:
        return await self._select(Campaign, "campaigns WHERE founder_id = ?", user_id)

    async def drop(self, campaign_id: str) -> None:
        await self._run("DELETE FROM campaigns WHERE id = ?", campaign_id)

    async def crowned(self, campaign_id: str) -> set[int] | None:
        """The champions who were last announced, or None if that was not recorded."""
        rows = await self._run("SELECT user_id, crowned FROM members WHERE campaign_id = ?", campaign_id)
        known = any(crowned is not None for _, crowned in rows)
        return {user_id for user_id, crowned in rows if crowned} if known else None

    async def crown(self, campaign_id: str, user_ids: Collection[int]) -> None:
        await self._run(
            f"UPDATE members SET crowned = user_id IN ({', '.join('?' * len(user_ids))}) "
            "WHERE campaign_id = ?",
            *user_ids,
            campaign_id,
        )

    async def save_member(self, member: Member) -> None:
        """Stores a member. A new one has an empty tally, so that their first result shows as a change."""
        await self._run(
            "INSERT INTO members (campaign_id, guild_id, user_id, name, username, active, tally) "
            "VALUES (?1, ?2, ?3, ?4, ?5, ?6, '{}') "
            "ON CONFLICT DO UPDATE SET name = ?4, username = ?5, active = ?6",
            *msgspec.structs.astuple(member),
        )

    async def rename(self, guild_id: int, user_id: int, name: str, username: str) -> None:
        await self._run(
            "UPDATE members SET name = ?, username = ? WHERE guild_id = ? AND user_id = ?",
            name,
            username,
            guild_id,
            user_id,
        )

    async def anonymize(self, user_id: int, stand_in: int) -> None:
        """Takes a person out of all open campaigns. Their records stay, without name or account."""
        await self._run("UPDATE campaigns SET founder_id = NULL WHERE founder_id = ?", user_id)
        await self._run(
            "UPDATE members SET user_id = ?, name = '', username = '', active = active AND campaign_id IN "
            "(SELECT id FROM campaigns WHERE closed_at IS NOT NULL) WHERE user_id = ?",
            stand_in,
            user_id,
        )

    async def first_victors(self, campaign_id: str, stage: int) -> set[int]:
        """Of a campaign's present members, those who won this stage in the earliest game."""
        rows = await self._run(
            "SELECT game_id, user_id FROM results INDEXED BY victories "
            "JOIN members USING (campaign_id, user_id) "
            f"WHERE campaign_id = ? AND stage = ? AND place = 1 AND active AND NOT guest AND {COUNTS} "
            "ORDER BY results.rowid",
            campaign_id,
            stage,
        )
        return {user_id for table_id, user_id in rows if table_id == rows[0][0]}


class StoredWar(msgspec.Struct):
    campaign_id: str
    guild_id: int
    state: str
    """The engine's `War`, as JSON."""

    chapter_ends_at: float
    time_lost: float
    """How much time the server had lost when that end was set."""


class Effort(msgspec.Struct):
    """A game or an exercise that ended during a war."""

    campaign_id: str
    guild_id: int
    source: str
    """The game's id, or the exercise's key and its member's number."""

    chapter: int
    played: str
    """The engine's `Contribution`, as JSON."""

    receipt: str
    """What it gave when it was counted, as JSON."""


class Wars(Repository):
    async def get(self, campaign_id: str) -> StoredWar:
        (stored,) = await self._select(StoredWar, "wars WHERE campaign_id = ?", campaign_id)
        return stored

    async def save(self, war: StoredWar) -> None:
        await self._put("wars", war)

    async def members(self, campaign_id: str) -> dict[int, Member]:
        """The members who have played in the war, by the numbers under which it knows them."""
        rows = await self._run(
            "SELECT number, guild_id, user_id, name, username, active FROM members "
            "WHERE campaign_id = ? AND number",
            campaign_id,
        )
        return {
            number: Member(campaign_id, guild, user, name, username, bool(active))
            for number, guild, user, name, username, active in rows
        }

    async def number_of(self, campaign_id: str, user_id: int) -> int | None:
        query = "SELECT number FROM members WHERE campaign_id = ? AND user_id = ?"
        number: int | None = await self._value(query, campaign_id, user_id)
        return number

    async def enlist(self, member: Member) -> int:
        """Stores a member and returns their number. Somebody who has left the war does not join it again."""
        number: int = await self._value(
            "INSERT INTO members (campaign_id, guild_id, user_id, name, username, active, number) "
            "SELECT ?1, ?2, ?3, ?4, ?5, 1, count(number) + 1 FROM members WHERE campaign_id = ?1 "
            "ON CONFLICT DO UPDATE SET name = ?4, number = coalesce(number, excluded.number) "
            "RETURNING number",
            member.campaign_id,
            member.guild_id,
            member.user_id,
            member.name,
            member.username,
        )
        return number

    async def effort(self, guild_id: int, source: str) -> Effort | None:
        return await self._first(Effort, "war_efforts WHERE source = ? AND guild_id = ?", source, guild_id)

    async def efforts(self, campaign_id: str) -> list[Effort]:
        return await self._select(Effort, "war_efforts WHERE campaign_id = ? ORDER BY rowid", campaign_id)

    async def played(self, campaign_id: str, chapter: int, before: str = "") -> str:
        """A chapter's contributions in their order as a JSON array, which ends before the source `before`."""
        rows = await self._run(
            "SELECT played FROM war_efforts WHERE campaign_id = ?1 AND chapter = ?2 AND rowid < coalesce("
            "(SELECT rowid FROM war_efforts WHERE source = ?3 AND campaign_id = ?1), 1 << 62) ORDER BY rowid",
            campaign_id,
            chapter,
            before,
        )
        return f"[{','.join(played for (played,) in rows)}]"

    async def save_effort(self, effort: Effort) -> None:
        await self._put("war_efforts", effort)

    async def drop_effort(self, effort: Effort) -> None:
        query = "DELETE FROM war_efforts WHERE source = ? AND campaign_id = ?"
        await self._run(query, effort.source, effort.campaign_id)


class BoxPlayer(msgspec.Struct):
    """One player's part in such a game."""

    game_id: str
    guild_id: int
    campaign_id: str
    game: str
    recorded_by: int
    stage: int | None
    user_id: int
    name: str
    """Empty until they have confirmed the game."""

    username: str
    place: int
    score: int
    goal_met: bool
    answer: Literal["confirmed", "rejected"] | None = None
    recorded_at: float = 0.0
    channel_id: int | None = None


class BoxGames(Repository):
    async def save(self, players: Sequence[BoxPlayer]) -> None:
        for player in players:
            await self._put("box_players", player)

    async def get(self, game_id: str, guild_id: int) -> list[BoxPlayer]:
        return await self._select(
            BoxPlayer, "box_players WHERE game_id = ? AND guild_id = ? ORDER BY rowid", game_id, guild_id
        )

    async def of_server(self, guild_id: int) -> list[list[BoxPlayer]]:
        """Each of the server's games as its players, the oldest first."""
        games: dict[str, list[BoxPlayer]] = {}
        for player in await self._select(
            BoxPlayer, "box_players WHERE guild_id = ? ORDER BY rowid", guild_id
        ):
            games.setdefault(player.game_id, []).append(player)
        return list(games.values())

    async def of_campaign(self, campaign_id: str) -> list[BoxPlayer]:
        return await self._select(BoxPlayer, "box_players WHERE campaign_id = ? ORDER BY rowid", campaign_id)

    async def recorded_by(self, user_id: int) -> list[BoxPlayer]:
        return await self._select(BoxPlayer, "box_players WHERE recorded_by = ? GROUP BY game_id", user_id)

    async def of_person(self, user_id: int) -> list[BoxPlayer]:
        return await self._select(BoxPlayer, "box_players WHERE user_id = ?", user_id)

    async def drop(self, game_id: str) -> None:
        await self._run("DELETE FROM box_players WHERE game_id = ?", game_id)
