"""Discovery tiles: exploring, and the effects that happen at a place."""

from collections.abc import Callable
from typing import NamedTuple

from engine.ascending import effects, guardians, research, supply
from engine.ascending.actions import Explore
from engine.ascending.board_queries import Position
from engine.ascending.events import Built, EffectApplied, RelicFound, TroopsDeployed
from engine.ascending.manoeuvres import in_open_orbit
from engine.ascending.mat import LABELS
from engine.ascending.move_context import Play
from engine.ascending.pack import Effects
from engine.ascending.state import GUARDIANS
from engine.moves import Refused


class Local(NamedTuple):
    """Where an effect of some amount would do anything, and what it does there."""

    fits: Callable[[Position, int, int], object]
    apply: Callable[[Play, int, int], object]


def _has_room(pos: Position, place: int) -> bool:
    here = pos.places[place]
    return here.habitable and here.owner in (None, pos.seat) and pos.room(place, pos.seat) > 0


def _settle(play: Play, place: int, amount: int) -> None:
    troops = min(amount, play.player.troops, play.room(place, play.seat))
    play.move_troops(play.seat, place, troops)
    play.tell(TroopsDeployed(play.seat, place, troops))


def _outpost_fits(pos: Position, place: int, _: int) -> bool:
    blueprint = pos.rules.buildings.get("outpost")
    return (
        blueprint is not None and _has_room(pos, place) and pos.built(pos.seat, "outpost") < blueprint.count
    )


def _outpost(play: Play, place: int, _: int) -> None:
    play.places[place].buildings.append("outpost")
    play.places[place].owner = play.seat
    play.note_progress()
    play.tell(Built(play.seat, place, "outpost"))


def _storm(play: Play, place: int, amount: int) -> None:
    for ship in play.orbiting(place, play.seat)[:amount]:
        play.lose(ship, "storm")


def _repulse(play: Play, place: int, amount: int) -> None:
    for ship in [ship for ship in play.orbiting(place) if ship.owner != play.seat][:amount]:
        play.lose(ship, "repulse")


def _sabotage_fits(pos: Position, place: int, _: int) -> bool:
    here = pos.places[place]
    return here.habitable and here.owner != pos.seat and here.troops + here.robots > 0


def _sabotage(play: Play, place: int, amount: int) -> None:
    here = play.places[place]
    amount = min(amount, here.troops + here.robots)
    if here.owner == GUARDIANS:
        here.robots -= amount
        here.owner = GUARDIANS if here.robots else None
    elif here.owner is not None:
        play.move_troops(here.owner, place, -amount)
    play.tell(EffectApplied(play.seat, "sabotage", amount, place))


def _breakthrough_fits(pos: Position, place: int, highest: int) -> bool:
    here = pos.places[place]
    level = here.owner == pos.seat and here.colour and research.next_level(pos, here.colour)
    return bool(level and level <= highest)


def _breakthrough(play: Play, place: int, _: int) -> None:
    if colour := play.places[place].colour:
        research.advance(play, colour)


LOCAL: dict[str, Local] = {
    "settlers": Local(lambda pos, place, _: pos.player.troops and _has_room(pos, place), _settle),
    "outpost": Local(_outpost_fits, _outpost),
    "robots": Local(lambda pos, place, _: guardians.can_seize(pos, place), guardians.land_robots),
    "warship": Local(
        lambda pos, place, _: True, lambda play, place, _: guardians.summon_warship(play, place)
    ),
    "storm": Local(lambda pos, place, _: pos.orbiting(place, pos.seat), _storm),
    "jump": Local(lambda pos, place, _: pos.player.reserve and pos.places[place].habitable, supply.muster),
    "sabotage": Local(_sabotage_fits, _sabotage),
    "repulse": Local(lambda pos, place, _: pos.contested(place, pos.seat), _repulse),
    "breakthrough": Local(_breakthrough_fits, _breakthrough),
}


def needs_place(card: Effects) -> bool:
    return any(hook in LOCAL for hook in card)


def works_at(pos: Position, card: Effects, place: int) -> bool:
    return any(hook in LOCAL and LOCAL[hook].fits(pos, place, amount) for hook, amount in card.items())


def resolve(play: Play, card: Effects, place: int | None) -> None:
    for hook, amount in card.items():
        if hook not in LOCAL:
            effects.gain(play, play.seat, {hook: amount}, place)
        elif place is not None and LOCAL[hook].fits(play, place, amount):
            LOCAL[hook].apply(play, place, amount)


def check_explore(pos: Position, action: Explore) -> int:
    _, place = in_open_orbit(pos, action.ship)
    if pos.places[place].kind != "unknown":
        raise Refused("face-up", place=LABELS[place])
    return place


def explore(play: Play, action: Explore) -> None:
    """An event happens at once. A relic is kept, or goes to the archive if the player holds enough."""
    place = check_explore(play, action)
    key = play.reveal(play.seat, place)
    play.credit_discovery()
    if key is None:
        return
    tile = play.pack.tiles[key]
    if tile.kind == "event":
        resolve(play, tile.effects, place)
        return
    archived = len(play.player.relics) >= play.rules.relic_limit
    (play.board.archive if archived else play.player.relics).append(key)
    play.tell(RelicFound(play.seat, key, archived))
