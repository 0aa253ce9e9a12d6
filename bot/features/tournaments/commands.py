"""`/tournament`: announcing one, entering it, and what its organiser can do."""

from collections.abc import Mapping

import discord
from discord.app_commands import Range

from bot.chat import permissions, replies
from bot.chat.commands.shared_options import game_option, table_setting_options
from bot.chat.custom_ids import UnknownControl, fields, number, snowflake
from bot.chat.interaction_context import Context, person_of
from bot.chat.member_lookup import member, refresh_names
from bot.chat.routing import ButtonHandlers
from bot.chat.slash import Command, Option, as_keys, containing, phrase
from bot.features.tournaments import entries, organiser, screens
from bot.features.tournaments.entries import MOST_ROUNDS, Terms
from bot.features.tournaments.screens import tournament_page
from bot.features.tournaments.standings import TournamentStandings, standings_of, table_name
from bot.features.tournaments.store import TOURNAMENT, Pairing, Tournament, Tournaments
from bot.games.presenter import AnyPresenter
from bot.games.screens import Choice, Invoke, Menu, Screen
from bot.text.i18n import Translator
from bot.text.sanitize import escape
from engine.moves import Refused

button_handler = ButtonHandlers()


def commands(presenters: Mapping[str, AnyPresenter]) -> list[Command]:
    which = Option("tournament", complete=_names, about=phrase("option-tournament-about"))
    new_options = [
        Option("name", required=True),
        game_option(presenters, required=True),
        Option("rounds", Range[int, 1, MOST_ROUNDS]),
        Option("table-size", Range[int, 2, 6]),
        Option("final-table", bool),
        Option("starts"),
        *table_setting_options(presenters, leaving_out=("hints", "scenario")),
    ]
    people = [
        Option("entrant", discord.User, required=True),
        Option("substitute", discord.User, required=True),
    ]
    return [
        Command("tournament new", new, new_options),
        Command("tournament join", join, [which]),
        Command("tournament leave", leave, [which]),
        Command("tournament start", start, [which]),
        Command("tournament show", show, [which]),
        Command("tournament replace", replace, [*people, which]),
        Command("tournament cancel", cancel, [which]),
    ]


async def _find(ctx: Context, text: str | None) -> Tournament:
    tournament = await entries.find(ctx.read, ctx.guild_id, text)
    ctx.scope = tournament.game
    return tournament


async def _own(ctx: Context, text: str | None) -> Tournament:
    entries.require_organiser(tournament := await _find(ctx, text), ctx.person)
    return tournament


async def new(
    ctx: Context,
    name: str,
    game: str,
    rounds: int = 3,
    table_size: int = 4,
    final_table: bool = False,
    starts: str | None = None,
    **given: str,
) -> None:
    ctx.scope = game
    permissions.require(ctx)
    if await ctx.read.servers.home(ctx.guild_id) is None:
        if not isinstance(ctx.interaction.channel, discord.TextChannel):
            raise Refused("tournament-needs-threads")
        permissions.require(ctx, ["create_public_threads", "send_messages_in_threads"])
    settings = {
        "language": await ctx.server_language(),
        **ctx.app.presenters[game].short_game,
        **as_keys(given),
    }
    terms = Terms(game, name, rounds, table_size, final_table, settings, starts)
    tournament = await entries.announce(ctx.service, ctx.guild_id, ctx.channel_id, ctx.person, terms)
    say = Translator(tournament.table_settings["language"], game)
    await replies.announce(ctx, screens.announcement(tournament, ctx.service.games[game], say))


async def join(ctx: Context, tournament: str | None = None) -> None:
    found, count = await entries.join(ctx.service, ctx.guild_id, tournament, ctx.person)
    key = "tournament-ready" if found.status == "open" and found.starts_at else "tournament-joined"
    await replies.send(ctx, ctx.say(key, name=escape(found.name), count=count))


@button_handler("join-tournament")
async def _join(ctx: Context, clicked: Invoke) -> None:
    await join(ctx, clicked.argument)


async def leave(ctx: Context, tournament: str | None = None, *, confirmed: bool = False) -> None:
    found = await _find(ctx, tournament)
    seated = await ctx.read.tables.with_seated_user(ctx.person.id, ctx.guild_id)
    if not confirmed and any(table.series_id(TOURNAMENT) == found.id for table in seated):
        question = ctx.say("ask-leave-tournament", name=escape(found.name))
        await replies.ask(
            ctx, question, ctx.say("button-leave"), Invoke("leave-tournament", f"{found.id}:yes")
        )
        return
    await entries.leave(ctx.service, ctx.guild_id, found.id, ctx.person)
    await replies.send(ctx, ctx.say("tournament-left", name=escape(found.name)))


@button_handler("leave-tournament")
async def _leave(ctx: Context, clicked: Invoke) -> None:
    tournament_id, _, confirmed = clicked.argument.partition(":")
    await leave(ctx, tournament_id, confirmed=bool(confirmed))


async def start(ctx: Context, tournament: str | None = None) -> None:
    found = await organiser.start(ctx.service, ctx.guild_id, tournament, ctx.person, ctx.channel_id)
    key = "tournament-called" if found.status == "open" else "tournament-begun"
    await replies.send(ctx, ctx.say(key, name=escape(found.name)))


