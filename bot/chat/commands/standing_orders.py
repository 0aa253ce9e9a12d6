"""`/orders`: showing and changing a player's standing orders."""

from collections.abc import Mapping

import msgspec

from bot.chat import replies
from bot.chat.commands.shared_options import setting_option, setting_options
from bot.chat.context import Context
from bot.chat.custom_ids import UnknownControl, fields, number
from bot.chat.routing import button_handler
from bot.chat.slash import Command, as_keys
from bot.games.plans import SHOW_PLAN
from bot.games.presenter import AnyPresenter
from bot.games.screens import Invoke
from bot.games.shared.lobby import load_lobby
from bot.games.shared.orders import plan_panel
from bot.games.shared.settings import orders_panel
from bot.tables import orders
from bot.tables.common_settings import AWAY
from engine.moves import Refused


def commands(presenters: Mapping[str, AnyPresenter]) -> list[Command]:
    options = setting_options({key: presenter.rules.orders for key, presenter in presenters.items()})
    return [Command("orders", give_orders, [*options, setting_option(AWAY)])]


async def give_orders(ctx: Context, **given: str) -> None:
    await _change_orders(ctx, as_keys(given), 0)


@button_handler("orders")
async def _orders(ctx: Context, clicked: Invoke) -> None:
    await _change_orders(ctx, {}, number(clicked.argument or "0"))


@button_handler("order")
async def _order(ctx: Context, clicked: Invoke) -> None:
    page, key, value = fields(clicked.argument, 3)
    await _change_orders(ctx, {key: value}, number(page))


async def _change_orders(ctx: Context, given: Mapping[str, str], page: int) -> None:
    if given:
        await ctx.apply(orders.give_orders, ctx.person, given)
    table = await ctx.table()
    if (seat := table.seat_of(ctx.person.id)) is None:
        raise Refused("not-seated")
    lobby = await load_lobby(ctx.tables, ctx.app.presenters[table.game], table, ctx.language)
    await replies.send(ctx, orders_panel(lobby, table.occupants[seat].orders, page))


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
