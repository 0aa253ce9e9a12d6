"""How a person has done against each skill of computer."""

from collections import Counter, defaultdict
from typing import Literal

import msgspec

from bot.store.database import Repositories
from bot.store.records import Table
from bot.tables import final_places
from bot.tables.final_places import RESIGNED
from engine.game import SKILLS, Skill
from engine.moves import Seat

Verdict = Literal["won", "drawn", "lost"]

_VERDICTS = msgspec.json.Decoder(dict[Skill, Verdict])


def verdicts(table: Table, seat: Seat) -> dict[Skill, Verdict]:
    """How whoever began this seat did against the best computer of each skill that played throughout."""
    last, outcome = table.occupants[seat], table.outcome
    if outcome is None or table.tutorial or not last.history[0].moved or last.history[0].is_computer:
        return {}
    gave_up = bool(last.predecessors or last.left)
    if outcome.ending == RESIGNED and not gave_up:
        return {}
    ranking, found = final_places.ranking(table), dict[Skill, Verdict]()
    own = next(placing.place for placing in ranking if placing.occupant is last.history[0])
    for skill in SKILLS:
        if rivals := [
            placing.place
            for placing in ranking
            if placing.occupant.skill == skill and placing.occupant.is_computer and not placing.is_substitute
        ]:
            found[skill] = "lost" if gave_up or own > min(rivals) else "drawn" if own in rivals else "won"
    return found


def stored(table: Table, seat: Seat) -> str | None:
    """The verdicts as the ledger holds them."""
    return msgspec.json.encode(found).decode() if (found := verdicts(table, seat)) else None


async def record_of(
    repos: Repositories, user_id: int, guild_id: int, game: str
) -> dict[Skill, Counter[Verdict]]:
    """The person's games won, drawn and lost against each skill that they have met, the weakest first."""
    record = defaultdict[Skill, Counter[Verdict]](Counter)
    for text, games in await repos.results.against_computers(user_id, guild_id, game):
        for skill, verdict in _VERDICTS.decode(text).items():
            record[skill][verdict] += games
    return {skill: record[skill] for skill in SKILLS if skill in record}
