"""Playing out, in one go, an opening that the table has agreed not to play by turns."""

from bot.tables import moves
from bot.tables.new_occupants import STAND_IN
from bot.tables.transaction import TableTransaction
from engine.dice import Dice
from engine.game import AnyGame
from engine.selfplay import choose
from engine.setup import Choices, Entrant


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
