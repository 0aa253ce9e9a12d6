"""The jobs that post a campaign's and a tournament's news: champions, rounds, rulings and voided results."""

from collections.abc import Awaitable, Callable
from contextlib import suppress

import discord

from bot.campaigns import founding_and_closing, voiding
from bot.campaigns.standings import standings_of
from bot.chat import discord_errors
from bot.chat.components import view_of
from bot.chat.custom_ids import CustomIdEncoder
from bot.chat.publisher.nonces import send_once
from bot.chat.render_queue import RenderQueue
from bot.chat.standings import campaign_page, tournament_page
from bot.games.screens import Screen
from bot.games.shared_screens import box_and_voided_games
from bot.games.shared_screens import tournament as screens
from bot.store.jobs import Job
from bot.store.tournaments import Tournament
from bot.tables.jobs import JobHandler
from bot.tables.publisher_interface import ChannelGone, Publisher
from bot.tables.service import TableService
from bot.text.i18n import Translator, language_of
from bot.text.sanitize import clip, escape
from bot.tournaments import rounds
from bot.tournaments import standings as tournament_standings

MOST_FAILURES = 150
"""After this many tries, which take about a day, a message that cannot be posted is dropped."""

Compose = Callable[[bool], Awaitable[Screen]]
"""Makes a message, with pictures or without."""


def _say(tournament: Tournament) -> Translator:
    return Translator(language_of(tournament.table_settings.get("language")), tournament.game)


def thread_title(tournament: Tournament, number: int) -> str:
    table = screens.table_name(tournament, tournament.round, number, _say(tournament))
    return f"{clip(tournament.name, 60)} · {table}"


class Announcer:
    def __init__(
        self, client: discord.Client, service: TableService, publisher: Publisher, render_queue: RenderQueue
    ) -> None:
        self._client = client
        self._service = service
        self._publisher = publisher
        self._render_pool = render_queue.for_server
        self.handlers: dict[str, JobHandler] = {
            founding_and_closing.CROWN: self._crown,
            voiding.ANNOUNCE: self._void,
            rounds.ANNOUNCE: self._tournament,
        }

    async def _crown(self, job: Job) -> None:
        service = self._service
        if campaign := await service.read.campaigns.get(job.subject):
            table = await standings_of(service.read, campaign, service.games[campaign.game])
            say = await self._server_language(job.guild_id, campaign.game)
            await self._post(
                job,
                campaign.channel_id,
                lambda pictures: campaign_page(
                    service, self._render_pool(job.guild_id), table, say, pictures
                ),
            )

    async def _void(self, job: Job) -> None:
        table_id, channel_id = job.subject.split()
        if voided := await self._service.read.results.of_table(table_id):
            say = await self._server_language(job.guild_id, voided[0].game)
            await self._post(
                job,
                int(channel_id),
                Screen(say("voided", game=escape(box_and_voided_games.summary(voided, say)))),
            )

    async def _tournament(self, job: Job) -> None:
        service, (tournament_id, what, *numbers) = self._service, job.subject.split()
        if (tournament := await service.read.tournaments.get(tournament_id)) is None:
            return
        table, say = await tournament_standings.standings_of(service.read, tournament), _say(tournament)
        if what == "stuck":
            await self._post(
                job, tournament.channel_id, Screen(say("tournament-stuck", name=escape(tournament.name)))
            )
        elif what == "ruling":
            seated = table.tables(int(numbers[0]))[int(numbers[1])]
            await self._post(job, tournament.channel_id, screens.ruling(table, seated, say))
        elif what == "end" or (tournament.live and tournament.round == int(numbers[0])):
            await self._post(
                job,
                tournament.channel_id,
                lambda pictures: tournament_page(
                    service, self._render_pool(job.guild_id), table, say, pictures
                ),
            )

    async def _server_language(self, guild_id: int, game: str) -> Translator:
        guild = self._client.get_guild(guild_id)
        chosen = await self._service.read.servers.language(guild_id)
        return Translator(chosen or language_of(guild.preferred_locale.value if guild else None), game)

    async def _post(self, job: Job, fallback_id: int | None, message: Screen | Compose) -> None:
        """Posts in the server's feed or, if it has none, in the fallback channel."""
        if job.failures >= MOST_FAILURES:
            return
        with suppress(ChannelGone), discord_errors.as_table_errors():
            if (channel_id := await self._publisher.feed_channel(job.guild_id) or fallback_id) is None:
                return
            guild = self._client.get_guild(job.guild_id)
            cached = guild.get_channel_or_thread(channel_id) if guild else None
            pictures = not (guild and cached) or cached.permissions_for(guild.me).attach_files
            screen = message if isinstance(message, Screen) else await message(pictures)
            # Standings go out once, even if they have changed by a retry. A table can get a second ruling.
            wording = message.text if isinstance(message, Screen) else ""
            await send_once(
                self._client.get_partial_messageable(channel_id),
                (job.kind, job.subject, wording),
                screen.text,
                [screen.picture],
                view=view_of(screen.rows, CustomIdEncoder(), Translator(), None),
            )
