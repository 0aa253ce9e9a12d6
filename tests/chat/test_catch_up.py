"""Coming back to slow games: `/catch-up`, `/turns`, and being led from one table to the next."""

import re

from tests.chat.server import answer, control, controls


async def test_a_catch_up_leads_to_the_replay_and_the_move_and_is_not_told_twice(server):
    await server.start()
    _, other = await server.in_order()
    await server.pass_turn()
    board, before = server.board(), await server.table()
    news = answer(await server.press(other, "Catch up"))
    assert news.content.startswith("### Since you last looked")
    assert len(news.attachments) == 1
    assert server.board().id == board.id
    assert f"step 0 of {before.last_entry}" in answer(await server.press(other, "Replay", news)).content
    await server.restart()
    assert (await server.ask(other, "catch-up")).startswith("### Nothing new")
    assert (await server.ask(server.gold, "catch-up")).startswith("### The last round")
    await server.press(other, "Roll", news)
    assert (await server.table()).last_entry == before.last_entry + 1


async def test_a_ping_has_the_button_and_a_lobby_nothing_to_catch_up_on(server):
    assert "no game" in (await server.ask(server.red, "catch-up")).lower()
    await server.slash(server.red, "game new", game="ascending")
    assert "not" in await server.ask(server.red, "catch-up")
    await server.slash(server.blue, "game join")
    await server.slash(server.red, "game start")
    await server.env.advance_time(60)
    ping = server.messages()[-1]
    assert ping.content.startswith("<@")
    assert "up to you" in answer(await control(ping, "Catch up").use(await server.mover())).content


async def test_turns_begins_with_the_nearest_deadline_and_a_move_leads_there_once(server):
    rooms = {}
    for clock in ("off", "3d", "12h", "1d"):
        rooms[clock] = room = server.channel_without("attach_files")
        await server.start(channel=room, clock=clock)
        while await server.mover(room) is not server.red:
            await server.pass_turn(room)
    listed = (await server.ask(server.red, "turns")).splitlines()[1:]
    assert [re.search(r"channels/\d+/(\d+)", line)[1] for line in listed] == [
        str(rooms[clock].id) for clock in ("12h", "1d", "3d", "off")
    ]
    assert f"<t:{(await server.table(rooms['12h'])).deadline:.0f}:R>" in listed[0]

    async def replies_to_a_turn():
        room, replies = rooms["off"], []
        while await server.mover(room) is server.red:
            reply = answer(await controls(server.board(room))[0].use(server.red))
            replies.append(reply.content if reply else "")
        while await server.mover(room) is not server.red:
            await server.pass_turn(room)
        return [reply for reply in replies if "Also waiting" in reply]

    (offer,) = await replies_to_a_turn()
    assert f"/{rooms['12h'].id}/" in offer
    assert "2 more" in offer
    assert await replies_to_a_turn() == []
