from typing import get_args

import msgspec
import pytest

from bot.packs import default_pack_text
from engine.ascending.game import Ascending
from engine.ascending.pack import Instant, Measure, Perk, Threat
from engine.moves import Refused
from engine.selfplay import Match
from tests.engine.ascending.table import changed_pack


@pytest.mark.parametrize(
    ("key", "value", "code"),
    [
        ("mat.sites", [[100, 100]] * 6, "pack-geometry"),
        ("mat.ring", 2, "pack-geometry"),
        ("mat.full-power", 20, "pack-geometry"),
        ("tremor.scale.shaky", None, "pack-missing"),
        ("hulls.starship", None, "pack-missing"),
        ("hulls.courier.effects.moves", 1, "pack-effect"),
        ("hulls.warship.effects.ram-vp", 1, "pack-effect"),
        ("empires.swarm", None, "pack-missing"),
        ("empires.swarm.effects.robots", 1, "pack-effect"),
        ("rules.new-era.actions.move", None, "pack-missing"),
        ("rules.new-era.manoeuvres.explore", None, "pack-missing"),
        ("rules.new-era.max-ships", 1, "pack-unplayable"),
        ("rules.new-era.buildings.lab.troops", 0, "pack-unplayable"),
        ("rules.new-era.buildings.city.replaces", "colony", "pack-unknown"),
        ("rules.new-era.technologies.slipstream.ship", "yacht", "pack-unknown"),
        ("rules.classic.technologies.ion-drive.colour", "pink", "pack-unknown"),
        ("modes.classic.endings", [], "pack-unplayable"),
        ("modes.classic.maps.3", None, "pack-missing"),
        ("modes.classic.maps.3", "nowhere", "pack-unknown"),
        ("maps.new-era-4.homes", ["A", "A", "B", "C"], "pack-map"),
        ("maps.new-era-4.pool", 0, "pack-unplayable"),
        ("maps.new-era-4.stacks.B", ["green"], "pack-map"),
        ("maps.classic-4.stacks.B", ["artifact"] * 6, "pack-map"),
        ("maps.new-era-2.wormholes", [["A0", "B3"]], "pack-map"),
        ("maps.new-era-2.robots", {"A0": 1}, "pack-map"),
        ("maps.new-era-2.warships", ["B1"], "pack-map"),
        ("scenarios.6", None, "pack-missing"),
        ("scenarios.1.deck", {}, "pack-unplayable"),
        ("scenarios.1.deck.meteor", 1, "pack-unknown"),
        ("scenarios.6.origin", "C0", "pack-map"),
    ],
)
def test_an_unplayable_pack_is_refused_with_the_key_at_fault(key, value, code):
    with pytest.raises(Refused) as refused:
        Ascending(changed_pack({key: value}))
    assert (refused.value.code, refused.value.values) == (code, {"key": key})


@pytest.mark.parametrize(
    ("key", "value"), [("mat.colour", 1), ("mat.size", -1), ("tiles.rift.effects.magic", 1)]
)
def test_an_unknown_key_or_a_value_out_of_range_does_not_load(key, value):
    with pytest.raises(msgspec.ValidationError):
        changed_pack({key: value})


def test_a_pack_with_other_figures_and_its_own_cards_plays_to_the_end():
    own = {"name": "Lucky Star", "kind": "event", "copies": 20, "effects": {"vp": 2, "moves": 1}}
    game = Ascending(changed_pack({"tiles.lucky-star": own, "mat.ship": 18, "rules.new-era.ships": 4}))
    match = Match(game, ["easy", "easy"], "pack")
    assert any(
        getattr(event, "tile", None) == "lucky-star"
        for _, _, events in list(match.play())
        for event in events
    )


def test_the_template_explains_every_effect_measure_and_threat():
    comments = " ".join(line for line in default_pack_text(Ascending).splitlines() if line.startswith("#"))
    words = set(comments.replace(",", " ").split())
    assert {name for kind in (Perk, Instant, Measure, Threat) for name in get_args(kind)} <= words
