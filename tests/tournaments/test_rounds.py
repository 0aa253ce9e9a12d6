"""A tournament runs by itself, whatever happens at its tables."""

import json

import pytest

from bot.core.tasks import NoAccess
from bot.core.time import DAY, HOUR, MINUTE
from bot.features.privacy import personal_data
from bot.features.results.store import Results
from bot.features.tournaments import entries, organiser, rounds, scoring
from bot.features.tournaments.entries import Terms
from bot.features.tournaments.standings import standings_of
from bot.features.tournaments.store import BYE, Pairing, Tournaments
from bot.tables.lobby import table_settings
from bot.tables.play import ending
from bot.tables.seats import pauses, seat_handover
from engine.moves import Refused
from tests.tables.harness import CROWD, GUILD, MANAGER, RED
from tests.tables.steps import all_move, answer_motion, end, rating_changes, refused

PERSON = {person.id: person for person in CROWD}


async def begin(bot, entrants=4, game="neutronium", table_size=2, rounds=2, final_table=False, **settings):
    length = "level-1" if game == "neutronium" else "short"
    plan = Terms(game, "Cup", rounds, table_size, final_table, {"clock": "2m", "length": length, **settings})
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
    return [pairing.points for pairing in await bot.read[Tournaments].pairings_at(table.id)]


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
    assert bulletins(bot) == [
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
    await bot.apply(table.id, pauses.pause, PERSON[table.user_ids[0]])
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
    assert [what.split()[0] for what in bulletins(bot)] == ["stuck", "round", "stuck"]
    assert [table.status for table in await tables(bot)] == ["running"] * 2


async def test_the_organiser_rules_on_a_running_table_and_on_a_finished_one(bot):
    await begin(bot, 6, table_size=3)
    table, _ = await tables(bot)
    with pytest.raises(Refused, match="organiser-only"):
        await organiser.rule(bot.service, GUILD, "Cup", CROWD[0], (1, 1), 0)
    await organiser.rule(bot.service, GUILD, "Cup", MANAGER, (1, 1), 2)
    assert (await points_at(bot, table), (await bot.table(table.id)).status) == ([25, 25, 100], "abandoned")
    await organiser.rule(bot.service, GUILD, "Cup", MANAGER, (1, 1), "nobody")
    assert await points_at(bot, table) == [0, 0, 0]


async def test_a_substitute_gets_the_seat_once_both_agree_and_no_earlier_points(bot):
    await begin(bot)
    for table in await tables(bot):
        await bot.apply(table.id, seat_handover.resign, PERSON[table.user_ids[1]])
    table = (await tables(bot))[0]
    old, other = (PERSON[user_id] for user_id in table.user_ids)
    assert not await organiser.replace(bot.service, GUILD, "Cup", RED, old.id, CROWD[9], 7)
    assert await answer_motion(bot, CROWD[9]) == "open"
    assert await answer_motion(bot, old) == "carried"
    await bot.apply(table.id, seat_handover.resign, other)
    points = {standing.entry.name: standing.points for standing in (await standings(bot)).ranked}
    assert (points[CROWD[9].name], points[old.name]) == (100, 100)


async def test_an_erased_entrant_leaves_no_trace_and_holds_nobody_up(bot):
    await begin(bot, 5, table_size=3)
    first, second = await tables(bot)
    gone = PERSON[first.user_ids[0]]
    assert json.loads(await personal_data.person_export(bot.service, gone.id))["tournament_seats"]
    await personal_data.erase_person(bot.service, gone.id)
    await bot.settle()
    for table in (first, second):
        await bot.play_out(table.id)
    assert [len(table.people) for table in await tables(bot)] == [2, 2]
    (exported,) = json.loads(await personal_data.server_export(bot.service, GUILD))["tournaments"]
    assert {row["user_id"] for row in exported["entrants"]} == {
        row["user_id"] for row in exported["pairings"]
    }
    assert gone.name not in str(exported)


async def test_cancelling_frees_the_games(bot):
    await begin(bot)
    table, _ = await tables(bot)
    with refused("organiser-only"):
        await organiser.cancel(bot.service, GUILD, "Cup", CROWD[0])
    assert not await organiser.cancel(bot.service, GUILD, "Cup", RED)
    leaders = [PERSON[standing.entry.user_id] for standing in (await standings(bot)).ranked[:3]]
    assert await answer_motion(bot, *leaders) == "carried"
    await bot.play_out(table.id)
    assert (await points_at(bot, table), (await standings(bot)).champion) == ([None, None], None)


@pytest.mark.parametrize(
    ("plan", "code"),
    [
        (Terms("ascending", "Cup", table_size=5), "tournament-table-size"),
        (Terms("ascending", "Cup", settings={"mode": "solo"}), "tournament-not-solo"),
        (Terms("neutronium", "Cup", settings={"clock": "off"}), "tournament-needs-a-clock"),
        (Terms("neutronium", "Cup", settings={"length": "level-1", "level-one": "at-once"}), "without-moves"),
    ],
)
async def test_a_plan_that_cannot_be_played_is_refused(bot, plan, code):
    with pytest.raises(Refused, match=code):
        await entries.announce(bot.service, GUILD, 7, RED, plan)


async def test_a_ruling_by_scores_picks_the_highest_and_needs_the_tables_consent(bot):
    await begin(bot, length="level-2")
    table, _ = await tables(bot)
    while len(set(scores := (await bot.service.snapshot(await bot.table(table.id))).entry.scores)) == 1:
        await bot.move(table.id)
    assert not await organiser.rule(bot.service, GUILD, "Cup", RED, (1, 1), "scores", 7)
    assert await points_at(bot, table) == [None, None]
    await answer_motion(bot, *(PERSON[user_id] for user_id in table.user_ids))
    assert await points_at(bot, table) == [100 * (score == max(scores)) for score in scores]


async def test_overruling_a_finished_game_takes_it_out_of_the_ratings(bot):
    await begin(bot)
    await all_move(bot, (table := (await tables(bot))[0]).id)
    await bot.apply(table.id, seat_handover.resign, PERSON[table.user_ids[0]])
    await organiser.rule(bot.service, GUILD, "Cup", MANAGER, (1, 1), 0, 7)
    assert (await points_at(bot, table), await rating_changes(bot)) == ([100, 0], {})


async def test_a_ruling_that_keeps_the_winner_does_not_void_their_game_unasked(bot):
    await begin(bot)
    await all_move(bot, (table := (await tables(bot))[0]).id)
    await bot.apply(table.id, seat_handover.resign, PERSON[table.user_ids[0]])
    assert not await organiser.rule(bot.service, GUILD, "Cup", RED, (1, 1), 1, 7)
    assert await rating_changes(bot)


async def test_a_table_whose_players_have_all_been_erased_can_be_ruled_on(bot):
    await begin(bot)
    await bot.apply((table := (await tables(bot))[0]).id, seat_handover.resign, PERSON[table.user_ids[0]])
    for user_id in table.user_ids:
        await personal_data.erase_person(bot.service, user_id)
    assert await bot.read[Results].of_table(table.id) == []
    assert await organiser.rule(bot.service, GUILD, "Cup", MANAGER, (1, 1), "nobody", 7)


async def test_ties_go_by_wins_before_the_opponents_points(bot):
    await begin(bot, 6, rounds=3)
    tournament = (await standings(bot)).tournament
    a, b, c, d, e, f = (person.id for person in CROWD[:6])
    # A has a win against the weakest, and B two draws against the strongest.
    rounds = [[(a, 1, c, 2), (b, 1, d, 1), (e, 1, f, 2)], [(a, 2, f, 1), (b, 1, e, 1), (d, 1, c, 2)]]
    pairings = []
    for round_number, seated in enumerate(rounds, 1):
        for number, (one, place, other, other_place) in enumerate(seated, 1):
            pair = [
                Pairing(tournament.id, GUILD, round_number, number, s, u) for s, u in enumerate((one, other))
            ]
            if place == other_place:
                scoring.share_out(pair, [one, other])
            else:
                scoring.decide(pair, {one: -place, other: -other_place})
            pairings += pair
    async with bot.service.write() as transaction:
        await transaction.repos[Tournaments].save_pairings(pairings)
    found = [
        (s.points, s.wins, s.opponents) for s in (await standings(bot)).ranked if s.entry.user_id in (a, b)
    ]
    assert found == [(100, 1, 50), (100, 0, 150)]


async def test_a_game_ended_by_agreement_gives_nobody_a_win(bot):
    await begin(bot)
    for user_id in (table := (await tables(bot))[0]).user_ids:
        await end(bot, table.id, PERSON[user_id])
    assert await points_at(bot, table) == [50, 50]
    assert not any(standing.wins for standing in (await standings(bot)).ranked)


async def test_the_winner_of_the_final_is_champion_without_any_points(bot):
    await begin(bot, 4, table_size=4, rounds=1, final_table=True)
    (table,) = await tables(bot)
    last, *others = (PERSON[user_id] for user_id in table.user_ids)
    for person in (last, *others[1:]):
        await bot.apply(table.id, seat_handover.resign, person)
    (final,) = await tables(bot)
    for person in others:
        await bot.apply(final.id, seat_handover.resign, person)
    champion = (await standings(bot)).champion
    await bot.wait(10)
    assert (champion.entry.user_id, champion.points, champion.final_place) == (last.id, 0, 1)
    assert bot.discord.calls == [(last.id, "champion")]


async def test_pausing_again_and_again_holds_a_round_up_for_one_clock(bot, few_heartbeats):
    await begin(bot, clock="1d")
    table, _ = await tables(bot)
    await bot.apply(table.id, pauses.pause, staller := PERSON[table.user_ids[0]])
    await bot.wait(DAY)
    assert (await bot.table(table.id)).status == "running"
    with refused("pauses-used-up"):
        await bot.apply(table.id, pauses.pause, staller)


async def test_those_who_leave_the_server_cost_one_clock_and_are_not_seated_again(bot, few_heartbeats):
    await begin(bot, 6, clock="1d")
    deserted, *others = await tables(bot)
    bot.discord.departed |= {*deserted.user_ids, others[0].user_ids[0]}
    for table in others:
        await bot.apply(table.id, seat_handover.resign, PERSON[table.user_ids[1]])
    await bot.wait(DAY + 10)
    now = await standings(bot)
    seated = {pairing.user_id for pairing in now.pairings if pairing.round == 2}
    assert (len(seated), seated & bot.discord.departed) == (3, set())
    (bye,) = (pairing.user_id for pairing in now.pairings if pairing.number == BYE)
    assert (bye, "bye") in bot.discord.calls


async def test_a_live_tournament_calls_its_entrants_before_it_begins(bot):
    await entries.announce(bot.service, GUILD, 7, RED, Terms("neutronium", "Cup", settings={"clock": "5m"}))
    for person in CROWD[:4]:
        await entries.join(bot.service, GUILD, None, person)
    await bot.wait(3 * HOUR)
    for _ in range(2):
        await organiser.start(bot.service, GUILD, None, RED)
        await bot.wait(10)
    assert bot.discord.calls == [(person.id, "ready") for person in CROWD[:4]]
    for person in CROWD[:4]:
        assert (await standings(bot)).tournament.status == "open"
        await entries.join(bot.service, GUILD, None, person)
        await bot.settle()
    assert [table.status for table in await tables(bot)] == ["running"]


async def test_a_tournament_without_a_channel_says_so_once_and_is_cancelled_after_a_week(
    bot, monkeypatch, caplog, few_heartbeats
):
    async def gone(*_, **__):
        raise Refused("thread-failed")

    monkeypatch.setattr(bot.discord, "open_thread", gone)
    monkeypatch.setattr(rounds, "STUCK_RETRY", DAY)
    await begin(bot, clock="1d")
    await bot.wait(8 * DAY)
    assert (await standings(bot)).tournament.status == "cancelled"
    assert bot.discord.calls == [(RED.id, "stuck"), *((person.id, "cancelled") for person in CROWD[:4])]
    assert len(caplog.records) == 3


def bulletins(bot):
    posted = [json.loads(subject) for _, subject in bot.discord.announced]
    return [f"{one['what']} {one.get('round', '')}".strip() for one in posted]
