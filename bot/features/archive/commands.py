"""`/game export`, `/game import` and `/game verify`."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

import discord

from bot.chat import replies
from bot.chat.commands.looking_back import BEGUN_TABLE, begun_table
from bot.chat.commands.shared_options import table_line, table_title
from bot.chat.interaction_context import Context, contents_of
from bot.chat.routing import ButtonHandlers
from bot.chat.slash import Command, Option
from bot.features.archive import export_file, exports, imports
from bot.features.archive.store import Imports
from bot.features.archive.verify import verify
from bot.games.screens import Button, Choice, Invoke, Menu, Row, Screen
from bot.store.log import with_log
from bot.store.log_encoding import LogRows
from bot.store.table_data import StoredPack, Table
from engine.dice import fingerprint
from engine.game import AnyGame
from engine.moves import Refused

button_handler = ButtonHandlers()

T = TypeVar("T")


async def _on_whole_log(
    ctx: Context, job: Callable[[Table, type[AnyGame], StoredPack, LogRows], T], table: Table
) -> T:
    rules, pack = ctx.service.games[table.game], await ctx.read.packs.get(table.pack)
    return await ctx.app.file_pool(partial(with_log, ctx.app.database, job, table, rules, pack))


async def export(ctx: Context, table: str | None = None) -> None:
    if (found := await begun_table(ctx, table)).last_entry >= export_file.IMPORT_ENTRIES:
        raise Refused("game-too-long", most=export_file.IMPORT_ENTRIES)
    name, data = await _on_whole_log(ctx, exports.as_file, found)
    text = ctx.say("export-unfinished" if found.live else "export-ended")
    await replies.send_file(ctx, text, name, data)


async def import_game(ctx: Context, file: discord.Attachment | None = None) -> None:
    """Imports a game or, without a file, lists those that the person may remove."""
    if file is None:
        await _list_imports(ctx, Invoke("imports"))
        return
    export_file.require_small(file.size)
    # Only one is in memory at a time.
    async with ctx.app.locks["import"]:
        imported = await ctx.app.file_pool(
            imports.read, await contents_of(file), ctx.service.games, ctx.guild_id, ctx.person.id
        )
        await imports.store(ctx.service, imported, ctx.person)
    ctx.loaded_table = table = imported.table
    button = Button(ctx.say("button-replay"), Invoke("replay", "0"), "primary")
    await replies.send(
        ctx,
        Screen(
            f"{ctx.say('imported')}\n{table_line(table, ctx.say)}",
            [[button, Button(ctx.say("button-remove"), Invoke("remove-import", table.id))]],
        ),
    )


@button_handler("imports")
async def _list_imports(ctx: Context, clicked: Invoke) -> None:
    table_ids = await ctx.read[Imports].ids(ctx.guild_id, None if ctx.person.manager else ctx.person.id)
    tables = [table for table_id in table_ids if (table := await ctx.read.tables.get(table_id))]
    choices = [
        Choice(table_title(table, ctx.say), Invoke("remove-import", table.id), table.id) for table in tables
    ]
    everything = [Button(ctx.say("button-remove-all"), Invoke("remove-import"), "danger")]
    rows: list[Row] = [Menu(ctx.say("button-remove"), choices), everything] if choices else []
    await replies.send(ctx, Screen(ctx.say("imports-list", count=len(choices)), rows), clicked)


@button_handler("remove-import")
async def _ask_to_remove(ctx: Context, clicked: Invoke) -> None:
    question = ctx.say("ask-remove-import", everything=int(not clicked.argument))
    await replies.ask(ctx, question, ctx.say("button-remove"), Invoke("import-removed", clicked.argument))


@button_handler("import-removed")
async def _remove(ctx: Context, clicked: Invoke) -> None:
    await imports.remove(ctx.service, ctx.guild_id, ctx.person, clicked.argument or None)
    await _list_imports(ctx, Invoke("imports"))


async def check_dice(ctx: Context, table: str | None = None) -> None:
    found = await begun_table(ctx, table)
    say, promised = ctx.say, fingerprint(found.seed)
    if found.live:
        await replies.send(ctx, say("verify-later", fingerprint=promised))
        return
    verdict = await _on_whole_log(ctx, verify, found)
    if verdict.wrong_draw is not None:
        finding = say("verify-wrong-draw", step=verdict.wrong_draw)
    elif verdict.wrong_move is not None:
        finding = say("verify-wrong-move", draws=verdict.draws, step=verdict.wrong_move)
    elif verdict.wrong_result:
        finding = say("verify-wrong-result")
    else:
        finding = say("verify-sound", draws=verdict.draws)
    later = [
        say("verify-later-seed", step=step, seed=seed, fingerprint=fingerprint(seed))
        for step, seed in found.later_seeds.items()
    ]
    await replies.send_pages(
        ctx, [finding, say("verify-method", seed=found.seed, fingerprint=promised), *later]
    )


COMMANDS = [
    Command("game export", export, [BEGUN_TABLE]),
    Command("game import", import_game, [Option("file", discord.Attachment)]),
    Command("game verify", check_dice, [BEGUN_TABLE]),
]
