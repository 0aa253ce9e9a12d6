"""What `restore`, `move-server` and the running bot do with files, and with the data of erased people."""

import asyncio
import os
import shutil
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from bot.cli import run
from bot.core import preferences
from bot.core.time import DAY, day_of
from bot.features.archive import exports
from bot.features.archive.verify import Verdict, verify
from bot.features.daily.store import PuzzleResult, Puzzles, StoredAttempt, StoredPuzzle
from bot.features.privacy import personal_data
from bot.runtime import config
from bot.store import backups, erasures, quotas, schema
from bot.store.errors import WriteFailed
from bot.tables.lobby import alerts
from bot.tables.seats import seat_handover
from tests.tables.harness import BLUE, GAMES, GOLD, GUILD, RED, Harness

BACKUP = Path("data/backups/copy.db")
SAMPLES = sorted((Path(__file__).parents[1] / "samples").glob("*.db"))
WAYS_BACK = pytest.mark.parametrize("way", [("restore",), ("move-server", "--shards", 0, "--from")])


class Host(Harness):
    """The bot on the command line's database."""

    async def command(self, *arguments, status=0, lost=False):
        """Stops the bot for a command, and starts it again."""
        await self.shut_down()
        if lost:
            self.path.unlink()
        result = await asyncio.to_thread(self.starwarden, *arguments)
        await self.start_up()
        assert result.exit_code == status, result.output
        return result.output

    async def choose_german(self, *people):
        for person in people:
            await preferences.update(self.service, person.id, lambda own: setattr(own, "language", "de"))

    async def german_speakers(self):
        return [p for p in (RED, BLUE, GOLD) if (await self.read.preferences.get(p.id)).language == "de"]


@pytest.fixture
async def bot(starwarden, tmp_path):
    host = Host(tmp_path / "data" / "starwarden.db")
    host.starwarden = starwarden
    await host.start_up()
    yield host
    await host.shut_down()


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@WAYS_BACK
@pytest.mark.parametrize("sample", SAMPLES, ids=lambda sample: sample.name)
def test_an_older_releases_file_is_only_read(starwarden, way, sample):
    (folder := Path("given")).mkdir()
    given = Path(shutil.copy(sample, folder))
    given.chmod(0o400)
    folder.chmod(0o500)
    result = starwarden(*way, given)
    folder.chmod(0o700)
    assert result.exit_code == 0, result.output
    assert contents(folder) == {sample.name: sample.read_bytes()}
    assert [path.name for path in Path("data").iterdir()] == ["starwarden.db"]
    assert backups.check(Path("data/starwarden.db")) > 0


@WAYS_BACK
async def test_a_file_is_read_with_its_write_ahead_log_and_both_stay_as_they_are(bot, way):
    table_id = await bot.start()
    before = contents(folder := shutil.copytree("data", Path("crashed")))
    assert before["starwarden.db-wal"]
    await bot.command(*way, folder / "starwarden.db", lost=True)
    assert contents(folder) == before
    assert (await bot.table(table_id)).status == "running"


@WAYS_BACK
def test_a_file_that_is_no_database_is_named_and_nothing_is_left(starwarden, way):
    Path("notes.txt").write_text("no database, but long enough to be taken for the start of one")
    result = starwarden(*way, "notes.txt")
    assert (result.exit_code, contents(Path("data"))) == (78, {})
    assert "The database notes.txt cannot be used" in result.output


@WAYS_BACK
async def test_an_erased_person_stays_erased_although_the_data_folder_is_lost(bot, way):
    table_id = await bot.start()
    await bot.choose_german(RED, BLUE)
    backups.back_up(bot.path, BACKUP)
    await personal_data.erase_person(bot.service, BLUE.id)
    assert run.copy_erasures(config.load())
    erasures.list_of(bot.path).unlink()
    await bot.command(*way, BACKUP, lost=True)
    assert await bot.german_speakers() == [RED]
    assert (await bot.table(table_id)).user_ids == [RED.id]
    name = b'"username":"blue"'
    assert name in contents(BACKUP.parent)[BACKUP.name]
    assert not any(name in file.read_bytes() for file in bot.path.parent.glob("starwarden.db*"))


