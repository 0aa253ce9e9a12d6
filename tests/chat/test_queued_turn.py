"""Queueing a turn of Ascending Empires through Discord."""

from tests.chat.server import answer, said


async def test_a_queued_turn_is_private_survives_a_restart_and_arrives_as_one_update(server):
    server.use_text_boards()
    await server.start(game="ascending", tremor="none")
    first, second = await server.in_order()
    before = server.text()
    assert "your turn now" in said(await server.press(first, "Queue my turn"))
    panel = answer(await server.press(second, "Queue my turn"))
    for label in ("Ship 1", "Don't land", "Queue this shot", "End turn"):
        panel = answer(await server.press(second, label, panel))
    assert "That is the whole turn" in panel.content
    assert (server.text(), (await server.table()).last_entry) == (before, 0)
    await server.restart()
    await server.press(first, "Pass")
    entries = await server.tables.read.log.entries((await server.table()).id, 1, 9)
    assert [entry.actor for entry in entries] == ["person", "order", "order"]
    assert await server.mover() is first
    assert not server.pings(second)
