"""A person's records against each skill of computer, and a server's best solo wins."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from typing import Literal

import msgspec
from msgspec.structs import replace

from bot.core.service import Service
from bot.features.results.store import GameResult, Results
from bot.store.database import Repositories
from bot.store.table_data import Table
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


def verdicts_in(result: GameResult) -> dict[Skill, Verdict]:
    return _VERDICTS.decode(result.against_computers or "{}")


async def record_of(
    repos: Repositories, user_id: int, guild_id: int, game: str
) -> dict[Skill, Counter[Verdict]]:
    """The person's games won, drawn and lost against each skill that they have met, the weakest first."""
    record = defaultdict[Skill, Counter[Verdict]](Counter)
    for text, games in await repos[Results].against_computers(user_id, guild_id, game):
        for skill, verdict in _VERDICTS.decode(text).items():
            record[skill][verdict] += games
    return {skill: record[skill] for skill in SKILLS if skill in record}


@dataclass(frozen=True)
class SoloBests:
    stage: int
    alike: list[GameResult]
    """The best two wins with the game's own settings and pack. Of equal scores, the earlier comes first."""

    unlike: GameResult | None
    """The best of all wins, if it had other settings or another pack."""

    def without_names(self) -> "SoloBests":
        alike = [replace(result, name="") for result in self.alike]
        return SoloBests(self.stage, alike, self.unlike and replace(self.unlike, name=""))


async def beside(service: Service, table: Table) -> SoloBests | None:
    """The bests of this table's scenario, if it is a finished solo game."""
    if len(table.occupants) != 1 or table.outcome is None:
        return None
    game, results = await service.game(table), service.read[Results]
    if (stage := game.stage(table.settings)) is None:
        return None
    settings = [setting for setting in game.relevant(table.settings) if setting in game.settings]
    alike = await results.best_wins_like(table, stage, settings)
    best = await results.high_score(table.guild_id, table.game, stage)
    return SoloBests(stage, alike, None if best in alike else best)
