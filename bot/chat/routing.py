"""Routes a click, or a command that stands for one, to a move, a panel or a button handler."""

import json
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from bot.chat import permissions, replies, your_turn_links
from bot.chat.components import modal_of
from bot.chat.custom_ids import MENU, CustomId, UnknownControl, action_of, form_of, intent_of
from bot.chat.interaction_context import ButtonHandler, Context
from bot.core.transaction import TableTransaction
from bot.games.prose import MESSAGE_LIMIT
from bot.games.screens import HAND, Form, Intent, Invoke, Move, Open
from bot.games.shared_screens import lessons, orders, private_panels
from bot.games.table_view import TableView
from bot.store.errors import WriteFailed
from bot.store.table_data import Entry, Table
from bot.tables.play import moves, unseen_log
from engine.game import AnyGame
from engine.moves import Action, Refused

UNSEEN_ENTRIES = 200


class ButtonHandlers(dict[str, ButtonHandler]):
    def __call__(self, name: str) -> Callable[[ButtonHandler], ButtonHandler]:
        """Makes a function what `Invoke(name)` runs. Buttons store the names, so these never change."""
        return partial(self.setdefault, name)


button_handler = ButtonHandlers()
"""The handlers of a table's own buttons. Each feature has its own."""


async def click(ctx: Context, custom_id: str, values: Sequence[str]) -> None:
    code = CustomId.read(custom_id)
    if code and code.meaning == MENU:
        code, values = CustomId.read(values[0]) if values else None, ()
    if code is None:
        raise UnknownControl
    await from_custom_id(ctx, code, tuple(values))


async def _meaning(ctx: Context, code: CustomId) -> str:
    ctx.table_id = code.table_id or None
    return (await ctx.read.log.draft(code.table_id, code.draft_key) or "") if code.draft_key else code.meaning


async def _current_form(ctx: Context, custom_id: str) -> Form:
    """Refuses a form that belongs to an earlier decision, so that nobody fills it in for nothing."""
    if (code := CustomId.read(custom_id)) is None:
        raise UnknownControl
    form = form_of(await _meaning(ctx, code))
    if form.handler is None and (await ctx.require_seat()).table.decision != code.decision:
        raise moves.StaleDecision
    return form


async def show_form(ctx: Context, custom_id: str) -> None:
    await ctx.interaction.response.send_modal(modal_of(await _current_form(ctx, custom_id), custom_id))


async def submit_form(ctx: Context, custom_id: str, answers: Mapping[str, str]) -> None:
    form = await _current_form(ctx, custom_id)
    given = {**answers, **dict(form.given)}
    if handler := form.handler:
        argument = f"{handler.argument}:{form.command}:{json.dumps(given)}"
        await route(ctx, replace(handler, argument=argument), 0)
        return
    table_view = await ctx.table_view(await ctx.current_table())
    intent = await ctx.in_render_pool(private_panels.command, table_view, form.command, given)
    await route(ctx, intent, table_view.table.decision)


async def from_custom_id(ctx: Context, code: CustomId, picked: tuple[str, ...] = ()) -> None:
    meaning = await _meaning(ctx, code)
    if meaning.startswith("m"):
        # The move is decoded in its transaction, which is where the table's game is first known.
        await _make_move(ctx, code.decision, partial(action_of, meaning))
    else:
        await route(ctx, intent_of(meaning, picked), code.decision)


async def route(ctx: Context, intent: Intent, decision: int) -> None:
    match intent:
        case Move(action):
            await make_move(ctx, decision, action)
        case Open():
            await open_panel(ctx, await ctx.table(), intent)
        case Invoke(name) if name in ctx.app.buttons:
            await ctx.app.buttons[name](ctx, intent)
        case _:
            raise UnknownControl


async def make_move(ctx: Context, decision: int, action: Action) -> None:
    await _make_move(ctx, decision, lambda rules: action)


async def _make_move(ctx: Context, decision: int, action_in: Callable[[type[AnyGame]], Action]) -> None:
    async def move(tx: TableTransaction) -> tuple[Table, Action]:
        await moves.move(tx, ctx.person, decision, action := action_in(tx.rules))
        return tx.table, action

    table, action = await ctx.apply(move)
    if not action.aside:
        ctx.service.allowances.requests.refill(ctx.person.id)
    table_view = await ctx.table_view(table)
    told, following = private_panels.private_result(
        table_view, action, in_panel=ctx.in_panel, in_full=ctx.is_slash_command
    )
    told += await your_turn_links.offer_next(ctx, table)
    if table.channel_id == ctx.channel_id and permissions.missing(ctx):
        await replies.send_refused_board(ctx, table, told)
        return
    if following:
        # The move stands, whatever becomes of its panel.
        with suppress(Refused, WriteFailed):
            await open_panel(ctx, table, following, told, [table_view.snapshot.entry])
            return
    if told:
        await replies.send(ctx, "\n".join([*told, *await _lessons(ctx, table_view)]))
    else:
        await replies.confirm(ctx, ctx.say("move-made"))


async def open_panel(
    ctx: Context, table: Table, opened: Open, preface: Sequence[str] = (), recent: Sequence[Entry] = ()
) -> None:
    table_view = await ctx.table_view(table)
    seat = table_view.seat if opened.panel == HAND else None
    if seat is not None:
        first = max(table.occupants[seat].hand_seen + 1, table.last_entry - UNSEEN_ENTRIES)
        recent = await ctx.read.log.entries(table.id, first, table.last_entry)
    screen = await ctx.in_render_pool(private_panels.panel, table_view, opened, recent)
    text = screen.text
    for addition in (
        "\n".join(preface),
        orders.unanswered_stop(table_view),
        *(f"{lesson}\n" for lesson in reversed(await _lessons(ctx, table_view))),
    ):
        if addition and len(addition) + len(text) < MESSAGE_LIMIT:
            text = f"{addition}\n{text}"
    await replies.send(ctx, replace(screen, text=text), opened)
    if seat is not None and recent and table.live:
        with suppress(WriteFailed):
            await ctx.apply(unseen_log.mark_hand_seen, seat, table.last_entry)


async def _lessons(ctx: Context, table_view: TableView) -> list[str]:
    """The lessons that the shared board shows, for a player who is looking at a private message instead."""
    table = table_view.table
    if not table.tutorial or table_view.seat is None:
        return []
    published = await ctx.read.tables.published(table.id)
    untold = await ctx.read.log.entries(table.id, published.told + 1, table.last_entry)
    return await ctx.in_render_pool(lessons.of_this_turn, replace(table_view, seat=None), untold, published)
