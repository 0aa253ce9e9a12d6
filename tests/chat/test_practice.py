"""The practice server, as a process and in real Chromium."""

import re
import subprocess
import sys
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.chat.browser import browser_at, chromium


@contextmanager
def practice(folder):
    script = "import sys, pathlib, bot.cli.practice as p; p.practice(pathlib.Path(sys.argv[1]), None, False)"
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
        expect(browser.messages.locator("img[alt*='Level 1']").last).to_be_visible()
    with practice(tmp_path) as url, browser_at(url) as browser:
        browser.click("More")
        browser.click("Log")
        expect(browser.messages).to_contain_text("Captain rolls")
