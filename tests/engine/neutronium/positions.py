"""Positions set up as a rulebook's examples are: the Core in the middle, and A1 to F3 around it."""

import pytest

from bot.packs import default_pack
from engine import codec
from engine.dice import Dice
from engine.moves import Refused
from engine.neutronium import movement, play_flow
from engine.neutronium.board import CORE, DEPOSIT, SITE, TERRITORIES, TERRITORY
from engine.neutronium.decisions import Arrived, Starting
from engine.neutronium.game import Neutronium
from engine.neutronium.move_context import MoveContext
from engine.neutronium.pack import PARADOX, RACES
from engine.neutronium.places import leads_to, place_at
from engine.neutronium.state import Block, Holding
from engine.setup import Entrant, with_defaults

PACK = default_pack(Neutronium)
GAME = Neutronium(PACK)
RED, BLUE, GREEN = range(3)
LAYOUT = [CORE, *TERRITORIES]
STATION = 4
"""In place of a number of colonies."""

COLOURED = {race: [key for key, tile in PACK.territories.items() if tile.race == race][:3] for race in RACES}
"""Three territories of each race's colour."""

THE_CORE = 0
EDGE = -1


def territory(tile):
    return 3 * LAYOUT.index(tile) + TERRITORY


def site(tile):
    return 3 * LAYOUT.index(tile) + SITE


def deposit(tile):
    return 3 * LAYOUT.index(tile) + DEPOSIT


def told(events, kind):
    return [event for event in events if isinstance(event, kind)]


class LoadedDice(Dice):
    def __init__(self):
        super().__init__("loaded")
        self.rolls = []

    def roll(self):
        return self.rolls.pop(0)


class Table:
    def __init__(self, state, game=GAME):
        self.game, self.state, self.dice = game, state, LoadedDice()
        self.universe, self.secrets = state.universe, state.secrets

    def __getitem__(self, seat):
        return self.universe.players[seat]

    @property
    def waiting_on(self):
        return self.game.waiting_on(self.state)

    def options(self, seat=RED):
        return self.game.options(self.state, seat)

    def view(self, seat):
        return self.game.view(self.state, seat)

    def do(self, seat, action, *rolls):
        self.dice.rolls = list(rolls)
        return self.game.apply(self.state, seat, action, self.dice)

    def refusal(self, seat, action):
        before = codec.encode(self.state)
        with pytest.raises(Refused) as refused:
            self.do(seat, action)
        assert codec.encode(self.state) == before
        return refused.value.code

    def land(self, seat, space):
        """That player's turn, with a move that ends on this space."""
        ctx = MoveContext(self.game.pack, self.state, self.dice)
        self.universe.active, self.universe.pending = seat, [Arrived(seat)]
        movement.land(ctx, seat, space, "blue")
        play_flow.advance(ctx)
        return ctx.events

    def idle(self, seat):
        """A turn of that player's in which nothing happens."""
        return self.land(seat, -1 - seat)

    def stack(self, *blocks):
        self.secrets.deck = [Block(list(cards)) for cards in blocks]

    def end_cycle(self, seat=RED):
        """That player draws the third Paradox X."""
        self.universe.paradoxes = 2
        self.stack([PARADOX])
        return self.land(seat, site("A1"))

    def leads_to(self, roll, seat=RED):
        return leads_to(self.game.pack, self.universe, self[seat].space, roll)

    def roll_towards(self, kind, seat=RED):
        """A face of the die that leads to such a place."""
        places = {roll: place_at(PACK, self.universe, self.leads_to(roll, seat)) for roll in range(1, 7)}
        return next(roll for roll, place in places.items() if place.kind == kind)

    def way_onto(self, space):
        """A space and a roll that lead from it to this one."""
        ways = ((origin, roll) for origin in range(3, 3 * len(self.universe.tiles)) for roll in (1, 2, 3))
        return next(way for way in ways if leads_to(PACK, self.universe, *way) == space)

    def hide(self, *tiles):
        for tile in tiles:
            self.universe.tiles[LAYOUT.index(tile)] = None


def begin(players=2, seed="seed", entrants=None, game=GAME, **settings):
    entrants = entrants or [Entrant()] * players
    choices = with_defaults(game.settings, settings)
    game.check_table(choices, entrants)
    return Table(game.start(choices, entrants, Dice(seed))[0], game)


def position(
    level, players=2, *, nn=(), np=(), army=(), hands=(), bases=(), ports=(), race="terano", **settings
):
    """It is Red's turn. Nobody has anything but what is given, by seat; `bases` may give colonies too."""
    settings = {"length": f"level-{level}", "board": "large", "map": "open"} | settings
    others = [other for other in RACES if other != race]
    races = [race, *others, *others][:players]
    table = begin(entrants=[Entrant({"race": race}, carried=0) for race in races], **settings)
    universe = table.universe
    universe.level, universe.active, universe.pending = level, RED, [Starting(RED)]
    table.secrets.layout = LAYOUT[: len(universe.tiles)]
    universe.tiles, universe.turned = list(table.secrets.layout), [0] * len(universe.tiles)
    for seat, player in enumerate(universe.players):
        player.space = -1 - seat
        player.nn = player.start_nn = dict(nn).get(seat, 0)
        player.army = dict(army).get(seat, 0)
        table.secrets.hands[seat] = list(dict(hands).get(seat, []))
        player.cards = len(table.secrets.hands[seat])
        owned = dict(bases).get(seat, [])
        for tile, tier in (owned if isinstance(owned, dict) else dict.fromkeys(owned, 0)).items():
            universe.holdings[tile] = Holding(seat, min(tier, 3), station=tier == STATION)
        universe.ports.update(dict.fromkeys(dict(ports).get(seat, []), seat))
    play_flow.review_ownership(MoveContext(table.game.pack, table.state, table.dice))
    for seat, player in enumerate(universe.players):
        player.np = dict(np).get(seat, 0)
    return table
