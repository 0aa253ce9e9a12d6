"""A simulated Discord server with one channel and a few players, served to a browser by simcord."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any

import simcord
from simcord.preview import Preview

from bot.chat.client import Starwarden
from bot.tables.publishing import forget_messages
from bot.text.i18n import Translator

PLAYERS = ("Captain", "Navigator", "Engineer", "Pilot")
BEAT = 0.5
SERVER_ID = 1 << 40


class PracticeServer:
    def __init__(
        self, bot: Starwarden, env: simcord.Env, preview: Preview, clock: Callable[[], float]
    ) -> None:
        self.url = preview.url
        self.channel, self.players = preview.channel, preview.viewers
        self._bot = bot
        self._env = env
        self._preview = preview
        self._clock = clock
        self._turns = asyncio.Lock()
        # The page freezes on a click that meets a beat, and simcord has no public way to make it wait.
        preview._action = partial(self._in_turn, preview._action)  # type: ignore[method-assign]

    async def _in_turn(self, act: Callable[..., Awaitable[Any]], *request: Any) -> Any:
        async with self._turns:
            return await act(*request)

    async def run(self) -> None:
        """simcord's clock stands still and its page shows only what a click caused, so this drives both."""
        closed = asyncio.ensure_future(self._preview.wait_closed())
        try:
            while not (await asyncio.wait([closed], timeout=BEAT))[0]:
                # The page is closing, or the machine is busy; the next beat makes up for this one.
                with suppress(simcord.SetupError, TimeoutError):
                    await self._beat()
        finally:
            closed.cancel()

    async def _beat(self) -> None:
        env = self._env
        _catch_up(env, self._clock)
        # Both logs would grow without end.
        env.http_requests.clear()
        env.backend.transcript.clear()
        # A refresh voids a click that is on its way, so there is one only when the bot has posted.
        if self._bot.wake_timer.is_due() and not self._turns.locked():
            async with self._turns:
                await env.settle(idle=0.005)
                if env.http_requests:
                    await self._preview.refresh()


def _catch_up(env: simcord.Env, clock: Callable[[], float]) -> None:
    env.backend.advance_clock(max(0.0, clock() - env.now().timestamp()))


@asynccontextmanager
async def practice_server(
    database: Path, port: int | None, clock: Callable[[], float]
) -> AsyncIterator[PracticeServer]:
    bot = Starwarden(database)
    env = simcord.Env(bot, settle_timeout=60)
    env.backend.bot_user.name = "Starwarden"
    # Built before the bot starts and in a fixed order, so that every launch has the same ids.
    guild = env.create_guild(
        "Starwarden practice", id=SERVER_ID, owner=(owner := env.create_user(PLAYERS[0]))
    )
    channel = guild.create_text_channel("practice")
    players = [guild.add_member(user) for user in (owner, *map(env.create_user, PLAYERS[1:]))]
    _catch_up(env, clock)
    await env.start()
    try:
        with env.time_context():
            await bot.get_partial_messageable(channel.id).send(Translator()("practice-welcome"))
            await _repost(bot, channel.id)
            await env.settle()
            async with env.preview(channel, viewers=players, layout="channel", port=port) as preview:
                yield PracticeServer(bot, env, preview, clock)
    finally:
        await env.shutdown()


async def _repost(bot: Starwarden, channel_id: int) -> None:
    """Posts the live board again, since the channel begins empty at every launch."""
    if table := await bot.app.tables.read.tables.live_in(channel_id):
        await bot.app.tables.apply(table.id, forget_messages)
