"""Counting what is played on a server for its war: every game that ends, and every exercise."""

from collections.abc import Mapping, Sequence

import msgspec
from msgspec.structs import replace

from bot.core.identity import Person
from bot.core.transaction import TableTransaction, Transaction
from bot.features.campaigns import news
from bot.features.campaigns.store import Campaign, Campaigns, Effort, Member, Wars
from bot.features.campaigns.war import fronts
from bot.features.campaigns.war.situation import contributions, state_of
from bot.features.results import records
from bot.features.results.store import GameResult, Results
from bot.store.jobs import Job
from engine.game import SKILLS
from engine.war import honours
from engine.war.tally import Contribution, Gift, Tally

DISPATCH = "post-war-dispatch"


class Dispatch(msgspec.Struct):
    """The post that tells of a closed chapter."""

    campaign_id: str
    chapter: int
    only_correct: bool = False

    @property
    def post_key(self) -> str:
        return f"dispatch {self.campaign_id} {self.chapter}"


class Receipt(msgspec.Struct):
    """What an effort gave, and how the meters stood after it, by system."""

    gifts: list[Gift]
    filled: dict[int, int]


def exercise_source(key: str, number: int) -> str:
    return f"{key} {number}"


def contribution_of(results: Sequence[GameResult], tutorial: bool = False) -> Contribution:
    """One game's results as the war counts them, with user ids for members.

    It has only the people who began the game, moved in it and played it to its end.
    """
    stayed = [
        result
        for result in results
        if result.played_out and result.place and not result.resigned and result.user_id > 0
        if result.rated_place or result.against_computers or result.seats == 1 or tutorial
    ]
    members = tuple(result.user_id for result in stayed)
    if len(stayed) != 1:
        winners = tuple(result.user_id for result in stayed if result.rated_place == 1)
        played_out = any(result.played_out for result in results)
        return Contribution(
            "box" if results[0].source == "box" else "table", members, winners, played_out=played_out
        )
    won = stayed[0].place == 1
    if tutorial or stayed[0].seats == 1:
        return Contribution(
            "table" if tutorial else "solo", members, members * won, computer="easy" if tutorial else None
        )
    verdicts = records.verdicts_in(stayed[0])
    strongest = max(verdicts, key=SKILLS.index, default=None)
    won = strongest is not None and verdicts[strongest] == "won"
    # A first stage is short and mostly luck, so a computer's skill counts for nothing there.
    skill = "easy" if strongest and stayed[0].stage == 1 else strongest
    return Contribution("table", members, members * won, computer=skill)


async def count_table(tx: TableTransaction) -> None:
    table = tx.table
    if (campaign := await tx.repos[Campaigns].open_war(table.guild_id)) and (
        results := await tx.repos[Results].of_table(table.id)
    ):
        played = contribution_of(results, table.tutorial)
        played = replace(played, system=fronts.system_of(table, campaign))
        people = {o.user_id: Person(o.user_id, o.name, o.username) for o in table.people if o.user_id}
        await _count(
            tx.transaction, campaign, table.id, await _numbered(tx.transaction, campaign, played, people)
        )


async def follow_results(transaction: Transaction, results: Sequence[GameResult]) -> None:
    """Counts a box game for those who have confirmed it, and takes a voided game out."""
    repos, first = transaction.repos, results[0]
    if not (first.voided_at or first.source == "box"):
        return
    earlier = await repos[Wars].effort(first.guild_id, first.table_id)
    campaigns = repos[Campaigns]
    campaign = await (campaigns.get(earlier.campaign_id) if earlier else campaigns.open_war(first.guild_id))
    if campaign and not first.voided_at:
        people = {result.user_id: Person(result.user_id, result.name, "") for result in results}
        played = await _numbered(transaction, campaign, contribution_of(results), people)
        await _count(transaction, campaign, first.table_id, played, earlier)
    elif campaign and earlier:
        await repos[Wars].drop_effort(earlier)
        await _after_a_change(transaction, campaign, earlier.chapter)


async def count_exercise(transaction: Transaction, guild_id: int, person: Person, key: str) -> None:
    if campaign := await transaction.repos[Campaigns].open_war(guild_id):
        played = await _numbered(
            transaction, campaign, Contribution("puzzle", (person.id,)), {person.id: person}
        )
        source = exercise_source(key, played.members[0])
        if await transaction.repos[Wars].effort(guild_id, source) is None:
            await _count(transaction, campaign, source, played)


async def _numbered(
    transaction: Transaction, campaign: Campaign, played: Contribution, people: Mapping[int, Person]
) -> Contribution:
    """Enlists the contribution's people, and gives it their numbers in place of their ids."""
    numbers = {}
    for person in (people[user_id] for user_id in played.members):
        member = Member(campaign.id, campaign.guild_id, person.id, person.name, person.username)
        numbers[person.id] = await transaction.repos[Wars].enlist(member)
    return replace(played, members=tuple(numbers.values()), winners=tuple(numbers[w] for w in played.winners))


async def _count(
    transaction: Transaction,
    campaign: Campaign,
    source: str,
    played: Contribution,
    earlier: Effort | None = None,
) -> None:
    """Stores the effort in the open chapter, or in place of its earlier version."""
    repos = transaction.repos
    war = state_of(await repos[Wars].get(campaign.id))
    opened = [*(record.chapter for record in war.records), *filter(None, [war.chapter])]
    chapter = opened[earlier.chapter - 1 if earlier else -1]
    tally = Tally(
        war.rules.strength, chapter, await contributions(repos, campaign.id, chapter.number, source)
    )
    receipt = Receipt(tally.add(played), tally.filled)
    as_json = (msgspec.json.encode(part).decode() for part in (played, receipt))
    await repos[Wars].save_effort(Effort(campaign.id, campaign.guild_id, source, chapter.number, *as_json))
    if earlier:
        await _after_a_change(transaction, campaign, chapter.number)
    elif any(gift.strength for gift in receipt.gifts):
        await news.refresh(transaction, campaign)


async def _after_a_change(transaction: Transaction, campaign: Campaign, chapter: int) -> None:
    """Corrects who is credited with a chapter, if it is closed, and the messages that say so."""
    repos = transaction.repos
    war = state_of(stored := await repos[Wars].get(campaign.id))
    if chapter <= len(war.records):
        war = honours.recount(war, chapter, await contributions(repos, campaign.id, chapter))
        stored.state = msgspec.json.encode(war).decode()
        await repos[Wars].save(stored)
        for number in {chapter, len(war.records)}:
            dispatch = Dispatch(campaign.id, number, only_correct=True)
            await transaction.schedule(Job.about(campaign.guild_id, DISPATCH, dispatch, transaction.now))
    await news.refresh(transaction, campaign)
