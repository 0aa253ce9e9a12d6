"""`/server`: its language and its home."""

import discord
from discord import app_commands

from bot.chat import replies, table_placement, threads
from bot.chat.commands.shared_options import LANGUAGE_CHOICES
from bot.chat.interaction_context import Context
from bot.chat.routing import button_handler
from bot.chat.slash import Command, Option
from bot.core import preferences
from bot.core.identity import require_manager
from bot.games.screens import Button, Invoke, Screen
from bot.text.i18n import LANGUAGES


async def set_language(ctx: Context, language: str) -> None:
    require_manager(ctx.person)
    await preferences.set_language(ctx.service, ctx.guild_id, language if language in LANGUAGES else None)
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
        await preferences.set_home(ctx.service, ctx.guild_id, channel.id)
    if home := await threads.home_of(ctx.interaction.client, ctx.service, ctx.guild_id):
        text = ctx.say(
            "home-forum" if isinstance(home, discord.ForumChannel) else "home-text", channel=home.mention
        )
        added, leave = await ctx.added_to("home"), Button(ctx.say("button-no-home"), Invoke("no-home"))
        await replies.send(ctx, Screen(" ".join([text, *added.lines]), [[leave, *added.buttons]]))
    else:
        await replies.send(ctx, ctx.say("home-none"))


@button_handler("no-home")
async def _remove_home(ctx: Context, clicked: Invoke) -> None:
    require_manager(ctx.person)
    await preferences.set_home(ctx.service, ctx.guild_id, None)
    await set_home(ctx)


COMMANDS = [
    Command("server language", set_language, [Option("language", required=True, choices=LANGUAGE_CHOICES)]),
    Command("server channel", set_home, [Option("channel", HomeOption)]),
]
