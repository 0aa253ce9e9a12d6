"""Deals a position: level 3 on the small board, face up, a few turns before the cycle ends."""

from msgspec.structs import replace

from engine.dice import Dice
from engine.game import AnyGame
from engine.neutronium import cycle
from engine.neutronium.board import CORE, DIE
from engine.neutronium.move_context import MoveContext
from engine.neutronium.pack import PARADOX, RACES, Pack
from engine.neutronium.puzzle.attempt import NeutroniumAttempt
from engine.neutronium.settings import options_from
from engine.neutronium.state import Block, Holding, Player, Secrets, State, Universe, less

SEAT, RIVAL = 0, 1
LEVEL = 3
TURNS = 3
ROLLS = 5


def deal(game: AnyGame, dice: Dice) -> NeutroniumAttempt:
    options = options_from(game.configured({}, {"length": "evening", "map": "open"}))
    nn = 5 + dice.below(20)
    players = [Player(race, nn, start_nn=nn) for race in dice.shuffled(RACES)[:2]]
    state = State(Universe(replace(options, first_level=LEVEL), players, LEVEL), Secrets())
    cycle.begin_level(MoveContext(game.pack, state, dice), LEVEL, first=SEAT)
    universe = state.universe
    # A bankruptcy must not start the level anew.
    universe.replayed = universe.core_found = True
    _place_buildings(game.pack, universe, dice)
    _deal_cards(game.pack, state, dice)
    player = universe.players[SEAT]
    player.np = 1 + dice.below(5)
    player.space = dice.pick(
        [3 * cell + part for cell, tile in enumerate(universe.tiles) if tile != CORE for part in range(3)]
    )
    return NeutroniumAttempt(game, state, SEAT, TURNS, _rolls(dice))


def _place_buildings(pack: Pack, universe: Universe, dice: Dice) -> None:
    tiles = dice.shuffled([tile for tile in universe.grid.tiles if tile != CORE])
    own = dice.pick((1, 2, 2, 3, 3))
    for tile in tiles[:own]:
        universe.holdings[tile] = Holding(SEAT, dice.below(2) if own >= 3 else 0)
    rivals = dice.pick((1, 2, 2, 3))
    for tile in tiles[own : own + rivals]:
        universe.holdings[tile] = Holding(RIVAL, dice.below(3) if rivals >= 3 else 0)
    for tile in tiles:
        if (
            pack.territories[tile].deposit
            and (owner := dice.pick((SEAT, SEAT, RIVAL, None, None, None))) is not None
        ):
            universe.ports[tile] = owner


def _deal_cards(pack: Pack, state: State, dice: Dice) -> None:
    pile = dice.shuffled([card for card in pack.artifacts() if "draw" not in pack.cards[card].effects])
    held = 2 + dice.below(2)
    hand, coming = pile[:held], pile[held : held + TURNS]
    state.secrets.hands[SEAT], state.universe.players[SEAT].cards = hand, held
    state.secrets.deck = [Block([*coming, PARADOX], paradox_last=True)]
    state.secrets.discards = less(pack.artifacts(), [*hand, *coming])
    state.universe.paradoxes = 2


def _rolls(dice: Dice) -> tuple[int, ...]:
    """Rolls of at least two colours, since Course Selection rolls until another colour shows."""
    while True:
        rolls = tuple(dice.roll() for _ in range(ROLLS))
        if len({DIE[roll] for roll in rolls}) > 1:
            return rolls
