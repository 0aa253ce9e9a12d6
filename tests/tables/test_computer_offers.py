"""A computer's own offers, at a table with people."""

import pytest

from bot.core.time import DAY
from bot.tables.play import moves
from engine.neutronium import actions as do
from engine.neutronium.state import Goods
from tests.tables.harness import BLUE, RED


async def deals(bot, table_id):
    return (await bot.service.snapshot(await bot.table(table_id))).load().universe.deals


async def until_offered(bot, *people):
    """A table at which a computer has an offer open to a person who has yet to roll."""
    table_id = await bot.start(*people, computers=["hard"], length="level-4", map="open")
    while not await deals(bot, table_id):
        await bot.move(table_id)
    (deal,) = await deals(bot, table_id)
    table = await bot.table(table_id)
    return table_id, deal, next(person for person in people if table.seat_of(person.id) == deal.to)


async def test_an_unanswered_offer_pings_nobody_holds_up_nothing_and_is_gone_a_round_later(bot):
    table_id, deal, _ = await until_offered(bot, RED)
    before = await bot.table(table_id)
    assert before.wait.seat == deal.to
    await bot.wait(2 * DAY)
    assert (await bot.table(table_id)).last_entry == before.last_entry
    assert "offer" not in bot.discord.reasons(RED)

    while (await bot.table(table_id)).wait.turn == before.wait.turn:
        snapshot = await bot.service.snapshot(await bot.table(table_id))
        await bot.move(table_id, snapshot.game.options(snapshot.load(), deal.to)[0])
    assert not await deals(bot, table_id)


async def test_it_can_be_accepted_after_a_restart(bot):
    table_id, deal, _ = await until_offered(bot, RED)
    await bot.restart()
    await bot.move(table_id, do.Accept(deal.id))
    universe = (await bot.service.snapshot(await bot.table(table_id))).load().universe
    assert universe.traded_territories == [*deal.give.territories, *deal.ask.territories] != []


async def test_a_person_s_offer_still_pings_beside_a_computer_s(bot):
    table_id, deal, asked = await until_offered(bot, RED, BLUE)
    await bot.move(table_id, do.Offer(deal.to, Goods(1), Goods()), BLUE if asked is RED else RED)
    assert [wait.seat for wait in (await bot.table(table_id)).side_waits] == [deal.to]


@pytest.mark.parametrize("declined", [False, True])
async def test_an_undo_neither_drops_an_open_offer_nor_brings_back_a_declined_one(bot, declined):
    table_id, deal, _ = await until_offered(bot, RED)
    snapshot = await bot.service.snapshot(await bot.table(table_id))
    options = snapshot.game.options(snapshot.load(), deal.to)
    await bot.move(table_id, next(move for move in options if isinstance(move, do.SellCard | do.Rotate)))
    if declined:
        await bot.move(table_id, do.Decline(deal.id))
    await bot.apply(table_id, moves.undo, RED)
    assert await deals(bot, table_id) == ([] if declined else [deal])
