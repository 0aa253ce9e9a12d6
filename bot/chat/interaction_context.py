"""One interaction: who asks, in which language, and about which table."""

import asyncio
from collections import defaultdict
from collections.abc import Awaitable, Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import ParamSpec, TypeVar

import discord

from bot.chat.publisher import ChannelPublisher
from bot.chat.publisher.message_edits import MessageEdits
from bot.core import motions
from bot.core.identity import Person
from bot.core.service import Service, UseCase
from bot.core.tasks import ThreadCooldown, Worker
from bot.core.transaction import TableTransaction
from bot.games.player_names import players_of
from bot.games.presenter import AnyPresenter, Player, worded
from bot.games.screens import Invoke
from bot.games.shared_screens.hooks import Addition, Place, screen_hooks
from bot.games.table_view import TableView, load_view
from bot.store.table_data import Table
from bot.tables.delivery.reminders import RecentClicks
from bot.tables.delivery.scheduler import TableScheduler
from bot.tables.permissions import require_running
from bot.text.i18n import COMMON, Translator, language_of
from bot.text.sanitize import clean
from engine.moves import Refused

P = ParamSpec("P")
T = TypeVar("T")

ButtonHandler = Callable[["Context", Invoke], Awaitable[None]]


@dataclass(frozen=True)
class App:
    client: discord.Client
    service: Service
    database: Path
    presenters: Mapping[str, AnyPresenter]
    buttons: Mapping[str, ButtonHandler]
    changes: motions.Kinds
    publisher: ChannelPublisher
    scheduler: TableScheduler
    presence: RecentClicks
    message_edits: MessageEdits
    render_pool: Callable[[int], Worker]
    """For a server's id, the pool that draws its screens."""

    compute_pool: Worker
    """Runs slow work, such as a computer's thinking, which must not hold up anybody's board."""

    file_pool: Worker
    """Runs long work at a low priority, such as a pack's trial, which must not hold up anybody's game."""

    locks: defaultdict[Hashable, asyncio.Lock] = field(default_factory=lambda: defaultdict(asyncio.Lock))
    """For work that must not overlap. A server's id is held while a lobby is sought or opened."""

    last_offers: dict[int, tuple[str, str, int]] = field(default_factory=dict)
    """For each person: the table at which they were last pointed to another, that table, and its wait."""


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
        self.service = app.service
        self.read = app.service.read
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

        self.placeholder: int | None = None
        """The id of a private message whose place the next reply takes, where it cannot take theirs."""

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
        return explain(refusal, self.say, self.players, self.app.presenters)

    def explain_cooldown(self, cooldown: ThreadCooldown) -> str:
        return self.say("thread-cooldown", time=f"<t:{self.service.now() + cooldown.seconds + 1:.0f}:R>")

    async def server_language(self) -> str:
        locale, chosen = self.interaction.guild_locale, await self.read.servers.language(self.guild_id)
        return chosen or language_of(locale.value if locale else None)

    async def added_to(self, place: Place) -> Addition:
        """What the features add to one of this person's screens."""
        where = place, self.guild_id, self.person.id, self.say
        return Addition.of_all(
            [await hook.add_to(self.service, *where) for hook in screen_hooks(self.service)]
        )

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
        result, tx = await self.service.apply(table_id, on_own_server)
        if tx.needs_redraw:
            self.changed_table = tx.table
        return result

    async def current_table(self) -> Table:
        """The table as this interaction has last loaded or changed it."""
        return self.loaded_table or await self.table()

    async def table_view(self, table: Table, number: int | None = None) -> TableView:
        """The table as this person may see it, after a log entry or else as it is now."""
        presenter, seat = self.app.presenters[table.game], table.seat_of(self.person.id)
        return await load_view(self.service, presenter, table, seat, self.language, self.pictures, number)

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


def explain(refusal: Refused, say: Translator, players: Sequence[Player], games: Iterable[str]) -> str:
    """The refusal's message. `games` are searched for a setting that the table's own game does not have."""
    values = dict(refusal.values)
    if "command" in values and say.has(key := f"command-{values['command']}"):
        values["command"] = say(key)
    if "setting" in values:
        key = f"setting-{values['setting']}"
        if owner := next((scope for scope in (say, *map(say.within, games)) if scope.has(key)), None):
            values["setting"] = owner(key)
            if "values" in values:
                # A value's name may have a comma in it.
                keys = str(values["values"]).split(", ")
                values["values"] = " · ".join(owner(f"{key}-{value}") for value in keys)
    return worded(say, players, f"refused-{refusal.code}", values)
