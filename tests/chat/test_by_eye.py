"""A table that aims by eye: its form, its hints, how it is offered, and its shot in the feed."""

import re

import pytest

from bot.games.ascending.drafts import Sight
from bot.games.ascending.flick import by_eye
from engine.ascending.board_queries import Position
from engine.ascending.flicks import PreparedFlick, ship_at_start
from tests.chat.server import answer, controls, said


@pytest.fixture
async def pilot(server):
    await server.start(game="ascending", aim="by-eye", tremor="none")
    return await server.mover()


async def last_move(server, channel=None):
    snapshot = await server.tables.snapshot(await server.table(channel))
    return snapshot.action_of(snapshot.entry)


async def test_bearing_and_power_go_into_one_form_which_outlives_a_restart(server, pilot):
    panel = answer(await server.press(pilot, "^Ship 1"))
    assert panel.attachments[0].filename == "scope.webp"
    form = await server.press(pilot, "Flick…", panel)
    await server.restart()
    result = answer(await pilot.submit_modal(form, {"bearing": " 92,5° ", "power": "2"}))
    flick = await last_move(server)
    assert (flick.bearing, flick.power) == (92.5, 2)
    assert result.id == panel.id
    assert result.attachments[0].filename == "flight.webp"
    assert server.board().embeds[0].image.url


async def test_a_bad_number_costs_nothing_and_a_form_acts_once(server, pilot):
    panel = answer(await server.press(pilot, "^Ship 1"))
    first, second, third = [await server.press(pilot, "Flick…", panel) for _ in range(3)]
    assert "0 to 360" in said(await pilot.submit_modal(first, {"bearing": "left", "power": "2"}))
    assert (await server.table()).last_entry == 0
    await pilot.submit_modal(second, {"bearing": "90", "power": "1"})
    assert "moved on" in said(await pilot.submit_modal(third, {"bearing": "90", "power": "1"}))
    assert (await server.table()).last_entry == 1


async def test_an_old_panel_brings_the_board_and_no_form(server, pilot):
    panel = answer(await server.press(pilot, "^Ship 1"))
    await server.slash(pilot, "flick", ship="2", bearing="90", power="1")
    clicked = await server.press(pilot, "Flick…", panel)
    assert clicked.modal is None
    assert "moved on" in said(clicked)


async def test_a_form_that_was_open_when_the_game_paused_flicks_nothing(server, pilot):
    _, other = await server.in_order()
    form = await server.press(pilot, "Flick…", answer(await server.press(pilot, "^Ship 1")))
    for person in (pilot, other):
        await server.slash(person, "game pause")
    before = (await server.table()).last_entry
    assert "paused" in said(await pilot.submit_modal(form, {"bearing": "90", "power": "2"}))
    assert (await server.table()).last_entry == before


async def test_only_the_mover_gets_a_scope(server, pilot):
    _, other = await server.in_order()
    for person in (other, server.gold):
        assert not answer(await server.press(person, "^Ship 1")).attachments


async def test_no_command_aims(server, pilot):
    _, other = await server.in_order()
    hint = answer(await server.slash(pilot, "hint"))
    assert "yours to judge" in hint.content
    assert "%" not in hint.content
    assert "white ring" in said(await controls(hint)[0].use(pilot))
    assert "white ring" in await server.ask(pilot, "flick")
    assert "by eye" in await server.ask(pilot, "flick", ship="1", bearing="9", power="9", preview=True)
    assert not await pilot.autocomplete(server.channel, "act", "action", "flick")
    queue = answer(await server.press(other, "Queue my turn"))
    assert "cannot be queued" in queue.content
    assert not [control for control in controls(queue) if "Ship" in control.label]
    assert (await server.table()).last_entry == 0


async def test_the_lobby_offers_it_to_the_host_and_the_list_names_it(server):
    await server.slash(server.red, "game new", game="ascending")
    await server.slash(server.blue, "game join")
    await server.press(server.blue, "Play by eye")
    assert (await server.table()).settings["aim"] == "assisted"
    await server.press(server.red, "Play by eye")
    assert "**Aim:** By eye" in server.board().content
    assert "By eye" in await server.ask(server.gold, "game list")
    await server.press(server.red, "Play with assisted aim")
    assert "By eye" not in server.board().content


async def test_the_tutorials_end_offers_a_short_game_by_eye(server):
    server.use_text_boards()
    await server.start(server.red, game="ascending", tutorial=True)
    await server.pass_turn()
    await server.confirmed(server.red, "game resign")
    assert "So far the bot has aimed for you" in server.board().content
    await server.press(server.red, "Play by eye")
    table = await server.table()
    assert (table.settings["aim"], table.settings["length"], table.tutorial) == ("by-eye", "short", False)
    assert len(table.occupants) == 2


async def long_shot(server, channel, power):
    """Flicks the mover's last ship straight into a far orbit."""
    mover, state = await server.mover(channel), await server.state(channel)
    pos = Position((await server.tables.game(await server.table(channel))).pack, state.board)
    ship = max(ship.id for ship in pos.fleet(pos.seat) if ship.orbit == pos.player.home)
    prepared = PreparedFlick(pos, ship_at_start(pos, by_eye.shot(pos, Sight(ship), 0, 1, cruises=False)))
    for bearing in range(360):
        slide = prepared.fly(bearing, power).slide
        if not slide.contacts and not slide.off and pos.orbit_at(slide.end(ship)) is not None:
            return await server.slash(
                mover, "flick", channel, ship=str(ship % 100), bearing=str(bearing), power=str(power)
            )
    raise AssertionError("no clear line")


@pytest.mark.parametrize("pictures", [True, False])
async def test_the_best_shot_of_a_game_goes_to_the_feed_once(server, pictures):
    home = server.guild.create_text_channel("games") if pictures else server.channel_without("attach_files")
    await server.manager.slash(server.channel, "server channel", channel=home)
    await server.slash(server.red, "game new", game="ascending", aim="by-eye", tremor="none", seats="2")
    await server.press(server.blue, "Join", channel=(thread := home.threads[-1]))
    shooter = await server.mover(thread)
    for power in (45, 40):
        await long_shot(server, thread, power)
    assert "never goes past" in await server.ask(shooter, "game undo", thread)
    await server.both_move(thread)
    await server.confirmed(server.blue, "game resign", thread)
    # As after a crash between posting and noting it, the feed is told of the game again.
    await server.restart()
    await server.env.bot.app.publisher.post_result(await server.table(thread))
    (post,) = (message for message in server.messages(home) if "shot of the game" in message.content)
    assert re.search("5[89] cm into the orbit of", post.content)
    assert [file.filename for file in post.attachments] == ["flick.gif"] * pictures
    assert "step 1 of" in said(await server.press(server.gold, "Replay", post))
    assert "✅" in await server.ask(server.gold, "game verify", thread)
