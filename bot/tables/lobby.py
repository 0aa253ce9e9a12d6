"""Taking and leaving a lobby's seats, and starting its game."""

from bot.store.records import Occupant
from bot.tables import ending, waits
from bot.tables.ids import new_seed
from bot.tables.occupants import COMPUTER_NAMES, computer_for, occupant_for, pass_on_host
from bot.tables.permissions import Person, require_host, require_lobby
from bot.tables.table_settings import check_lobby, consents
from bot.tables.transaction import TableTransaction
from engine.dice import Dice
from engine.game import Skill
from engine.moves import Refused, Seat
from engine.setup import Entrant


async def join(tx: TableTransaction, person: Person) -> None:
    require_lobby(tx.table)
    if tx.table.seat_of(person.id) is not None:
        raise Refused("already-seated")
    await _seat(tx, await occupant_for(tx, person))


async def add_computer(tx: TableTransaction, by: Person | None, skill: Skill) -> None:
    require_lobby(tx.table)
    require_host(tx.table, by)
    if len(tx.table.occupants) >= len(COMPUTER_NAMES):
        raise Refused("table-full", most=len(tx.table.occupants))
    await _seat(tx, computer_for(tx.table, skill))


async def _seat(tx: TableTransaction, occupant: Occupant) -> None:
    most = (await tx.game()).seat_range(tx.table.settings)[-1]
    if len(tx.table.occupants) >= most:
        raise Refused("table-full", most=most)
    tx.table.occupants.append(occupant)
    try:
        await check_lobby(tx)
    except Refused:
        tx.table.occupants.pop()
        raise


async def leave(tx: TableTransaction, person: Person) -> None:
    if tx.table.status in ("running", "paused"):
        raise Refused("leave-running")
    require_lobby(tx.table)
    await vacate(tx, tx.seated(person)[0])


async def remove(tx: TableTransaction, by: Person, seat: Seat, revision: int) -> None:
    """Removes an occupant whom the host picked from a menu that was made at this revision of the lobby."""
    require_lobby(tx.table)
    require_host(tx.table, by)
    # Seats shift when somebody leaves, so an older menu might name somebody else.
    if revision != tx.table.revision or seat not in range(len(tx.table.occupants)):
        raise Refused("lobby-changed")
    await vacate(tx, seat)


async def vacate(tx: TableTransaction, seat: Seat) -> None:
    """Empties a seat, and closes the lobby if no person is left in it."""
    del tx.table.occupants[seat]
    pass_on_host(tx.table)
    if not tx.table.people:
        await ending.abandon(tx)


async def start(tx: TableTransaction, by: Person | None = None) -> None:
    table, game = tx.table, await tx.game()
    require_lobby(table)
    require_host(table, by)
    await check_lobby(tx)
    fewest = game.seat_range(table.settings)[0]
    if len(table.occupants) < fewest:
        raise Refused("too-few-seated", fewest=fewest)
    if consents(game, table.settings) and (holdouts := [p.name for p in table.people if not p.agreed]):
        raise Refused("not-agreed", name=holdouts[0])
    table.entrants = [Entrant(dict(occupant.picks)) for occupant in table.occupants]
    for hook in tx.hooks:
        await hook.starting(tx)
    table.status, table.seed = "running", new_seed()
    dice = Dice(table.seed)
    state, events = game.start(table.settings, table.entrants, dice)
    await tx.log(game, state, events, dice, kind="start")
    waits.follow(tx, game, state)
