import aiosqlite
import pytest

from bot.store.log_encoding import compress_log
from bot.store.repository import ROWS_AT_ONCE
from bot.store.table_data import Entry


async def test_no_cursor_leaves_the_connections_thread(server, monkeypatch):
    """One that is collected elsewhere breaks a later query, but only about once in ten thousand times."""
    handed_out, wrap = [], aiosqlite.Cursor.__init__
    monkeypatch.setattr(aiosqlite.Cursor, "__init__", lambda *given: handed_out.append(wrap(*given)))
    server.use_text_boards()
    await server.start()
    await server.pass_turn()
    async with server.tables.write() as transaction:
        repos = transaction.repos
        await repos.log.keep_drafts(await server.table(), {"key": "a long meaning"})
    assert not handed_out


@pytest.mark.parametrize("count", [0, ROWS_AT_ONCE, 2 * ROWS_AT_ONCE + 1])
async def test_any_number_of_rows_is_stored(server, count):
    await server.slash(server.red, "game new", game="neutronium")
    table = await server.table()
    rows = compress_log(table.id, [(Entry(n, "note", 1, 0.0, 1, [0]), b"%d" % n) for n in range(count)])
    async with server.tables.write() as transaction:
        repos = transaction.repos
        await repos.log.append_packed(table, rows)
    assert await server.tables.read.log.packed(table.id) == rows
