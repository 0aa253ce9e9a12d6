"""What a hero can do where it lands."""

from collections.abc import Sequence

from engine.moves import Seat
from engine.neutronium import building, capture, cards, combat, economy, movement, ownership, tribute
from engine.neutronium.actions import (
    AnyAction,
    Attack,
    BeginCapture,
    BuildBase,
    BuildPort,
    Draw,
    Explore,
    Loot,
    PayTribute,
    SpendOnPort,
    SpendOnUpgrade,
    Stay,
    Upgrade,
    VisitCore,
)
from engine.neutronium.board import DEPOSIT, DIE, SITE, TERRITORY, Space
from engine.neutronium.decisions import Arrived, Drawing, Exploring, Petitioning, Rolled
from engine.neutronium.events import Enriched, Looted
from engine.neutronium.move_context import Play
from engine.neutronium.pack import Pack
from engine.neutronium.places import Place, leads_to, owner_of, place_at
from engine.neutronium.state import Universe

Landing = Rolled | Exploring | Arrived
Deed = (
    Stay | VisitCore | Draw | Loot | BuildBase | BuildPort | SpendOnPort | Upgrade | SpendOnUpgrade
    | PayTribute | BeginCapture | Attack
)  # fmt: skip

_ONLY: dict[str, AnyAction] = {"site": Draw(), "edge": Stay(), "unknown": Explore(), "core": VisitCore()}


def destination(pack: Pack, universe: Universe, landing: Rolled | Arrived) -> Space:
    space = universe.players[landing.seat].space
    return space if isinstance(landing, Arrived) else leads_to(pack, universe, space, landing.roll)


def segment_for(deed: AnyAction) -> int:
    """Where on a newly revealed tile a deed is done."""
    if isinstance(deed, Draw):
        return deed.segment
    return DEPOSIT if isinstance(deed, Loot | BuildPort | SpendOnPort) else TERRITORY


def open_to(pack: Pack, universe: Universe, landing: Landing) -> list[AnyAction]:
    """The deeds that public facts allow."""
    if not isinstance(landing, Exploring):
        return at(
            pack, universe, landing.seat, place_at(pack, universe, destination(pack, universe, landing))
        )
    territory, third = (place_at(pack, universe, landing.space_on(part)) for part in (TERRITORY, DEPOSIT))
    *bases, stay = at(pack, universe, landing.seat, territory)
    others = [Draw(DEPOSIT)] if third.kind == "site" else at(pack, universe, landing.seat, third)
    return [Draw(SITE), *bases, *others, stay]


def at(pack: Pack, universe: Universe, seat: Seat, place: Place) -> list[AnyAction]:
    if only := _ONLY.get(place.kind):
        return [only]
    owner = owner_of(universe, place)
    if owner is not None and owner != seat:
        return _as_intruder(pack, universe, seat, place)
    if place.kind == "deposit":
        return _at_deposit(pack, universe, seat) if owner is None else [Stay()]
    menu: list[AnyAction] = []
    if owner is None:
        menu += _bases(pack, universe, seat, place.tile)
    elif held := universe.players[seat].cards:
        most = min(held, len(ownership.upgrades_open(pack, universe, place.tile)))
        menu += [Upgrade(steps) for steps in range(1, most + 1)]
    menu.append(Stay())
    return menu


def _bases(pack: Pack, universe: Universe, seat: Seat, tile: str) -> list[BuildBase]:
    if not universe.allows("building"):
        return []
    player, menu = universe.players[seat], []
    short = economy.base_cost(pack, universe, tile) - player.nn
    for give_up in ownership.bases_to_give_up(pack, universe, seat):
        refund = economy.sale_price(pack, universe, give_up) if give_up else 0
        if (sell := economy.cards_to_raise(pack, short - refund)) <= player.cards:
            menu.append(BuildBase(sell, give_up))
    return menu


def _at_deposit(pack: Pack, universe: Universe, seat: Seat) -> list[AnyAction]:
    player = universe.players[seat]
    menu: list[AnyAction] = []
    if universe.allows("building") and ownership.spare_ports(pack, universe, seat) > 0:
        if ownership.has_race_bonus(universe, seat, "iit") and "free-port" not in player.used:
            menu.append(BuildPort(free=True))
        if player.cards:
            menu.append(BuildPort())
    menu.append(Loot())
    return menu


def _as_intruder(pack: Pack, universe: Universe, seat: Seat, place: Place) -> list[AnyAction]:
    menu: list[AnyAction] = [PayTribute()]
    if universe.allows("combat"):
        menu += [Attack(units) for units in range(universe.players[seat].army, 0, -1)]
    if place.kind == "territory":
        menu += [BeginCapture(give_up) for give_up in capture.ways_to_begin(pack, universe, seat, place.tile)]
    return menu


def with_named_cards(public: Sequence[AnyAction], kinds: Sequence[str]) -> list[AnyAction]:
    """The secret forms of the deeds that cost a card."""
    if BuildPort() in public:
        return [SpendOnPort(card) for card in kinds]
    return [SpendOnUpgrade(card) for card in kinds] if Upgrade() in public else []


def arrive_and_do(play: Play, seat: Seat, deed: Deed) -> None:
    pack, universe = play.pack, play.universe
    landing = universe.pending.pop()
    if isinstance(landing, Rolled):
        movement.land(play, seat, destination(pack, universe, landing), DIE[landing.roll])
    elif isinstance(landing, Exploring):
        movement.settle(play, landing, segment_for(deed))
    if isinstance(deed, Draw):
        universe.pending.append(Drawing(seat))
    elif not isinstance(deed, Stay):
        _do(play, seat, deed, place_at(pack, universe, universe.players[seat].space))


def _do(play: Play, seat: Seat, deed: Deed, place: Place) -> None:
    tile = place.tile
    match deed:
        case PayTribute():
            tribute.charge(play, seat, place)
        case Loot():
            nn = economy.loot(play.pack, play.universe)
            play.earn(seat, nn, "loot")
            play.tell(Looted(seat, tile, nn))
        case VisitCore():
            _visit_core(play, seat)
        case BuildBase(sell, give_up):
            building.give_up(play, seat, give_up)
            cards.sell(play, seat, cards.spare(play, seat, sell))
            building.buy_base(play, seat, tile)
        case BuildPort(True):
            play.universe.players[seat].used.append("free-port")
            building.build_port(play, seat, tile, cards=0)
        case BuildPort() | SpendOnPort():
            cards.spend(
                play, seat, [deed.card] if isinstance(deed, SpendOnPort) else cards.spare(play, seat, 1)
            )
            building.build_port(play, seat, tile, cards=1)
        case Upgrade(steps):
            cards.spend(play, seat, cards.spare(play, seat, steps))
            building.upgrade(play, tile, steps, cards=steps)
        case SpendOnUpgrade(card):
            cards.spend(play, seat, [card])
            building.upgrade(play, tile, 1, cards=1)
            play.universe.pending.append(Arrived(seat))
        case BeginCapture(give_up):
            building.give_up(play, seat, give_up)
            capture.begin(play, seat, tile)
            tribute.charge(play, seat, place)
        case Attack(units):
            combat.attack(play, seat, place, units)


def _visit_core(play: Play, seat: Seat) -> None:
    universe = play.universe
    if nn := economy.enrichment(play.pack, universe, seat):
        play.earn(seat, nn, "enrichment")
        play.tell(Enriched(seat, nn))
    if universe.allows("decrees"):
        universe.pending.append(Petitioning(seat))
    if ownership.has_sector_bonus(universe, seat, "C"):
        universe.pending.append(Drawing(seat))
