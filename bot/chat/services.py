"""What commands and the publisher work with."""

from collections.abc import Mapping
from dataclasses import dataclass

from bot.games.lobby import Lobby
from bot.games.presenter import AnyPresenter
from bot.games.staging import Staging
from bot.store.records import Table
from bot.tables import journal
from bot.tables.hall import Hall, Worker
from bot.words import Words
from engine.moves import Seat


@dataclass(frozen=True)
class Services:
    hall: Hall
    presenters: Mapping[str, AnyPresenter]
    painter: Worker
    thinker: Worker

    async def staging(
        self, table: Table, seat: Seat | None, language: str, pictures: bool, number: int | None = None
    ) -> Staging:
        position = await self.hall.position(table, number)
        return Staging(self.presenters[table.game], table, position, seat, language, pictures)

    async def lobby(self, table: Table, language: str) -> Lobby:
        game, read = await self.hall.game(table), self.hall.read
        campaign = await read.campaigns.get(table.campaign_id)
        journals = await journal.journals_at(read, table, game)
        return Lobby(
            self.presenters[table.game], game, table, campaign, journals, Words(language, table.game)
        )

    async def keep_drafts(self, table: Table, drafts: Mapping[str, str]) -> None:
        if drafts:
            async with self.hall.database.write() as shelves:
                await shelves.log.keep_drafts(table, drafts)
