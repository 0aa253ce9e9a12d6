"""Neutronium's Routes view, through Discord."""

from tests.chat.server import answer, control


async def test_routes_are_private_and_open_off_turn_to_a_spectator_and_after_a_restart(server):
    await server.start(length="level-2", map="open")
    mover, waiting = await server.in_order()
    decision = (await server.table()).decision
    for person, whose in ((waiting, waiting), (server.gold, mover)):
        routes = answer(await server.press(person, "Routes"))
        await server.restart()
        route = answer(await control(routes, "B2 Allende").use(person))
        assert f"**{whose.name}**" in route.content
        assert "By the die alone" in route.content
        assert [file.filename for file in route.attachments] == ["routes.png"]
    assert "By the die alone" not in server.text()
    assert (await server.table()).decision == decision
