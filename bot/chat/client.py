"""The Discord client, which wires everything together."""

import asyncio
import logging
import time
from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import discord
from discord import app_commands

from bot.chat import gateway_events, interactions, routing, slash, threads
from bot.chat.command_sync import sync_if_changed
from bot.chat.commands import consent, table_commands
from bot.chat.custom_ids import FORM, CustomId
from bot.chat.feature import Feature
from bot.chat.interaction_context import App, Context
from bot.chat.publisher import ChannelPublisher
from bot.chat.publisher.message_edits import MessageEdits
from bot.chat.render_queue import RenderQueue
from bot.chat.wake_timer import WakeTimer
from bot.core import calls, motions
from bot.core.jobs import JobHandler, JobRunner
from bot.core.service import Service, Time
from bot.core.tasks import Worker
from bot.games.presenter import AnyPresenter
from bot.games.registry import PRESENTERS
from bot.store.shards import UNSHARDED, Shards
from bot.tables.delivery.maintenance import Maintenance
from bot.tables.delivery.runner import TableRunner
from bot.tables.delivery.scheduler import TableScheduler
from engine.moves import Refused

log = logging.getLogger(__name__)

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    create_public_threads=True,
    attach_files=True,
    embed_links=True,
    read_message_history=True,
)

SHUTDOWN_TIMEOUT = 10.0


def now() -> float:
    return discord.utils.utcnow().timestamp()


def monotonic() -> float:
    # Looked up at each call, since a simulated Discord replaces the function.
    return time.monotonic()


