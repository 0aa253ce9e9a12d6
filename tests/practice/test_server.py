"""The practice server without a browser: its clock, what it keeps, and whom it serves."""

import re
import shutil
from contextlib import asynccontextmanager

import aiohttp
import discord
import pytest

from bot.practice.club import Club
from bot.practice.server import STEP, practice_server
from bot.practice.tab import Look, Press, Run, Speak, Tab, Wait, Write
from bot.practice.web import serve_page
from tests.chat import knobs
from tests.chat.server import control

GAME = {"game": ["neutronium"], "tutorial": ["True"]}


class Host:
    """A machine whose clock the test sets."""

    def __init__(self, folder):
        self.database, self.time = folder / "practice.db", 1_800_000_000.0

    @asynccontextmanager
    async def launch(self, **options):
        is_new = not self.database.exists()
        async with practice_server(
            self.database, is_new=is_new, clock=lambda: self.time, **options
        ) as server:
            yield server, Tab(server, "en-GB")


@pytest.fixture
def host(tmp_path, monkeypatch):
    knobs.translate_quickly(monkeypatch)
    return Host(tmp_path)


def idle_bot(database):
    return discord.Client(intents=discord.Intents(guilds=True))


def boards(tab):
    return [m for m in tab.show()["messages"] if m["files"] and m["rows"]]


def thread_of(tab):
    (thread,) = (channel for channel in tab.show()["channels"] if channel["kind"] == "thread")
    return thread


def time_left(server, tab):
    (deadline,) = re.findall(r'data-time="(\d+)"', boards(tab)[-1]["html"])
    return int(deadline) - server.simulator.now()


async def test_a_restart_keeps_threads_boards_calls_and_what_is_left_on_the_clock(host):
    async with host.launch() as (server, tab):
        await tab.answer(Run("game new", GAME | {"thread": ["True"], "clock": ["1d"]}))
        await tab.answer(where := Look(channel=int(thread_of(tab)["id"]), visible=False))
        await tab.answer(Run("game start"))
        host.time += 100
        await server.beat()
        host.time += 300
        await server.beat()
        before, left = boards(tab), time_left(server, tab)
        assert left == pytest.approx(86_400 - 400, abs=2)
        assert thread_of(tab)["calls"] == 1
    host.time += 2 * 86_400
    async with host.launch() as (server, tab):
        await tab.answer(where)
        assert boards(tab)[0]["id"] == before[0]["id"]
        assert boards(tab)[0]["files"][0]["alt"] == before[0]["files"][0]["alt"]
        assert thread_of(tab)["calls"] == 1
        await tab.answer(Run("turns"))
        (deadline,) = re.findall(r'data-time="(\d+)"', tab.show()["messages"][-1]["html"])
        assert int(deadline) - server.simulator.now() == pytest.approx(left, abs=2)
        await tab.answer(Look(channel=where.channel))
        assert thread_of(tab)["calls"] == 0
        roll = Press(int(before[0]["id"]), before[0]["rows"][0][0]["id"])
        assert await tab.answer(roll) == {}
        assert "Captain</strong> rolls" in str(tab.show()["messages"])
        assert "has changed" in (await tab.answer(roll))["error"]


async def test_time_that_passes_brings_each_reminder_at_its_own_time_and_stays_passed(host):
    async with host.launch() as (server, tab):
        await tab.answer(Run("me", {"pings": ["dm"]}))
        await tab.answer(Run("game new", GAME | {"clock": ["1d"]}))
        await tab.answer(Run("game start"))
        began = server.simulator.now()
        await tab.answer(Wait("day"))
        await tab.answer(Look(channel=int(tab.show()["channels"][-1]["id"])))
        first, second, *_ = tab.show()["messages"]
        assert "it is your move" in first["html"]
        assert first["time"] - began < 60
        assert "running out" in second["html"]
        assert second["time"] - began == pytest.approx(18 * 3600, abs=60)
    host.time += 50
    async with host.launch(make_bot=idle_bot) as (server, _):
        assert server.simulator.now() == pytest.approx(began + 86_400 + 50, abs=1)


