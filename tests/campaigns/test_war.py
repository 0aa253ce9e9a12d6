"""A war's course, and what counts for it."""

import json

import pytest

from bot.core.time import DAY, HOUR, WEEK, day_of
from bot.features.campaigns import box_games, membership, news, seasons
from bot.features.campaigns.seasons import Season
from bot.features.campaigns.store import WAR, Campaigns
from bot.features.campaigns.war import course, dispatches, efforts, screens
from bot.features.campaigns.war.fronts import Posting
from bot.features.campaigns.war.situation import situation_of
from bot.features.daily import attempts
from bot.features.privacy import personal_data
from bot.features.results import voiding
from bot.store import server_transfer
from bot.tables.lobby import matchmaking, rematch, table_settings
from bot.tables.seats import seat_handover
from bot.text.i18n import LANGUAGES, Translator
from engine.setup import Result
from engine.war import honours
from tests.daily.samples import Generator, best_line
from tests.tables.harness import BLUE, CROWD, GOLD, GREEN, GUILD, MANAGER, MOVED_ROWS, RED, Harness
from tests.tables.steps import all_move, refused, to_person

pytestmark = pytest.mark.usefixtures("few_heartbeats")


async def found(bot, **season):
    campaign = await seasons.found(bot.service, GUILD, WAR, "Long Night", GREEN, Season(**season))
    await bot.settle()
    return campaign


@pytest.fixture
async def war(bot, monkeypatch):
    monkeypatch.setattr(course, "new_seed", lambda: "war")
    return await found(bot)


async def now(bot, war):
    return await situation_of(bot.read, await bot.read[Campaigns].get(war.id))


async def given(bot, war):
    situation = await now(bot, war)
    return {situation.members[number].name: strength for number, strength in situation.strengths.items()}


async def posting(bot, war, game="neutronium", alone=False):
    chapter = (await now(bot, war)).war.chapter
    return next(
        Posting(war.id, chapter.number, front.system, number)
        for front in chapter.fronts
        for number, mission in enumerate(front.missions)
        if (mission.game, mission.alone) == (game, alone)
    )


