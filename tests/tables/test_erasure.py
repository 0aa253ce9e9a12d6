"""An erased person leaves no trace in the seats' histories, nor where a log entry named them."""

import msgspec

from bot.features.privacy import personal_data
from bot.tables.seats import pauses
from tests.tables.harness import BLUE, GOLD, GREEN, MANAGER, RED
from tests.tables.steps import all_move, offer, to_person


async def test_former_occupants_and_people_who_were_only_mentioned_are_erased(bot):
    table_id = await bot.start()
    await all_move(bot, table_id)
    await to_person(bot, table_id, BLUE, GOLD)
    await offer(bot, table_id, RED, GREEN)
    await bot.apply(table_id, pauses.pause, MANAGER)
    for person in (BLUE, GREEN, MANAGER):
        assert person.name.encode() in await personal_data.person_export(bot.service, person.id)
        await personal_data.erase_person(bot.service, person.id)
        await bot.settle()
        assert person.username.encode() not in msgspec.json.encode(await bot.table(table_id)).lower()
        assert await bot.read.tables.mentioning_user(person.id) == []
    assert (await bot.table(table_id)).user_ids == [RED.id, GOLD.id]
