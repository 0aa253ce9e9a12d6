"""A tournament runs by itself, whatever happens at its tables."""

import json

import pytest

from bot.tables import ending, pause_and_resign, privacy, table_settings
from bot.tables.common_settings import MINUTE
from bot.tables.publisher_interface import NoAccess
from bot.tournaments import entries, organiser
from bot.tournaments.entries import Plan
from bot.tournaments.standings import standings_of
from engine.moves import Refused
from tests.tables.harness import CROWD, GUILD, MANAGER, RED

PERSON = {person.id: person for person in CROWD}


async def begin(bot, entrants=4, game="neutronium", table_size=2, rounds=2, final_table=False, **settings):
    length = "level-1" if game == "neutronium" else "short"
    plan = Plan(game, "Cup", rounds, table_size, final_table, {"clock": "2m", "length": length, **settings})
    await entries.announce(bot.service, GUILD, 7, RED, plan)
    for person in CROWD[:entrants]:
        await entries.join(bot.service, GUILD, None, person)
    await organiser.start(bot.service, GUILD, None, RED)
    await bot.settle()


async def standings(bot):
    return await standings_of(bot.read, await entries.find(bot.read, GUILD, None))


async def tables(bot):
    """The present round's tables."""
    return [await bot.table(seated[0].table_id) for seated in (await standings(bot)).tables().values()]


async def points_at(bot, table):
    return [pairing.points for pairing in await bot.read.tournaments.pairings_at(table.id)]


@pytest.mark.parametrize("game", ["neutronium", "ascending"])
async def test_the_named_entrant_goes_first_and_hints_are_off(bot, game):
    await begin(bot, 9, game, table_size=3)
    for table in await tables(bot):
        assert (table.status, table.wait.seat, table.common_settings["hints"]) == ("running", 0, "off")
        with pytest.raises(Refused, match="fixed-by-tournament"):
            await bot.apply(table.id, table_settings.configure, MANAGER, {"hints": "on"})


async def test_rounds_follow_each_other_and_the_final_table_names_the_champion(bot):
    await begin(bot, 5, rounds=2, final_table=True)
    for _ in range(3):
        for table in await tables(bot):
            last = await bot.play_out(table.id)
            await bot.restart()
    table = await standings(bot)
    assert table.tournament.status == "finished"
    assert table.champion.entry.user_id in [last.occupants[seat].user_id for seat in last.outcome.winners]
    assert sum(standing.points for standing in table.ranked) == 2 * (2 * 100 + 100)
    assert [subject.split(" ", 1)[1] for _, subject in bot.discord.announced] == [
        "round 1",
        "round 2",
        "round 3",
        "end",
    ]


async def test_a_no_show_loses_and_drops_out_and_can_come_back(bot):
    await begin(bot)
    table, other = await tables(bot)
    absent, present = (PERSON[user_id] for user_id in table.user_ids)
    await bot.play_out(other.id)
    while (await bot.table(table.id)).live:
        await (bot.wait(2 * MINUTE) if await bot.mover(table.id) is absent else bot.move(table.id))
    assert await points_at(bot, table) == [0, 100]
    now = await standings(bot)
    assert (now.tournament.round, now.entry_of(absent.id).active, now.entry_of(present.id).active) == (
        2,
        False,
        True,
    )
    await entries.join(bot.service, GUILD, None, absent)
    assert (await standings(bot)).entry_of(absent.id).active


async def test_a_tournament_that_nobody_attends_ends_without_a_champion(bot):
    await begin(bot)
    await bot.wait(60 * MINUTE)
    table = await standings(bot)
    assert table.tournament.status == "finished"
    assert not await bot.read.tables.of_server(GUILD, live=True)
    assert table.champion is None


async def test_a_drop_out_resigns_and_an_ended_game_is_a_draw(bot):
    await begin(bot)
    first, second = await tables(bot)
    await entries.leave(bot.service, GUILD, None, PERSON[first.user_ids[0]])
    await bot.apply(second.id, ending.ask_to_end, MANAGER, "end")
    assert (await points_at(bot, first), await points_at(bot, second)) == ([0, 100], [50, 50])
    assert [len(table.people) for table in await tables(bot)] == [2]


async def test_a_deleted_thread_is_replaced_at_once(bot):
    await begin(bot)
    table, _ = await tables(bot)
    await bot.maintenance.channel_deleted(table.channel_id)
    await bot.settle()
    moved = await bot.table(table.id)
    assert (moved.status, bot.discord.threads[moved.channel_id][2]) == ("running", table.user_ids)
    assert moved.channel_id != table.channel_id


