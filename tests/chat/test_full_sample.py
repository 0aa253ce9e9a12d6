"""The full version-1 sample holds everything that its format stored, and all of it still works."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import discord
import pytest
from simcord import actors
from simcord.enums import InteractionType

from tests.chat.server import answer, said

TESTS = Path(__file__).parents[1]
SAMPLE = TESTS / "samples" / "full-v1"
SERVER = json.loads((SAMPLE / "server.json").read_text())
ROUNDS = json.loads((SAMPLE / "controls.json").read_text())

# What version 1 stored and posted. These lists describe a release, so they never change.
TABLE = """id guild_id channel_id game pack status host sitters settings customs campaign_id tutorial imported
    changed_at revision edition reposted entrants seed drawn last_entry decision wait earlier_wait invitations
    undoable undo_seat outcome"""
SITTER = """name username user_id skill picks orders agreed guest resigned wants_to_end departed misses
    timed_out hand_seen held_by offered_to rating"""
ENTRY = "number kind version at turn scores seat actor action events draws undone note"
DISPLAY = """channel_id message_id edition last_entry posted_for lines told taught called call_ids blocked
    failures stuck"""
FIELDS = [
    ("games", "data", "", TABLE),
    ("games", "data", "sitters", SITTER),
    ("games", "data", "wait", "seat turn opened since deadline credited resting"),
    ("games", "data", "entrants", "picks carried guest"),
    ("games", "data", "outcome", "ending results"),
    ("games", "data", "outcome.results", "place score goal_met"),
    ("games", "display", "", DISPLAY),
    ("log", "entry", "", ENTRY),
    ("people", "data", "", "pings language quiet timezone orders"),
]
SQL_TABLES = """campaigns drafts games log members notes outages packs people ratings results seats
    server_packs servers"""
HANDLERS = """add-computer agree ask-end ask-reset-pack ask-resign back board campaign close close-campaign
    commands decline-seat end erase-me erase-server hint join join-campaign journal leave list log me more
    moves my-data new order orders pack-template pause rematch remove replay reset-pack resign resume rules
    set set-campaign settings start take-seat undo withdraw-seat"""
PANELS = {
    "neutronium": "board deal hand trade",
    "ascending": "aim board empire hand missions moves next shift shot spot technologies turn zoom",
}
GONE = ("panel ascending shot", "panel ascending spot")
"""These were on private panels alone, and are now answered as out of date."""

EXCUSES = ("out of date", "moved on", "no longer possible", "went wrong", "damaged", "veraltet")


def released(statement):
    with closing(sqlite3.connect(f"file:{SAMPLE / 'database.db'}?immutable=1", uri=True)) as database:
        return database.execute(statement).fetchall()


def records(table, column, path=""):
    found = [json.loads(data) for (data,) in released(f"SELECT {column} FROM {table}")]
    for key in filter(None, path.split(".")):
        values = [record[key] for record in found if record.get(key)]
        found = [item for value in values for item in (value if isinstance(value, list) else [value])]
    return found


TABLES = {table["id"]: table for table in records("games", "data")}


def with_status(*statuses):
    return [table for table in TABLES.values() if table["status"] in statuses]


@pytest.mark.parametrize(("table", "column", "path", "fields"), FIELDS, ids=lambda text: text[:15])
def test_every_field_of_version_1_has_a_value_somewhere(table, column, path, fields):
    filled = {key for record in records(table, column, path) for key, value in record.items() if value}
    assert filled == set(fields.split())


def test_every_sql_column_of_version_1_has_a_value_somewhere():
    tables = [name for (name,) in released("SELECT name FROM sqlite_master WHERE type = 'table'")]
    assert sorted(tables) == SQL_TABLES.split()
    for table in tables:
        for (column,) in released(f"SELECT name FROM pragma_table_info('{table}')"):
            assert released(f"SELECT 1 FROM {table} WHERE {column} != 0"), f"{table}.{column}"


def test_every_status_actor_and_kind_of_entry_occurs():
    entries = records("log", "entry")
    assert {t["status"] for t in TABLES.values()} == {"lobby", "running", "paused", "finished", "abandoned"}
    assert {entry["kind"] for entry in entries} == {"start", "move", "undo", "note"}
    assert {entry.get("actor") for entry in entries} == {None, "person", "computer", "order", "clock"}


def test_every_handler_and_panel_of_version_1_has_a_control():
    kinds = {control["kind"] for controls in ROUNDS for control in controls}
    assert kinds >= {f"handler {name}" for name in HANDLERS.split()}
    assert kinds >= {f"panel {game} {name}" for game, names in PANELS.items() for name in names.split()}


def test_the_readme_describes_every_table():
    readme = (SAMPLE.parent / "README.md").read_text()
    assert not [table_id for table_id in TABLES if f"`{table_id}`" not in readme]


@pytest.fixture
async def old(server, tmp_path):
    """The server that the sample was made on: simcord hands out the same ids in the same order."""
    text_only = {server.env.bot.user: discord.PermissionOverwrite(attach_files=False)}
    server.rooms = {}
    for name in SERVER["channels"]:
        overwrites = {} if name in SERVER["with_pictures"] else text_only
        server.rooms[name] = server.guild.create_text_channel(name, overwrites=overwrites)
    for name in SERVER["people"][len(server.people) :]:
        server.add(name)
    server.named = dict(zip(SERVER["people"], server.people, strict=True)) | {"Manager": server.manager}
    server.env.backend.advance_clock(SERVER["saved_at"] - server.env.now().timestamp())
    server.database = shutil.copy(SAMPLE / "database.db", tmp_path)
    await server.restart()
    return server


def room_of(server, table):
    return next(room for room in server.rooms.values() if room.id == table["channel_id"])


def log_length(server, table):
    return server.sql(f"SELECT count(*) FROM log WHERE game_id = '{table['id']}'")[0][0]


async def test_peoples_and_servers_records_read_as_they_were_left(old):
    old.channel = old.rooms["saga"]
    assert "Europe/Berlin" in await old.ask(old.red, "me")
    assert "Vorlieben" in await old.ask(old.named["White"], "me")
    assert "**Violet**" in await old.ask(old.red, "leaderboard", game="neutronium")
    assert "a pack of its own" in await old.ask(old.manager, "server pack", game="neutronium")
    assert "Champion: **Red**" in await old.ask(old.red, "campaign list")
    assert "White" not in await old.ask(old.red, "campaign show", campaign="The Long Dark")
    journal = await old.ask(old.red, "campaign journal", campaign="The Long Dark")
    assert "guest" in journal
    assert "Next up: **Level 3**" in journal
    listed = await old.ask(old.red, "game list")
    assert all(table["id"] in listed for table in with_status("running", "paused"))


async def test_every_game_replays_and_exports_and_every_ended_one_verifies(old):
    for table in with_status("running", "paused", "finished", "abandoned"):
        first = answer(await old.slash(old.green, "game replay", old.rooms["saga"], table=table["id"]))
        assert first.components, table["id"]
        for step in (table["last_entry"] // 2, table["last_entry"]):
            replay = {"custom_id": f"1|{table['id']}|0|0|dreplay|0|{step}", "values": []}
            assert answer(await click(old.green, old.rooms["saga"], first, replay)).components, table["id"]
        assert answer(await old.slash(old.green, "game export", table=table["id"])).attachments, table["id"]
    for table in with_status("finished", "abandoned"):
        assert "✅" in await old.ask(old.green, "game verify", table=table["id"]), table["id"]


async def test_every_unfinished_game_plays_on(old):
    for table in with_status("paused"):
        await old.slash(old.red, "game resume", room_of(old, table))
    for table in with_status("running", "paused"):
        room, before = room_of(old, table), log_length(old, table)
        for _ in range(3):
            await old.move_by_command(room)
        assert log_length(old, table) >= before + 3, table["id"]


async def test_a_game_whose_seats_changed_hands_verifies_after_playing_on(old):
    old.channel = old.rooms["handover"]
    await old.pass_turn()
    await old.confirmed(old.green, "game resign")
    await old.confirmed(old.named["Violet"], "game resign")
    assert "✅" in await old.ask(old.green, "game verify")


async def test_an_export_with_handovers_and_a_resignation_is_imported_and_verifies(old):
    path = TESTS / "saved_games" / "neutronium-handover-v1.json"
    imported = await old.slash(old.red, "game import", file=(path.name, path.read_bytes()))
    assert "✅" in await old.ask(old.red, "game verify", table=said(imported).split("`")[1])


async def click(person, room, message, control):
    """Uses a button or menu that simcord never saw posted, as if it were on this message."""
    backend = person._env.backend
    payload = actors.serializers.message_payload(backend, backend.get_message(room.id, message.id))
    menu = {"component_type": 3, "values": control["values"]} if control["values"] else {}
    return await person._dispatch_interaction(
        InteractionType.MESSAGE_COMPONENT,
        room,
        {"custom_id": control["custom_id"], "component_type": 2} | menu,
        extra={"message": dict(payload)},
        source_message_id=message.id,
    )


def stored(server):
    tables = ("campaigns", "members", "people", "server_packs")
    return [server.sql("SELECT id, revision FROM games"), *(server.sql(f"SELECT * FROM {t}") for t in tables)]


@pytest.mark.parametrize("controls", ROUNDS, ids=lambda controls: controls[0]["kind"])
async def test_every_posted_control_still_does_its_job(old, controls):
    for control in controls:
        person, room = old.named[control["person"]], old.rooms[control["channel"]]
        message, before = answer(await old.slash(person, "turns", room)), stored(old)
        unchanged = message.content
        reply = answer(await click(person, room, message, control))
        is_excused = reply is not None and any(excuse in reply.content for excuse in EXCUSES)
        assert is_excused == (control["kind"] in GONE), control
        if is_excused:
            continue
        if control["kind"] == "handler resign":
            # It does not say what its question promised, so the question comes again.
            assert "Give up this game?" in reply.content
            await old.press(person, "Resign", reply)
        if control["effect"] == "stores":
            assert stored(old) != before, control
        elif control["effect"] == "shows controls":
            assert reply.components, control
        elif control["effect"] == "answers":
            assert reply.content != unchanged, control
