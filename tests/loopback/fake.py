"""A Discord on loopback, with real sockets and a real clock: aiohttp in front of simcord's backend.

    async with LoopbackDiscord() as fake:
        guild = fake.env.create_guild()
        channel, red = guild.create_text_channel("table"), guild.add_member(fake.env.create_user("Red"))
        async with BotProcess(fake, folder):
            await red.slash(channel, "game new", game="neutronium")
            await fake.until(lambda: fake.board(channel))

simcord's actors work as they do in process, and any number at once. A command returns once it is answered,
and a click once it is acknowledged; one that the bot misses returns after `answer_within` seconds.
"""

import asyncio
import io
import json
import math
import time
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from fnmatch import fnmatch
from types import SimpleNamespace

import discord
import simcord
from aiohttp import web
from simcord.backend import Backend
from simcord.backend.cdn import CDN_BASE
from simcord.backend.errors import BackendError

from tests.chat import knobs
from tests.loopback.differences import StrictDiscord
from tests.loopback.gateway import LOGINS_A_DAY, Gateway

TOKEN = ".".join(["M" * 26, "loopbk", "x" * 38])


@dataclass
class Request:
    method: str
    path: str
    json: object
    uploaded: dict[str, int]
    """Each file's size, by its name."""

    at: float
    """By `time.monotonic()`, once all of it had arrived."""

    status: int = 0
    """0 where the reply was lost."""

    reply: object = None


@dataclass
class Fault:
    method: str
    path: str
    status: int | None
    code: int
    times: float
    acts: bool
    delay: float
    retry_after: float


class _RealClock:
    def now(self):
        return datetime.now(UTC)


class _World(simcord.Env):
    """simcord's builders and actors, without a bot in this process. It overrides private names."""

    def __init__(self, fake):
        super().__init__(discord.Client(intents=discord.Intents.none()))
        self.backend = Backend(clock=_RealClock())
        self._fake = fake
        self._latest = None

    def _begin_operation(self, label):
        pass

    def _notify_dispatch_observers(self, interaction):
        self._latest = interaction
        self._fake.sent_at[interaction.id] = time.monotonic()

    async def _settle_internal(self, **_):
        interaction, self._latest = self._latest, None
        if interaction:
            with suppress(TimeoutError):
                await self._fake.until(lambda: interaction.responded, self._fake.answer_within)
                await self._fake.until(lambda: not interaction.loading, self._fake.patience)


