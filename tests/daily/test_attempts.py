import asyncio
import json

import pytest

from bot.core.time import DAY, HOUR, day_of, start_of
from bot.features.daily import attempts, store, subscriptions
from bot.features.daily.store import PuzzleReminders, Puzzles
from bot.features.privacy import personal_data
from bot.store import server_transfer
from engine.moves import Refused
from engine.neutronium.actions import NextLevel
from tests.daily.samples import best_line, sample, weaker_line
from tests.tables.harness import BLUE, GOLD, GUILD, MOVED_ROWS, NEW_YEAR, RED, Harness

TODAY = day_of(NEW_YEAR)
OTHER_GUILD = GUILD + 1
PUZZLE, BEST, WEAKER = sample("neutronium").puzzle, best_line("neutronium"), weaker_line("neutronium")


async def begin(bot, person=RED, guild_id=GUILD):
    assert await bot.make_puzzle(day_of(bot.now))
    progress = await attempts.begin(bot.service, guild_id, person, day_of(bot.now))
    await bot.settle()
    return progress


async def play(bot, progress, moves):
    for move in moves:
        attempt = progress.attempt
        progress = await attempts.move(
            bot.service, attempt.user_id, attempt.day, attempt.revision, lambda _, move=move: move
        )
    return progress


async def finish(bot, person=RED, guild_id=GUILD, moves=BEST):
    return await play(bot, await begin(bot, person, guild_id), moves)


async def ranking(bot, guild_id=GUILD, day=TODAY):
    return [(entry.name, entry.score) for entry in await bot.read[Puzzles].ranking(guild_id, day)]


async def test_the_first_attempt_counts_and_practice_changes_nothing(bot):
    first = await finish(bot, moves=WEAKER)
    assert first.result.score == PUZZLE.normal_score
    again = await play(bot, await attempts.practise(bot.service, RED.id, TODAY, first.attempt.revision), BEST)
    assert again.daily.after(again.daily.moves_of(again.attempt)).score == PUZZLE.best_score
    assert again.result == first.result
    assert await ranking(bot) == [("Red", PUZZLE.normal_score)]


async def test_a_first_attempt_cannot_be_started_over(bot):
    begun = await play(bot, await begin(bot), BEST[:1])
    assert await attempts.practise(bot.service, RED.id, TODAY, begun.attempt.revision) == begun
    assert await begin(bot) == begun


async def test_two_clicks_at_once_make_one_move_and_a_refused_move_none(bot):
    begun = await begin(bot)
    with pytest.raises(Refused):
        await play(bot, begun, [NextLevel()])
    one, other = await asyncio.gather(play(bot, begun, BEST[:1]), play(bot, begun, BEST[:1]))
    assert one == other
    assert one.daily.moves_of(one.attempt) == BEST[:1]


async def test_an_attempt_has_a_limit_on_its_moves_that_still_lets_it_end(bot, monkeypatch):
    nearly = await play(bot, await begin(bot), BEST[:-2])
    monkeypatch.setattr(store, "PUZZLE_MOVES", len(BEST) - 2)
    with pytest.raises(Refused, match="puzzle-too-long"):
        await play(bot, nearly, BEST[-2:])
    monkeypatch.setattr(store, "PUZZLE_MOVES", len(BEST) - 1)
    assert (await play(bot, nearly, BEST[-2:])).result


async def test_a_member_of_two_servers_has_one_attempt_and_is_ranked_where_they_open_it(bot):
    await finish(bot, GOLD, moves=WEAKER)
    await finish(bot, BLUE)
    await bot.wait(1)
    await play(bot, await begin(bot), BEST[:1])
    await finish(bot, RED, OTHER_GUILD, BEST[1:])
    best = PUZZLE.best_score
    assert await ranking(bot) == [("Blue", best), ("Red", best), ("Gold", PUZZLE.normal_score)]
    assert await ranking(bot, OTHER_GUILD) == [("Red", best)]


async def test_an_attempt_outlasts_a_restart_a_new_generator_and_midnight(bot, generator):
    begun = await play(bot, await begin(bot), BEST[:1])
    generator.daily = sample("neutronium", rolls=(1, 2))
    await bot.restart(down_for=DAY + 60)
    assert (await play(bot, begun, BEST[1:])).result.score == PUZZLE.best_score
    assert await ranking(bot) == [("Red", PUZZLE.best_score)]


async def test_a_first_attempt_is_unranked_a_day_after_its_own(bot):
    begun = await begin(bot)
    await bot.restart(down_for=2 * DAY)
    assert not (await play(bot, begun, BEST)).ranked
    assert await ranking(bot) == []


async def play_past(bot, day):
    assert await bot.make_puzzle(day)
    return await play(bot, await attempts.begin_past(bot.service, RED.id, day), BEST)


async def test_the_past_weeks_puzzles_are_played_without_a_result(bot):
    for day in (TODAY - 1, TODAY - 7):
        ended = await play_past(bot, day)
        assert (ended.ranked, ended.result) == (False, None)
        assert not await attempts.has_unfinished(bot.read, RED.id, day)
    for day in (TODAY + 1, TODAY, TODAY - 8):
        with pytest.raises(Refused, match="puzzle-gone"):
            await play_past(bot, day)
    assert (await finish(bot)).result.streak == 1


