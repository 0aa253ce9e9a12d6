"""`/game list`, from which a member joins or follows a game, and `/turns`."""

from contextlib import suppress

from bot.chat import permissions, replies, your_turn_links
from bot.chat.commands.shared_options import recent_tables, table_line
from bot.chat.custom_ids import number
from bot.chat.interaction_context import Context
from bot.chat.routing import button_handler
from bot.chat.slash import Command
from bot.games.prose import MESSAGE_LIMIT
from bot.games.screens import Button, Choice, Invoke, Menu, Row, Screen, in_rows
from bot.games.shared_screens import table_lists
from bot.store.errors import CorruptTable
from bot.store.table_data import Table
from bot.tables.lobby import alerts, matchmaking
from bot.tables.play.waits import by_urgency
from bot.text.sanitize import paginate
from engine.moves import Refused

JOIN_BUTTONS = 15
"""Three rows of them. Fewer lobbies than that fill a page."""


@button_handler("list")
async def list_games(ctx: Context, clicked: Invoke | None = None) -> None:
    tables = sorted(await recent_tables(ctx), key=lambda table: table.status != "lobby")
    if not tables:
        raise Refused("no-games")
    say = ctx.say
    entries = [await _entry(ctx, table) for table in tables]
    pages = paginate(entries, MESSAGE_LIMIT - 100)
    page = number(clicked.argument) % len(pages) if clicked else 0
    shown = [table for table, entry in zip(tables, entries, strict=True) if entry in pages[page]]
    onward = Button(say("button-next-page", page=page + 1, pages=len(pages)), Invoke("list", str(page + 1)))
    rows = [*await _ways_in(ctx, shown), [onward] if pages[1:] else []]
    await replies.send(ctx, Screen(f"{say('list-title')}\n{pages[page]}", rows))


async def _entry(ctx: Context, table: Table) -> str:
    lines = [table_line(table, ctx.say)]
    if table.live:
        # A game whose pack is damaged stays in the list, where its id is looked up to end it.
        with suppress(CorruptTable):
            listing = await table_lists.load_listing(ctx.service, ctx.app.presenters[table.game], table)
            lines.append(f"-# {table_lists.facts(listing, ctx.say)}")
    return "\n".join(lines)


async def _ways_in(ctx: Context, tables: list[Table]) -> list[Row]:
    """A button for each lobby that the member could join, and a menu of the games that they could follow."""
    say, user_id = ctx.say, ctx.person.id
    others = [t for t in tables if t.live and user_id not in t.user_ids and not permissions.is_hidden(ctx, t)]
    lobbies = [t for t in others if not t.begun and matchmaking.is_open(t, await ctx.service.game(t))]
    rows = in_rows(table_lists.join_buttons(lobbies[:JOIN_BUTTONS], say))
    games = [
        Choice(
            table_lists.names(table, say),
            Invoke("follow", table.id),
            say.within(table.game)("game-name"),
            emoji="🔔" if user_id in table.followers else None,
        )
        for table in others
        if table.begun
    ]
    return [*rows, Menu(say("follow-menu"), games)] if games else rows


@button_handler("follow")
async def _follow(ctx: Context, clicked: Invoke) -> None:
    ctx.table_id = clicked.argument or ctx.table_id
    await permissions.require_visible(ctx, table := await ctx.table())
    await ctx.apply(alerts.follow, ctx.person)
    pings = (await ctx.read.preferences.get(ctx.person.id)).pings != "off"
    lines = [table_line(table, ctx.say), ctx.say("following" if pings else "following-muted")]
    await replies.send(
        ctx, Screen("\n".join(lines), [[Button(ctx.say("button-unfollow"), Invoke("unfollow"))]])
    )


@button_handler("unfollow")
async def _unfollow(ctx: Context, clicked: Invoke) -> None:
    await ctx.apply(alerts.unfollow, ctx.person)
    await replies.send(ctx, ctx.say("unfollowed"))


TURNS_LISTED = 40


async def turns(ctx: Context) -> None:
    seated = await ctx.read.tables.with_seated_user(ctx.person.id, ctx.guild_id)
    waiting = by_urgency(seated, ctx.person.id)
    lines = [ctx.say("turns-title", count=len(waiting))]
    lines += [f"- {await your_turn_links.line(ctx, table, wait)}" for table, wait in waiting]
    listed = {table.id for table, _ in waiting}
    if others := [table for table in seated if table.id not in listed]:
        lines += [ctx.say("turns-others"), *(table_line(table, ctx.say) for table in others)]
    *pages, last = paginate(lines[:TURNS_LISTED], MESSAGE_LIMIT)
    await replies.send_pages(ctx, pages)
    await replies.send(ctx, Screen(last, [] if waiting else [(await ctx.added_to("idle")).buttons]))


COMMANDS = [Command("game list", list_games), Command("turns", turns)]
