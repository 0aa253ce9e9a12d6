"""People among the tables of `kills` who play the daily puzzle's best line, one after the other."""

import json
import time
from dataclasses import dataclass

import discord

from bot.chat.custom_ids import CustomIdEncoder
from bot.core.time import day_of
from bot.features.daily.store import Puzzles, StoredPuzzle
from bot.games.screens import Invoke
from engine import codec
from tests.chat import knobs
from tests.chat.server import answer
from tests.daily.samples import best_line, sample

GAME = "neutronium"


@dataclass
class Solver:
    actor: object
    message_id: int | None = None
    answered: int = 0
    """How many of their moves the bot has answered."""


class Solvers:
    def __init__(self, crowd):
        self._crowd = crowd
        self._guild = guild = crowd.fake.env.create_guild()
        plain = {guild.default_role: discord.PermissionOverwrite(attach_files=False)}
        self._channel = guild.create_text_channel("puzzles", overwrites=plain)
        self._line = [codec.encode(move).decode() for move in best_line(GAME)]
        self._best_score = sample(GAME).puzzle.best_score
        self._solvers = []
        crowd.fake.listeners.append(self._watch)

    async def store_puzzles(self):
        """The same puzzle for three days, so that none is generated even if midnight passes."""
        daily, today = sample(GAME), day_of(time.time())
        async with self._crowd.furnishing() as repos:
            await repos.packs.keep(daily.pack)
            for day in range(today, today + 3):
                await repos[Puzzles].add(StoredPuzzle(day, GAME, daily.pack.digest, daily.content))

    async def keep_playing(self):
        while True:
            await self.finish_one()

    async def finish_one(self):
        """Goes on with the latest attempt, repeating a click that got no answer, or else begins another."""
        fake = self._crowd.fake
        if not self._solvers or self._solvers[-1].answered == len(self._line):
            self._solvers.append(
                Solver(self._guild.add_member(fake.env.create_user(f"S{len(self._solvers)}")))
            )
        solver = self._solvers[-1]
        solver.message_id = solver.message_id or answer(await solver.actor.slash(self._channel, "daily")).id
        ((day,),) = self._crowd.sql("SELECT max(day) FROM puzzle_attempts WHERE user_id = ?", solver.actor.id)
        while (step := solver.answered) < len(self._line):
            code = CustomIdEncoder().encode(Invoke("daily-move", f"{day}:{step}:{self._line[step]}"))
            await knobs.click_as_remembered(
                solver.actor, self._channel, discord.Object(solver.message_id), code
            )
            await fake.until(lambda: solver.answered > step)

    def _watch(self, request):
        if self._solvers and request.method == "PATCH" and request.status == 200:
            self._solvers[-1].answered += int(request.reply["id"]) == self._solvers[-1].message_id

    def check(self):
        """No answered move is lost, none is stored twice, and the last brings the result. Counts results."""
        sql, solved = self._crowd.sql, 0
        for solver in filter(lambda solver: solver.message_id, self._solvers):
            user_id = solver.actor.id
            attempts = sql("SELECT moves FROM puzzle_attempts WHERE user_id = ? ORDER BY day", user_id)
            moves = json.loads(attempts[-1][0])
            assert moves == [json.loads(move) for move in self._line[: len(moves)]]
            assert solver.answered <= len(moves) <= solver.answered + 1
            scores = sql("SELECT score FROM puzzle_results WHERE user_id = ?", user_id)
            assert scores == ([(self._best_score,)] if len(moves) == len(self._line) else [])
            solved += len(scores)
        return solved
