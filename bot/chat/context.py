"""One interaction: who asks, about which table, and how to answer them in private."""

from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import ParamSpec, TypeVar

import discord

from bot.chat.app import App
from bot.chat.components import Upload, files_of, view_of
from bot.chat.custom_ids import CustomIdEncoder
from bot.chat.rate_limit import RateLimiter
from bot.games.presenter import Player, worded
from bot.games.prose import MESSAGE_LIMIT
from bot.games.screens import Button, Invoke, Open, Screen
from bot.games.table_view import TableView, players_of
from bot.store import quotas
from bot.store.records import Table
from bot.tables import moves
from bot.tables.runner import Publisher, TableRunner
from bot.tables.service import Person, TableTransaction
from bot.text.i18n import COMMON, Translator, language_of
from bot.text.sanitize import clean, clip, paginate
from engine.moves import Refused

P = ParamSpec("P")
T = TypeVar("T")


@dataclass(frozen=True)
class Desk:
    """The running bot, as an interaction meets it."""

    app: App
    runner: TableRunner
    publisher: Publisher
    rate_limiter: RateLimiter


def person_of(user: discord.User | discord.Member, *, manager: bool = False) -> Person:
    username = clean(user.name)
    return Person(user.id, clean(user.display_name) or username or "?", username, manager)


async def contents_of(file: discord.Attachment) -> bytes:
    try:
        return await file.read()
    except discord.HTTPException as error:
        raise Refused("file-unreadable") from error


