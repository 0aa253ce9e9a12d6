"""What the archive hands to the bot."""

from bot.chat.feature import Feature
from bot.core.transaction import Hooks, Transaction
from bot.features.archive import commands
from bot.features.archive.store import Imports


class ArchiveHooks(Hooks):
    async def clear_up(self, transaction: Transaction, guild_id: int | None, user_id: int) -> None:
        await transaction.repos[Imports].drop(guild_id, user_id)


ARCHIVE = Feature(lambda presenters: commands.COMMANDS, commands.button_handler, ArchiveHooks())
