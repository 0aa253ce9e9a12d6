"""A simulated Discord server with one channel and a few players, served to a browser by simcord."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial
from pathlib import Path

import simcord
from simcord.preview import Preview

from bot.chat.client import Starwarden
from bot.chat.practice_page import LivePage
from bot.tables.publisher_interface import forget_messages
from bot.text.i18n import Translator

PLAYERS = ("Captain", "Navigator", "Engineer", "Pilot")
BEAT = 0.5
SERVER_ID = 1 << 40


class PracticeBot(Starwarden):
    """The bot in a channel that begins empty at every launch."""

    channel_id: int

    async def setup_hook(self) -> None:
        # No table runs by itself before the bot is connected, so none can post a second board meanwhile.
        await super().setup_hook()
        await self.get_partial_messageable(self.channel_id).send(Translator()("practice-welcome"))
        if table := await self.app.tables.read.tables.live_in(self.channel_id):
            await self.app.tables.apply(table.id, forget_messages)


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
        self._page = LivePage(preview, partial(_catch_up, env, clock))

    async def run(self) -> None:
        """simcord's clock stands still and its page shows only what a click caused, so this drives both."""
        closed = asyncio.ensure_future(self._preview.wait_closed())
        try:
            while not (await asyncio.wait([closed], timeout=BEAT))[0]:
                # The page is closing, or the machine is busy; the next beat makes up for this one.
                with suppress(simcord.SetupError, TimeoutError):
                    await self.beat()
        finally:
            closed.cancel()

    async def beat(self) -> None:
        """Moves the clock on, and shows what the bot has done by itself since the last beat."""
        env = self._env
        _catch_up(env, self._clock)
        # Both logs would grow without end.
        env.http_requests.clear()
        env.backend.transcript.clear()
        if (
            self._bot.wake_timer.is_due() or self._page.countdown_is_behind()
        ) and not self._page.busy.locked():
            async with self._page.busy:
                await env.settle(idle=0.005)
                if env.http_requests or self._page.countdown_is_behind():
                    await self._preview.refresh()


def _catch_up(env: simcord.Env, clock: Callable[[], float]) -> None:
    env.backend.advance_clock(max(0.0, clock() - env.now().timestamp()))


@asynccontextmanager
async def practice_server(
    database: Path, port: int | None, clock: Callable[[], float]
) -> AsyncIterator[PracticeServer]:
    bot = PracticeBot(database)
    env = simcord.Env(bot, settle_timeout=60)
    env.backend.bot_user.name = "Starwarden"
    # Built before the bot starts and in a fixed order, so that every launch has the same ids.
    guild = env.create_guild(
        "Starwarden practice", id=SERVER_ID, owner=(owner := env.create_user(PLAYERS[0]))
    )
    channel = guild.create_text_channel("practice")
    bot.channel_id = channel.id
    players = [guild.add_member(user) for user in (owner, *map(env.create_user, PLAYERS[1:]))]
    _catch_up(env, clock)
    await env.start()
    try:
        with env.time_context():
            await env.settle()
            async with env.preview(channel, viewers=players, layout="channel", port=port) as preview:
                yield PracticeServer(bot, env, preview, clock)
    finally:
        await env.shutdown()
