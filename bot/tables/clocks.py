"""Turn clocks, which stand still while the bot is down."""

from bot.store.records import MISSES_UNTIL_AWAY
from bot.store.shards import Shards
from bot.tables import seats
from bot.tables.common_settings import HOUR, clock_of
from bot.tables.transaction import TableTransaction


async def make_up_for_a_fault(tx: TableTransaction) -> None:
    """Gives back the clock, up to an hour of it, after a failure that kept people from moving."""
    wait, clock = tx.table.wait, clock_of(tx.table)
    if wait and wait.deadline and clock:
        wait.deadline = max(wait.deadline, tx.now + min(clock, HOUR))


async def run_out(tx: TableTransaction, shards: Shards, *, board_blocked: bool) -> None:
    table, wait = tx.table, tx.table.wait
    if table.status != "running" or wait is None or wait.deadline is None or wait.deadline > tx.now:
        tx.needs_redraw = False
        return
    if lost := await tx.repos.uptime.downtime(shards, wait.credited):
        wait.deadline, wait.credited = wait.deadline + lost, tx.now
        return
    if board_blocked:
        await seats.halt(tx, "lost-channel")
        return
    occupant = table.occupants[wait.seat]
    occupant.misses += 1
    wait.deadline = None
    if all(other.absent for other in table.people):
        # Computers would otherwise play the game to its end with nobody watching.
        await seats.halt(tx, "everyone-absent")
        return
    occupant.timed_out = wait.turn
    await tx.note("absent" if occupant.misses >= MISSES_UNTIL_AWAY else "timed-out", wait.seat)
