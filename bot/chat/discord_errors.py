"""Discord's errors, by what they mean for a table."""

from collections.abc import Iterator
from contextlib import contextmanager

import aiohttp
import discord

from bot.core.tasks import ChannelGone, NoAccess, Unreachable

ALREADY_ACKNOWLEDGED = 40060
UNKNOWN_MEMBER = 10007
UNKNOWN_MESSAGE = 10008
UPLOADS_LIMITED = 400001
NO_UPLOADS = (50013, UPLOADS_LIMITED, 40005)
"""The codes for a missing permission, a server whose uploads are limited, and a file that is too large."""

GONE = (10003, 10004)
SHUT_THREAD = (50083, 160005)
UNEDITABLE = (UNKNOWN_MESSAGE, 30046, 50083)
"""The codes for a message that is deleted, too old or in an archived thread. A new one can be sent."""

AUTOMOD = (200000, 200001, 240000)
"""The codes for a message, a thread's title and a link that are blocked."""

TOO_MANY_THREADS = 160006
NO_USABLE_TAG = (40066, 40067)

TOO_FAST = 40003
"""The bot opens direct messages too fast. It comes as a 403, although nothing is forbidden."""

NO_DIRECT_MESSAGES = (50007, 50278, 10013)
"""The codes for a person who takes none, shares no server with the bot, or no longer exists."""

TRANSPORT = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)
"""All that a request can raise. discord.py does not retry a reset connection."""


def is_passing(error: discord.HTTPException) -> bool:
    """Whether the same request may work later, with nothing changed on the server."""
    return error.status >= 500 or error.status in (401, 429) or error.code == TOO_FAST


@contextmanager
def as_table_errors() -> Iterator[None]:
    try:
        yield
    except discord.HTTPException as error:
        if error.code in GONE:
            raise ChannelGone from error
        if is_passing(error) or error.status == 404:
            raise Unreachable(f"status {error.status}") from error
        if error.status == 403 or error.code in (*SHUT_THREAD, *AUTOMOD):
            raise NoAccess from error
        raise
    except TRANSPORT as error:
        raise Unreachable(type(error).__name__) from error


def describe(error: BaseException) -> str:
    """The error in words fit for a log. Its own text may hold an address with an interaction's token."""
    if isinstance(error, discord.HTTPException):
        return f"status {error.status}, code {error.code}"
    return type(error).__name__
