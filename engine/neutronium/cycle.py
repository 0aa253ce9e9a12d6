"""How levels and cycles begin and end."""

from engine.neutronium import deck, scoring, trade
from engine.neutronium.board import CORE, EDGES
from engine.neutronium.decisions import Resting, Starting
from engine.neutronium.events import CycleEnded, GameEnded, LevelBegan, LevelEnded, OvertimeBegan, TurnBegan
from engine.neutronium.move_context import MoveContext
from engine.neutronium.state import Ending, Player


def begin_level(ctx: MoveContext, level: int, replay: bool = False, first: int | None = None) -> None:
    """Sets up a level on a fresh board. Players keep only their Nn, and `first` wins any lot to begin."""
    universe, dice = ctx.universe, ctx.dice
    universe.level, universe.cycle, universe.replayed = level, 1, replay
    universe.players = [
        Player(old.race, old.nn, start_nn=old.nn, guest=old.guest, space=-edge)
        for old, edge in zip(universe.players, dice.shuffled(EDGES), strict=False)
    ]
    universe.holdings, universe.ports = {}, {}
    universe.core_found, universe.last_move = False, None
    open_map = level >= universe.options.open_from
    _lay_tiles(ctx, open_map)
    _begin_cycle(ctx)

    least = min(player.nn for player in universe.players)
    poorest = [seat for seat, player in enumerate(universe.players) if level == 1 or player.nn == least]
    universe.active, universe.navigated = first if first in poorest else dice.pick(poorest), False
    universe.turn += 1
    universe.pending = [Starting(universe.active)]
    ctx.emit(LevelBegan(universe.active, level, universe.large, open_map, replay))
    ctx.emit(TurnBegan(universe.active, universe.turn))


def replay_level(ctx: MoveContext) -> None:
    trade.lapse(ctx)
    for player in ctx.universe.players:
        player.nn = player.start_nn
    begin_level(ctx, ctx.universe.level, replay=True)


def _lay_tiles(ctx: MoveContext, open_map: bool) -> None:
    universe = ctx.universe
    layout = ctx.dice.shuffled(universe.grid.tiles)
    ctx.secrets.layout = layout
    universe.tiles = [tile if open_map else None for tile in layout]
    universe.turned = [ctx.dice.below(3) if open_map and tile != CORE else 0 for tile in layout]


def _begin_cycle(ctx: MoveContext) -> None:
    universe = ctx.universe
    universe.paradoxes, universe.decree = 0, None
    universe.core_finder = universe.last_explorer = None
    universe.traded_territories, universe.traded_ports = [], []
    for player in universe.players:
        player.np, player.army, player.used = 0, 0, []
    for holding in universe.holdings.values():
        holding.bought = False
    _empty_hands(ctx)
    ctx.secrets.decrees = []
    deck.deal(ctx)
    ctx.ownership_changed = True


def _empty_hands(ctx: MoveContext) -> None:
    ctx.secrets.discards += [card for hand in ctx.secrets.hands for card in hand]
    ctx.secrets.hands = [[] for _ in ctx.universe.players]
    for player in ctx.universe.players:
        player.cards = 0


def pay_out(ctx: MoveContext) -> None:
    universe = ctx.universe
    payouts = [scoring.payouts(ctx.pack, universe, seat) for seat in range(len(universe.players))]
    for seat, payout in enumerate(payouts):
        for source, nn in payout.items():
            ctx.earn(seat, nn, source)
    _empty_hands(ctx)
    ctx.emit(CycleEnded(universe.level, universe.cycle, payouts))


def end_cycle(ctx: MoveContext) -> None:
    """Pays out after the third Paradox X, and goes on to overtime, the level's end or the game's end."""
    universe = ctx.universe
    trade.lapse(ctx)
    pay_out(ctx)
    limit = universe.options.cycle_limit
    if universe.allows("mega-structure") and universe.cycle != limit:
        universe.cycle += 1
        _begin_cycle(ctx)
        ctx.emit(OvertimeBegan(universe.cycle, limit))
    elif universe.level == universe.options.last_level:
        end_game(ctx, "points")
    else:
        _end_level(ctx)
        universe.pending = [Resting(universe.active)]


def _end_level(ctx: MoveContext) -> None:
    statements = scoring.statements(ctx.pack, ctx.universe)
    ctx.universe.journal.append(statements)
    ctx.emit(LevelEnded(ctx.universe.level, statements))


def end_game(ctx: MoveContext, ending: Ending) -> None:
    trade.lapse(ctx)
    _end_level(ctx)
    ctx.universe.ending, ctx.universe.pending = ending, []
    outcome = scoring.outcome(ctx.pack, ctx.universe)
    assert outcome is not None
    ctx.emit(GameEnded(ending, outcome.winners))
