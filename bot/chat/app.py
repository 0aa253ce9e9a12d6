"""What commands and the publisher work with."""

from collections.abc import Mapping
from dataclasses import dataclass

from bot.campaigns import journal
from bot.games.presenter import AnyPresenter
from bot.games.shared.lobby import Lobby
from bot.games.table_view import TableView
from bot.store.records import Table
from bot.tables.service import TableService, Worker
from bot.text.i18n import Translator
from engine.moves import Seat


@dataclass(frozen=True)
class App:
    tables: TableService
    presenters: Mapping[str, AnyPresenter]
    painter: Worker
    thinker: Worker

    async def table_view(
        self, table: Table, seat: Seat | None, language: str, pictures: bool, number: int | None = None
    ) -> TableView:
        snapshot = await self.tables.snapshot(table, number)
        return TableView(self.presenters[table.game], table, snapshot, seat, language, pictures)

    async def lobby(self, table: Table, language: str) -> Lobby:
        game, read = await self.tables.game(table), self.tables.read
        campaign = await read.campaigns.get(table.campaign_id)
        journals = await journal.journals_at(read, table, game)
        return Lobby(
            self.presenters[table.game], game, table, campaign, journals, Translator(language, table.game)
        )

    async def keep_drafts(self, table: Table, drafts: Mapping[str, str]) -> None:
        if drafts:
            async with self.tables.database.write() as repos:
                await repos.log.keep_drafts(table, drafts)
