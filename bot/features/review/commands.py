"""`/game review`, and the buttons of a review."""

from dataclasses import replace
from functools import partial

import msgspec

from bot.chat import permissions, replies
from bot.chat.commands.looking_back import BEGUN_TABLE, begun_table
from bot.chat.components import send_once, view_of
from bot.chat.custom_ids import CustomIdEncoder, UnknownControl, action_of, fields_with_json, number
from bot.chat.interaction_context import Context
from bot.chat.routing import ButtonHandlers
from bot.chat.slash import Command
from bot.core.time import MINUTE
from bot.features.review import mistake_screens, overview_screens, reviews, tries
from bot.features.review.review_view import ReviewView
from bot.features.review.reviews import ReviewWorker
from bot.features.review.tries import Try
from bot.games.puzzles import PUZZLE_BOARD
from bot.games.screens import Invoke, Open
from bot.store.table_data import Table
from engine.review.report import Account, Review
from engine.review.reviewable import Reviewable

button_handler = ButtonHandlers()

PATIENCE = 10 * MINUTE
"""For how long a reply follows the work. After 15 minutes Discord would take no more edits of it."""


async def show_review(ctx: Context, table: str | None = None, whose: str = "") -> None:
    found, began = await begun_table(ctx, table), ctx.service.monotonic()
    review = await reviews.request(ctx.service, found, ctx.person.id)
    while not review.done:
        await replies.hold_on(ctx, overview_screens.progress(review, ctx.say))
        if ctx.service.monotonic() > began + PATIENCE:
            return
        if (later := await ReviewWorker(ctx.service, ctx.app.file_pool).advance(found.id)) is None:
            await replies.send(ctx, ctx.say("review-failed"))
            return
        review = later
    own = reviews.accounts_of(found, review, ctx.person.id)
    account = _account(review, whose) or max(own, key=lambda account: account.decisions, default=None)
    await replies.send(
        ctx, await ctx.in_render_pool(overview_screens.overview, await _view(ctx, found, review, account))
    )


@button_handler("review")
async def _review(ctx: Context, clicked: Invoke) -> None:
    await show_review(ctx, whose=clicked.argument)


@button_handler("review-share")
async def _share(ctx: Context, clicked: Invoke) -> None:
    table, review = await _reviewed(ctx)
    permissions.require(ctx)
    ctx.service.allowances.require_opening(ctx.person)
    # Only its own player may point a channel to a mistake.
    account = _account(review, clicked.argument)
    own = account if account in reviews.accounts_of(table, review, ctx.person.id) else None
    view = replace(await _view(ctx, table, review, own), language=await ctx.server_language())
    screen = await ctx.in_render_pool(overview_screens.shared, view, ctx.person.id)
    await send_once(
        ctx.interaction.client.get_partial_messageable(ctx.channel_id),
        ("review", table.id, ctx.person.id, ctx.channel_id),
        screen.text,
        [screen.picture],
        view=view_of(screen.rows, CustomIdEncoder(table.id, table.decision), view.say, None),
    )
    await replies.send(ctx, ctx.say("review-has-been-shared"), apart=True)


@button_handler("review-mistake")
async def _mistake(ctx: Context, clicked: Invoke) -> None:
    view = await _view_of_mistake(ctx, entry := number(clicked.argument))
    _, mistake = tries.mistake_at(view.review, entry)
    await replies.send(ctx, await ctx.in_render_pool(mistake_screens.mistake_page, view, mistake))


@button_handler("review-try")
async def _try(ctx: Context, clicked: Invoke) -> None:
    table = await ctx.table()
    await _show_try(ctx, await tries.begin(ctx.service, table, ctx.person.id, number(clicked.argument)))


@button_handler("try-move")
async def _move(ctx: Context, clicked: Invoke) -> None:
    revision, action = fields_with_json(clicked.argument, 2)
    table, action_in = await ctx.table(), partial(action_of, f"m{action}")
    await _show_try(ctx, await tries.move(ctx.service, table, ctx.person.id, number(revision), action_in))


@button_handler("try-form")
async def _form(ctx: Context, clicked: Invoke) -> None:
    revision, command, answers = fields_with_json(clicked.argument, 3)
    try:
        given = msgspec.json.decode(answers, type=dict[str, str])
    except msgspec.DecodeError:
        raise UnknownControl from None
    tried = await tries.load(ctx.service, table := await ctx.table(), ctx.person.id)
    if tried.stored.revision == number(revision):
        view = await _view_of_mistake(ctx, tried.mistake.number)
        intent = await ctx.in_render_pool(mistake_screens.try_command, view, tried, command, given)
        if isinstance(intent, Open):
            await _show_try(ctx, tried, intent)
            return
        tried = await tries.move(ctx.service, table, ctx.person.id, number(revision), lambda _: intent.action)
    await _show_try(ctx, tried)


# The name is short, since an aiming panel's draft leaves little room in an id.
@button_handler("try")
async def _open(ctx: Context, clicked: Invoke) -> None:
    revision, panel, draft = fields_with_json(clicked.argument, 3)
    tried = await tries.load(ctx.service, await ctx.table(), ctx.person.id)
    is_current = tried.stored.revision == number(revision)
    await _show_try(ctx, tried, Open(panel, draft, page=clicked.page) if is_current else PUZZLE_BOARD)


async def _show_try(ctx: Context, tried: Try, opened: Open = PUZZLE_BOARD) -> None:
    view = await _view_of_mistake(ctx, tried.mistake.number)
    if screen := await ctx.in_render_pool(mistake_screens.try_screen, view, tried, opened):
        await replies.send(ctx, screen, mistake_screens.controls_of(tried).panel(opened))
        return
    await replies.hold_on(ctx, ctx.say("review-comparing"))
    # However often a person clicks, they hold one place in the worker's queue.
    async with ctx.app.locks["review", ctx.person.id], ctx.service.background_turn:
        costs = await ctx.app.file_pool(tries.costs, tried)
    await replies.send(ctx, await ctx.in_render_pool(mistake_screens.try_result, view, tried, costs))


def _account(review: Review, index: str) -> Account | None:
    if index and number(index) >= len(review.accounts):
        raise UnknownControl
    return review.accounts[number(index)] if index else None


async def _reviewed(ctx: Context) -> tuple[Table, Review]:
    table = await ctx.table()
    return table, await reviews.finished(ctx.service, table)


async def _view_of_mistake(ctx: Context, entry: int) -> ReviewView:
    table, review = await _reviewed(ctx)
    account, _ = tries.mistake_at(review, entry)
    return await _view(ctx, table, review, account)


async def _view(ctx: Context, table: Table, review: Review, account: Account | None) -> ReviewView:
    steps = {}
    for finding in filter(None, [*account.mistakes, account.best] if account else []):
        (entry,) = await ctx.read.log.entries(table.id, finding.number, finding.number)
        steps[finding.number] = await ctx.service.snapshot(table, finding.number - 1), entry
    game, presenter = await ctx.service.game(table), ctx.app.presenters[table.game]
    assert isinstance(game, Reviewable)
    unsure = game.is_unsure(table.settings)
    return ReviewView(presenter, table, review, account, steps, unsure, ctx.language, ctx.pictures)


COMMANDS = [Command("game review", show_review, [BEGUN_TABLE])]
