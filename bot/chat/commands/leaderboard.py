"""`/leaderboard` and `/stats`."""

from collections.abc import Mapping

import discord

from bot.campaigns.ratings import points
from bot.campaigns.standings import stages_won
from bot.chat import replies
from bot.chat.commands.shared_options import game_option
from bot.chat.context import Context, person_of
from bot.chat.slash import Command, Option
from bot.games.presenter import AnyPresenter
from bot.games.prose import medal
from bot.text.sanitize import escape

LEADERS = 20
"""How many people `/leaderboard` lists, over all the games shown."""


def commands(presenters: Mapping[str, AnyPresenter]) -> list[Command]:
    return [
        Command("leaderboard", leaderboard, [game_option(presenters)]),
        Command("stats", stats, [Option("player", discord.User)]),
    ]


async def leaderboard(ctx: Context, game: str | None = None) -> None:
    keys = [game] if game else list(ctx.tables.games)
    say, lines = ctx.say, []
    for key in keys:
        lines.append(f"### {say.within(key)('game-name')}")
        leaders = await ctx.read.results.leaders(ctx.guild_id, key, LEADERS // len(keys))
        for rating in leaders:
            place = 1 + sum(points(other) > points(rating) for other in leaders)
            figures = say(
                "leader",
                rating=str(points(rating)),
                change=f"{rating.change:+}",
                wins=rating.wins,
                games=rating.games,
            )
            lines.append(f"{medal(place)} **{escape(rating.name)}** · {figures}")
        if not leaders:
            lines.append(say("leaders-none"))
    await replies.send_pages(ctx, [*lines, say("leaders-note")])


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
            lines.append(say("stats-rating", rating=str(points(rating)), games=rating.games))
        if won := stages_won(played, key):
            lines.append(say("stats-solo", won=say.join(map(str, sorted(won))), stages=rules.stages))
    await replies.send(ctx, "\n".join(lines))
