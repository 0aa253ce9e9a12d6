"""Reviews, through Discord."""

import json
from pathlib import Path
from unittest.mock import ANY

import pytest

from bot.features.review import reviews
from bot.features.review.store import Reviews
from engine.ascending.game import Ascending
from engine.moves import Refused
from engine.neutronium.game import Neutronium
from engine.review.reviewable import Rollouts
from tests.chat import knobs
from tests.chat.server import Server, answer, control, controls, said

SAVED_GAMES = Path(__file__).parents[1] / "saved_games"
WASTEFUL = {"ascending": ("short", "End turn|Pass", 4), "neutronium": ("evening", "Just land|Reroll|Roll", 8)}
"""For each game, a length, the labels of poor moves, and how many moves are played."""


@pytest.fixture(autouse=True)
def little_effort(monkeypatch):
    for rules in Ascending, Neutronium:
        monkeypatch.setattr(rules, "notable", 0.03)
        monkeypatch.setattr(rules, "screening", Rollouts(2, range(1)))
        monkeypatch.setattr(rules, "confirming", Rollouts(6, range(1)))


async def press(actor, message, label):
    return answer(await control(message, label).use(actor))


async def badly_played(server, game="ascending", **settings):
    """Plays a few poor moves and resigns. Returns the table, and the person who moved first."""
    length, poor, moves = WASTEFUL[game]
    await server.start(game=game, **{"length": length, **settings})
    first = await server.mover()
    for _ in range(moves):
        choices = await (mover := await server.mover()).autocomplete(server.channel, "act", "action", "")
        wanted = [c for label in poor.split("|") for c in choices if c["name"].startswith(label)]
        await server.slash(mover, "act", action=[*wanted, *choices][0]["value"])
    await server.confirmed(server.blue, "game resign")
    return await server.table(), first


async def ended_at_once(server):
    await server.start()
    await server.confirmed(server.blue, "game resign")
    return await server.table()


async def test_a_hint_after_the_game_leads_to_the_review(server):
    await ended_at_once(server)
    assert "`/game review`" in await server.ask(server.red, "hint")


def records(server):
    return [server.sql(f"SELECT * FROM {table}") for table in ("games", "log", "results", "reviews")]


@pytest.mark.parametrize("game", WASTEFUL)
async def test_a_mistake_is_shown_and_mended_in_private_and_changes_no_record(server, game):
    _, player = await badly_played(server, game)
    public = server.text()
    overview = answer(await server.press(player, "Review"))
    assert overview.attachments[0].filename.startswith("review")
    assert "by luck" in overview.content
    before = records(server)

    page = await press(player, overview, "^1 · Turn")
    assert page.attachments
    board = await press(player, page, "Try it again")
    assert "changes no record" in board.content
    for _ in range(12):
        board = answer(await controls(board)[0].use(player))
        if controls(board)[0].label == "Try it again":
            break
    assert "in the game" in board.content
    assert (await press(player, board, "Back to the review")).content == overview.content
    assert (records(server), server.text()) == (before, public)


async def test_the_games_own_move_is_told_as_the_same_and_a_second_click_makes_no_move(server):
    server.use_text_boards()
    _, player = await badly_played(server)
    overview = answer(await server.press(player, "Review"))
    assert "from the start to the end" in overview.content
    board = await press(player, await press(player, overview, "^1 · Turn"), "Try it again")
    passing = control(board, "End turn|Pass")
    result = answer(await passing.use(player))
    assert "The same as in the game" in result.content
    again = await press(player, result, "Try it again")
    stale = answer(await knobs.click_as_remembered(player, server.channel, again, passing.custom_id))
    assert "changes no record" in stale.content


async def test_a_game_by_eye_is_tried_again_by_eye(server):
    _, player = await badly_played(server, aim="by-eye")
    page = await press(player, answer(await server.press(player, "Review")), "^1 · Turn")
    scope = await press(player, await press(player, page, "Try it again"), "^Ship 1")
    wrong, right, late = [await server.press(player, "Flick…", scope) for _ in range(3)]
    assert "0 to 360" in said(await player.submit_modal(wrong, {"bearing": "left", "power": "2"}))
    for form in right, late:
        await player.submit_modal(form, {"bearing": "92,5", "power": "2"})
    ((moves,),) = server.sql("SELECT moves FROM review_tries")
    assert [move[:4] for move in json.loads(moves)] == [["flick", ANY, 92.5, 2]]


