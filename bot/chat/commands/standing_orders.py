"""`/orders`: showing and changing a player's standing orders."""

from collections.abc import Mapping

from bot.chat import replies
from bot.chat.commands.shared_options import setting_option, setting_options
from bot.chat.context import Context
from bot.chat.custom_ids import fields, number
from bot.chat.routing import button_handler
from bot.chat.slash import Command, as_keys
from bot.games.presenter import AnyPresenter
from bot.games.screens import Invoke
from bot.games.shared.lobby import load_lobby
from bot.games.shared.settings import orders_panel
from bot.tables import seats
from bot.tables.common_settings import AWAY
from engine.moves import Refused


def commands(presenters: Mapping[str, AnyPresenter]) -> list[Command]:
    orders = setting_options({key: presenter.rules.orders for key, presenter in presenters.items()})
    return [Command("orders", give_orders, [*orders, setting_option(AWAY)])]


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
        await ctx.apply(seats.give_orders, ctx.person, given)
    table = await ctx.table()
    if (seat := table.seat_of(ctx.person.id)) is None:
        raise Refused("not-seated")
    lobby = await load_lobby(ctx.tables, ctx.app.presenters[table.game], table, ctx.language)
    await replies.send(ctx, orders_panel(lobby, table.occupants[seat].orders, page))