class Context:
    def __init__(self, interaction: discord.Interaction, desk: Desk) -> None:
        self.interaction = interaction
        self.desk = desk
        self.app = desk.app
        self.tables = desk.app.tables
        self.guild_id = interaction.guild_id or 0
        self.channel_id = interaction.channel_id or 0
        self.person = person_of(interaction.user, manager=interaction.permissions.manage_guild)
        self.language = language_of(interaction.locale.value)
        self.scope = COMMON
        """The game whose catalogue is searched first."""

        self.table_id: str | None = None
        """The table that was named, by a control or an option. Without one, the channel's is meant."""

        self.loaded_table: Table | None = None
        """The table as last loaded, which the answer's controls will name."""

        self.is_slash_command = interaction.message is None
        self.in_panel = interaction.message is not None and interaction.message.flags.ephemeral
        self._replaces = self.is_slash_command or self.in_panel

    @property
    def say(self) -> Translator:
        return Translator(self.language, self.scope)

    @property
    def pictures(self) -> bool:
        return self.interaction.app_permissions.attach_files

    @property
    def players(self) -> Sequence[Player]:
        return (
            players_of(self.loaded_table, self.app.presenters[self.loaded_table.game], self.say)
            if self.loaded_table
            else ()
        )

    def missing_permissions(self) -> list[str]:
        """Of those without which the bot cannot post a board here."""
        in_thread = isinstance(self.interaction.channel, discord.Thread)
        needed = ["view_channel", "send_messages_in_threads" if in_thread else "send_messages"]
        return [name for name in needed if not getattr(self.interaction.app_permissions, name)]

    def name_permissions(self, names: Sequence[str]) -> str:
        return self.say.join(self.say(f"permission-{name.replace('_', '-')}") for name in names)

    def require_access(self) -> None:
        if missing := self.missing_permissions():
            raise Refused("missing-permission", permissions=self.name_permissions(missing))

    def require_manager(self) -> None:
        if not self.person.manager:
            raise Refused("managers-only")

    async def find_table(self, *, ended_too: bool = False) -> Table | None:
        games = self.tables.read.tables
        if self.table_id:
            table = await games.get(self.table_id)
        else:
            table = await (games.latest_in if ended_too else games.live_in)(self.channel_id)
        if table is None or table.guild_id != self.guild_id:
            return None
        self.loaded_table, self.scope = table, table.game
        self.desk.runner.presence.saw(table.id, self.person.id, self.tables.now())
        return table

    async def table(self, *, ended_too: bool = False) -> Table:
        if table := await self.find_table(ended_too=ended_too):
            return table
        raise Refused("no-such-game" if self.table_id else "no-game-here")

    async def require_seat(self) -> TableView:
        """For somebody who has a seat in a running game."""
        table = await self.table()
        moves.require_running(table)
        if table.seat_of(self.person.id) is None:
            raise Refused("not-seated")
        return await self.table_view(table)

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[TableTransaction]:
        async with self.tables.transaction((self.loaded_table or await self.table()).id) as tx:
            yield tx
        self.loaded_table = tx.table

    async def table_view(self, table: Table, number: int | None = None) -> TableView:
        """For this person's eyes."""
        return await self.app.table_view(
            table, table.seat_of(self.person.id), self.language, self.pictures, number
        )

    async def in_render_pool(self, job: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        return await self.app.painter(job, *args, **kwargs)

    async def in_compute_pool(self, job: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """For slow work, which must not hold up anybody's board."""
        return await self.app.thinker(job, *args, **kwargs)

    def explain(self, refusal: Refused) -> str:
        return worded(self.say, self.players, f"refused-{refusal.code}", refusal.values)

    async def reply(
        self,
        answer: Screen | str,
        origin: Open | Invoke | None = None,
        *,
        apart: bool = False,
        file: discord.File | None = None,
    ) -> None:
        """Takes the place of the panel that was clicked, unless it is to stand `apart` from it."""
        screen = Screen(answer) if isinstance(answer, str) else answer
        encoder = (
            CustomIdEncoder(self.loaded_table.id, self.loaded_table.decision)
            if self.loaded_table
            else CustomIdEncoder()
        )
        view = view_of(screen.rows, encoder, self.say, origin)
        if self.loaded_table:
            await self.app.keep_drafts(self.loaded_table, encoder.drafts)
        text, files = clip(screen.text, MESSAGE_LIMIT), [*files_of(screen.picture), *([file] if file else [])]
        if self._replaces and (self.is_slash_command or not apart):
            await self.interaction.edit_original_response(content=text, attachments=files, view=view)
            self._replaces = False
        else:
            await self.interaction.followup.send(text, files=files, view=view, ephemeral=True)

    async def reply_in_pages(self, lines: list[str]) -> None:
        for page in paginate(lines, MESSAGE_LIMIT):
            await self.reply(page)

    async def ask(self, question: str, label: str, then: Invoke) -> None:
        """Before something that cannot be taken back."""
        buttons = [Button(label, then, "danger"), Button(self.say("button-cancel"), Invoke("close"))]
        await self.reply(Screen(question, [buttons]))

    async def send_file(self, text: str, filename: str, data: bytes) -> None:
        if not self.pictures:
            raise Refused("missing-permission", permissions=self.name_permissions(["attach_files"]))
        if len(data) > quotas.IMPORT_BYTES:
            raise Refused("file-too-large", most=quotas.IMPORT_BYTES // 2**20)
        await self.reply(text, apart=True, file=Upload(data, filename))

    async def announce(self, screen: Screen) -> None:
        """For the whole channel to see, and privately where the bot may not post."""
        if self.missing_permissions():
            await self.reply(screen)
            return
        channel = self.interaction.client.get_partial_messageable(self.channel_id)
        view = view_of(screen.rows, CustomIdEncoder(), self.say, None)
        await channel.send(clip(screen.text, MESSAGE_LIMIT), files=files_of(screen.picture), view=view)
        await self.confirm(self.say("move-made"))

    async def server_language(self) -> str:
        locale = self.interaction.guild_locale
        return await self.tables.read.servers.language(self.guild_id) or language_of(
            locale.value if locale else None
        )

    async def confirm(self, text: str) -> None:
        """For what the board shows anyway: a command is answered, and a panel closes."""
        if self.is_slash_command:
            await self.reply(text)
        else:
            await self.close()

    async def close(self) -> None:
        if self.in_panel and self._replaces:
            self._replaces = False
            await self.interaction.delete_original_response()
