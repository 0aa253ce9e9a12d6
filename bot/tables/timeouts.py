"""What happens when a clock runs out, and when a table cannot be shown while one runs."""

from bot.tables import clocks, pause_and_resign
from bot.tables.transaction import TableTransaction


async def run_out(tx: TableTransaction) -> None:
    """Lets a computer finish the turn, if the clock has really run out."""
    table, wait = tx.table, tx.table.wait
    if wait is None or table.deadline is None or table.deadline > tx.now:
        tx.needs_redraw = False
        return
    occupant = table.occupants[wait.seat]
    occupant.misses += 1
    clocks.discard(table, wait.seat)
    if all(other.absent for other in table.people):
        # Computers would otherwise play the game to its end with nobody watching.
        await pause_and_resign.halt(tx, "everyone-absent", wait.seat)
    else:
        await tx.note("absent" if occupant.absent else "timed-out", wait.seat)
        occupant.timed_out = wait.turn
        if occupant.absent:
            pause_and_resign.tell_of_absence(tx, occupant)
    if occupant.absent and not occupant.excused:
        occupant.left = table.last_entry


async def set_interrupted(tx: TableTransaction, interrupted: bool) -> None:
    """Stops the clock while its player cannot see the board, or lets it run on."""
    tx.table.interrupted, tx.needs_redraw = interrupted, False