@WAYS_BACK
async def test_what_somebody_stored_after_their_erasure_survives_until_their_next(bot, way):
    await personal_data.erase_person(bot.service, BLUE.id)
    table_id = await bot.start()
    backups.back_up(bot.path, BACKUP)
    await bot.command(*way, BACKUP, lost=True)
    assert BLUE.id in (await bot.table(table_id)).user_ids
    await personal_data.erase_person(bot.service, BLUE.id)
    await bot.command(*way, BACKUP, lost=True)
    assert BLUE.id not in (await bot.table(table_id)).user_ids


async def test_a_repeated_erasure_is_not_repeated_again(bot):
    await bot.choose_german(BLUE)
    backups.back_up(bot.path, BACKUP)
    await personal_data.erase_person(bot.service, BLUE.id)
    await bot.command("restore", BACKUP)
    assert await bot.german_speakers() == []
    await bot.choose_german(BLUE)
    await bot.command("backup", "later.db")
    await bot.command("restore", "later.db")
    assert await bot.german_speakers() == [BLUE]


async def test_a_database_that_starts_afresh_owes_no_earlier_erasure(bot, monkeypatch):
    monkeypatch.setattr(run, "_serve", lambda chosen: asyncio.sleep(0))
    monkeypatch.setenv("DISCORD_TOKEN", "a.b.c")
    await personal_data.erase_person(bot.service, BLUE.id)
    await bot.command("run", lost=True)
    await bot.choose_german(BLUE)
    backups.back_up(bot.path, BACKUP)
    await bot.command("restore", BACKUP)
    assert await bot.german_speakers() == [BLUE]


async def test_an_erasure_here_spares_what_another_machine_has_stored_since(bot, tmp_path):
    await personal_data.erase_person(bot.service, BLUE.id)
    other = Harness(tmp_path / "other.db")
    other.now += DAY
    await other.start_up()
    table_id = await other.start()
    await other.shut_down()
    assert "Delete other.db" in await bot.command("move-server", GUILD, "--from", "other.db")
    assert BLUE.id in (await bot.table(table_id)).user_ids


@pytest.mark.parametrize("by_command", [True, False])
async def test_an_erased_server_stays_erased(bot, by_command):
    await bot.start()
    backups.back_up(bot.path, BACKUP)
    if by_command:
        await personal_data.erase_server(bot.service, GUILD)
    else:
        await bot.maintenance.removed_from(GUILD)
        bot.now += quotas.DAYS_KEPT_AFTER_REMOVAL * DAY
        await bot.maintenance.sweep()
    assert "erased since" in await bot.command("move-server", GUILD, "--from", BACKUP, status=1)
    await bot.command("restore", BACKUP)
    assert backups.check(bot.path) == 0
    assert str(GUILD).encode() not in erasures.list_of(bot.path).read_bytes()


async def test_a_line_that_a_crash_cut_short_costs_no_other_erasure(bot):
    await bot.choose_german(RED, BLUE, GOLD)
    backups.back_up(bot.path, BACKUP)
    await personal_data.erase_person(bot.service, RED.id)
    listed = erasures.list_of(bot.path)
    listed.write_bytes(listed.read_bytes() + listed.read_bytes()[:70])
    await personal_data.erase_person(bot.service, BLUE.id)
    await bot.command("restore", BACKUP)
    assert await bot.german_speakers() == [GOLD]


async def test_an_erasure_that_cannot_be_listed_fails_whole(bot):
    await bot.choose_german(RED)
    erasures.list_of(bot.path).mkdir()
    with pytest.raises(WriteFailed):
        await personal_data.erase_person(bot.service, RED.id)
    assert await bot.german_speakers() == [RED]


