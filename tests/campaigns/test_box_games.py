"""Games from a real table, and voiding a result."""

import json

import pytest

from bot.core.time import DAY
from bot.features.campaigns import box_games, carry_over, seasons
from bot.features.campaigns.seasons import Season
from bot.features.campaigns.standings import standings_of
from bot.features.campaigns.store import BoxGames, Campaigns
from bot.features.privacy import personal_data
from bot.features.results import voiding
from bot.features.results.store import Results
from engine.moves import Refused
from engine.setup import Result
from tests.tables.harness import BLUE, GAMES, GOLD, GREEN, GUILD, MANAGER, RED
from tests.tables.steps import refused

LEVEL_1 = [(RED, Result(1, 34, True)), (BLUE, Result(2, 21))]
LEVEL_2 = [(BLUE, Result(1, 50, True)), (RED, Result(2, 40))]


@pytest.fixture
async def saga(bot):
    return await seasons.found(bot.service, GUILD, "neutronium", "Saga", GREEN)


async def record(bot, campaign, stage, results):
    return (await box_games.record(bot.service, campaign.id, RED, stage, results))[0].game_id


async def confirmed(bot, campaign, stage, results):
    await box_games.confirm(bot.service, GUILD, game_id := await record(bot, campaign, stage, results), BLUE)
    return game_id


async def journal(bot, campaign, person):
    total = (await standings_of(bot.read, campaign, GAMES["neutronium"])).record_of(person.id).tally
    return total.reached, total.carried, total.goals


async def test_a_journal_goes_from_the_club_to_the_channel_and_back(bot, saga):
    await confirmed(bot, saga, 1, LEVEL_1)
    table = await bot.table(await bot.start())
    assert (table.settings["length"], [entrant.carried for entrant in table.entrants]) == (
        "level-2",
        [34, 21],
    )
    with pytest.raises(Refused, match="journal-reserved"):
        await record(bot, saga, 2, LEVEL_2)
    await bot.play_out(table.id)
    await confirmed(bot, saga, 3, [(RED, Result(1, 177)), (BLUE, Result(2, 60))])
    assert (await journal(bot, saga, RED))[:2] == (3, 177)
    assert (await bot.read[Results].rating(GUILD, "neutronium", RED.id)).games == 3


async def test_only_another_of_its_players_confirms_it_and_only_once(bot, saga):
    game_id = await record(bot, saga, 1, LEVEL_1)
    await bot.restart()
    for person in (RED, GOLD, MANAGER):
        with pytest.raises(Refused, match="box-another-confirms"):
            await box_games.confirm(bot.service, GUILD, game_id, person)
    assert not await bot.read[Results].of_server(GUILD)
    await box_games.confirm(bot.service, GUILD, game_id, BLUE)
    with pytest.raises(Refused, match="box-not-waiting"):
        await box_games.confirm(bot.service, GUILD, game_id, BLUE)
    assert [result.source for result in await bot.read[Results].of_server(GUILD)] == ["box", "box"]


@pytest.mark.parametrize("fate", ["rejected", "expired", "erased"])
async def test_an_unconfirmed_game_can_lapse(bot, saga, fate):
    game_id = await record(bot, saga, 1, LEVEL_1)
    assert (
        json.loads(await personal_data.person_export(bot.service, BLUE.id))["unconfirmed_box_games"][0][
            "score"
        ]
        == 21
    )
    if fate == "rejected":
        await box_games.reject(bot.service, GUILD, game_id, BLUE)
    elif fate == "expired":
        await bot.restart(down_for=7 * DAY)
    else:
        await personal_data.erase_person(bot.service, RED.id)
    assert not await box_games.waiting_in(bot.read, saga)
    with refused("box-not-waiting"):
        await box_games.confirm(bot.service, GUILD, game_id, BLUE)


@pytest.mark.parametrize(
    ("stage", "results", "code"),
    [
        (None, LEVEL_1, "box-needs-level"),
        (6, LEVEL_1, "box-needs-level"),
        (2, LEVEL_2, "box-level-is-nobodys"),
        (1, LEVEL_1[:1], "box-seats"),
        (1, [LEVEL_1[0], (RED, Result(2, 21))], "box-player-twice"),
        (1, [LEVEL_1[0], (BLUE, Result(3, 21))], "box-places"),
        (1, [(RED, Result(1, 12, True)), (BLUE, Result(2, 3))], "box-goal-against-nn"),
        (1, [(RED, Result(1, 31)), (BLUE, Result(2, 3))], "box-goal-against-nn"),
        (1, [(RED, Result(2, 34, True)), (BLUE, Result(1, 21))], "box-goal-against-place"),
        (1, [(RED, Result(1, 3)), (BLUE, Result(2, 21))], "box-score-against-place"),
        (1, [(GOLD, Result(1, 21)), (BLUE, Result(2, 3))], "box-not-yours"),
    ],
)
async def test_an_impossible_entry_is_refused_with_its_reason(bot, saga, stage, results, code):
    with pytest.raises(Refused, match=code):
        await record(bot, saga, stage, results)


