"""The real `starwarden` process, talking to a loopback Discord."""

import asyncio
import os
import signal
import sys
from contextlib import suppress
from pathlib import Path

LAUNCHER = Path(__file__).with_name("launcher.py")


class BotProcess:
    """By default `starwarden run`, in `folder` with its data there. Keywords are environment variables."""

    def __init__(self, fake, folder, *arguments, **variables):
        self.database = folder / "starwarden.db"
        self.output = ""
        """Both streams, of every start."""

        self._fake = fake
        self._folder = folder
        self._arguments = arguments
        inherited = {k: v for k, v in os.environ.items() if not k.startswith(("DISCORD_", "STARWARDEN_"))}
        self._environment = (
            inherited | {"DISCORD_TOKEN": fake.token, "STARWARDEN_DATA": str(folder)} | variables
        )
        # Every process would otherwise compile all of its modules anew.
        self._environment.pop("PYTHONDONTWRITEBYTECODE", None)
        self._process = None

    async def __aenter__(self):
        await self.start()
        return self

    async def __aexit__(self, *_):
        await self.kill()

    @property
    def pid(self):
        return self._process.pid

    def children(self):
        """The process ids of its workers, and of multiprocessing's own helper. Linux only."""
        lists = Path(f"/proc/{self.pid}/task").glob("*/children")
        return [int(pid) for path in lists for pid in path.read_text().split()]

    async def launch(self):
        self._process = await asyncio.create_subprocess_exec(
            sys.executable,
            LAUNCHER,
            str(self._fake.port),
            *(self._arguments or ["run"]),
            cwd=self._folder,
            env=self._environment,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
        )
        self._reader = asyncio.create_task(self._read(self._process))

    async def start(self):
        """Returns once its first shard has identified. It can be started again after it has ended."""
        gateway = self._fake.gateway
        shard = int(self._environment.get("STARWARDEN_SHARD_IDS", "0").split(",")[0])
        before = gateway.sessions.get(shard)
        await self.launch()
        await self._fake.until(
            lambda: gateway.sessions.get(shard) is not before or self._process.returncode is not None
        )
        assert self._process.returncode is None, self.output

    async def ended(self):
        """Its exit status, once it and all of its workers are gone: they hold the same pipe."""
        await asyncio.wait_for(asyncio.shield(self._reader), self._fake.patience)
        return self._process.returncode

    async def stop(self):
        return await self._signal(signal.SIGTERM)

    async def kill(self):
        return await self._signal(signal.SIGKILL)

    async def _signal(self, number):
        with suppress(ProcessLookupError):
            self._process.send_signal(number)
        return await self.ended()

    async def _read(self, process):
        while chunk := await process.stdout.read(2**16):
            self.output += chunk.decode(errors="replace")
            self._fake.stir()
        await process.wait()
        self._fake.stir()