class Starwarden(discord.AutoShardedClient):
    app: App

    def __init__(
        self,
        database: Path,
        features: Sequence[Feature],
        *,
        presenters: Mapping[str, AnyPresenter] = PRESENTERS,
        shards: Shards = UNSHARDED,
        painter: Worker = asyncio.to_thread,
        thinker: Worker = asyncio.to_thread,
        file_pool: Worker = asyncio.to_thread,
        painters: int = 1,
        thinkers: int = 1,
    ) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            shard_count=shards.count,
            shard_ids=list(shards.ids),
        )
        gateway_events.mend(self)
        self.database_path = database
        self._features = features
        self._presenters = presenters
        self._own_shards = shards
        self.render_queue = RenderQueue(painter, painters)
        self._thinker = thinker
        self._thinkers = thinkers
        self._file_pool = file_pool
        self.wake_timer = WakeTimer(now, monotonic)
        self._in_flight: set[asyncio.Task[Any]] = set()
        self._offline: set[int] = set()
        self.tree = app_commands.CommandTree(
            self,
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
        )
        self.tree.error(self._on_command_error)
        own = table_commands(presenters, [option for f in features if (option := f.series_option)])
        slash.install(
            self.tree, [*own, *(c for f in features for c in f.commands(presenters))], self._new_context
        )

    async def setup_hook(self) -> None:
        features, shards, wake_at = self._features, self._own_shards, self.wake_timer.wake_at
        games = {key: presenter.rules for key, presenter in self._presenters.items()}
        hooks = [feature.hooks for feature in features]
        service = await Service.open(self.database_path, games, Time(now, monotonic), hooks, shards)
        edits = MessageEdits(self, monotonic)
        publisher = ChannelPublisher(self, service, self._presenters, self.render_queue, edits)
        runner = TableRunner(service, publisher, self._thinker, self._thinkers)
        scheduler = TableScheduler(service, runner, shards, wake_at)
        self.app = App(
            client=self,
            service=service,
            database=self.database_path,
            presenters=self._presenters,
            buttons=routing.button_handler | {name: run for f in features for name, run in f.buttons.items()},
            changes={change.kind: change for feature in features for change in feature.changes},
            publisher=publisher,
            scheduler=scheduler,
            presence=runner.notifier.presence,
            message_edits=edits,
            render_pool=self.render_queue.for_server,
            compute_pool=self._thinker,
            file_pool=self._file_pool,
        )
        self._maintenance = Maintenance(service, scheduler, shards)
        handlers: dict[str, JobHandler] = {
            calls.DELIVER: publisher.noticeboard.deliver_calls,
            motions.END: partial(motions.end, service, self.app.changes),
            motions.SHOW: partial(consent.show, self.app),
        }
        for feature in features:
            handlers |= {**feature.jobs(service, publisher, self._file_pool), **feature.news(self.app)}
        self._jobs = JobRunner(service, handlers, shards, wake_at)
        self.wake_timer.start(self._sweep, self._close_resources)
        await self.tree.set_translator(slash.CatalogueTranslator())
        # Commands belong to the application, so one process is enough to keep them.
        if 0 in shards.ids:
            await sync_if_changed(self.tree)

    async def _sweep(self) -> float:
        tables_due = await self._maintenance.sweep()
        return (
            min(tables_due, await self._jobs.sweep()) if self.app.service.downtime.connected else tables_due
        )

    async def close(self) -> None:
        """Finishes the moves in flight, and their boards."""
        if hasattr(self, "app"):
            while in_flight := self._in_flight - {asyncio.current_task()}:
                if (await asyncio.wait(in_flight, timeout=SHUTDOWN_TIMEOUT))[1]:
                    break
            await self.app.scheduler.finish(SHUTDOWN_TIMEOUT)
            await self.wake_timer.stop()
        await super().close()

    async def _close_resources(self) -> None:
        """Closes the database when the background loop ends, since simcord never calls `close`."""
        try:
            await self._jobs.stop()

            await self._maintenance.disconnect()
        finally:
            await self.app.service.close()

    def _finish_before_closing(self) -> None:
        if task := asyncio.current_task():
            self._in_flight.add(task)
            task.add_done_callback(self._in_flight.discard)

    def _new_context(self, interaction: discord.Interaction) -> Context:
        self._finish_before_closing()
        return Context(interaction, self.app)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type not in (discord.InteractionType.component, discord.InteractionType.modal_submit):
            return
        data: dict[str, Any] = dict(interaction.data or {})
        ctx, custom_id = self._new_context(interaction), data.get("custom_id", "")
        if interaction.type is discord.InteractionType.modal_submit:
            boxes = (label["component"] for label in data["components"])
            answers = {box["custom_id"]: box["value"] for box in boxes}
            await interactions.handle(ctx, lambda ctx: routing.submit_form(ctx, custom_id, answers))
        elif (code := CustomId.read(custom_id)) and code.meaning.startswith(FORM):
            await interactions.handle_unacknowledged(ctx, lambda ctx: routing.show_form(ctx, custom_id))
        else:
            await interactions.handle(ctx, lambda ctx: routing.click(ctx, custom_id, data.get("values", ())))

    async def _on_command_error(
        self, interaction: discord.Interaction, error: app_commands.AppCommandError
    ) -> None:
        """Answers a command that never reached its handler, as when Discord still offers an old one."""
        log.warning("A command could not be read: %s", type(error).__name__)

        async def refuse(ctx: Context) -> None:
            raise Refused("command-changed")

        if (
            interaction.type is discord.InteractionType.application_command
            and not interaction.response.is_done()
        ):
            await interactions.handle(self._new_context(interaction), refuse)

    async def on_ready(self) -> None:
        await self._session_began(None)

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._offline.add(shard_id)
        await self._maintenance.disconnect()

    async def on_shard_resumed(self, shard_id: int) -> None:
        await self._reconnected(shard_id)

    async def on_shard_ready(self, shard_id: int) -> None:
        # `on_ready` follows only once every shard has a new session.
        await (self._session_began if self.is_ready() else self._reconnected)(shard_id)

    async def _session_began(self, shard_id: int | None) -> None:
        self._finish_before_closing()
        try:
            await self._maintenance.reconcile_guilds({guild.id for guild in self.guilds})
            await self.app.scheduler.retry_all_refused()
        finally:
            await self._reconnected(shard_id)

    async def _reconnected(self, shard_id: int | None) -> None:
        self._finish_before_closing()
        self._offline -= {shard_id}
        if not self._offline and self.is_ready():
            self._maintenance.connect()
            await self.wake_timer.run_once(self._sweep)

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self._maintenance.mark(guild.id, present=True)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._maintenance.removed_from(guild.id)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._maintenance.channel_deleted(channel.id)
        await threads.forget_deleted_home(self.app.service, channel.guild)

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._maintenance.channel_deleted(event.thread_id)
