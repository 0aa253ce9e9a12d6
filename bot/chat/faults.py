"""Discord's errors, by what they mean for a table."""

from collections.abc import Iterator
from contextlib import contextmanager

import aiohttp
import discord

from bot.tables.attendant import ChannelGone, NoAccess, Unreachable

ALREADY_ACKNOWLEDGED = 40060
UNKNOWN_MEMBER = 10007
MISSING_PERMISSION = 50013
GONE = (10003, 10004)
SHUT_THREAD = (50083, 160005)
UNEDITABLE = (10008, 30046, 50083)
"""The message is deleted or too old, or its thread is archived. A new one still goes through."""

AUTOMOD = (200000, 240000)

TRANSPORT = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)
"""All that a request can raise. discord.py does not retry a reset connection."""


@contextmanager
def in_table_terms() -> Iterator[None]:
    try:
        yield
    except discord.HTTPException as fault:
        if fault.code in GONE:
            raise ChannelGone from fault
        if fault.status == 403 or fault.code in (*SHUT_THREAD, *AUTOMOD):
            raise NoAccess from fault
        if fault.status >= 500 or fault.status in (401, 429):
            raise Unreachable(f"status {fault.status}") from fault
        raise
    except TRANSPORT as fault:
        raise Unreachable(type(fault).__name__) from fault


def describe(fault: BaseException) -> str:
    """For a log. A connection error's own text may hold an address with an interaction's token."""
    if isinstance(fault, discord.HTTPException):
        return f"status {fault.status}, code {fault.code}"
    return type(fault).__name__
