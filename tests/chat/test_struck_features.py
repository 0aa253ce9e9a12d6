"""A feature can be struck from the list in `bot/app.py`, and the rest of the bot goes on without it."""

import re
import shutil
from pathlib import Path

import pytest

from bot import app
from bot.core.time import DAY
from bot.features.daily.feature import DAILY
from bot.features.tournaments.feature import TOURNAMENTS
from tests.chat.server import answer
from tests.daily.samples import Generator

CHECKOUT = Path(__file__).parents[2]
STRUCK = {"daily": (DAILY, "/daily"), "tournaments": (TOURNAMENTS, "/tournament")}


@pytest.fixture(params=STRUCK)
def struck(request, monkeypatch):
    """The folder of the feature that has been struck."""
    feature, _ = STRUCK[request.param]
    monkeypatch.setattr(app, "FEATURES", [other for other in app.FEATURES if other is not feature])
    return request.param


@pytest.fixture
def database(struck, database):
    """The bot is made after its database, and so after the feature has been struck."""
    return database


async def test_the_bot_plays_a_game_and_offers_nothing_of_the_feature(server, struck):
    server.use_text_boards()
    await server.press(server.red, "Run game nights", answer(await server.slash(server.red, "help")))
    await server.slash(server.red, "turns")
    await server.start(length="level-1")
    assert (await server.play_out()).status == "finished"
    await server.manager.slash(server.channel, "server channel", channel=server.channel)
    for command in ("me", "turns", "leaderboard", "stats"):
        await server.slash(server.manager, command)

    _, command = STRUCK[struck]
    sent = repr([(request.json, request.path) for request in server.env.http_requests])
    assert server.env.bot.tree.get_command(command[1:]) is None
    assert command not in sent
    assert (
        {"organise", "rematch"}
        <= set(re.findall(r"\|d([\w-]+)\|(?!\d+\|\d+\|)", sent))
        <= server.env.bot.app.buttons.keys()
    )


async def test_no_other_code_makes_a_button_of_the_feature(server, struck):
    others = [file for file in (CHECKOUT / "bot").rglob("*.py") if file.parent.name != struck]
    made = {name for file in others for name in re.findall(r'Invoke\(\s*"([\w-]+)"', file.read_text("utf-8"))}
    assert {"rematch", "erase-me"} <= made <= server.env.bot.app.buttons.keys()


async def test_a_database_in_which_the_feature_was_used_plays_on(server, tmp_path, monkeypatch):
    Generator(monkeypatch)
    room = server.guild.create_text_channel("a")
    for name in ("b", "c", "club", "home", "duel"):
        server.guild.create_text_channel(name)
    server.database = shutil.copy(CHECKOUT / "tests/samples/database-v2.db", tmp_path)
    await server.restart()
    await server.env.advance_time(DAY)
    before = (await server.table(room)).last_entry
    await server.pass_turn(room)
    assert (await server.table(room)).last_entry > before
