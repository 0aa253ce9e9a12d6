"""Turn clocks, which stand still while the bot is down."""

from bot.store.shards import Shards
from bot.tables import seats
from bot.tables.customs import HOUR, MISSES_UNTIL_AWAY, clock_of, is_absent
from bot.tables.hall import Change


def make_up_for_a_fault(change: Change) -> None:
    """Nobody could see the board, or move. They get their whole clock again, up to an hour of it."""
    wait, clock = change.table.wait, clock_of(change.table)
    if wait and wait.deadline and clock:
        wait.deadline = max(wait.deadline, change.now + min(clock, HOUR))


async def run_out(change: Change, shards: Shards, *, board_blocked: bool) -> None:
    table, wait = change.table, change.table.wait
    if table.status != "running" or wait is None or wait.deadline is None or wait.deadline > change.now:
        change.shows = False
        return
    if lost := await change.shelves.upkeep.downtime(shards, wait.credited):
        wait.deadline, wait.credited = wait.deadline + lost, change.now
        return
    if board_blocked:
        await seats.halt(change, "lost-channel")
        return
    sitter = table.sitters[wait.seat]
    sitter.misses += 1
    wait.deadline = None
    if all(is_absent(other) for other in table.people):
        # Computers would otherwise play the game to its end with nobody watching.
        await seats.halt(change, "everyone-absent")
        return
    sitter.timed_out = wait.turn
    await change.note("absent" if sitter.misses >= MISSES_UNTIL_AWAY else "timed-out", wait.seat)
