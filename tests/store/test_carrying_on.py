"""Real games go on from a restored backup, and in the database that their server was moved to."""

from datetime import datetime

import pytest

from bot.store import backups, server_transfer
from bot.store.errors import DatabaseUnusable
from tests.chat.server import Server
from tests.tables.harness import MOVED_ROWS


def rows(path, guild_id):
    """All that the server owns, in the order in which it is stored."""
    with backups.opened(path) as connection:
        tables = [row[0] for row in connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
        found = {table: connection.execute(f"SELECT * FROM {table}").fetchall() for table in tables}
    return {
        table: own for table, stored in found.items() if (own := [row for row in stored if guild_id in row])
    }


async def test_a_game_goes_on_from_a_backup_made_while_it_ran(server, tmp_path):
    server.use_text_boards()
    await server.start()
    await server.pass_turn()
    backups.back_up(server.database, tmp_path / "copy.db")
    then = await server.state()
    await server.pass_turn()

    server.database = tmp_path / "new machine" / "starwarden.db"
    assert backups.restore(tmp_path / "copy.db", server.database, datetime(2030, 1, 1)) is None
    await server.restart()
    assert await server.state() == then
    await server.slash(await server.mover(), "board")
    await server.move_by_buttons()
    assert await server.state() != then


async def test_a_server_moves_whole_and_alone(server, tmp_path):
    other = Server(server.env, server.database, "Another")
    for place in (server, other):
        place.use_text_boards()
    await other.start()
    await server.slash(server.red, "me", language="en")
    await server.slash(server.red, "campaign new", name="League", game="neutronium")
    await server.start(campaign="League", length="level-1")
    await server.play_out()
    await server.start()
    source, target = tmp_path / "source.db", tmp_path / "target.db"
    with pytest.raises(DatabaseUnusable, match="Stop the bot"):
        server_transfer.move_servers(server.database, target, lambda _: True, MOVED_ROWS)
    backups.back_up(server.database, source)
    moved, stays = rows(source, server.guild.id), rows(source, other.guild.id)
    assert moved.keys() >= {"servers", "campaigns", "members", "games", "seats", "log", "results"}

    assert server_transfer.move_servers(source, target, server.guild.id.__eq__, MOVED_ROWS) == [
        server.guild.id
    ]
    assert (rows(target, server.guild.id), rows(target, other.guild.id)) == (moved, {})
    assert (rows(source, server.guild.id), rows(source, other.guild.id)) == ({}, stays)

    backups.back_up(server.database, again := tmp_path / "again.db")
    with pytest.raises(DatabaseUnusable, match="already has data"):
        server_transfer.move_servers(again, target, lambda _: True, MOVED_ROWS)
    assert rows(again, server.guild.id) == moved

    server.database = target
    await server.restart()
    assert (await server.tables.read.preferences.get(server.red.id)).language == "en"
    before = (await server.table()).decision
    await server.move_by_buttons()
    assert (await server.table()).decision > before
