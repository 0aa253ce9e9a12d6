"""The war, through Discord."""

import re

import pytest

from bot.core.time import DAY, WEEK
from bot.features.campaigns import news
from bot.features.campaigns.war import course
from tests.chat import knobs
from tests.chat.server import answer, controls, said
from tests.chat.test_daily import play
from tests.daily.samples import Generator, best_line


@pytest.fixture(autouse=True)
def seed(monkeypatch):
    monkeypatch.setattr(course, "new_seed", lambda: "war")


async def found(server):
    await server.slash(server.manager, "campaign new", name="Long *Night*", game="war")
    return server.messages()[0]


async def box_game(server, first, second, scores="30, 20"):
    await server.slash(
        first, "campaign record", player_1=first, player_2=second, scores=scores, game="ascending"
    )
    await controls(server.board())[0].use(second)


async def front_with(server, actor, words):
    for button in controls(server.messages()[0]):
        if words in (panel := answer(await button.use(actor))).content:
            return panel
    raise AssertionError(words)


async def test_a_newcomer_plays_alone_or_a_computer_in_two_clicks(server):
    server.use_text_boards()
    message = await found(server)
    assert r"Long \*Night\*" in message.content
    assert "We hold Home" in message.content
    panel = await front_with(server, server.red, "solo scenario")
    assert re.search(r"about \d+ minutes.*gives \*\*6–10\*\*", panel.content, re.DOTALL)
    assert "has begun" in said(await server.press(server.red, "Play alone", panel))
    table = await server.table()
    assert (table.status, table.settings["mode"]) == ("running", "solo")

    panel = await front_with(server, server.blue, "Neutronium")
    assert "With people: **12–16**" in panel.content
    await server.press(server.blue, "Hard", panel)
    (table,) = await server.tables.read.tables.with_seated_user(server.blue.id, server.guild.id)
    assert (table.status, table.occupants[1].skill) == ("running", "hard")


async def test_two_members_meet_at_a_front_and_their_ending_moves_its_meter(server):
    server.use_text_boards()
    await found(server)
    await server.press(server.red, "Now", await front_with(server, server.red, "Neutronium"))
    offer, other_offer = [
        answer(await server.press(person, "Now", await front_with(server, person, "Neutronium")))
        for person in (server.blue, server.gold)
    ]
    await server.press(server.blue, "Join", offer)
    late = answer(await server.press(server.gold, "Join", other_offer))
    await server.press(server.gold, "Find me a table", late)
    (own,) = await server.tables.read.tables.with_seated_user(server.gold.id, server.guild.id)
    assert own.series == (await server.table()).series
    await server.play_out()
    assert re.search(r"⚔️ \*\*\+26\*\* for \*\*\w+\*\* \(Red \+1\d, Blue \+1\d\)", server.board().content)
    await server.env.advance_time(news.BURST + 1)
    assert re.search(r"✅ \*\*\w+ is free\*\* · 26 / 18", server.messages()[0].content)
    assert "strength given" in await server.ask(server.red, "campaign journal")
    assert "Chapter 1 of 6" in said(await server.press(server.red, "Back to the map"))


async def test_a_war_that_is_called_off_says_so_in_a_new_message(server):
    server.use_text_boards()
    await found(server)
    await server.confirmed(server.manager, "campaign close")
    assert ["has been called off" in message.content for message in server.messages()] == [True, True]


async def test_a_puzzle_and_a_box_game_say_what_they_did(server, monkeypatch):
    Generator(monkeypatch)
    server.use_text_boards()
    await found(server)
    result = await play(server, server.red, best_line("neutronium"))
    assert "⚔️ **+1** for" in result.content
    assert "Chapter 1 of 6" in said(await server.press(server.red, "The war", result))
    await box_game(server, server.red, server.blue)
    assert "(Red +12, Blue +12)" in server.text()


@pytest.mark.parametrize("language", ["en", "de"])
async def test_each_week_brings_a_dispatch_and_the_last_an_animation(server, language):
    await server.slash(server.manager, "server language", language=language)
    await server.slash(server.manager, "campaign new", name="Long Night", game="war", ends="4 weeks")
    first = server.messages()[0]
    old_front = controls(first)[0].custom_id
    assert first.attachments[0].description
    for week in range(4):
        await box_game(server, server.red, server.blue, f"{30 + week}, 20")
        await box_game(server, server.gold, server.green, f"{30 + week}, 20")
        # The simulator would take long over a week's heartbeats, and an outage of days would not count.
        server.sql(f"UPDATE wars SET chapter_ends_at = chapter_ends_at - {WEEK}")
        server.sql(f"UPDATE jobs SET due_at = due_at - {WEEK} WHERE kind = '{course.CLOSE_CHAPTER}'")
        await server.restart()
    posts = [message for message in server.messages() if message.attachments]
    assert [post.attachments[0].filename[-3:] == "gif" for post in posts] == [False] * 4 + [True]
    assert all(len(post.content.split()) <= 100 for post in posts[1:4])
    assert posts[0].id == first.id
    assert all("**Champion:**" in post.content for post in (posts[0], posts[-1]))
    assert any("Long Night" in ping for ping in server.pings(server.red))
    stale = await knobs.click_as_remembered(server.red, server.channel, first, old_front)
    assert "Champion" in said(stale)
    assert "Victory" in await server.ask(server.red, "campaign list")


async def test_the_map_counts_the_days_down_without_a_new_message(server):
    server.use_text_boards()
    await found(server)
    server.env.backend.advance_clock(DAY + 1)
    before = len(server.env.http_requests)
    await server.restart()
    assert [r.method for r in server.env.http_requests[before:] if "/messages" in r.path] == ["PATCH"]


async def test_help_leads_an_organiser_to_the_war_first_and_a_member_to_its_fronts(server):
    await found(server)
    guide = answer(await server.slash(server.red, "help"))
    text = said(await server.press(server.red, "Run game nights", guide))
    assert 0 < text.index("A war") < text.index("A league") < text.index("Journals")
    shown = answer(await server.press(server.red, "The war", guide))
    assert "house-made" in said(await server.press(server.red, "How it works", shown))
