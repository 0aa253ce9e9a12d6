"""The features that foretell who builds the Mega-Structure first."""

from functools import cache
from itertools import combinations
from math import sqrt
from typing import NamedTuple

from engine.moves import Seat
from engine.neutronium import economy, mega_structure, ownership
from engine.neutronium.computer.expert.hand_summary import Hand
from engine.neutronium.computer.expert.points_features import np_in_use
from engine.neutronium.pack import Nn, Pack
from engine.neutronium.state import Universe

TURNS_A_CARD = 2.2
TURNS_A_VISIT = 2.5
"""The further turns that it takes to bring cards to one of several own territories."""

TURNS_TO_WIN = {"free": 11, "hidden": 15, "rival": 16, "upgrade": 4}
"""The turns that it takes to get one particular territory, and for each upgrade on a rival's."""


class Estate(NamedTuple):
    """What follows from the territories alone, which most moves leave as they are."""

    income: Nn
    stations_left: int
    upgrades_left: int
    stacked: int
    """The squares of the colonies on the territories that are nearest to a station."""

    sites: int
    sites_lacking: int
    sectors_left: int
    sectors_blocked: int
    sector_turns: float
    own_colour: int
    controls_b: bool
    controls_c: bool


def estate(pack: Pack, universe: Universe, seat: Seat) -> Estate:
    player, plan, by_the_book = universe.players[seat], pack.mega_structure, universe.options.book_victory
    income = bases = stations = own_colour = 0
    sites = []
    for tile, held in universe.holdings.items():
        if held.owner == seat:
            territory = pack.territories[tile]
            bases += 1
            stations += held.station
            income += territory.income[held.tier]
            own_colour += territory.race == player.race
            if not held.station and (by_the_book or tile not in player.mega.stations):
                under = ownership.colonies_under_station(pack, universe, seat, tile)
                sites.append((max(0, under - held.colonies) + 1, held.colonies))
    wanted = max(0, plan.stations - (stations if by_the_book else len(player.mega.stations)))
    nearest = sorted(sites)[:wanted]
    lacking = wanted - len(nearest)
    ways = [
        _way_to_control(pack, universe, seat, sector)
        for sector in plan.sectors
        if by_the_book or sector not in player.mega.sectors
    ]
    return Estate(
        income=income,
        stations_left=wanted,
        upgrades_left=sum([steps for steps, _ in nearest]) + lacking * (ownership.MOST_COLONIES + 1),
        stacked=sum([colonies * colonies for _, colonies in nearest]),
        sites=len(sites),
        sites_lacking=max(lacking, pack.pieces.territories_for_colony - bases) if wanted else 0,
        sectors_left=sum([turns > 0 for turns, _ in ways]),
        sectors_blocked=sum([blocked for _, blocked in ways]),
        sector_turns=sum([turns or 1 - by_the_book for turns, _ in ways]),
        own_colour=own_colour,
        controls_b=ownership.controls(universe, seat, "B"),
        controls_c=ownership.controls(universe, seat, "C"),
    )


_Lot = tuple[Seat | None, int]
"""A territory's owner, and the turns that the seat would need to get it."""


def _way_to_control(pack: Pack, universe: Universe, seat: Seat, sector: str) -> tuple[float, bool]:
    lots: list[_Lot] = []
    for tile in ownership.IN_SECTOR[sector]:
        if (held := universe.holdings.get(tile)) is None:
            lots.append((None, TURNS_TO_WIN["free" if tile in universe.tiles else "hidden"]))
        elif held.owner != seat:
            lots.append((held.owner, TURNS_TO_WIN["rival"] + TURNS_TO_WIN["upgrade"] * held.upgrades))
        elif held.bought and not universe.options.book_victory:
            # It counts from the next cycle on.
            lots.append((None, TURNS_TO_WIN["free"]))
        else:
            lots.append((seat, 0))
    ties_count = mega_structure.has_shortcuts(pack, len(universe.players))
    return _turns_to_lead(tuple(lots), seat, ties_count and not universe.options.book_victory)


