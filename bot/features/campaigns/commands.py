"""`/campaign`: founding, joining, showing and closing campaigns."""

from collections.abc import Mapping
from dataclasses import replace

import discord
from discord.app_commands import Range

from bot.chat import permissions, replies
from bot.chat.commands.lobby import show_settings
from bot.chat.commands.shared_options import game_option, table_setting_options
from bot.chat.custom_ids import fields, number
from bot.chat.interaction_context import Context, person_of
from bot.chat.member_lookup import refresh_names
from bot.chat.routing import ButtonHandlers
from bot.chat.slash import Command, Option, as_keys, containing, phrase
from bot.core.transaction import NO_SERIES
from bot.features.campaigns import lobby_assignment, membership, screens, seasons
from bot.features.campaigns.screens import campaign_page
from bot.features.campaigns.standings import Standings, standings_of
from bot.features.campaigns.store import WAR, Campaign, Campaigns
from bot.features.campaigns.war import commands as war_commands
from bot.features.campaigns.war import screens as war_screens
from bot.features.campaigns.war.situation import situation_of
from bot.features.results.standings_page import ROWS, page_range
from bot.features.results.store import CAMPAIGN, Results
from bot.games.presenter import AnyPresenter
from bot.games.screens import Invoke
from bot.text.sanitize import escape
from engine.moves import Refused

button_handler = ButtonHandlers()

CAMPAIGNS_LISTED = 40


def commands(presenters: Mapping[str, AnyPresenter]) -> list[Command]:
    game = game_option(presenters, required=True)
    new_options = [
        Option("name", required=True),
        replace(game, choices={WAR: phrase("war-choice"), **game.choices}),
        Option("ends"),
        Option("best-of", Range[int, 1, 100]),
        Option("playing", bool),
        *table_setting_options(presenters, leaving_out=("scenario",)),
    ]
    return [
        Command("campaign new", new, new_options),
        Command("campaign list", list_campaigns),
        Command("campaign show", show, [WHICH]),
        Command("campaign join", join, [WHICH]),
        Command("campaign leave", leave, [WHICH]),
        Command("campaign journal", journal, [WHICH, Option("player", discord.User)]),
        Command("campaign close", close, [WHICH]),
    ]


async def _standings(ctx: Context, campaign: Campaign) -> Standings:
    return await standings_of(ctx.read, campaign, ctx.service.games[campaign.game])


async def _with_present_names(ctx: Context, campaign: Campaign, page: int = 0) -> Standings:
    """The standings, with the present nicknames of the members on one page."""
    standings = await _standings(ctx, campaign)
    shown = standings.ranked[page_range(len(standings.ranked), page)]
    stored = {record.member.user_id: record.member.name for _, record in shown}
    return await _standings(ctx, campaign) if await refresh_names(ctx, stored) else standings


async def _find(ctx: Context, text: str | None) -> Campaign:
    campaign = await membership.find(ctx.read, ctx.guild_id, text, ctx.person.id)
    ctx.scope = campaign.game
    return campaign


async def new(
    ctx: Context,
    name: str,
    game: str,
    ends: str | None = None,
    best_of: int | None = None,
    playing: bool = True,
    **given: str,
) -> None:
    ctx.scope = game
    season = seasons.Season(ends, as_keys(given), best_of, playing, ctx.channel_id)
    campaign = await seasons.found(ctx.service, ctx.guild_id, game, name, ctx.person, season)
    key = "campaign-is-founded-elsewhere" if permissions.obstacle(ctx) else "campaign-is-founded"
    await replies.send(ctx, ctx.say(key, name=escape(campaign.name)))


async def list_campaigns(ctx: Context) -> None:
    if not (found := await ctx.read[Campaigns].of_server(ctx.guild_id)):
        raise Refused("no-campaign")
    lines = [
        war_screens.in_list(await situation_of(ctx.read, c), ctx.say)
        if c.is_war
        else screens.line(await _standings(ctx, c), ctx.say.within(c.game))
        for c in found[:CAMPAIGNS_LISTED]
    ]
    await replies.send_pages(ctx, [ctx.say("campaigns-title"), *lines])


async def show(ctx: Context, campaign: str | None = None, page: int = 0) -> None:
    if (found := await _find(ctx, campaign)).is_war:
        await war_commands.show(ctx, await situation_of(ctx.read, found))
        return
    standings = await _with_present_names(ctx, found, page)
    screen = await campaign_page(
        ctx.service, ctx.in_render_pool, standings, ctx.say, ctx.pictures, page, ctx.person
    )
    await replies.send(ctx, screen)


@button_handler("campaign")
async def _show(ctx: Context, clicked: Invoke) -> None:
    await show(ctx, clicked.argument, clicked.page)


