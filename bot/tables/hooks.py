"""How the layers above take part in a table's life without `tables` importing them."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from bot.store.database import Repositories
from bot.store.records import Table
from bot.store.results import GameResult
from engine.game import AnyGame
from engine.moves import Seat

if TYPE_CHECKING:
    from bot.tables.opening import TableRequest
    from bot.tables.transaction import TableTransaction, Transaction


class TableHooks:
    """Each method runs inside the table's transaction, and can cancel it by raising `Refused`."""

    async def opened(self, tx: TableTransaction, request: TableRequest) -> None:
        """A new lobby has its settings and its host, and is not yet saved."""

    async def check_seats(self, repos: Repositories, table: Table, game: AnyGame) -> None:
        """A lobby's occupants or settings have changed."""

    async def check_start(self, repos: Repositories, table: Table, game: AnyGame) -> None:
        """A lobby is about to start, or its message is about to say whether it could."""

    async def starting(self, tx: TableTransaction) -> None:
        """The game is about to be set up from `table.entrants`, which the hook may replace."""

    async def setting_changed(self, tx: TableTransaction, key: str) -> None:
        """One of the common settings has been changed during play."""

    async def saving(self, tx: TableTransaction) -> None:
        """The table is about to be saved, whatever has changed."""

    async def seat_left(self, tx: TableTransaction, seat: Seat) -> None:
        """The seat's occupant is giving it up during play."""

    async def seat_taken(self, tx: TableTransaction, seat: Seat) -> None:
        """A person has taken over the seat during play."""

    async def ended(self, tx: TableTransaction) -> None:
        """A game that had begun is over, with or without an outcome."""

    async def results_changed(self, transaction: Transaction, results: Sequence[GameResult]) -> None:
        """One game's results have been written or voided."""

    async def clear_up(self, transaction: Transaction, guild_id: int | None, user_id: int) -> None:
        """What a person has opened and nobody else has a stake in is to go, on one server or on all."""
