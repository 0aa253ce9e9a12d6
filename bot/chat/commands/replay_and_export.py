"""A game's record: replays, exports, imports and the check of its dice."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TypeVar

import discord

from bot.chat import replies
from bot.chat.commands.shared_options import named_table, recent_tables, table_choices, table_line
from bot.chat.custom_ids import number
from bot.chat.interaction_context import Context, contents_of
from bot.chat.routing import button_handler
from bot.chat.slash import Command, Option, phrase
from bot.games.screens import Button, Invoke, Screen
from bot.games.shared_screens import replay as replays
from bot.store import quotas
from bot.store.log_encoding import LogRows
from bot.store.log_reader import with_log
from bot.store.records import StoredPack, Table
from bot.tables import export_file, exports, imports
from bot.tables.verify import verify
from engine.dice import fingerprint
from engine.game import AnyGame
from engine.moves import Refused

T = TypeVar("T")


async def _begun(ctx: Context, table: str | None) -> Table:
    """The named game, or else the one that this channel plays or played last."""
    named_table(ctx, table)
    if (found := await ctx.table(ended_too=True)).begun:
        return found
    played = await ctx.read.tables.last_played_in(ctx.channel_id)
    if ctx.table_id or not played:
        raise Refused("not-started")
    ctx.table_id = played.id
    return await ctx.table()


async def replay(ctx: Context, table: str | None = None, step: int = 0) -> None:
    found = await _begun(ctx, table)
    table_view = await ctx.table_view(found, min(step, found.last_entry))
    await replies.send(ctx, await ctx.in_render_pool(replays.screen, replace(table_view, seat=None)))


@button_handler("replay")
async def _replay(ctx: Context, clicked: Invoke) -> None:
    await replay(ctx, step=number(clicked.argument))


async def _on_whole_log(
    ctx: Context, job: Callable[[Table, type[AnyGame], StoredPack, LogRows], T], table: Table
) -> T:
    rules, pack = ctx.tables.games[table.game], await ctx.read.packs.get(table.pack)
    return await ctx.app.file_pool(partial(with_log, ctx.app.database, job, table, rules, pack))


async def export(ctx: Context, table: str | None = None) -> None:
    if (found := await _begun(ctx, table)).last_entry >= quotas.IMPORT_ENTRIES:
        raise Refused("game-too-long", most=quotas.IMPORT_ENTRIES)
    name, data = await _on_whole_log(ctx, exports.as_file, found)
    text = ctx.say("export-unfinished" if found.live else "export-ended")
    await replies.send_file(ctx, text, name, data)


async def import_game(ctx: Context, file: discord.Attachment) -> None:
    export_file.require_small(file.size)
    async with ctx.app.importing:
        imported = await ctx.app.file_pool(
            imports.read, await contents_of(file), ctx.tables.games, ctx.guild_id, ctx.person.id
        )
        await imports.store(ctx.tables, imported, ctx.person)
    ctx.loaded_table = table = imported.table
    button = Button(ctx.say("button-replay"), Invoke("replay", "0"), "primary")
    await replies.send(
        ctx,
        Screen(
            f"{ctx.say('imported')}\n{table_line(table, ctx.say)}",
            [[button, Button(ctx.say("button-remove"), Invoke("ask-end"))]],
        ),
    )


async def check_dice(ctx: Context, table: str | None = None) -> None:
    found = await _begun(ctx, table)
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


async def _tables(ctx: Context, typed: str) -> list[tuple[str, str]]:
    return table_choices(ctx, [table for table in await recent_tables(ctx) if table.begun], typed)


_TABLE = Option("table", complete=_tables, about=phrase("option-table-about"))

COMMANDS = [
    Command("game replay", replay, [_TABLE]),
    Command("game export", export, [_TABLE]),
    Command("game import", import_game, [Option("file", discord.Attachment, required=True)]),
    Command("game verify", check_dice, [_TABLE]),
]
