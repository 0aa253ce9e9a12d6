"""`/daily`: the day's puzzle, played in one private message, and its result."""

from dataclasses import replace
from functools import partial

import discord

from bot.chat import discord_errors, permissions, replies
from bot.chat.commands.server import set_home
from bot.chat.components import send_once, view_of
from bot.chat.custom_ids import (
    CustomIdEncoder,
    UnknownControl,
    action_of,
    fields,
    fields_with_json,
    number,
    snowflake,
)
from bot.chat.interaction_context import Context
from bot.chat.routing import ButtonHandlers
from bot.chat.slash import Command
from bot.core.identity import require_manager
from bot.core.time import day_of, start_of
from bot.features.daily import attempts, puzzle_maker, puzzle_screens, result_screens, subscriptions
from bot.features.daily.attempts import Progress
from bot.features.daily.puzzle_maker import game_on
from bot.features.daily.puzzle_screens import PuzzleView
from bot.features.daily.store import PuzzleReminders, Puzzles
from bot.games.puzzles import PUZZLE_BOARD
from bot.games.screens import Button, Invoke, Open, Screen
from bot.games.shared_screens.hooks import Addition, screen_hooks
from bot.text.i18n import Translator
from engine.moves import Refused

button_handler = ButtonHandlers()


@button_handler("daily-today")
async def daily(ctx: Context, clicked: Invoke | None = None) -> None:
    today = day_of(ctx.service.now())
    await _have_made(ctx, today)
    progress = await attempts.begin(ctx.service, ctx.guild_id, ctx.person, today)
    await (_show_result if progress.result else _show)(ctx, progress)


@button_handler("daily-past")
async def _past(ctx: Context, clicked: Invoke) -> None:
    if (day := number(clicked.argument)) in attempts.past_days(ctx.service.now()):
        await _have_made(ctx, day)
    await _show(ctx, await attempts.begin_past(ctx.service, ctx.person.id, day))


async def _have_made(ctx: Context, day: int) -> None:
    if await ctx.read[Puzzles].get(day) is None:
        await replies.hold_on(ctx, ctx.say("puzzle-making"))
        if not await puzzle_maker.make(ctx.service, ctx.app.file_pool, day):
            raise Refused("puzzle-not-made")


@button_handler("daily-resume")
async def _resume(ctx: Context, clicked: Invoke) -> None:
    await _show(ctx, await _progress(ctx, clicked.argument))


@button_handler("daily-move")
async def _move(ctx: Context, clicked: Invoke) -> None:
    day, revision, action = fields_with_json(clicked.argument, 3)
    # A refusal is worded by the puzzle's game.
    ctx.scope = await game_on(ctx.service, number(day))
    action_in = partial(action_of, f"m{action}")
    await _show(
        ctx, await attempts.move(ctx.service, ctx.person.id, number(day), number(revision), action_in)
    )


# The name is short, since an aiming panel's draft leaves little room in an id.
@button_handler("daily")
async def _open(ctx: Context, clicked: Invoke) -> None:
    day, revision, panel, draft = fields_with_json(clicked.argument, 4)
    progress = await _progress(ctx, day)
    is_current = progress.attempt.revision == number(revision)
    await _show(ctx, progress, Open(panel, draft, page=clicked.page) if is_current else PUZZLE_BOARD)


@button_handler("daily-practise")
async def _practise(ctx: Context, clicked: Invoke) -> None:
    day, revision = map(number, fields(clicked.argument, 2))
    await _show(ctx, await attempts.practise(ctx.service, ctx.person.id, day, revision))


@button_handler("daily-result")
async def _result(ctx: Context, clicked: Invoke) -> None:
    progress = await _finished(ctx, clicked.argument)
    await (_show_result if progress.ranked else _show)(ctx, progress)


@button_handler("daily-line")
async def _best_line(ctx: Context, clicked: Invoke) -> None:
    day, step = fields(clicked.argument, 2)
    view = _view(ctx, await _finished(ctx, day))
    await replies.send(ctx, await ctx.in_render_pool(puzzle_screens.best_line, view, number(step)))


@button_handler("daily-share")
async def _share(ctx: Context, clicked: Invoke) -> None:
    progress = await _finished(ctx, clicked.argument)
    if not progress.ranked:
        raise UnknownControl
    permissions.require(ctx)
    screen = result_screens.shared(replace(_view(ctx, progress), language=await ctx.server_language()))
    channel = ctx.interaction.client.get_partial_messageable(ctx.channel_id)
    await _send(channel, ("share", ctx.person.id, progress.daily.day), screen)
    await _show_result(ctx, progress, ctx.say("puzzle-has-been-shared"))