async def test_voiding_the_last_entry_takes_a_journal_back_and_the_ratings_with_it(bot, saga):
    await confirmed(bot, saga, 1, LEVEL_1)
    ratings = await bot.read[Results].leaders(GUILD, "neutronium")
    game_id = await confirmed(bot, saga, 2, LEVEL_2)
    with pytest.raises(Refused, match="may-not-void"):
        await voiding.void(bot.service, GUILD, game_id, GOLD, 5)
    with pytest.raises(Refused, match="no-such-result"):
        await voiding.void(bot.service, GUILD + 1, game_id, MANAGER, 5)
    await voiding.void(bot.service, GUILD, game_id, MANAGER, 5)
    await bot.settle()
    assert await journal(bot, saga, BLUE) == (1, 21, 0)
    assert await bot.read[Results].leaders(GUILD, "neutronium") == ratings
    assert await bot.read[Results].high_score(GUILD, "neutronium", 2) is None
    assert [kind for kind, _ in bot.discord.announced].count(voiding.ANNOUNCE) == 1


async def test_voiding_an_earlier_entry_leaves_the_later_ones_as_was_said(bot, saga):
    game_id = await confirmed(bot, saga, 1, LEVEL_1)
    await confirmed(bot, saga, 2, LEVEL_2)
    red, _ = await carry_over.journal_changes(
        bot.service, await voiding.voidable(bot.service, GUILD, game_id, GREEN)
    )
    await voiding.void(bot.service, GUILD, game_id, MANAGER, 5)
    assert red.later_entries == 1
    assert (
        await journal(bot, saga, RED) == (red.after.reached, red.after.carried, red.after.goals) == (2, 40, 0)
    )


FOUR = [(person, Result(place, 30 - place)) for place, person in enumerate((RED, BLUE, GOLD, GREEN), 1)]


@pytest.fixture
async def league(bot):
    return await seasons.found(bot.service, GUILD, "ascending", "League", MANAGER, Season("1 day"))


async def places_in(bot, game_id):
    return {r.name: (r.place, r.seats) for r in await bot.read[Results].of_table(game_id)}


async def test_a_game_counts_for_each_player_who_confirms_it_and_for_nobody_else(bot, league):
    game_id = await confirmed(bot, league, None, FOUR)
    assert await places_in(bot, game_id) == {"Red": (1, 2), "Blue": (2, 2)}
    assert [p.name for p in await bot.read[BoxGames].of_person(GOLD.id)] == [""]
    await box_games.reject(bot.service, GUILD, game_id, GOLD)
    await box_games.confirm(bot.service, GUILD, game_id, GREEN)
    assert await places_in(bot, game_id) == {"Red": (1, 3), "Blue": (2, 3), "Green": (3, 3)}
    leaders = await bot.read[Results].leaders(GUILD, "ascending")
    assert [(rating.name, rating.games) for rating in leaders] == [("Red", 1), ("Blue", 1), ("Green", 1)]
    await bot.wait(7 * DAY)
    assert not [*await bot.read[Campaigns].memberships(GOLD.id), *await bot.read[BoxGames].of_person(GOLD.id)]


async def test_a_winner_who_has_not_confirmed_leaves_nobody_a_win(bot, league):
    (entry, *_) = await box_games.record(bot.service, league.id, BLUE, None, FOUR)
    await box_games.confirm(bot.service, GUILD, entry.game_id, GOLD)
    assert await places_in(bot, entry.game_id) == {"Blue": (2, 3), "Gold": (3, 3)}
    with refused("box-counts-already"):
        await box_games.reject(bot.service, GUILD, entry.game_id, BLUE)


async def test_the_players_are_called_and_can_confirm_after_the_season_has_ended(bot, league):
    game_id = await record(bot, league, None, FOUR[:2])
    await bot.wait(3 * DAY)
    assert (await bot.read[Campaigns].get(league.id)).closed_at
    await box_games.confirm(bot.service, GUILD, game_id, BLUE)
    await bot.wait(10)
    assert bot.discord.calls == [(BLUE.id, "box"), (RED.id, "champion")]


async def test_the_same_game_entered_twice_counts_once(bot, league):
    game_id = await record(bot, league, None, FOUR[:3])
    with refused("box-answer-first"):
        await box_games.record(bot.service, league.id, BLUE, None, [FOUR[0], (BLUE, Result(2, 5))])
    assert (await box_games.record(bot.service, league.id, BLUE, None, FOUR[:3]))[0].game_id == game_id
    for again in (FOUR[:3], FOUR[:2]):
        with refused("box-entered-already"):
            await record(bot, league, None, again)
    assert len(await bot.read[Results].of_server(GUILD)) == 2


async def test_places_from_level_2_on_must_follow_the_gain(bot, saga):
    await confirmed(bot, saga, 1, LEVEL_1)
    with refused("box-gain-against-place"):
        await record(bot, saga, 2, [(RED, Result(1, 40)), (BLUE, Result(2, 39))])
    await confirmed(bot, saga, 2, [(BLUE, Result(1, 39)), (RED, Result(2, 40))])


async def test_naming_a_regular_who_does_not_confirm_skips_no_level(bot, saga):
    await confirmed(bot, saga, 1, LEVEL_1)
    named = [(GOLD, Result(1, 39)), (GREEN, Result(2, 38)), (BLUE, Result(3, 22))]
    (entry, *_) = await box_games.record(bot.service, saga.id, GOLD, 2, named)
    await box_games.confirm(bot.service, GUILD, entry.game_id, GREEN)
    assert await places_in(bot, entry.game_id) == {}
    await box_games.confirm(bot.service, GUILD, entry.game_id, BLUE)
    assert (await journal(bot, saga, GOLD))[:2] == (2, 39)