async def test_a_spectator_reads_it_in_german_and_can_point_to_nobodys_mistakes(server, monkeypatch):
    await badly_played(server)
    knobs.speak(monkeypatch, users={server.gold.id: "de"})
    overview = answer(await server.slash(server.gold, "game review"))
    assert "durch Glück" in overview.content
    assert "Entscheidungen von" not in overview.content
    theirs = await press(server.gold, overview, "Red")
    assert "Besser:" in theirs.content
    await press(server.gold, theirs, "Teilen")
    assert server.messages()[-1].attachments
    assert "by luck" in server.messages()[-1].content
    assert "costliest" not in server.messages()[-1].content
    await press(server.red, answer(await server.press(server.red, "Review", server.messages()[-1])), "Share")
    assert "costliest decisions of" in server.messages()[-1].content


async def test_a_long_games_verdicts_are_worded_as_guesses(server):
    server.use_text_boards()
    _, player = await badly_played(server, length="full")
    overview = answer(await server.press(player, "Review"))
    assert "as suggestions" in overview.content
    assert "Probably better" in (await press(player, overview, "^1 · Turn")).content


async def test_a_running_game_is_never_opened(server):
    await server.start()
    assert "still being played" in await server.ask(server.manager, "game review")
    await server.confirmed(server.blue, "game resign")
    overview = answer(await server.slash(server.red, "game review"))
    assert [c.label for c in controls(overview)] == ["Share"]


async def test_an_imported_game_of_the_first_release_is_reviewed(server):
    server.use_text_boards()
    file = "game.json", (SAVED_GAMES / "neutronium-intro-v1.json").read_bytes()
    await server.slash(server.red, "game import", file=file)
    (listed,) = await server.red.autocomplete(server.channel, "game review", "table", "")
    assert "by decisions" in await server.ask(server.red, "game review", table=listed["value"])
    other = Server(server.env, server.database, "Other", [person.user for person in server.people])
    assert "by decisions" not in await other.ask(other.red, "game review", table=listed["value"])


async def test_the_work_shows_its_progress_and_is_done_once(server, monkeypatch):
    server.use_text_boards()
    await badly_played(server)
    monkeypatch.setattr(reviews, "SECONDS_AT_A_TIME", 0)

    def bars():
        texts = (str(request.json) for request in server.env.http_requests)
        return [text for text in texts if "going through the game" in text]

    first = await server.ask(server.red, "game review")
    assert len(set(shown := bars())) > 2
    assert await server.ask(server.red, "game review") == first
    assert bars() == shown


async def test_a_member_has_one_review_under_way_and_it_survives_a_restart(server, monkeypatch):
    server.use_text_boards()
    one, two = await ended_at_once(server), await ended_at_once(server)
    with monkeypatch.context() as idle:
        idle.setattr(server.tables.background, "start", lambda key, work: None)
        await reviews.request(server.tables, one, server.red.id)
        with pytest.raises(Refused, match="review-one-at-a-time"):
            await reviews.request(server.tables, two, server.red.id)
        await reviews.request(server.tables, two, server.blue.id)
        await server.env.settle()
        assert not (await server.tables.read[Reviews].get(one.id)).done
    server.env.backend.advance_clock(2 * reviews.CHECK_AGAIN)
    await server.restart()
    assert [(await server.tables.read[Reviews].get(table.id)).done for table in (one, two)] == [True, True]
    assert server.sql("SELECT asked_by FROM reviews") == [(None,), (None,)]


async def test_a_damaged_game_says_so_and_holds_nobodys_place(server, logged_errors):
    server.use_text_boards()
    await badly_played(server)
    server.sql("DELETE FROM log WHERE number = 1")
    assert "could not be reviewed" in await server.ask(server.red, "game review")
    assert logged_errors.pop()
    assert server.sql("SELECT * FROM reviews") == []


async def test_stats_and_the_export_have_ones_reviews_until_they_are_erased(server):
    table, player = await badly_played(server)
    assert "🔍" not in await server.ask(player, "stats")
    overview = answer(await server.press(player, "Review"))
    await press(player, await press(player, overview, "^1 · Turn"), "Try it again")
    assert "in the one reviewed game" in await server.ask(player, "stats")
    export = json.loads(await server.file(answer(await server.slash(player, "me", data="export"))))
    assert [row["game_id"] for row in (*export["reviews"], *export["review_tries"])] == [table.id] * 2
    await server.confirmed(player, "me", data="erase")
    assert server.sql("SELECT * FROM review_tries") == []
    assert player.name not in await server.ask(server.gold, "game review")
