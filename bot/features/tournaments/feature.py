"""What tournaments hand to the bot: how they take part in tables, what they store, and their news."""

from functools import partial

import msgspec

from bot.chat.feature import Feature
from bot.chat.interaction_context import App
from bot.chat.publisher.noticeboard import Compose
from bot.core.identity import Person
from bot.core.service import Service
from bot.core.transaction import TableTransaction, Transaction
from bot.features.results.store import Results
from bot.features.tournaments import commands, entries, organiser, scoring, screens
from bot.features.tournaments.rounds import RoundRunner
from bot.features.tournaments.standings import standings_of, translator_of
from bot.features.tournaments.store import TOURNAMENT, Tournaments
from bot.games.screens import Screen
from bot.games.shared_screens.hooks import Addition, Place, ScreenHooks
from bot.store.database import Repositories
from bot.store.jobs import Job
from bot.tables.final_places import has_one_seat_left
from bot.text.i18n import Translator
from bot.text.sanitize import escape
from engine.moves import Refused


class TournamentHooks(ScreenHooks):
    async def starting(self, tx: TableTransaction) -> None:
        if tx.table.series_id(TOURNAMENT):
            tx.table.entrants[0] = msgspec.structs.replace(tx.table.entrants[0], goes_first=True)

    async def setting_changed(self, tx: TableTransaction, key: str) -> None:
        if tx.table.series_id(TOURNAMENT) and key != "language":
            raise Refused("fixed-by-tournament")

    async def saving(self, tx: TableTransaction) -> None:
        table, tournament_id = tx.table, tx.table.series_id(TOURNAMENT)
        if tournament_id and table.live and (scoring.is_stalled(table) or has_one_seat_left(table)):
            await scoring.wake(tx.transaction, table.guild_id, tournament_id)

    async def ended(self, tx: TableTransaction) -> None:
        if tx.table.series_id(TOURNAMENT) and (
            tournament := await tx.repos[Tournaments].of_table(tx.table.id)
        ):
            await scoring.score(tx, tournament)

    async def results_changed(self, transaction: Transaction, table_id: str) -> None:
        repos = transaction.repos
        tournament = await repos[Tournaments].of_table(table_id)
        if tournament and (await repos[Results].of_table(table_id))[0].voided_at:
            await repos[Tournaments].void(table_id)
            if tournament.status == "finished":
                await scoring.crown(transaction, tournament, again=True)

    async def organiser_of(self, repos: Repositories, table_id: str) -> int | None:
        tournament = await repos[Tournaments].of_table(table_id)
        return tournament.organiser_id if tournament else None

    async def add_to(
        self, service: Service, place: Place, guild_id: int, user_id: int, say: Translator
    ) -> Addition:
        return Addition([say("help-organise-tournaments")] * (place == "organise"))

    async def renamed(self, transaction: Transaction, guild_id: int, person: Person) -> None:
        await transaction.repos[Tournaments].rename(guild_id, person.id, person.name, person.username)

    async def clear_up(self, transaction: Transaction, guild_id: int | None, user_id: int) -> None:
        for tournament in await transaction.repos[Tournaments].organised_by(user_id):
            if guild_id in (None, tournament.guild_id) and tournament.status == "open":
                await scoring.cancel(transaction, tournament)

    async def export_person(self, repos: Repositories, user_id: int) -> dict[str, object]:
        return {
            "tournaments": await repos[Tournaments].entries_of(user_id),
            "tournament_seats": await repos[Tournaments].pairings_of(user_id),
            "organised_tournaments": [one.id for one in await repos[Tournaments].organised_by(user_id)],
        }

    async def export_server(self, repos: Repositories, guild_id: int) -> dict[str, object]:
        store = repos[Tournaments]
        tournaments = [
            {
                "tournament": one,
                "entrants": await store.entries(one.id),
                "pairings": await store.pairings(one.id),
            }
            for one in await store.of_server(guild_id)
        ]
        return {"tournaments": tournaments}

    async def erase_person(self, transaction: Transaction, user_id: int, stand_in: int) -> None:
        await transaction.repos[Tournaments].anonymize(user_id, stand_in)


async def _announce(app: App, job: Job) -> None:
    service, board, news = app.service, app.publisher.noticeboard, job.arguments(scoring.Bulletin)
    if (tournament := await service.read[Tournaments].get(news.tournament_id)) is None:
        return
    table, say, name = (
        await standings_of(service.read, tournament),
        translator_of(tournament),
        escape(tournament.name),
    )
    message: Screen | Compose = partial(
        screens.tournament_page, service, app.render_pool(job.guild_id), table, say
    )
    is_current = True
    match news.what:
        case "stuck":
            is_current = tournament.stuck_since is not None
            message = Screen(say("tournament-stuck" if is_current else "tournament-unstuck", name=name))
        case "soon":
            is_current, message = tournament.planned_at is not None, screens.start_time(table, say)
        case "ready":
            is_current, message = tournament.starts_at is not None, screens.roll_call(tournament, say)
        case "ruling":
            message = screens.ruling(table, table.tables(news.round)[news.table], say, news.by)
        case "again":
            message = Screen(say("champion-corrected", name=name, champion=screens.crowning(table, say)))
        case "round" if not (tournament.live and tournament.round == news.round):
            return
    if is_current:
        await board.post(job.guild_id, news.post_key, message, tournament.channel_id)
    else:
        await board.correct(job.guild_id, news.post_key, message)


TOURNAMENTS = Feature(
    commands.commands,
    commands.button_handler,
    TournamentHooks(),
    jobs=lambda service, publisher, worker: {
        scoring.RUN: RoundRunner(service, publisher),
        entries.REMIND: partial(entries.remind, service),
    },
    news=lambda app: {scoring.ANNOUNCE: partial(_announce, app)},
    changes=[organiser.Cancelling, organiser.Ruling, organiser.Substitution],
)
