"""The practice server's page in real Chromium."""

import shutil
from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]


def chromium():
    return next(filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None)


class Browser:
    def __init__(self, page):
        self.page = page
        self.messages = page.locator("#channel-message-list")

    def command(self, text):
        """Types a slash command that has no options, or whose options are left out."""
        box = self.page.locator("#channel-composer-input")
        box.click()
        box.press_sequentially(text)
        self.page.locator("#channel-layout [role=option]").first.click()
        self.page.keyboard.press("Enter")
        self.rest()

    def click(self, label):
        self.messages.get_by_role("button", name=label).last.click()
        self.rest()

    def click_first_move(self):
        board = self.messages.locator("article").filter(has_text="My cards").last
        board.locator("button.component-button").first.click()
        self.rest()

    def rest(self):
        """The page disables every button while the bot works."""
        self.page.wait_for_timeout(300)
        expect(
            self.messages.locator("button.component-button[aria-disabled=true]:not([disabled])")
        ).to_have_count(0)


@contextmanager
def browser_at(url, width=390, height=844):
    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium(), args=QUIET)
        page = browser.new_page(viewport={"width": width, "height": height})
        page.goto(url)
        yield Browser(page)
        browser.close()
