"""The jobs that post the news of champions, rounds, box games, motions and voids."""

from contextlib import suppress
from functools import partial

from bot.campaigns import box_games, titles, voiding
from bot.campaigns.standings import standings_of
from bot.chat.publisher import ChannelPublisher
from bot.chat.publisher.noticeboard import Compose
from bot.chat.render_queue import RenderQueue
from bot.chat.standings import campaign_page, tournament_page
from bot.games.screens import Button, Invoke, Screen
from bot.games.shared_screens import box_and_voided_games
from bot.games.shared_screens import tournament as screens
from bot.games.shared_screens.campaign import crowning
from bot.store.errors import CorruptTable
from bot.store.jobs import Job
from bot.store.tournaments import Tournament
from bot.tables import calls, motions
from bot.tables.jobs import JobHandler
from bot.tables.service import TableService
from bot.text.i18n import COMMON, Translator, language_of
from bot.text.sanitize import clip, escape
from bot.tournaments import scoring, wiring
from bot.tournaments import standings as tournament_standings
from bot.tournaments.standings import table_name


def _say(tournament: Tournament) -> Translator:
    return Translator(language_of(tournament.table_settings.get("language")), tournament.game)


def thread_title(tournament: Tournament, number: int) -> str:
    table = table_name(tournament, tournament.round, number, _say(tournament))
    return f"{clip(tournament.name, 60)} · {table}"


class Announcer:
    def __init__(self, service: TableService, publisher: ChannelPublisher, render_queue: RenderQueue) -> None:
        self._service = service
        self._publisher = publisher
        self._board = publisher.noticeboard
        self._render_pool = render_queue.for_server
        self.handlers: dict[str, JobHandler] = {
            titles.CROWN: self._crown,
            titles.CROWN_AGAIN: self._crown_again,
            titles.VICTORY: self._victory,
            box_games.SHOW: self._box_game,
            voiding.ANNOUNCE: self._void,
            motions.SHOW: self._motion,
            scoring.ANNOUNCE: self._tournament,
            calls.DELIVER: self._board.deliver_calls,
        }

    async def _crown(self, job: Job) -> None:
        service = self._service
        if campaign := await service.read.campaigns.get(job.subject):
            table = await standings_of(service.read, campaign, service.games[campaign.game])
            say = await self._board.translator(job.guild_id, campaign.game)
            page = partial(campaign_page, service, self._render_pool(job.guild_id), table, say)
            await self._board.post(job.guild_id, titles.post_key(campaign), page, campaign.channel_id)

    async def _crown_again(self, job: Job) -> None:
        service = self._service
        if campaign := await service.read.campaigns.get(job.subject.split()[1]):
            table = await standings_of(service.read, campaign, service.games[campaign.game])
            say = await self._board.translator(job.guild_id, campaign.game)
            text = say("champion-corrected", name=escape(campaign.name), champion=crowning(table, say))
            await self._board.post(job.guild_id, job.subject, Screen(text), campaign.channel_id)

    async def _victory(self, job: Job) -> None:
        read, key = self._service.read, f"victory {job.subject}"
        results = await read.results.of_table(job.subject)
        if not results or (campaign := await read.campaigns.get(results[0].campaign_id)) is None:
            return
        say = await self._board.translator(job.guild_id, campaign.game)
        if results[0].voided_at:
            await self._board.correct(job.guild_id, key, box_and_voided_games.voided(results, say))
            return
        victors = titles.victors(results, self._service.games[campaign.game])
        names = say.join(f"**{escape(result.name or say('former-player'))}**" for result in victors)
        text = say("journey-won", names=names, count=len(victors), name=escape(campaign.name))
        button = Button(say("button-standings"), Invoke("campaign", campaign.id))
        await self._board.post(job.guild_id, key, Screen(text, [[button]]), campaign.channel_id)

    async def _box_game(self, job: Job) -> None:
        read, key = self._service.read, box_games.post_key(job.subject)
        players, results = (
            await read.box_games.get(job.subject, job.guild_id),
            await read.results.of_table(job.subject),
        )
        campaign = await read.campaigns.get(
            players[0].campaign_id if players else results[0].campaign_id if results else None
        )
        say = await self._board.translator(job.guild_id, campaign.game if campaign else COMMON)
        screen = box_and_voided_games.box_game(players, results, campaign.name if campaign else "", say)
        if box_games.is_waiting(players) and players[0].channel_id:
            await self._board.post(job.guild_id, key, screen, players[0].channel_id, here=True)
        else:
            await self._board.correct(job.guild_id, key, screen)

    async def _void(self, job: Job) -> None:
        read, (table_id, channel_id, *by) = self._service.read, job.subject.split()
        if results := await read.results.of_table(table_id):
            say = await self._board.translator(job.guild_id)
            screen = box_and_voided_games.voided(results, say, *map(int, by))
            await self._board.post(job.guild_id, f"void {table_id}", screen, int(channel_id))
            with suppress(CorruptTable):
                if (table := await read.tables.get(table_id)) and table.for_feed:
                    await self._publisher.post_result(table)

    async def _motion(self, job: Job) -> None:
        read, key = self._service.read, motions.post_key(job.subject)
        say = await self._board.translator(job.guild_id)
        if (motion := await read.motions.get(job.subject)) is None:
            await self._board.correct(job.guild_id, key, Screen(say("motion-withdrawn")))
            return
        change = motions.change_of(motion, wiring.MOTIONS)
        lines = [
            say(
                "motion-asks",
                mention=f"<@{motion.proposer_id}>",
                change=await change.in_words(self._service, say),
            )
        ]
        if motion.status != "open":
            await self._board.correct(
                job.guild_id, key, Screen("\n".join([*lines, say(f"motion-{motion.status}")]))
            )
            return
        waiting = " ".join(f"<@{c.user_id}>" for c in await read.motions.consents(motion.id) if not c.given)
        time, silence = f"<t:{motion.ends_at:.0f}:R>", int(change.silence_consents)
        lines.append(say("motion-waiting", mention=waiting, time=time, silence=silence))
        buttons = [
            Button(say("button-consent"), Invoke("motion", f"{motion.id}:yes"), "success"),
            Button(say("button-refuse"), Invoke("motion", f"{motion.id}:no"), "danger"),
        ]
        await self._board.post(
            job.guild_id, key, Screen("\n".join(lines), [buttons]), motion.channel_id, here=True
        )

    async def _tournament(self, job: Job) -> None:
        service, (tournament_id, what, *details) = self._service, job.subject.split()
        if (tournament := await service.read.tournaments.get(tournament_id)) is None:
            return
        table, say = await tournament_standings.standings_of(service.read, tournament), _say(tournament)
        key, name = f"tournament {job.subject}", escape(tournament.name)
        message: Screen | Compose = partial(
            tournament_page, service, self._render_pool(job.guild_id), table, say
        )
        is_news = True
        if what == "stuck":
            is_news = tournament.stuck_since is not None
            message = Screen(say("tournament-stuck" if is_news else "tournament-unstuck", name=name))
        elif what == "ready":
            is_news, message = tournament.starts_at is not None, screens.roll_call(tournament, say)
        elif what == "ruling":
            seated = table.tables(int(details[0]))[int(details[1])]
            message = screens.ruling(table, seated, say, *map(int, details[3:]))
        elif what == "again":
            message = Screen(say("champion-corrected", name=name, champion=screens.crowning(table, say)))
        elif what == "round":
            is_news = tournament.live and tournament.round == int(details[0])
        if is_news:
            await self._board.post(job.guild_id, key, message, tournament.channel_id)
        elif what != "round":
            await self._board.correct(job.guild_id, key, message)
