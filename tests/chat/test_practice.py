"""The practice server, as a process and in real Chromium."""

import asyncio
import re
import subprocess
import sys
from contextlib import asynccontextmanager, contextmanager
from datetime import datetime

import pytest
from playwright.sync_api import expect

from bot.chat.practice_server import practice_server
from tests.chat import knobs
from tests.chat.browser import browser_at, chromium


@contextmanager
def practice(folder):
    script = "import sys, pathlib, bot.cli.practice as p; p.serve(pathlib.Path(sys.argv[1]), None, False)"
    with subprocess.Popen(
        [sys.executable, "-u", "-c", script, folder / "practice.db"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    ) as process:
        try:
            yield re.search(r"http://127\.0\.0\.1:\S+", process.stdout.readline())[0]
        finally:
            process.terminate()
        assert process.stderr.read() == ""


@pytest.mark.skipif(chromium() is None, reason="no Chromium on the PATH")
def test_a_turn_in_chromium_and_the_same_game_after_a_relaunch(tmp_path):
    with practice(tmp_path) as url, browser_at(url) as browser:
        expect(browser.messages).to_contain_text("Type /help")
        browser.command("/help")
        browser.click("Learn Neutronium")
        browser.click("Start")
        browser.click("Roll")
        while not browser.messages.get_by_role("button", name=re.compile("Roll$")).count():
            browser.click_first_move()
        expect(browser.messages).to_contain_text("Captain rolls")
        expect(browser.messages).to_contain_text("Vega (CPU) rolls")
        expect(browser.messages.locator("img[alt^='Level']").last).to_be_visible()
    with practice(tmp_path) as url, browser_at(url) as browser:
        browser.click("More")
        browser.click("Log")
        expect(browser.messages).to_contain_text("Captain rolls")


async def test_what_the_bot_does_by_itself_shows_without_a_click(tmp_path):
    """Here a ping, 45 seconds after the last command."""
    time = [1_800_000_000.0]
    async with practice_server(tmp_path / "practice.db", None, lambda: time[0]) as server:
        host = server.players[0]
        await host.slash(server.channel, "game new", game="neutronium", tutorial=True)
        await host.slash(server.channel, "game start")
        pump = asyncio.create_task(server.run())
        time[0] += 46
        async with asyncio.timeout(30):
            while "it is your move" not in str(knobs.page_of(server)):  # noqa: ASYNC110
                await asyncio.sleep(0.1)
        pump.cancel()
        assert f"<@{host.id}>" in server.channel.last_message.content


@asynccontextmanager
async def two_minute_game(folder, time):
    async with practice_server(folder / "practice.db", None, lambda: time[0]) as server:
        host = server.players[0]
        time[0] += 100
        await server.beat()
        await host.slash(server.channel, "game new", game="neutronium", tutorial=True, clock="2m")
        await host.slash(server.channel, "game start")
        await server.beat()
        yield server


def boards(server):
    return [m for m in server.channel.history() if m.components and not m.content.startswith("<@")]


async def test_a_click_that_meets_a_ping_counts_unless_its_button_has_changed(tmp_path):
    async with two_minute_game(tmp_path, time := [1_800_000_000.0]) as server:
        page, (board,) = knobs.page_of(server), boards(server)
        roll = re.search(rf"message:{board.id}:component:[\w.]+", str(page))[0]
        time[0] += 46
        await server.beat()
        assert "it is your move" in str(knobs.page_of(server))
        time[0] += 20
        assert not (await knobs.click_on_page(server, page["publishedRevision"], board, roll))["rejected"]
        assert "rolls" in str(knobs.page_of(server))
        shown_time = datetime.fromisoformat(knobs.page_of(server)["profile"]["presentationTime"])
        assert shown_time.timestamp() == pytest.approx(time[0], abs=5)
        assert (await knobs.click_on_page(server, page["publishedRevision"], board, roll))["rejected"]


async def test_a_relaunch_with_a_reminder_due_shows_one_board(tmp_path):
    time = [1_800_000_000.0]
    async with practice_server(tmp_path / "practice.db", None, lambda: time[0]) as server:
        await server.players[0].slash(server.channel, "game new", game="neutronium", tutorial=True)
        await server.players[0].slash(server.channel, "game start")
    time[0] += 2 * 86_400
    async with practice_server(tmp_path / "practice.db", None, lambda: time[0]) as server:
        assert len(boards(server)) == 1
