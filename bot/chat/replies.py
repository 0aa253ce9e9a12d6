"""Answering an interaction, which is done in private unless a function says otherwise."""

import discord

from bot.chat import bot_permissions
from bot.chat.components import Upload, files_of, view_of
from bot.chat.context import Context
from bot.chat.custom_ids import CustomIdEncoder
from bot.games.prose import MESSAGE_LIMIT
from bot.games.screens import Button, Invoke, Open, Screen
from bot.store import quotas
from bot.text.sanitize import clip, paginate
from engine.moves import Refused


async def send(
    ctx: Context,
    answer: Screen | str,
    origin: Open | Invoke | None = None,
    *,
    apart: bool = False,
    file: discord.File | None = None,
) -> None:
    """Shows the answer in place of the clicked panel or, with `apart`, in a new message below it."""
    screen, table = Screen(answer) if isinstance(answer, str) else answer, ctx.loaded_table
    encoder = CustomIdEncoder(table.id, table.decision) if table else CustomIdEncoder()
    view = view_of(screen.rows, encoder, ctx.say, origin)
    if table:
        await ctx.tables.keep_drafts(table, encoder.drafts)
    text, files = clip(screen.text, MESSAGE_LIMIT), [*files_of(screen.picture), *([file] if file else [])]
    if ctx.can_edit_response and (ctx.is_slash_command or not apart):
        await ctx.interaction.edit_original_response(content=text, attachments=files, view=view)
        ctx.can_edit_response = False
    else:
        await ctx.interaction.followup.send(text, files=files, view=view, ephemeral=True)


async def send_pages(ctx: Context, lines: list[str]) -> None:
    for page in paginate(lines, MESSAGE_LIMIT):
        await send(ctx, page)


async def send_file(ctx: Context, text: str, filename: str, data: bytes) -> None:
    bot_permissions.require(ctx, ["attach_files"])
    if len(data) > quotas.IMPORT_BYTES:
        raise Refused("file-too-large", most=quotas.IMPORT_BYTES // 2**20)
    await send(ctx, text, apart=True, file=Upload(data, filename))


async def ask(ctx: Context, question: str, label: str, then: Invoke) -> None:
    """Asks for confirmation of something that cannot be taken back."""
    buttons = [Button(label, then, "danger"), Button(ctx.say("button-cancel"), Invoke("close"))]
    await send(ctx, Screen(question, [buttons]))


async def announce(ctx: Context, screen: Screen) -> None:
    """Posts for the whole channel to see, or replies in private where the bot may not post."""
    if bot_permissions.missing(ctx):
        await send(ctx, screen)
        return
    channel = ctx.interaction.client.get_partial_messageable(ctx.channel_id)
    view = view_of(screen.rows, CustomIdEncoder(), ctx.say, None)
    await channel.send(clip(screen.text, MESSAGE_LIMIT), files=files_of(screen.picture), view=view)
    await confirm(ctx, ctx.say("move-made"))


async def confirm(ctx: Context, text: str) -> None:
    """Acknowledges something that the board will show: a command gets the text, and a panel closes."""
    if ctx.is_slash_command:
        await send(ctx, text)
    else:
        await close_panel(ctx)


async def close_panel(ctx: Context) -> None:
    if ctx.in_panel and ctx.can_edit_response:
        ctx.can_edit_response = False
        await ctx.interaction.delete_original_response()
