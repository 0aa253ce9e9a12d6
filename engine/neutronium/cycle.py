"""How levels and cycles begin and end."""

from engine.neutronium import deck, scoring, trade
from engine.neutronium.board import CORE, EDGES
from engine.neutronium.decisions import Resting, Starting
from engine.neutronium.events import CycleEnded, GameEnded, LevelBegan, LevelEnded, OvertimeBegan, TurnBegan
from engine.neutronium.move_context import Play
from engine.neutronium.state import Ending, Player


def begin_level(play: Play, level: int, replay: bool = False) -> None:
    """Only Nn carry over."""
    universe, dice = play.universe, play.dice
    universe.level, universe.cycle, universe.replayed = level, 1, replay
    universe.players = [
        Player(old.race, old.nn, start_nn=old.nn, guest=old.guest, space=-edge)
        for old, edge in zip(universe.players, dice.shuffled(EDGES), strict=False)
    ]
    universe.holdings, universe.ports = {}, {}
    universe.core_found, universe.last_move = False, None
    open_map = level >= universe.options.open_from
    _lay_tiles(play, open_map)
    _begin_cycle(play)

    least = min(player.nn for player in universe.players)
    poorest = [seat for seat, player in enumerate(universe.players) if level == 1 or player.nn == least]
    universe.active, universe.navigated = dice.pick(poorest), False
    universe.turn += 1
    universe.pending = [Starting(universe.active)]
    play.tell(LevelBegan(universe.active, level, universe.large, open_map, replay))
    play.tell(TurnBegan(universe.active, universe.turn))


def replay_level(play: Play) -> None:
    trade.lapse(play)
    for player in play.universe.players:
        player.nn = player.start_nn
    begin_level(play, play.universe.level, replay=True)


def _lay_tiles(play: Play, open_map: bool) -> None:
    universe = play.universe
    layout = play.dice.shuffled(universe.grid.tiles)
    play.secrets.layout = layout
    universe.tiles = [tile if open_map else None for tile in layout]
    universe.turned = [play.dice.below(3) if open_map and tile != CORE else 0 for tile in layout]


def _begin_cycle(play: Play) -> None:
    universe = play.universe
    universe.paradoxes, universe.decree = 0, None
    universe.core_finder = universe.last_explorer = None
    universe.traded_territories, universe.traded_ports = [], []
    for player in universe.players:
        player.np, player.army, player.used = 0, 0, []
    for holding in universe.holdings.values():
        holding.bought = False
    _empty_hands(play)
    play.secrets.decrees = []
    deck.deal(play)
    play.estates_changed = True


def _empty_hands(play: Play) -> None:
    play.secrets.discards += [card for hand in play.secrets.hands for card in hand]
    play.secrets.hands = [[] for _ in play.universe.players]
    for player in play.universe.players:
        player.cards = 0


def end_cycle(play: Play) -> None:
    """The third Paradox X has been found."""
    universe = play.universe
    trade.lapse(play)
    payouts = [scoring.payouts(play.pack, universe, seat) for seat in range(len(universe.players))]
    for seat, payout in enumerate(payouts):
        for source, nn in payout.items():
            play.earn(seat, nn, source)
    _empty_hands(play)
    play.tell(CycleEnded(universe.level, universe.cycle, payouts))

    limit = universe.options.cycle_limit
    if universe.allows("mega-structure") and universe.cycle != limit:
        universe.cycle += 1
        _begin_cycle(play)
        play.tell(OvertimeBegan(universe.cycle, limit))
    elif universe.level == universe.options.last_level:
        end_game(play, "points")
    else:
        _end_level(play)
        universe.pending = [Resting(universe.active)]


def _end_level(play: Play) -> None:
    statements = scoring.statements(play.pack, play.universe)
    play.universe.journal.append(statements)
    play.tell(LevelEnded(play.universe.level, statements))


def end_game(play: Play, ending: Ending) -> None:
    trade.lapse(play)
    _end_level(play)
    play.universe.ending, play.universe.pending = ending, []
    outcome = scoring.outcome(play.universe)
    assert outcome is not None
    play.tell(GameEnded(ending, outcome.winners))