@button_handler("start-tournament")
async def _start(ctx: Context, clicked: Invoke) -> None:
    await start(ctx, clicked.argument)


async def show(ctx: Context, tournament: str | None = None, page: int = 0) -> None:
    table = await standings_of(ctx.read, found := await _find(ctx, tournament))
    if await refresh_names(ctx, {standing.entry.user_id: standing.entry.name for standing in table.ranked}):
        table = await standings_of(ctx.read, found)
    screen = await tournament_page(
        ctx.service, ctx.in_render_pool, table, ctx.say, ctx.pictures, page, ctx.person
    )
    await replies.send(ctx, screen)


@button_handler("tournament")
async def _show(ctx: Context, clicked: Invoke) -> None:
    await show(ctx, clicked.argument, clicked.page)


async def cancel(ctx: Context, tournament: str | None = None) -> None:
    found = await _own(ctx, tournament)
    question = ctx.say("ask-cancel-tournament", name=escape(found.name))
    question += _consent_note(ctx) if found.round else ""
    await replies.ask(
        ctx, question, ctx.say("button-cancel-tournament"), Invoke("cancel-tournament", found.id)
    )


@button_handler("cancel-tournament")
async def _cancel(ctx: Context, clicked: Invoke) -> None:
    done = await organiser.cancel(ctx.service, ctx.guild_id, clicked.argument, ctx.person, ctx.channel_id)
    await replies.send(ctx, ctx.say("tournament-cancelled" if done else "motion-made"))


def _consent_note(ctx: Context) -> str:
    return "" if ctx.person.manager else f"\n{ctx.say('ask-needs-consent')}"


async def replace(
    ctx: Context, entrant: discord.User, substitute: discord.User, tournament: str | None = None
) -> None:
    found = await _own(ctx, tournament)
    if substitute.bot:
        raise Refused("bots-do-not-play")
    old = await organiser.replaceable(ctx.read, found, entrant.id, person_of(substitute))
    question = ctx.say("ask-replace-entrant", old=escape(old.name), new=escape(person_of(substitute).name))
    then = Invoke("replace-entrant", f"{found.id}:{entrant.id}:{substitute.id}")
    await replies.ask(ctx, question, ctx.say("button-replace-entrant"), then)


@button_handler("replace-entrant")
async def _replace(ctx: Context, clicked: Invoke) -> None:
    tournament_id, old, new_id = fields(clicked.argument, 3)
    substitute = await member(ctx, new_id)
    done = await organiser.replace(
        ctx.service, ctx.guild_id, tournament_id, ctx.person, snowflake(old), substitute, ctx.channel_id
    )
    await replies.send(ctx, ctx.say("move-made" if done else "motion-made"))


@button_handler("tournament-tables")
async def _tables(ctx: Context, clicked: Invoke) -> None:
    table = await standings_of(ctx.read, await _own(ctx, clicked.argument))
    await replies.send(ctx, screens.tables_to_rule_on(table, ctx.say), clicked)


async def _named_table(ctx: Context, argument: str) -> tuple[TournamentStandings, list[Pairing], str]:
    """The standings, pairings and name of the table that `<tournament>:<round>:<number>` means."""
    tournament_id, round_number, table_number = fields(argument, 3)
    table = await standings_of(ctx.read, await _own(ctx, tournament_id))
    if not (seated := table.tables(number(round_number)).get(number(table_number))):
        raise UnknownControl
    return table, seated, table_name(table.tournament, seated[0].round, seated[0].number, ctx.say)


@button_handler("tournament-table")
async def _table(ctx: Context, clicked: Invoke) -> None:
    table, seated, name = await _named_table(ctx, clicked.argument)
    choices = [
        Choice(label, Invoke("ask-rule", f"{clicked.argument}:{key}"))
        for key, label in screens.verdicts(table, seated, ctx.say).items()
    ]
    await replies.send(ctx, Screen(ctx.say("rule-how", table=name), [Menu(ctx.say("button-rule"), choices)]))


@button_handler("ask-rule")
async def _ask_rule(ctx: Context, clicked: Invoke) -> None:
    where, _, key = clicked.argument.rpartition(":")
    table, seated, name = await _named_table(ctx, where)
    if (verdict := screens.verdicts(table, seated, ctx.say).get(key)) is None:
        raise UnknownControl
    question = ctx.say("ask-rule", table=name, verdict=escape(verdict), running=int(seated[0].points is None))
    await replies.ask(
        ctx, question + _consent_note(ctx), ctx.say("button-confirm-ruling"), Invoke("rule", clicked.argument)
    )


@button_handler("rule")
async def _rule(ctx: Context, clicked: Invoke) -> None:
    tournament_id, round_number, table_number, key = fields(clicked.argument, 4)
    verdict: organiser.Verdict = "scores" if key == "scores" else "nobody" if key == "nobody" else number(key)
    which = number(round_number), number(table_number)
    done = await organiser.rule(
        ctx.service, ctx.guild_id, tournament_id, ctx.person, which, verdict, ctx.channel_id
    )
    await replies.send(ctx, ctx.say("move-made" if done else "motion-made"))


async def _names(ctx: Context, typed: str) -> list[tuple[str, str]]:
    found = await ctx.read[Tournaments].of_server(ctx.guild_id)
    return containing(((f"{t.name} · {ctx.say.within(t.game)('game-name')}", t.id) for t in found), typed)
