"""`starwarden backup`, `restore` and `move-server`."""

from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.errors import exit_on_host_error, fail
from bot.runtime import config
from bot.store import backups, server_transfer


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
    """Go back to a backup. Stop the bot first. The present database is kept beside it."""
    with exit_on_host_error():
        database = config.load().database
        aside = backups.restore(file, database, datetime.now(UTC))
    typer.echo(f"Restored {database} from {file}." + (f" What it replaced is now {aside}." if aside else ""))


def move_server(
    servers: Annotated[list[int] | None, typer.Argument(help="The ids of Discord servers.")] = None,
    target: Annotated[Path | None, typer.Option("--to", help="Move out, to this database file.")] = None,
    source: Annotated[Path | None, typer.Option("--from", help="Move in, from this database file.")] = None,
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
        source, target = source or chosen.database, target or chosen.database
        wanted = set(servers or ())
        is_chosen = config.read_shards(shards, chosen.shards.count, "--shards").holds if shards else None
        moved = server_transfer.move_servers(source, target, is_chosen or wanted.__contains__)
    if moved:
        typer.echo(f"Moved {len(moved)} server{'s' * (len(moved) > 1)} from {source} to {target}.")
    if unknown := sorted(wanted.difference(moved)):
        fail(f"{source} has no data of server {', '.join(map(str, unknown))}.")
    if not moved:
        fail(f"{source} has no data of a server on those shards.")
