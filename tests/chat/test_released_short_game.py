"""A short game of Ascending Empires on a server whose pack the last release stored."""

from bot.core.preferences import choose_pack
from tests.engine.ascending.test_short_game import RELEASED
from tests.test_saved_games import read


async def test_a_lobby_with_a_released_pack_starts_the_short_game_of_that_pack(server):
    server.use_text_boards()
    await choose_pack(server.tables, server.guild.id, "ascending", read(RELEASED.read_bytes())[1])
    await server.slash(server.red, "game new", game="ascending", length="short")
    await server.slash(server.blue, "game join")
    await choose_pack(server.tables, server.guild.id, "ascending", None)
    await server.restart()
    await server.slash(server.red, "game start")
    board = (await server.state()).board
    assert (board.pool, sum(place.robots for place in board.places)) == (7, 4)
    await server.both_move()
    await server.confirmed(server.red, "game resign")
    assert "✅" in await server.ask(server.blue, "game verify")
