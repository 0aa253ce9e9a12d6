"""`/server`: its language, its home and its data."""

import discord
from discord import app_commands

from bot.chat import replies, table_placement, threads
from bot.chat.commands.shared_options import LANGUAGE_CHOICES
from bot.chat.custom_ids import snowflake
from bot.chat.interaction_context import Context, person_of
from bot.chat.routing import button_handler
from bot.chat.slash import Command, Option
from bot.daily import subscriptions
from bot.games.screens import Button, Invoke, Screen
from bot.tables import imports, privacy, server_settings
from bot.tables.permissions import require_manager
from bot.text.i18n import LANGUAGES
from bot.text.sanitize import escape


async def set_language(ctx: Context, language: str) -> None:
    require_manager(ctx.person)
    await server_settings.set_language(ctx.tables, ctx.guild_id, language if language in LANGUAGES else None)
    name = ctx.say(f"setting-language-{await ctx.server_language()}")
    await replies.send(ctx, ctx.say("server-language", language=name))


class HomeOption(app_commands.Transformer[discord.Client]):
    """Offers only text and forum channels. discord.py's own types add those for announcements and media."""

    @property
    def type(self) -> discord.AppCommandOptionType:
        return discord.AppCommandOptionType.channel

    @property
    def channel_types(self) -> list[discord.ChannelType]:
        return [discord.ChannelType.text, discord.ChannelType.forum]

    async def transform(
        self, interaction: discord.Interaction, value: app_commands.AppCommandChannel
    ) -> object:
        return value.resolve() or await value.fetch()


async def set_home(ctx: Context, channel: threads.Home | None = None) -> None:
    require_manager(ctx.person)
    if channel:
        table_placement.require_permissions_in(ctx, channel)
        await server_settings.set_home(ctx.tables, ctx.guild_id, channel.id)
    if home := await threads.home_of(ctx.interaction.client, ctx.tables, ctx.guild_id):
        text = ctx.say(
            "home-forum" if isinstance(home, discord.ForumChannel) else "home-text", channel=home.mention
        )
        if await ctx.read.servers.posts_puzzles(ctx.guild_id):
            text += f" {ctx.say('home-puzzles')}"
            posts = Button(ctx.say("button-no-puzzle-posts"), Invoke("post-puzzles", "off"))
        else:
            posts = Button(ctx.say("button-post-puzzles"), Invoke("post-puzzles", "on"), emoji="🧩")
        await replies.send(ctx, Screen(text, [[Button(ctx.say("button-no-home"), Invoke("no-home")), posts]]))
    else:
        await replies.send(ctx, ctx.say("home-none"))


@button_handler("no-home")
async def _remove_home(ctx: Context, clicked: Invoke) -> None:
    require_manager(ctx.person)
    await server_settings.set_home(ctx.tables, ctx.guild_id, None)
    await set_home(ctx)


@button_handler("post-puzzles")
async def _post_puzzles(ctx: Context, clicked: Invoke) -> None:
    require_manager(ctx.person)
    await subscriptions.set_posts(ctx.tables, ctx.guild_id, clicked.argument == "on")
    await set_home(ctx)


async def export(ctx: Context) -> None:
    require_manager(ctx.person)
    data = await privacy.server_export(ctx.tables, ctx.guild_id)
    await replies.send_file(ctx, ctx.say("server-exported"), "starwarden-server.json", data)


async def erase(ctx: Context, member: discord.User | None = None) -> None:
    require_manager(ctx.person)
    say = ctx.say
    if member:
        question = say("ask-clear-up", name=escape(person_of(member).name))
        await replies.ask(ctx, question, say("button-clear-up"), Invoke("clear-up", str(member.id)))
        return
    imported, _ = await ctx.read.imports.count(ctx.guild_id)
    buttons = [
        Button(say("button-erase-server"), Invoke("erase-server"), "danger"),
        *([Button(say("button-erase-imports", count=imported), Invoke("clear-up"))] if imported else []),
        Button(say("button-cancel"), Invoke("close")),
    ]
    await replies.send(ctx, Screen(say("ask-erase-server"), [buttons]))


@button_handler("clear-up")
async def _clear_up(ctx: Context, clicked: Invoke) -> None:
    require_manager(ctx.person)
    if clicked.argument:
        await privacy.clear_up(ctx.tables, ctx.guild_id, snowflake(clicked.argument))
    else:
        await imports.remove_all(ctx.tables, ctx.guild_id)
    await replies.send(ctx, ctx.say("move-made"))


@button_handler("erase-server")
async def _erase(ctx: Context, clicked: Invoke) -> None:
    require_manager(ctx.person)
    await privacy.erase_server(ctx.tables, ctx.guild_id)
    await replies.send(ctx, ctx.say("server-erased"))


COMMANDS = [
    Command("server language", set_language, [Option("language", required=True, choices=LANGUAGE_CHOICES)]),
    Command("server channel", set_home, [Option("channel", HomeOption)]),
    Command("server export", export),
    Command("server erase", erase, [Option("member", discord.User)]),
]
