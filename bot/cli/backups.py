"""`starwarden backup`, `restore` and `move-server`."""

import asyncio
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.errors import exit_on_host_error, fail
from bot.core.service import Service, Time
from bot.core.transaction import Hooks
from bot.features.privacy import personal_data
from bot.games.registry import PRESENTERS
from bot.runtime import config
from bot.runtime.config import Settings
from bot.store import backups, erasures, server_transfer
from bot.store.erasures import Erasure
from bot.store.errors import CorruptTable
from bot.store.shards import UNSHARDED
from bot.tables.play import moves


def backup(
    file: Annotated[Path | None, typer.Argument(help="By default a new file in the backups' folder.")] = None,
) -> None:
    """Copy the database. The bot may be running."""
    with exit_on_host_error():
        chosen = config.load()
        name = f"backup-{datetime.now(UTC):%Y-%m-%d-%H%M%S}.db"
        target = chosen.backups / name if file is None else file / name if file.is_dir() else file
        if target.exists():
            fail(f"{target} exists already. Name a new file.")
        backups.back_up(chosen.database, target)
    typer.echo(f"Backed up to {target}")


def restore(file: Path) -> None:
    """Go back to a backup, without what has been erased since. Stop the bot first."""
    with exit_on_host_error():
        chosen = config.load()
        database, known = chosen.database, _known_erasures(chosen, file)
        aside = backups.restore(
            file, database, datetime.now(UTC), lambda copy: asyncio.run(_amend_copy(copy, known))
        )
        erasures.add(erasures.list_of(database), known)
    kept = f" What it replaced is kept for {backups.DAYS_COPIES_KEPT} days as {aside}." if aside else ""
    typer.echo(f"Restored {database} from {file}.{kept}")


def move_server(
    servers: Annotated[list[int] | None, typer.Argument(help="The ids of Discord servers.")] = None,
    target: Annotated[Path | None, typer.Option("--to", help="Move out, to this database file.")] = None,
    source: Annotated[Path | None, typer.Option("--from", help="Copy in, from this database file.")] = None,
    shards: Annotated[
        str | None, typer.Option(help="In place of ids: all servers of these shards, such as 2,3 or 2-3.")
    ] = None,
) -> None:
    """Move servers' games, campaigns, ratings and packs to another database. Stop the bot first."""
    if not (source or target):
        raise typer.BadParameter("name the other database with --to or --from")
    if bool(servers) == bool(shards):
        raise typer.BadParameter("give either servers' ids or --shards")
    with exit_on_host_error():
        chosen = config.load()
        target, wanted = target or chosen.database, set(servers or ())
        on_shards = config.read_shards(shards, chosen.shards.count, "--shards") if shards else None
        is_chosen: Callable[[int], bool] = on_shards.holds if on_shards else wanted.__contains__
        rows = {table: which for hooks in _hooks() for table, which in hooks.moved_rows.items()}
        if source:
            with backups.working_copy(source, target) as copy:
                # A file that was in use after an erasure, and has not noted it, is another machine's.
                since = backups.last_heartbeat(copy) or 0
                asyncio.run(_amend_copy(copy, _known_erasures(chosen, source), since))
                moved = server_transfer.move_servers(copy, target, is_chosen, rows)
        else:
            moved = server_transfer.move_servers(chosen.database, target, is_chosen, rows)
    count = f"{len(moved)} server{'s' * (len(moved) > 1)}"
    if moved and source:
        typer.echo(
            f"Copied {count} from {source} to {target}. "
            f"Delete {source} once you have no more use for it, since it holds people's data."
        )
    elif moved:
        typer.echo(f"Moved {count} from {chosen.database} to {target}.")
    unknown = ", ".join(map(str, sorted(wanted.difference(moved))))
    if unknown or not moved:
        what = f"server {unknown}" if unknown else "a server on those shards"
        erased = ", or that data has been erased since" if source else ""
        fail(f"{source or chosen.database} has no data of {what}{erased}.")


def _hooks() -> list[Hooks]:
    # Imported here, since the other commands start faster without discord.py.
    from bot.app import FEATURES

    return [feature.hooks for feature in FEATURES]


def _known_erasures(chosen: Settings, given: Path) -> list[Erasure]:
    """The erasures that are listed beside the database, the daily backups or the given file."""
    folders = (chosen.data, chosen.backups, given.parent)
    return erasures.read(*(erasures.list_of(chosen.database, folder) for folder in folders))


async def _amend_copy(copy: Path, known: Sequence[Erasure], since: float = 0) -> None:
    """Amends a working copy at the moment of its last heartbeat, so that no clock moves."""
    then = backups.renew_heartbeat(copy) or time.time()
    games = {key: presenter.rules for key, presenter in PRESENTERS.items()}
    service = await Service.open(copy, games, Time(lambda: then, lambda: 0), _hooks())
    try:
        await amend(service, known, since)
    finally:
        await service.close()


async def amend(service: Service, known: Sequence[Erasure], since: float) -> None:
    """Repeats the erasures after `since` that a working copy has missed, and gives its games new dice."""
    for kind, discord_id in await service.read.erasures.owed(e for e in known if e.at >= since):
        await (personal_data.erase_person if kind == "person" else personal_data.erase_server)(
            service, discord_id
        )
    async with service.write() as transaction:
        await transaction.repos.erasures.note(known)
        for guild_id in await transaction.repos.servers.removals(UNSHARDED):
            for table in await transaction.repos.tables.of_server(guild_id, live=True):
                with suppress(CorruptTable):
                    if table.begun and not table.tutorial:
                        await moves.reseed(transaction.edit(table))
