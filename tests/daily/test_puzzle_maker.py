import asyncio

from bot.core.snapshot import stored_default
from bot.core.time import DAY
from bot.features.daily import puzzle_maker, store
from bot.features.daily.puzzle_maker import CHECK_AGAIN, MAKE_AHEAD, generate
from bot.features.daily.store import Puzzles
from bot.store.jobs import Job
from engine import puzzle_generator
from tests.daily.samples import sample
from tests.daily.test_attempts import TODAY, begin
from tests.tables.harness import BLUE, GAMES, GUILD


async def test_nothing_is_made_until_somebody_plays_and_then_a_day_ahead(bot, generator):
    await bot.wait(DAY / 2)
    assert generator.days == []
    await begin(bot)
    await begin(bot, BLUE)
    assert generator.days == [TODAY, TODAY + 1]
    await bot.restart()
    await bot.wait(DAY / 2)
    assert generator.days == [TODAY, TODAY + 1, TODAY + 2]
    assert bot.discord.puzzle_news == []


async def test_making_ahead_stops_a_week_after_the_last_player(bot, generator):
    await begin(bot)
    for _ in range(store.PUZZLE_DAYS_KEPT + 4):
        await bot.restart(down_for=DAY)
        await bot.wait(CHECK_AGAIN)
    assert generator.days == list(range(TODAY, TODAY + store.PUZZLE_DAYS_KEPT + 3))


async def test_those_who_ask_at_once_share_one_search_that_the_job_does_not_wait_for(bot, generator):
    finished = asyncio.Event()

    async def slow_worker(job, *args):
        await finished.wait()
        return job(*args)

    waiting = asyncio.gather(*(puzzle_maker.make(bot.service, slow_worker, TODAY) for _ in range(2)))
    assert (
        await puzzle_maker.make_ahead(bot.service, slow_worker, Job(GUILD, MAKE_AHEAD, "", 0))
        == bot.now + CHECK_AGAIN
    )
    finished.set()
    assert await waiting == [True, True]
    await bot.settle()
    assert sorted(generator.days) == [TODAY, TODAY + 1]


async def test_of_two_processes_the_first_to_store_a_puzzle_wins(bot):
    first, second = sample("neutronium"), sample("neutronium", best_score=1)
    for daily in (first, second):
        await puzzle_maker.store(bot.service, TODAY, "neutronium", daily.content)
    assert (await bot.read[Puzzles].get(TODAY)).content == first.content


async def test_a_failed_search_is_logged_and_tried_again(bot, generator, logged_errors):
    daily, generator.daily = generator.daily, None
    assert not await bot.make_puzzle(TODAY)
    assert "could not be made" in logged_errors.pop().message
    generator.daily = daily
    assert await bot.make_puzzle(TODAY)


def test_the_games_alternate(monkeypatch):
    monkeypatch.setattr(puzzle_generator, "generate", lambda game, seed: sample(game.key).puzzle)
    packs = [(rules, stored_default(rules)) for rules in GAMES.values()]
    made = dict(generate(packs, day) for day in (TODAY, TODAY + 1))
    assert made == {game: sample(game).content for game in GAMES}
