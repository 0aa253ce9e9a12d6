"""Runs the bot on the simulator in real time, lets time pass, and keeps the server between launches."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import ClassVar, Protocol

import discord

from bot import create_bot
from bot.practice.saved import Folder, Reader, Saved
from bot.practice.simulator import Simulator

log = logging.getLogger(__name__)

BEAT = 0.25
"""The real seconds between two moves of the simulated clock, which by itself stands still."""

STEP = 900
"""The simulated seconds that pass at a stretch."""


class Script(Protocol):
    """Plays a practice server's other members."""

    history: ClassVar[int]
    """By how many seconds a new server's clock begins in the past."""

    def __init__(self, server: "PracticeServer") -> None: ...

    async def live_its_history(self) -> None:
        """Runs once on a new server, and lets the time up to the present pass."""

    async def act(self) -> None:
        """Runs after each change and each `STEP` as the bot's own work, so it may call use cases."""


class PracticeServer:
    def __init__(
        self, simulator: Simulator, folder: Folder, saved: Saved, clock: Callable[[], float]
    ) -> None:
        self.simulator = simulator
        self.saved = saved
        self.script: Script | None = None
        self.played_as: dict[object, int] = {}
        """For each open tab, the member whom it plays."""

        self.passing: float | None = None
        """While time is made to pass, the share of it that has."""

        self._folder = folder
        self._clock = clock
        self._script_saw = (0, 0.0)
        self._busy = asyncio.Lock()
        self._revision, self._saved_revision = 0, -1
        simulator.on_call.append(self._note_call)

    @property
    def revision(self) -> int:
        """A number that grows whenever a page may have something new to show."""
        self._revision += self.simulator.has_changed()
        return self._revision

    def mark_changed(self) -> None:
        self._revision += 1

    def reader(self, member_id: int) -> Reader:
        return self.saved.readers.setdefault(member_id, Reader())

    def mark_read(self, member_id: int, channel_id: int) -> None:
        reader, newest = self.reader(member_id), max(self.simulator.history(channel_id, member_id), default=0)
        if reader.calls.pop(channel_id, None) or newest > reader.read_up_to.get(channel_id, 0):
            reader.read_up_to[channel_id] = newest
            self.mark_changed()

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        """Gives the block the simulator, which does one thing at a time, with its clock up to date.

        If the bot works for longer than the simulator waits, the block ends early and the work goes on.
        """
        async with self._busy:
            self.catch_up()
            with suppress(TimeoutError):
                await self.simulator.env.settle()
            with suppress(TimeoutError):
                yield

    def catch_up(self) -> None:
        # The simulated clock cannot go back, and must not stop if the host's does go back.
        self.saved.ahead = max(self.saved.ahead, self.simulator.now() - self._clock())
        self.simulator.jump_to(self._clock() + self.saved.ahead)

    async def let_pass(self, seconds: int) -> None:
        """Moves the clock on, stopping at each of the bot's timers. A second call meanwhile does nothing."""
        if self.passing is not None:
            return
        try:
            for passed in range(0, seconds, STEP):
                self.passing = passed / seconds
                self.mark_changed()
                async with self.turn():
                    self.saved.ahead += (step := min(STEP, seconds - passed))
                    await self.simulator.env.advance_time(step)
                    await self._run_script()
        finally:
            self.passing = None
            self.mark_changed()

    async def run(self, stop: asyncio.Event) -> None:
        """Keeps the simulated clock going until `stop` is set."""
        while not stop.is_set():
            await self.beat()
            await asyncio.sleep(BEAT)

    async def beat(self) -> None:
        """Lets the bot do what has become due, and saves what has changed."""
        async with self.turn():
            await self._run_script()
            if self.revision != self._saved_revision:
                self.save()

    def save(self) -> None:
        self._saved_revision, self.saved.time = self.revision, self.simulator.now()
        self.saved.threads, self.saved.messages, attachments = self.simulator.export()
        try:
            self._folder.save(self.saved, attachments)
        except OSError as error:
            log.error("The practice server's channels could not be saved: %s", error)

    async def _run_script(self) -> None:
        if self.script and self._script_saw != (sight := (self.revision, self.simulator.now() // STEP)):
            self._script_saw = sight
            await self.simulator.as_bot(self.script.act())

    def _note_call(self, member_id: int, channel_id: int, message_id: int) -> None:
        self.reader(member_id).calls.setdefault(channel_id, []).append(message_id)


@asynccontextmanager
async def practice_server(
    database: Path,
    *,
    is_new: bool,
    script: type[Script] | None = None,
    clock: Callable[[], float] = time.time,
    make_bot: Callable[[Path], discord.Client] = create_bot,
) -> AsyncIterator[PracticeServer]:
    """Starts the bot on the server as it was left. With a new database, only the address is kept."""
    folder, simulator = Folder(database), Simulator(make_bot(database))
    found = folder.load()
    saved = found or Saved()
    if is_new:
        saved = Saved(saved.secret, saved.port, ahead=-script.history if script else 0)
    simulator.restore(saved.threads, saved.messages, folder.attachments())
    # Ids come from the time, so it must be later than that of any kept message.
    simulator.jump_to(saved.time + 0.01)
    server = PracticeServer(simulator, folder, saved, clock)
    server.catch_up()
    await simulator.env.start()
    try:
        server.script = script(server) if script else None
        if server.script and is_new:
            await server.script.live_its_history()
        elif not (found or is_new):
            await _bring_back_the_board(simulator)
        yield server
    finally:
        # The bot notes the time at which it stops, so that the clocks go on from there.
        async with server.turn():
            await simulator.env.shutdown()
        server.save()


async def _bring_back_the_board(simulator: Simulator) -> None:
    """Shows the first channel's game of a database that comes without its messages."""
    owner = simulator.members[simulator.guild.owner.id]
    if reply := (await owner.slash(simulator.first_channel, "board")).response:
        simulator.dismiss(reply.id)
