"""Progress on the Mega-Structure: its payments, stations and sectors, and who has built it."""

from engine.moves import Seat
from engine.neutronium.decisions import Starting
from engine.neutronium.events import MegaPaid, SectorTicked, StationTicked
from engine.neutronium.move_context import MoveContext
from engine.neutronium.ownership import IN_SECTOR, bases_in, controls, territories_of
from engine.neutronium.pack import Pack
from engine.neutronium.state import Player, Universe


def payments_open(pack: Pack, universe: Universe, seat: Seat) -> int:
    """How many payments the player could make now."""
    if not universe.allows("mega-structure"):
        return 0
    player, plan = universe.players[seat], pack.mega_structure
    return min(plan.payments - player.mega.payments, player.nn // plan.payment)


def pay(ctx: MoveContext, seat: Seat, payments: int) -> None:
    progress, nn = ctx.universe.players[seat].mega, payments * ctx.pack.mega_structure.payment
    progress.payments += payments
    ctx.earn(seat, -nn, "mega-structure")
    ctx.emit(MegaPaid(seat, payments, nn, progress.payments))


def tick_station(ctx: MoveContext, seat: Seat, tile: str) -> None:
    stations = ctx.universe.players[seat].mega.stations
    wanted = len(stations) < ctx.pack.mega_structure.stations and tile not in stations
    if wanted and not ctx.universe.options.book_victory:
        stations.append(tile)
        ctx.emit(StationTicked(seat, tile, len(stations)))


def has_shortcuts(pack: Pack, players: int) -> bool:
    """Whether a table of this size has the easier checklist of large tables."""
    return pack.large_tables is not None and players >= pack.large_tables.shortcuts_from


def tick_captured_station(ctx: MoveContext, seat: Seat, tile: str) -> None:
    universe = ctx.universe
    if universe.holdings[tile].station and has_shortcuts(ctx.pack, len(universe.players)):
        tick_station(ctx, seat, tile)


def holds_by_own_effort(pack: Pack, universe: Universe, seat: Seat, sector: str) -> bool:
    """Whether the player leads in a sector even without the bases that they got by trade in this cycle. At a
    large table a shared lead is enough."""
    holdings = (universe.holdings.get(tile) for tile in IN_SECTOR[sector])
    own = sum([h.owner == seat and not h.bought for h in holdings if h])
    if not own:
        return False
    rivals = bases_in(universe, sector)
    del rivals[seat]
    return own >= max(rivals) if has_shortcuts(pack, len(universe.players)) else own > max(rivals)


def tick_sectors(ctx: MoveContext, seat: Seat) -> None:
    """At the end of a player's turn, counts the sectors they hold and ticks those held for long enough."""
    universe, plan = ctx.universe, ctx.pack.mega_structure
    if not universe.allows("mega-structure") or universe.options.book_victory:
        return
    progress = universe.players[seat].mega
    for sector in plan.sectors:
        turns = progress.held.pop(sector, 0) + 1
        if sector in progress.sectors or not holds_by_own_effort(ctx.pack, universe, seat, sector):
            continue
        if turns < plan.turns_held:
            progress.held[sector] = turns
        else:
            progress.sectors.append(sector)
            ctx.emit(SectorTicked(seat, sector))


def review(ctx: MoveContext) -> None:
    """Under victory by the book, resets each player's stations and sectors to those that they hold now."""
    universe, plan = ctx.universe, ctx.pack.mega_structure
    if universe.allows("mega-structure") and universe.options.book_victory:
        for seat, player in enumerate(universe.players):
            stations = [tile for tile in territories_of(universe, seat) if universe.holdings[tile].station]
            player.mega.stations = stations[: plan.stations]
            player.mega.sectors = [sector for sector in plan.sectors if controls(universe, seat, sector)]


def is_built(pack: Pack, player: Player) -> bool:
    progress, plan = player.mega, pack.mega_structure
    return (
        progress.payments == plan.payments
        and len(progress.stations) == plan.stations
        and len(progress.sectors) == len(plan.sectors)
    )


def builder(pack: Pack, universe: Universe) -> Seat | None:
    """The seat that has just completed the Mega-Structure, if any. By the book a trade or a rival's move can
    hand over the last sector, which counts once that move is over."""
    if not universe.allows("mega-structure"):
        return None
    if universe.options.book_victory and isinstance(universe.decision, Starting | None):
        return next((seat for seat, player in enumerate(universe.players) if is_built(pack, player)), None)
    return universe.active if is_built(pack, universe.players[universe.active]) else None


def standing(player: Player) -> tuple[int, int, int]:
    """A sort key for the furthest Mega-Structure: most stations and sectors, then payments, then Nn."""
    return len(player.mega.stations) + len(player.mega.sectors), player.mega.payments, player.nn
