"""What campaigns hand to the bot, and the jobs that post their news."""

from functools import partial

from bot.chat.feature import Feature
from bot.chat.interaction_context import App
from bot.features.campaigns import box_games, commands, result_commands, screens, seasons, titles
from bot.features.campaigns.hooks import CampaignHooks
from bot.features.campaigns.standings import standings_of
from bot.features.campaigns.store import BoxGames, Campaigns
from bot.features.results.screens import voided
from bot.features.results.store import Results
from bot.games.screens import Button, Invoke, Screen
from bot.store.jobs import Job
from bot.text.i18n import COMMON
from bot.text.sanitize import escape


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
    say = await board.translator(job.guild_id, campaign.game if campaign else COMMON)
    screen = screens.box_game(players, results, campaign.name if campaign else "", say)
    if box_games.is_waiting(players) and players[0].channel_id:
        await board.post(job.guild_id, key, screen, players[0].channel_id, here=True)
    else:
        await board.correct(job.guild_id, key, screen)


_NEWS = {
    titles.CROWN: _crown,
    titles.CROWN_AGAIN: _crown_again,
    titles.VICTORY: _victory,
    box_games.SHOW: _box_game,
}

CAMPAIGNS = Feature(
    lambda presenters: [*commands.commands(presenters), *result_commands.COMMANDS],
    commands.button_handler | result_commands.button_handler,
    CampaignHooks(),
    jobs=lambda service, publisher, worker: {
        seasons.CLOSE: partial(seasons.close_on_its_date, service),
        box_games.EXPIRE: partial(box_games.expire, service),
    },
    news=lambda app: {kind: partial(post, app) for kind, post in _NEWS.items()},
    changes=[seasons.Closing],
    series_option=commands.FOR_A_LOBBY,
)
