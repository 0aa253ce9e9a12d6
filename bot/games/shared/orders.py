"""The private panels of a player's orders, and the line that says why they stopped."""

from dataclasses import replace

from bot.games.plans import DROP_PLAN, PlanPresenter
from bot.games.players import players_of
from bot.games.presenter import AnyPresenter, worded
from bot.games.screens import Button, Invoke, Screen
from bot.games.table_view import TableView
from bot.store.records import Table
from bot.tables import orders
from bot.text.i18n import Translator
from engine.moves import Refused, Seat


def stop_line(table: Table, seat: Seat | None, presenter: AnyPresenter, say: Translator) -> str:
    """Why the seat's orders have called its player, or nothing. It is for that player's eyes alone."""
    if (stop := orders.stop_for(table, seat)) is None:
        return ""
    say = say.within(table.game)
    reason = worded(say, players_of(table, presenter, say), f"stop-{stop.reason}", stop.values)
    return say("orders-stopped", reason=reason)


def plan_panel(table_view: TableView) -> Screen:
    table, seat, presenter, say = table_view.table, table_view.seat, table_view.presenter, table_view.say
    if seat is None:
        raise Refused("not-seated")
    if not isinstance(presenter, PlanPresenter):
        raise Refused("outdated")
    plan = orders.plan_of(table.occupants[seat], presenter.rules)
    own = presenter.plan_panel(table_view.scene(), plan)
    buttons = [
        Button(say("button-orders"), Invoke("orders")),
        *([Button(say("button-drop-plan"), DROP_PLAN)] if plan else []),
        Button(say("button-done"), Invoke("close"), "primary"),
    ]
    text = "\n".join(filter(None, [own.text, stop_line(table, seat, presenter, say)]))
    return replace(own, text=text, rows=[*own.rows, buttons])
