"""`/campaign`."""

from collections.abc import Mapping

import discord

from bot.chat.commands.options import game_option
from bot.chat.intents import errand
from bot.chat.slash import Command, Option, containing, phrase
from bot.chat.visit import Visit, person_of
from bot.games import campaign as screens
from bot.games.presenter import AnyPresenter
from bot.games.screens import Do
from bot.store.campaigns import Campaign
from bot.tables import campaigns
from bot.tables.standings import Standings, standings_of
from bot.text import escape
from bot.words import Words
from engine.moves import Refused

CAMPAIGNS_LISTED = 40


def commands(presenters: Mapping[str, AnyPresenter]) -> list[Command]:
    which = Option("campaign", complete=_names, about=phrase("option-campaign-about"))
    return [
        Command("campaign new", new, [Option("name", required=True), game_option(presenters, required=True)]),
        Command("campaign list", list_campaigns),
        Command("campaign show", show, [which]),
        Command("campaign join", join, [which]),
        Command("campaign leave", leave, [which]),
        Command("campaign journal", journal, [which, Option("player", discord.User)]),
        Command("campaign close", close, [which]),
    ]


async def _standings(visit: Visit, campaign: Campaign) -> Standings:
    return await standings_of(visit.hall.read, campaign, visit.hall.games[campaign.game])


async def _find(visit: Visit, text: str | None) -> Campaign:
    campaign = await campaigns.find(visit.hall.read, visit.guild_id, text, visit.person)
    visit.scope = campaign.game
    return campaign


async def new(visit: Visit, name: str, game: str) -> None:
    campaign = await campaigns.found(visit.hall, visit.guild_id, game, name, visit.person)
    say = Words(await visit.server_language(), game)
    await visit.announce(screens.founding(await _standings(visit, campaign), say))


async def list_campaigns(visit: Visit) -> None:
    if not (found := await visit.hall.read.campaigns.of_server(visit.guild_id)):
        raise Refused("no-campaign")
    lines = [
        screens.line(await _standings(visit, c), visit.say.within(c.game)) for c in found[:CAMPAIGNS_LISTED]
    ]
    await visit.reply_in_pages([visit.say("campaigns-title"), *lines])


async def show(visit: Visit, campaign: str | None = None) -> None:
    standings = await _standings(visit, await _find(visit, campaign))
    await visit.reply(await visit.paint(screens.standings, standings, visit.say, visit.pictures))


@errand("campaign")
async def _show(visit: Visit, do: Do) -> None:
    await show(visit, do.argument)


async def join(visit: Visit, campaign: str | None = None) -> None:
    async with visit.hall.database.write() as shelves:
        found = await campaigns.find(shelves, visit.guild_id, campaign, visit.person, to_join=True)
        await campaigns.join(shelves, found, visit.person)
    await visit.reply(visit.say("campaign-joined", name=escape(found.name)))


@errand("join-campaign")
async def _join(visit: Visit, do: Do) -> None:
    await join(visit, do.argument)


async def leave(visit: Visit, campaign: str | None = None) -> None:
    async with visit.hall.database.write() as shelves:
        found = await campaigns.find(shelves, visit.guild_id, campaign, visit.person)
        await campaigns.leave(shelves, found, visit.person)
    await visit.reply(visit.say("campaign-left", name=escape(found.name)))


async def journal(visit: Visit, campaign: str | None = None, player: discord.User | None = None) -> None:
    found, person = await _find(visit, campaign), person_of(player) if player else visit.person
    standings = await _standings(visit, found)
    if (record := standings.record_of(person.id)) is None:
        raise Refused("no-journal", player=person.name, name=found.name)
    seated = await visit.hall.read.games.seating(person.id, visit.guild_id)
    channels = [table.channel_id for table in seated if table.campaign_id == found.id and table.channel_id]
    await visit.reply(
        await visit.paint(screens.journal, standings, record, channels, visit.say, visit.pictures)
    )


@errand("journal")
async def _journal(visit: Visit, do: Do) -> None:
    await journal(visit, do.argument)


async def close(visit: Visit, campaign: str | None = None) -> None:
    found = await _find(visit, campaign)
    campaigns.require_right_to_close(found, visit.person)
    question = visit.say("ask-close-campaign", name=escape(found.name))
    await visit.ask(question, visit.say("button-close-campaign"), Do("close-campaign", found.id))


@errand("close-campaign")
async def _close(visit: Visit, do: Do) -> None:
    closed = await campaigns.close(visit.hall, visit.guild_id, do.argument, visit.person)
    say = Words(await visit.server_language(), closed.game)
    await visit.announce(
        await visit.paint(screens.standings, await _standings(visit, closed), say, visit.pictures)
    )


async def _names(visit: Visit, typed: str) -> list[tuple[str, str]]:
    found = await visit.hall.read.campaigns.of_server(visit.guild_id)
    return containing(((f"{c.name} · {visit.say.within(c.game)('game-name')}", c.id) for c in found), typed)
