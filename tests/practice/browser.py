"""The practice server as a process, and its page in real Chromium."""

import os
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]


def chromium():
    return next(filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None)


@contextmanager
def practice(folder, *options):
    """Runs `starwarden practice` on a data folder and gives its address. It must stop cleanly on SIGTERM."""
    installed = os.environ.get("INSTALLED_STARWARDEN")
    program = [installed] if installed else [sys.executable, "-c", "import bot.cli; bot.cli.main()"]
    with subprocess.Popen(
        [*program, "practice", "--no-browser", *options],
        env=os.environ | {"STARWARDEN_DATA": str(folder), "STARWARDEN_LOG_LEVEL": "WARNING"},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    ) as process:
        try:
            line = next((line for line in process.stdout if "http://" in line), None)
            assert line, process.stderr.read()
            yield re.search(r"http://127\.0\.0\.1:\S+", line)[0]
        finally:
            process.terminate()
            errors = process.communicate()[1]
            print(errors, end="", file=sys.stderr)
        assert (process.returncode, errors) == (0, "")


class Tab:
    """One tab, used as a member would. Each step returns when the bot is done with it."""

    def __init__(self, page):
        self.page = page
        self.messages = page.locator("#messages article")
        self.sheet = page.locator("dialog[open]")

    def command(self, line):
        """Types a line such as `/game new game:neutronium`, and sends its form if that asks for more."""
        self.type(line)
        if self.sheet.locator("form").count() and self.sheet.get_attribute("aria-label").startswith("/"):
            self.submit()

    def type(self, line):
        self.page.fill("#text", line)
        self.page.press("#text", "Enter")
        expect(self.page.locator("#text")).to_have_value("")
        self.rest()

    def submit(self):
        self.sheet.locator("footer button").click()
        self.rest()

    def click(self, label):
        """Presses the last button with this label."""
        self.messages.locator(".row").get_by_role("button", name=label).last.click()
        self.rest()

    def choose(self, menu, option):
        self.click(menu)
        self.sheet.get_by_role("option", name=option).first.click()
        self.rest()

    def open(self, channel):
        if self.page.is_visible("#open-channels"):
            self.page.click("#open-channels")
        self.page.locator("#channels").get_by_role("link", name=channel).first.click()
        self.rest()

    def play_as(self, member):
        self._from_sheet("#open-members", member)

    def speak(self, language):
        self._from_sheet("#open-members", language)

    def let_pass(self, span):
        self._from_sheet("#open-time", span)

    def rest(self):
        self.page.wait_for_selector("body:not([aria-busy=true]) #app:not([inert])")

    def _from_sheet(self, opener, label):
        self.page.click(opener)
        self.sheet.get_by_role("button", name=label).click()
        self.rest()


@contextmanager
def browser(width=375, height=667):
    """Gives a function that opens an address in a new tab. An error in any page's script fails the block."""
    expect.set_options(timeout=30_000)
    errors = []
    with sync_playwright() as playwright:
        launched = playwright.chromium.launch(executable_path=chromium(), args=QUIET)
        context = launched.new_context(viewport={"width": width, "height": height}, locale="en-GB")
        context.set_default_timeout(60_000)
        context.on("weberror", lambda error: errors.append(error.error))

        def open_tab(url):
            (page := context.new_page()).goto(url)
            return Tab(page)

        yield open_tab
        launched.close()
    assert errors == []
