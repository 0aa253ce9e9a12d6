"""What Discord knows about a server's members that the bot is not told: nicknames, and who has left."""

import asyncio
from collections.abc import Mapping
from contextlib import suppress

import discord

from bot.chat.custom_ids import snowflake
from bot.chat.interaction_context import Context, person_of
from bot.core import preferences
from bot.core.identity import Person
from bot.store.errors import WriteFailed
from bot.store.table_data import Table
from bot.tables.seats import absence
from engine.moves import Refused

QUERY_LIMIT = 100
QUERY_TIMEOUT = 2


async def refresh_names(ctx: Context, stored: Mapping[int, str]) -> bool:
    """Stores the present nicknames of people, given their stored ones. Returns whether any differed."""
    people = [ctx.person]
    others = [user_id for user_id in stored if user_id > 0 and user_id != ctx.person.id][:QUERY_LIMIT]
    if others and (guild := ctx.interaction.guild):
        # Asking by id needs no privileged intent. Without an answer, the stored names are shown.
        with suppress(TimeoutError, RuntimeError):
            query = guild.query_members(user_ids=others, limit=QUERY_LIMIT, cache=False)
            people += map(person_of, await asyncio.wait_for(query, QUERY_TIMEOUT))
    if renamed := [person for person in people if stored.get(person.id, person.name) != person.name]:
        with suppress(WriteFailed):
            await preferences.rename(ctx.service, ctx.guild_id, renamed)
    return bool(renamed)


async def member(ctx: Context, user_id: str) -> Person:
    """The member whom a control names by id. Refuses somebody who is not on the server."""
    if ctx.interaction.guild:
        with suppress(discord.NotFound):
            return person_of(await ctx.interaction.guild.fetch_member(snowflake(user_id)))
    raise Refused("not-on-server")


async def look_for_people(ctx: Context, table: Table) -> None:
    """Asks Discord who of the table's people has left the server or cannot see it, and tells the table."""
    found = await ctx.app.publisher.reach(ctx.guild_id, table.channel_id, table.user_ids)
    if absence.is_news(table, found):
        await ctx.apply(absence.notice, found)
