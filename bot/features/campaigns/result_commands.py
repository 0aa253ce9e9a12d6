"""`/campaign record` and `/campaign void`: entering a game from a real table, and striking a result."""

import re
from collections.abc import Mapping
from dataclasses import replace

import discord
from discord.app_commands import Range

from bot.chat import permissions, replies
from bot.chat.commands.shared_options import game_option
from bot.chat.interaction_context import Context, person_of
from bot.chat.routing import ButtonHandlers
from bot.chat.slash import Command, Option, containing, phrase
from bot.features.campaigns import box_games, carry_over, membership, screens
from bot.features.campaigns.commands import WHICH
from bot.features.results import voiding
from bot.features.results.store import Results
from bot.games.presenter import AnyPresenter
from bot.games.screens import Button, Invoke
from bot.text.sanitize import clean, escape, fold
from engine.moves import Refused
from engine.setup import Result

button_handler = ButtonHandlers()

MOST_PLAYERS = 6
RESULTS_SEARCHED = 400

_ANSWERS = dict.fromkeys(("yes", "y", "ja", "j", "1"), True) | dict.fromkeys(("no", "n", "nein", "0"), False)


def _parts(ctx: Context, option: str, text: str, count: int) -> list[str]:
    """One value for each player. They may be separated by commas, semicolons, slashes or spaces."""
    parts = [part for part in re.split(r"[\s,;/]+", fold(text)) if part and part not in ("nn", "vp", "sp")]
    if len(parts) != count:
        raise Refused("box-count", option=ctx.say(f"option-{option}"), players=count, values=len(parts))
    return parts


def _numbers(ctx: Context, option: str, text: str, count: int) -> list[int]:
    parts = _parts(ctx, option, text, count)
    if wrong := [part for part in parts if not re.fullmatch(r"[0-9]{1,5}\.?", part)]:
        raise Refused("box-number", option=ctx.say(f"option-{option}"), text=clean(wrong[0]))
    return [int(part.rstrip(".")) for part in parts]


def _answers(ctx: Context, text: str, count: int) -> list[bool]:
    parts = _parts(ctx, "goals", text, count)
    if wrong := [part for part in parts if part not in _ANSWERS]:
        raise Refused("box-yes-or-no", text=clean(wrong[0]))
    return [_ANSWERS[part] for part in parts]


async def record(
    ctx: Context,
    scores: str,
    places: str | None = None,
    level: int | None = None,
    goals: str | None = None,
    campaign: str | None = None,
    game: str | None = None,
    **players: discord.User,
) -> None:
    permissions.require(ctx)
    users = [players[key] for key in sorted(players)]
    if any(user.bot for user in users):
        raise Refused("bots-do-not-play")
    found = await membership.for_box_game(ctx.read, ctx.guild_id, campaign, game)
    ctx.scope, count = game or found.game, len(users)
    if found.is_war:
        level = goals = None
    elif (goals is None) != (level is None) and ctx.service.games[found.game].campaign == "journal":
        raise Refused("box-needs-level", most=ctx.service.games[found.game].stages)
    if goals is not None and level is None:
        raise Refused("box-has-no-level")
    entered = map(
        Result,
        _numbers(ctx, "places", places, count) if places else range(1, count + 1),
        _numbers(ctx, "scores", scores, count),
        _answers(ctx, goals, count) if goals else [False] * count,
    )
    people = map(person_of, users)
    stored = await box_games.record(
        ctx.service,
        found.id,
        ctx.person,
        level,
        list(zip(people, entered, strict=True)),
        ctx.channel_id,
        game,
    )
    await replies.send(
        ctx, ctx.say("box-entered" if stored[0].recorded_by == ctx.person.id else "box-was-entered")
    )


@button_handler("box-games")
async def _waiting(ctx: Context, clicked: Invoke) -> None:
    """Shows a campaign's waiting box games one at a time, beginning with those that wait for this person."""
    campaign = await membership.find(ctx.read, ctx.guild_id, clicked.argument, None)
    if not (games := await box_games.waiting_in(ctx.read, campaign)):
        raise Refused("box-not-waiting", days=box_games.DAYS_TO_CONFIRM)
    games.sort(key=lambda game: all(p.user_id != ctx.person.id or p.answer is not None for p in game))
    page = clicked.page % len(games)
    say = ctx.say.within(games[page][0].game)
    results = await ctx.read[Results].of_table(games[page][0].game_id)
    screen = screens.box_game(games[page], results, campaign.name, say)
    onward = Button(say("button-next-page", page=page + 1, pages=len(games)), replace(clicked, page=page + 1))
    await replies.send(ctx, replace(screen, rows=[*screen.rows, [onward] if games[1:] else []]))


@button_handler("confirm-box")
async def _confirm(ctx: Context, clicked: Invoke) -> None:
    await box_games.confirm(ctx.service, ctx.guild_id, clicked.argument, ctx.person)
    counts = bool(await ctx.read[Results].of_table(clicked.argument))
    await replies.send(ctx, ctx.say("box-confirmed", counts=int(counts)))


@button_handler("reject-box")
async def _reject(ctx: Context, clicked: Invoke) -> None:
    await box_games.reject(ctx.service, ctx.guild_id, clicked.argument, ctx.person)
    await replies.send(ctx, ctx.say("box-rejected"))


async def void(ctx: Context, result: str) -> None:
    table_id = next(iter(result.lower().split()), "")
    found = await voiding.voidable(ctx.service, ctx.guild_id, table_id, ctx.person)
    ctx.scope, stages = found[0].game, ctx.service.games[found[0].game].stages
    lines = [ctx.say("ask-void", game=escape(voiding.summary(found, ctx.say)))]
    lines += [
        screens.journal_change(c, stages, ctx.say)
        for c in await carry_over.journal_changes(ctx.service, found)
    ]
    if not ctx.person.manager and set(voiding.losers(found, ctx.service.games[ctx.scope])) - {ctx.person.id}:
        lines.append(ctx.say("ask-needs-consent"))
    await replies.ask(ctx, "\n".join(lines), ctx.say("button-void"), Invoke("void", table_id))


@button_handler("void")
async def _void(ctx: Context, clicked: Invoke) -> None:
    # Voiding is done in public or not at all.
    if await ctx.read.servers.home(ctx.guild_id) is None:
        permissions.require(ctx)
    done = await voiding.void(ctx.service, ctx.guild_id, clicked.argument, ctx.person, ctx.channel_id)
    await replies.send(ctx, ctx.say("move-made" if done else "motion-made"))


async def _results(ctx: Context, typed: str) -> list[tuple[str, str]]:
    games = await ctx.read[Results].latest_games(ctx.guild_id, RESULTS_SEARCHED)
    return containing(((voiding.summary(g, ctx.say.within(g[0].game)), g[0].table_id) for g in games), typed)


def _player(n: int) -> Option:
    return Option(f"player-{n}", discord.User, n <= 2, about=phrase("option-box-player-about"))


def commands(presenters: Mapping[str, AnyPresenter]) -> list[Command]:
    record_options = [
        *map(_player, (1, 2)),
        Option("scores", required=True),
        *map(_player, range(3, MOST_PLAYERS + 1)),
        Option("level", Range[int, 1, 99]),
        Option("goals"),
        Option("places"),
        WHICH,
        replace(game_option(presenters), about=None),
    ]
    return [
        Command("campaign record", record, record_options),
        Command("campaign void", void, [Option("result", required=True, complete=_results)]),
    ]
