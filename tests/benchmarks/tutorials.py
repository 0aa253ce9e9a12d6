"""How long each game's tutorial takes: `python -m tests.benchmarks.tutorials [TUTORIALS [GAME ...]]`.

A newcomer on the simulated server always presses the first button, and reads whatever a click brings.
"""

import asyncio
import sys
from dataclasses import dataclass, field
from itertools import product
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import pytest
import simcord
from PIL import Image

from bot import create_bot
from bot.games.registry import PRESENTERS
from bot.render.encoding import still
from bot.tables.lobby import seating
from bot.text.i18n import LANGUAGES
from tests.benchmarks.stage import verdict
from tests.chat import knobs
from tests.chat.server import Server, answer, control, controls

TUTORIALS = 30
WORDS_A_MINUTE, SECONDS_A_CLICK = 200, 3
ABOUT_TEN = (7, 13)


def lines_of(message):
    """A menu shows only its placeholder until it is opened."""
    parts = [part for row in message.components for part in row["components"]]
    return [*message.content.splitlines(), *(p.get("label") or p.get("placeholder", "") for p in parts)]


def words_in(lines):
    """Emoji and Markdown are not read."""
    return sum(any(map(str.isalnum, word)) for line in lines for word in line.split())


@dataclass
class Reader:
    """Skips the lines and labels that were on the screen before the click."""

    words: int = 0
    clicks: int = 0
    screen: set[str] = field(default_factory=set)
    known: set[int] = field(default_factory=set)

    @property
    def minutes(self):
        return self.words / WORDS_A_MINUTE + self.clicks * SECONDS_A_CLICK / 60

    def read(self, server, private=None):
        posted = [message for message in server.messages() if message.id not in self.known]
        shown = [*posted, server.board(), *([private] if private else [])]
        screen = {line for message in shown for line in lines_of(message)}
        self.words += words_in(screen - self.screen)
        self.screen = screen
        self.known |= {message.id for message in posted}

    async def press(self, server, chosen):
        """Returns the panel that this leaves open, if any."""
        if chosen.value is not None:
            menu = [other.label for other in controls(chosen.message) if other.custom_id == chosen.custom_id]
            self.words += words_in(menu)
            self.clicks += 1
        self.clicks += 1
        private = answer(await chosen.use(server.red))
        self.read(server, private)
        return private if private and private.components else None


async def tutorial(game, language, seed):
    with TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as patch:
        database, blank = Path(folder) / "starwarden.db", still(Image.new("RGB", (1, 1)), "board", "")
        patch.setattr(seating, "new_seed", lambda: f"{seed:064x}")
        # Painting would take most of the run, and the board in words would be counted as reading.
        patch.setattr(type(PRESENTERS[game]), "draw", lambda *_: blank)
        patch.setattr(type(PRESENTERS[game]), "animate", lambda *_: None)
        knobs.settle_quickly(patch)
        async with simcord.run(create_bot(database)) as env:
            env.settle_timeout = 60
            server, reader, panel = Server(env, database), Reader(), None
            locale = "en-US" if language == "en" else language
            knobs.speak(patch, users={server.red.id: locale}, server=locale)
            await server.slash(server.red, "game new", game=game, tutorial=True)
            reader.read(server)
            await reader.press(server, control(server.board(), "^Start"))
            while (table := await server.table()).status == "running":
                panel = await reader.press(server, controls(panel or server.board())[0])
                if (wait := (await server.table()).wait) and wait.turn != table.wait.turn:
                    panel = None
            return reader


async def main(tutorials=TUTORIALS, *games):
    missed = False
    for game, language in product(games or PRESENTERS, LANGUAGES):
        readers = [await tutorial(game, language, seed) for seed in range(int(tutorials))]
        minutes = [reader.minutes for reader in readers]
        met = ABOUT_TEN[0] <= median(minutes) <= ABOUT_TEN[1]
        print(
            f"{game}, {language}: median {median(minutes):.1f} minutes, from {min(minutes):.1f} to "
            f"{max(minutes):.1f}; {median(reader.words for reader in readers):.0f} words and "
            f"{median(reader.clicks for reader in readers):.0f} clicks; "
            f"target {ABOUT_TEN[0]} to {ABOUT_TEN[1]} minutes: {verdict(met)}",
            flush=True,
        )
        missed |= not met
    return missed


if __name__ == "__main__":
    sys.exit(asyncio.run(main(*sys.argv[1:])))
