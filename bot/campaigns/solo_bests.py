"""A server's best wins in a solo scenario, to compare a game with."""

from dataclasses import dataclass

from msgspec.structs import replace

from bot.store.records import Table
from bot.store.results import GameResult
from bot.tables.service import TableService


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


async def beside(service: TableService, table: Table) -> SoloBests | None:
    """The bests of this table's scenario, if it is a finished solo game."""
    if len(table.occupants) != 1 or table.outcome is None:
        return None
    game, results = await service.game(table), service.read.results
    if (stage := game.stage(table.settings)) is None:
        return None
    settings = [setting for setting in game.relevant(table.settings) if setting in game.settings]
    alike = await results.best_wins_like(table, stage, settings)
    best = await results.high_score(table.guild_id, table.game, stage)
    return SoloBests(stage, alike, None if best in alike else best)