@cache
def _turns_to_lead(lots: tuple[_Lot, ...], seat: Seat, ties_count: bool) -> tuple[float, bool]:
    """The turns until the seat leads in a sector, which are fewer with several ways, and whether every way
    needs a rival's territory."""
    others = [index for index, (owner, _) in enumerate(lots) if owner != seat]
    for count in range(len(others) + 1):
        ways = []
        for taken in combinations(others, count):
            owners = [seat if index in taken else owner for index, (owner, _) in enumerate(lots)]
            rivals = [owners.count(owner) for owner in owners if owner not in (None, seat)]
            if seat in owners and owners.count(seat) + ties_count > max(rivals, default=0):
                ways.append(taken)
        if ways:
            break
    if not count:
        return 0, False
    turns = [sum([lots[index][1] for index in way]) for way in ways]
    blocked = all(any(lots[index][0] is not None for index in way) for way in ways)
    return 1 / sqrt(sum([1 / (each * each) for each in turns])), blocked


def features(
    pack: Pack, universe: Universe, seat: Seat, owned: Estate, hand: Hand, draws: float
) -> dict[str, float]:
    """`draws` is the seat's share of the cards still to be drawn before all hands are cashed."""
    player, plan = universe.players[seat], pack.mega_structure
    soon, later = draws / (draws + 0.4), draws / (draws + 2)
    building = owned.stations_left > 0

    free_colony = owned.controls_b and "free-colony" not in player.used
    from_afar = min(owned.upgrades_left, soon * (hand.upgrades + 0.9 * free_colony))
    from_hand = later * min(owned.upgrades_left - from_afar, hand.plain)
    visits = max(0, owned.stations_left - from_afar / (ownership.MOST_COLONIES + 1)) + owned.sites_lacking
    station_turns = TURNS_A_CARD * (owned.upgrades_left - from_afar - from_hand) + TURNS_A_VISIT * visits
    station_turns += 0.3 * from_afar + 0.7 * from_hand

    port_income = economy.port_income(pack, universe, seat)
    short = max(0, (plan.payments - player.mega.payments) - player.nn / plan.payment)
    to_come = (owned.income + port_income) / plan.payment + 0.25 * owned.upgrades_left
    short_after_payday = max(0, short - to_come)
    money_turns = TURNS_A_CARD * draws * short / (short + 1) + 6 * short_after_payday + 2 * (short > 0)

    turns = sqrt(
        station_turns * station_turns + owned.sector_turns * owned.sector_turns + money_turns * money_turns
    )
    near = 15 / (15 + turns)
    cash = max(0, player.nn) / plan.payment
    return {
        "turns-left": turns,
        "root-of-turns-left": sqrt(turns),
        "built": not turns,
        "stations-left": owned.stations_left,
        "upgrades-left": owned.upgrades_left,
        "stacked-colonies": owned.stacked,
        "sites": min(owned.sites, 6) * building,
        "sites-lacking": owned.sites_lacking,
        "upgrades-from-afar": from_afar,
        "upgrades-from-hand": from_hand,
        "cards": player.cards * later,
        "claim-cards": hand.claims * later,
        "claims-for-sectors": min(hand.claims, owned.sectors_left - owned.sectors_blocked) * later,
        "home-cards": hand.jumps_home * later * building,
        "draw-cards": hand.draws * later * building,
        "recruits": (hand.recruits * later + 0.7 * player.army * later),
        "sectors-left": owned.sectors_left,
        "sectors-blocked": owned.sectors_blocked,
        "sector-turns": owned.sector_turns,
        "sector-b": owned.controls_b * building,
        "sector-c": owned.controls_c * building,
        "race-bonus": owned.own_colour >= pack.races.bases,
        "own-colour": min(owned.own_colour, pack.races.bases),
        "np": np_in_use(pack, player.np) * soon,
        "np-near-the-end": np_in_use(pack, player.np) * soon * near,
        "payments-in-hand": -short,
        "payments-made": player.mega.payments,
        "cash": cash / (1 + cash) + min(0, player.nn) / plan.payment,
        "income": (owned.income + port_income) / plan.payment,
    }
