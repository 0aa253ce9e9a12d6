"""Taking and leaving a lobby's seats, and starting its game."""

from collections.abc import Sequence

from bot.core import clocks
from bot.core.allowances import is_avoided, require_share
from bot.core.common_settings import clock_of
from bot.core.identity import Person, new_seed
from bot.core.time import HOUR
from bot.core.transaction import Hooks, TableTransaction
from bot.store import quotas
from bot.store.database import Repositories
from bot.store.table_data import Occupant, Table
from bot.tables.lobby.table_settings import check_lobby, check_seats, holdouts
from bot.tables.occupants import COMPUTER_NAMES, STAND_IN, computer_for, occupant_for, pass_on_host
from bot.tables.permissions import is_idle_lobby, require_host, require_lobby
from bot.tables.play import ending, moves, waits
from engine.dice import Dice
from engine.game import AnyGame, Skill
from engine.moves import Refused, Seat
from engine.selfplay import choose
from engine.setup import Choices, Entrant


async def join(tx: TableTransaction, person: Person) -> None:
    require_lobby(tx.table)
    if tx.table.seat_of(person.id) is not None:
        raise Refused("already-seated")
    await _seat(tx, occupant := await occupant_for(tx, person))
    table = tx.table
    if invitation := next((invited for invited in table.invited if invited.user_id == person.id), None):
        table.invited.remove(invitation)
        occupant.picks = invitation.picks
        try:
            await check_lobby(tx)
        except Refused:
            # Somebody else has picked the same meanwhile.
            occupant.picks = {}
    table.news = [news for news in table.news if news.user_id != person.id]
    tx.mark_present(person)
    tx.tell("joined", [table.host], person)


async def require_welcome(tx: TableTransaction, person: Person) -> None:
    """Refuses a person who has their share of the server's tables, or whom somebody at this one avoids."""
    seated = await tx.repos.tables.count_seats(person.id, tx.table.guild_id)
    require_share("games", quotas.LIVE_GAMES, 0, seated, person)
    if await is_avoided(tx.repos, person.id, tx.table.user_ids):
        raise Refused("no-seat-for-you")


def invite(tx: TableTransaction, people: Sequence[Occupant], by: Person) -> None:
    """Asks the people of an earlier game to join. Nobody is seated unasked."""
    tx.table.invited = [Occupant(o.name, o.username, o.user_id, picks=o.picks) for o in people]
    tx.tell("invited", [occupant.user_id for occupant in people], by)


async def add_computer(tx: TableTransaction, by: Person | None, skill: Skill) -> None:
    require_lobby(tx.table)
    require_host(tx.table, by)
    if len(tx.table.occupants) >= len(COMPUTER_NAMES):
        raise Refused("table-full", most=len(tx.table.occupants))
    await _seat(tx, computer_for(tx.table, skill))
    tx.mark_present(by)


async def _seat(tx: TableTransaction, occupant: Occupant) -> None:
    most = tx.table.capacity(await tx.game())
    if len(tx.table.occupants) >= most:
        raise Refused("table-full", most=most)
    tx.table.occupants.append(occupant)
    try:
        await check_lobby(tx)
    except Refused:
        tx.table.occupants.pop()
        raise


async def leave(tx: TableTransaction, person: Person) -> None:
    """Gives up a seat in the lobby, or declines an invitation to it."""
    if tx.table.status in ("running", "paused"):
        raise Refused("leave-running")
    require_lobby(tx.table)
    if any(invited.user_id == person.id for invited in tx.table.invited):
        tx.table.invited = [invited for invited in tx.table.invited if invited.user_id != person.id]
        tx.table.news = [news for news in tx.table.news if news.user_id != person.id]
    else:
        await vacate(tx, tx.seated(person)[0])


async def remove(tx: TableTransaction, by: Person, seat: Seat, revision: int) -> None:
    """Removes an occupant whom the host picked from a menu that was made at this revision of the lobby."""
    require_lobby(tx.table)
    require_host(tx.table, by)
    # Seats shift when somebody leaves, so an older menu might name somebody else.
    if revision != tx.table.revision or seat not in range(len(tx.table.occupants)):
        raise Refused("lobby-changed")
    removed = tx.table.occupants[seat].person
    await vacate(tx, seat)
    tx.tell("removed", [removed], by)


async def vacate(tx: TableTransaction, seat: Seat) -> None:
    """Empties a seat, and closes the lobby if no person is left in it."""
    gone = tx.table.occupants.pop(seat)
    tx.table.news = [
        news for news in tx.table.news if news.user_id != gone.user_id and news.reason != "joined"
    ]
    pass_on_host(tx)
    if not tx.table.people:
        await ending.abandon(tx)


async def require_ready(repos: Repositories, hooks: Sequence[Hooks], table: Table, game: AnyGame) -> None:
    """Refuses a lobby that cannot start yet, with what it lacks."""
    await check_seats(repos, hooks, table, game)
    fewest = game.seat_range(table.settings)[0]
    if len(table.occupants) < fewest:
        raise Refused("too-few-seated", fewest=fewest)
    if waiting := holdouts(table, game):
        raise Refused("not-agreed", name=waiting[0].name)
    for hook in hooks:
        await hook.check_start(repos, table, game)


async def start(tx: TableTransaction, by: Person | None = None) -> None:
    table, game = tx.table, await tx.game()
    require_lobby(table)
    if not (by and by.id in table.user_ids and is_idle_lobby(table, tx.now)):
        require_host(table, by)
    await require_ready(tx.repos, tx.hooks, table, game)
    table.entrants = [Entrant(dict(occupant.picks)) for occupant in table.occupants]
    for hook in tx.hooks:
        await hook.starting(tx)
    tx.mark_present(by)
    tx.set_status("running")
    if (clock_of(table) or HOUR) < HOUR:
        clocks.await_the_absent(table, tx.now)
    table.seed, table.invited = new_seed(), []
    dice = Dice(table.seed)
    state, events = game.start(table.settings, table.entrants, dice)
    await tx.log(game, state, events, dice, kind="start")
    waits.follow(tx, game, state)
    await play_out(tx)


def is_whole_game(game: AnyGame, settings: Choices) -> bool:
    """Whether a game with these settings would be over before anybody has a move."""
    state, _ = game.start(settings, [Entrant()] * game.seat_range(settings)[0], Dice(""))
    return game.stage(settings) is not None and game.plays_itself(settings, state)


async def play_out(tx: TableTransaction) -> None:
    """Makes ordinary moves with the game's dice, choosing for every seat alike.

    It runs in the transaction that starts the game, so no pause, clock or undo can come between its moves.
    """
    table, game = tx.table, await tx.game()
    state, thought = (await tx.snapshot()).load(), Dice(f"at-once {table.seed}")
    if game.plays_itself(table.settings, state):
        await tx.note("at-once")
    while table.wait and game.plays_itself(table.settings, state):
        action = choose(game, state, table.wait.seat, STAND_IN, thought)
        await moves.submit(tx, table.wait.seat, table.decision, action, "at-once")
        state = (await tx.snapshot()).load()
