"""`/leaderboard` and `/stats`."""

from collections.abc import Mapping

import discord

from bot.campaigns.ratings import SETTLED_AFTER, is_provisional, points
from bot.campaigns.standings import stages_won
from bot.chat import replies
from bot.chat.commands.shared_options import game_option
from bot.chat.context import Context, person_of
from bot.chat.members import refresh_names
from bot.chat.slash import Command, Option
from bot.games.presenter import AnyPresenter
from bot.games.prose import medal
from bot.store.results import Rating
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


async def leaderboard(ctx: Context, game: str | None = None) -> None:
    keys = [game] if game else list(ctx.tables.games)
    say, lines = ctx.say, []

    async def leaders_by_game() -> dict[str, list[Rating]]:
        return {key: await ctx.read.results.leaders(ctx.guild_id, key, LEADERS // len(keys)) for key in keys}

    by_game = await leaders_by_game()
    if await refresh_names(ctx, {r.user_id: r.name for leaders in by_game.values() for r in leaders}):
        by_game = await leaders_by_game()
    for key, leaders in by_game.items():
        lines.append(f"### {say.within(key)('game-name')}")
        for rating in leaders:
            place = 1 + sum(points(other) > points(rating) for other in leaders)
            figures = say(
                "leader",
                rating=_rating_text(rating, say),
                change=f"{rating.change:+}",
                wins=rating.wins,
                games=rating.games,
            )
            lines.append(f"{medal(place)} **{escape(rating.name)}** · {figures}")
        if not leaders:
            lines.append(say("leaders-none"))
    await replies.send_pages(ctx, [*lines, say("leaders-note"), say("rating-note", games=SETTLED_AFTER)])


async def stats(ctx: Context, player: discord.User | None = None) -> None:
    person, results = person_of(player) if player else ctx.person, ctx.read.results
    record = await results.of_person(person.id, ctx.guild_id)
    lines = [f"## {escape(person.name)}"]
    for key, rules in ctx.tables.games.items():
        say = ctx.say.within(key)
        played = [result for result in record if result.game == key and result.place is not None]
        lines.append(f"### {say('game-name')}")
        if not played:
            lines.append(say("stats-none"))
            continue
        best = say("score", score=max(result.score for result in played))
        lines.append(say("stats-games", games=len(played), wins=sum(r.place == 1 for r in played), best=best))
        if rating := await results.rating(ctx.guild_id, key, person.id):
            lines.append(say("stats-rating", rating=_rating_text(rating, say), games=rating.games))
        if won := stages_won(played, key):
            lines.append(say("stats-solo", won=say.join(map(str, sorted(won))), stages=rules.stages))
    if any(is_provisional(r) for r in await results.ratings_of(person.id) if r.guild_id == ctx.guild_id):
        lines.append(ctx.say("rating-note", games=SETTLED_AFTER))
    await replies.send(ctx, "\n".join(lines))
