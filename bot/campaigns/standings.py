"""Journals and league tables, which are derived from the ledger of results."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from heapq import heappush, heappushpop

from bot.campaigns import ties
from bot.store.campaigns import Campaign, Member, Tally
from bot.store.database import Repositories
from bot.store.results import GameResult
from engine.game import AnyGame

CURVE_POINTS = 40


def counts(result: GameResult) -> bool:
    """Whether a result moves a journal on."""
    return result.played_out and not result.guest and not result.resigned


def league_points(result: GameResult, campaign: Campaign) -> int | None:
    """A result's points by the campaign's scoring, or None if it is no league game."""
    if campaign.scoring == "people":
        return result.share
    if result.place is None or result.seats == 1:
        return None
    return 0 if result.resigned else result.seats - result.place + 1


def tally(results: Sequence[GameResult], campaign: Campaign, journal: bool) -> Tally:
    """What one member's results, the oldest first, add up to."""
    if journal:
        written = [result for result in results if counts(result)]
        curve = [(result.stage or 0, result.score) for result in written]
        reached, carried = max(curve, default=(0, 0))[0], written[-1].score if written else None
        return Tally(reached=reached, carried=carried, goals=sum(r.goal_met for r in written), curve=curve)
    total = Tally()
    best: list[int] = []
    for result in results:
        if (points := league_points(result, campaign)) is None:
            continue
        if len(best) == campaign.best_of:
            total.points -= heappushpop(best, points)
        else:
            heappush(best, points)
        total.points += points
        total.games += 1
        total.wins += (result.rated_place if campaign.scoring == "people" else result.place) == 1
        total.curve.append((total.games, total.points))
    total.curve = total.curve[:: -(len(total.curve) // CURVE_POINTS + 1)][::-1]
    return total


async def update_tallies(
    repos: Repositories, campaign: Campaign, rules: type[AnyGame], user_ids: Iterable[int]
) -> None:
    """Works out these members' tallies from the ledger again, and stores them."""
    for user_id in user_ids:
        results = await repos.results.of_member(campaign.id, user_id)
        await repos.campaigns.save_tally(campaign.id, user_id, _tally_of(results, campaign, rules))


def _tally_of(results: Sequence[GameResult], campaign: Campaign, rules: type[AnyGame]) -> Tally:
    total = tally(results, campaign, rules.campaign == "journal")
    total.results = len(results)
    return total


@dataclass(frozen=True)
class MemberRecord:
    """One member's part in a campaign."""

    member: Member
    tally: Tally
    rank: ties.Rank


@dataclass(frozen=True)
class Standings:
    campaign: Campaign
    journal: bool
    """Whether the campaign keeps journals. Otherwise it is a league."""

    stages: int
    ranked: Sequence[tuple[int, MemberRecord]]
    """Each member's place and record, the best first. Those who have left come after all others."""

    @property
    def champions(self) -> list[MemberRecord]:
        """The members in first place, unless nobody has finished a stage or won a point."""
        firsts = [record for place, record in self.ranked if place == 1 and record.member.active]
        return [record for record in firsts if record.tally.reached or record.tally.points]

    @cached_property
    def _by_user(self) -> dict[int | None, MemberRecord]:
        return {record.member.user_id: record for _, record in self.ranked}

    def record_of(self, user_id: int | None) -> MemberRecord | None:
        return self._by_user.get(user_id)


async def standings_of(repos: Repositories, campaign: Campaign, rules: type[AnyGame]) -> Standings:
    journal = rules.campaign == "journal"
    victors = await repos.results.first_victors(campaign.id, rules.stages) if journal else set()
    records = []
    for member, stored in await repos.campaigns.tallies(campaign.id):
        total = stored or _tally_of(
            await repos.results.of_member(campaign.id, member.user_id), campaign, rules
        )
        if journal:
            first = member.user_id in victors
            rank = {
                "stage": total.reached,
                "victory": first,
                "goals": total.goals,
                "carried": total.carried or 0,
            }
        else:
            rank = {"points": total.points, "wins": total.wins}
        if member.active or total.results:
            records.append(MemberRecord(member, total, {"member": member.active, **rank}))
    order = ties.in_order([record.rank for record in records])
    return Standings(campaign, journal, rules.stages, [(place, records[index]) for place, index in order])
