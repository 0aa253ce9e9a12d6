"""Only a level that is played to its end is written into a journal, and what follows from that."""

import pytest

from bot.features.campaigns import membership, seasons, titles
from bot.features.campaigns.standings import standings_of
from bot.features.privacy import personal_data
from bot.features.results import ledger, ratings
from bot.features.results.store import CAMPAIGN, GameResult, Results
from bot.games.registry import PRESENTERS
from bot.games.shared_screens import lobby as lobby_screen
from bot.tables.lobby import rematch, seating, table_settings
from bot.tables.play import orders
from bot.tables.seats import seat_handover
from tests.tables.harness import BLUE, GAMES, GOLD, GREEN, GUILD, MANAGER, RED
from tests.tables.steps import all_move, end, ranking, refused, to_person, with_scoring


class Saga:
    """A Neutronium campaign, whose earlier levels are written straight into the ledger to save time."""

    def __init__(self, bot, campaign):
        self.bot, self.campaign = bot, campaign

    async def reach(self, level, *people, carrying=7):
        for person in people:
            await membership.join(self.bot.service, GUILD, self.campaign.id, person)
            await self.write(await self.bot.open(MANAGER, campaign="none"), person, level - 1, carrying)

    async def write(self, table_id, person, level, score, place=2):
        result = GameResult(
            table_id, GUILD, person.id, "neutronium", self.campaign.id, level, 2, place, score,
            carried=None, goal_met=False, guest=False, resigned=False, ended_at=0, played_out=True,
        )  # fmt: skip
        async with self.bot.service.write() as transaction:
            await ledger.write(transaction, [result])

    async def standings(self):
        return await standings_of(self.bot.read, self.campaign, GAMES["neutronium"])

    async def journal(self, person):
        """The last level that the person has finished, and what they carry."""
        record = (await self.standings()).record_of(person.id)
        return record.tally.reached, record.tally.carried

    async def champions(self):
        return [record.member.name for record in (await self.standings()).champions]

    async def lobby_text(self, table_id):
        table = await self.bot.table(table_id)
        loaded = await lobby_screen.load_lobby(self.bot.service, PRESENTERS["neutronium"], table, "en")
        return lobby_screen.screen(loaded).text

    async def rematch(self, table_id, host):
        return await rematch.open_rematch(self.bot.service, await self.bot.table(table_id), host, 555)


@pytest.fixture
async def saga(bot):
    await seasons.found(bot.service, GUILD, "neutronium", "Saga", RED)
    return Saga(bot, await seasons.feature(bot.service, GUILD, "Saga", MANAGER, True))


@pytest.fixture
async def deserted(bot, saga):
    """A table at level 3, to which both brought 7 Nn, and which Blue has resigned."""
    await saga.reach(3, RED, BLUE)
    table_id = await bot.start()
    await all_move(bot, table_id)
    await bot.apply(table_id, seat_handover.resign, BLUE)
    return table_id


async def test_a_level_that_routine_orders_play_is_written_like_any_other(bot, saga):
    await saga.reach(2, RED, BLUE)
    table_id = await bot.start()
    for person in (RED, BLUE):
        await bot.apply(table_id, orders.give_orders, person, {"routine": "yes"})
    table = await bot.play_out(table_id)
    assert "order" in {entry.actor for entry in await bot.read.log.entries(table_id, 0, table.last_entry)}
    for person in (RED, BLUE):
        assert await saga.journal(person) == (2, table.outcome.results[table.seat_of(person.id)].score)


async def test_the_one_who_stays_may_play_the_level_out_against_the_computer(bot, saga, deserted):
    assert "alone" in bot.discord.reasons(RED)
    table = await bot.play_out(deserted)
    assert (table.outcome.ending, table.outcome.winners) == ("points", [0])
    assert await saga.journal(RED) == (3, table.outcome.results[0].score)
    assert await saga.journal(BLUE) == (2, 7)
    assert (await saga.rematch(deserted, RED)).settings["length"] == "level-4"


async def test_the_one_who_stays_may_stop_with_the_journal_unchanged(bot, saga, deserted):
    assert await end(bot, deserted, RED) == "win"
    assert await saga.journal(RED) == await saga.journal(BLUE) == (2, 7)
    assert not (await bot.read[Results].of_member(saga.campaign.id, RED.id))[-1].resigned
    assert (await saga.rematch(deserted, RED)).settings["length"] == "level-3"


async def test_resignations_before_the_first_roll_make_no_champion(bot, saga):
    for _ in range(3):
        table_id = await bot.start()
        await bot.apply(table_id, seat_handover.resign, BLUE)
        await end(bot, table_id, RED)
    assert await saga.journal(RED) == (0, None)
    assert await saga.champions() == []


async def test_resignations_before_the_first_move_give_no_league_points(bot):
    league = await seasons.found(bot.service, GUILD, "ascending", "League", RED)
    await bot.apply(await bot.start(game="ascending"), seat_handover.resign, BLUE)
    assert (await standings_of(bot.read, league, GAMES["ascending"])).record_of(RED.id).tally.points == 0


async def test_after_resigning_against_a_computer_the_same_level_can_start_again(bot, saga):
    await saga.reach(2, RED)
    table_id = await bot.start(RED, computers=["easy"])
    await bot.apply(table_id, seat_handover.resign, RED)
    table = await bot.table(table_id)
    assert rematch.stage_after(table, await bot.service.game(table)) is None
    again = await saga.rematch(table_id, RED)
    assert (again.settings["length"], again.series_id(CAMPAIGN)) == ("level-2", saga.campaign.id)
    await bot.apply(again.id, seating.start, RED)


