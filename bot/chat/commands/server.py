"""`/server`: its language and its data."""

from bot.chat.commands.options import LANGUAGE_CHOICES
from bot.chat.intents import errand
from bot.chat.slash import Command, Option
from bot.chat.visit import Visit
from bot.games.screens import Do
from bot.tables import privacy
from bot.words import LANGUAGES


async def set_language(visit: Visit, language: str) -> None:
    visit.require_manager()
    async with visit.hall.database.write() as shelves:
        await shelves.servers.set_language(visit.guild_id, language if language in LANGUAGES else None)
    name = visit.say(f"setting-language-{await visit.server_language()}")
    await visit.reply(visit.say("server-language", language=name))


async def export(visit: Visit) -> None:
    visit.require_manager()
    data = await privacy.server_export(visit.hall, visit.guild_id)
    await visit.hand_out(visit.say("server-exported"), "starwarden-server.json", data)


async def erase(visit: Visit) -> None:
    visit.require_manager()
    await visit.ask(visit.say("ask-erase-server"), visit.say("button-erase-server"), Do("erase-server"))


@errand("erase-server")
async def _erase(visit: Visit, do: Do) -> None:
    visit.require_manager()
    async with visit.hall.database.write() as shelves:
        await shelves.servers.erase(visit.guild_id)
    await visit.reply(visit.say("server-erased"))


COMMANDS = [
    Command("server language", set_language, [Option("language", required=True, choices=LANGUAGE_CHOICES)]),
    Command("server export", export),
    Command("server erase", erase),
]
