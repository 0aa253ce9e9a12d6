"""`starwarden practice`: the real bot on a simulated server, in the browser."""

import asyncio
import logging
import time
import webbrowser
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.errors import exit_on_host_error, fail
from bot.runtime import config, logs
from bot.store import schema, shard_locks
from bot.store.shards import UNSHARDED

log = logging.getLogger(__name__)


def practice(
    port: Annotated[int | None, typer.Option(min=1, max=65535, help="By default any free one.")] = None,
    browser: Annotated[bool, typer.Option(help="Open the page in a browser.")] = True,
) -> None:
    """Play on a simulated server in the browser, without Discord."""
    with exit_on_host_error():
        chosen = config.load()
        logs.start(chosen.log_level)
        if chosen.warning:
            log.warning(chosen.warning)
        # A second practice server on the same file would run every table twice.
        with shard_locks.claimed(chosen.practice_database, UNSHARDED):
            schema.prepare(chosen.practice_database)
            serve(chosen.practice_database, port, browser)


def serve(database: Path, port: int | None, open_browser: bool) -> None:
    if find_spec("simcord") is None:
        fail("The practice server needs an extra: install Starwarden with `[practice]` after its path.")
    with suppress(KeyboardInterrupt):
        asyncio.run(_serve(database, port, open_browser))


async def _serve(database: Path, port: int | None, open_browser: bool) -> None:
    # Imported here, since it needs the extra.
    from bot.chat.practice_server import practice_server

    async with practice_server(database, port, time.time) as server:
        # The address is the key to the page, so it goes to the terminal and never to a log.
        typer.echo(
            f"The practice server is at {server.url}\nIts games are kept in {database}. Ctrl+C stops it."
        )
        if open_browser:
            await asyncio.to_thread(webbrowser.open, server.url)
        await server.run()
