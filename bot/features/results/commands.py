"""`/leaderboard` and `/stats`."""

from collections.abc import Mapping
from contextlib import suppress

import discord

from bot.chat import replies
from bot.chat.commands.shared_options import game_option
from bot.chat.interaction_context import Context, person_of
from bot.chat.member_lookup import refresh_names
from bot.chat.slash import Command, Option
from bot.features.results import ranks, records, screens
from bot.features.results.ratings import SETTLED_AFTER, is_provisional, points
from bot.features.results.records import SoloBests
from bot.features.results.store import GameResult, Rating, Results
from bot.games.presenter import AnyPresenter
from bot.games.prose import medal
from bot.games.shared_screens.hooks import screen_hooks
from bot.store.errors import CorruptTable
from bot.text.i18n import Translator
from bot.text.sanitize import escape

LEADERS = 20
"""How many people `/leaderboard` lists, over all the games shown."""


def commands(presenters: Mapping[str, AnyPresenter]) -> list[Command]:
    return [
        Command("leaderboard", leaderboard, [game_option(presenters)]),
        Command("stats", stats, [Option("player", discord.User)]),
    ]


def _rating_text(rating: Rating, say: Translator) -> str:
    return say("rating", points=str(points(rating)), provisional=int(is_provisional(rating)))


def _high_score(result: GameResult, say: Translator) -> str:
    stage = say("stage", stage=result.stage)
    stage = say("journal-box", game=stage) if result.source == "box" else stage
    return (
        f"- {stage}: {say('score', score=result.score)} · **{escape(result.name or say('former-player'))}**"
    )


async def leaderboard(ctx: Context, game: str | None = None) -> None:
    keys = [game] if game else list(ctx.service.games)
    say, lines = ctx.say, []

    async def load() -> tuple[dict[str, list[Rating]], list[GameResult]]:
        results, guild_id = ctx.read[Results], ctx.guild_id
        stages = [(key, stage + 1) for key in keys for stage in range(ctx.service.games[key].stages)]
        best = [await results.high_score(guild_id, key, stage) for key, stage in stages]
        return {key: await results.leaders(guild_id, key, LEADERS // len(keys)) for key in keys}, [
            *filter(None, best)
        ]

    by_game, high_scores = await load()
    stored = {r.user_id: r.name for leaders in by_game.values() for r in leaders}
    if await refresh_names(ctx, stored | {result.user_id: result.name for result in high_scores}):
        by_game, high_scores = await load()
    for key, leaders in by_game.items():
        lines.append(f"### {say.within(key)('game-name')}")
        # A rating that was won from one friend ranks nobody above those who have played several people.
        enough = ranks.people_to_meet(len(leaders) - 1)
        met = {
            r.user_id: await ctx.read[Results].people_met(ctx.guild_id, key, r.user_id, enough)
            for r in leaders
        }
        proven = [rating for rating in leaders if met[rating.user_id] >= enough] or leaders
        for rating in [*proven, *(rating for rating in leaders if rating not in proven)]:
            place = 1 + sum(points(other) > points(rating) for other in proven)
            figures = say(
                "leader",
                rating=_rating_text(rating, say),
                change=f"{rating.change:+}",
                wins=rating.wins,
                games=rating.games,
            )
            line = f"**{escape(rating.name)}** · {figures}"
            unplaced = say("leader-unplaced", met=met[rating.user_id], people=enough)
            lines.append(f"{medal(place)} {line}" if rating in proven else f"– {line} · {unplaced}")
        if not leaders:
            lines.append(say("leaders-none"))
        if own := [_high_score(result, say.within(key)) for result in high_scores if result.game == key]:
            lines += [say("high-scores"), *own]
    await replies.send_pages(ctx, [*lines, say("leaders-note"), say("rating-note", games=SETTLED_AFTER)])


async def stats(ctx: Context, player: discord.User | None = None) -> None:
    person, results = person_of(player) if player else ctx.person, ctx.read[Results]
    lines, met_computers = [f"## {escape(person.name)}"], False
    for key, rules in ctx.service.games.items():
        say = ctx.say.within(key)
        record = await results.record_of(person.id, ctx.guild_id, key)
        against = await records.record_of(ctx.read, person.id, ctx.guild_id, key)
        lines.append(f"### {say('game-name')}")
        if record.games:
            best = say("score", score=record.best)
            lines.append(say("stats-games", games=record.games, wins=record.wins, best=best))
        else:
            lines.append(say("stats-none"))
        if rating := await results.rating(ctx.guild_id, key, person.id):
            lines.append(
                say("stats-rating", rating=_rating_text(rating, say), games=rating.games, wins=rating.wins)
            )
        for hook in screen_hooks(ctx.service):
            lines += await hook.add_to_stats(ctx.service, ctx.guild_id, person.id, key, say)
        lines += screens.against_computers(against, say)
        met_computers |= bool(against)
        if wins := await results.best_solo_wins(person.id, ctx.guild_id, key):
            lines.append(say("stats-solo", won=len(wins), stages=rules.stages))
            lines += [screens.solo_win(win, await _bests_beside(ctx, win), say) for win in wins]
            lines.append("")
    if met_computers:
        lines.append(ctx.say("stats-against-note"))
    if any(is_provisional(r) for r in await results.ratings_of(person.id) if r.guild_id == ctx.guild_id):
        lines.append(ctx.say("rating-note", games=SETTLED_AFTER))
    await replies.send_pages(ctx, lines if lines[-1] else lines[:-1])


async def _bests_beside(ctx: Context, win: GameResult) -> SoloBests | None:
    """The bests to compare a solo win with, unless its game is damaged."""
    with suppress(CorruptTable):
        if table := await ctx.read.tables.get(win.table_id):
            return await records.beside(ctx.service, table)
    return None
