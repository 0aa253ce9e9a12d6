"""Every effect of every card changes a result, when the card is gained the way a player would gain it."""

from typing import get_args

import pytest

from engine.ascending import discovery_tiles
from engine.ascending.actions import Build, BuildMegastructure, Develop, Explore, Study, UseRelic
from engine.ascending.game import Ascending
from engine.ascending.pack import Instant, Perk
from tests.engine.ascending.probes import LASTING, ONCE
from tests.engine.ascending.table import GAME, LANE, PACK, RED, YELLOW, Table, at, changed_pack

RESULTS = {
    "moves": (2, 3), "deploys": (2, 3), "interactions": (1, 2), "free-launch": (2, 3), "free-landing": (2, 3),
    "ram-vp": (0, 1), "long-range": (0, 1), "gunnery": (0, 1), "siege": (0, 1), "plunder": (1, 2),
    "garrison": (0, 1), "city-units": (1, 2), "city-vp": (0, 1), "explore-vp": (0, 1), "mining": (1, 2),
    "recharge": (0, 1), "reinforce": (0, 1), "blockade-vp": (0, 1),
}  # fmt: skip
CLASSIC_ONLY = "free-launch", "free-landing", "mining"


def test_every_effect_has_a_probe():
    assert (set(LASTING), set(ONCE)) == (set(get_args(Perk)), set(get_args(Instant)))


@pytest.mark.parametrize("perk", sorted(set(LASTING) - {"steady-hand"}))
def test_a_lasting_effect_changes_its_rule_by_its_amount(perk):
    plain, gifted = (Table(mode="classic" if perk in CLASSIC_ONLY else "new-era") for _ in range(2))
    gifted.red.perks[perk] = 1
    assert (LASTING[perk](plain), LASTING[perk](gifted)) == RESULTS.get(perk, (False, True))


def test_a_steady_hand_takes_its_percentage_off_the_tremor():
    plain, gifted = Table(), Table()
    gifted.red.perks["steady-hand"] = 50
    assert LASTING["steady-hand"](gifted) == pytest.approx(LASTING["steady-hand"](plain) / 2, abs=0.01)
    assert LASTING["steady-hand"](Table()) < 0


def technology(game, mode, key):
    table = Table(game=game, mode=mode)
    card = table.pos.rules.technologies[key]
    table.board.technologies = [key]
    return research(table, card.colour, card.level)


def research(table, colour, level):
    table.red.levels[colour] = level - 1
    classic = table.board.mode == "classic"
    for site in range(1, level + classic):
        table.planet(f"A{site}", RED, buildings=["facility" if classic else "lab"], site=colour)
    table.do(Develop(colour) if classic else Build(table.planet("A5", RED, 1, site=colour), "lab"))
    return table


def row_bonus(game, level):
    table = Table(game=game, mode="classic")
    table.red.levels = dict.fromkeys(table.pos.rules.colours, int(level))
    return research(table, "purple", int(level))


def tile(game, key):
    table, card = Table(game=game), PACK.tiles[key]
    table.red.max_energy = 3
    table.ship(RED, (450, 450)), table.planet("A2", RED, troops=1, buildings=["outpost"])
    if card.kind == "event":
        table.face_down("A1", tile=key)
        table.do(Explore(table.ship(RED, "A1")))
        return table
    owner = YELLOW if "sabotage" in card.effects else RED
    place = table.planet("A1", owner, troops=1)
    table.ship(YELLOW, "A1")
    table.red.relics = [key]
    table.do(UseRelic(key, place if discovery_tiles.needs_place(game.pack.tiles[key].effects) else None))
    return table


def empire(game, key):
    others = [other for other in ("drifters", "forgeborn", "swarm", "seers") if other != key]
    return Table(game=game, modules="empires", empires=[key, *others[:3]])


def library(game, key):
    table, label = Table(game=game, modules="libraries"), PACK.libraries[key].place
    table.ship(RED, label)
    table.do(Study(at(label)))
    return table


def megastructure(game, key):
    table = Table(game=game, modules="megastructures")
    table.ships(RED, "A1", 2)
    table.do(BuildMegastructure(table.planet("A1", site="artifact"), key))
    return table


def cards():
    for mode, rules in PACK.rules.items():
        for key, card in rules.technologies.items():
            yield f"rules.{mode}.technologies.{key}", card, technology, (mode, key)
    for level, card in PACK.rules["classic"].row_bonuses.items():
        yield f"rules.classic.row-bonuses.{level}", card, row_bonus, (level,)
    for name, gain in (
        ("tiles", tile),
        ("empires", empire),
        ("libraries", library),
        ("megastructures", megastructure),
    ):
        for key, card in getattr(PACK, name).items():
            yield f"{name}.{key}", card, gain, (key,)


@pytest.mark.parametrize(
    ("path", "effect", "gain", "args"),
    [
        pytest.param(path, effect, gain, args, id=f"{path}.{effect}")
        for path, card, gain, args in cards()
        for effect in card.effects
    ],
)
def test_each_effect_of_each_card_changes_a_result(path, effect, gain, args):
    def result(game):
        table = gain(game, *args)
        if effect in ONCE:
            return ONCE[effect](table)
        table.turn_of(RED)
        return LASTING[effect](table)

    assert result(GAME) > result(Ascending(changed_pack({f"{path}.effects.{effect}": None})))


def test_every_card_has_an_effect():
    assert all(card.effects for _, card, _, _ in cards())


@pytest.mark.parametrize(
    ("hull", "perk"), [(key, perk) for key, hull in PACK.hulls.items() for perk in hull.effects]
)
def test_an_advanced_ships_effect_holds_for_it_alone(hull, perk):
    with_both = Table()
    with_both.ship(RED, (800, 450), hull)
    assert LASTING[perk](Table(), hull) > LASTING[perk](with_both)


def test_a_dreadnought_takes_a_city_alone_and_a_bulwark_withstands_it():
    table = Table()
    table.ship(RED, "C1", "dreadnought"), table.ship(RED, (400, LANE), "dreadnought")
    city, _ = table.planet("C1", YELLOW, buildings=["city"]), table.ship(YELLOW, (450, LANE), "bulwark")
    assert [move.targets for move in table.options()[-2:]] == [(city,), ()]


def test_the_house_content_is_varied():
    technologies = PACK.rules["new-era"].technologies.values()
    assert len({(card.colour, card.level, card.side) for card in technologies}) == 4 * 4 * 2
    assert all(bool(card.ship) == (card.level == 3) for card in technologies)
    assert sum(card.copies for card in PACK.tiles.values() if card.module is None) == 24
    assert len({(card.card, card.side) for card in PACK.missions.values()}) == 2 * 4 * 2 + len(
        PACK.tutorial.missions
    )
    entries = [*technologies, *(card for card in PACK.tiles.values() for _ in range(card.copies))]
    assert len({effect for card in entries for effect in card.effects}) >= 16
    plain = [card for card in entries if set(card.effects) <= {"vp", "energy", "refresh", "recharge"}]
    assert len(plain) <= len(entries) / 4
