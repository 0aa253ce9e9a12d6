"""What a catch-up tells of this game: belongings, the events that bear on a player, and the heroes' moves."""

from collections.abc import Iterable, Sequence
from itertools import pairwise, takewhile

from bot.games.neutronium.names import Scene
from bot.games.presenter import Asset
from engine.moves import Event, Seat
from engine.neutronium import events as e
from engine.neutronium import ownership
from engine.neutronium.state import Move, Universe, View


def assets(scene: Scene, seat: Seat) -> dict[str, Asset]:
    say, universe = scene.say, scene.view.universe
    player, bases = universe.players[seat], ownership.territories_of(universe, seat)
    return {
        say("asset-bases"): frozenset(bases),
        say("asset-ports"): frozenset(ownership.ports_of(universe, seat)),
        say("asset-upgrades"): sum(universe.holdings[tile].upgrades for tile in bases),
        say("asset-cards"): player.cards,
        say("asset-np"): player.np,
        say("asset-army"): player.army,
    }


def involved(scene: Scene, event: Event) -> Sequence[Seat]:
    match event:
        case e.Attacked(fight=fight) | e.FightEnded(fight=fight):
            return fight.attacker, fight.defender
        case e.CaptureBegan(seat=seat, owner=other) | e.Captured(seat=seat, loser=other):
            return seat, other
        case e.Offered(deal=deal) | e.DealAccepted(deal=deal) | e.DealClosed(deal=deal) | e.Traded(deal=deal):
            return deal.seat, deal.to
        case e.LevelEnded() | e.GameEnded() | e.WentBankrupt() | e.DecreeProclaimed():
            return range(len(scene.players))
    return ()


def moves_on_this_map(now: Universe, earlier: Iterable[View]) -> list[Move]:
    """The heroes' moves in order, as far back as the map that lies on the table."""
    universes = (view.universe for view in earlier)
    same_map = takewhile(lambda then: (then.level, then.replayed) == (now.level, now.replayed), universes)
    return [
        Move(seat, was.space, player.space, None)
        for after, before in pairwise(same_map)
        for seat, (was, player) in enumerate(zip(before.players, after.players, strict=True))
        if was.space != player.space
    ][::-1]
