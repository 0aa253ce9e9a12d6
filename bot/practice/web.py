"""Serves the practice page on loopback: its static files, attachments, and a WebSocket for each tab.

The secret is the address's fragment, which no request carries. A tab sends it as its first message.
"""

import asyncio
import hmac
import logging
import socket
from collections.abc import AsyncIterator, Coroutine
from contextlib import asynccontextmanager, closing, suppress
from importlib.resources import files
from pathlib import PurePath
from typing import Any

import msgspec
from aiohttp import WSCloseCode, web
from aiohttp.typedefs import Handler

from bot.practice.server import PracticeServer
from bot.practice.tab import Look, Request, Tab
from bot.practice.views import signature, words
from bot.text.i18n import Translator, language_of

log = logging.getLogger(__name__)

HOST = "127.0.0.1"
REFRESH = 0.08
"""The seconds between two looks at whether a tab is behind."""

_LARGEST_REQUEST = 15 << 20
"""Discord's largest upload, in Base64."""

_STATIC_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_PICTURE_TYPES = {".png": "image/png", ".gif": "image/gif", ".webp": "image/webp", ".jpg": "image/jpeg"}
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}


class _Hello(msgspec.Struct):
    secret: str
    locale: str
    look: Look


class _Numbered(msgspec.Struct):
    number: int
    request: Request


class _Connection:
    """Keeps one tab up to date, and answers it."""

    def __init__(self, server: PracticeServer, tab: Tab, line: web.WebSocketResponse) -> None:
        self._server = server
        self._tab = tab
        self._line = line
        self._shown = b""

    async def follow(self) -> None:
        seen = None
        while not self._line.closed:
            if seen != (seen := self._server.revision):
                await self._send({})
            await asyncio.sleep(REFRESH)

    async def answer(self, asked: _Numbered) -> None:
        try:
            reply = await self._tab.answer(asked.request)
        except Exception:
            log.exception("A request of the practice page failed")
            reply = {"error": Translator()("went-wrong")}
        await self._send({"number": asked.number, "reply": reply})

    async def _send(self, news: dict[str, Any]) -> None:
        if self._line.closed:
            return
        if self._shown != (view := msgspec.json.encode(self._tab.show())):
            self._shown, news["view"] = view, msgspec.Raw(view)
        news["now"] = self._server.simulator.now()
        with suppress(ConnectionError):
            await self._line.send_str(msgspec.json.encode(news).decode())


class _Site:
    def __init__(self, server: PracticeServer) -> None:
        self._server = server
        self._static = {file.name: file for file in (files("assets") / "practice").iterdir()}
        self._lines: set[web.WebSocketResponse] = set()
        self._tasks: set[asyncio.Task[None]] = set()
        self.app = web.Application(middlewares=[self._only_from_here])
        self.app.on_shutdown.append(self._hang_up)
        self.app.router.add_get("/socket", self._socket)
        self.app.router.add_get("/files/{name}", self._attachment)
        self.app.router.add_get("/{name:[^/]*}", self._page)

    @web.middleware
    async def _only_from_here(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        """Refuses other sites' pages, also those whose name has been pointed at this machine."""
        host, origin = request.headers.get("Host", ""), request.headers.get("Origin")
        if host.partition(":")[0] not in (HOST, "localhost") or origin not in (None, f"http://{host}"):
            raise web.HTTPForbidden
        return await handler(request)

    async def _page(self, request: web.Request) -> web.Response:
        if not (file := self._static.get(request.match_info["name"] or "index.html")):
            raise web.HTTPNotFound
        kind, headers = (
            _STATIC_TYPES.get(PurePath(file.name).suffix),
            _HEADERS | {"Cache-Control": "no-cache"},
        )
        return web.Response(body=file.read_bytes(), content_type=kind, charset="utf-8", headers=headers)

    async def _attachment(self, request: web.Request) -> web.Response:
        url, key = request.query.get("url", ""), request.query.get("key", "")
        data = self._server.simulator.attachment(url)
        if data is None or not _same(key, signature(self._server.saved.secret, url)):
            raise web.HTTPNotFound
        kind = _PICTURE_TYPES.get(PurePath(url).suffix, "application/octet-stream")
        return web.Response(
            body=data, content_type=kind, headers=_HEADERS | {"Cache-Control": "max-age=3600"}
        )

    async def _socket(self, request: web.Request) -> web.WebSocketResponse:
        line = web.WebSocketResponse(max_msg_size=_LARGEST_REQUEST, compress=False, timeout=1)
        await line.prepare(request)
        self._lines.add(line)
        try:
            await self._converse(line)
        except (msgspec.DecodeError, TypeError):  # The second is aiohttp's for a message that is not text.
            await line.close(code=WSCloseCode.UNSUPPORTED_DATA)
        finally:
            self._lines.discard(line)
            await line.close()
        return line

    async def _converse(self, line: web.WebSocketResponse) -> None:
        hello = msgspec.json.decode(await line.receive_str(), type=_Hello, strict=False)
        if not _same(hello.secret, self._server.saved.secret):
            await line.send_json({"refused": words(Translator(language_of(hello.locale)))["wrong-address"]})
            return
        with closing(Tab(self._server, hello.locale)) as tab:
            await tab.answer(hello.look)
            connection = _Connection(self._server, tab, line)
            self._start(connection.follow())
            async for message in line:
                # Each in a task of its own, so that a tab can look around while the bot works.
                asked = msgspec.json.decode(message.data, type=_Numbered, strict=False)
                self._start(connection.answer(asked))

    def _start(self, work: Coroutine[Any, Any, None]) -> None:
        self._tasks.add(task := asyncio.create_task(work))
        task.add_done_callback(self._tasks.discard)

    async def _hang_up(self, _: web.Application) -> None:
        await asyncio.gather(*(line.close(code=WSCloseCode.GOING_AWAY) for line in self._lines))
        async with self._server.turn():
            for task in self._tasks:
                task.cancel()


def _same(given: str, expected: str) -> bool:
    return given.isascii() and hmac.compare_digest(given, expected)


def _listen(asked: int | None, last: int) -> socket.socket:
    try:
        return socket.create_server((HOST, asked or last))
    except OSError:
        if asked:
            raise
        return socket.create_server((HOST, 0))


@asynccontextmanager
async def serve_page(server: PracticeServer, port: int | None) -> AsyncIterator[str]:
    """Serves the page and gives its address. Without a port it takes the last one, if that is free."""
    with _listen(port, server.saved.port) as listener:
        server.saved.port = listener.getsockname()[1]
        server.save()
        runner = web.AppRunner(_Site(server).app, access_log=None, shutdown_timeout=1)
        await runner.setup()
        try:
            await web.SockSite(runner, listener).start()
            yield f"http://{HOST}:{server.saved.port}/#{server.saved.secret}"
        finally:
            await runner.cleanup()
