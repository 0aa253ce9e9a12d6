"""What a catch-up tells of this game: belongings, the events that bear on a player, and the ships' ways."""

from collections.abc import Iterator, Sequence

from bot.games.ascending.names import Names, Scene, position
from bot.games.presenter import Asset
from bot.render.ascending.board import Traces
from bot.render.sprite_tools import Point
from engine.ascending import events as e
from engine.ascending.board_queries import Position
from engine.ascending.mat import LABELS
from engine.ascending.state import GUARDIANS, owner_of
from engine.moves import Event, Seat

_WORKS = (e.Built, e.TroopsDeployed, e.ShipDeployed, e.MegastructureBuilt, e.PlanetFell, e.Landed)
_MOST_WAYS = 6


def assets(scene: Scene, seat: Seat) -> dict[str, Asset]:
    say, pos, names = scene.say, position(scene), Names.for_text(scene)
    player = pos.board.players[seat]
    held = {LABELS[n]: place for n, place in enumerate(pos.places) if place.owner == seat}
    missions = (key for key, seats in pos.board.missions.items() if seat in seats)
    return {
        say("asset-planets"): frozenset(label for label, place in held.items() if place.habitable),
        say("asset-buildings"): sum(len(place.buildings) for place in held.values()),
        say("asset-ships"): len(pos.fleet(seat)),
        say("asset-technologies"): sum(player.levels.values()),
        say("asset-relics"): len(player.relics),
        say("asset-missions"): frozenset(map(names.mission, missions)),
    }


def involved(scene: Scene, event: Event) -> Sequence[Seat]:
    seats: Sequence[Seat] = ()
    match event:
        case e.Rammed(victim=ship) | e.ShipDestroyed(victim=ship):
            seats = event.seat, owner_of(ship)
        case e.PlanetFell(seat=seat, owner=owner):
            seats = seat, owner
        case e.ShipLost(seat=seat):
            seats = (seat,)
        case e.MissionClaimed() | e.PlanetDestroyed() | e.RaidRepelled() | e.LastRound() | e.GameEnded():
            seats = range(len(scene.players))
    return [seat for seat in seats if seat != GUARDIANS]


def traces(scene: Scene) -> Traces:
    ways = [way for event in scene.recent for way in _ways(position(scene), event)]
    return Traces(ways, {event.place: event.seat for event in scene.recent if isinstance(event, _WORKS)})


def instead_of_animation(scene: Scene) -> Traces | None:
    """The ways of the ships that moved last, if there was a flick and one trail cannot show them all."""
    ways = traces(scene).ways[-_MOST_WAYS:]
    flicked = any(isinstance(event, e.Flicked) for event in scene.recent)
    return Traces(ways, {}) if flicked and len(ways) > 1 else None


def _ways(pos: Position, event: Event) -> Iterator[tuple[Seat, Sequence[Point]]]:
    match event:
        case e.Flicked(paths=paths):
            yield from ((owner_of(ship), [(x, y) for _, x, y in path]) for ship, path in paths.items())
        case e.Cruised(seat=seat, start=start, end=end):
            yield seat, [start, end]
        case e.Jumped(seat=seat, origin=origin, place=place):
            yield seat, [pos.mat.centres[origin], pos.mat.centres[place]]
