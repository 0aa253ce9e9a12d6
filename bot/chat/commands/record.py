"""A game's record: the list, replays, exports, imports and the check of its dice."""

from dataclasses import replace

import discord

from bot import limits
from bot.chat.codes import number
from bot.chat.commands.options import named_table, table_choices, table_line
from bot.chat.intents import errand
from bot.chat.slash import Command, Option, phrase
from bot.chat.visit import Visit, contents_of
from bot.games import replay as replays
from bot.games.prose import MESSAGE_LIMIT
from bot.games.screens import Button, Do, Screen
from bot.store.records import Table
from bot.tables import exports
from bot.tables.hall import Change
from bot.tables.verify import verify
from bot.text import paginate
from engine.dice import fingerprint
from engine.moves import Refused

ENDED_GAMES_LISTED = 50


async def _recent(visit: Visit) -> list[Table]:
    games = visit.hall.read.games
    ended = await games.of_server(visit.guild_id, live=False, limit=ENDED_GAMES_LISTED)
    return [*await games.of_server(visit.guild_id, live=True), *(table for table in ended if table.begun)]


@errand("list")
async def list_games(visit: Visit, do: Do | None = None) -> None:
    if not (tables := await _recent(visit)):
        raise Refused("no-games")
    say = visit.say
    pages = paginate([table_line(table, say) for table in tables], MESSAGE_LIMIT - 100)
    page = number(do.argument) % len(pages) if do else 0
    onward = Button(say("button-next-page", page=page + 1, pages=len(pages)), Do("list", str(page + 1)))
    await visit.reply(Screen(f"{say('list-title')}\n{pages[page]}", [[onward] if pages[1:] else []]))


async def _begun(visit: Visit, table: str | None) -> Table:
    """Unless it is named, a lobby gives way to the game that its channel played last."""
    named_table(visit, table)
    if (found := await visit.table(ended_too=True)).begun:
        return found
    played = await visit.hall.read.games.last_played_in(visit.channel_id)
    if visit.game_id or not played:
        raise Refused("not-started")
    visit.game_id = played.id
    return await visit.table()


async def replay(visit: Visit, table: str | None = None, step: int = 0) -> None:
    found = await _begun(visit, table)
    staging = await visit.staging(found, min(step, found.last_entry))
    await visit.reply(await visit.paint(replays.screen, replace(staging, seat=None)))


@errand("replay")
async def _replay(visit: Visit, do: Do) -> None:
    await replay(visit, step=number(do.argument))


async def export(visit: Visit, table: str | None = None) -> None:
    found, read = await _begun(visit, table), visit.hall.read
    pack, log = await read.packs.get(found.pack), await read.log.packed(found.id)
    data = await visit.think(exports.write, found, visit.hall.games[found.game], pack, log)
    text = visit.say("export-unfinished" if found.live else "export-ended")
    await visit.hand_out(text, f"{found.game}-{found.id}.json", data)


async def import_game(visit: Visit, file: discord.Attachment) -> None:
    if file.size > limits.IMPORT_BYTES:
        raise Refused("import-too-large", most=limits.IMPORT_BYTES // 2**20)
    hall = visit.hall
    data = await contents_of(file)
    table, pack, log = await visit.think(exports.read, data, hall.games, visit.guild_id)
    async with hall.database.write() as shelves:
        if await shelves.games.count_imported(visit.guild_id) >= limits.IMPORTED_GAMES:
            raise Refused("too-many-imports", most=limits.IMPORTED_GAMES)
        await shelves.servers.enrol(visit.guild_id)
        await shelves.packs.keep(pack)
        await Change(hall, shelves, table).save()
        await shelves.log.append_packed(table, log)
    hall.changed(table.id)
    visit.known = table
    button = Button(visit.say("button-replay"), Do("replay", "0"), "primary")
    await visit.reply(Screen(f"{visit.say('imported')}\n{table_line(table, visit.say)}", [[button]]))


async def check_dice(visit: Visit, table: str | None = None) -> None:
    found, read = await _begun(visit, table), visit.hall.read
    say, promised = visit.say, fingerprint(found.seed)
    if found.live:
        await visit.reply(say("verify-later", fingerprint=promised))
        return
    pack, log = await read.packs.get(found.pack), await read.log.packed(found.id)
    verdict = await visit.think(verify, found, visit.hall.games[found.game], pack, log)
    if verdict.wrong_draw is not None:
        finding = say("verify-wrong-draw", step=verdict.wrong_draw)
    elif verdict.wrong_move is not None:
        finding = say("verify-wrong-move", draws=verdict.draws, step=verdict.wrong_move)
    else:
        finding = say("verify-sound", draws=verdict.draws)
    await visit.reply(f"{finding}\n{say('verify-method', seed=found.seed, fingerprint=promised)}")


async def _tables(visit: Visit, typed: str) -> list[tuple[str, str]]:
    return table_choices(visit, [table for table in await _recent(visit) if table.begun], typed)


_TABLE = Option("table", complete=_tables, about=phrase("option-table-about"))

COMMANDS = [
    Command("game list", list_games),
    Command("game replay", replay, [_TABLE]),
    Command("game export", export, [_TABLE]),
    Command("game import", import_game, [Option("file", discord.Attachment, required=True)]),
    Command("game verify", check_dice, [_TABLE]),
]
