"""When to try again after a table's work has failed, and what its players are told."""

import logging
from contextlib import suppress

from bot.store.errors import CorruptTable
from bot.store.published_state import PublishedState
from bot.store.records import Table
from bot.tables.common_settings import DAY
from bot.tables.publisher_interface import ChannelGone, NoAccess, Publisher, Unreachable
from bot.tables.service import TableService

log = logging.getLogger(__name__)

FIRST_RETRY = 5
LONGEST_RETRY = 300
STUCK_RETRY = 3600
FIRST_RETRY_AFTER_REFUSAL = 60
LONGEST_RETRY_AFTER_REFUSAL = 540


def after_refusal(table: Table, now: float) -> float | None:
    """When to try a refused post or deletion again. The pauses grow for as long as the table is idle."""
    idle = now - table.changed_at
    if table.channel_id is None or (not table.live and idle > DAY):
        return None
    return now + min(max(idle, FIRST_RETRY_AFTER_REFUSAL), LONGEST_RETRY_AFTER_REFUSAL)


async def after_failure(
    service: TableService, publisher: Publisher, table_id: str, published: PublishedState, error: Exception
) -> float:
    """Logs and counts the failure, and returns the time of the next try."""
    if isinstance(error, Unreachable):
        log.warning("Game %s: Discord is unreachable (%s)", table_id, error)
        longest = LONGEST_RETRY
    else:
        log.error("Game %s: it cannot go on", table_id, exc_info=error)
        longest = STUCK_RETRY
        # The players are told once, since they would otherwise wait for a board that never comes.
        with suppress(CorruptTable, ChannelGone, NoAccess, Unreachable):
            if not published.stuck and (table := await service.read.tables.get(table_id)) and table.live:
                await publisher.report_failure(table, damaged=isinstance(error, CorruptTable))
                published.stuck = True
    delay: int = min(FIRST_RETRY * 2 ** min(published.failures, 20), longest)
    published.failures += 1
    return service.now() + delay
