"""Starwarden, a Discord game master. `create_bot` is its whole public Python API."""

from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import discord

__all__ = ["create_bot"]


def create_bot(database: Path) -> "discord.Client":
    """The client with default settings, ready to be started with a token. The file is created if need be."""
    # Imported here, so that worker processes do not load discord.py along with this package.
    from bot.app import FEATURES
    from bot.chat.client import Starwarden

    return Starwarden(Path(database), FEATURES)
