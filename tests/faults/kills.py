"""`kill -9` at random moments under load, and what must hold after each."""

import asyncio
from collections import Counter

from bot.core.snapshot import stored_default
from bot.features.archive.verify import verify
from engine import codec
from tests.faults.crowd import RULES, Crowd
from tests.faults.cups import Cups
from tests.faults.solvers import Solvers
from tests.loopback.fake import LoopbackDiscord
from tests.loopback.process import BotProcess

LINE_UPS = [
    ("neutronium", 2, [], None),
    ("neutronium", 1, ["normal", "easy"], None),
    ("ascending", 2, [], None),
    ("ascending", 1, ["expert"], None),
    ("neutronium", 3, [], {"routine": "yes"}),
]


async def survive_kills(folder, rounds, tables):
    """Returns a tally of what the kills interrupted."""
    async with LoopbackDiscord(keep_uploads=False) as fake:
        bot = BotProcess(fake, folder, STARWARDEN_PAINTERS="1")
        crowd, logs, tally = Crowd(fake, bot.database), {}, Counter()
        cups, solvers = Cups(crowd), Solvers(crowd)
        await solvers.store_puzzles()
        for _ in range(rounds):
            await _fill_up(crowd, tables)
            await cups.fill_up()
            async with bot:
                await _recover(crowd)
                players = [asyncio.create_task(_keep_playing(crowd, place)) for place in crowd.places]
                players.append(asyncio.create_task(solvers.keep_playing()))
                await _a_while(crowd, most_requests=6 * tables)
                await bot.kill()
                for player in players:
                    player.cancel()
                await asyncio.gather(*players, return_exceptions=True)
            solvers.check()
            _take_stock(crowd, logs, tally)
        async with bot:
            await _recover(crowd)
            await asyncio.gather(*(crowd.play(place) for place in crowd.places), solvers.finish_one())
            await crowd.settle()
            await cups.settle()
            await crowd.settle()
            assert await bot.stop() == 0
        _take_stock(crowd, logs, Counter())
        for place in crowd.places:
            tally["moves"] += _check_history(crowd, place)
            tally["moves by orders"] += sum(entry.actor == "order" for entry, _ in crowd.log(place))
        tally["rounds of tournaments"] = cups.check()
        tally["puzzles solved"] = solvers.check()
        crowd.close()
    assert "ERROR" not in bot.output, bot.output
    return tally


async def _fill_up(crowd, tables):
    for _ in range(tables - sum(not place.over and place.kind != "cup" for place in crowd.places)):
        async with crowd.furnishing():
            number = sum(place.kind != "cup" for place in crowd.places)
            game, people, skills, standing = LINE_UPS[number % len(LINE_UPS)]
            await crowd.open_table(
                game, people, skills, kind=game, pictures=number % 3 == 0, standing=standing
            )


async def _recover(crowd):
    """Every table catches up by itself. Then whoever was left without an answer clicks again."""
    unanswered = [place.awaited for place in crowd.places if place.awaited]
    await crowd.settle()
    await asyncio.gather(*map(crowd.send, unanswered))
    await crowd.fake.until(lambda: all(c.place.shown > c.decision for c in unanswered))
    for click in unanswered:
        click.place.awaited = None


async def _a_while(crowd, most_requests):
    """Counted in requests, so that a slow machine is no less busy at the kill than a fast one."""
    last = len(crowd.fake.requests) + crowd.random.randint(1, most_requests)
    await crowd.fake.until(lambda: len(crowd.fake.requests) >= last)
    await asyncio.sleep(crowd.random.choice([0, 0.02]) * crowd.random.random())


async def _keep_playing(crowd, place):
    while await crowd.play(place, flick=place.kind == "ascending" and crowd.random.random() < 0.5):
        pass


def _take_stock(crowd, logs, tally):
    assert crowd.sql("PRAGMA integrity_check") == [("ok",)]
    assert crowd.sql("PRAGMA foreign_key_check") == []
    for place in crowd.places:
        table, earlier = crowd.table(place), logs.get(place, [])
        if place.over and len(earlier) == table.last_entry + 1:
            continue  # Its whole log is checked once more at the end.
        log = crowd.log(place)
        assert place.shown <= table.decision, "a move that was shown is lost"
        assert log[: len(earlier)] == earlier, "the log has been rewritten"
        assert len(log) == table.last_entry + 1
        logs[place] = log
        tally["moves stored and not yet shown"] += place.shown < table.decision
        tally["computers' turns"] += bool(table.wait and table.occupants[table.wait.seat].skill)
        tally["clicks not yet stored"] += bool(place.awaited and place.awaited.decision == table.decision)
    crowd.close()


def _check_history(crowd, place):
    """Each click became one move, the moves replay from the seed, and the channel has one board."""
    table, log = crowd.table(place), crowd.log(place)
    verdict = verify(table, RULES[table.game], stored_default(RULES[table.game]), log)
    assert (verdict.wrong_draw, verdict.wrong_move) == (None, None)
    made = [bytes(entry.action) for entry, _ in log if entry.actor == "person"]
    assert made == [codec.encode(action) for action in place.clicks.values()]
    messages = crowd.fake.messages(place.channel)
    boards = [m.content for m in messages if m.components and not m.content.startswith("<@")]
    assert len(boards) == 1, boards
    return len(log) - 1
