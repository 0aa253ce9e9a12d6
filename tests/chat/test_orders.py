from bot.tables.play import orders
from engine.neutronium.game import Neutronium
from tests.chat.server import answer, control, said


async def test_a_slow_table_offers_the_routine_and_a_player_gives_it_an_itinerary(server):
    server.use_text_boards()
    await server.start(length="level-2", map="open", clock="1d")
    _, other = await server.in_order()
    board = server.text()
    assert "called less often" in board
    panel = answer(await server.press(other, "Standing orders"))
    panel = answer(await server.press(other, "routine turns: Yes", panel))
    panel = answer(await server.press(other, "Head for, build on", panel))
    panel = answer(await server.press(other, "Head for: A1", panel))
    panel = answer(await server.press(other, "spend nothing", panel))
    picker = control(panel, "^A2").custom_id
    panel = answer(await other.select(panel, ["A1", "A2"], custom_id=picker))
    table = await server.table()
    plan = orders.plan_of(table.occupants[table.seat_of(other.id)], Neutronium)
    assert (plan.destination, plan.spend, plan.build_on) == ("A1", "nothing", ("A1", "A2"))
    assert server.text() == board
    panel = answer(await server.press(other, "Withdraw", panel))
    assert "No destination" in panel.content


async def test_orders_given_without_a_seat_come_along_and_say_in_private_why_they_stop(server):
    server.use_text_boards()
    panel = answer(await server.slash(server.red, "orders", routine="yes"))
    assert "no seat here" in panel.content
    await server.press(server.red, "Tribute limit: 20", panel)
    await server.start(server.red, computers=1, length="level-2")
    assert (await server.table()).occupants[0].orders == {"routine": "yes", "routine-tribute": "20"}
    assert "Your orders stopped:** You can build" in said(await server.slash(server.red, "orders"))
    assert "stopped" not in server.text()
    assert "stopped" not in said(await server.slash(server.blue, "orders"))


async def test_a_ping_by_direct_message_says_why_orders_stopped(server):
    server.use_text_boards()
    await server.slash(server.red, "me", pings="dm")
    await server.slash(server.red, "orders", routine="yes")
    await server.start(server.red, computers=1, length="level-2")
    await server.env.advance_time(60)
    sent = [str(request.json) for request in server.env.http_requests]
    assert [text for text in sent if "discord.com/channels" in text and "Your orders stopped" in text]
    assert "stopped" not in server.text()
