"""A campaign's own rules: its end, its fixed settings, its scoring, and the lobbies that count for it."""

from datetime import datetime
from itertools import count
from zoneinfo import ZoneInfo

import pytest

from bot.core.time import DAY
from bot.features.campaigns import box_games, membership, seasons, titles
from bot.features.campaigns.seasons import Season
from bot.features.campaigns.standings import standings_of
from bot.features.campaigns.store import Campaigns
from bot.features.results import voiding
from bot.features.results.store import CAMPAIGN
from bot.tables.lobby import table_settings
from engine.moves import Refused
from engine.setup import Result
from tests.tables.harness import BLUE, CROWD, GAMES, GOLD, GREEN, GUILD, MANAGER, NEW_YEAR, RED
from tests.tables.steps import answer_motion, refused, with_scoring

SCORES = count(30, 10)


async def league(bot, founder=RED, name="League", **season):
    return await seasons.found(bot.service, GUILD, "ascending", name, founder, Season(**season))


async def played(bot, campaign, *people):
    """Adds a game that these people finished in this order."""
    best = next(SCORES)
    results = [(person, Result(place, best - place)) for place, person in enumerate(people, 1)]
    (first, *_) = await box_games.record(bot.service, campaign.id, people[0], None, results)
    for person in people[1:]:
        await box_games.confirm(bot.service, GUILD, first.game_id, person)
    return first.game_id


async def points(bot, campaign):
    table = await standings_of(bot.read, await bot.read[Campaigns].get(campaign.id), GAMES["ascending"])
    return {record.member.name: record.tally.points for _, record in table.ranked}


@pytest.mark.parametrize(
    "text", ["2026-03-31", "31.3.2026", "31.03.26", " 31. 3. ", "2026/3/31", "89 days", "in 89 Tagen", "89d"]
)
def test_a_season_ends_at_the_end_of_its_day_in_its_founders_zone(text):
    zone = ZoneInfo("Europe/Berlin")
    assert seasons.end_of(text, NEW_YEAR, zone) == datetime(2026, 4, 1, tzinfo=zone).timestamp()


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("03/04/2026", "end-date"),
        ("31.2.2026", "end-date"),
        ("2025-12-01", "end-date-range"),
        ("999 weeks", "end-date-range"),
    ],
)
def test_an_end_that_is_ambiguous_or_out_of_range_is_refused(text, code):
    with pytest.raises(Refused, match=f"^{code}$"):
        seasons.end_of(text, NEW_YEAR, ZoneInfo("UTC"))


async def test_a_season_closes_and_crowns_by_itself_even_if_the_bot_was_down_at_the_time(bot):
    campaign = await league(bot, ends="1 day")
    table_id = await bot.start(game="ascending")
    await bot.restart(down_for=2 * DAY - 60)
    assert (await bot.table(table_id)).series_id(CAMPAIGN) == campaign.id
    await bot.restart(down_for=DAY)
    await bot.restart()
    assert (await bot.read[Campaigns].get(campaign.id)).closed_at
    assert (await bot.table(table_id)).series_id(CAMPAIGN) is None
    assert bot.discord.announced.count((titles.CROWN, campaign.id)) == 1


async def test_a_table_gives_fifty_points_a_head_under_the_earlier_scoring(bot):
    campaign = await with_scoring(bot, await league(bot), "people")
    await played(bot, campaign, RED, BLUE)
    assert await points(bot, campaign) == {"Red": 100, "Blue": 0}
    await played(bot, campaign, GREEN, GOLD, BLUE, RED)
    assert await points(bot, campaign) == {"Red": 100, "Green": 100, "Gold": 67, "Blue": 33}


@pytest.mark.parametrize(("scoring", "some"), [("people", False), ("seats", True)])
async def test_computers_give_points_only_in_a_league_from_before(bot, scoring, some):
    campaign = await league(bot)
    campaign.scoring = scoring
    async with bot.service.write() as transaction:
        await transaction.repos[Campaigns].save(campaign)
    await bot.play_out(await bot.start(RED, game="ascending", computers=["easy"], length="short"))
    assert bool((await points(bot, campaign))["Red"]) == some


async def test_only_each_members_best_games_count(bot):
    campaign = await with_scoring(bot, await league(bot, best_of=2), "people")
    for people in [(BLUE, RED), (GOLD, RED, BLUE), (RED, BLUE), (RED, GOLD)]:
        await played(bot, campaign, *people)
    assert await points(bot, campaign) == {"Red": 200, "Blue": 100, "Gold": 100}


async def test_a_lobby_counts_for_its_hosts_campaign_or_a_featured_one_and_for_no_other(bot):
    async def counted_for(host):
        return (await bot.table(await bot.open(host, game="ascending"))).series_id(CAMPAIGN)

    joke, official = await league(bot, BLUE, "lol"), await league(bot, MANAGER, founder_plays=False)
    assert [await counted_for(host) for host in (RED, BLUE, MANAGER)] == [None, joke.id, None]
    with pytest.raises(Refused, match="managers-only"):
        await seasons.feature(bot.service, GUILD, "lol", BLUE, True)
    await seasons.feature(bot.service, GUILD, official.id, MANAGER, True)
    await membership.join(bot.service, GUILD, official.id, GOLD)
    await membership.leave(bot.service, GUILD, official.id, GOLD)
    assert [await counted_for(host) for host in (RED, BLUE, GOLD)] == [official.id, joke.id, None]


