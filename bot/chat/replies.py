"""Answering an interaction, which is done in private unless a function says otherwise."""

import logging
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

import discord

from bot.chat import discord_errors, permissions
from bot.chat.components import Upload, files_of, view_of
from bot.chat.custom_ids import CustomIdEncoder
from bot.chat.interaction_context import Context
from bot.games.prose import MESSAGE_LIMIT
from bot.games.screens import Button, Invoke, Open, Screen
from bot.games.shared_screens import board, lobby
from bot.games.shared_screens.private_panels import BOARD
from bot.store import quotas
from bot.store.table_data import Table
from bot.tables.delivery.notifier import Delivery
from bot.text.sanitize import paginate, shorten
from engine.moves import Refused

log = logging.getLogger(__name__)

BOARD_PATIENCE = 10
"""The most seconds for which a reply waits to learn whether the board has been posted."""


async def send(
    ctx: Context,
    answer: Screen | str,
    origin: Open | Invoke | None = None,
    *,
    apart: bool = False,
    file: discord.File | None = None,
    for_now: bool = False,
) -> None:
    """Shows the answer in place of the clicked panel or, with `apart`, in a new message below it."""
    screen, table = Screen(answer) if isinstance(answer, str) else answer, ctx.loaded_table
    encoder = CustomIdEncoder(table.id, table.decision) if table else CustomIdEncoder()
    view = view_of(screen.rows, encoder, ctx.say, origin)
    if table:
        await ctx.service.keep_drafts(table, encoder.drafts)
    files = [*files_of(screen.picture), *([file] if file else [])]
    try:
        await _deliver(ctx, screen.text, files, view, apart, for_now)
    except discord.HTTPException as error:
        if not files or error.code not in discord_errors.NO_UPLOADS:
            raise
        warning = ctx.say("attachment-refused")
        await _deliver(ctx, warning if file else f"{warning}\n\n{screen.text}", [], view, apart, for_now)


async def _deliver(
    ctx: Context, text: str, files: list[discord.File], view: discord.ui.View, apart: bool, for_now: bool
) -> None:
    text, followup = shorten(text, MESSAGE_LIMIT), ctx.interaction.followup
    if ctx.can_edit_response and (ctx.is_slash_command or not apart):
        await ctx.interaction.edit_original_response(content=text, attachments=files, view=view)
        ctx.can_edit_response = for_now
        return
    if ctx.placeholder:
        message = await followup.edit_message(ctx.placeholder, content=text, attachments=files, view=view)
    else:
        message = await followup.send(text, files=files, view=view, ephemeral=True, wait=True)
    ctx.placeholder = message.id if for_now else None


async def hold_on(ctx: Context, notice: Screen | str) -> None:
    """Says why the answer takes a while. The next reply takes the notice's place."""
    await send(ctx, notice, for_now=True)


async def send_pages(ctx: Context, lines: list[str]) -> None:
    for page in paginate(lines, MESSAGE_LIMIT):
        await send(ctx, page)


async def send_file(ctx: Context, text: str, filename: str, data: bytes) -> None:
    permissions.require(ctx, ["attach_files"])
    if len(data) > quotas.FILE_BYTES:
        raise Refused("file-too-large", most=quotas.FILE_BYTES // 2**20)
    await send(ctx, text, apart=True, file=Upload(data, filename))


async def ask(ctx: Context, question: str, label: str, then: Invoke) -> None:
    """Asks for confirmation of something that cannot be taken back."""
    buttons = [Button(label, then, "danger"), Button(ctx.say("button-cancel"), Invoke("close"))]
    await send(ctx, Screen(question, [buttons]))


async def announce(ctx: Context, screen: Screen) -> None:
    """Posts for the whole channel to see or, if that fails, replies in private and says why."""
    if not permissions.missing(ctx):
        channel = ctx.interaction.client.get_partial_messageable(ctx.channel_id)
        view = view_of(screen.rows, CustomIdEncoder(), ctx.say, None)
        try:
            await channel.send(shorten(screen.text, MESSAGE_LIMIT), files=files_of(screen.picture), view=view)
        except discord_errors.TRANSPORT as error:
            log.info("Discord did not take an announcement (%s)", discord_errors.describe(error))
        else:
            await confirm(ctx, ctx.say("move-made"))
            return
    warning = ctx.say("announcement-refused", obstacle=permissions.why_refused(ctx, ctx.channel_id))
    await _send_with_preface(ctx, [warning], screen)


async def confirm(ctx: Context, text: str) -> None:
    """Acknowledges something that the board shows: a panel closes, and a command gets the text if it does."""
    if not ctx.is_slash_command:
        await close_panel(ctx)
    elif (delivery := await ensure_board_is_seen(ctx)) == "shown":
        await send(ctx, text)
    elif delivery == "pending":
        await send(ctx, ctx.say("board-pending"))


async def ensure_board_is_seen(ctx: Context) -> Delivery:
    """Waits for the board that this interaction has changed, and gives it in private if it is not posted."""
    table = ctx.changed_table
    if ctx.board_checked or table is None or table.channel_id is None:
        return "shown"
    ctx.board_checked = True
    delivery = await ctx.app.scheduler.boards.delivery(table, BOARD_PATIENCE)
    if delivery == "refused":
        await send_refused_board(ctx, table)
    elif delivery == "failed":
        await send_board(ctx, table, [ctx.say("board-failed", channel=f"<#{table.channel_id}>")])
    elif delivery == "stuck":
        await send(ctx, ctx.say("stuck"))
    return delivery


async def send_refused_board(ctx: Context, table: Table, preface: Sequence[str] = ()) -> None:
    """Gives the board in private, with the reason why its channel cannot have it."""
    ctx.board_checked = True
    obstacle = permissions.why_refused(ctx, table.channel_id)
    lines = [*preface, ctx.say("board-refused", channel=f"<#{table.channel_id}>", obstacle=obstacle)]
    if table.live:
        lines.append(ctx.say("board-refused-play-on" if table.begun else "board-refused-lobby"))
    await send_board(ctx, table, lines)


async def send_board(ctx: Context, table: Table, preface: Sequence[str] = ()) -> None:
    """Gives a private copy of the table's shared board or lobby, below the preface."""
    if table.status == "lobby":
        presenter = ctx.app.presenters[table.game]
        screen = lobby.screen(await lobby.load_lobby(ctx.service, presenter, table, ctx.language))
    elif table.begun or not preface:
        screen = await ctx.in_render_pool(board.current, replace(await ctx.table_view(table), seat=None))
    else:
        screen = Screen("")
    await _send_with_preface(ctx, preface, screen, Open(BOARD))


async def _send_with_preface(
    ctx: Context, preface: Sequence[str], screen: Screen, origin: Open | None = None
) -> None:
    text = "\n".join([*preface, "", screen.text]).strip()
    if preface and len(text) > MESSAGE_LIMIT:
        await send(ctx, "\n".join(preface))
        text = screen.text
    await send(ctx, replace(screen, text=text), origin)


async def reset_menu(ctx: Context) -> None:
    """Touches a menu's message if nothing else will. Until then Discord ignores the same choice."""
    if ctx.can_edit_response if ctx.in_panel else ctx.changed_table is None:
        # An edit without fields cannot overwrite a newer board. The message may be gone by now.
        with suppress(discord.HTTPException):
            await ctx.interaction.edit_original_response()


async def close_panel(ctx: Context) -> None:
    if ctx.in_panel and ctx.can_edit_response:
        ctx.can_edit_response = False
        await ctx.interaction.delete_original_response()
