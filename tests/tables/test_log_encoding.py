"""States are stored against an earlier one, beside the whole ones of format version 1."""

import sqlite3
import zlib
from contextlib import closing
from pathlib import Path

import msgspec
import pytest

from bot.features.archive import exports, imports
from bot.store.errors import CorruptTable
from bot.store.log import with_log
from bot.store.log_encoding import WHOLE_EVERY, read_log
from tests.tables.harness import GAMES, GUILD

SAVED = Path(__file__).parents[1] / "saved_games/neutronium-trades-v1.json"
MOVES = WHOLE_EVERY + 5


def sql(bot, statement, *values):
    with closing(sqlite3.connect(bot.path, isolation_level=None)) as connection:
        return connection.execute(statement, values).fetchall()


async def play(bot, table_id, until):
    """Moves until the log has this entry. Returns each new state as it was before it was stored."""
    states = {}
    while (await bot.table(table_id)).last_entry < until:
        await bot.move(table_id)
        snapshot = await bot.service.snapshot(await bot.table(table_id))
        states[snapshot.entry.number] = snapshot.saved
    return states


async def unreadable(bot, table_id):
    numbers = []
    for number in range((await bot.table(table_id)).last_entry + 1):
        try:
            await bot.read.log.at(table_id, number)
        except CorruptTable:
            numbers.append(number)
    return numbers


async def store_as_version_1(bot, table_id):
    for entry, state in await bot.read.log.packed(table_id):
        row = msgspec.json.encode(entry), zlib.compress(state.json()), entry.number
        sql(bot, "UPDATE log SET entry = ?, state = ? WHERE number = ?", *row)


async def test_every_state_reads_back_alone_and_in_any_part_of_a_log_begun_by_version_1(bot):
    table_id = await bot.start(length="full")
    states = await play(bot, table_id, 5)
    await store_as_version_1(bot, table_id)
    states |= await play(bot, table_id, MOVES)
    for first, state in states.items():
        assert (await bot.read.log.at(table_id, first))[1] == state
        part = {entry.number: stored.json() for entry, stored in await bot.read.log.packed(table_id, first)}
        assert min(part) == first
        assert all(part[number] == states[number] for number in states if number >= first)


async def test_a_played_and_an_imported_game_take_under_half_of_what_version_1_took(bot):
    played = await bot.start(length="full")
    await play(bot, played, MOVES)
    await imports.store(bot.service, imported := imports.read(SAVED.read_bytes(), GAMES, GUILD))
    for table_id in (played, imported.table.id):
        query = "SELECT sum(length(entry) + length(state)) FROM log WHERE game_id = ?"
        log = await bot.read.log.packed(table_id)
        formerly = sum(len(msgspec.json.encode(e) + zlib.compress(state.json())) for e, state in log)
        assert sql(bot, query, table_id)[0][0] < formerly / 2


async def test_a_damaged_state_harms_only_itself_and_those_that_build_on_it(bot):
    table_id = await bot.start(length="full")
    await play(bot, table_id, MOVES)
    harmed = []
    for damage in (
        "state = x''",
        "state = 7",
        "state = substr(state, 1, 40)",
        "entry = substr(entry, 1, 40)",
    ):
        harmed.append(len(harmed) + 1)
        sql(bot, f"UPDATE log SET {damage} WHERE number = ?", harmed[-1])
    sql(bot, "UPDATE log SET entry = x'00' WHERE number = ?", WHOLE_EVERY)
    assert await unreadable(bot, table_id) == [*harmed, WHOLE_EVERY]
    sql(bot, "UPDATE log SET state = x'00' WHERE number = 0")
    assert await unreadable(bot, table_id) == list(range(WHOLE_EVERY + 1))
    await play(bot, table_id, MOVES + 2)


@pytest.mark.parametrize("damage", ["UPDATE log SET state = x'00'", "DELETE FROM log"])
async def test_a_game_of_version_1_plays_on_past_a_damaged_base_but_is_not_exported(bot, damage):
    table_id = await bot.start(length="full")
    await play(bot, table_id, 3)
    await store_as_version_1(bot, table_id)
    sql(bot, f"{damage} WHERE number = 0")
    await play(bot, table_id, 6)
    assert await unreadable(bot, table_id) == [0]
    table = msgspec.structs.replace(await bot.table(table_id), status="abandoned")
    with pytest.raises(CorruptTable):
        with_log(bot.path, exports.write, table, GAMES[table.game], await bot.read.packs.get(table.pack))


def test_rows_keep_their_meaning_in_later_releases():
    rows = [
        (
            25,
            "38ac80244ef143b8d9c89490a30df40cb0ba3ab61600ff2d1566",
            "789cab562a292dca53b232d4512ac849ac4c2d2a56b28a56cacc2c51d2512a492d4acccb578aad0500e7cd0c56",
        ),
        (
            49,
            "38ac80244ef143b8d9c49290a30df40cb0ba1a8f9b6b01914e1d91",
            "78bbe7cd0c56ab862a32c2a70800e7ea0c57",
        ),
    ]
    ((entry, state),) = read_log("table", [(n, *map(bytes.fromhex, row)) for n, *row in rows], first=49)
    assert (entry.kind, entry.actor, state.json()) == (
        "move",
        "person",
        b'{"turn":2,"players":["iit","terano"]}',
    )
