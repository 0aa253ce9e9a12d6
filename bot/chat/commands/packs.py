"""`/server pack`: the numbers and cards that a server plays with."""

from collections.abc import Mapping

import discord

from bot import packs
from bot.chat.codes import Outdated
from bot.chat.commands.options import game_option
from bot.chat.intents import errand
from bot.chat.slash import Command, Option
from bot.chat.visit import Visit, contents_of
from bot.games import trial
from bot.games.presenter import AnyPresenter
from bot.games.screens import Button, Do, Screen
from bot.store.records import StoredPack
from bot.tables.position import stored
from bot.text import escape


def _turn_to(visit: Visit, game: str) -> AnyPresenter:
    visit.require_manager()
    if game not in visit.services.presenters:
        raise Outdated
    visit.scope = game
    return visit.services.presenters[game]


async def pack(visit: Visit, game: str, file: discord.Attachment | None = None) -> None:
    presenter, say = _turn_to(visit, game), visit.say
    if file:
        await _upload(visit, presenter, file)
        return
    buttons = [Button(say("button-pack-template"), Do("pack-template", game), "primary")]
    if own := await visit.hall.read.packs.of_server(visit.guild_id, game):
        buttons.append(Button(say("button-reset-pack"), Do("ask-reset-pack", game)))
    await visit.reply(Screen(say("pack-own" if own else "pack-default", game=say("game-name")), [buttons]))


async def _upload(visit: Visit, presenter: AnyPresenter, file: discord.Attachment) -> None:
    packs.require_small(file.size)
    data = await contents_of(file)
    accepted, say = await visit.think(trial.examine, presenter, data), visit.say
    # A copy of the default would miss the default's later corrections.
    await _choose(visit, presenter, stored(presenter.rules, accepted.pack) if accepted.changes else None)
    await visit.reply(f"{say('pack-uploaded', game=say('game-name'))}\n{escape(accepted.summary(say))}")


async def _choose(visit: Visit, presenter: AnyPresenter, chosen: StoredPack | None) -> None:
    async with visit.hall.database.write() as shelves:
        await shelves.servers.enrol(visit.guild_id)
        await shelves.packs.choose(visit.guild_id, presenter.rules.key, chosen)


@errand("pack-template")
async def _template(visit: Visit, do: Do) -> None:
    template = packs.default_pack_text(_turn_to(visit, do.argument).rules)
    await visit.hand_out(visit.say("pack-template"), f"{do.argument}.toml", template.encode())


@errand("ask-reset-pack")
async def _ask_reset(visit: Visit, do: Do) -> None:
    _turn_to(visit, do.argument)
    say = visit.say
    question = say("ask-reset-pack", game=say("game-name"))
    await visit.ask(question, say("button-reset-pack"), Do("reset-pack", do.argument))


@errand("reset-pack")
async def _reset(visit: Visit, do: Do) -> None:
    await _choose(visit, _turn_to(visit, do.argument), None)
    await visit.reply(visit.say("pack-reset", game=visit.say("game-name")))


def commands(presenters: Mapping[str, AnyPresenter]) -> list[Command]:
    options = [game_option(presenters, required=True), Option("file", discord.Attachment)]
    return [Command("server pack", pack, options)]
