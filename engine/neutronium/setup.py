"""Setting up: the players, their races, and the first level."""

from collections.abc import Sequence
from typing import cast

from engine.dice import Dice
from engine.neutronium import cycle
from engine.neutronium.events import AnyEvent
from engine.neutronium.move_context import MoveContext
from engine.neutronium.pack import RACES, Pack, Race
from engine.neutronium.state import Options, Player, Secrets, State, Universe
from engine.setup import Entrant, named_first


def _deal_races(entrants: Sequence[Entrant], dice: Dice) -> list[Race]:
    """Each seat's race. A seat that picked none gets one of the races that the fewest play."""
    picks = [
        next((race for race in RACES if race == entrant.picks.get("race")), None) for entrant in entrants
    ]
    for seat, pick in enumerate(picks):
        if pick is None:
            fewest = min(picks.count(race) for race in RACES)
            picks[seat] = dice.pick([race for race in RACES if picks.count(race) == fewest])
    return cast("list[Race]", picks)


def set_up(
    pack: Pack, options: Options, entrants: Sequence[Entrant], dice: Dice
) -> tuple[State, list[AnyEvent]]:
    start_nn = pack.money.evening_start if options.richest_wins else pack.level(options.first_level).start_nn
    players = []
    for entrant, race in zip(entrants, _deal_races(entrants, dice), strict=True):
        nn = start_nn if entrant.carried is None else entrant.carried
        players.append(Player(race, nn, start_nn=nn, guest=entrant.guest))
    state = State(Universe(options, players, options.first_level), Secrets())
    ctx = MoveContext(pack, state, dice)
    cycle.begin_level(ctx, options.first_level, first=named_first(entrants))
    return state, ctx.events
