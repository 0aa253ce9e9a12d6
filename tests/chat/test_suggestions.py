"""Options with suggestions, and menus, as Discord's apps really send them."""

import pytest

from tests.chat import knobs
from tests.chat.server import answer, controls


@pytest.fixture
async def server(server):
    server.use_text_boards()
    return server


async def label(server, command, option, typed="", actor=None):
    return (await (actor or server.red).autocomplete(server.channel, command, option, typed))[0]["name"]


async def test_a_label_does_what_its_value_does(server):
    await server.slash(server.red, "campaign new", name="Winter Cup", game="ascending")
    for command, option, typed in [
        ("campaign show", "campaign", ""),
        ("rules", "topic", ""),
        ("me", "timezone", "york"),
    ]:
        choice, *_ = await server.red.autocomplete(server.channel, command, option, typed)
        by_value, by_label = [
            await server.ask(server.red, command, **{option: choice[k]}) for k in ("value", "name")
        ]
        assert choice["name"] != choice["value"]
        assert by_label == by_value


async def test_a_seat_is_named_by_its_whole_label_and_never_by_a_part(server):
    await server.start()
    seat = await label(server, "game replace", "seat", "Blue")
    assert "Blue" in await server.ask(server.manager, "game replace", seat=seat, skill="easy")
    reply = answer(await server.slash(server.manager, "game replace", seat=seat[:-1], skill="easy"))
    assert not reply.components


@pytest.mark.parametrize("locale", ["de", "en-US"])
async def test_german_words_name_a_setting_and_its_value(server, monkeypatch, locale):
    await server.slash(server.red, "game new", game="neutronium")
    knobs.speak(monkeypatch, users={server.red.id: "de"})
    setting = await label(server, "game settings", "setting", "uhr")
    choices = await server.red.autocomplete(server.channel, "game settings", "value", "", setting=setting)
    value = next(choice["name"] for choice in choices if choice["value"] == "5m")
    knobs.speak(monkeypatch, users={server.red.id: locale})
    await server.slash(server.red, "game settings", setting=setting.lower(), value=value.upper())
    assert (await server.table()).common_settings["clock"] == "5m"


async def test_a_list_of_labels_is_a_list_of_values(server, monkeypatch):
    knobs.speak(monkeypatch, users={server.red.id: "de"})
    choices = await server.red.autocomplete(server.channel, "game new", "modules", "", game="ascending")
    typed = ",".join(choice["name"].lower() for choice in choices[:2])
    await server.slash(server.red, "game new", game="ascending", modules=typed)
    assert set((await server.table()).settings["modules"].split(",")) == {c["value"] for c in choices[:2]}


async def test_suggestions_do_not_queue_behind_drawing_or_thinking(server):
    await server.start(game="ascending")
    mover = await server.mover()
    object.__setattr__(server.env.bot.app, "render_pool", lambda guild_id: None)
    object.__setattr__(server.env.bot.app, "compute_pool", None)
    for command, option in [("act", "action"), ("flick", "ship"), ("rules", "topic")]:
        assert await label(server, command, option, actor=mover)


async def test_a_public_menu_is_reset_so_that_the_same_choice_works_again(server):
    await server.slash(server.red, "game new", game="neutronium")
    board, before = server.board(), len(server.env.http_requests)
    choice = next(c for c in controls(board) if c.value)
    shown = (board.content, board.components, len(board.attachments))
    await choice.use(server.gold)
    assert [
        r for r in server.env.http_requests[before:] if r.method == "PATCH" and r.path.endswith("@original")
    ]
    board = server.board()
    assert (board.content, board.components, len(board.attachments)) == shown