async def box(bot, campaign, *people):
    results = [
        (person, Result(place, int(bot.now // HOUR) % 999 - place)) for place, person in enumerate(people, 1)
    ]
    game_id = (await box_games.record(bot.service, campaign.id, people[0], None, results, 7, "ascending"))[
        0
    ].game_id
    for person in people[1:]:
        await box_games.confirm(bot.service, GUILD, game_id, person)
    await bot.settle()
    return game_id


async def line(bot, source):
    return "".join(await screens.effort_line(bot.read, GUILD, source, Translator()))


def dispatched(bot):
    posts = [json.loads(subject) for kind, subject in bot.discord.announced if kind == efforts.DISPATCH]
    return [post["chapter"] for post in posts if not post["only_correct"]]


async def test_a_front_sets_its_tables_game_and_gets_their_strength(bot, war):
    front = await posting(bot, war)
    _, mission = front.found_in((await now(bot, war)).war)
    table_id = await bot.open(RED, campaign=front.key)
    assert (await bot.table(table_id)).settings.items() >= mission.settings.items()
    with refused("fixed-by-campaign"):
        await bot.apply(table_id, table_settings.configure, RED, {"length": "level-1"})
    assert [
        t.id for t in await matchmaking.fitting(bot.service, GUILD, BLUE.id, "neutronium", "now", front.key)
    ] == [table_id]
    other = front._replace(system=99).key
    assert await matchmaking.fitting(bot.service, GUILD, BLUE.id, "neutronium", "now", other) == []
    with refused("front-closed"):
        await bot.open(RED, campaign=other)

    table = await bot.play_out(await bot.start(campaign=front.key))
    assert sorted((await given(bot, war)).values()) == [12, 14]
    assert (await now(bot, war)).tally.filled[front.system] == 26
    assert "**+26** for" in await line(bot, table.id)
    assert (await rematch.open_rematch(bot.service, table, RED, 99)).series.key == front.key


async def test_a_front_of_a_closed_chapter_opens_no_table_even_if_its_system_is_a_front_again(bot, war):
    await bot.wait(WEEK)
    front = await posting(bot, war)
    assert front.chapter == 2
    with refused("front-closed"):
        await bot.open(RED, campaign=front._replace(chapter=1).key)
    assert (await bot.table(await bot.open(RED, campaign=front.key))).series.key == front.key


async def test_any_other_game_counts_and_the_same_company_only_once(bot, war):
    await seasons.found(bot.service, GUILD, "neutronium", "Saga", RED)
    first = await bot.play_out(await bot.start(length="level-1"))
    assert first.series.name == "Saga"
    assert set(await given(bot, war)) == {"Red", "Blue"}
    for _ in range(4):
        last = await bot.play_out(await bot.start(length="level-1", campaign="none"))
    assert max((await given(bot, war)).values()) == 14
    assert "same company" in await line(bot, last.id)


async def test_giving_up_gives_nothing_to_anybody_and_stores_nobody(bot, war):
    await all_move(bot, table_id := await bot.start(length="intro"))
    await bot.apply(table_id, seat_handover.resign, RED)
    assert (await now(bot, war)).members == {}
    assert "to its end" in await line(bot, table_id)


async def test_a_game_without_a_move_gives_nothing(bot, war):
    table = await bot.table(
        await bot.start(RED, computers=["expert"], length="level-1", **{"level-one": "at-once"})
    )
    assert table.status == "finished"
    assert await given(bot, war) == {}
    assert "their own moves" in await line(bot, table.id)


async def test_a_game_that_a_substitute_finished_is_not_called_unfinished(bot, war):
    await all_move(bot, table_id := await bot.start(length="level-1"))
    await to_person(bot, table_id, BLUE, GOLD)
    await bot.play_out(table_id)
    assert "from start to end" in await line(bot, table_id)


async def test_the_last_battle_shows_a_prize_as_soon_as_it_is_won(bot, war):
    assert (await now(bot, war)).last_battle.head_start == 0
    await box(bot, war, RED, BLUE)
    situation = await now(bot, war)
    (won,) = (front for front in situation.fronts if front.system not in situation.tally.open)
    assert f"**{won.prize} / " in screens.overview(situation, Translator(), bot.now, False).text
    await bot.wait(WEEK)
    assert (await now(bot, war)).last_battle.head_start == won.prize


@pytest.mark.parametrize("language", LANGUAGES)
async def test_a_server_is_warned_in_the_last_chapter_in_which_it_can_win_a_prize(bot, language):
    war, say = await found(bot, ends="4 weeks"), Translator(language)

    async def warned():
        situation = await now(bot, war)
        news = dispatches.dispatch(situation, len(situation.war.records), say, False)
        return ["⚠️" in screen.text for screen in (screens.overview(situation, say, bot.now, False), news)]

    await bot.wait(WEEK)
    assert await warned() == [False, False]
    await bot.wait(WEEK)
    assert await warned() == [True, True]
    await box(bot, war, RED, BLUE)
    assert await warned() == [False, True]


@pytest.mark.parametrize(
    ("skill", "level", "won", "lost"), [("easy", 2, 2, 0), ("normal", 2, 10, 6), ("hard", 1, 2, 0)]
)
async def test_a_computer_counts_by_its_skill_except_in_level_1(bot, war, skill, level, won, lost):
    table = await bot.play_out(await bot.start(RED, computers=[skill], length=f"level-{level}"))
    own, other = (result.place for result in table.outcome.results)
    assert (await given(bot, war)).get("Red", 0) == (won if own < other else lost)


async def test_a_game_against_several_computers_counts_by_the_strongest(bot, war):
    table = await bot.play_out(await bot.start(RED, computers=["easy", "normal"], length="level-2"))
    own, _, strongest = (result.place for result in table.outcome.results)
    assert await given(bot, war) == {"Red": 10 if own < strongest else 6}


async def test_a_puzzle_counts_once_on_each_server_that_ranks_it(bot, war, monkeypatch):
    Generator(monkeypatch)
    await bot.make_puzzle(day := day_of(bot.now))
    progress = await attempts.begin(bot.service, GUILD + 1, RED, day)
    for move in best_line("neutronium"):
        progress = await attempts.move(
            bot.service, RED.id, day, progress.attempt.revision, lambda _, m=move: m
        )
    assert await given(bot, war) == {}
    for _ in range(2):
        await attempts.begin(bot.service, GUILD, RED, day)
    assert await given(bot, war) == {"Red": 1}


async def test_an_unranked_puzzle_counts_for_nothing(bot, war, monkeypatch):
    Generator(monkeypatch)
    await bot.make_puzzle(day := day_of(bot.now))
    overdue = await attempts.begin(bot.service, GUILD, RED, day)
    await bot.restart(down_for=2 * DAY)
    for progress in overdue, await attempts.begin_past(bot.service, BLUE.id, day):
        for move in best_line("neutronium"):
            tried = progress.attempt
            progress = await attempts.move(
                bot.service, tried.user_id, day, tried.revision, lambda _, m=move: m
            )
        assert progress.daily.after(progress.daily.moves_of(progress.attempt)).over
    assert await given(bot, war) == {}


async def test_a_box_game_counts_for_those_who_confirm_it_and_needs_its_game(bot, war):
    results = [(RED, Result(1, 30)), (BLUE, Result(2, 20)), (GOLD, Result(3, 10))]
    with refused("box-needs-game"):
        await box_games.record(bot.service, war.id, RED, None, results)
    game_id = (await box_games.record(bot.service, war.id, RED, None, results, game="neutronium"))[0].game_id
    await box_games.confirm(bot.service, GUILD, game_id, BLUE)
    assert await given(bot, war) == {"Red": 12, "Blue": 12}
    await box_games.confirm(bot.service, GUILD, game_id, GOLD)
    assert await given(bot, war) == {"Red": 12, "Blue": 12, "Gold": 12}


async def test_a_void_reaches_the_open_chapter_and_the_honours_but_no_closed_map(bot, war):
    old = await box(bot, war, RED, BLUE)
    await bot.wait(WEEK)
    new = await box(bot, war, GOLD, GREEN)
    before = (await now(bot, war)).war
    assert honours.governors(before)
    for game_id in (old, new):
        await voiding.void(bot.service, GUILD, game_id, MANAGER, 7)
    after = await now(bot, war)
    assert (after.war.held, after.war.records[0].prizes) == (before.held, before.records[0].prizes)
    assert (after.tally.strength, honours.governors(after.war)) == (0, {})


async def test_a_slow_game_counts_in_the_chapter_in_which_it_ends(bot, war):
    front = await posting(bot, war)
    table_id, lobby = await bot.start(campaign=front.key), await bot.open(GOLD, campaign=front.key)
    await bot.wait(6 * DAY)
    await all_move(bot, table_id)
    await bot.apply(lobby, matchmaking.confirm_presence, GOLD)
    await bot.wait(DAY)
    assert (await bot.table(lobby)).series is None
    await bot.play_out(table_id)
    situation = await now(bot, war)
    assert (situation.war.records[0].strength, situation.tally.strength) == (0, 26)


async def test_a_war_runs_to_its_finale_across_restarts_and_calls_those_it_honours(bot, war):
    for _ in range(6):
        for people in zip(CROWD[:6:2], CROWD[1:6:2], strict=True):
            await box(bot, war, *people)
        await bot.restart()
        await bot.wait(WEEK)
    await bot.wait(60)
    situation = await now(bot, war)
    assert dispatched(bot) == [1, 2, 3, 4, 5, 6]
    assert situation.war.won
    assert situation.campaign.closed_at == war.opened_at + 6 * WEEK
    honoured = {situation.members[honour.member].user_id for honour in honours.honours(situation.war)}
    assert {user_id for user_id, reason in bot.discord.calls if reason == "honoured"} == honoured
    for language in LANGUAGES:
        for chapter in range(1, 6):
            assert (
                len(dispatches.dispatch(situation, chapter, Translator(language), False).text.split()) <= 100
            )
    await found(bot)


async def test_an_outage_across_a_chapters_end_closes_it_once_and_the_next_has_its_week(bot, war):
    await box(bot, war, RED, BLUE)
    await bot.wait(6 * DAY)
    await bot.restart(down_for=3 * WEEK)
    situation = await now(bot, war)
    assert (dispatched(bot), situation.war.records[0].strength) == ([1], 24)
    assert situation.chapter_ends_at == bot.now + WEEK


async def test_a_chapter_gets_back_the_days_of_a_long_outage(bot, war):
    await bot.wait(DAY)
    await bot.restart(down_for=8 * DAY)
    situation = await now(bot, war)
    assert situation.war.chapter.number == 1
    assert situation.chapter_ends_at == pytest.approx(bot.now + 6 * DAY, abs=60)


async def test_a_server_that_has_gone_quiet_is_told_once(bot, war):
    await box(bot, war, RED, BLUE)
    await bot.wait(8 * WEEK)
    assert dispatched(bot) == [1, 2]
    assert (await now(bot, war)).war.ending
    assert {reason for _, reason in bot.discord.calls} <= {"governor", "box"}


async def test_a_burst_of_results_shows_the_war_once(bot, war):
    bot.discord.announced.clear()
    for people in zip(CROWD[:10:2], CROWD[1:10:2], strict=True):
        await box(bot, war, *people)
        await bot.wait(2)
    await bot.wait(60)
    assert [kind for kind, _ in bot.discord.announced].count(news.SHOW) == 1


async def test_the_first_meters_follow_from_recent_weeks_and_not_from_who_has_joined(bot):
    league = await seasons.found(bot.service, GUILD, "ascending", "League", RED)
    for people in zip(CROWD[:10:2], CROWD[1:10:2], strict=True):
        await box(bot, league, *people)
    await bot.wait(2 * WEEK)
    assert (await now(bot, await found(bot))).war.chapter.might == 120


async def test_a_server_has_one_war_of_four_to_eight_weeks_without_settings(bot):
    for season, why in (
        ({"ends": "3 days"}, "war-length"),
        ({"ends": "12 weeks"}, "war-length"),
        ({"settings": {"clock": "1d"}}, "war-has-no-settings"),
    ):
        with refused(why):
            await found(bot, **season)
    assert (await now(bot, await found(bot, ends="4 weeks"))).war.length == 4
    with refused("war-is-on"):
        await seasons.found(bot.service, GUILD, WAR, "Another", RED)


async def test_its_founder_cannot_call_it_off_alone_once_others_have_fought(bot, war):
    await box(bot, war, RED, BLUE)
    assert not await seasons.close(bot.service, GUILD, war.id, GREEN)
    assert await seasons.close(bot.service, GUILD, war.id, MANAGER)
    await bot.wait(2 * WEEK)
    assert (dispatched(bot), (await now(bot, war)).tally) == ([], None)


async def test_whoever_has_left_still_helps_and_is_not_honoured(bot, war):
    await membership.leave(bot.service, GUILD, None, RED)
    with refused("not-a-member"):
        await membership.leave(bot.service, GUILD, None, RED)
    await box(bot, war, RED, BLUE)
    await bot.wait(WEEK)
    situation = await now(bot, war)
    assert situation.war.records[0].strength == 24
    assert {situation.members[number].name for number in honours.governors(situation.credited).values()} == {
        "Blue"
    }


async def test_a_members_part_is_exported_and_erased_and_the_war_moves(bot, war, tmp_path):
    game_id = await box(bot, war, RED, BLUE)
    await bot.wait(WEEK)
    own = json.loads(await personal_data.person_export(bot.service, RED.id))["wars"]
    assert own == [{"campaign_id": war.id, "efforts": [{"chapter": 1, "source": game_id, "strength": 12}]}]
    await personal_data.erase_person(bot.service, RED.id)
    exported = await personal_data.server_export(bot.service, GUILD)
    assert b"Red" not in exported
    whole = json.loads(exported)["campaigns"][0]["war"]
    assert min(whole["members"].values()) < 0
    assert ([effort["source"] for effort in whole["efforts"]], whole["state"]["seed"]) == ([game_id], "")
    before = await now(bot, war)
    assert await given(bot, war) == {"": 12, "Blue": 12}

    await bot.shut_down()
    server_transfer.move_servers(bot.path, tmp_path / "other.db", GUILD.__eq__, MOVED_ROWS)
    await bot.start_up()
    await (other := Harness(tmp_path / "other.db")).start_up()
    after, told = await now(other, war), await line(other, game_id)
    await other.shut_down()
    assert (after.war, after.members) == (before.war, before.members)
    assert "Former player +12" in told
