"""`/play` and the Play buttons, which find a table or open one."""

from dataclasses import dataclass

from bot.chat import permissions, replies, table_placement
from bot.chat.commands import lobby
from bot.chat.custom_ids import UnknownControl, fields
from bot.chat.interaction_context import Context
from bot.chat.routing import button_handler
from bot.chat.slash import Command
from bot.core.common_settings import SEATS
from bot.core.transaction import TableRequest
from bot.games.screens import Invoke
from bot.games.shared_screens import find_table as screens
from bot.games.shared_screens.lobby import load_lobby
from bot.games.shared_screens.table_lists import load_listing
from bot.tables.lobby import alerts, matchmaking
from bot.tables.lobby.matchmaking import PACE_CLOCKS, PACES, Pace

SEATS_AT_FIRST = "2"


@dataclass(frozen=True)
class Wish:
    game: str
    pace: Pace
    series_id: str | None


async def play(ctx: Context, game: str = "", series_id: str = "") -> None:
    games, say = list(ctx.app.presenters), ctx.say
    chosen = await alerts.games_of(ctx.read, ctx.guild_id, ctx.person.id)
    pings = (await ctx.read.preferences.get(ctx.person.id)).pings != "off"
    question = screens.question([game] if game else games, series_id, say)
    then = Invoke("lobby-alerts", f"{game}:{series_id}")
    await replies.send(ctx, screens.with_alerts(question, games, chosen, then, pings, say))


@button_handler("new")
async def _play_or_learn(ctx: Context, clicked: Invoke) -> None:
    game, _, rest = clicked.argument.partition(":")
    kind, _, series_id = rest.partition(":")
    _require_game(ctx, game)
    if kind == "tutorial":
        await lobby.new(ctx, game, await table_placement.needs_a_thread(ctx), tutorial=True)
    else:
        await play(ctx, game, series_id)


@button_handler("lobby-alerts")
async def _choose_alerts(ctx: Context, clicked: Invoke) -> None:
    game, series_id = fields(clicked.argument, 2)
    for named in filter(None, (game, *clicked.picked)):
        _require_game(ctx, named)
    await alerts.choose(ctx.service, ctx.guild_id, ctx.person.id, clicked.picked)
    await play(ctx, game, series_id)


@button_handler("play")
async def _find(ctx: Context, clicked: Invoke) -> None:
    wish = _wish(ctx, clicked)
    # Of two members who ask at once, the second is offered the lobby of the first.
    async with ctx.app.locks[ctx.guild_id]:
        fitting = await matchmaking.fitting(
            ctx.service, ctx.guild_id, ctx.person.id, wish.game, wish.pace, wish.series_id
        )
        if not (visible := [table for table in fitting if not permissions.is_hidden(ctx, table)]):
            await _open(ctx, clicked)
            return
    listings = [await load_listing(ctx.service, ctx.app.presenters[wish.game], table) for table in visible]
    others = [listing for listing in listings if ctx.person.id not in listing.table.user_ids]
    own = [listing for listing in listings if ctx.person.id in listing.table.user_ids]
    await replies.send(ctx, screens.offer(others, own, Invoke("play-new", clicked.argument), ctx.say))


@button_handler("play-new")
async def _open(ctx: Context, clicked: Invoke) -> None:
    wish = _wish(ctx, clicked)
    presenter, ctx.scope = ctx.app.presenters[wish.game], wish.game
    request = TableRequest(
        ctx.guild_id,
        wish.game,
        ctx.person,
        {"language": await ctx.server_language()},
        wish.series_id,
        defaults={**presenter.short_game, "clock": PACE_CLOCKS[wish.pace], SEATS.key: SEATS_AT_FIRST},
        alerts=True,
    )
    table = await table_placement.open_lobby(ctx, request, thread=await table_placement.needs_a_thread(ctx))
    opened = await load_lobby(ctx.service, presenter, table, ctx.language)
    await replies.send(ctx, screens.opened(opened, (await ctx.added_to("idle")).buttons))


def _wish(ctx: Context, clicked: Invoke) -> Wish:
    game, pace, series_id = fields(clicked.argument, 3)
    _require_game(ctx, game)
    if pace not in PACES:
        raise UnknownControl
    return Wish(game, PACES[PACES.index(pace)], series_id or None)


def _require_game(ctx: Context, game: str) -> None:
    if game not in ctx.app.presenters:
        raise UnknownControl


COMMANDS = [Command("play", play)]