async def test_fixed_settings_hold_in_the_lobby_and_in_play_but_overrule_no_wish(bot):
    campaign = await league(bot, settings={"mode": "Classic", "clock": "1d"})
    lobby_id, table_id = await bot.open(game="ascending"), await bot.start(game="ascending")
    table = await bot.table(table_id)
    assert (table.series_id(CAMPAIGN), table.settings["mode"], table.common_settings["clock"]) == (
        campaign.id,
        "classic",
        "1d",
    )
    for where, change in ((lobby_id, {"mode": "new-era"}), (table_id, {"clock": "off"})):
        with pytest.raises(Refused, match="fixed-by-campaign"):
            await bot.apply(where, table_settings.configure, RED, change)
    await bot.apply(table_id, table_settings.configure, RED, {"hints": "off"})
    quick = await bot.table(await bot.open(game="ascending", clock="5m"))
    assert (quick.series_id(CAMPAIGN), quick.settings["mode"], quick.common_settings["clock"]) == (
        None,
        "new-era",
        "5m",
    )


@pytest.mark.parametrize(
    ("season", "code"),
    [
        (Season(best_of=3), "best-of-needs-a-league"),
        (Season(settings={"length": "level-2"}), "campaign-fixes-stage"),
        (Season(settings={"mode": "classic"}), "not-a-setting"),
    ],
)
async def test_rules_that_a_journal_cannot_have_are_refused(bot, season, code):
    with pytest.raises(Refused, match=code):
        await seasons.found(bot.service, GUILD, "neutronium", "Saga", RED, season)


async def champions(bot, campaign):
    table = await standings_of(bot.read, await bot.read[Campaigns].get(campaign.id), GAMES["ascending"])
    return [record.member.name for record in table.champions]


async def test_two_friends_at_four_all_finish_behind_a_member_at_three_nil(bot):
    campaign = await league(bot)
    for people in [(RED, BLUE), (BLUE, RED)] * 4 + [(GOLD, other) for other in (GREEN, *CROWD[:2])]:
        await played(bot, campaign, *people)
    assert (await points(bot, campaign)).items() >= {"Gold": 3, "Red": 0, "Blue": 0}.items()
    assert await champions(bot, campaign) == ["Gold"]


async def test_a_friend_who_keeps_losing_gives_two_points_and_no_title(bot):
    campaign = await league(bot)
    for people in [(RED, BLUE)] * 8 + [(GOLD, GREEN), (GOLD, CROWD[0]), (CROWD[1], GOLD)]:
        await played(bot, campaign, *people)
    assert (await points(bot, campaign)).items() >= {"Red": 2, "Gold": 1}.items()
    assert await champions(bot, campaign) == ["Gold"]


@pytest.mark.parametrize("asker", [RED, GREEN], ids=["the loser", "her friend, who founded it"])
async def test_a_void_needs_the_consent_of_whoever_loses_by_it(bot, asker):
    game_id = await played(bot, campaign := await league(bot, founder=GREEN), BLUE, RED)
    assert not await voiding.void(bot.service, GUILD, game_id, asker, 5)
    with refused("motion-not-yours"):
        await answer_motion(bot, asker)
    await bot.wait(10)
    assert await answer_motion(bot, BLUE, agrees=False) == "refused"
    assert ((await points(bot, campaign))["Blue"], bot.discord.calls) == (1, [(BLUE.id, "motion")])
    with refused("motion-was-refused"):
        await voiding.void(bot.service, GUILD, game_id, asker, 5)
    await bot.wait(8 * DAY)
    await voiding.void(bot.service, GUILD, game_id, asker, 5)
    assert (await answer_motion(bot, BLUE), (await points(bot, campaign))["Blue"]) == ("carried", 0)


async def test_silence_voids_nothing_and_a_winner_may_void_her_own_win(bot):
    game_id = await played(bot, campaign := await league(bot), BLUE, RED)
    await voiding.void(bot.service, GUILD, game_id, RED, 5)
    await bot.wait(8 * DAY)
    assert ((await points(bot, campaign))["Blue"], await bot.read.motions.of_server(GUILD)) == (1, [])
    assert await voiding.void(bot.service, GUILD, game_id, BLUE, 5)


@pytest.mark.parametrize("refuses", [True, False])
async def test_a_leader_closes_her_campaign_only_if_her_rivals_do_not_refuse(bot, refuses):
    await played(bot, campaign := await league(bot), RED, BLUE)
    assert not await seasons.close(bot.service, GUILD, "League", RED, 5)
    if refuses:
        await answer_motion(bot, BLUE, agrees=False)
    await bot.wait(7 * DAY)
    assert ((await bot.read[Campaigns].get(campaign.id)).closed_at is None) == refuses


async def test_a_void_that_changes_the_champion_tells_both(bot):
    campaign = await league(bot)
    games = [await played(bot, campaign, *people) for people in [(RED, BLUE), (RED, BLUE), (BLUE, RED)]]
    await seasons.close(bot.service, GUILD, "League", MANAGER, 5)
    for game_id in (None, *games[:2]):
        if game_id:
            await voiding.void(bot.service, GUILD, game_id, MANAGER, 5)
        await bot.wait(10)
    titled = [call for call in bot.discord.calls if call[1] != "voided"]
    assert titled == [(RED.id, "champion"), (RED.id, "dethroned"), (BLUE.id, "champion")]
    assert [kind for kind, _ in bot.discord.announced].count(titles.CROWN_AGAIN) == 2
