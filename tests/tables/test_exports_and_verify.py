"""An export keeps each seat's history, and `verify` derives a game's result from its moves."""

import base64
import json
import zlib
from pathlib import Path

import msgspec
import pytest
from msgspec.structs import replace

from bot.features.archive import exports, imports
from bot.features.archive.verify import verify
from bot.store import quotas
from bot.store.table_data import Entry
from bot.tables.seats import seat_handover
from tests.tables.harness import BLUE, GAMES, GOLD, GREEN, GUILD, RED
from tests.tables.steps import all_move, refused, to_computer, to_person

SAVED = Path(__file__).parents[1] / "saved_games"
INTRO = SAVED / "neutronium-intro-v1.json"


async def exported(bot, table_id):
    table = await bot.table(table_id)
    pack, log = await bot.read.packs.get(table.pack), await bot.read.log.packed(table_id)
    return exports.write(table, GAMES[table.game], pack, log)


def read(data):
    imported = imports.read(data, GAMES, GUILD)
    return (
        imported.table,
        imported.pack,
        [row for block in imported.blocks for row in imports.rows(imported.table, block)],
    )


def is_sound(data):
    table, pack, log = read(data)
    verdict = verify(table, GAMES[table.game], pack, log)
    return (verdict.wrong_draw, verdict.wrong_move, verdict.wrong_result) == (None, None, False)


def forged(data, forge, version=2):
    """The export as somebody would change it who knows how its checksum is made."""
    table, pack, log = read(data)
    forge(table, log)
    log = [(replace(entry, number=number), state) for number, (entry, state) in enumerate(log)]
    ended = msgspec.json.decode(exports.write(table, GAMES[table.game], pack, log), type=exports.Ended)
    if version == 1:
        states = [base64.b64encode(zlib.compress(state.json())).decode() for _, state in log]
        ended = replace(ended, version=1, history=msgspec.UNSET, states=states)
        ended.pack = msgspec.Raw(pack.content)
    return msgspec.json.encode(replace(ended, checksum=ended.sum()))


def note_with_the_last_state(log, **changes):
    last, state = log[-1]
    note = Entry(0, "note", last.version, last.at, last.turn, last.scores, 0, note="paused")
    return replace(note, **changes), state


def swap_the_winners(table, log):
    results = table.outcome.results
    first, last = (pick(range(len(results)), key=lambda seat: results[seat].place) for pick in (min, max))
    results[first], results[last] = (
        replace(results[first], place=results[last].place),
        replace(results[last], place=1),
    )


def keep_the_first_entry(table, log):
    del log[1:]


def drop_the_last_entry(table, log):
    del log[-1]


def keep_only_the_last_state(table, log):
    log[:] = [note_with_the_last_state(log)]


def undo_into_the_future(table, log):
    log[1:] = [note_with_the_last_state(log, kind="undo", note="", undone=3), note_with_the_last_state(log)]


FORGERIES = [
    swap_the_winners,
    keep_the_first_entry,
    drop_the_last_entry,
    keep_only_the_last_state,
    undo_into_the_future,
]


@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize("forge", FORGERIES, ids=lambda forge: forge.__name__)
def test_a_forged_export_of_either_version_does_not_verify(version, forge):
    assert not is_sound(forged(INTRO.read_bytes(), forge, version))


@pytest.mark.parametrize("version", [1, 2])
def test_an_export_that_is_only_written_anew_verifies(version):
    assert is_sound(forged(INTRO.read_bytes(), lambda table, log: None, version))


async def test_a_roll_that_was_taken_back_does_not_verify(bot):
    table_id = await bot.start()
    mover = await bot.mover(table_id)
    await bot.move(table_id)

    async def take_back_the_roll(tx):
        before = await tx.snapshot(0)
        await tx.log(before.game, before.load(), [], kind="undo", seat=tx.seated(mover)[0], undone=1)

    await bot.apply(table_id, take_back_the_roll)
    await bot.apply(table_id, seat_handover.resign, RED)
    assert not is_sound(await exported(bot, table_id))


async def test_a_win_by_resignation_verifies_only_for_the_one_who_stayed(bot):
    table_id = await bot.start()
    await all_move(bot, table_id)
    await bot.apply(table_id, seat_handover.resign, RED)

    def swap_who_resigned(table, log):
        swap_the_winners(table, log)
        table.occupants.reverse()

    assert is_sound(data := await exported(bot, table_id))
    for forge in (swap_who_resigned, drop_the_last_entry):
        assert not is_sound(forged(data, forge)), forge.__name__


async def test_an_export_names_who_held_each_seat_when_and_no_account(bot):
    table_id = await bot.start(RED, BLUE, GOLD)
    await all_move(bot, table_id)
    await to_person(bot, table_id, RED, GREEN)
    passed = (await bot.table(table_id)).last_entry
    history = json.loads(await exported(bot, table_id))["history"]
    assert history["seats"][0] == [
        {"name": "Red", "left": passed, "left_because": "passed", "moved": True},
        {"name": "Green", "since": passed},
    ]
    assert history["mentions"] == {str(passed - 1): "Green"}
    await to_computer(bot, table_id, BLUE)
    await bot.apply(table_id, seat_handover.resign, GOLD)
    await bot.apply(table_id, seat_handover.resign, GREEN)
    data = await exported(bot, table_id)
    assert is_sound(data)
    assert b"user_id" not in data
    imported = read(data)[0]
    assert [[o.name for o in last.history] for last in imported.occupants] == [
        ["Red", "Green"],
        ["Blue", "Vega"],
        ["Gold"],
    ]
    assert [imported.occupants[0].holder_at(entry).name for entry in (passed - 1, passed)] == ["Red", "Green"]


def test_an_export_of_version_1_gives_nobody_the_moves_of_an_earlier_occupant():
    table = read((SAVED / "neutronium-handover-v1.json").read_bytes())[0]
    assert [[(o.name, o.since) for o in last.history] for last in table.occupants] == [
        [("", 0), ("Rigel", 16)],
        [("", 0), ("Green", 9)],
        [("Gold", 0)],
        [("", 0), ("Violet", 28)],
    ]


def test_a_file_past_the_size_limit_is_refused(monkeypatch):
    monkeypatch.setattr(quotas, "FILE_BYTES", INTRO.stat().st_size - 1)
    with refused("import-too-large"):
        read(INTRO.read_bytes())