async def test_a_pause_lasts_only_so_long(bot):
    await begin(bot)
    table, _ = await tables(bot)
    await bot.apply(table.id, pause_and_resign.pause, PERSON[table.user_ids[0]])
    await bot.wait(14 * MINUTE)
    assert (await bot.table(table.id)).status == "paused"
    await bot.wait(MINUTE + 1)
    assert (await bot.table(table.id)).status == "running"


async def test_a_break_between_levels_lasts_only_so_long(bot):
    await begin(bot, length="intro", table_size=4)
    (table,) = await tables(bot)
    while not (await bot.table(table.id)).wait.resting:
        await bot.move(table.id)
    await bot.wait(15 * MINUTE + 1)
    assert not (await bot.table(table.id)).wait.resting


async def test_threads_that_cannot_be_opened_are_reported_once_and_opened_later(bot, monkeypatch):
    async def refused(*_, **__):
        raise NoAccess

    with monkeypatch.context() as patch:
        patch.setattr(bot.discord, "open_thread", refused)
        await begin(bot, clock="1d")
        await bot.wait(30 * MINUTE)
    await bot.wait(10 * MINUTE)
    assert [subject.split()[1] for _, subject in bot.discord.announced] == ["stuck", "round"]
    assert [table.status for table in await tables(bot)] == ["running"] * 2


async def test_the_organiser_rules_on_a_running_table_and_on_a_finished_one(bot):
    await begin(bot, 6, table_size=3)
    table, _ = await tables(bot)
    with pytest.raises(Refused, match="organiser-only"):
        await organiser.rule(bot.service, GUILD, "Cup", CROWD[0], (1, 1), 0)
    await organiser.rule(bot.service, GUILD, "Cup", RED, (1, 1), 2)
    assert (await points_at(bot, table), (await bot.table(table.id)).status) == ([25, 25, 100], "abandoned")
    await organiser.rule(bot.service, GUILD, "Cup", RED, (1, 1), "nobody")
    assert await points_at(bot, table) == [0, 0, 0]


async def test_a_substitute_gets_the_seat_and_its_points(bot):
    await begin(bot)
    table, _ = await tables(bot)
    await organiser.replace(bot.service, GUILD, "Cup", RED, table.user_ids[0], CROWD[9])
    await bot.apply(table.id, pause_and_resign.resign, PERSON[table.user_ids[1]])
    leader = (await standings(bot)).ranked[0]
    assert (leader.entry.name, leader.points) == (CROWD[9].name, 100)


async def test_an_erased_entrant_leaves_no_trace_and_holds_nobody_up(bot):
    await begin(bot, 5, table_size=3)
    first, second = await tables(bot)
    gone = PERSON[first.user_ids[0]]
    assert json.loads(await privacy.person_export(bot.read, gone.id))["tournament_seats"]
    await privacy.erase_person(bot.service, gone.id)
    await bot.settle()
    for table in (first, second):
        await bot.play_out(table.id)
    assert [len(table.people) for table in await tables(bot)] == [2, 2]
    (exported,) = json.loads(await privacy.server_export(bot.service, GUILD))["tournaments"]
    assert {row["user_id"] for row in exported["entrants"]} == {
        row["user_id"] for row in exported["pairings"]
    }
    assert gone.name not in str(exported)


async def test_cancelling_frees_the_games(bot):
    await begin(bot)
    table, _ = await tables(bot)
    await organiser.cancel(bot.service, GUILD, "Cup", RED)
    await bot.play_out(table.id)
    assert (await points_at(bot, table), (await standings(bot)).champion) == ([None, None], None)


@pytest.mark.parametrize(
    ("plan", "code"),
    [
        (Plan("ascending", "Cup", table_size=5), "tournament-table-size"),
        (Plan("ascending", "Cup", settings={"mode": "solo"}), "tournament-not-solo"),
        (Plan("neutronium", "Cup", settings={"clock": "off"}), "tournament-needs-a-clock"),
        (Plan("neutronium", "Cup", settings={"length": "level-1", "level-one": "at-once"}), "without-moves"),
    ],
)
async def test_a_plan_that_cannot_be_played_is_refused(bot, plan, code):
    with pytest.raises(Refused, match=code):
        await entries.announce(bot.service, GUILD, 7, RED, plan)
