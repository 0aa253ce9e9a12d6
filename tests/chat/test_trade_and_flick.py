"""The two moves that are forms."""

import pytest

from tests.chat.server import answer, controls


def purses(state):
    return [player.nn for player in state.universe.players]


@pytest.fixture
async def traders(server):
    await server.start(length="level-2")
    return await server.in_order()


async def test_an_offer_is_built_from_menus_out_of_turn_and_accepted(server, traders):
    mover, other = traders
    before, table = purses(await server.state()), await server.table()
    panel = answer(await server.press(other, "Trade"))
    panel = answer(await server.press(other, "^5 Nn", panel))
    panel = answer(await server.press(other, "Next", panel))
    await server.press(other, "Send", panel)
    assert (await server.table()).decision == table.decision
    await server.env.advance_time(46)
    assert any("offer" in ping for ping in server.pings(mover))
    await server.press(mover, "Accept")
    after = purses(await server.state())
    assert after[table.seat_of(mover.id)] == before[table.seat_of(mover.id)] + 5
    assert sum(after) == sum(before)


async def test_an_offer_is_countered_and_the_counter_declined(server, traders):
    mover, other = traders
    before = purses(await server.state())
    await server.press(other, "Send", answer(await server.slash(other, "trade", player=mover, get_nn=7)))
    await server.press(mover, "Send", answer(await server.press(mover, "Counter")))
    table = await server.table()
    assert [invitation.seat for invitation in table.side_waits] == [table.seat_of(other.id)]
    await server.press(other, "Decline")
    assert not (await server.table()).side_waits
    assert purses(await server.state()) == before


async def test_a_computer_answers_an_offer_at_once(server):
    await server.start(server.red, computers=1, length="level-2")
    await server.press(server.red, "Send", answer(await server.slash(server.red, "trade", get_nn=9)))
    assert not (await server.table()).side_waits
    assert "declines" in server.board().content


@pytest.fixture
async def pilot(server):
    await server.start(game="ascending")
    return await server.mover()


async def test_an_ordinary_shot_takes_three_clicks_and_everyone_sees_it_fly(server, pilot):
    assert (await server.move_by_buttons())[0] <= 3
    board = server.board()
    assert board.embeds[0].image.url
    assert board.attachments[0].content_type == "image/png"


async def test_previews_change_nothing(server, pilot):
    before = await server.table()
    (ship, *_) = await pilot.autocomplete(server.channel, "flick", "ship", "")
    preview = answer(
        await server.slash(pilot, "flick", ship=ship["value"], bearing="100", power="30", preview=True)
    )
    first = await server.file(preview)
    nudged = answer(
        await next(c for c in controls(preview) if "°" in c.label and c.meaning[0] == "o").use(pilot)
    )
    assert await server.file(nudged) != first
    assert await server.table() == before


async def test_flick_reads_a_decimal_comma(server, pilot):
    await server.slash(pilot, "flick", ship="1", bearing="12,5", power="20")
    position = await server.tables.snapshot(await server.table())
    assert position.action_of(position.entry).bearing == 12.5


@pytest.mark.parametrize(
    ("bearing", "power", "limit"),
    [("400", "20", "360"), ("nan", "20", "360"), ("north", "20", "360"), ("90", "1e9", "100")],
)
async def test_flick_refuses_a_bad_number_with_the_valid_range(server, pilot, bearing, power, limit):
    assert limit in await server.ask(pilot, "flick", ship="1", bearing=bearing, power=power)
    assert (await server.table()).last_entry == 0
