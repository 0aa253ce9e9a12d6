"""Logs in to the real Discord, stays connected, and disconnects cleanly."""

import asyncio
import logging
import ssl
from collections.abc import Awaitable, Callable

import aiohttp
import certifi
import discord

from bot.chat import discord_errors
from bot.chat.client import PERMISSIONS, Starwarden
from bot.runtime.config import WHERE_TOKENS_ARE
from bot.runtime.environment import TOKEN, Misconfigured

log = logging.getLogger(__name__)

_WRONG_TOKEN = f"Discord does not accept {TOKEN}: it is incomplete, or has been reset. {WHERE_TOKENS_ARE}"
_CLOSE_CODES = {
    4004: _WRONG_TOKEN,
    4010: "Discord does not accept these shards. Check STARWARDEN_SHARD_COUNT and STARWARDEN_SHARD_IDS.",
    4011: "The bot is on too many servers for its shards. Raise STARWARDEN_SHARD_COUNT.",
}


class Offline(Exception):
    """Discord cannot be reached at present, so starting again later may work."""


def pause_before_login(remaining: int, total: int, reset_in: float, shards: int) -> float:
    """The seconds to wait before logging in, so that a crash loop cannot use up the day's logins.

    Discord would then reset the token. Once half are gone, the rest are spread over the day, less
    a tenth for reconnecting.
    """
    if remaining - shards >= total / 2:
        return 0
    return reset_in / max(1, (remaining - total / 10) // shards)


def tls_context() -> ssl.SSLContext:
    """Trusts the system's root certificates and Mozilla's, since python.org's Python on macOS finds none."""
    context = ssl.create_default_context()
    context.load_verify_locations(certifi.where())
    return context


async def stay_connected(client: Starwarden, token: str, logged_in: Callable[[str], Awaitable[None]]) -> None:
    """Runs the client until cancelled, then finishes moves in flight. `logged_in` gets the invite link."""
    client.http.connector = aiohttp.TCPConnector(limit=0, ssl=tls_context())
    try:
        await client.login(token)
        assert client.application is not None
        if client.application.interactions_endpoint_url:
            raise Misconfigured(
                "Discord sends this application's commands elsewhere. "
                "Clear its Interactions Endpoint URL in the developer portal, under General Information."
            )
        await logged_in(discord.utils.oauth_url(client.application.id, permissions=PERMISSIONS))
        await _wait_for_login_quota(client)
        await client.connect()
    except discord.LoginFailure:
        raise Misconfigured(_WRONG_TOKEN) from None
    except discord.ConnectionClosed as error:
        if error.code in _CLOSE_CODES:
            raise Misconfigured(_CLOSE_CODES[error.code]) from None
        raise Offline(f"Discord closed the connection with code {error.code}.") from None
    except aiohttp.ClientConnectorCertificateError as error:
        raise Offline(
            f"Discord's certificate cannot be verified ({error.certificate_error}). Check this machine's "
            "date. If a proxy inspects its traffic, name the proxy's certificate in SSL_CERT_FILE."
        ) from None
    except (discord.GatewayNotFound, discord.HTTPException, aiohttp.ClientError, OSError) as error:
        raise Offline(
            f"Discord cannot be reached ({discord_errors.describe(error)}). "
            "Check the network and start again."
        ) from None
    finally:
        # New clicks must stop first, or a busy bot would never be done.
        for shard in client.shards.values():
            await shard.disconnect()
        await client.close()


async def _wait_for_login_quota(client: Starwarden) -> None:
    """Waits if few logins are left. Discord counts them, so this holds across processes and machines."""
    logins = await client.fetch_session_start_limits()
    shards = len(client.shard_ids or [0])
    if pause := pause_before_login(logins.remaining, logins.total, logins.reset_after / 1000, shards):
        log.warning("Only %d of today's logins are left, so the bot waits %.0f s", logins.remaining, pause)
        await asyncio.sleep(pause)
