"""`starwarden practice`: the real bot on a simulated server, in the browser."""

import asyncio
import logging
import signal
import threading
import webbrowser
from contextvars import Context
from datetime import UTC, datetime
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.errors import exit_on_host_error, fail
from bot.runtime import config, logs
from bot.store import backups, schema, shards
from bot.store.shards import UNSHARDED

log = logging.getLogger(__name__)


def practice(
    port: Annotated[
        int | None, typer.Option(min=1, max=65535, help="By default the last one, or any that is free.")
    ] = None,
    browser: Annotated[bool, typer.Option(help="Open the page in a browser.")] = True,
    demo: Annotated[
        bool, typer.Option("--demo", help="Visit a club in mid-season, in a database of its own.")
    ] = False,
) -> None:
    """Play on a simulated server in the browser, without Discord."""
    with exit_on_host_error():
        chosen = config.load()
        logs.start(chosen.log_level)
        if chosen.warning:
            log.warning(chosen.warning)
        database = chosen.demo_database if demo else chosen.practice_database
        # A second practice server on the same file would run every table twice.
        with shards.claimed(database, UNSHARDED):
            try:
                backups.delete_old_copies(chosen.data, datetime.now(UTC))
            except OSError as error:
                log.error("An old copy of the database cannot be deleted: %s", error)
            serve(database, port, browser, demo)


def serve(database: Path, port: int | None, open_browser: bool, demo: bool) -> None:
    if not all(map(find_spec, ("simcord", "linkify_it"))):
        fail("The practice server needs an extra: install Starwarden with `[practice]` after its path.")
    is_new = not database.exists()
    schema.prepare(database)
    if demo and is_new:
        typer.echo("The club is playing its first weeks. This takes a moment.")
    asyncio.run(_serve(database, is_new, port, open_browser, demo))


async def _serve(database: Path, is_new: bool, port: int | None, open_browser: bool, demo: bool) -> None:
    # Imported here, since they need the extra.
    from bot.practice.club import Club
    from bot.practice.server import practice_server
    from bot.practice.web import serve_page

    stop = _set_on_signal()
    async with (
        practice_server(database, is_new=is_new, script=Club if demo else None) as server,
        serve_page(server, port) as url,
    ):
        # The address is the key to the page, so it goes to the terminal and never to a log.
        typer.echo(f"The practice server is at {url}\nIts games are kept in {database}. Ctrl+C stops it.")
        if open_browser:
            # With some browsers the call returns only when they are closed.
            threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
        await server.run(stop)


def _set_on_signal() -> asyncio.Event:
    """An event that Ctrl+C, a service manager or the closing of the terminal sets."""
    loop, stop = asyncio.get_running_loop(), asyncio.Event()
    for number in signal.Signals:
        if number.name in ("SIGINT", "SIGTERM", "SIGHUP") and signal.getsignal(number) != signal.SIG_IGN:
            # A signal may interrupt the bot, and the simulator would count the call as its work.
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set, context=Context()))
    return stop
