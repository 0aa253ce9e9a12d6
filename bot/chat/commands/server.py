"""`/server`: its language and its data."""

from bot.chat import replies
from bot.chat.commands.shared_options import LANGUAGE_CHOICES
from bot.chat.context import Context
from bot.chat.routing import button_handler
from bot.chat.slash import Command, Option
from bot.games.screens import Invoke
from bot.tables import privacy, server_settings
from bot.tables.permissions import require_manager
from bot.text.i18n import LANGUAGES


async def set_language(ctx: Context, language: str) -> None:
    require_manager(ctx.person)
    await server_settings.set_language(ctx.tables, ctx.guild_id, language if language in LANGUAGES else None)
    name = ctx.say(f"setting-language-{await ctx.server_language()}")
    await replies.send(ctx, ctx.say("server-language", language=name))


async def export(ctx: Context) -> None:
    require_manager(ctx.person)
    data = await privacy.server_export(ctx.tables, ctx.guild_id)
    await replies.send_file(ctx, ctx.say("server-exported"), "starwarden-server.json", data)


async def erase(ctx: Context) -> None:
    require_manager(ctx.person)
    await replies.ask(
        ctx, ctx.say("ask-erase-server"), ctx.say("button-erase-server"), Invoke("erase-server")
    )


@button_handler("erase-server")
async def _erase(ctx: Context, clicked: Invoke) -> None:
    require_manager(ctx.person)
    await privacy.erase_server(ctx.tables, ctx.guild_id)
    await replies.send(ctx, ctx.say("server-erased"))


COMMANDS = [
    Command("server language", set_language, [Option("language", required=True, choices=LANGUAGE_CHOICES)]),
    Command("server export", export),
    Command("server erase", erase),
]
