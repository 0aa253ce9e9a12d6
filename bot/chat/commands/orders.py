"""`/orders`."""

from collections.abc import Mapping

from bot.chat.codes import fields, number
from bot.chat.commands.options import setting_option, setting_options
from bot.chat.intents import errand
from bot.chat.slash import Command, as_keys
from bot.chat.visit import Visit
from bot.games.presenter import AnyPresenter
from bot.games.screens import Do
from bot.games.settings import orders_panel
from bot.tables import seats
from bot.tables.customs import AWAY
from engine.moves import Refused


def commands(presenters: Mapping[str, AnyPresenter]) -> list[Command]:
    orders = setting_options({key: presenter.rules.orders for key, presenter in presenters.items()})
    return [Command("orders", give_orders, [*orders, setting_option(AWAY)])]


async def give_orders(visit: Visit, **given: str) -> None:
    await _change_orders(visit, as_keys(given), 0)


@errand("orders")
async def _orders(visit: Visit, do: Do) -> None:
    await _change_orders(visit, {}, number(do.argument or "0"))


@errand("order")
async def _order(visit: Visit, do: Do) -> None:
    page, key, value = fields(do.argument, 3)
    await _change_orders(visit, {key: value}, number(page))


async def _change_orders(visit: Visit, given: Mapping[str, str], page: int) -> None:
    if given:
        async with visit.change() as change:
            await seats.give_orders(change, visit.person, given)
    table = await visit.table()
    if (seat := table.seat_of(visit.person.id)) is None:
        raise Refused("not-seated")
    lobby = await visit.services.lobby(table, visit.language)
    await visit.reply(orders_panel(lobby, table.sitters[seat].orders, page))
