"""What campaigns hand to the bot, and the jobs that post their news."""

from collections.abc import Awaitable, Callable
from functools import partial

from bot.chat.feature import Feature
from bot.chat.interaction_context import App
from bot.chat.publisher.noticeboard import Compose
from bot.core.tasks import Worker
from bot.core.time import DAY
from bot.features.campaigns import box_games, commands, news, result_commands, screens, seasons, titles, weeks
from bot.features.campaigns.hooks import CampaignHooks, what_it_changed
from bot.features.campaigns.standings import standings_of
from bot.features.campaigns.store import BoxGames, Campaigns
from bot.features.campaigns.war import commands as war_commands
from bot.features.campaigns.war import course, dispatches, efforts
from bot.features.campaigns.war import screens as war_screens
from bot.features.campaigns.war.situation import situation_of
from bot.features.results.screens import voided
from bot.features.results.store import Results
from bot.games.screens import Button, Invoke, Screen
from bot.store.jobs import Job
from bot.text.i18n import COMMON
from bot.text.sanitize import escape


def _drawn(pool: Worker, screen: Callable[[bool], Screen]) -> Compose:
    return lambda pictures: pool(screen, pictures)


async def _show(app: App, job: Job) -> float | None:
    """Posts or corrects a campaign's public message. A war's is due again when a day less is left."""
    service, board, key = app.service, app.publisher.noticeboard, news.post_key(job.subject)
    if (campaign := await service.read[Campaigns].get(job.subject)) is None:
        await board.correct(
            job.guild_id, key, Screen((await board.translator(job.guild_id))("campaign-deleted"))
        )
        return None
    say, pool, now = (
        await board.translator(job.guild_id, campaign.game),
        app.render_pool(job.guild_id),
        service.now(),
    )
    message: Screen | Compose
    again_at = None
    if campaign.is_war:
        war = await situation_of(service.read, campaign)
        message = _drawn(pool, partial(war_screens.overview, war, say, now))
        if war.tally and war.chapter_ends_at - now > DAY:
            again_at = now + ((war.chapter_ends_at - now) % DAY or DAY)
    else:
        table = await standings_of(service.read, campaign, rules := service.games[campaign.game])
        message = partial(screens.campaign_page, service, pool, table, say)
        if campaign.closed_at is None and not any(record.tally.results for _, record in table.ranked):
            message = screens.founding(table, rules, say)
    if campaign.closed_at is None:
        await board.post(job.guild_id, key, message, campaign.channel_id, here=True)
    else:
        await board.correct(job.guild_id, key, message)
    return again_at


async def _dispatch(app: App, job: Job) -> None:
    board, dispatch = app.publisher.noticeboard, job.arguments(efforts.Dispatch)
    if campaign := await app.service.read[Campaigns].get(dispatch.campaign_id):
        war, say = await situation_of(app.service.read, campaign), await board.translator(job.guild_id)
        message = _drawn(
            app.render_pool(job.guild_id), partial(dispatches.dispatch, war, dispatch.chapter, say)
        )
        if dispatch.only_correct:
            await board.correct(job.guild_id, dispatch.post_key, message)
        else:
            await board.post(job.guild_id, dispatch.post_key, message, campaign.channel_id)


async def _called_off(app: App, job: Job) -> None:
    board = app.publisher.noticeboard
    if campaign := await app.service.read[Campaigns].get(job.subject):
        text = (await board.translator(job.guild_id))("war-called-off", name=escape(campaign.name))
        await board.post(job.guild_id, f"called off {campaign.id}", Screen(text), campaign.channel_id)


async def _weekly(app: App, job: Job) -> float | None:
    async def post(week: weeks.Week) -> None:
        board, campaign = app.publisher.noticeboard, week.standings.campaign
        say = await board.translator(job.guild_id, campaign.game)
        await board.post(job.guild_id, week.key, screens.weekly(week, say), campaign.channel_id)

    return await weeks.tell(app.service, post, job)


