"""Naming a closed campaign's champions, and naming them again when a late result or a void changes them."""

from collections.abc import Sequence

import msgspec

from bot.core import calls
from bot.core.identity import new_id
from bot.core.transaction import Transaction
from bot.features.campaigns.standings import standings_of
from bot.features.campaigns.store import Campaign, Campaigns
from bot.features.results.store import GameResult, counts
from bot.store.jobs import Job
from engine.game import AnyGame

CROWN, CROWN_AGAIN, VICTORY = "crown-campaign", "crown-campaign-again", "announce-victory"


class Correction(msgspec.Struct):
    campaign_id: str
    id: str

    @property
    def post_key(self) -> str:
        return f"correction {self.id}"


def post_key(campaign: Campaign) -> str:
    return f"champion {campaign.id}"


async def crown(transaction: Transaction, campaign: Campaign, *, again: bool = False) -> None:
    """Has the final standings posted or corrected, and tells whoever has won or lost the title."""
    repos, guild_id = transaction.repos, campaign.guild_id
    standings = await standings_of(repos, campaign, transaction.games[campaign.game])
    before, champions = (
        await repos[Campaigns].crowned(campaign.id),
        {r.member.user_id for r in standings.champions},
    )
    await transaction.schedule(Job(guild_id, CROWN, campaign.id, transaction.now))
    if again and champions == before:
        return
    await repos[Campaigns].crown(campaign.id, champions)
    post = post_key(campaign)
    if again:
        await repos.posts.drop_calls(guild_id, post)
        post = (correction := Correction(campaign.id, new_id())).post_key
        await transaction.schedule(Job.about(guild_id, CROWN_AGAIN, correction, transaction.now))
    for reason, people in (
        ("champion", champions - (before or set())),
        ("dethroned", (before or set()) - champions),
    ):
        await calls.call(
            transaction,
            guild_id,
            people,
            reason,
            post=post,
            name=campaign.name,
            channel_id=campaign.channel_id,
        )


def victors(results: Sequence[GameResult], rules: type[AnyGame]) -> list[GameResult]:
    """Those of a campaign game's results that win a journal's last stage."""
    if rules.campaign != "journal":
        return []
    return [
        result for result in results if (result.stage, result.place) == (rules.stages, 1) and counts(result)
    ]
