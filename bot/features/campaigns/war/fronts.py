"""Tables at a war's fronts. A front's mission sets the table's game and settings."""

import re
from typing import NamedTuple

from bot.core.transaction import TableTransaction
from bot.features.campaigns.store import Campaign, Campaigns, Wars
from bot.features.campaigns.war.situation import state_of
from bot.features.results.store import CAMPAIGN
from bot.store.database import Repositories
from bot.store.table_data import Series, Table
from bot.tables.lobby.table_settings import configure
from engine.moves import Refused
from engine.war.galaxy import HOME, RIFT
from engine.war.rules import Mission
from engine.war.state import Front, War

_KEY = re.compile(r"(\w+)/(\d\d?)/(\d\d?)/(\d)", re.ASCII)


class Posting(NamedTuple):
    """One mission at one front. Its key is that of the series of a table that plays it."""

    campaign_id: str
    chapter: int
    system: int
    mission: int

    @classmethod
    def read(cls, key: str) -> "Posting | None":
        match = _KEY.fullmatch(key)
        return cls(match[1], int(match[2]), int(match[3]), int(match[4])) if match else None

    @property
    def key(self) -> str:
        return "/".join(map(str, self))

    def found_in(self, war: War) -> tuple[Front, Mission] | None:
        """The front and the mission, as long as their chapter is open."""
        fronts = war.chapter.fronts if war.chapter and war.chapter.number == self.chapter else ()
        front = next((front for front in fronts if front.system == self.system), None)
        return (front, front.missions[self.mission]) if front and front.missions[self.mission :] else None


def posting_of(table: Table) -> Posting | None:
    return Posting.read(table.series.key) if table.series else None


def system_of(table: Table, campaign: Campaign) -> int | None:
    """The system at whose front in this war the table was opened."""
    posting = posting_of(table)
    return posting.system if posting and posting.campaign_id == campaign.id else None


async def _open_mission(
    repos: Repositories, guild_id: int, posting: Posting
) -> tuple[Series, Mission] | None:
    campaign = await repos[Campaigns].open_war(guild_id)
    if campaign is None or campaign.id != posting.campaign_id:
        return None
    if (found := posting.found_in(war := state_of(await repos[Wars].get(campaign.id)))) is None:
        return None
    system = [] if posting.system in (HOME, RIFT) else [war.galaxy.systems[posting.system].name]
    name = " · ".join([campaign.name, *system])
    return Series(CAMPAIGN, campaign.id, name, part=posting.key.partition("/")[2]), found[1]


async def assign(tx: TableTransaction, posting: Posting) -> None:
    """Makes a lobby one of this front's."""
    found = await _open_mission(tx.repos, tx.table.guild_id, posting)
    if found is None or found[1].game != tx.table.game:
        raise Refused("front-closed")
    tx.table.series, mission = found
    tx.table.settings = (await tx.game()).configured({}, mission.settings)
    await configure(tx, None, {})


async def keep_for_rematch(tx: TableTransaction, posting: Posting) -> None:
    """Keeps a rematch at its front, if that is still open and asks for the same game."""
    found = await _open_mission(tx.repos, tx.table.guild_id, posting)
    if found and tx.table.settings.items() >= found[1].settings.items():
        tx.table.series = found[0]


async def require_mission(repos: Repositories, table: Table) -> None:
    """Refuses a front's lobby that would play something else than its mission."""
    posting = posting_of(table)
    found = posting and await _open_mission(repos, table.guild_id, posting)
    if found and not table.settings.items() >= found[1].settings.items():
        raise Refused("fixed-by-campaign", name=found[0].name)
