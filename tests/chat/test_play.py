"""Finding a table: `/play`, `/game list`, and a lobby that starts by itself."""

import discord
import pytest

from bot.features.results.store import CAMPAIGN
from tests.chat import knobs
from tests.chat.server import answer, control, controls, said


async def play(server, actor, choice, channel=None):
    """Types `/play` and answers its one question. Returns the screen that follows."""
    return answer(await server.press(actor, choice, answer(await server.slash(actor, "play", channel))))


def labels(message):
    return [found.label for found in controls(message)]


@pytest.mark.parametrize(
    ("choice", "length", "clock"),
    [("Now.*Neutronium", "evening", "5m"), ("A move a day.*Ascending", "short", "1d")],
)
async def test_two_strangers_are_in_one_game_within_three_clicks_each(server, choice, length, clock):
    elsewhere = server.guild.create_text_channel("general")
    await play(server, server.red, choice)
    await server.restart()
    offer = await play(server, server.blue, choice, elsewhere)
    assert server.channel.mention in said(await server.press(server.blue, "Join Red", offer))

    table = await server.table()
    assert (table.status, table.user_ids) == ("running", [server.red.id, server.blue.id])
    assert (table.settings["length"], table.common_settings["clock"]) == (length, clock)
    # Typing the command counts as a click too.
    clicks = [interaction.user_id for interaction in server.env.backend.interactions.values()]
    assert (clicks.count(server.red.id), clicks.count(server.blue.id)) == (2, 3)
    assert server.pings(server.red)


@pytest.mark.parametrize("place", ["channel", "thread", "home"])
async def test_whoever_joins_a_moment_late_is_one_tap_from_a_table_like_it(server, place):
    server.use_text_boards()
    if place == "home":
        await server.manager.slash(server.channel, "server channel", channel=server.channel)
    await server.slash(
        server.red, "game new", game="ascending", seats="2", clock="1d", thread=place == "thread"
    )
    here = server.channel if place == "channel" else server.channel.threads[0]
    join = control(server.board(here), "Join")
    await join.use(server.blue)

    async def tap_join(actor):
        return answer(await knobs.click_as_remembered(actor, here, server.board(here), join.custom_id))

    assert (await tap_join(server.blue)).content == "You already have a seat."
    late = await tap_join(server.gold)
    assert (labels(late), "/" in late.content) == (["Find me a table", "Follow"], False)
    await server.press(server.gold, "Find me a table", late)
    await server.press(
        server.green,
        "Join Gold",
        answer(await server.press(server.green, "Find", await tap_join(server.green))),
    )
    table = await server.table(server.channel.threads[-1])
    assert (table.status, table.user_ids) == ("running", [server.gold.id, server.green.id])
    assert (table.game, table.common_settings["clock"]) == ("ascending", "1d")


async def test_a_lobby_that_has_closed_leads_to_another(server):
    await play(server, server.red, "Now.*Neutronium")
    offer = await play(server, server.blue, "Now.*Neutronium")
    await server.press(server.red, "Leave")
    late = answer(await server.press(server.blue, "Join Red", offer))
    assert (late.content.startswith("That table has closed"), labels(late)) == (True, ["Find me a table"])
    await server.press(server.blue, "Find", late)
    assert (await server.table()).user_ids == [server.blue.id]


async def test_two_members_who_press_at_once_get_one_lobby(server):
    panels = {actor: answer(await server.slash(actor, "play")) for actor in (server.red, server.blue)}
    with knobs.at_once(server.env):
        for actor, panel in panels.items():
            await knobs.click_as_remembered(actor, server.channel, panel, controls(panel)[0].custom_id)
    await server.env.settle()
    assert await server.tables.read.tables.count_live(server.guild.id) == 1
    assert sum("waiting for players" in knobs.text_now(server.env, panel) for panel in panels.values()) == 1


