"""Games whose export needs a ZIP file, and whose import needs several transactions."""

import json
import sqlite3
from pathlib import Path

import pytest

from bot.features.archive import export_file, imports
from bot.features.archive.store import Imports
from bot.store import quotas
from bot.store.log import Log
from tests.chat.server import answer

SAVED = (Path(__file__).parents[1] / "saved_games" / "neutronium-intro-v1.json").read_bytes()
ENTRIES = len(json.loads(SAVED)["log"])


@pytest.fixture(autouse=True)
def _small_blocks(monkeypatch):
    monkeypatch.setattr(imports, "BLOCK_ENTRIES", 25)


async def upload(server, data=SAVED):
    return await server.ask(server.red, "game import", file=("game", data))


async def only_game(server):
    (table,) = await server.tables.read.tables.of_server(server.guild.id, live=False)
    return table


def stored_entries(server):
    return server.sql("SELECT count(*) FROM log")[0][0]


async def test_an_export_too_large_for_discord_is_zipped_and_imports_whole(server, monkeypatch):
    await upload(server)
    table = await only_game(server)
    monkeypatch.setattr(quotas, "FILE_BYTES", 20_000)
    message = answer(await server.slash(server.red, "game export", table=table.id))
    assert message.attachments[0].filename == f"neutronium-{table.id}.zip"
    assert "is imported" in await upload(server, await server.file(message))
    copy, _ = await server.tables.read.tables.of_server(server.guild.id, live=False)
    assert await server.tables.read.log.packed(copy.id) == await server.tables.read.log.packed(table.id)
    assert "✅" in await server.ask(server.red, "game verify", table=copy.id)


async def test_export_and_import_have_the_same_limit(server, monkeypatch):
    monkeypatch.setattr(export_file, "IMPORT_ENTRIES", ENTRIES)
    assert "is imported" in await upload(server)
    table = await only_game(server)
    assert "The whole game" in await server.ask(server.red, "game export", table=table.id)
    monkeypatch.setattr(export_file, "IMPORT_ENTRIES", ENTRIES - 1)
    assert f"more than {ENTRIES - 1} steps" in await upload(server)
    assert f"more than {ENTRIES - 1} steps" in await server.ask(server.red, "game export", table=table.id)


async def test_a_servers_imports_have_a_limit_together(server, monkeypatch):
    monkeypatch.setattr(export_file, "IMPORTED_ENTRIES", quotas.SHARES * 2 * ENTRIES)
    assert ["is imported" in await upload(server) for _ in range(3)] == [True, True, False]


@pytest.mark.parametrize("cleared_at_once", [True, False])
async def test_an_import_that_is_cut_short_leaves_no_game(
    server, monkeypatch, logged_errors, cleared_at_once
):
    append, drop = Log.append_packed, Imports.drop_unfinished

    async def append_until_full(log, table, rows):
        if rows[0][0].number > 0:
            patch.setattr(Imports, "drop_unfinished", drop if cleared_at_once else full)
            await full()
        await append(log, table, rows)

    async def full(*_):
        raise sqlite3.OperationalError("database or disk is full")

    with monkeypatch.context() as patch:
        patch.setattr(Log, "append_packed", append_until_full)
        assert "could not save" in await upload(server)
    logged_errors.clear()
    assert stored_entries(server) == (0 if cleared_at_once else imports.BLOCK_ENTRIES)
    await server.restart()
    assert "no games yet" in await server.ask(server.red, "game list")
    assert "is imported" in await upload(server)
    assert stored_entries(server) == (await only_game(server)).last_entry + 1 == ENTRIES
