"""Whole tournaments, from their announcement to their champion."""

import pytest

from bot.core.tasks import Unreachable
from bot.features.tournaments import rounds
from tests.chat import knobs
from tests.chat.server import answer, controls, said


async def announce(server, entrants, **options):
    server.use_text_boards()
    await server.slash(server.manager, "tournament new", name="Winter *Cup*", **options)
    announcement, people = server.board(), [server.add(f"E{number}") for number in range(entrants)]
    for person in people:
        await controls(announcement)[0].use(person)
    return announcement, {person.id: person for person in people}


async def running(server):
    """The tournament's tables with their threads, once all of a round's are open."""
    await server.env.advance_time(15)
    tables = await server.tables.read.tables.of_server(server.guild.id, live=True)
    return [(table, knobs.handle_of(server.env, server.guild, table.channel_id)) for table in tables]


@pytest.mark.parametrize(
    ("entrants", "game", "size", "sizes"),
    [
        (5, "neutronium", 2, [[2, 2], [2, 2], [2]]),
        (12, "ascending", 4, [[4, 4, 4], [3, 4, 4], [4]]),
        (13, "neutronium", 4, [[3, 3, 3, 4], [4, 4, 4], [4]]),
        (64, "neutronium", 4, [[4] * 16, [3] + [4] * 15, [4]]),
    ],
)
async def test_two_actions_take_the_organiser_from_sign_up_to_champion(server, entrants, game, size, sizes):
    announcement, people = await announce(
        server, entrants, game=game, rounds=2, table_size=size, final_table=True
    )
    assert "Ties go by wins" in announcement.content
    await server.press(server.manager, "Start", announcement)
    await server.restart()
    for number, expected in enumerate(sizes, 1):
        tables = await running(server)
        assert sorted(len(table.people) for table, _ in tables) == expected
        assert ("Final table" if number == 3 else f"Round {number} of 2") in server.messages()[-1].content
        for index, (table, thread) in enumerate(tables):
            winner, *others = (people[user_id] for user_id in table.user_ids)
            assert all(server.pings(person) for person in (winner, *others))
            if (number, index) == (1, 0):
                assert "withdrawn" in await server.confirmed(others.pop(), "tournament leave")
                await server.restart()
            for person in others:
                await server.confirmed(person, "game resign", thread)
    assert not await running(server)
    assert f"Champion: **{table.people[0].name}**" in server.messages()[-1].content


async def test_the_organiser_rules_replaces_and_cancels_in_german(server, monkeypatch):
    _, people = await announce(server, 4, game="neutronium", table_size=2, language="de")
    knobs.speak(monkeypatch, users={server.manager.id: "de"})
    assert "organiser" in await server.ask(server.red, "tournament start")
    await server.slash(server.manager, "tournament start")
    assert "Runde 1 von 3" in server.messages()[-1].content

    panel = answer(await server.slash(server.manager, "tournament show"))
    for label in ("entscheiden", "Tisch 1", "gewinnt"):
        panel = answer(await server.press(server.manager, label, panel))
    assert "Die Partie endet damit endgültig" in panel.content
    await controls(panel)[0].use(server.manager)
    assert "Über Runde 1, Tisch 1 von" in server.messages()[-1].content

    ((table, thread),) = await running(server)
    old = people[table.user_ids[0]]
    await server.confirmed(server.manager, "tournament replace", entrant=old, substitute=server.red)
    await server.press(server.red, "I agree", server.messages()[-1])
    assert await server.mover(thread) is server.red
    assert f"<#{thread.id}>" in said(await server.slash(server.red, "tournament show"))
    await server.confirmed(server.manager, "tournament cancel")
    assert "abgesagt" in server.messages()[-1].content


async def test_a_thread_that_was_opened_for_nothing_is_used_at_the_next_try(server, monkeypatch):
    announcement, _ = await announce(server, 4, game="neutronium", table_size=2)

    async def interrupted(*_):
        raise Unreachable

    with monkeypatch.context() as patch:
        patch.setattr(rounds, "_start_table", interrupted)
        await server.press(server.manager, "Start", announcement)
    await server.restart()
    tables = await running(server)
    threads = [c.id for c in server.env.backend.channels.values() if c.parent_id == server.channel.id]
    assert sorted(thread.id for _, thread in tables) == sorted(threads)
    assert len(threads) == 2


async def test_a_tournament_whose_channel_is_deleted_says_so_elsewhere_and_goes_on_there(server):
    await announce(server, 4, game="neutronium", table_size=2)
    await server.slash(server.manager, "tournament start")
    doomed, server.channel = server.channel, server.guild.create_text_channel("general")
    for channel in (*doomed.threads, doomed):
        server.env.backend.delete_channel(channel.id)
    await server.env.advance_time(3600)
    assert "I cannot open the tables" in server.pings(server.manager)[-1]
    await server.slash(server.manager, "tournament start")
    assert [table.status for table, _ in await running(server)] == ["running"] * 2
    assert "I cannot open" not in server.text()


async def test_the_reminder_of_a_tournament_that_is_cancelled_promises_no_start(server):
    await server.slash(server.red, "tournament new", name="Cup", game="neutronium", starts="in 3 days 19:00")
    ((planned_at,),) = server.sql("SELECT planned_at FROM tournaments")
    server.env.backend.advance_clock(planned_at - server.tables.now() - 600)
    await server.restart()
    assert "It begins by itself" in server.messages()[1].content
    await server.confirmed(server.red, "tournament cancel")
    assert server.messages()[1].content == "🏆 **Cup**\nIt has been cancelled."