async def test_a_database_without_its_messages_shows_its_game_to_the_same_members(host):
    async with host.launch() as (server, tab):
        # The ids that released practice databases hold.
        ids = [server.simulator.first_channel.id, *list(server.simulator.members)[:4]]
        assert [number - 1_456_074_443_980_800_000 for number in ids] == [4, 2, 5, 6, 7]
        await tab.answer(Run("game new", GAME))
        await tab.answer(Run("game start"))
    shutil.rmtree(host.database.with_name("practice-server"))
    host.time += 2 * 86_400
    async with host.launch() as (server, tab):
        assert len(boards(tab)) == 1


async def test_a_member_has_their_own_language_and_private_replies(host):
    async with host.launch() as (server, tab):
        await tab.answer(Speak("de"))
        await tab.answer(Run("help"))
        assert "Ich leite" in tab.show()["messages"][0]["html"]
        await tab.answer(Look(member=list(server.simulator.members)[1]))
        assert tab.show()["messages"] == []
        await tab.answer(Run("help"))
        assert "I run two" in tab.show()["messages"][0]["html"]
        assert "requires option 'game'" in (await tab.answer(Run("game new")))["error"]


async def test_a_script_lives_its_history_once_and_acts_in_each_step(host):
    times = []

    class Script:
        history = 2 * STEP

        def __init__(self, server):
            self.server = server

        async def live_its_history(self):
            await self.server.let_pass(self.history)

        async def act(self):
            times.append(discord.utils.utcnow().timestamp())

    async with host.launch(script=Script, make_bot=idle_bot):
        pass
    async with host.launch(script=Script, make_bot=idle_bot) as (_, tab):
        await tab.answer(Wait("hour"))
    assert sorted({round((time - host.time) / STEP, 2) for time in times}) == [-1, 0, 1, 2, 3, 4]


async def test_the_clubs_members_join_a_visitor_and_answer_at_once_but_never_move_for_one(host):
    class Newcomers(Club):
        async def live_its_history(self):
            await self._server.let_pass(0)

    async with host.launch(script=Newcomers) as (server, tab):
        simulator, (_, navigator, *_) = server.simulator, server.simulator.members.values()
        read = simulator.env.bot.app.service.read
        await tab.answer(Look(navigator.id))
        asked = (await navigator.slash(simulator.first_channel, "play")).response
        await control(asked, "Now · Neutronium").use(navigator)
        for _ in range(4):
            await server.beat()
        table = await read.tables.live_in(simulator.first_channel.id)
        assert [occupant.name for occupant in table.occupants] == ["Navigator", "Engineer"]
        assert table.wait.seat == 0
        await server.beat()
        assert (await read.tables.get(table.id)).decision == table.decision


async def test_a_new_database_keeps_the_address_but_no_message(host):
    async with host.launch(make_bot=idle_bot) as (server, tab), serve_page(server, None) as first:
        await tab.answer(Write("Hello"))
    async with host.launch(make_bot=idle_bot) as (server, tab), serve_page(server, None) as second:
        assert (second, tab.show()["messages"]) == (first, [])


async def test_only_the_page_with_the_secret_is_served(host):
    async with host.launch(make_bot=idle_bot) as (server, tab), serve_page(server, None) as url:
        base, secret = url.split("/#")
        member = server.simulator.members[server.simulator.guild.owner.id]
        await member.send(server.simulator.first_channel, attachments=[("a.html", b"<p>")])
        file = tab.show()["messages"][0]["files"][0]["href"]
        assert secret not in file

        async with aiohttp.ClientSession(base) as client:

            async def status(path, **headers):
                async with client.get(path, headers=headers) as response:
                    return response.status, response.content_type

            async def greeting(given):
                async with client.ws_connect("/socket", origin=base) as line:
                    await line.send_json({"secret": given, "locale": "en", "look": {}})
                    return set(await line.receive_json())

            assert await status("/") == (200, "text/html")
            assert await status(file) == (200, "application/octet-stream")
            assert (await status(file[:-1]))[0] == 404
            assert (await status("/", Host="other.example"))[0] == 403
            assert (await status("/socket", Origin="http://other.example"))[0] == 403
            assert await greeting(secret) == {"view", "now"}
            assert await greeting(secret[:-1]) == await greeting("") == {"refused"}
