"""What a hero can do where it lands."""

from collections.abc import Sequence

from engine.moves import Seat
from engine.neutronium import building, capture, combat, economy, hands, movement, ownership, tribute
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
from engine.neutronium.move_context import MoveContext
from engine.neutronium.pack import Pack
from engine.neutronium.places import Place, leads_to, owner_of, place_at
from engine.neutronium.state import Universe

Landing = Rolled | Exploring | Arrived
LandingAction = (
    Stay | VisitCore | Draw | Loot | BuildBase | BuildPort | SpendOnPort | Upgrade | SpendOnUpgrade
    | PayTribute | BeginCapture | Attack
)  # fmt: skip

_ONLY: dict[str, AnyAction] = {"site": Draw(), "edge": Stay(), "unknown": Explore(), "core": VisitCore()}


def destination(pack: Pack, universe: Universe, landing: Rolled | Arrived) -> Space:
    space = universe.players[landing.seat].space
    return space if isinstance(landing, Arrived) else leads_to(pack, universe, space, landing.roll)


def segment_for(action: AnyAction) -> int:
    """The segment of a newly revealed tile on which a landing action is done."""
    if isinstance(action, Draw):
        return action.segment
    return DEPOSIT if isinstance(action, Loot | BuildPort | SpendOnPort) else TERRITORY


def open_to(pack: Pack, universe: Universe, landing: Landing) -> list[AnyAction]:
    """The landing actions that public facts allow."""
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
    moves: list[AnyAction] = []
    if owner is None:
        moves += _bases(pack, universe, seat, place.tile)
    elif held := universe.players[seat].cards:
        most = min(held, len(ownership.upgrades_open(pack, universe, place.tile)))
        moves += [Upgrade(steps) for steps in range(1, most + 1)]
    moves.append(Stay())
    return moves


def _bases(pack: Pack, universe: Universe, seat: Seat, tile: str) -> list[BuildBase]:
    if not universe.allows("building"):
        return []
    player, moves = universe.players[seat], []
    short = economy.base_cost(pack, universe, tile) - player.nn
    for give_up in ownership.bases_to_give_up(pack, universe, seat):
        refund = economy.sale_price(pack, universe, give_up) if give_up else 0
        if (sell := economy.cards_to_raise(pack, short - refund)) <= player.cards:
            moves.append(BuildBase(sell, give_up))
    return moves


def _at_deposit(pack: Pack, universe: Universe, seat: Seat) -> list[AnyAction]:
    player = universe.players[seat]
    moves: list[AnyAction] = []
    if universe.allows("building") and ownership.spare_ports(pack, universe, seat) > 0:
        if ownership.has_race_bonus(universe, seat, "iit") and "free-port" not in player.used:
            moves.append(BuildPort(free=True))
        if player.cards:
            moves.append(BuildPort())
    moves.append(Loot())
    return moves


def _as_intruder(pack: Pack, universe: Universe, seat: Seat, place: Place) -> list[AnyAction]:
    moves: list[AnyAction] = [PayTribute()]
    if universe.allows("combat"):
        moves += [Attack(units) for units in range(universe.players[seat].army, 0, -1)]
    if place.kind == "territory":
        moves += [
            BeginCapture(give_up) for give_up in capture.ways_to_begin(pack, universe, seat, place.tile)
        ]
    return moves


def with_named_cards(public: Sequence[AnyAction], kinds: Sequence[str]) -> list[AnyAction]:
    """The secret variants, one for each kind of card, of the landing action that costs a card."""
    if BuildPort() in public:
        return [SpendOnPort(card) for card in kinds]
    return [SpendOnUpgrade(card) for card in kinds] if Upgrade() in public else []


def arrive_and_do(ctx: MoveContext, seat: Seat, action: LandingAction) -> None:
    pack, universe = ctx.pack, ctx.universe
    landing = universe.pending.pop()
    if isinstance(landing, Rolled):
        movement.land(ctx, seat, destination(pack, universe, landing), DIE[landing.roll])
    elif isinstance(landing, Exploring):
        movement.land_on_new_tile(ctx, landing, segment_for(action))
    if isinstance(action, Draw):
        universe.pending.append(Drawing(seat))
    elif not isinstance(action, Stay):
        _do(ctx, seat, action, place_at(pack, universe, universe.players[seat].space))


def _do(ctx: MoveContext, seat: Seat, action: LandingAction, place: Place) -> None:
    tile = place.tile
    match action:
        case PayTribute():
            tribute.charge(ctx, seat, place)
        case Loot():
            nn = economy.loot(ctx.pack, ctx.universe)
            ctx.earn(seat, nn, "loot")
            ctx.emit(Looted(seat, tile, nn))
        case VisitCore():
            _visit_core(ctx, seat)
        case BuildBase(sell, give_up):
            building.give_up(ctx, seat, give_up)
            hands.sell(ctx, seat, hands.spare(ctx, seat, sell))
            building.buy_base(ctx, seat, tile)
        case BuildPort(True):
            ctx.universe.players[seat].used.append("free-port")
            building.build_port(ctx, seat, tile, cards=0)
        case BuildPort() | SpendOnPort():
            hands.spend(
                ctx, seat, [action.card] if isinstance(action, SpendOnPort) else hands.spare(ctx, seat, 1)
            )
            building.build_port(ctx, seat, tile, cards=1)
        case Upgrade(steps):
            hands.spend(ctx, seat, hands.spare(ctx, seat, steps))
            building.upgrade(ctx, tile, steps, cards=steps)
        case SpendOnUpgrade(card):
            hands.spend(ctx, seat, [card])
            building.upgrade(ctx, tile, 1, cards=1)
            ctx.universe.pending.append(Arrived(seat))
        case BeginCapture(give_up):
            building.give_up(ctx, seat, give_up)
            capture.begin(ctx, seat, tile)
            tribute.charge(ctx, seat, place)
        case Attack(units):
            combat.attack(ctx, seat, place, units)


def _visit_core(ctx: MoveContext, seat: Seat) -> None:
    universe = ctx.universe
    if nn := economy.enrichment(ctx.pack, universe, seat):
        ctx.earn(seat, nn, "enrichment")
        ctx.emit(Enriched(seat, nn))
    if universe.allows("decrees"):
        universe.pending.append(Petitioning(seat))
    if ownership.has_sector_bonus(universe, seat, "C"):
        universe.pending.append(Drawing(seat))
