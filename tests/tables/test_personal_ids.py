"""Whatever stores a person's or a server's id is exported, erased and moved.

The tests read the schema and make up a row for each SQL table, so they cover a table that is added later.
They cannot see an id inside a text or a blob, which the feature's own tests must look for.
"""

import sqlite3
from contextlib import closing
from itertools import count

import pytest

from bot.features.privacy import personal_data
from bot.store import backups
from bot.store.erasures import ID_COLUMNS
from bot.store.server_transfer import move_servers
from tests.tables.harness import GUILD, MOVED_ROWS, RED

PLACES = {"channel_id", "feed_post_id", "home_id", "message_id"}
"""The id columns that name neither a person nor a server."""

NOT_IDS = set(
    """
    active begun best_of campaign_id carried change chapter climbed_to content crowned data day decision
    display entry failures featured final_table game_id games given goal_met guest late live lot motion_id
    number place played_out points posts_puzzles rated_place resigned revision round rounds score seat seated
    seats share stage state streak table_size tally tournament_id version weekly_place wins
    """.split()  # noqa: SIM905
)
"""The other columns whose type or name would suit a Discord id."""

NOT_IN_A_SERVERS_EXPORT = {
    "log": "It holds the players' secrets. A finished game has an export of its own.",
    "drafts": "They are parts of buttons.",
    "seats": "They are an index of the games.",
    "jobs": "They are work that the bot owes.",
    "calls": "They are pings that the bot owes, and are in their person's export.",
    "posts": "They tell which of its messages the bot may correct.",
    "wars": "It is exported, but a made-up one cannot be read. The war's own tests look for it.",
    "war_efforts": "They are exported with their war.",
}

VALUES = {"data": b'{"pings": "dm"}', "game": "neutronium", "source": "played", "status": "open"}
"""For a column that must have a value, and does not take any one of its type."""

ANY_VALUE = {"INTEGER": 1, "REAL": 4e9, "TEXT": "{}", "BLOB": b"{}"}
FIRST_PERSON, STRANGER = 7 * 10**17, 6 * 10**17


def connect(path):
    return closing(sqlite3.connect(path, isolation_level=None))


def tables(db):
    return [name for (name,) in db.execute("SELECT name FROM sqlite_master WHERE type = 'table' ORDER BY 1")]


def columns(db, table):
    return db.execute('SELECT name, type, "notnull" OR pk, dflt_value FROM pragma_table_info(?)', [table])


def person_columns(db):
    return [(table, name) for table, name in db.execute(ID_COLUMNS) if name not in {"guild_id", *PLACES}]


def holders(db, discord_id):
    """The SQL tables that have this id in any column."""
    return {t for t in tables(db) if any(discord_id in row for row in db.execute(f"SELECT * FROM {t}"))}


def make_up_row(db, table):
    """Gives an empty table a row of the server, after doing so for the tables that it refers to."""
    if db.execute(f"SELECT 1 FROM {table}").fetchone():
        return
    row = {
        name: GUILD if name == "guild_id" else VALUES.get(name, ANY_VALUE[kind])
        for name, kind, required, default in columns(db, table)
        if name == "guild_id" or (required and default is None)
    }
    for parent, name in db.execute(
        'SELECT "table", "from" FROM pragma_foreign_key_list(?)', [table]
    ).fetchall():
        make_up_row(db, parent)
        (key,) = db.execute("SELECT name FROM pragma_table_info(?) WHERE pk", [parent]).fetchone()
        (row[name],) = db.execute(f"SELECT {key} FROM {parent}").fetchone()
    db.execute(
        f"INSERT INTO {table} ({', '.join(row)}) VALUES ({', '.join('?' * len(row))})", [*row.values()]
    )


async def furnish(bot, db):
    """Fills every table, and returns for each person column an id that only it holds."""
    await bot.start()
    for table in tables(db):
        make_up_row(db, table)
    people = dict(zip(person_columns(db), count(FIRST_PERSON), strict=False))
    # The seats must agree with their game.
    del people["seats", "user_id"]
    for (table, column), person in people.items():
        db.execute(f"UPDATE {table} SET {column} = ?", [person])
    return people | {("seats", "user_id"): RED.id}


async def unknown_columns(bot, db, people):
    known = set(db.execute(ID_COLUMNS))
    return {
        f"{table}.{name}"
        for table in tables(db)
        for name, kind, *_ in columns(db, table)
        if (kind not in ("TEXT", "REAL") or name.endswith(("_id", "_by")))
        and (table, name) not in known
        and name not in NOT_IDS
    }