class LoopbackDiscord:
    def __init__(self, *, keep_uploads=True, patience=120, answer_within=None):
        """Discord wants an answer within 3 seconds. By default a busy machine has all the patience for it."""
        self.token = TOKEN
        """The one that is accepted. Changing it is a reset in the developer portal."""

        self.patience = patience
        self.env = _World(self)
        self.backend = self.env.backend
        self.answer_within = answer_within or patience
        iso_after = self.backend.iso_after
        self.backend.iso_after = lambda seconds: iso_after(max(seconds, self.answer_within))
        self.gateway = Gateway(self)
        self.requests = []
        self.listeners = []
        """Each is called with every `Request`, once it has been dealt with."""

        self.sent_at = {}
        """When each interaction went out, by its id."""

        self.faults = []
        self.rate_limits = None
        self.latency = 0
        """Seconds that are added to every request, before Discord acts on it."""

        self.strict = StrictDiscord()
        self._keep_uploads = keep_uploads
        self._waiting = {}

    async def __aenter__(self):
        app = web.Application(client_max_size=25 * 2**20)
        app.router.add_get("/gateway", self.gateway.serve)
        app.router.add_get("/cdn/{path:.*}", self._serve_file)
        app.router.add_route("*", "/api/v10{path:.*}", self._serve)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=1024).start()
        self.port = self._runner.addresses[0][1]
        return self

    async def __aexit__(self, *_):
        self.gateway.drop()
        await self._runner.cleanup()

    # Faults. `path` is a pattern such as `/channels/*/messages`, and `times` may be `math.inf`.

    def fail(self, method, path, status, *, code=0, times=1, acts=False, retry_after=0.1):
        """Answers with an error. With `acts`, Discord has done what was asked all the same."""
        self.faults.append(Fault(method, path, status, code, times, acts, 0, retry_after))

    def lose_reply(self, method, path, *, times=1):
        """Does what was asked, and cuts the connection."""
        self.fail(method, path, 0, times=times, acts=True)

    def expire_tokens(self):
        """Makes every board go through its channel, whether or not the dice end the turn."""
        self.fail("PATCH", "/webhooks/*", 404, code=10015, times=math.inf)

    def delay(self, method, path, seconds, *, times=1):
        """The fault that is returned counts its `times` down as requests arrive."""
        self.faults.append(error := Fault(method, path, None, 0, times, True, seconds, 0))
        return error

    # Watching

    async def until(self, condition, patience=None):
        """Returns the condition's first true value. It is tried after every request and connection."""
        if found := condition():
            return found
        future = asyncio.get_running_loop().create_future()
        self._waiting[future] = condition
        try:
            return await asyncio.wait_for(future, patience or self.patience)
        finally:
            del self._waiting[future]

    def stir(self):
        for future, condition in self._waiting.items():
            if not future.done() and (found := condition()):
                future.set_result(found)

    def messages(self, channel):
        stored = self.backend.messages.get(channel.id, {}).values()
        return [knobs.wrap(self.env, message) for message in stored if not message.is_ephemeral]

    def board(self, channel):
        """The last message with controls that is not a mere call, if there is one."""
        stored = reversed(self.backend.messages.get(channel.id, {}).values())
        live = (m for m in stored if m.components and not m.is_ephemeral and not m.content.startswith("<@"))
        return next((knobs.wrap(self.env, message) for message in live), None)

    def seen(self, method, path):
        return [
            request for request in self.requests if request.method == method and fnmatch(request.path, path)
        ]

    # Serving

    def encode(self, payload):
        return json.dumps(payload).replace(CDN_BASE, f"http://127.0.0.1:{self.port}/cdn")

    async def _serve_file(self, request):
        data = self.backend.cdn.get(f"{CDN_BASE}/{request.match_info['path']}")
        return web.Response(status=404) if data is None else web.Response(body=data)

    async def _serve(self, incoming):
        try:
            request, files = await self._read(incoming)
        except (ConnectionError, ValueError):
            return web.Response(status=400)  # The sender died in mid-sentence.
        if self.latency:
            await asyncio.sleep(self.latency)
            request.at = time.monotonic()
        error = self._fault_for(request)
        if error and error.delay:
            self.stir()
            await asyncio.sleep(error.delay)
        headers, too_many = self.rate_limits.count(request) if self.rate_limits else ({}, None)
        if too_many:
            request.status, request.reply = 429, too_many
        elif error is None or error.acts:
            request.status, request.reply = self._answer(incoming, request, files)
        headers |= {"Content-Type": "application/json", "Via": "1.1 loopback"}
        if error and error.status is not None:
            request.status = error.status
            request.reply = {"code": error.code, "message": "A fault", "retry_after": error.retry_after}
        self.requests.append(request)
        for listener in self.listeners:
            listener(request)
        self.stir()
        if not request.status and incoming.transport:
            incoming.transport.abort()
        if request.reply is None:
            return web.Response(status=204)
        return web.Response(
            status=request.status or 500, body=self.encode(request.reply).encode(), headers=headers
        )

    async def _read(self, incoming):
        body, files, sizes = None, [], {}
        if incoming.content_type == "multipart/form-data":
            async for part in await incoming.multipart():
                data = bytes(await part.read())
                if part.name == "payload_json":
                    body = json.loads(data)
                else:
                    sizes[part.filename] = len(data)
                    content = io.BytesIO(data if self._keep_uploads else b"")
                    files.append(SimpleNamespace(fp=content, filename=part.filename, description=None))
        elif incoming.content_type == "application/x-www-form-urlencoded":
            body = json.loads((await incoming.post())["payload_json"])
        elif incoming.can_read_body:
            body = await incoming.json()
        return Request(incoming.method, incoming.match_info["path"], body, sizes, time.monotonic()), files

    def _fault_for(self, request):
        for error in self.faults:
            if (
                error.times > 0
                and fnmatch(request.method, error.method)
                and fnmatch(request.path, error.path)
            ):
                error.times -= 1
                return error
        return None

    def _answer(self, incoming, request, files):
        by_interaction = request.path.startswith(("/interactions/", "/webhooks/"))
        if not by_interaction and incoming.headers.get("Authorization") != f"Bot {self.token}":
            return 401, {"code": 0, "message": "401: Unauthorized"}
        if request.path == "/gateway/bot":
            logins = {"total": LOGINS_A_DAY, "remaining": LOGINS_A_DAY - self.gateway.logins}
            logins |= {"reset_after": 86_400_000, "max_concurrency": 1}
            return 200, {"url": self.gateway.url, "shards": 1, "session_start_limit": logins}
        try:
            reply = self.strict.dispatch(
                self.backend,
                request.method,
                request.path,
                json=request.json,
                params=dict(incoming.query),
                files=files,
            )
        except BackendError as error:
            return error.status, error.to_json()
        finally:
            # `requests` is the record here.
            self.backend.http_requests.clear()
            self.backend.transcript.clear()
        return (204 if reply is None else 200), reply
