"""Who owns what, and what the pieces still allow."""

from collections.abc import Iterable

from engine.moves import Seat
from engine.neutronium.board import CORE, SECTORS, TERRITORIES, Grid
from engine.neutronium.pack import RACES, Pack, Race
from engine.neutronium.state import Holding, Universe

MOST_COLONIES = 3
IN_SECTOR = {sector: [tile for tile in TERRITORIES if tile[0] == sector] for sector in SECTORS}


def territories_of(universe: Universe, seat: Seat) -> list[str]:
    return sorted([tile for tile, holding in universe.holdings.items() if holding.owner == seat])


def holdings_of(universe: Universe, seat: Seat) -> list[Holding]:
    return [holding for holding in universe.holdings.values() if holding.owner == seat]


def ports_of(universe: Universe, seat: Seat) -> list[str]:
    return sorted([tile for tile, owner in universe.ports.items() if owner == seat])


def bases_in(universe: Universe, sector: str) -> list[int]:
    """How many bases each seat has in a sector."""
    bases = [0] * len(universe.players)
    for tile in IN_SECTOR[sector]:
        if holding := universe.holdings.get(tile):
            bases[holding.owner] += 1
    return bases


def controller(universe: Universe, sector: str) -> Seat | None:
    """The seat with more bases in the sector than any other, if there is one."""
    bases = bases_in(universe, sector)
    most = max(bases)
    return bases.index(most) if bases.count(most) == 1 else None


def controls(universe: Universe, seat: Seat, sector: str) -> bool:
    # This is asked several times a turn, mostly of a player with no base there.
    for tile in IN_SECTOR[sector]:
        if (holding := universe.holdings.get(tile)) and holding.owner == seat:
            return controller(universe, sector) == seat
    return False


def has_sector_bonus(universe: Universe, seat: Seat, sector: str) -> bool:
    return universe.allows("sectors") and controls(universe, seat, sector)


def has_race_bonus(universe: Universe, seat: Seat, race: Race) -> bool:
    player = universe.players[seat]
    return player.race_active and player.race == race


def races_can_wake(pack: Pack, grid: Grid) -> bool:
    """Whether a board has enough territories of any one colour to wake a race's bonuses."""
    colours = [pack.territories[tile].race for tile in grid.tiles if tile != CORE]
    return any(colours.count(race) >= pack.races.bases for race in RACES)


def races_matter(pack: Pack, universe: Universe) -> bool:
    return universe.allows("races") and races_can_wake(pack, universe.grid)


def bases_of_own_colour(pack: Pack, universe: Universe, seat: Seat) -> int:
    race = universe.players[seat].race
    return sum(pack.territories[tile].race == race for tile in territories_of(universe, seat))


def spare_bases(pack: Pack, universe: Universe, seat: Seat) -> int:
    bases = pack.pieces.bases_for_two if len(universe.players) == 2 else pack.pieces.bases
    return bases - len(holdings_of(universe, seat))


def spare_ports(pack: Pack, universe: Universe, seat: Seat) -> int:
    return pack.pieces.ports - list(universe.ports.values()).count(seat)


def bases_to_give_up(pack: Pack, universe: Universe, seat: Seat) -> list[str]:
    """The ways to find a base: `""` for a spare one, or else each territory that could be given up."""
    return [""] if spare_bases(pack, universe, seat) > 0 else territories_of(universe, seat)


def pieces_suffice(
    pack: Pack, universe: Universe, seat: Seat, gained: Iterable[str], lost: Iterable[str] = ()
) -> bool:
    """Whether the player's own pieces could stand in for the buildings on the gained territories."""
    owned = territories_of(universe, seat)
    after = [universe.holdings[tile] for tile in {*owned, *gained}.difference(lost)]
    return (
        len(after) - len(owned) <= spare_bases(pack, universe, seat)
        and sum(holding.colonies for holding in after) <= pack.pieces.colonies
        and sum(holding.station for holding in after) <= pack.pieces.stations
    )


def may_found_colonies(pack: Pack, universe: Universe, seat: Seat) -> bool:
    """Whether the player holds the territories that a first colony requires."""
    needed = pack.pieces.territories_for_colony
    if not universe.options.strict_colonies:
        return len(holdings_of(universe, seat)) >= needed
    whole_sector = any(bases_in(universe, sector)[seat] == len(IN_SECTOR[sector]) for sector in SECTORS)
    return whole_sector or bases_of_own_colour(pack, universe, seat) >= needed


def colonies_open(pack: Pack, universe: Universe, tile: str) -> int:
    """How many more colonies its owner could put on a territory."""
    holding = universe.holdings[tile]
    if holding.station or not universe.allows("colonies"):
        return 0
    if not holding.colonies and not may_found_colonies(pack, universe, holding.owner):
        return 0
    spare = pack.pieces.colonies - sum([own.colonies for own in holdings_of(universe, holding.owner)])
    return min(MOST_COLONIES - holding.colonies, spare)


def colonies_under_station(pack: Pack, universe: Universe, seat: Seat, tile: str) -> int:
    advanced = has_race_bonus(universe, seat, "asters") and pack.territories[tile].race == "asters"
    return pack.races.asters_colonies if advanced else MOST_COLONIES


def upgrades_open(pack: Pack, universe: Universe, tile: str) -> list[Holding]:
    """The territory after each upgrade that its owner could make in a row."""
    holding = universe.holdings[tile]
    owner, colonies = holding.owner, holding.colonies
    most = colonies + colonies_open(pack, universe, tile)
    if universe.allows("stations") and not holding.station:
        under = max(colonies, colonies_under_station(pack, universe, owner, tile))
        if (
            under <= most
            and sum([own.station for own in holdings_of(universe, owner)]) < pack.pieces.stations
        ):
            return [*(Holding(owner, n + 1) for n in range(colonies, under)), Holding(owner, under, True)]
    return [Holding(owner, n + 1) for n in range(colonies, most)]
