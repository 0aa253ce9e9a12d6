import pytest

from bot.games.registry import PRESENTERS
from bot.text.i18n import Translator
from engine.dice import Dice
from tests.chat.server import answer, controls, said


@pytest.mark.parametrize("game", ["Neutronium", "Ascending"])
async def test_help_leads_to_a_guided_game_in_two_clicks(server, game):
    server.use_text_boards()
    page = answer(await server.slash(server.red, "help"))
    assert len(page.content) < 600
    await server.press(server.red, f"Learn {game}", page)
    await server.press(server.red, "Start")
    await server.play_out()
    taught = (await server.tables.read.tables.published((await server.table()).id)).topics_taught
    assert len(set(taught)) == len(taught) >= 6
    assert "Now you know the basics" in server.board().content
    again = answer(await server.press(server.red, "Lessons"))
    assert len([choice for choice in controls(again) if choice.meaning.startswith("drules")]) == len(taught)


def lessons_in(message):
    return [line for line in message.content.splitlines() if line.startswith("💡")]


async def test_a_lesson_follows_the_player_into_panels_and_outlasts_board_and_the_next_move(server):
    await server.start(server.red, game="ascending", tutorial=True)
    first = lessons_in(server.board())
    assert len(first) == 2
    await server.slash(server.red, "board")
    assert lessons_in(server.board()) == first
    assert lessons_in(answer(await controls(server.board())[0].use(server.red))) == first
    assert lessons_in(answer(await server.slash(server.gold, "hand"))) == []
    _, panel = await server.move_by_buttons()
    assert first != lessons_in(panel) == lessons_in(server.board()) != []
    await server.restart()
    again = answer(await server.press(server.red, "Lessons"))
    assert all(lesson.removeprefix("💡 ") in again.content for lesson in first + lessons_in(panel))
    rule = controls(again)[-1]
    assert said(await rule.use(server.red)).startswith(f"### {rule.label}")


async def test_the_rules_of_the_channels_game_come_first_before_during_and_after_it(server):
    async def answering_game():
        return (await server.ask(server.gold, "rules", topic="attack")).splitlines()[-1].split()[1]

    await server.slash(server.red, "game new", game="neutronium")
    assert await answering_game() == "Neutronium"
    await server.slash(server.blue, "game join")
    await server.slash(server.red, "game start")
    assert await answering_game() == "Neutronium"
    assert "Ascending Empires" in await server.ask(server.gold, "rules", topic="wormholes")
    await server.confirmed(server.red, "game resign")
    assert await answering_game() == "Neutronium"


async def test_help_opens_a_thread_when_the_channel_is_taken(server):
    await server.start()
    paces = answer(await server.press(server.gold, "Play", answer(await server.slash(server.gold, "help"))))
    await server.press(server.gold, "Now", paces)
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
    assert len(hint.content.splitlines()) >= 2
    assert await server.ask(mover, "hint") == hint.content
    assert "nothing for you to decide" in await server.ask(other, "hint")
    assert await server.table() == before
    await controls(hint)[0].use(mover)
    assert (await server.table()).last_entry == 1


async def test_a_table_can_switch_hints_off(server):
    await server.start(hints="off")
    assert "without hints" in await server.ask(await server.mover(), "hint")
    assert "Hint" not in [button.label for button in controls(server.board())]


@pytest.mark.parametrize("game", PRESENTERS)
async def test_the_rules_tell_how_to_set_up_the_box(server, game):
    await server.slash(server.red, "game new", game=game)
    for typed in ("setup", "Aufbau", "components"):
        assert Translator("en", game)("topic-setup") in await server.ask(server.gold, "rules", topic=typed)


async def test_without_a_game_the_coloured_die_is_rolled_in_the_open(server, monkeypatch):
    faces = iter(range(1, 7))
    monkeypatch.setattr(Dice, "roll", lambda dice: next(faces))
    await server.slash(server.add("*@everyone*"), "roll")
    await server.restart()
    for _ in range(5):
        await server.press(server.blue, "Roll")
    first, *others = server.text().splitlines()
    assert first == "**\\*@\u200beveryone\\*** rolls **1** 🟢 green."
    assert [line.split()[-1] for line in others] == ["blue.", "red.", "blue.", "blue.", "red."]

    last_roll = server.board()
    await server.slash(server.red, "game new", game="neutronium")
    assert "taken for a move" in said(await server.press(server.blue, "Roll", last_roll))
