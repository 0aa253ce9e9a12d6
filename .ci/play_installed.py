"""Makes a move in every game with an installed Starwarden, through a simulated Discord."""

import asyncio
import sys
import tempfile
from pathlib import Path

import simcord

import bot
from bot.games.registry import PRESENTERS


async def play(database: Path) -> None:
    async with simcord.run(bot.create_bot(database), settle_timeout=60) as env:
        guild = env.create_guild()
        player = guild.add_member(env.create_user("Red"))
        for game in PRESENTERS:
            channel = guild.create_text_channel(game)
            await player.slash(channel, "game new", game=game)
            await player.slash(channel, "game add-computer")
            await player.slash(channel, "game start")
            before = await player.autocomplete(channel, "act", "action", "")
            await player.slash(channel, "act", action=before[0]["value"])
            assert await player.autocomplete(channel, "act", "action", "") != before, "no move was made"
            assert any(message.attachments for message in channel.history()), "no board was drawn"
            print(f"{game}: played {before[0]['name']!r}")


if __name__ == "__main__":
    assert Path(bot.__file__).is_relative_to(sys.prefix), f"{bot.__file__} is not installed"
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(play(Path(folder) / "starwarden.db"))
