"""Registers the slash commands with Discord, which allows only so many changes a day."""

import logging
from typing import Any

from discord import app_commands
from discord.http import Route

log = logging.getLogger(__name__)


async def sync_if_changed(tree: app_commands.CommandTree[Any]) -> None:
    """Registers the commands if they differ from those that Discord reports."""
    client, translator = tree.client, tree.translator
    assert translator is not None
    wanted = [await command.get_translated_payload(tree, translator) for command in tree.get_commands()]
    route = Route("GET", "/applications/{application_id}/commands", application_id=client.application_id)
    present = await client.http.request(route, params={"with_localizations": "true"})
    if _comparable(wanted) != _comparable(present):
        await tree.sync()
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
