"""`starwarden practice`: the real bot on a simulated server, in the browser."""

import asyncio
import time
import webbrowser
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

import typer


def practice(database: Path, port: int | None, open_browser: bool) -> None:
    if find_spec("simcord") is None:
        typer.echo(
            "The practice server needs an extra: install Starwarden with `[practice]` after its path.",
            err=True,
        )
        raise typer.Exit(1)
    with suppress(KeyboardInterrupt):
        asyncio.run(_serve(database, port, open_browser))


async def _serve(database: Path, port: int | None, open_browser: bool) -> None:
    from bot.chat.practice import practice_server

    async with practice_server(database, port, time.time) as server:
        # The address is the key to the page, so it goes to the terminal and never to a log.
        typer.echo(
            f"The practice server is at {server.url}\nIts games are kept in {database}. Ctrl+C stops it."
        )
        if open_browser:
            await asyncio.to_thread(webbrowser.open, server.url)
        await server.run()