async def not_in_a_persons_export(bot, db, people):
    async def export(person):
        return (await personal_data.person_export(bot.service, person)).replace(b"%d" % person, b"me")

    nothing = await export(STRANGER)
    return {".".join(column) for column, person in people.items() if await export(person) == nothing}


async def not_in_a_servers_export(bot, db, people):
    whole, missing = await personal_data.server_export(bot.service, GUILD), set()
    for table in holders(db, GUILD) - {"servers", *NOT_IN_A_SERVERS_EXPORT}:
        rows = db.execute(f"DELETE FROM {table} RETURNING *").fetchall()
        if await personal_data.server_export(bot.service, GUILD) == whole:
            missing.add(table)
        db.executemany(f"INSERT INTO {table} VALUES ({', '.join('?' * len(rows[0]))})", rows)
    return missing


async def left_by_a_persons_erasure(bot, db, people):
    left = set()
    with connect(":memory:") as furnished:
        db.backup(furnished)
        for (table, column), person in people.items():
            # An earlier erasure may have taken this row along.
            furnished.backup(db)
            await personal_data.erase_person(bot.service, person)
            await bot.settle()
            if db.execute(f"SELECT 1 FROM {table} WHERE {column} = ?", [person]).fetchone():
                left.add(f"{table}.{column}")
    return left


async def left_by_a_servers_erasure(bot, db, people):
    await personal_data.erase_server(bot.service, GUILD)
    return holders(db, GUILD)


async def not_moved(bot, db, people):
    """The tables whose ids do not arrive at the target, or stay in the source."""
    source, target = bot.path.with_name("source.db"), bot.path.with_name("target.db")
    # What belongs to a person and to no server goes along only if the server knows that person.
    members = [(GUILD, person) for (_, column), person in people.items() if column == "user_id"]
    db.executemany("INSERT OR IGNORE INTO lobby_alerts (guild_id, game, user_id) VALUES (?, '', ?)", members)
    for copy in (source, target):
        backups.back_up(bot.path, copy)
    with connect(target) as there:
        there.executescript("".join(f"DELETE FROM {table};" for table in tables(there)))
    move_servers(source, target, GUILD.__eq__, MOVED_ROWS)
    with connect(source) as here, connect(target) as there:
        return {
            table
            for each in {GUILD, *people.values()} - {RED.id}
            for table in (holders(db, each) - holders(there, each)) | holders(here, each)
        }


async def faults(bot, check, change=""):
    with connect(bot.path) as db:
        db.executescript(change)
        return await check(bot, db, await furnish(bot, db))


async def test_a_column_is_named_as_an_id_or_is_known_to_hold_none(bot):
    advice = "Make an id an INTEGER whose name ends in _id or _by. Add any other column to NOT_IDS."
    assert not await faults(bot, unknown_columns), advice


@pytest.mark.parametrize(
    "check",
    [
        not_in_a_persons_export,
        not_in_a_servers_export,
        left_by_a_persons_erasure,
        left_by_a_servers_erasure,
        not_moved,
    ],
)
async def test_no_stored_id_is_forgotten(bot, check):
    assert not await faults(bot, check)


NEW_TABLE = "CREATE TABLE bets (guild_id INTEGER, user_id INTEGER)"
NEW_COLUMN = "ALTER TABLE tournaments ADD referee_id INTEGER"


@pytest.mark.parametrize(
    ("check", "change", "found"),
    [
        (unknown_columns, "ALTER TABLE tournaments ADD referee INTEGER", "tournaments.referee"),
        (unknown_columns, "ALTER TABLE tournaments ADD referee_id TEXT", "tournaments.referee_id"),
        (not_in_a_persons_export, NEW_TABLE, "bets.user_id"),
        (not_in_a_persons_export, NEW_COLUMN, "tournaments.referee_id"),
        (not_in_a_servers_export, NEW_TABLE, "bets"),
        (left_by_a_persons_erasure, NEW_TABLE, "bets.user_id"),
        (left_by_a_persons_erasure, NEW_COLUMN, "tournaments.referee_id"),
        (left_by_a_servers_erasure, NEW_TABLE, "bets"),
        (not_moved, NEW_TABLE, "bets"),
        (not_moved, "CREATE TABLE bets (placed_by INTEGER NOT NULL)", "bets"),
    ],
)
async def test_an_id_that_nobody_has_handled_is_found(bot, check, change, found):
    assert found in await faults(bot, check, change)