@WAYS_BACK
@pytest.mark.parametrize("lost", [True, False])
async def test_a_clock_goes_on_from_where_it_stood(bot, way, lost):
    table_id = await bot.start(RED, BLUE, GOLD, clock="12h")
    table = await bot.table(table_id)
    left = table.deadline - bot.now
    waiting = next(user for seat, user in enumerate(table.user_ids) if seat != table.wait.seat)
    backups.back_up(bot.path, BACKUP)
    bot.now += 3 * DAY
    await personal_data.erase_person(bot.service, waiting)
    await bot.command("move-server", GUILD, "--to", "away.db")
    bot.now += DAY
    await bot.command(*way, BACKUP, lost=lost)
    await bot.settle()
    table = await bot.table(table_id)
    assert (waiting in table.user_ids, table.deadline - bot.now) == (False, left)


async def test_a_move_takes_away_only_the_people_who_have_nothing_left(bot):
    table = await bot.table(await bot.start())
    await bot.choose_german(RED, BLUE, GOLD)
    await alerts.choose(bot.service, GUILD + 1, RED.id, ["neutronium"])
    async with bot.service.write() as transaction:
        repos = transaction.repos
        await repos[Puzzles].add(StoredPuzzle(day := day_of(bot.now), "neutronium", table.pack, b""))
        for person in (RED, BLUE):
            await repos[Puzzles].save_attempt(StoredAttempt(person.id, day, 1))
            await repos[Puzzles].save_result(PuzzleResult(person.id, day, 1, bot.now, 1, bot.now))

    async def puzzlers():
        return [p for p in (RED, BLUE) if any((await bot.read[Puzzles].of_person(p.id)).values())]

    await bot.command("move-server", GUILD, "--to", "leaving.db")
    assert (await bot.german_speakers(), await puzzlers()) == ([RED, GOLD], [RED])
    await bot.command("move-server", GUILD, "--from", "leaving.db", lost=True)
    assert (await bot.german_speakers(), await puzzlers()) == ([RED, BLUE], [RED, BLUE])


def test_the_bots_own_copies_go_after_a_week_although_daily_backups_are_off(starwarden, monkeypatch):
    monkeypatch.setenv("STARWARDEN_BACKUPS_KEPT", "0")
    (data := Path("data")).mkdir()
    shutil.copy(SAMPLES[0], data / "starwarden.db")
    schema.prepare(data / "starwarden.db")
    starwarden("backup", data / "mine.db")
    os.utime(data / "starwarden.db", (0, 0))
    starwarden("restore", data / "mine.db")
    (replaced,) = data.glob("replaced-*.db")
    Path(f"{replaced}-wal").touch()
    (data / "working-copy-cutshort").mkdir()
    (data / "working-copy-cutshort" / "starwarden.db").touch()
    (data / "replaced-by-hand.db").touch()
    made = set(data.iterdir())
    assert data / "starwarden.db.schema-1.bak" in made

    run.rotate_copies(config.load(), datetime.now(UTC) + timedelta(days=6, hours=23))
    assert set(data.iterdir()) == made
    run.rotate_copies(config.load(), datetime.now(UTC) + timedelta(days=7))
    assert {path.name for path in data.iterdir()} == {"starwarden.db", "mine.db", "replaced-by-hand.db"}


@pytest.mark.parametrize(
    ("game", "length", "secret"), [("neutronium", "intro", "secrets"), ("ascending", "short", "hidden")]
)
async def test_a_restored_game_has_new_dice_and_secrets_and_still_verifies(bot, game, length, secret):
    table_id = await bot.start(game=game, length=length)
    await bot.pass_turn(table_id)
    before = await bot.table(table_id)
    dealt = getattr((await bot.service.snapshot(before)).load(), secret)
    backups.back_up(bot.path, BACKUP)
    await bot.command("restore", BACKUP)
    table = await bot.table(table_id)
    assert table.seed_at(table.last_entry) != before.seed
    assert getattr((await bot.service.snapshot(table)).load(), secret) != dealt
    for _ in range(4):
        await bot.pass_turn(table_id)
    await bot.apply(table_id, seat_handover.resign, RED)
    table = await bot.table(table_id)
    stored = table, GAMES[game], await bot.read.packs.get(table.pack), await bot.read.log.packed(table_id)
    assert verify(*stored) == Verdict(table.drawn, None, None, False)
    assert table.seed_at(table.last_entry).encode() in exports.write(*stored)
