"""`/orders`: showing and changing a player's standing orders and their plan."""

from collections.abc import Mapping

import msgspec

from bot.chat import replies
from bot.chat.commands.shared_options import setting_option, setting_options
from bot.chat.custom_ids import UnknownControl, fields, number
from bot.chat.interaction_context import Context
from bot.chat.routing import button_handler
from bot.chat.slash import Command, as_keys
from bot.core.common_settings import AWAY
from bot.games.plans import SHOW_PLAN
from bot.games.presenter import AnyPresenter
from bot.games.screens import Invoke
from bot.games.shared_screens.orders import kept_orders_panel, orders_panel, plan_panel
from bot.tables.play import orders
from engine.moves import Refused
from engine.setup import Choices


def commands(presenters: Mapping[str, AnyPresenter]) -> list[Command]:
    options = setting_options({key: presenter.rules.orders for key, presenter in presenters.items()})
    return [Command("orders", give_orders, [*options, setting_option(AWAY)])]


async def give_orders(ctx: Context, **given: str) -> None:
    await _open(ctx, as_keys(given), 0)


@button_handler("orders")
async def _orders(ctx: Context, clicked: Invoke) -> None:
    await _open(ctx, {}, number(clicked.argument or "0"))


@button_handler("order")
async def _order(ctx: Context, clicked: Invoke) -> None:
    page, key, value = fields(clicked.argument, 3)
    await _at_the_table(ctx, {key: value or ",".join(clicked.picked)}, number(page))


async def _open(ctx: Context, given: Choices, page: int) -> None:
    table = await ctx.find_table()
    if table and table.live and table.seat_of(ctx.person.id) is not None:
        await _at_the_table(ctx, given, page)
        return
    if AWAY.key in given:
        raise Refused("not-seated" if table else "no-game-here")
    by_game = {
        game: own
        for game, rules in ctx.service.games.items()
        if (own := {order.key: given[order.key] for order in rules.orders if order.key in given})
    }
    shown = next(iter(by_game), table.game if table else next(iter(ctx.service.games)))
    await _without_a_seat(ctx, by_game, shown, page)


async def _at_the_table(ctx: Context, given: Choices, page: int) -> None:
    if given:
        await ctx.apply(orders.give_orders, ctx.person, given)
    table = await ctx.current_table()
    if (seat := table.seat_of(ctx.person.id)) is None:
        raise Refused("not-seated")
    await replies.send(ctx, orders_panel(table, seat, ctx.app.presenters[table.game], ctx.say, page))


@button_handler("kept-orders")
async def _kept_orders(ctx: Context, clicked: Invoke) -> None:
    game, page, key, value = fields(clicked.argument, 4)
    if game not in ctx.service.games:
        raise UnknownControl
    given = {game: {key: value or ",".join(clicked.picked)}} if key else {}
    await _without_a_seat(ctx, given, game, number(page))


async def _without_a_seat(ctx: Context, given: Mapping[str, Choices], game: str, page: int) -> None:
    ctx.scope = game
    if given:
        await orders.keep_orders(ctx.service, ctx.person.id, given)
    kept = (await ctx.read.preferences.get(ctx.person.id)).orders.get(game, {})
    await replies.send(ctx, kept_orders_panel(ctx.app.presenters, game, kept, ctx.say, page))


@button_handler("plan")
async def _show_plan(ctx: Context, clicked: Invoke) -> None:
    screen = await ctx.in_render_pool(plan_panel, await ctx.table_view(await ctx.current_table()))
    await replies.send(ctx, screen, SHOW_PLAN)


@button_handler("give-plan")
async def _give_plan(ctx: Context, clicked: Invoke) -> None:
    rules = ctx.app.presenters[(await ctx.table()).game].rules
    picks_into, _, code = clicked.argument.partition(":")
    try:
        given = msgspec.json.decode(code, type=dict) | ({picks_into: clicked.picked} if picks_into else {})
        plan = msgspec.json.decode(msgspec.json.encode(given), type=rules.plan_type)
    except msgspec.DecodeError:
        raise UnknownControl from None
    await ctx.apply(orders.give_plan, ctx.person, plan)
    await _show_plan(ctx, clicked)


@button_handler("drop-plan")
async def _drop_plan(ctx: Context, clicked: Invoke) -> None:
    await ctx.apply(orders.give_plan, ctx.person, None)
    await _show_plan(ctx, clicked)
