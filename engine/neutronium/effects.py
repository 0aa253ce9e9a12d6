"""What artifacts and decrees do."""

from engine.moves import Seat
from engine.neutronium import building, cards, economy, movement, ownership
from engine.neutronium.actions import PlayCard
from engine.neutronium.board import CORE
from engine.neutronium.decisions import Drawing
from engine.neutronium.events import CardPlayed, NnGained, Recruited
from engine.neutronium.move_context import Play
from engine.neutronium.pack import Aimed, Instant, Nn, Pack
from engine.neutronium.places import space_of
from engine.neutronium.state import Source, Universe

AIMED: tuple[Aimed, ...] = ("upgrade-afar", "claim-afar", "port-afar", "jump-home", "jump-core")


def targets(pack: Pack, universe: Universe, seat: Seat, effect: Aimed) -> list[str]:
    if effect == "upgrade-afar":
        return [
            t for t in ownership.territories_of(universe, seat) if ownership.upgrades_open(pack, universe, t)
        ]
    if effect == "jump-home":
        return ownership.territories_of(universe, seat)
    if effect == "jump-core":
        return [CORE] if CORE in universe.tiles else []
    face_up = sorted([tile for tile in universe.tiles if tile and tile != CORE])
    if effect == "port-afar":
        free = [tile for tile in face_up if pack.territories[tile].deposit and tile not in universe.ports]
        return free if ownership.spare_ports(pack, universe, seat) > 0 else []
    nn = universe.players[seat].nn
    free = [t for t in face_up if t not in universe.holdings and economy.base_cost(pack, universe, t) <= nn]
    return free if free and ownership.spare_bases(pack, universe, seat) > 0 else []


def ways_to_play(pack: Pack, universe: Universe, seat: Seat, card: str) -> list[PlayCard]:
    """None if the level has not unlocked the card, or if it would do nothing."""
    effects, player = pack.cards[card].effects, universe.players[seat]
    if cards.first_level(pack, card) > universe.level:
        return []
    for effect in AIMED:
        if effect in effects:
            return [PlayCard(card, tile) for tile in targets(pack, universe, seat, effect)]
    full = {"recruit": player.army >= pack.pieces.army, "gain-np": player.np >= pack.navigation.most}
    return [] if all(full.get(effect) for effect in effects) else [PlayCard(card)]


def only_recruits(pack: Pack, card: str) -> bool:
    """Such a card can also be played in the face of an enemy, after the roll."""
    return list(pack.cards[card].effects) == ["recruit"]


def play_card(play: Play, seat: Seat, card: str, target: str) -> None:
    cards.discard(play, seat, [card])
    play.tell(CardPlayed(seat, card, target))
    # The aimed effect goes first, while the facts that allowed its target still hold.
    for effect, amount in sorted(play.pack.cards[card].effects.items(), key=lambda e: (e[0] not in AIMED, e)):
        if effect == "upgrade-afar":
            building.upgrade(play, target, amount, cards=0)
        elif effect == "claim-afar":
            building.buy_base(play, seat, target)
        elif effect == "port-afar":
            building.build_port(play, seat, target, cards=0)
        elif effect == "jump-home" or effect == "jump-core":
            movement.jump(play, seat, space_of(play.universe, target))
        else:
            happen(play, seat, effect, amount, "cards")


def happen(play: Play, seat: Seat, effect: Instant, amount: int, source: Source) -> None:
    universe = play.universe
    seats = range(len(universe.players))

    def gain(who: Seat, nn: Nn) -> None:
        if nn:
            play.earn(who, nn, source)
            play.tell(NnGained(who, nn))

    match effect:
        case "gain-nn":
            gain(seat, amount)
        case "all-gain-nn":
            for other in seats:
                gain(other, amount)
        case "levy":
            levied = {other: min(amount, universe.players[other].nn) for other in seats if other != seat}
            for other, nn in levied.items():
                gain(other, -nn)
            gain(seat, sum(levied.values()))
        case "gain-np":
            play.gain_np(seat, amount)
        case "draw":
            universe.pending += [Drawing(seat)] * amount
        case "recruit":
            player = universe.players[seat]
            units = min(amount, play.pack.pieces.army - player.army)
            if units and universe.allows("combat"):
                player.army += units
                play.tell(Recruited(seat, units, player.army))
