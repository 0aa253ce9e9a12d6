"""Journals and league tables, which are derived from the ledger of results."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from heapq import heappush, heappushpop
from itertools import groupby
from operator import attrgetter

from msgspec.structs import replace

from bot.features.campaigns.store import Campaign, Campaigns, Member, Tally
from bot.features.results import ranks
from bot.features.results.store import Encounter, GameResult, Results, counts
from bot.store.database import Repositories
from engine.game import AnyGame

CURVE_POINTS = 40


def league_points(result: GameResult, campaign: Campaign) -> int | None:
    """A result's points by an earlier scoring, or None if it is no league game."""
    if campaign.scoring != "seats":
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
    total.curve = _thinned(total.curve)
    return total


async def update_tallies(
    repos: Repositories, campaign: Campaign, rules: type[AnyGame], user_ids: Iterable[int]
) -> None:
    """Works out these members' tallies from the ledger again, and stores them."""
    for user_id in user_ids:
        await repos[Campaigns].save_tally(
            campaign.id, user_id, await _tally_of(repos, campaign, rules, user_id)
        )


async def _tally_of(repos: Repositories, campaign: Campaign, rules: type[AnyGame], user_id: int) -> Tally:
    results, journal = await repos[Results].of_member(campaign.id, user_id), rules.campaign == "journal"
    if campaign.scoring != "leads":
        return replace(tally(results, campaign, journal), results=len(results))
    total = tally(results, campaign, True) if journal else Tally()
    total.results = len(results)
    total.wins = sum(result.share is not None and result.rated_place == 1 for result in results)
    records, curve = dict[int, ranks.Record](), list[tuple[int, int]]()
    for _, game in groupby(await repos[Results].encounters(campaign.id, user_id), attrgetter("table_id")):
        add_encounters(records, game)
        curve.append((len(curve) + 1, ranks.points(records, campaign.best_of)))
    total.games, total.points = curve[-1] if curve else (0, 0)
    total.met, total.curve = len(records), total.curve if journal else _thinned(curve)
    return total


def add_encounters(records: dict[int, ranks.Record], encounters: Iterable[Encounter]) -> None:
    for one in encounters:
        ahead, level, behind = records.get(one.opponent, (0, 0, 0))
        lead = one.places_ahead
        records[one.opponent] = ranks.Record(ahead + (lead > 0), level + (lead == 0), behind + (lead < 0))


def _thinned(curve: list[tuple[int, int]]) -> list[tuple[int, int]]:
    return curve[:: -(len(curve) // CURVE_POINTS + 1)][::-1]


@dataclass(frozen=True)
class MemberRecord:
    """One member's part in a campaign."""

    member: Member
    tally: Tally
    rank: ranks.Rank


@dataclass(frozen=True)
class Standings:
    campaign: Campaign
    journal: bool
    """Whether the campaign keeps journals. Otherwise it is a league."""

    stages: int
    ranked: Sequence[tuple[int, MemberRecord]]
    """Each member's place and record, the best first. Those who have left come after all others."""

    @cached_property
    def champions(self) -> list[MemberRecord]:
        """The best placed of the members who have done enough for the title."""
        fit = [(place, record) for place, record in self.ranked if self._has_done_enough(record)]
        return [record for place, record in fit if place == fit[0][0]]

    def _has_done_enough(self, record: MemberRecord) -> bool:
        total = record.tally
        if self.campaign.scoring != "leads":
            return record.member.active and bool(total.reached or total.points)
        return record.member.active and total.points > 0 and total.met >= self.people_to_meet

    @cached_property
    def people_to_meet(self) -> int:
        return ranks.people_to_meet(sum(record.tally.met > 0 for _, record in self.ranked) - 1)

    @cached_property
    def _by_user(self) -> dict[int | None, MemberRecord]:
        return {record.member.user_id: record for _, record in self.ranked}

    @cached_property
    def places(self) -> dict[int, int]:
        """The place of each member who has scored, by user id, the best first."""
        scored = (
            (place, r) for place, r in self.ranked if r.member.active and (r.tally.points or r.tally.reached)
        )
        return {record.member.user_id: place for place, record in scored}

    def record_of(self, user_id: int | None) -> MemberRecord | None:
        return self._by_user.get(user_id)


async def standings_of(repos: Repositories, campaign: Campaign, rules: type[AnyGame]) -> Standings:
    journal = rules.campaign == "journal"
    by_victory = journal and campaign.scoring != "leads"
    victors = await repos[Campaigns].first_victors(campaign.id, rules.stages) if by_victory else set()
    records = []
    for member, stored in await repos[Campaigns].tallies(campaign.id):
        total = stored or await _tally_of(repos, campaign, rules, member.user_id)
        if journal and not by_victory:
            rank = {
                "points": total.points,
                "stage": total.reached,
                "goals": total.goals,
                "carried": total.carried or 0,
            }
        elif journal:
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
    order = ranks.in_order([record.rank for record in records])
    return Standings(campaign, journal, rules.stages, [(place, records[index]) for place, index in order])