@button_handler("feature-campaign")
async def _feature(ctx: Context, clicked: Invoke) -> None:
    campaign_id, featured = fields(clicked.argument, 2)
    found = await seasons.feature(ctx.service, ctx.guild_id, campaign_id, ctx.person, featured == "1")
    await replies.send(
        ctx,
        ctx.say("campaign-featured" if found.featured else "campaign-unfeatured", name=escape(found.name)),
    )


async def join(ctx: Context, campaign: str | None = None) -> None:
    found = await membership.join(ctx.service, ctx.guild_id, campaign, ctx.person)
    await replies.send(
        ctx, ctx.say("war-joined" if found.is_war else "campaign-joined", name=escape(found.name))
    )


@button_handler("join-campaign")
async def _join(ctx: Context, clicked: Invoke) -> None:
    await join(ctx, clicked.argument)


async def leave(ctx: Context, campaign: str | None = None) -> None:
    found = await membership.leave(ctx.service, ctx.guild_id, campaign, ctx.person)
    await replies.send(ctx, ctx.say("war-left" if found.is_war else "campaign-left", name=escape(found.name)))


async def journal(ctx: Context, campaign: str | None = None, player: discord.User | None = None) -> None:
    found, person = await _find(ctx, campaign), person_of(player) if player else ctx.person
    if found.is_war:
        war = await situation_of(ctx.read, found)
        await replies.send(ctx, war_screens.part(war, person.id, person.name, ctx.say))
        return
    standings = await _standings(ctx, found)
    if (record := standings.record_of(person.id)) is None:
        raise Refused("no-journal", player=person.name, name=found.name)
    record.member.name = person.name
    latest = await ctx.read[Results].of_member(found.id, person.id, 2 * ROWS)
    seated = await ctx.read.tables.with_seated_user(person.id, ctx.guild_id)
    channels = [
        table.channel_id for table in seated if table.series_id(CAMPAIGN) == found.id and table.channel_id
    ]
    met = await ctx.read[Results].encounters(found.id, person.id) if found.scoring == "leads" else []
    await replies.send(
        ctx,
        await ctx.in_render_pool(
            screens.journal, standings, record, latest, met, channels, ctx.say, ctx.pictures
        ),
    )


@button_handler("journal")
async def _journal(ctx: Context, clicked: Invoke) -> None:
    await journal(ctx, clicked.argument)


async def close(ctx: Context, campaign: str | None = None) -> None:
    found = await seasons.to_close(ctx.read, ctx.guild_id, campaign, ctx.person)
    question = ctx.say("ask-call-off-war" if found.is_war else "ask-close-campaign", name=escape(found.name))
    if not ctx.person.manager and set(await seasons.rivals(ctx.service, ctx.read, found)) - {ctx.person.id}:
        question += f"\n{ctx.say('ask-close-rivals', war=int(found.is_war))}"
    await replies.ask(ctx, question, ctx.say("button-close-campaign"), Invoke("close-campaign", found.id))


@button_handler("close-campaign")
async def _close(ctx: Context, clicked: Invoke) -> None:
    if not (found := await _find(ctx, clicked.argument)).is_war:
        await _with_present_names(ctx, found)
    if not await seasons.close(ctx.service, ctx.guild_id, found.id, ctx.person, ctx.channel_id):
        await replies.send(ctx, ctx.say("motion-made"))
    elif found.is_war:
        await replies.send(ctx, ctx.say("war-ending-called-off"))
    else:
        await replies.send(ctx, screens.crowning(await _standings(ctx, await _find(ctx, found.id)), ctx.say))


async def _names(ctx: Context, typed: str) -> list[tuple[str, str]]:
    found = await ctx.read[Campaigns].of_server(ctx.guild_id)
    kinds = {game: ctx.say.within(game)("game-name") for game in ctx.service.games} | {
        WAR: ctx.say("war-name")
    }
    return containing(((f"{c.name} · {kinds[c.game]}", c.id) for c in found), typed)


WHICH = Option("campaign", complete=_names, about=phrase("option-campaign-about"))


@button_handler("set-campaign")
async def _set_campaign(ctx: Context, clicked: Invoke) -> None:
    page, campaign = fields(clicked.argument, 2)
    await ctx.apply(lobby_assignment.set_campaign, ctx.person, campaign)
    await show_settings(ctx, number(page))


async def _open_campaigns(ctx: Context, typed: str) -> list[tuple[str, str]]:
    running = await membership.open_for(ctx.read, ctx.guild_id, ctx.interaction.namespace.game or "")
    return containing([*((c.name, c.id) for c in running), (ctx.say("none-chosen"), NO_SERIES)], typed)


FOR_A_LOBBY = Option("campaign", complete=_open_campaigns)
