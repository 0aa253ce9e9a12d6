"""The practice page in real Chromium, at a phone's width."""

import asyncio

import discord
import pytest
from discord import app_commands, ui
from playwright.sync_api import expect

from bot.practice.server import practice_server
from bot.practice.web import serve_page
from tests.practice.browser import browser, chromium, practice

pytestmark = pytest.mark.skipif(chromium() is None, reason="no Chromium on the PATH")


def test_a_game_in_a_thread_with_two_tabs_and_a_restart(tmp_path):
    with browser() as open_tab:
        with practice(tmp_path) as url:
            tab = open_tab(url)
            tab.command("/game new game:neutronium thread:yes tutorial:yes")
            tab.messages.get_by_role("link").last.click()
            tab.click("Start")
            second = open_tab(tab.page.url)
            tab.click("Roll")
            expect(second.page.locator("#messages")).to_contain_text("Captain rolls")
            second.page.close()
            tab.click("Routes")
            expect(tab.messages.last).to_contain_text("Only you can see this")
            expect(tab.messages.last.locator("header")).to_be_in_viewport()
            tab.open("#lounge")
        expect(tab.page.locator("#notice")).to_contain_text("is not running")
        with practice(tmp_path) as again:
            assert again == url
            tab.rest()
            tab.command("/turns")
            tab.messages.last.get_by_role("link").click()
            board = tab.messages.filter(has_not_text="Only you").locator("img[alt^=Level]").last
            expect(board).to_be_in_viewport()
            expect(board).not_to_have_js_property("naturalWidth", 0)


def test_a_visitor_to_the_demo_moves_lets_a_week_pass_and_reads_the_dispatch(tmp_path):
    with browser() as open_tab, practice(tmp_path, "--demo") as url:
        tab = open_tab(url)
        shown = tab.page.locator("#messages")
        expect(shown).to_contain_text("Chapter 3 of 6")
        expect(tab.messages.first.locator("img[alt^='We hold']")).not_to_have_js_property("naturalWidth", 0)
        tab.command("/turns")
        expect(tab.messages.last).to_contain_text("Ascending Empires")
        expect(tab.messages.last).to_contain_text("Neutronium Expansion")
        tab.messages.last.get_by_role("link", name="Club Cup").click()
        tab.click("Roll")
        expect(shown).to_contain_text("Captain rolls")
        tab.let_pass("week")
        tab.open("#games")
        expect(tab.messages.filter(has_text="dispatch 3")).to_contain_text("of us gave")
        expect(shown).to_contain_text("Round 2 of 3")
    assert not (tmp_path / "practice.db").exists()


class Letter(ui.Modal, title="Letter"):
    subject = ui.TextInput(label="Subject", default="Peace")
    body = ui.Label(text="Body", component=ui.TextInput(style=discord.TextStyle.paragraph))
    seals = ui.Label(
        text="Seals", component=ui.CheckboxGroup(options=[discord.CheckboxGroupOption(label=x) for x in "AB"])
    )

    async def on_submit(self, interaction):
        embed = discord.Embed(title=self.subject.value, description=self.body.component.value)
        embed.set_footer(text="".join(self.seals.component.values))
        await interaction.response.send_message(embed=embed)


class Clerk(discord.Client):
    """A bot with a command that has each kind of option, and answers with a modal."""

    def __init__(self, database):
        super().__init__(intents=discord.Intents(guilds=True))
        self.tree = app_commands.CommandTree(self)

        async def suggest(interaction, typed: str):
            return [app_commands.Choice(name=f"Planet {typed}", value=f"planet-{typed}")]

        @self.tree.command(description="Write")
        @app_commands.autocomplete(topic=suggest)
        async def write(interaction, to: discord.Member, topic: str, copies: int, file: discord.Attachment):
            self.given = to.name, topic, copies, await file.read()
            await interaction.response.send_modal(Letter())

    async def setup_hook(self):
        await self.tree.sync()


async def test_options_and_a_modal_reach_the_bot_and_text_stays_text(tmp_path):
    def use(url):
        with browser() as open_tab:
            tab = open_tab(url)
            tab.type("/write")
            tab.sheet.locator("[name=to]").select_option(label="Pilot")
            tab.sheet.locator("[name=topic]").fill("B2")
            tab.sheet.get_by_role("option", name="Planet B2").click()
            tab.sheet.locator("[name=copies]").fill("3")
            tab.sheet.locator("[name=file]").set_input_files(
                {"name": "a.txt", "mimeType": "text/plain", "buffer": b"\xff terms"}
            )
            tab.submit()
            tab.sheet.get_by_label("Body").fill("<img src=x> **now**")
            tab.sheet.get_by_label("B", exact=True).check()
            tab.submit()
            expect(tab.messages.last.locator(".embed")).to_have_text("Peace<img src=x> nowB")

    async with (
        practice_server(tmp_path / "none.db", is_new=True, make_bot=Clerk) as server,
        serve_page(server, None) as url,
    ):
        await asyncio.to_thread(use, url)
        assert server.simulator.env.bot.given == ("Pilot", "planet-B2", 3, b"\xff terms")
