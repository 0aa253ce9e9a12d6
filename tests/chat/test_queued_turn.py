"""Queueing a turn of Ascending Empires through Discord."""

from bot.tables.lobby import seating
from tests.chat.server import answer, controls, said


async def queue_a_shot(server, person):
    panel = answer(await server.press(person, "Queue my turn"))
    for label in ("Ship 1", "Don't land", "Queue this shot", "End turn"):
        panel = answer(await server.press(person, label, panel))
    assert "That is the whole turn" in panel.content


async def actors(server):
    entries = await server.tables.read.log.entries((await server.table()).id, 1, 99)
    return [entry.actor for entry in entries if entry.kind == "move"]


async def test_a_queued_turn_is_private_survives_a_restart_and_arrives_as_one_update(server):
    server.use_text_boards()
    await server.start(game="ascending", tremor="none")
    first, second = await server.in_order()
    before = server.text()
    assert "your turn now" in said(await server.press(first, "Queue my turn"))
    await queue_a_shot(server, second)
    assert (server.text(), (await server.table()).last_entry) == (before, 0)
    await server.restart()
    await server.press(first, "Pass")
    assert await actors(server) == ["person", "order", "order"]
    assert await server.mover() is first
    assert not server.pings(second)


async def test_a_queued_turn_outlasts_a_pause_and_no_undo_goes_past_it(server):
    server.use_text_boards()
    await server.start(game="ascending", tremor="none", clock="1d")
    first, second = await server.in_order()
    await queue_a_shot(server, second)
    await server.slash(first, "game pause")
    await server.slash(first, "game resume")
    await server.press(first, "Pass")
    assert await actors(server) == ["person", "order", "order"]
    assert "no move to take back" in await server.ask(first, "game undo")
    assert (await server.table()).occupants[1].misses == 0


async def test_a_queued_turn_does_not_pass_to_a_successor(server):
    server.use_text_boards()
    await server.start(game="ascending", tremor="none")
    first, second = await server.in_order()
    await queue_a_shot(server, second)
    await server.confirmed(second, "game replace", person=server.gold)
    await server.press(server.gold, "Take the seat")
    await server.press(first, "Pass")
    assert await actors(server) == ["person"]
    assert await server.mover() is server.gold


async def test_a_queued_turn_is_played_after_the_clock_has_ended_the_turn_before(server):
    server.use_text_boards()
    await server.start(game="ascending", tremor="none", clock="15m")
    first, second = await server.in_order()
    await queue_a_shot(server, second)
    await server.env.advance_time(15 * 60 + 1)
    assert (await actors(server))[0] == "clock"
    assert (await actors(server))[-2:] == ["order", "order"]
    assert await server.mover() is first
    table = await server.table()
    assert [table.occupants[table.seat_of(one.id)].misses for one in (first, second)] == [1, 0]


async def test_a_queue_whose_turn_a_computer_played_cannot_be_withdrawn(server):
    server.use_text_boards()
    await server.start(game="ascending", tremor="none")
    first, second = await server.in_order()
    await queue_a_shot(server, second)

    async def can_withdraw():
        panel = answer(
            await server.press(second, "Queue my turn", answer(await server.slash(second, "orders")))
        )
        return "Withdraw" in [control.label for control in controls(panel)]

    assert await can_withdraw()
    await server.slash(second, "orders", away="yes")
    await server.press(first, "Pass")
    assert "order" not in await actors(server)
    assert not await can_withdraw()


async def test_a_stopped_queue_says_why_in_every_panel_until_its_player_moves(server):
    server.use_text_boards()
    await server.start(game="ascending", tremor="none")
    first, second = await server.in_order()
    panel = answer(await server.press(second, "Queue my turn"))
    for label in ("Ship 1", "Don't land", "Queue this shot"):
        panel = answer(await server.press(second, label, panel))
    await server.press(first, "Pass")
    why = "Your queued steps have been played"
    assert why not in server.text() + said(await server.press(first, "My empire"))
    for label in ("My empire", "Catch up", "Ship 2"):
        panel = answer(await server.press(second, label))
        assert why in panel.content
    assert why not in said(await server.press(second, "Flick", panel))


async def test_a_queued_miss_is_explained_in_the_catch_up(server, monkeypatch):
    monkeypatch.setattr(seating, "new_seed", lambda: f"{1:064x}")
    server.use_text_boards()
    await server.start(game="ascending", tremor="shaky")
    first, second = await server.in_order()
    panel = answer(await server.press(second, "Queue my turn"))
    for label in ("Ship 1", "Queue this shot", "Ship 2", "Queue this shot"):
        panel = answer(await server.press(second, label, panel))
    assert "That is the whole turn" in panel.content
    await server.press(first, "Pass")
    assert await server.mover() is second
    assert "has not landed as planned" in said(await server.press(second, "Catch up"))
