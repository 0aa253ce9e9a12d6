"""A disk that is full, and a database that another process has locked."""

import asyncio
import sqlite3
from contextlib import closing, contextmanager

import pytest

from bot.core.time import HOUR, MINUTE
from bot.store import database as store
from bot.store.errors import WriteFailed
from bot.store.servers import Uptime
from bot.store.shards import UNSHARDED
from bot.store.tables import Tables
from tests.chat import knobs
from tests.chat.server import answer, control, said

NOT_SAVED = "I could not save that, so nothing has changed."


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(store, "LOCK_TIMEOUT", 0.02)


@contextmanager
def locked(path):
    with closing(sqlite3.connect(path, isolation_level=None)) as outsider:
        outsider.execute("BEGIN IMMEDIATE")
        yield


@contextmanager
def refusing(monkeypatch, shelf, query):
    """The disk fills up just before this query."""

    async def full(*_, **__):
        raise sqlite3.OperationalError("database or disk is full")

    with monkeypatch.context() as patch:
        patch.setattr(shelf, query, full)
        yield


def requests_to_channels(server):
    return sum(request.path.startswith("/channels/") for request in server.env.http_requests)


async def test_clicks_at_a_locked_database_are_told_so_and_work_afterwards(impatient, server, complaints):
    server.use_text_boards()
    await server.start()
    mover, shown, before = await server.mover(), server.board(), await server.table()
    roll = control(shown, "Roll").custom_id
    with locked(server.database):
        with knobs.at_once(server.env):
            clicks = [await knobs.click_as_remembered(mover, server.channel, shown, roll) for _ in range(5)]
        await server.env.settle()
        assert "Red" in await server.ask(server.gold, "board", text=True)
    assert all(said(click).startswith(NOT_SAVED) for click in clicks)
    assert complaints() == [f"Game {before.id}: the database refused a write: database is locked"] * 5
    assert await server.table() == before
    await server.press(mover, "Roll")
    assert (await server.table()).last_entry == 1


async def test_a_queue_of_writes_waits_out_a_lock_only_once(impatient, database):
    async def write():
        async with opened.write() as repos:
            await repos.uptime.beat(UNSHARDED, 0)

    opened, statements = await store.Database.open(database), []
    await opened._writer.set_trace_callback(statements.append)
    with locked(database):
        results = await asyncio.gather(*(write() for _ in range(200)), return_exceptions=True)
    await write()
    await opened.close()
    assert all(isinstance(result, WriteFailed) for result in results)
    assert statements.count("BEGIN IMMEDIATE") == 2


async def test_a_board_that_cannot_be_recorded_is_sent_only_once(server, monkeypatch, complaints):
    server.use_text_boards()
    await server.start()
    with refusing(monkeypatch, Tables, "save_published"):
        await server.slash(server.gold, "board")
        sent = requests_to_channels(server)
        await server.env.advance_time(5 * MINUTE)
        assert requests_to_channels(server) == sent
    assert len(complaints()) == 1
    await server.env.advance_time(MINUTE)
    await server.pass_turn()
    assert len([m for m in server.messages() if m.components and not m.content.startswith("<@")]) == 1


async def test_a_computer_moves_once_the_database_is_back(impatient, server, complaints):
    server.use_text_boards()
    await server.start(server.red, computers=1)
    server.env.inject_error("*", "/channels/*", status=503, times=None)
    while (await server.table()).wait.seat == 0:
        await server.move_by_command()
    server.env.backend.faults.clear()
    with locked(server.database):
        await server.env.advance_time(MINUTE)
    assert len(complaints()) == 1
    await server.env.advance_time(MINUTE)
    assert (await server.table()).wait.seat == 0
    assert "Vega" in server.board().content


async def test_a_clock_costs_no_turn_while_no_move_can_be_saved(impatient, server, complaints):
    server.use_text_boards()
    await server.start(clock="2m")
    with locked(server.database):
        await server.env.advance_time(3 * MINUTE)
    await server.env.advance_time(MINUTE)
    assert (await server.table()).last_entry == 0
    await server.env.advance_time(2 * MINUTE)
    assert (await server.table()).wait.turn == 2
    assert complaints()


async def test_a_bot_that_started_on_a_full_disk_takes_up_its_rounds_later(server, monkeypatch, complaints):
    server.use_text_boards()
    await server.start(clock="2m")
    with refusing(monkeypatch, Uptime, "beat"):
        await server.restart()
        await server.env.advance_time(HOUR / 6)
    assert all("disk is full" in complaint for complaint in complaints())
    await server.env.advance_time(MINUTE)
    assert (await server.table()).last_entry == 0
    await server.env.advance_time(2 * MINUTE)
    assert (await server.table()).wait.turn == 2


async def test_a_hand_can_be_looked_at_on_a_full_disk(server, monkeypatch):
    server.use_text_boards()
    await server.start()
    with refusing(monkeypatch, Tables, "save"):
        result = await server.slash(server.red, "hand")
    assert not result.followups
    assert NOT_SAVED not in answer(result).content
