"""Where a new table opens: in the server's home, in a new thread, or where it was asked for."""

from dataclasses import replace

import discord

from bot.chat import permissions, threads
from bot.chat.interaction_context import Context
from bot.chat.threads import Home
from bot.core.transaction import TableRequest
from bot.store.table_data import Table
from bot.tables.lobby import opening
from bot.text.i18n import Translator
from engine.moves import Refused

_TO_OPEN_A_THREAD = ["view_channel", "create_public_threads", "send_messages_in_threads"]
_TO_OPEN_A_POST = ["view_channel", "send_messages", "send_messages_in_threads"]


async def open_lobby(ctx: Context, request: TableRequest, *, thread: bool) -> Table:
    """Opens the lobby, and makes it the interaction's table."""
    # Otherwise one member's game would keep everybody else out of the channel.
    thread = thread or (await needs_a_thread(ctx) and not await _is_seated_here(ctx))
    if parent_id := await usable_home(ctx) or (_thread_parent(ctx) if thread else None):
        titles = _thread_titles(ctx, request.game, request.settings["language"])
        table = await opening.open_in_thread(ctx.service, ctx.app.publisher, request, parent_id, *titles)
    else:
        permissions.require(ctx)
        # An alert's mention would draw its members into the private thread.
        alerts = request.alerts and not permissions.is_private_thread(ctx.interaction.channel)
        table = await opening.open_table(ctx.service, replace(request, alerts=alerts), ctx.channel_id)
    ctx.opened(table)
    return table


async def for_rematch(ctx: Context, old: Table) -> int:
    """The channel for a rematch, which is this one unless that is taken or lies outside the server's home."""
    here, parent_id = ctx.interaction.channel, await usable_home(ctx)
    taken = await needs_a_thread(ctx)
    if not taken and (
        parent_id is None or (isinstance(here, discord.Thread) and here.parent_id == parent_id)
    ):
        permissions.require(ctx)
        await opening.require_room(ctx.read, ctx.guild_id, ctx.channel_id, ctx.person)
        ctx.service.allowances.require_opening(ctx.person)
        return ctx.channel_id
    # The refusals come first, so that they leave no empty thread behind.
    parent_id = parent_id or _thread_parent(ctx)
    await opening.require_room(ctx.read, ctx.guild_id, None, ctx.person)
    ctx.service.allowances.require_opening(ctx.person)
    title, plain = _thread_titles(ctx, old.game, old.language)
    return await ctx.app.publisher.open_thread(parent_id, title, [ctx.person.id], plain_title=plain)


async def needs_a_thread(ctx: Context) -> bool:
    """Whether a click, which cannot say where, has to mean a thread because the channel has a game."""
    taken = await ctx.read.tables.live_in(ctx.channel_id) is not None
    return taken and (isinstance(ctx.interaction.channel, discord.TextChannel) or bool(_channel_above(ctx)))


def _channel_above(ctx: Context) -> Home | None:
    """The channel that this thread lies in, where another can open beside it. A private thread has none."""
    here = ctx.interaction.channel
    return here.parent if isinstance(here, discord.Thread) and not here.is_private() else None


async def _is_seated_here(ctx: Context) -> bool:
    table = await ctx.read.tables.live_in(ctx.channel_id)
    return table is not None and ctx.person.id in table.user_ids


def _thread_titles(ctx: Context, game: str, language: str) -> tuple[str, str]:
    """A thread's title with its host's name, and without."""
    name = Translator(language, game)("game-name")
    return f"{name} · {ctx.person.name}", name


async def usable_home(ctx: Context) -> int | None:
    """The server's home, if it has one. Refuses if the bot or the member cannot use it."""
    if (home := await threads.home_of(ctx.interaction.client, ctx.service, ctx.guild_id)) is None:
        return None
    require_permissions_in(ctx, home)
    if not permissions.can_see(ctx, home):
        raise Refused("home-hidden")
    return home.id


def require_permissions_in(ctx: Context, home: Home) -> None:
    """Refuses a home in which the bot cannot open threads or post results."""
    forum = isinstance(home, discord.ForumChannel)
    allowed = home.permissions_for(home.guild.me)
    needed = _TO_OPEN_A_POST if forum else [*_TO_OPEN_A_THREAD, "send_messages"]
    if lacking := [name for name in needed if not getattr(allowed, name)]:
        names = ctx.say.join(ctx.say(f"permission-{name.replace('_', '-')}") for name in lacking)
        raise Refused("home-permission", channel=home.id, permissions=names)
    if isinstance(home, discord.ForumChannel):
        threads.usable_tags(home)


def _thread_parent(ctx: Context) -> int:
    if above := _channel_above(ctx):
        require_permissions_in(ctx, above)
        return above.id
    if not isinstance(ctx.interaction.channel, discord.TextChannel):
        raise Refused("no-threads-here")
    permissions.require(ctx, _TO_OPEN_A_THREAD)
    return ctx.channel_id
