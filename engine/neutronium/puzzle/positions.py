"""Deals a position: level 3 on the small board, face up, a few turns before the cycle ends."""

from typing import NamedTuple

from msgspec.structs import replace

from engine.dice import Dice
from engine.game import AnyGame
from engine.neutronium import cycle
from engine.neutronium.board import CORE, DIE
from engine.neutronium.deck import PARADOXES
from engine.neutronium.levels import LAST_LEVEL
from engine.neutronium.move_context import MoveContext
from engine.neutronium.pack import PARADOX, RACES, Pack
from engine.neutronium.puzzle.attempt import NeutroniumAttempt
from engine.neutronium.settings import options_from
from engine.neutronium.state import Block, Holding, Player, Secrets, State, Universe, less

SEAT, RIVAL = 0, 1
LEVEL = 3
TURNS = 3
ROLLS = 5
START_NN = range(11, 25)
RECRUIT = "recruit"
PLAYABLE = ("builder-drones", "colony-ship", "land-charter", "port-kit", "homing-beacon", "star-chart")
_COLONIES = {SEAT: (0, 0, 1, 1, 2), RIVAL: (1, 2, 2, 3)}
"""How many colonies a territory of each seat can have. The rival's make some routes costly."""


class Needs(NamedTuple):
    """What a player must start with for an idea to be possible."""

    np: tuple[int, ...] = (1, 2, 3, 4)
    bases: tuple[int, ...] = (0, 1, 1)
    """Colonies take three bases. Where they are within reach, they outscore most other ideas."""

    ports: tuple[int, ...] = (1, 2, 2)
    cards: tuple[str, ...] = (RECRUIT, "land-charter", "port-kit", "star-chart")
    """The first card in their hand is one of these."""


NEEDS = {
    "reroll": Needs(np=(1, 2)),
    "course": Needs(np=(2, 3)),
    "rotation": Needs(np=(3, 4)),
    "full-control": Needs(np=(4, 4, 5)),
    "jump": Needs(cards=("homing-beacon", "core-gate", "core-gate"), bases=(1,)),
    "colonies": Needs(bases=(2, 3), ports=(0, 1), cards=(RECRUIT, "builder-drones", "colony-ship")),
    "ports-and-core": Needs(ports=(2, 2, 3)),
}


def deal(game: AnyGame, dice: Dice, idea: str) -> NeutroniumAttempt:
    needs, state = NEEDS[idea], _empty_board(game, dice)
    universe, player = state.universe, state.universe.players[SEAT]
    _place_buildings(game.pack, universe, needs, dice)
    _deal_cards(game.pack, state, needs, dice)
    player.np = dice.pick(needs.np)
    spaces = range(3 * len(universe.tiles))
    player.space = dice.pick([space for space in spaces if universe.tiles[space // 3] != CORE])
    return NeutroniumAttempt(game, state, SEAT, TURNS, _rolls(dice))


def _empty_board(game: AnyGame, dice: Dice) -> State:
    options = options_from(game.configured({}, {"length": f"level-{LEVEL}"}))
    nn = dice.pick(START_NN)
    players = [Player(race, nn, start_nn=nn) for race in dice.shuffled(RACES)[:2]]
    state = State(Universe(replace(options, large_from=LAST_LEVEL, open_from=1), players, LEVEL), Secrets())
    cycle.begin_level(MoveContext(game.pack, state, dice), LEVEL, first=SEAT)
    # A bankruptcy does not start the level anew, and the Core's finder has been paid.
    state.universe.replayed = state.universe.core_found = True
    return state


def _place_buildings(pack: Pack, universe: Universe, needs: Needs, dice: Dice) -> None:
    tiles = [tile for tile in universe.grid.tiles if tile != CORE]
    territories = dice.shuffled(tiles)
    deposits = dice.shuffled([tile for tile in tiles if pack.territories[tile].deposit])
    for seat, bases, ports in (SEAT, needs.bases, needs.ports), (RIVAL, (1, 2, 2), (0, 0, 1)):
        owned = [territories.pop() for _ in range(dice.pick(bases))]
        colonies = (
            _COLONIES[seat] if seat == RIVAL or len(owned) >= pack.pieces.territories_for_colony else (0,)
        )
        universe.holdings |= {tile: Holding(seat, dice.pick(colonies)) for tile in owned}
        universe.ports |= {deposits.pop(): seat for _ in range(min(dice.pick(ports), len(deposits)))}


def _deal_cards(pack: Pack, state: State, needs: Needs, dice: Dice) -> None:
    """Deals a hand, and a card for each turn's draw.

    All but two are Recruits, which can only be spent on the spot. That keeps the route important.
    """
    hand = [dice.pick(needs.cards), *[RECRUIT] * dice.pick((1, 1, 2))]
    coming = dice.shuffled([dice.pick(PLAYABLE), RECRUIT]) + [RECRUIT] * (TURNS - 2)
    state.secrets.hands[SEAT], state.universe.players[SEAT].cards = hand, len(hand)
    state.secrets.deck = [Block([*coming, PARADOX], paradox_last=True)]
    state.secrets.discards = less(pack.artifacts(), [*hand, *coming])
    state.universe.paradoxes = PARADOXES - 1


def _rolls(dice: Dice) -> tuple[int, ...]:
    """Rolls of at least two colours, since Course Selection rolls until another colour shows."""
    while True:
        rolls = tuple(dice.roll() for _ in range(ROLLS))
        if len({DIE[roll] for roll in rolls}) > 1:
            return rolls
