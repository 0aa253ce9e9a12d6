"""What the benchmarks of the running bot share: its process, mid-game tables, and measures."""

import math
from contextlib import asynccontextmanager, closing
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from engine import codec
from engine.selfplay import Match
from tests.faults.crowd import Crowd, game_of
from tests.loopback.fake import LoopbackDiscord
from tests.loopback.process import BotProcess

SEATS = 4
SETTINGS = {"neutronium": {"length": "level-5"}, "ascending": {"modules": "warships,mines"}}


@asynccontextmanager
async def stage(*, keep_uploads=False, **variables):
    """An empty crowd, and a bot that has yet to be started. Other keywords are its settings."""
    with TemporaryDirectory() as folder:
        async with LoopbackDiscord(keep_uploads=keep_uploads, patience=300, answer_within=3) as fake:
            bot = BotProcess(fake, Path(folder), **variables)
            with closing(Crowd(fake, bot.database)) as crowd:
                yield crowd, bot
    assert "ERROR" not in bot.output, bot.output


@cache
def positions(key):
    """States from the second and third quarters of one game between computers."""
    match = Match(game_of(key), ["normal"] * SEATS, "benchmark", SETTINGS[key])
    states = [codec.encode(match.state) for _ in match.play() if not match.game.invited(match.state)]
    return states[len(states) // 4 : 3 * len(states) // 4]


async def open_tables(crowd, number, game, skills=(), *, kind=None, pictures=True):
    places = []
    async with crowd.furnishing():
        for _ in range(number):
            history = [crowd.random.choice(positions(game))]
            people = SEATS - len(skills)
            places.append(
                await crowd.open_table(
                    game,
                    people,
                    skills,
                    kind=kind or game,
                    history=history,
                    pictures=pictures,
                    **SETTINGS[game],
                )
            )
    return places


def percentile(values, share):
    """What never happened counts as endless."""
    ordered = sorted(math.inf if value is None else value for value in values)
    return ordered[math.ceil(share / 100 * len(ordered)) - 1]


def megabytes(bot):
    """The resident memory of the bot and then of each of its children, shared pages counted in each."""
    statuses = [Path(f"/proc/{pid}/status").read_text() for pid in (bot.pid, *bot.children())]
    return [int(status.split("VmRSS:")[1].split()[0]) * 1024 / 1e6 for status in statuses]


def ms(seconds):
    return f"{1000 * seconds:.0f} ms"


def verdict(met):
    return "met" if met else "MISSED"
