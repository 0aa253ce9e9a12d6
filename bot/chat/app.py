"""The dependencies of every command and click."""

from collections.abc import Mapping
from dataclasses import dataclass

from bot.chat.rate_limit import RateLimiter
from bot.games.presenter import AnyPresenter
from bot.tables.publishing import Publisher
from bot.tables.reminders import Presence
from bot.tables.scheduler import TableScheduler
from bot.tables.service import TableService
from bot.tables.worker import Worker


@dataclass(frozen=True)
class App:
    tables: TableService
    presenters: Mapping[str, AnyPresenter]
    publisher: Publisher
    scheduler: TableScheduler
    presence: Presence
    rate_limiter: RateLimiter
    render_pool: Worker
    compute_pool: Worker
    """Runs slow work, such as a computer's thinking, which must not hold up anybody's board."""