async def test_a_lobby_that_cannot_start_says_what_it_lacks(bot, saga):
    table_id = await bot.open(RED)
    assert "Waiting for players" in await saga.lobby_text(table_id)
    await bot.apply(table_id, seating.add_computer, RED, "easy")
    assert "Ready" in await saga.lobby_text(table_id)
    await bot.apply(table_id, table_settings.configure, RED, {"length": "level-3"})
    assert "Ready" not in (text := await saga.lobby_text(table_id))
    assert "This level is nobody's next" in text
    with refused("nobody-at-this-stage"):
        await bot.apply(table_id, seating.start, RED)


async def test_a_game_of_several_levels_says_that_it_is_outside_the_campaign(bot, saga):
    assert "None, since a campaign's table plays one level" in await saga.lobby_text(
        await bot.open(length="evening")
    )
    with refused("campaign-plays-one-stage"):
        await bot.open(length="evening", campaign="Saga")


async def test_a_guest_leaves_the_table_with_the_journal_they_came_with(bot, saga):
    await saga.reach(3, RED)
    table = await bot.play_out(await bot.start(BLUE, RED))
    assert [occupant.guest for occupant in table.occupants] == [False, True]
    assert await saga.journal(RED) == (2, 7)
    assert await saga.journal(BLUE) == (1, table.outcome.results[0].score)


async def test_somebody_who_has_left_the_campaign_cannot_be_its_champion(bot, saga):
    await with_scoring(bot, saga.campaign, "people")
    await saga.reach(2, RED)
    await saga.reach(5, BLUE)
    await saga.write(await bot.open(MANAGER, campaign="none"), BLUE, 5, 200, place=1)
    await membership.leave(bot.service, GUILD, "Saga", BLUE)
    assert await saga.champions() == ["Red"]
    await membership.leave(bot.service, GUILD, "Saga", RED)
    assert await saga.champions() == []


async def test_the_first_to_win_level_5_is_champion_whoever_follows_and_a_rematch_can_start(bot, saga):
    await saga.reach(5, RED, BLUE, GOLD, GREEN)
    await saga.write(await bot.open(MANAGER, campaign="none"), GREEN, 5, 998)
    table = await bot.play_out(table_id := await bot.start(cycles="1"))
    (winner,) = table.outcome.winners
    await saga.write(await bot.open(MANAGER, campaign="none"), GOLD, 5, 999, place=1)
    assert await saga.champions() == [table.occupants[winner].name]

    again = await saga.rematch(table_id, RED)
    assert (again.settings["length"], again.series_id(CAMPAIGN)) == ("level-5", None)
    await bot.apply(again.id, seating.join, BLUE)
    await bot.apply(again.id, seating.start, RED)


async def test_a_substitute_who_is_past_the_level_sits_as_a_guest(bot, saga):
    await saga.reach(3, GOLD)
    table_id = await bot.start()
    await to_person(bot, table_id, BLUE, GOLD)
    assert (await bot.table(table_id)).occupants[1].guest


async def test_a_game_that_ends_after_its_campaign_was_closed_does_not_count_for_it(bot, saga):
    table_id = await bot.start()
    await seasons.close(bot.service, GUILD, "Saga", RED)
    await end(bot, table_id, MANAGER)
    assert [result.campaign_id for result in await bot.read[Results].all_of_person(RED.id)] == [None]


async def test_a_solo_win_counts_only_for_its_own_game(bot, saga):
    won = GameResult("table", GUILD, RED.id, "ascending", None, 2, 1, 1, 30, None, False, False, False, 0)
    async with bot.service.write() as transaction:
        await ledger.write(transaction, [won])
    wins = [await bot.read[Results].solo_wins(GUILD, game, [RED.id]) for game in ("ascending", "neutronium")]
    assert wins == [{(RED.id, 2)}, set()]


async def test_five_levels_against_computers_win_no_title_but_are_announced(bot, saga):
    await saga.reach(5, BLUE)
    await saga.write("lastgame", BLUE, 5, 200, place=1)
    await bot.settle()
    assert (await saga.champions(), bot.discord.announced[-1]) == ([], (titles.VICTORY, "lastgame"))
    await bot.play_out(table_id := await bot.start(RED, GOLD))
    assert await saga.champions() == [name for place, name in await ranking(bot, table_id) if place == 1]


async def test_an_erased_member_does_not_become_champion(bot, saga):
    await with_scoring(bot, saga.campaign, "people")
    await saga.reach(2, RED)
    await saga.reach(4, BLUE)
    await personal_data.erase_person(bot.service, BLUE.id)
    assert await saga.champions() == ["Red"]


async def test_erasure_denies_nobody_a_rated_win_and_leaves_no_rating(bot):
    for _ in range(2):
        table_id = await bot.start(length="level-2")
        for _ in range(2):
            await bot.pass_turn(table_id)
        if not await bot.read[Results].leaders(GUILD, "neutronium"):
            await bot.apply(table_id, seat_handover.resign, RED)
    await personal_data.erase_person(bot.service, BLUE.id)
    await end(bot, table_id, RED)
    (rating,) = await bot.read[Results].leaders(GUILD, "neutronium")
    afresh = ratings.from_ledger(await bot.read[Results].rated(GUILD, "neutronium"))[RED.id]
    assert (rating.name, rating.games, rating.wins, rating.mu) == ("Red", 2, 1, afresh.mu)


async def test_a_journal_is_in_play_at_one_table_at_a_time(bot, saga):
    first, second = await bot.open(RED), await bot.open(BLUE)
    with refused("journal-reserved"):
        await bot.apply(second, seating.join, RED)
    await bot.apply(first, seating.leave, RED)
    await bot.apply(second, seating.join, RED)
