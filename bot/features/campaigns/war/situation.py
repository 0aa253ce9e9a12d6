"""A war as it stands: its stored state, the open chapter's count, and who its members are."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

import msgspec
from msgspec.structs import replace

from bot.features.campaigns.store import Campaign, Member, StoredWar, Wars
from bot.store.database import Repositories
from engine.war import chapters
from engine.war.state import Front, Record, Service, War
from engine.war.tally import Contribution, Tally

_WAR = msgspec.json.Decoder(War)
_CONTRIBUTIONS = msgspec.json.Decoder(list[Contribution])


def state_of(stored: StoredWar) -> War:
    return _WAR.decode(stored.state)


async def contributions(
    repos: Repositories, campaign_id: str, chapter: int, before: str = ""
) -> list[Contribution]:
    return _CONTRIBUTIONS.decode(await repos[Wars].played(campaign_id, chapter, before))


@dataclass(frozen=True)
class Situation:
    campaign: Campaign
    war: War
    chapter_ends_at: float
    members: Mapping[int, Member]
    """By the numbers under which the war knows them."""

    tally: Tally | None
    """The open chapter's count. A war that is over, or was called off, has none."""

    @property
    def fronts(self) -> tuple[Front, ...]:
        return self.war.chapter.fronts if self.tally and self.war.chapter else ()

    @property
    def last_battle(self) -> Front:
        """The last chapter's front as it stands, with what the open chapter has won so far."""
        war, tally = self.war, self.tally
        if tally is None or war.chapter is None:
            return chapters.finale(war)
        won = tuple(system for system in tally.filled if system not in tally.open)
        so_far = Record(war.chapter, tally.filled, tally.strength, won, defended=(), lost=(), services=())
        return chapters.finale(replace(war, records=(*war.records, so_far)))

    @cached_property
    def credited(self) -> War:
        """The war without the services of those who have left it, from which its honours follow."""
        records = (
            replace(record, services=tuple(s for s in record.services if self.members[s.member].active))
            for record in self.war.records
        )
        return replace(self.war, records=tuple(records))

    @cached_property
    def services(self) -> list[tuple[Service, ...]]:
        """Each chapter's services, with those of the open one so far."""
        return [
            *(record.services for record in self.war.records),
            *([self.tally.services] if self.tally else []),
        ]

    @cached_property
    def strengths(self) -> Counter[int]:
        """What each member has given in the whole war, by their number."""
        total = Counter[int]()
        for services in self.services:
            total.update({service.member: service.strength for service in services})
        return total

    def number_of(self, user_id: int) -> int | None:
        return next((number for number, member in self.members.items() if member.user_id == user_id), None)


async def situation_of(repos: Repositories, campaign: Campaign) -> Situation:
    war, tally = state_of(stored := await repos[Wars].get(campaign.id)), None
    if war.chapter and campaign.closed_at is None:
        tally = chapters.tally(war, await contributions(repos, campaign.id, war.chapter.number))
    return Situation(campaign, war, stored.chapter_ends_at, await repos[Wars].members(campaign.id), tally)