async def _crown(app: App, job: Job) -> None:
    service, board = app.service, app.publisher.noticeboard
    if campaign := await service.read[Campaigns].get(job.subject):
        table = await standings_of(service.read, campaign, service.games[campaign.game])
        say = await board.translator(job.guild_id, campaign.game)
        page = partial(screens.campaign_page, service, app.render_pool(job.guild_id), table, say)
        await board.post(job.guild_id, titles.post_key(campaign), page, campaign.channel_id)


async def _crown_again(app: App, job: Job) -> None:
    service, board, correction = app.service, app.publisher.noticeboard, job.arguments(titles.Correction)
    if campaign := await service.read[Campaigns].get(correction.campaign_id):
        table = await standings_of(service.read, campaign, service.games[campaign.game])
        say = await board.translator(job.guild_id, campaign.game)
        text = say("champion-corrected", name=escape(campaign.name), champion=screens.crowning(table, say))
        await board.post(job.guild_id, correction.post_key, Screen(text), campaign.channel_id)


async def _victory(app: App, job: Job) -> None:
    read, board, key = app.service.read, app.publisher.noticeboard, f"victory {job.subject}"
    results = await read[Results].of_table(job.subject)
    if not results or (campaign := await read[Campaigns].get(results[0].campaign_id)) is None:
        return
    say = await board.translator(job.guild_id, campaign.game)
    if results[0].voided_at:
        await board.correct(job.guild_id, key, voided(results, say))
        return
    victors = titles.victors(results, app.service.games[campaign.game])
    names = say.join(f"**{escape(result.name or say('former-player'))}**" for result in victors)
    text = say("journey-won", names=names, count=len(victors), name=escape(campaign.name))
    button = Button(say("button-campaign"), Invoke("campaign", campaign.id))
    await board.post(job.guild_id, key, Screen(text, [[button]]), campaign.channel_id)


async def _box_game(app: App, job: Job) -> None:
    read, board, key = app.service.read, app.publisher.noticeboard, box_games.post_key(job.subject)
    players = await read[BoxGames].get(job.subject, job.guild_id)
    results = await read[Results].of_table(job.subject)
    campaign_id = players[0].campaign_id if players else results[0].campaign_id if results else None
    campaign = await read[Campaigns].get(campaign_id)
    say = await board.translator(
        job.guild_id, players[0].game if players else results[0].game if results else COMMON
    )
    changed = await what_it_changed(read, job.guild_id, campaign_id, job.subject, say)
    screen = screens.box_game(players, results, campaign.name if campaign else "", say, changed)
    if box_games.is_waiting(players) and players[0].channel_id:
        await board.post(job.guild_id, key, screen, players[0].channel_id, here=True)
    else:
        await board.correct(job.guild_id, key, screen)


_NEWS: dict[str, Callable[[App, Job], Awaitable[float | None]]] = {
    news.SHOW: _show,
    news.WEEKLY: _weekly,
    news.CALLED_OFF: _called_off,
    efforts.DISPATCH: _dispatch,
    titles.CROWN: _crown,
    titles.CROWN_AGAIN: _crown_again,
    titles.VICTORY: _victory,
    box_games.SHOW: _box_game,
}

CAMPAIGNS = Feature(
    lambda presenters: [*commands.commands(presenters), *result_commands.commands(presenters)],
    commands.button_handler | result_commands.button_handler | war_commands.button_handler,
    CampaignHooks(),
    jobs=lambda service, publisher, worker: {
        seasons.CLOSE: partial(seasons.close_on_its_date, service),
        box_games.EXPIRE: partial(box_games.expire, service),
        course.CLOSE_CHAPTER: partial(course.close_chapter, service),
    },
    news=lambda app: {kind: partial(post, app) for kind, post in _NEWS.items()},
    changes=[seasons.Closing],
    series_option=commands.FOR_A_LOBBY,
)
