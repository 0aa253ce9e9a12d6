"""Switches race bonuses on and off. Each bonus is implemented with the mechanic that it changes."""

from engine.neutronium.events import RaceBonusChanged
from engine.neutronium.move_context import MoveContext
from engine.neutronium.ownership import bases_of_own_colour


def review(ctx: MoveContext) -> None:
    pack, universe = ctx.pack, ctx.universe
    if not universe.allows("races"):
        return
    for seat, player in enumerate(universe.players):
        active = bases_of_own_colour(pack, universe, seat) >= pack.races.bases
        if active != player.race_active:
            player.race_active = active
            ctx.emit(RaceBonusChanged(seat, player.race, active))
        if active and player.race == "asters" and "asters-np" not in player.used:
            player.used.append("asters-np")
            ctx.gain_np(seat, pack.races.asters_np)