async def test_a_host_adds_seats_and_is_led_back_to_their_own_lobby(server):
    opened = await play(server, server.red, "Now.*Ascending")
    assert labels(opened) == [
        "Seats: Open, the host starts",
        "Seats: 2",
        "Seats: 3",
        "Seats: 4",
        "Daily puzzle",
    ]
    await server.press(server.red, "Seats: 3", opened)
    assert "Starts by itself with 2 more players" in server.board().content
    again = await play(server, server.red, "Now.*Ascending")
    assert f"already waiting for players in {server.channel.mention}" in again.content
    await server.press(server.red, "Open a new lobby", again)
    offer = await play(server, server.blue, "Now.*Ascending")
    assert len(set(labels(offer))) == 3
    assert "Now, 5 minutes a turn · New Era · Short game · **2 seats free**" in offer.content


async def test_a_campaigns_table_keeps_its_level_and_is_found_by_its_play_button(server):
    await play(server, server.gold, "Now.*Neutronium", server.guild.create_text_channel("other"))
    await server.slash(server.red, "campaign new", name="Saga", game="neutronium")
    founding = server.board()
    await server.press(server.red, "Now", answer(await server.press(server.red, "Play", founding)))
    assert (await server.table()).settings["length"] == "level-1"
    offer = answer(
        await server.press(
            server.blue, "A move a day", answer(await server.press(server.blue, "Play", founding))
        )
    )
    assert labels(offer) == ["Join Red", "Open a new lobby"]
    assert "Saga" in offer.content


@pytest.mark.parametrize(("choice", "clock", "counts"), [("Now", "5m", False), ("A move a day", "3d", True)])
async def test_a_campaign_that_nobody_named_does_not_change_the_pace(server, choice, clock, counts):
    await server.slash(server.red, "campaign new", name="League", game="ascending", clock="3d")
    await server.slash(server.red, "campaign join")
    await play(server, server.red, f"{choice}.*Ascending")
    table = await server.table()
    assert (table.common_settings["clock"], table.series_id(CAMPAIGN) is not None) == (clock, counts)


async def test_a_lobby_that_a_member_cannot_see_is_neither_offered_nor_joined(server):
    hidden = {server.blue: discord.PermissionOverwrite(view_channel=False)}
    staff = server.guild.create_text_channel("staff", overwrites=hidden)
    await play(server, server.red, "Now.*Neutronium", staff)
    join = control(answer(await server.slash(server.gold, "game list")), "Join Red")
    assert labels(own := answer(await server.slash(server.blue, "game list"))) == []
    assert "cannot see" in said(
        await knobs.click_as_remembered(server.blue, server.channel, own, join.custom_id)
    )
    assert "The lobby is open" in (await play(server, server.blue, "Now.*Neutronium")).content


async def test_the_list_shows_pace_length_and_free_seats_with_join(server):
    await server.start(server.gold, server.green, channel=server.guild.create_text_channel("other"))
    await server.slash(server.red, "game new", game="neutronium", length="intro", clock="1d", seats="3")
    listed = answer(await server.slash(server.blue, "game list"))
    assert "A move a day, 1 day a turn · First steps · **2 seats free**" in listed.content
    assert listed.content.endswith("Any pace, no clock · Full game")
    await server.press(server.blue, "Join Red", listed)
    assert "Players (2/3)" in server.board().content


async def test_a_live_lobby_offers_computers_and_asks_who_is_still_there_in_german(server, monkeypatch):
    knobs.speak(monkeypatch, server="de", users={server.red.id: "de"})
    await server.press(server.red, "Plätze: 3", await play(server, server.red, "Jetzt.*Neutronium"))
    await server.env.advance_time(11 * 60)
    assert "Computer können sie übernehmen" in server.pings(server.red)[-1]
    await server.press(server.blue, "Beitreten")
    await server.press(server.blue, "Mit Computern auffüllen")
    assert "**Red** · Gastgeber · noch da?" in server.board().content
    await server.restart()
    await server.press(server.red, "Ich bin da", server.messages()[-1])
    assert (await server.table()).status == "running"


async def test_a_member_who_asked_is_told_of_a_lobby_and_joins_from_the_ping(server):
    panel = answer(await server.slash(server.blue, "play"))
    assert "once an hour" in said(await server.press(server.blue, "New lobbies: Neutronium", panel))
    await play(server, server.red, "Now.*Neutronium")
    await server.env.advance_time(61)
    assert "a new table of Neutronium Expansion" in server.pings(server.blue)[0]
    await server.press(server.blue, "Join", server.messages()[-1])
    assert (await server.table()).status == "running"
    assert not server.pings(server.gold)
