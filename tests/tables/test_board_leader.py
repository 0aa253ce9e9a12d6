"""The board names as the leader only somebody who can still win."""

from bot.games.neutronium import text_board
from bot.games.neutronium.names import Names
from bot.games.player_names import players_of
from bot.games.presenter import scene_of
from bot.games.registry import PRESENTERS
from bot.tables.seats import seat_handover
from bot.text.i18n import Translator
from tests.tables.harness import BLUE, GOLD, RED


async def test_a_player_who_has_resigned_does_not_lead(bot):
    table_id = await bot.start(RED, BLUE, GOLD, length="evening")
    await bot.apply(table_id, seat_handover.resign, RED)
    table, say = await bot.table(table_id), Translator("en", "neutronium")
    snapshot = await bot.service.snapshot(table)
    state = snapshot.load()
    state.universe.players[table.seat_of(BLUE.id)].nn += 100
    state.universe.players[next(seat for seat, o in enumerate(table.occupants) if o.resigned)].nn += 500
    scene = scene_of(snapshot.game, state, None, players_of(table, PRESENTERS["neutronium"], say), say)
    assert "**Blue** would win" in text_board.lead(Names.for_text(scene), state.universe)
