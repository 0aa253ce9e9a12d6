"""The dependencies of every command and click."""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from bot.chat.publisher.message_edits import MessageEdits
from bot.daily.puzzle_maker import PuzzleMaker
from bot.games.presenter import AnyPresenter
from bot.tables.pool_interface import Worker
from bot.tables.publisher_interface import Publisher
from bot.tables.reminders import RecentClicks
from bot.tables.scheduler import TableScheduler
from bot.tables.service import TableService


@dataclass(frozen=True)
class App:
    tables: TableService
    database: Path
    presenters: Mapping[str, AnyPresenter]
    publisher: Publisher
    scheduler: TableScheduler
    presence: RecentClicks
    message_edits: MessageEdits
    render_pool: Callable[[int], Worker]
    """For a server's id, the pool that draws its screens."""

    compute_pool: Worker
    """Runs slow work, such as a computer's thinking, which must not hold up anybody's board."""

    file_pool: Worker
    """Runs pack trials, imports, exports and verification, which must not hold up anybody's game."""

    puzzle_maker: PuzzleMaker
    finding_a_table: defaultdict[int, asyncio.Lock] = field(default_factory=lambda: defaultdict(asyncio.Lock))
    """A server's lock is held from the search for a lobby until, if there is none, one has been opened."""

    last_offers: dict[int, tuple[str, str, int]] = field(default_factory=dict)
    """For each person: the table at which they were last pointed to another, that table, and its wait."""

    importing: asyncio.Lock = field(default_factory=asyncio.Lock)
    """Held from an import's download until it is stored, so that only one is in memory at a time."""