async def at_hour(bot, hour):
    """Moves on to so many hours after the first midnight at UTC-8."""
    await bot.restart(down_for=start_of(TODAY) + (hour + 8) * HOUR - bot.now)


async def test_playing_on_each_of_ones_own_days_keeps_the_streak(bot):
    await at_hour(bot, 9)
    await finish(bot)
    await at_hour(bot, 24 + 18)
    assert (await finish(bot)).result.streak == 2
    await at_hour(bot, 48 + 9)
    assert (await begin(bot)).result.streak == 2
    await at_hour(bot, 72 + 23)
    assert (await finish(bot)).result.streak == 3


@pytest.mark.parametrize(("hour", "streak"), [(24 + 23, 2), (48 + 10, 1)])
async def test_a_past_puzzle_keeps_a_streak_but_revives_none(bot, hour, streak):
    await at_hour(bot, 9)
    await finish(bot)
    await at_hour(bot, hour)
    await play_past(bot, TODAY - 1)
    await at_hour(bot, 48 + 23)
    assert (await finish(bot)).result.streak == streak


async def test_a_streak_outlasts_its_puzzles_and_ends_with_a_missed_day(bot):
    streaks = []
    for gap in [*[1] * 9, 2, 1]:
        await bot.restart(down_for=gap * DAY)
        streaks.append((await finish(bot)).result.streak)
    assert streaks == [*range(1, 10), 1, 2]
    kept = await bot.read[Puzzles].of_person(RED.id)
    assert {min(row.day for row in rows) for rows in kept.values()} == {TODAY + 12 - store.PUZZLE_DAYS_KEPT}


async def test_finishing_yesterdays_after_todays_joins_the_streak(bot):
    yesterdays = await begin(bot)
    await bot.restart(down_for=DAY)
    assert (await finish(bot)).result.streak == 1
    await play(bot, yesterdays, BEST)
    assert (await begin(bot)).result.streak == 2


async def test_a_person_gets_and_erases_their_own_puzzle_data(bot):
    for person in (RED, BLUE):
        await finish(bot, person)
        await subscriptions.start_reminders(bot.service, GUILD, 5, person.id, "en")
    exported = await personal_data.person_export(bot.service, RED.id)
    assert [len(rows) for rows in json.loads(exported)["daily_puzzles"].values()] == [1, 1, 1]
    assert json.loads(exported)["puzzle_reminder"]["channel_id"] == 5
    assert b"Blue" not in exported

    await personal_data.erase_person(bot.service, RED.id)
    left = json.loads(await personal_data.person_export(bot.service, RED.id))
    assert not any([*left["daily_puzzles"].values(), left["puzzle_reminder"]])
    assert await ranking(bot) == [("Blue", PUZZLE.best_score)]


async def test_erasing_ones_data_gives_no_second_first_attempt_and_leaves_no_mark_after_midnight(bot):
    await finish(bot, moves=WEAKER)
    await personal_data.erase_person(bot.service, RED.id)
    with pytest.raises(Refused, match="puzzle-spent"):
        await begin(bot)
    await bot.wait(DAY)
    assert not await bot.read[Puzzles].has_marks()
    assert (await begin(bot)).result is None


async def test_erasing_a_server_leaves_the_puzzle_and_the_other_servers(bot):
    await finish(bot)
    await begin(bot, RED, OTHER_GUILD)
    await subscriptions.start_reminders(bot.service, GUILD, 5, RED.id, "en")
    exported = json.loads(await personal_data.server_export(bot.service, GUILD))
    assert (len(exported["puzzle_players"]), exported["puzzle_reminders"]) == (1, [RED.id])
    await personal_data.erase_server(bot.service, GUILD)
    assert (await ranking(bot), await bot.read[PuzzleReminders].of_person(RED.id)) == ([], None)
    assert (await begin(bot, RED, OTHER_GUILD)).result.score == PUZZLE.best_score


@pytest.mark.parametrize("same_puzzle", [True, False])
async def test_a_moved_server_takes_its_results_and_attempts_along(bot, tmp_path, generator, same_puzzle):
    await finish(bot)
    await play(bot, await begin(bot, BLUE), BEST[:1])
    await finish(bot, GOLD, OTHER_GUILD)
    await subscriptions.start_reminders(bot.service, GUILD, 5, RED.id, "en")
    await bot.shut_down()
    source, bot.path = bot.path, tmp_path / "target.db"
    if not same_puzzle:
        generator.daily = sample("neutronium", rolls=(1, 2))
    target = Harness(bot.path)
    await target.start_up()
    await begin(target, GOLD, OTHER_GUILD + 1)
    await target.shut_down()

    server_transfer.move_servers(source, bot.path, GUILD.__eq__, MOVED_ROWS)
    await bot.start_up()
    assert await ranking(bot) == [("Red", PUZZLE.best_score)]
    assert (await begin(bot, BLUE)).attempt.revision == int(same_puzzle)
    assert await bot.read[Puzzles].result(GOLD.id, TODAY) is None
    await bot.wait(DAY)
    assert bot.discord.puzzle_news == [(RED.id, TODAY + 1)]
