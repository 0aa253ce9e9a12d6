"""What the results hand to the bot."""

from contextlib import suppress
from functools import partial

from bot.chat.feature import Feature
from bot.chat.interaction_context import App
from bot.core.identity import Person
from bot.core.service import Service
from bot.core.transaction import TableTransaction, Transaction
from bot.features.results import commands, ledger, records, screens, voiding
from bot.features.results.ratings import SETTLED_AFTER
from bot.features.results.store import Results
from bot.games.shared_screens.hooks import Addition, ScreenHooks
from bot.store.database import Repositories
from bot.store.errors import CorruptTable
from bot.store.jobs import Job
from bot.store.table_data import Table
from bot.text.i18n import Translator
from engine.moves import Seat


class ResultHooks(ScreenHooks):
    async def seat_left(self, tx: TableTransaction, seat: Seat) -> None:
        await ledger.record_leaving(tx, seat)

    async def ended(self, tx: TableTransaction) -> None:
        await ledger.record_ending(tx)

    async def add_to_ending(self, service: Service, table: Table, say: Translator, names: bool) -> Addition:
        bests = await records.beside(service, table)
        lines = screens.solo_lines(table, bests if names or not bests else bests.without_names(), say)
        if any(o.rating and o.provisional for last in table.occupants for o in last.history):
            lines.append(say("rating-note", games=SETTLED_AFTER))
        return Addition(lines)

    async def renamed(self, transaction: Transaction, guild_id: int, person: Person) -> None:
        await transaction.repos[Results].rename(guild_id, person.id, person.name)

    async def export_person(self, repos: Repositories, user_id: int) -> dict[str, object]:
        results = repos[Results]
        return {"results": await results.all_of_person(user_id), "ratings": await results.ratings_of(user_id)}

    async def export_server(self, repos: Repositories, guild_id: int) -> dict[str, object]:
        results = await repos[Results].of_server(guild_id)
        games = dict.fromkeys(result.game for result in results)
        return {
            "other_results": [result for result in results if result.campaign_id is None],
            "ratings": [rating for game in games for rating in await repos[Results].leaders(guild_id, game)],
        }

    async def erase_person(self, transaction: Transaction, user_id: int, stand_in: int) -> None:
        await transaction.repos[Results].anonymize(user_id, stand_in)


async def _announce_void(app: App, job: Job) -> None:
    read, board, voided = app.service.read, app.publisher.noticeboard, job.arguments(voiding.Voided)
    if results := await read[Results].of_table(voided.table_id):
        screen = screens.voided(results, await board.translator(job.guild_id), voided.by)
        await board.post(job.guild_id, voided.post_key, screen, voided.channel_id)
        with suppress(CorruptTable):
            if (table := await read.tables.get(voided.table_id)) and table.for_feed:
                await app.publisher.post_result(table)


RESULTS = Feature(
    commands.commands,
    hooks=ResultHooks(),
    news=lambda app: {voiding.ANNOUNCE: partial(_announce_void, app)},
    changes=[voiding.Voiding],
)
