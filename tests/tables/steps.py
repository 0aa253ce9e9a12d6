"""What the tests of tables and campaigns do again and again with the harness."""

import pytest

from bot.tables import ending, seat_handover
from engine.moves import Refused
from tests.tables.harness import GUILD, PEOPLE


def refused(code):
    return pytest.raises(Refused, check=lambda refusal: refusal.code == code)


async def in_order(bot, table_id):
    """The table's people, beginning with the one whom it waits on."""
    table, mover = await bot.table(table_id), await bot.mover(table_id)
    return [mover, *(person for person in PEOPLE if person is not mover and person.id in table.user_ids)]


async def all_move(bot, table_id):
    """Plays until each of the table's people has moved, and a new turn begins."""
    while not all(occupant.moved for occupant in (await bot.table(table_id)).people):
        await bot.pass_turn(table_id)


async def occupant(bot, table_id, person):
    table = await bot.table(table_id)
    return table.occupants[table.seat_of(person.id)]


async def time_left(bot, table_id):
    deadline = (await bot.table(table_id)).deadline
    return None if deadline is None else deadline - bot.service.now()


async def miss_turns(bot, table_id, person, times):
    """Lets this person's clock run out so many times, while everybody else plays."""
    while (await occupant(bot, table_id, person)).misses < times:
        if await bot.mover(table_id) is person:
            await bot.wait(await time_left(bot, table_id))
        else:
            await bot.move(table_id)


async def to_computer(bot, table_id, person, by=None):
    seat = (await bot.table(table_id)).seat_of(person.id)
    await bot.apply(table_id, seat_handover.seat_computer, by or person, seat, "easy")


async def offer(bot, table_id, person, to, by=None):
    seat = (await bot.table(table_id)).seat_of(person.id)
    await bot.apply(table_id, seat_handover.offer_seat, by or person, seat, to)


async def to_person(bot, table_id, person, to, by=None):
    await offer(bot, table_id, person, to, by)
    await bot.apply(table_id, seat_handover.take_seat, to)


async def effect_of_end(bot, table_id, person):
    return ending.effect_of_asking(await bot.table(table_id), person, bot.service.now())


async def end(bot, table_id, person):
    """Asks to end the table and confirms it. Returns the effect."""
    return await bot.apply(table_id, ending.ask_to_end, person, await effect_of_end(bot, table_id, person))


async def rating_changes(bot, game="neutronium"):
    """Each rated person's last change by name, the best rating first."""
    return {rating.name: rating.change for rating in await bot.read.results.leaders(GUILD, game)}
