"""What `tables` needs from Discord, and the ways in which that can fail."""

from collections.abc import Sequence
from typing import Protocol

from bot.core.transaction import TableTransaction
from bot.store.published_state import PublishedState
from bot.store.table_data import Table
from bot.tables.delivery.reminders import Notification
from bot.tables.permissions import Reach
from engine.moves import Refused


class Publisher(Protocol):
    def may_post(self, table: Table) -> bool:
        """Whether a post in the table's channel could work, as far as is known without asking Discord."""

    async def show(
        self, table: Table, published: PublishedState, due: Sequence[Notification]
    ) -> list[Notification]:
        """Brings the channel and `published` up to date. Returns the notifications that the board carried."""

    async def notify(self, table: Table, published: PublishedState, due: Sequence[Notification]) -> None:
        """Pings people apart from the board, in one message or by direct message."""

    async def notify_directly(self, table: Table, published: PublishedState, due: Notification) -> bool:
        """Sends a direct message, and returns whether the person takes them."""

    async def clear_leftovers(self, published: PublishedState) -> None:
        """Tries to clear away the old messages that have yet to be edited or deleted."""

    async def report_failure(self, table: Table, *, damaged: bool) -> None:
        """Tells the channel that its game cannot go on."""

    async def open_thread(
        self,
        parent_id: int,
        title: str,
        user_ids: Sequence[int],
        *,
        plain_title: str = "",
        reuse: bool = False,
    ) -> int:
        """Opens a public thread, or a post in a forum, with these people in it, and returns its id.

        `plain_title` has nothing in it that a member wrote, and is used if Discord refuses the title.
        With `reuse` it takes the bot's own thread of this title if no table has been in it, as after a crash.
        """

    async def post_result(self, table: Table) -> None:
        """Posts a game's result and best feat in its server's feed, if any, or corrects it after a void."""

    async def reach(self, guild_id: int, channel_id: int | None, user_ids: Sequence[int]) -> dict[int, Reach]:
        """Asks Discord about these people. Without a channel, all who are on the server are reachable."""


async def repost_board(tx: TableTransaction) -> None:
    """Brings the board back to the bottom of its channel."""
    tx.repost()
    tx.is_activity = False


async def require_in_sight(publisher: Publisher, table: Table, channel_id: int) -> None:
    """Refuses a channel that one of the table's people on the server cannot read."""
    if table.channel_id == channel_id and table.status == "running":
        return
    found = await publisher.reach(table.guild_id, channel_id, table.user_ids)
    if hidden := [user_id for user_id, reach in found.items() if reach == "hidden"]:
        raise Refused("out-of-sight", seat=table.seat_of(hidden[0]) or 0)
