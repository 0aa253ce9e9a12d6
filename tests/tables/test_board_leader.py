"""Every board of a game under way says who would win, and names only somebody who still can."""

import pytest

from bot.games.registry import PRESENTERS
from bot.games.shared_screens import board, private_panels, replay
from bot.games.table_view import load_view
from bot.tables.seats import pauses, seat_handover
from tests.tables.harness import BLUE, GOLD, RED

every_game = pytest.mark.parametrize("game", PRESENTERS)


async def view_of(bot, table_id, pictures=False):
    table = await bot.table(table_id)
    return await load_view(bot.service, PRESENTERS[table.game], table, None, "en", pictures)


@every_game
@pytest.mark.parametrize("pictures", [True, False])
async def test_a_running_or_paused_board_says_it_once_and_a_finished_one_does_not(bot, game, pictures):
    table_id = await bot.start(game=game, **PRESENTERS[game].short_game)

    async def times_said():
        view = await view_of(bot, table_id, pictures)
        texts = board.current(view).text, "".join(private_panels.in_words(view)), replay.screen(view).text
        return {text.count("If the game ended now") for text in texts}

    assert await times_said() == {1}
    await bot.apply(table_id, pauses.pause, RED)
    assert await times_said() == {1}
    await bot.apply(table_id, seat_handover.resign, RED)
    assert await times_said() == {0}


async def test_a_player_who_has_resigned_does_not_lead(bot):
    table_id = await bot.start(RED, BLUE, GOLD, length="evening")
    await bot.apply(table_id, seat_handover.resign, RED)
    view = await view_of(bot, table_id)
    table, state = view.table, view.snapshot.load()
    state.universe.players[table.seat_of(BLUE.id)].nn += 100
    state.universe.players[next(seat for seat, o in enumerate(table.occupants) if o.resigned)].nn += 500
    assert "**Blue** would win" in view.presenter.lead(view.scene(state=state))
