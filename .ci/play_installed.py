"""Makes a move in every game with an installed Starwarden, on its practice server, and fetches the page."""

import asyncio
import sys
import tempfile
from pathlib import Path

import aiohttp

import bot
from bot.games.registry import PRESENTERS
from bot.practice.server import practice_server
from bot.practice.web import serve_page

PAGE = Path(__file__).parents[1] / "assets" / "practice"


async def play(database: Path) -> None:
    async with practice_server(database, is_new=True) as server, serve_page(server, None) as url:
        player, *_ = server.simulator.members.values()
        for game in PRESENTERS:
            channel = server.simulator.guild.create_text_channel(game)
            await player.slash(channel, "game new", game=game)
            await player.slash(channel, "game add-computer")
            await player.slash(channel, "game start")
            before = await player.autocomplete(channel, "act", "action", "")
            await player.slash(channel, "act", action=before[0]["value"])
            assert await player.autocomplete(channel, "act", "action", "") != before, "no move was made"
            assert any(message.attachments for message in channel.history()), "no board was drawn"
            print(f"{game}: played {before[0]['name']!r}")
        async with aiohttp.ClientSession(url.partition("#")[0]) as client:
            for file in PAGE.iterdir():
                async with client.get(file.name) as response:
                    assert await response.read() == file.read_bytes(), f"{file.name} is not in the wheel"


if __name__ == "__main__":
    assert Path(bot.__file__).is_relative_to(sys.prefix), f"{bot.__file__} is not installed"
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(play(Path(folder) / "starwarden.db"))
