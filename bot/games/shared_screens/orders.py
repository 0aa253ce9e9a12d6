"""The private panels of a player's orders, and the line that says why they stopped."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from bot.core.common_settings import AWAY
from bot.games.plans import DROP_PLAN, SHOW_PLAN, PlanPresenter
from bot.games.player_names import players_of
from bot.games.presenter import AnyPresenter, worded
from bot.games.screens import Button, Invoke, Item, Row, Screen
from bot.games.shared_screens.lobby import menu_of
from bot.games.shared_screens.settings import explained, paged
from bot.games.table_view import TableView
from bot.store.table_data import Table
from bot.tables.play import orders
from bot.text.i18n import Translator
from engine.moves import Refused, Seat
from engine.setup import Choices, Setting, chosen, with_defaults


def stop_line(table: Table, seat: Seat | None, presenter: AnyPresenter, say: Translator) -> str:
    """Why the seat's orders have called its player, or nothing. It is for that player's eyes alone."""
    if (stop := orders.stop_for(table, seat)) is None:
        return ""
    say = say.within(table.game)
    reason = worded(say, players_of(table, presenter, say), f"stop-{stop.reason}", stop.values)
    return say("orders-stopped", reason=reason)


def unanswered_stop(table_view: TableView) -> str:
    """Why the viewer's orders have stopped, until they have made a move themselves."""
    last = table_view.snapshot.entry
    if (last.seat, last.actor) == (table_view.seat, "person"):
        return ""
    return stop_line(table_view.table, table_view.seat, table_view.presenter, table_view.say)


def orders_panel(table: Table, seat: Seat, presenter: AnyPresenter, say: Translator, page: int) -> Screen:
    given = with_defaults((*presenter.rules.orders, AWAY), table.occupants[seat].orders)
    menus = _menus([*presenter.rules.relevant_orders(given), AWAY], given, say, Invoke("order", str(page)))
    lines = [say("orders-title"), stop_line(table, seat, presenter, say)]
    plans = table.begun and isinstance(presenter, PlanPresenter) and presenter.offers_plan(given)
    extras = [Button(say(f"button-{SHOW_PLAN.handler}"), SHOW_PLAN)] if plans else []
    screen = paged(
        "\n".join(filter(None, lines)), menus, lambda n: Invoke("orders", str(n)), page, say, extras
    )
    return replace(screen, text=f"{screen.text}\n{say('orders-at-once')}") if table.begun else screen


def kept_orders_panel(
    presenters: Mapping[str, AnyPresenter], game: str, kept: Choices, say: Translator, page: int
) -> Screen:
    """The orders that a person brings to their next tables of one game."""
    rules = presenters[game].rules
    given = with_defaults(rules.orders, kept)
    menus = _menus(rules.relevant_orders(given), given, say, Invoke("kept-orders", f"{game}:{page}"))
    others = [
        Button(say.within(other)("game-name"), Invoke("kept-orders", f"{other}:0::"))
        for other in presenters
        if other != game
    ]
    title = say("orders-kept-title", game=say("game-name"))
    return paged(title, menus, lambda n: Invoke("kept-orders", f"{game}:{n}::"), page, say, others)


def _menus(shown: Sequence[Setting], given: Choices, say: Translator, then: Invoke) -> list[tuple[str, Row]]:
    def item(order: Setting, value: str) -> Item:
        key = f"setting-{order.key}-{value}"
        about = say(f"{key}-about") if say.has(f"{key}-about") else ""
        return Item(say(key), value, about, selected=value in chosen(given[order.key]))

    return [
        (explained(order, say), menu_of(order, [item(order, value) for value in order.values], then, say))
        for order in shown
    ]


def plan_panel(table_view: TableView) -> Screen:
    table, seat, presenter, say = table_view.table, table_view.seat, table_view.presenter, table_view.say
    if seat is None:
        raise Refused("not-seated")
    if not isinstance(presenter, PlanPresenter):
        raise Refused("outdated")
    plan, scene = orders.plan_of(table.occupants[seat], presenter.rules), table_view.scene()
    own = presenter.plan_panel(scene, plan)
    buttons = [
        Button(say("button-orders"), Invoke("orders")),
        *(
            [Button(say("button-drop-plan"), DROP_PLAN)]
            if plan and not presenter.has_lapsed(scene, plan)
            else []
        ),
        Button(say("button-done"), Invoke("close"), "primary"),
    ]
    text = "\n".join(filter(None, [own.text, stop_line(table, seat, presenter, say)]))
    return replace(own, text=text, rows=[*own.rows, buttons])
