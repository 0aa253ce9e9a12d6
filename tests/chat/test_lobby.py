import pytest

from bot.store import quotas
from engine.ascending.settings import MODULES
from tests.chat.server import answer, control, controls, said


async def test_a_lobby_is_filled_set_up_and_started_by_buttons(server):
    await server.slash(server.red, "game new", game="neutronium")
    await server.press(server.blue, "Join")
    await server.press(server.red, "Add computer")
    await server.press(server.blue, "Iit")
    panel = answer(await server.press(server.red, "Settings"))
    panel = answer(await server.press(server.red, "Length: .*[Ee]vening", panel))
    await server.press(server.red, "Add a computer: Hard", panel)
    assert "Players (4/6)" in server.board().content
    await server.press(server.red, "Start")

    table = await server.table()
    assert table.settings["length"] == "evening"
    assert [occupant.skill for occupant in table.occupants] == [None, None, "normal", "hard"]
    assert table.entrants[1].picks == {"race": "iit"}
    (picture,) = server.board().attachments
    assert picture.content_type == "image/png"
    assert picture.description


@pytest.mark.parametrize("game", ["neutronium", "ascending"])
async def test_a_tutorial_promises_ten_minutes_only_as_it_comes(server, game):
    await server.slash(server.red, "game new", game=game, tutorial=True)
    assert "ten minutes" in server.board().content
    await server.press(server.blue, "Join")
    assert "A guided game." in server.board().content
    await server.press(server.blue, "Leave")
    assert "ten minutes" in server.board().content
    await server.slash(server.red, "game settings", setting="length", value="full")
    assert "A guided game." in server.board().content


@pytest.mark.parametrize(
    ("command", "options"),
    [
        ("game start", {}),
        ("game add-computer", {}),
        ("game settings", {"setting": "map", "value": "open"}),
        ("game end", {}),
    ],
)
async def test_only_the_host_changes_the_lobby(server, command, options):
    await server.slash(server.red, "game new", game="neutronium")
    await server.slash(server.blue, "game join")
    before = await server.table()
    assert (
        await server.ask(server.blue, command, **options)
        == "Only the table's host, or somebody with Manage Server, can do that."
    )
    assert await server.table() == before


async def test_a_lobby_says_why_it_refuses(server):
    assert "no game here" in await server.ask(server.red, "game join")
    assert "no setting “Mode”" in await server.ask(server.red, "game new", game="neutronium", mode="solo")
    assert "Full game · Short game" in await server.ask(
        server.red, "game new", game="ascending", length="evening"
    )
    await server.slash(server.red, "game new", game="ascending")
    assert "already has a game" in await server.ask(server.red, "game new", game="neutronium")
    await server.slash(server.blue, "game new", game="neutronium")
    assert (await server.table(server.channel.threads[0])).host == server.blue.id
    assert "already have a seat" in await server.ask(server.red, "game join")
    assert "needs 2 players" in await server.ask(server.red, "game start")
    assert "not started" in await server.ask(server.red, "roll")
    for _ in range(3):
        await server.slash(server.red, "game add-computer")
    assert "table is full" in await server.ask(server.blue, "game join")
    assert "seats only 1" in await server.ask(server.red, "game settings", setting="mode", value="solo")


async def test_the_host_passes_on_and_an_empty_lobby_closes(server):
    await server.slash(server.red, "game new", game="neutronium")
    await server.slash(server.blue, "game join")
    await server.slash(server.red, "game leave")
    assert "**Blue** · host" in server.board().content
    await server.slash(server.blue, "game leave")
    assert server.text() == "This lobby is closed."
    assert "lobby is open" in await server.ask(server.gold, "game new", game="neutronium")


async def test_the_host_removes_a_player_unless_the_seats_have_shifted(server):
    await server.slash(server.red, "game new", game="neutronium")
    for person in (server.blue, server.gold, server.green):
        await server.slash(person, "game join")
    stale = answer(await server.slash(server.red, "game settings"))
    await server.slash(server.blue, "game leave")
    assert "lobby has changed" in said(await server.press(server.red, "Remove Gold", stale))
    await server.press(server.red, "Remove Gold", answer(await server.slash(server.red, "game settings")))
    assert [occupant.name for occupant in (await server.table()).occupants] == ["Red", "Green"]


async def test_a_forgotten_lobby_can_be_closed_by_anyone(server):
    await server.slash(server.red, "game new", game="neutronium")
    await server.env.advance_time(25 * 3600)
    assert await server.confirmed(server.blue, "game end") == "The game has been ended."


async def test_a_game_gets_a_thread_of_its_own(server):
    await server.start()
    assert "can be" in await server.ask(
        server.gold, "game new", game="ascending", length="intro", thread=True
    )
    assert not server.channel.threads
    await server.slash(server.gold, "game new", game="neutronium", thread=True)
    (thread,) = server.channel.threads
    await server.press(server.green, "Join", channel=thread)
    await server.press(server.gold, "Start", channel=thread)
    assert (await server.table(thread)).status == "running"
    beside = await server.ask(server.gold, "game new", thread, game="neutronium", thread=True)
    assert server.channel.threads[1].mention in beside


async def test_a_missing_permission_is_named(server):
    mute = server.channel_without("send_messages")
    assert "Send Messages" in await server.ask(server.red, "game new", mute, game="neutronium")
    threadless = server.channel_without("create_public_threads")
    assert "Create Public Threads" in await server.ask(
        server.red, "game new", threadless, game="neutronium", thread=True
    )


async def test_sublight_movement_needs_everyone_to_agree(server):
    await server.slash(server.red, "game new", game="ascending", modules="sublight")
    await server.slash(server.blue, "game join")
    assert "**Blue** has yet to agree" in await server.ask(server.red, "game start")
    await server.press(server.blue, "Agree")
    assert await server.ask(server.red, "game start") == "The game is on."


async def test_modules_are_completed_one_after_another_and_picked_from_a_menu(server):
    offered = await server.red.autocomplete(
        server.channel, "game new", "modules", "mines,emp", game="ascending"
    )
    assert [choice["value"] for choice in offered] == ["mines,empires"]
    await server.slash(server.red, "game new", game="ascending")
    panel = answer(await server.slash(server.red, "game settings"))
    while not (mines := [c for c in controls(panel) if c.value == "mines"]):
        panel = answer(await control(panel, "More").use(server.red))
    await server.red.select(panel, ["mines", "empires"], custom_id=mines[0].custom_id)
    assert set((await server.table()).settings["modules"].split(",")) == {"mines", "empires"}


async def test_a_server_holds_only_so_many_games(server, monkeypatch):
    monkeypatch.setattr(quotas, "LIVE_GAMES", 1)
    await server.slash(server.manager, "game new", game="neutronium")
    assert "End some" in await server.ask(server.manager, "game new", game="neutronium", thread=True)


async def test_all_modules_means_all_that_suit_the_mode_and_a_misfit_is_explained(server):
    await server.slash(server.red, "game new", game="ascending", modules="all", mode="classic")
    suited = (await server.table()).settings["modules"].split(",")
    misfit, *_ = [module for module in MODULES.values if module not in suited]
    assert suited
    assert "Classic" in await server.ask(server.red, "game settings", setting="modules", value=misfit)
