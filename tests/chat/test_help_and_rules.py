import pytest

from tests.chat.server import answer, controls, said


@pytest.mark.parametrize("game", ["Neutronium", "Ascending"])
async def test_help_leads_to_a_guided_game_in_two_clicks(server, game):
    server.use_text_boards()
    page = answer(await server.slash(server.red, "help"))
    assert len(page.content) < 600
    await server.press(server.red, f"Learn {game}", page)
    await server.press(server.red, "Start")
    lessons = set()
    while (await server.table()).status == "running":
        lessons |= {line for line in server.board().content.splitlines() if line.startswith("💡")}
        await server.move_by_command()
    taught = (await server.tables.read.tables.published((await server.table()).id)).taught
    assert len(set(taught)) == len(taught) >= len(lessons) >= 6
    assert "Now you know the basics" in server.board().content


async def test_help_opens_a_thread_when_the_channel_is_taken(server):
    await server.start()
    await server.press(server.gold, "Play", answer(await server.slash(server.gold, "help")))
    assert (await server.table(server.channel.threads[0])).host == server.gold.id


@pytest.mark.parametrize(
    ("typed", "title"),
    [("tribute", "Tribute"), ("TRIBTUE", "Tribute"), ("paradox", "Paradox X"), ("ramm", "Ram")],
)
async def test_rules_forgives_how_a_topic_is_typed(server, typed, title):
    (first, *_) = await server.red.autocomplete(server.channel, "rules", "topic", typed)
    assert title.lower() in first["name"].lower()
    assert await server.ask(server.red, "rules", topic=first["value"]) == await server.ask(
        server.red, "rules", topic=typed
    )


async def test_rules_opens_on_the_current_decision_and_leads_to_every_topic(server):
    assert "which game" in await server.ask(server.red, "rules")
    assert "nothing on that" in await server.ask(server.red, "rules", topic="xqzzy")
    await server.start()
    before = await server.ask(server.gold, "rules")
    await server.move_by_buttons()
    page = answer(await server.slash(server.gold, "rules"))
    assert page.content != before
    chapter = controls(page)[-1]
    assert chapter.label in said(await chapter.use(server.gold))


@pytest.mark.parametrize("game", ["neutronium", "ascending"])
async def test_a_hint_explains_a_move_and_touches_neither_the_game_nor_its_dice(server, game):
    await server.start(game=game)
    mover, other = await server.in_order()
    before = await server.table()
    hint = answer(await server.press(mover, "Hint"))
    assert len(hint.content.splitlines()) == 2
    assert await server.ask(mover, "hint") == hint.content
    assert "nothing for you to decide" in await server.ask(other, "hint")
    assert await server.table() == before
    await controls(hint)[0].use(mover)
    assert (await server.table()).last_entry == 1


async def test_a_table_can_switch_hints_off(server):
    await server.start(hints="off")
    assert "without hints" in await server.ask(await server.mover(), "hint")
    assert "Hint" not in [button.label for button in controls(server.board())]
