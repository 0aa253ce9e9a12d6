"""What the bot says apart from any table: the messages that it keeps true, and pings that it owes."""

from collections.abc import Iterable

import msgspec

from bot.store.repository import Repository


class Post(msgspec.Struct):
    guild_id: int
    key: str
    """What the message is about."""

    channel_id: int
    message_id: int


class Call(msgspec.Struct):
    """A ping for one person."""

    guild_id: int
    user_id: int
    post: str
    """The key of the post that it points to."""

    reason: str
    """Its words are the message `call-<reason>`."""

    name: str
    """The name of what it is about, for those words."""

    channel_id: int | None
    """Where it goes if there is neither that post nor a feed."""

    due_at: float


class Posts(Repository):
    async def get(self, guild_id: int, key: str) -> Post | None:
        return await self._first(Post, "posts WHERE guild_id = ? AND key = ?", guild_id, key)

    async def save(self, post: Post) -> None:
        await self._put("posts", post)

    async def add_call(self, call: Call) -> None:
        await self._put("calls", call)

    async def calls(self, guild_id: int) -> list[Call]:
        """The server's calls, beginning with the one that is due first."""
        return await self._select(Call, "calls WHERE guild_id = ? ORDER BY due_at", guild_id)

    async def calls_for(self, user_id: int) -> list[Call]:
        return await self._select(Call, "calls WHERE user_id = ?", user_id)

    async def drop_calls(self, guild_id: int, post: str, user_ids: Iterable[int] | None = None) -> None:
        """Deletes the calls that point to a post: all of them, or those for these people."""
        for user_id in [None] if user_ids is None else user_ids:
            await self._run(
                "DELETE FROM calls WHERE guild_id = ? AND post = ? AND user_id = coalesce(?, user_id)",
                guild_id,
                post,
                user_id,
            )

    async def erase(self, user_id: int) -> None:
        await self._run("DELETE FROM calls WHERE user_id = ?", user_id)
