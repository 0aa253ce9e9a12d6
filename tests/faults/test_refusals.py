"""What the real Discord strips, refuses or does not offer, on a simulated clock."""

import pytest

from bot.core.time import DAY, HOUR, MINUTE
from bot.features.daily import subscriptions
from bot.features.daily.store import PuzzleReminders
from tests.chat.server import said
from tests.chat.test_daily import pass_time, play
from tests.chat.test_home import name_home
from tests.chat.test_tournaments import announce, running
from tests.daily.samples import Generator, best_line
from tests.loopback.differences import set_tags

pytestmark = pytest.mark.usefixtures("strict_discord")


def requests(server, method, ending):
    return [r for r in server.env.http_requests if r.method == method and r.path.endswith(ending)]


@pytest.mark.parametrize(("stripped", "edits"), [("[\u2068\u2069]", 0), ("ש", 1)])
async def test_a_name_that_discord_alters_brings_one_board_and_one_ping(
    server, strict_discord, stripped, edits
):
    strict_discord.stripped = stripped
    server.use_text_boards()
    await server.start(server.add("שלום"), server.add("שרה"))
    await server.env.advance_time(MINUTE)
    _, next_one = await server.in_order()
    posts, pings = len(requests(server, "POST", "/messages")), len(server.pings(next_one))
    await server.pass_turn()
    assert len(requests(server, "POST", "/messages")) - posts == 1
    assert len(server.pings(next_one)) - pings == 1
    assert len(requests(server, "PATCH", f"/{server.board().id}")) == edits


async def test_a_board_whose_reply_was_lost_is_corrected_if_only_its_words_are_behind(server):
    await server.slash(server.red, "game new", game="neutronium")
    await server.slash(server.gold, "game join")
    ((recorded,),) = server.sql("SELECT display FROM games")
    await server.slash(server.red, "board")
    lost = server.board()
    server.sql(f"UPDATE games SET display = X'{recorded.hex()}'")
    await server.slash(server.blue, "game join")
    (board,) = server.messages()
    assert board.id == lost.id
    assert "Blue" in board.content


@pytest.mark.parametrize(
    ("refusal", "soon", "next_day"),
    [
        ((400, 50033), 0, 1),
        ((403, 40003), 1, 2),
        ((503, 0), 1, 2),
        ((403, 20026), 0, 1),
        ((400, 50007), 0, 0),
    ],
)
async def test_one_members_direct_messages_hold_up_nobody_elses_reminder(
    server, strict_discord, monkeypatch, refusal, soon, next_day
):
    Generator(monkeypatch)
    for person in (server.red, server.blue):
        await subscriptions.start_reminders(
            server.tables, server.guild.id, server.channel.id, person.id, "en"
        )
        await server.env.advance_time(1)
    strict_discord.unopenable[server.red.id] = refusal

    def reminders():
        return [len(server.messages(person.user.dm_channel)) for person in (server.red, server.blue)]

    await pass_time(server, DAY)
    await server.env.advance_time(10)
    assert reminders() == [0, 1]
    strict_discord.unopenable.clear()
    await server.env.advance_time(10 * MINUTE)
    assert reminders() == [soon, 1]
    await pass_time(server, DAY)
    assert reminders() == [next_day, 2]


@pytest.mark.parametrize(
    ("refusal", "told"), [((400, 50033), "cannot send you"), ((403, 40003), "Try again in")]
)
async def test_reminders_are_not_promised_if_the_first_message_fails(
    server, strict_discord, monkeypatch, refusal, told
):
    Generator(monkeypatch)
    server.use_text_boards()
    result = await play(server, server.red, best_line("neutronium"))
    strict_discord.unopenable[server.red.id] = refusal
    assert told in said(await server.press(server.red, "Remind me", result))
    assert await server.tables.read[PuzzleReminders].of_person(server.red.id) is None


async def test_the_cap_on_threads_and_a_blocked_title_are_named(server, strict_discord):
    strict_discord.most_threads = 0
    assert "as many open threads" in await server.ask(server.red, "game new", game="neutronium", thread=True)
    assert "as many open threads" in await server.ask(server.manager, "server check")
    strict_discord.most_threads, strict_discord.automod = 1000, "Neutronium"
    assert "AutoMod blocks" in await server.ask(server.red, "game new", game="neutronium", thread=True)
    strict_discord.automod = None
    server.env.inject_error("POST", "/channels/*/threads", status=503)
    assert "did not answer" in await server.ask(server.red, "game new", game="neutronium", thread=True)
    assert not server.channel.threads


async def test_a_title_that_automod_refuses_goes_without_what_members_wrote(server, strict_discord):
    announcement, _ = await announce(server, 4, game="neutronium", table_size=4)
    strict_discord.automod = "Winter"
    await server.press(server.manager, "Start", announcement)
    assert len(await running(server)) == 1
    await server.slash(server.add("Winter"), "game new", game="ascending", thread=True)
    titles = [thread.name for thread in server.channel.threads]
    assert titles == ["Neutronium Expansion · Round 1, table 1", "Ascending Empires"]


async def test_a_thread_is_found_again_although_discord_has_altered_its_title(server):
    publisher, title = server.env.bot.app.publisher, "Cup of 👩\u200d🚀 · Final table"
    first = await publisher.open_thread(server.channel.id, title, [], reuse=True)
    await server.env.settle()
    assert await publisher.open_thread(server.channel.id, title, [], reuse=True) == first


@pytest.mark.parametrize("obstacle", ["cap", "automod", "tag"])
async def test_a_forum_that_takes_no_post_for_results_is_not_asked_for_ever(server, strict_discord, obstacle):
    await name_home(server, home := server.guild.create_forum_channel("games"))
    await server.slash(server.red, "game new", game="neutronium", seats="2")
    await server.press(server.blue, "Join", channel=(thread := home.threads[0]))
    await server.both_move(thread)
    strict_discord.most_threads = 1 if obstacle == "cap" else 1000
    strict_discord.automod = "Results" if obstacle == "automod" else None
    strict_discord.tag_required = {home.id} if obstacle == "tag" else set()
    await server.confirmed(server.blue, "game resign", thread)
    await server.env.advance_time(HOUR)
    assert strict_discord.threads_asked_for == 2
    assert "🥇" in server.board(thread).content


@pytest.mark.parametrize(
    ("tags", "chosen"),
    [
        (["EU", "🎲", "Red", "Ascending"], []),
        (["EU", "🚀 neutronium", "Neutronium Cup"], [2]),
        (["Neutronium Cup", "Neutronium-Expansion"], [2]),
    ],
)
async def test_a_post_gets_a_tag_that_names_its_game_in_whole_words(server, tags, chosen):
    await name_home(server, home := server.guild.create_forum_channel("games"))
    set_tags(server.env.backend, home, *tags)
    await server.slash(server.red, "game new", game="neutronium")
    assert server.env.backend.get_channel(home.threads[0].id).applied_tags == chosen


async def test_only_managers_are_offered_the_servers_commands(server):
    offered = [set(person.available_commands(server.channel)) for person in (server.red, server.manager)]
    assert offered[1] - offered[0] == {name for name in offered[1] if name.startswith("server ")} != set()


async def test_suggestions_that_come_too_late_cost_one_line_in_the_log(server, caplog):
    server.env.inject_error("POST", "/interactions/*", status=404, code=10062)
    server.unanswered = 1
    await server.red.autocomplete(server.channel, "rules", "topic", "")
    assert [(record.getMessage(), record.exc_info) for record in caplog.records] == [
        ("No suggestions, since a request failed (status 404, code 10062)", None)
    ]
