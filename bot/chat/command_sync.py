"""Registers the slash commands with Discord, which allows only so many changes a day."""

import asyncio
import logging
from typing import Any

import discord
from discord import app_commands
from discord.http import Route

log = logging.getLogger(__name__)

ENTRY_POINT = 4
"""The type of the command that Discord adds when Activities are enabled, and refuses to have removed."""

PATIENCE = 60
"""Seconds. Once the day's changes are used up, discord.py would wait for hours."""


async def sync_if_changed(tree: app_commands.CommandTree[Any]) -> None:
    """Registers the commands if they differ from Discord's. If that is refused, games still go on."""
    try:
        async with asyncio.timeout(PATIENCE):
            await _sync(tree)
    except (discord.HTTPException, TimeoutError) as error:
        log.warning(
            "Discord did not take the slash commands (%s). The bot goes on with those that Discord has, "
            "and tries again at its next start",
            error if isinstance(error, discord.HTTPException) else "it asks for a long wait, or is slow",
        )


async def _sync(tree: app_commands.CommandTree[Any]) -> None:
    client, translator = tree.client, tree.translator
    assert translator is not None
    wanted = [await command.get_translated_payload(tree, translator) for command in tree.get_commands()]
    path, application = "/applications/{application_id}/commands", client.application_id
    present = await client.http.request(
        Route("GET", path, application_id=application), params={"with_localizations": "true"}
    )
    wanted += [command for command in present if command["type"] == ENTRY_POINT]
    if _comparable(wanted) != _comparable(present):
        await client.http.request(Route("PUT", path, application_id=application), json=wanted)
        log.info("The slash commands were new or changed, and are now registered")


_COMPARED = (
    "type",
    "name",
    "name_localizations",
    "description",
    "description_localizations",
    "required",
    "autocomplete",
    "value",
    "min_value",
    "max_value",
    "min_length",
    "max_length",
    "contexts",
    "integration_types",
)


def _comparable(entries: list[dict[str, Any]]) -> dict[str, Any]:
    """The commands in a form that can be compared, without the ids, defaults and order that Discord adds."""
    return {
        entry["name"]: (
            {key: entry[key] for key in _COMPARED if entry.get(key)},
            str(entry.get("default_member_permissions") or ""),
            [list(_comparable(entry.get(key) or []).items()) for key in ("options", "choices")],
        )
        for entry in entries
    }
