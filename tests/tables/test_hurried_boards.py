"""A board that is drawn while others wait is a quicker file without an animation, and says the same."""

from dataclasses import replace
from io import BytesIO

import pytest
from PIL import Image

from bot.games.registry import PRESENTERS
from bot.games.shared_screens import board
from bot.games.table_view import load_view
from bot.store.published_state import PublishedState
from engine.ascending.actions import Flick


async def both_updates(bot, table_id):
    table = await bot.table(table_id)
    table_view = await load_view(bot.service, PRESENTERS[table.game], table, None, "en", pictures=True)
    untold = await bot.read.log.entries(table_id, table.last_entry, table.last_entry)
    return [
        board.update(replace(table_view, hurried=hurried), untold, PublishedState())
        for hurried in (False, True)
    ]


@pytest.mark.parametrize("game", ["neutronium", "ascending"])
async def test_only_the_kind_of_file_differs(bot, game):
    usual, hurried = await both_updates(bot, await bot.start(game=game))
    images = [Image.open(BytesIO(update.board.picture.data)) for update in (usual, hurried)]
    assert [image.format for image in images] == ["PNG", "JPEG"]
    assert images[0].size == images[1].size
    assert hurried.board.picture.filename == "board.jpg"
    assert hurried.board.picture.alt == usual.board.picture.alt
    assert replace(hurried.board, picture=None) == replace(usual.board, picture=None)


async def test_a_flick_is_told_and_leaves_its_trail_but_is_not_animated(bot):
    table_id = await bot.start(game="ascending")
    while True:
        await bot.move(table_id)
        snapshot = await bot.service.snapshot(await bot.table(table_id))
        if isinstance(snapshot.action_of(snapshot.entry), Flick):
            break
    usual, hurried = await both_updates(bot, table_id)
    assert usual.animation
    assert not hurried.animation
    assert hurried.story == usual.story != []
    assert snapshot.load().board.trail
