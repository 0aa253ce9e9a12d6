"""`/server`: its language and its data."""

from bot.chat.commands.shared_options import LANGUAGE_CHOICES
from bot.chat.context import Context
from bot.chat.routing import button_handler
from bot.chat.slash import Command, Option
from bot.games.screens import Invoke
from bot.tables import privacy
from bot.text.i18n import LANGUAGES


async def set_language(ctx: Context, language: str) -> None:
    ctx.require_manager()
    async with ctx.tables.database.write() as repos:
        await repos.servers.set_language(ctx.guild_id, language if language in LANGUAGES else None)
    name = ctx.say(f"setting-language-{await ctx.server_language()}")
    await ctx.reply(ctx.say("server-language", language=name))


async def export(ctx: Context) -> None:
    ctx.require_manager()
    data = await privacy.server_export(ctx.tables, ctx.guild_id)
    await ctx.send_file(ctx.say("server-exported"), "starwarden-server.json", data)


async def erase(ctx: Context) -> None:
    ctx.require_manager()
    await ctx.ask(ctx.say("ask-erase-server"), ctx.say("button-erase-server"), Invoke("erase-server"))


@button_handler("erase-server")
async def _erase(ctx: Context, clicked: Invoke) -> None:
    ctx.require_manager()
    async with ctx.tables.database.write() as repos:
        await repos.servers.erase(ctx.guild_id)
    await ctx.reply(ctx.say("server-erased"))


COMMANDS = [
    Command("server language", set_language, [Option("language", required=True, choices=LANGUAGE_CHOICES)]),
    Command("server export", export),
    Command("server erase", erase),
]
