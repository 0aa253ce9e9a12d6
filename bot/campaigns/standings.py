"""Journals, league tables and solo progress, all derived from results."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate

from bot.store.campaigns import Campaign, Member
from bot.store.database import Repositories
from bot.store.results import GameResult
from engine.game import AnyGame
from engine.setup import places


def counts(result: GameResult) -> bool:
    """Whether a result moves a journal on."""
    return result.played_out and not result.guest and not result.resigned


def league_points(result: GameResult) -> int:
    """A result's points: one for each seat that did no better, its own included."""
    if result.place is None or result.resigned or result.seats == 1:
        return 0
    return result.seats - result.place + 1


def stages_won(results: Sequence[GameResult], game: str) -> set[int]:
    """The solo scenarios that these results have won."""
    return {r.stage for r in results if r.game == game and r.seats == 1 and r.place == 1 and r.stage}


@dataclass(frozen=True)
class MemberRecord:
    """One member's part in a campaign."""

    member: Member
    results: Sequence[GameResult]
    """The member's results, the oldest first, including those that do not count."""

    solo: set[int]

    @property
    def journal(self) -> list[GameResult]:
        return [result for result in self.results if counts(result)]

    @property
    def reached(self) -> int:
        """The last stage completed."""
        return max((result.stage or 0 for result in self.journal), default=0)

    @property
    def carried(self) -> int | None:
        return self.journal[-1].score if self.journal else None

    @property
    def goals(self) -> int:
        return sum(result.goal_met for result in self.journal)

    @property
    def league_games(self) -> list[GameResult]:
        return [result for result in self.results if result.place is not None and result.seats > 1]

    @property
    def points(self) -> int:
        return sum(map(league_points, self.results))

    @property
    def running_points(self) -> list[int]:
        return list(accumulate(map(league_points, self.league_games)))

    @property
    def wins(self) -> int:
        return sum(result.place == 1 for result in self.league_games)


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
        return [
            record
            for place, record in self.ranked
            if place == 1 and record.member.active and (record.reached if self.journal else record.points)
        ]

    def record_of(self, user_id: int | None) -> MemberRecord | None:
        return next((record for _, record in self.ranked if record.member.user_id == user_id), None)


async def standings_of(repos: Repositories, campaign: Campaign, rules: type[AnyGame]) -> Standings:
    journal = rules.campaign == "journal"
    results = await repos.results.of_campaign(campaign.id)
    records = []
    for member in await repos.campaigns.members(campaign.id):
        own = [result for result in results if result.user_id == member.user_id]
        everywhere = [] if journal else await repos.results.of_person(member.user_id, campaign.guild_id)
        if member.active or own:
            records.append(MemberRecord(member, own, stages_won(everywhere, campaign.game)))
    active = {record.member.user_id for record in records if record.member.active}
    victories = [
        r for r in results if counts(r) and (r.stage, r.place) == (rules.stages, 1) and r.user_id in active
    ]

    def rank(record: MemberRecord) -> tuple[int, ...]:
        if not journal:
            return record.member.active, record.points, record.wins
        first_to_win = any(r in victories and r.table_id == victories[0].table_id for r in record.results)
        return record.member.active, first_to_win, record.reached, record.goals, record.carried or 0

    ranked = sorted(zip(places([rank(r) for r in records]), records, strict=True), key=lambda pair: pair[0])
    return Standings(campaign, journal, rules.stages, ranked)
