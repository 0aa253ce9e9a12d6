"""A finished game's message in its server's feed."""

from bot.campaigns.solo_bests import SoloBests
from bot.games.screens import Button, Invoke, Screen
from bot.games.shared_screens import game_over
from bot.games.shared_screens.table_lists import Listing, length_facts
from bot.text.i18n import Translator
from bot.text.sanitize import escape


def result(listing: Listing, bests: SoloBests | None, say: Translator) -> Screen:
    table, say = listing.table, say.within(listing.table.game)
    facts = length_facts(listing.presenter, listing.game, table.settings, say)
    facts += [f"🏆 {escape(listing.campaign.name)}"] if listing.campaign else []
    facts += [f"<#{table.channel_id}>"] if table.channel_id else []
    lines = [
        f"### {say('game-name')}",
        f"-# {' · '.join(facts)}",
        *game_over.placings(table, listing.presenter, say),
        *game_over.solo_lines(table, bests, say),
    ]
    return Screen("\n".join(lines), [[Button(say("button-replay"), Invoke("replay", "0"))]])
