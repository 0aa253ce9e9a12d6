"""`/server pack`: the numbers and cards that a server plays with."""

from collections.abc import Mapping

import discord

from bot import packs
from bot.chat import replies
from bot.chat.commands.shared_options import game_option
from bot.chat.custom_ids import UnknownControl
from bot.chat.interaction_context import Context, contents_of
from bot.chat.routing import button_handler
from bot.chat.slash import Command, Option
from bot.core import preferences
from bot.core.identity import require_manager
from bot.core.snapshot import game_with, stored
from bot.games import pack_trial
from bot.games.presenter import AnyPresenter
from bot.games.screens import Button, Invoke, Screen
from bot.store.table_data import StoredPack
from bot.text.sanitize import escape
from engine.moves import Refused


def _presenter_for_manager(ctx: Context, game: str) -> AnyPresenter:
    require_manager(ctx.person)
    if game not in ctx.app.presenters:
        raise UnknownControl
    ctx.scope = game
    return ctx.app.presenters[game]


async def pack(ctx: Context, game: str, file: discord.Attachment | None = None) -> None:
    presenter, say = _presenter_for_manager(ctx, game), ctx.say
    if file:
        await _upload(ctx, presenter, file)
        return
    buttons = [Button(say("button-pack-template"), Invoke("pack-template", game), "primary")]
    if own := await ctx.read.packs.of_server(ctx.guild_id, game):
        buttons.append(Button(say("button-pack-download"), Invoke("pack-download", game)))
        buttons.append(Button(say("button-reset-pack"), Invoke("ask-reset-pack", game)))
    await replies.send(
        ctx, Screen(say("pack-own" if own else "pack-default", game=say("game-name")), [buttons])
    )


async def _upload(ctx: Context, presenter: AnyPresenter, file: discord.Attachment) -> None:
    packs.require_small(file.size)
    data = await contents_of(file)
    accepted, say = await ctx.app.file_pool(pack_trial.examine, presenter, data), ctx.say
    # A copy of the default would miss the default's later corrections.
    await _choose(ctx, presenter, stored(presenter.rules, accepted.pack) if accepted.changes else None)
    summary = map(escape, accepted.summary(say).split("\n"))
    await replies.send_pages(ctx, [say("pack-uploaded", game=say("game-name")), *summary])


async def _choose(ctx: Context, presenter: AnyPresenter, chosen: StoredPack | None) -> None:
    await preferences.choose_pack(ctx.service, ctx.guild_id, presenter.rules.key, chosen)


@button_handler("pack-template")
async def _template(ctx: Context, clicked: Invoke) -> None:
    template = packs.default_pack_text(_presenter_for_manager(ctx, clicked.argument).rules)
    await replies.send_file(ctx, ctx.say("pack-template"), f"{clicked.argument}.toml", template.encode())


@button_handler("pack-download")
async def _download(ctx: Context, clicked: Invoke) -> None:
    rules = _presenter_for_manager(ctx, clicked.argument).rules
    if (own := await ctx.read.packs.of_server(ctx.guild_id, rules.key)) is None:
        raise Refused("pack-none")
    text = packs.write(rules, game_with(rules, own).pack)
    await replies.send_file(ctx, ctx.say("pack-download"), f"{rules.key}-{ctx.guild_id}.toml", text.encode())


@button_handler("ask-reset-pack")
async def _ask_reset(ctx: Context, clicked: Invoke) -> None:
    _presenter_for_manager(ctx, clicked.argument)
    say = ctx.say
    question = say("ask-reset-pack", game=say("game-name"))
    await replies.ask(ctx, question, say("button-reset-pack"), Invoke("reset-pack", clicked.argument))


@button_handler("reset-pack")
async def _reset(ctx: Context, clicked: Invoke) -> None:
    await _choose(ctx, _presenter_for_manager(ctx, clicked.argument), None)
    await replies.send(ctx, ctx.say("pack-reset", game=ctx.say("game-name")))


def commands(presenters: Mapping[str, AnyPresenter]) -> list[Command]:
    options = [game_option(presenters, required=True), Option("file", discord.Attachment)]
    return [Command("server pack", pack, options)]
