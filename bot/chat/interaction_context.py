"""One interaction: who asks, in which language, and about which table."""

from collections.abc import Sequence
from typing import ParamSpec, TypeVar

import discord

from bot.chat.dependencies import App
from bot.games.player_names import players_of
from bot.games.presenter import Player
from bot.games.shared_screens import refusals
from bot.games.table_view import TableView, load_view
from bot.store.records import Table
from bot.tables.permissions import Person, require_running
from bot.tables.service import UseCase
from bot.tables.transaction import TableTransaction
from bot.text.i18n import COMMON, Translator, language_of
from bot.text.sanitize import clean
from engine.moves import Refused

P = ParamSpec("P")
T = TypeVar("T")


def person_of(user: discord.User | discord.Member, *, manager: bool = False) -> Person:
    username = clean(user.name)
    return Person(user.id, clean(user.display_name) or username or "?", username, manager)


async def contents_of(file: discord.Attachment) -> bytes:
    try:
        return await file.read()
    except discord.HTTPException as error:
        raise Refused("file-unreadable") from error


class Context:
    def __init__(self, interaction: discord.Interaction, app: App) -> None:
        self.interaction = interaction
        self.app = app
        self.tables = app.tables
        self.read = app.tables.read
        self.guild_id = interaction.guild_id or 0
        self.in_render_pool = app.render_pool(self.guild_id)
        self.in_compute_pool = app.compute_pool
        self.channel_id = interaction.channel_id or 0
        self.person = person_of(interaction.user, manager=interaction.permissions.manage_guild)
        self.language = language_of(interaction.locale.value)
        self.scope = COMMON
        """The game whose catalogue is searched first."""

        self.table_id: str | None = None
        """The table that a control or an option named. Without one, the channel's table is meant."""

        self.loaded_table: Table | None = None
        """The table as it was last loaded. The controls of a reply belong to it."""

        self.changed_table: Table | None = None
        """The table whose board this interaction has changed."""

        self.board_checked = False
        """Whether it is known if that board has reached its channel, and the person has been told if not."""

        self.is_slash_command = interaction.message is None
        self.in_panel = interaction.message is not None and interaction.message.flags.ephemeral
        self.can_edit_response = self.is_slash_command or self.in_panel
        """Whether the next reply can take the place of the deferred response or the clicked panel."""

    @property
    def say(self) -> Translator:
        return Translator(self.language, self.scope)

    @property
    def pictures(self) -> bool:
        """Whether the bot may attach files here."""
        return self.interaction.app_permissions.attach_files

    @property
    def players(self) -> Sequence[Player]:
        table = self.loaded_table
        return players_of(table, self.app.presenters[table.game], self.say) if table else ()

    def explain(self, refusal: Refused) -> str:
        return refusals.explain(refusal, self.say, self.players, self.app.presenters)

    async def server_language(self) -> str:
        locale = self.interaction.guild_locale
        chosen = await self.read.servers.language(self.guild_id)
        return chosen or language_of(locale.value if locale else None)

    async def find_table(self, *, ended_too: bool = False) -> Table | None:
        tables = self.read.tables
        if self.table_id:
            table = await tables.get(self.table_id)
        else:
            table = await (tables.latest_in if ended_too else tables.live_in)(self.channel_id)
        return table if table and self.adopt(table) else None

    async def table(self, *, ended_too: bool = False) -> Table:
        if table := await self.find_table(ended_too=ended_too):
            return table
        raise Refused("no-such-game" if self.table_id else "no-game-here")

    async def apply(self, use_case: UseCase[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Runs a use case of `tables` on this interaction's table."""

        async def on_own_server(tx: TableTransaction) -> tuple[T, TableTransaction]:
            if not self.adopt(tx.table):
                raise Refused("no-such-game")
            return await use_case(tx, *args, **kwargs), tx

        table_id = self.table_id or (self.loaded_table or await self.table()).id
        result, tx = await self.tables.apply(table_id, on_own_server)
        if tx.needs_redraw:
            self.changed_table = tx.table
        return result

    async def current_table(self) -> Table:
        """The table as this interaction has last loaded or changed it."""
        return self.loaded_table or await self.table()

    async def table_view(self, table: Table, number: int | None = None) -> TableView:
        """The table as this person may see it, after a log entry or else as it is now."""
        presenter, seat = self.app.presenters[table.game], table.seat_of(self.person.id)
        return await load_view(self.tables, presenter, table, seat, self.language, self.pictures, number)

    async def require_seat(self) -> TableView:
        """The person's view of a running game. Refuses somebody who has no seat in one."""
        table = await self.table()
        require_running(table)
        if table.seat_of(self.person.id) is None:
            raise Refused("not-seated")
        return await self.table_view(table)

    def opened(self, table: Table) -> None:
        """Makes a table that this interaction has just opened its own."""
        self.adopt(table)
        self.changed_table = table

    def adopt(self, table: Table) -> bool:
        """Makes the table this interaction's, unless it belongs to another server."""
        if table.guild_id != self.guild_id:
            return False
        self.loaded_table, self.scope = table, table.game
        self.app.presence.saw(table.id, self.person.id)
        return True
