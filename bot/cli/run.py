"""`starwarden run`: the bot on Discord, with its workers and its daily backup."""

import asyncio
import logging
import signal
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

import typer

from bot.cli.errors import exit_on_host_error, fail
from bot.games import pack_trial
from bot.runtime import config, logs
from bot.runtime.config import Settings
from bot.runtime.worker_pool import Pool
from bot.store import backups, erasures, schema, shards
from bot.store.errors import DatabaseUnusable

log = logging.getLogger(__name__)

BACKUP_CHECK_SECONDS = 3600
"""The time between checks of whether today's backup has been made, and of which copies are too old."""

ERASURE_CHECK_SECONDS = 60
"""The time between checks of whether the backups' folder has the whole list of erasures."""

COMPUTE_NICENESS = 5
"""Computer players and work on files have a lower priority, so that boards go first when cores are short."""


def run() -> None:
    """Connect to Discord. This needs DISCORD_TOKEN, in the environment or in .env."""
    with exit_on_host_error():
        chosen = config.load()
        logs.start(chosen.log_level, chosen.token())
        if chosen.warning:
            log.warning(chosen.warning)
        with shards.claimed(chosen.database, chosen.shards):
            schema.prepare(chosen.database)
            erasures.note_if_empty(chosen.database, *_erasure_lists(chosen))
            asyncio.run(_serve(chosen))


async def _serve(chosen: Settings) -> None:
    # Imported here, since the other commands start faster without discord.py.
    from bot.app import FEATURES
    from bot.chat.client import Starwarden
    from bot.cli.discord_connection import Offline, stay_connected

    render_pool = Pool(chosen.painters, chosen.log_level, warm_up=pack_trial.warm_up)
    compute_pool = Pool(chosen.thinkers, chosen.log_level, niceness=COMPUTE_NICENESS)
    file_pool = Pool(1, chosen.log_level, niceness=COMPUTE_NICENESS, on_demand=True)
    client = Starwarden(
        chosen.database,
        FEATURES,
        shards=chosen.shards,
        painter=render_pool,
        thinker=compute_pool,
        file_pool=file_pool,
        painters=chosen.painters,
        thinkers=chosen.thinkers,
    )
    background: list[asyncio.Task[None]] = []

    async def report_ready() -> None:
        await client.wait_until_ready()
        log.info("Ready on shards %s. Servers: %d", chosen.shards, len(client.guilds))

    async def logged_in(invite: str) -> None:
        typer.echo(f"Logged in as {client.user}. Games are kept in {chosen.database}. Ctrl+C stops the bot.")
        typer.echo(f"Invite it to a server: {invite}")
        # Before connecting, as an autocomplete cannot wait for a worker.
        await asyncio.gather(render_pool.start(), compute_pool.start())
        background.append(asyncio.create_task(report_ready()))
        background.append(asyncio.create_task(client.app.service.downtime.watch()))
        background.append(asyncio.create_task(_look_after_copies(chosen)))
        background.append(asyncio.create_task(_back_up_erasures(chosen)))

    with closing(render_pool), closing(compute_pool), closing(file_pool):
        connection = asyncio.create_task(stay_connected(client, chosen.token(), logged_in))
        _cancel_on_signal(connection)
        try:
            await connection
        except asyncio.CancelledError:
            log.info("Stopped")
        except Offline as error:
            fail(str(error))
        finally:
            copy_erasures(chosen)


def _cancel_on_signal(task: asyncio.Task[None]) -> None:
    loop = asyncio.get_running_loop()

    def stop() -> None:
        # A second signal must not cut the last moves short.
        if not task.cancelling():
            log.info("Finishing the moves in flight")
            task.cancel()

    for number in (signal.SIGINT, signal.SIGTERM):
        try:
            loop.add_signal_handler(number, stop)
        except NotImplementedError:  # Windows
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop))


async def _look_after_copies(chosen: Settings) -> None:
    while True:
        await asyncio.to_thread(rotate_copies, chosen, datetime.now(UTC))
        await asyncio.sleep(BACKUP_CHECK_SECONDS)


def rotate_copies(chosen: Settings, now: datetime) -> None:
    """Deletes the old copies beside the database and, if they are on, sees to the daily backups."""
    try:
        for path in backups.delete_old_copies(chosen.data, now):
            log.info("Deleted %s, which was %d days old or more", path, backups.DAYS_COPIES_KEPT)
    except OSError as error:
        log.error("An old copy of the database cannot be deleted: %s", error)
    try:
        kept = chosen.backups_kept
        if kept and (made := backups.rotate(chosen.database, chosen.backups, now.date(), kept)):
            log.info("Backed up to %s", made)
    except (DatabaseUnusable, OSError) as error:
        log.error("Today's backup failed: %s", error)


async def _back_up_erasures(chosen: Settings) -> None:
    while True:
        works = await asyncio.to_thread(copy_erasures, chosen)
        await asyncio.sleep(ERASURE_CHECK_SECONDS if works else BACKUP_CHECK_SECONDS)


def copy_erasures(chosen: Settings) -> bool:
    """Completes the list of erasures in the backups' folder, if there is one. Returns whether that worked."""
    own, copy = _erasure_lists(chosen)
    try:
        if chosen.backups.is_dir():
            erasures.add(copy, erasures.read(own))
    except OSError as error:
        log.error("The list of erasures cannot be copied: %s", error)
        return False
    return True


def _erasure_lists(chosen: Settings) -> tuple[Path, Path]:
    return erasures.list_of(chosen.database), erasures.list_of(chosen.database, chosen.backups)