@button_handler("daily-remind")
async def _remind(ctx: Context, clicked: Invoke) -> None:
    day, wanted = fields(clicked.argument, 2)
    progress = await _finished(ctx, day)
    if wanted != "on":
        await subscriptions.stop_reminders(ctx.service, ctx.person.id)
        await _show_result(ctx, progress, ctx.say("puzzle-reminders-off"))
        return
    if (await ctx.read.preferences.get(ctx.person.id)).pings == "off":
        raise Refused("puzzle-pings-off")
    # A first message proves that they can be reached, while they are still here to be told if not.
    promise = ctx.say("puzzle-reminders-on", time=f"<t:{ctx.service.now():.0f}:t>")
    first = result_screens.reminder(promise, ctx.guild_id, ctx.channel_id, ctx.say)
    if await send_directly(ctx.app.client, ctx.person.id, ("reminders", ctx.person.id, day), first):
        raise Refused("puzzle-no-direct-messages")
    await subscriptions.start_reminders(
        ctx.service, ctx.guild_id, ctx.channel_id, ctx.person.id, ctx.language
    )
    await _show_result(ctx, progress, promise)


@button_handler("daily-no-reminders")
async def _stop_reminders(ctx: Context, clicked: Invoke) -> None:
    # A click in a direct message reaches shard 0, which may have another database than the server's shard.
    if clicked.argument and ctx.app.client.shard_count != 1:
        guild_id, channel_id = map(snowflake, fields(clicked.argument, 2))
        if not await ctx.read.servers.exists(guild_id):
            raise Refused("puzzle-reminders-elsewhere", channel=channel_id)
    await subscriptions.stop_reminders(ctx.service, ctx.person.id)
    await replies.send(ctx, ctx.say("puzzle-reminders-off"))


@button_handler("post-puzzles")
async def _post_puzzles(ctx: Context, clicked: Invoke) -> None:
    require_manager(ctx.person)
    await subscriptions.set_posts(ctx.service, ctx.guild_id, clicked.argument == "on")
    await set_home(ctx)


async def send_directly(
    client: discord.Client, user_id: int, key: tuple[object, ...], screen: Screen
) -> discord.HTTPException | None:
    """Sends a direct message, or returns Discord's refusal. Raises `Unreachable` if it may work later."""
    with discord_errors.as_table_errors():
        try:
            await _send(await client.create_dm(discord.Object(user_id)), key, screen)
        except discord.HTTPException as error:
            if discord_errors.is_passing(error):
                raise
            return error
    return None


async def _send(channel: discord.abc.Messageable, key: tuple[object, ...], screen: Screen) -> None:
    await send_once(
        channel, key, screen.text, view=view_of(screen.rows, CustomIdEncoder(), Translator(), None)
    )


async def _progress(ctx: Context, day: str) -> Progress:
    return await attempts.progress_of(ctx.service, ctx.person.id, number(day))


async def _finished(ctx: Context, day: str) -> Progress:
    if (progress := await _progress(ctx, day)).counts:
        raise Refused("puzzle-unfinished")
    return progress


def _view(ctx: Context, progress: Progress) -> PuzzleView:
    ctx.scope = progress.daily.rules.key
    return PuzzleView(ctx.app.presenters[ctx.scope], progress, ctx.person, ctx.language, ctx.pictures)


async def _show(ctx: Context, progress: Progress, opened: Open = PUZZLE_BOARD) -> None:
    """Shows the latest attempt as it stands or, once it is over, the result."""
    view, extras = _view(ctx, progress), await _yesterday_button(ctx, progress)
    if screen := await ctx.in_render_pool(puzzle_screens.screen, view, opened, extras):
        await replies.send(ctx, screen, view.controls.panel(opened))
    else:
        await _show_result(ctx, progress)


async def _show_result(ctx: Context, progress: Progress, note: str = "") -> None:
    day, today, view = progress.daily.day, day_of(ctx.service.now()), _view(ctx, progress)
    if progress.ranked:
        screen = await ctx.in_render_pool(
            result_screens.result,
            view,
            await ctx.read[Puzzles].ranking(ctx.guild_id, day),
            await ctx.read[PuzzleReminders].of_person(ctx.person.id) is not None,
            start_of(day + 1) if day >= today else None,
        )
        where = ctx.guild_id, ctx.person.id, attempts.exercise_key(day), ctx.say
        added = Addition.of_all(
            [await hook.add_to_exercise(ctx.service, *where) for hook in screen_hooks(ctx.service)]
        )
    else:
        screen, added = await ctx.in_render_pool(result_screens.unranked_result, view), Addition()
    games = {past: await game_on(ctx.service, past) for past in attempts.past_days(ctx.service.now())}
    rows = [
        *screen.rows,
        [*await _yesterday_button(ctx, progress), *added.buttons],
        result_screens.past_menu(games, view.say),
    ]
    await replies.send(
        ctx, replace(screen, text="\n".join([screen.text, *added.lines, note]).strip(), rows=rows)
    )


async def _yesterday_button(ctx: Context, progress: Progress) -> list[Button]:
    """On today's puzzle, the way back to a first attempt that was begun before midnight."""
    yesterday = day_of(ctx.service.now()) - 1
    if progress.daily.day > yesterday and await attempts.has_unfinished(ctx.read, ctx.person.id, yesterday):
        return [Button(ctx.say("button-puzzle-yesterday"), Invoke("daily-resume", str(yesterday)))]
    return []


COMMANDS = [Command("daily", daily)]
