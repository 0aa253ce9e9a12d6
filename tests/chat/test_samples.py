"""What earlier releases stored still opens, and plays on. A released sample is never made again."""

import json
import shutil
from pathlib import Path

import pytest

from bot.core.time import DAY
from tests.chat import knobs
from tests.chat.server import answer
from tests.chat.test_daily import play
from tests.daily.samples import Generator, best_line

SAMPLES = Path(__file__).parents[1] / "samples"


@pytest.fixture(autouse=True)
def generator(monkeypatch):
    """Spares the search for the puzzles that fall due when time passes."""
    return Generator(monkeypatch)


@pytest.mark.parametrize("sample", sorted(SAMPLES.glob("database-v*.db")), ids=lambda path: path.stem)
async def test_an_old_database_opens_whole_and_its_old_buttons_work(server, sample, tmp_path):
    # simcord hands out the same ids in the same order, so this is the server that the sample was made on.
    rooms = [server.guild.create_text_channel(name) for name in "abc"]
    server.database = shutil.copy(sample, tmp_path)
    await server.restart()

    assert "Europe/Berlin" in await server.ask(server.red, "me")
    assert "**Red**" in await server.ask(server.red, "leaderboard")
    assert "Next up: **Level 2**" in await server.ask(server.red, "campaign journal")
    assert "❌" not in await server.ask(server.red, "game verify")
    assert answer(await server.slash(server.red, "game replay")).attachments

    buttons = json.loads(sample.with_name(sample.stem.replace("database", "controls") + ".json").read_text())
    for room in rooms:
        before = await server.table(room)
        await server.slash(server.red, "board", room)
        person = await server.mover(room) if before.begun else server.green
        reply = answer(await knobs.click_as_remembered(person, room, server.board(room), buttons[room.name]))
        assert reply is None or not any(excuse in reply.content for excuse in ("out of date", "moved on"))
        if before.begun:
            await server.pass_turn(room)
            assert (await server.table(room)).last_entry > before.last_entry
        else:
            assert len((await server.table(room)).occupants) == 2


async def test_version_2_keeps_its_puzzles_and_its_game_against_an_expert(server, tmp_path):
    *_, duel = [server.guild.create_text_channel(name) for name in ("a", "b", "c", "club", "home", "duel")]
    server.database = shutil.copy(SAMPLES / "database-v2.db", tmp_path)
    await server.restart()

    assert "🎯" in await server.ask(server.red, "daily")
    assert "🎯" in (await play(server, server.blue, best_line("neutronium")[2:])).content
    before = await server.table(duel)
    assert "expert" in [occupant.skill for occupant in before.occupants]
    assert (await server.state(duel)).universe.past_offers
    await server.slash(server.green, "board", duel)
    await server.pass_turn(duel)
    assert (await server.table(duel)).wait.turn > before.wait.turn + 1


async def test_version_2_keeps_its_season_box_game_tournament_and_home(server, tmp_path):
    *_, club, home = [server.guild.create_text_channel(name) for name in ("a", "b", "c", "club", "home")]
    server.database = shutil.copy(SAMPLES / "database-v2.db", tmp_path)
    await server.restart()

    assert home.mention in await server.ask(server.manager, "server channel")
    assert "Round 1 of 2" in await server.ask(server.red, "tournament show")
    confirmation = json.loads((SAMPLES / "controls-v2.json").read_text())["box"]
    message = answer(await server.slash(server.green, "turns", club))
    await knobs.click_as_remembered(server.green, club, message, confirmation)
    assert server.sql("SELECT count(*) FROM results WHERE source = 'box'") == [(4,)]
    server.env.backend.advance_clock(31 * DAY)
    await server.restart()
    assert "Champion" in server.text(home)


async def test_version_3_keeps_its_war_request_review_and_planned_tournament(server, tmp_path):
    names = ("a", "b", "c", "club", "home", "duel", "war", "eye")
    *_, server.channel, eye = [server.guild.create_text_channel(name) for name in names]
    violet, white = server.add("Violet"), server.add("White")
    server.database = shutil.copy(SAMPLES / "database-v3.db", tmp_path)
    await server.restart()
    buttons = json.loads((SAMPLES / "controls-v3.json").read_text())

    async def click(person, name, channel=server.channel):
        message = answer(await server.slash(person, "turns", channel))
        return answer(await knobs.click_as_remembered(person, channel, message, buttons[name]))

    assert "Chapter 2 of 6" in await server.ask(server.gold, "campaign show", campaign="Long Night")
    assert "By chapter: 12 · 12" in await server.ask(violet, "campaign journal", campaign="Long Night")
    efforts = len(server.sql("SELECT * FROM war_efforts"))
    await click(white, "consent")
    assert len(server.sql("SELECT * FROM war_efforts")) == efforts - 1
    assert "Calyx holds" in (await click(server.gold, "front")).content
    before = await server.table()
    await server.pass_turn()
    assert (await server.table()).last_entry > before.last_entry
    assert "Decisions of" in (await click(white, "review", eye)).content
    assert "✅" in await server.ask(white, "game verify", eye)
    assert "<t:" in await server.ask(server.gold, "tournament show", tournament="Later Cup")


@pytest.mark.parametrize("sample", sorted(SAMPLES.glob("*-v*.toml")), ids=lambda path: path.stem)
async def test_an_old_pack_is_still_taken(server, sample):
    game = sample.stem.rpartition("-v")[0]
    await server.slash(server.manager, "server pack", game=game, file=(sample.name, sample.read_bytes()))
    assert "a pack of its own" in await server.ask(server.manager, "server pack", game=game)
