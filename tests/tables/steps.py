"""What the tests of tables and campaigns do again and again with the harness."""

import pytest

from bot.core import motions
from bot.features.campaigns.store import Campaigns
from bot.features.results.store import Results
from bot.tables import final_places
from bot.tables.lobby import table_settings
from bot.tables.play import ending
from bot.tables.seats import absence, seat_handover
from engine.moves import Refused
from tests.tables.harness import CHANGES, GUILD, PEOPLE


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
    while (there := await occupant(bot, table_id, person)).misses < times and not there.absent:
        if await bot.mover(table_id) is person:
            await bot.wait(await time_left(bot, table_id))
        else:
            await bot.move(table_id)


async def to_computer(bot, table_id, person, by=None):
    seat = (await bot.table(table_id)).seat_of(person.id)
    await pass_on(bot, table_id, by or person, seat, "easy")


async def pass_on(bot, table_id, by, seat, successor):
    occupants = (await bot.table(table_id)).occupants
    since = occupants[seat].since if seat in range(len(occupants)) else 0
    await bot.apply(table_id, seat_handover.replace, by, seat, since, successor)


async def leave_server(bot, table_id, person):
    bot.discord.departed.add(person.id)
    await bot.apply(table_id, absence.notice, {person.id: "gone"})


async def offer(bot, table_id, person, to, by=None):
    seat = (await bot.table(table_id)).seat_of(person.id)
    await pass_on(bot, table_id, by or person, seat, to)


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
    return {rating.name: rating.change for rating in await bot.read[Results].leaders(GUILD, game)}


async def agree_on(bot, table_id, **settings):
    """The host asks for these settings, and everybody else agrees."""
    table = await bot.table(table_id)
    for person in sorted((p for p in PEOPLE if p.id in table.user_ids), key=lambda p: p.id != table.host):
        await bot.apply(table_id, table_settings.configure, person, settings)


async def show_up(bot, table_id, *people):
    for person in people:
        await bot.apply(table_id, absence.come_back, person)


async def ranking(bot, table_id):
    return [(p.place, p.occupant.name) for p in final_places.ranking(await bot.table(table_id))]


async def with_scoring(bot, campaign, scoring):
    """Makes a campaign one that an earlier release founded."""
    campaign.scoring = scoring
    async with bot.service.write() as transaction:
        await transaction.repos[Campaigns].save(campaign)
    return campaign


async def answer_motion(bot, *people, agrees=True):
    motion = (await bot.read.motions.of_server(GUILD))[-1]
    for person in people:
        motion = await motions.answer(bot.service, CHANGES, GUILD, motion.id, person, agrees)
    await bot.settle()
    return motion.status
