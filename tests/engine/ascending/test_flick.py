from statistics import mean

import pytest

from engine import codec
from engine.ascending import aiming, tremor
from engine.ascending.actions import Flick
from engine.ascending.events import Discovered, Flicked, Landed, Launched, PutBack, Rammed, ShipLost
from engine.ascending.flicks import PreparedFlick
from engine.ascending.mat import distance
from engine.ascending.physics import position_at
from engine.ascending.preview import preview
from engine.dice import Dice
from engine.moves import Refused
from tests.engine.ascending.table import LANE, PACK, RED, YELLOW, Table, at, nudge, only

NEIGHBOURING, ACROSS = (0, 200), (500, 750)


def test_only_the_first_enemy_ship_hit_is_rammed():
    table = Table()
    red = table.ship(RED, (300, LANE))
    first, second = table.ship(YELLOW, (400, LANE)), table.ship(YELLOW, (440, LANE))
    events = table.do(Flick(red, 90, 20))
    assert only(events, Rammed) == Rammed(RED, red, first, [red, first])
    assert table.find(second).x > 440


def test_a_ship_bounces_off_its_own_fleet_which_rams_nobody():
    table = Table()
    red, friend = table.ship(RED, (300, LANE)), table.ship(RED, (400, LANE))
    enemy = table.ship(YELLOW, (460, LANE))
    table.do(Flick(red, 90, 20))
    assert all(map(table.find, (red, friend, enemy)))
    assert table.find(enemy).x > 460


def test_a_ship_that_flies_off_the_mat_is_destroyed():
    table = Table()
    red = table.ship(RED, (450, 50))
    assert only(table.do(Flick(red, 0, 10)), ShipLost) == ShipLost(RED, red, "edge")
    assert red in table.red.reserve


def test_an_enemy_knocked_off_the_mat_returns_to_the_edge():
    table = Table()
    red, _, enemy = table.ship(RED, (450, 130)), table.ship(RED, (450, 70)), table.ship(YELLOW, (450, 30))
    assert only(table.do(Flick(red, 0, 15)), PutBack) == PutBack(YELLOW, enemy)
    assert table.find(enemy).at == pytest.approx((450, 11))


def test_a_ship_put_back_makes_way_for_one_already_at_the_edge():
    table = Table()
    red, friend, enemy = (table.ship(seat, (450, y)) for seat, y in [(RED, 130), (RED, 70), (YELLOW, 5)])
    table.do(Flick(red, 0, 15))
    assert (
        distance(table.find(friend).at, (450, 11))
        < 22
        <= distance(table.find(friend).at, table.find(enemy).at)
    )
    assert table.find(enemy).y == 11


def test_touching_any_part_of_the_ring_is_being_in_orbit():
    table = Table()
    x, y = table.pos.mat.centres[at("A3")]
    assert table.find(table.ship(RED, (x + 52.9, y))).orbit == at("A3")
    assert table.find(table.ship(RED, (x - 53.1, y))).orbit is None


@pytest.mark.parametrize(
    ("bearing", "power", "code", "valid"),
    [(bearing, 10, "bearing-range", (0, 360)) for bearing in (-0.1, 360.1, float("nan"), float("inf"))]
    + [(90, power, "power-range", (1, 100)) for power in (0, 100.1, -5, float("nan"), float("-inf"))],
)
def test_a_bearing_or_power_out_of_range_is_refused_with_the_range(bearing, power, code, valid):
    table = Table()
    with pytest.raises(Refused) as refused:
        table.do(Flick(table.ship(RED, (300, LANE)), bearing, power))
    assert (refused.value.code, tuple(refused.value.values.values())) == (code, valid)


def test_only_ones_own_ship_on_the_mat_can_be_flicked():
    table = Table()
    assert table.refusal(nudge(table.ship(YELLOW, (300, LANE)))) == "no-such-ship"
    assert table.refusal(nudge(next(iter(table.red.reserve)))) == "no-such-ship"


def test_launching_flying_exploring_and_landing_are_one_move():
    table = Table()
    table.planet("A1", RED, troops=1)
    table.face_down("A3")
    (shooter,) = aiming.shooters(table.pos)
    events = table.do(aiming.aim(table.pos, shooter, aiming.Target("orbit", at("A3"))))
    assert [type(event) for event in events] == [Launched, Flicked, Discovered, Landed]
    assert (table["A1"].owner, table["A3"].owner, table["A3"].troops) == (None, RED, 1)


def test_a_ship_that_misses_explores_where_it_strays_but_does_not_land():
    table = Table()
    red = table.ship(RED, "A0")
    shot = table.aimed(red, "A1")
    table.face_down("A1")
    table.do(Flick(red, shot.bearing, shot.power, spot=shot.spot, land=True, intent="orbit", target=at("A4")))
    assert (table["A1"].kind, table["A1"].troops, table.find(red).orbit) == ("planet", 0, at("A1"))


def test_the_event_alone_replays_the_shot():
    table = Table(tremor="normal")
    red, friend = table.ship(RED, (300, 450)), table.ship(RED, (345, 452))
    flicked = only(table.do(Flick(red, 90, 25)), Flicked)
    assert (flicked.bearing, flicked.power) == (90, 25) != (flicked.true_bearing, flicked.true_power)
    assert [ship.at for ship in flicked.ships] == [(300, 450), (345, 452)]
    for ship in red, friend:
        assert position_at(flicked.paths[ship], 9, PACK.mat.friction) == pytest.approx(
            table.find(ship).at, abs=0.1
        )


def test_previews_change_nothing_and_foretell_nothing():
    tables = [Table(tremor="normal"), Table(tremor="normal")]
    shots = [table.aimed(table.ship(RED, "A0"), "A3") for table in tables]
    tables[1].dice = Dice("another tremor")
    before = codec.encode(tables[0].state), tables[0].dice.drawn
    assert preview(tables[0].pos, shots[0]) == preview(tables[1].pos, shots[1])
    assert (codec.encode(tables[0].state), tables[0].dice.drawn) == before
    assert tables[0].do(shots[0]) != tables[1].do(shots[1])


def test_a_preview_shows_the_first_contact_and_the_true_chance():
    table = Table(tremor="normal")
    shot = table.aimed(table.ship(RED, "A0"), "A3")
    shown = preview(table.pos, shot)
    assert shown.perfect.touches == at("A3")
    assert distance(shown.perfect.path[1], table.pos.mat.centres[at("A3")]) == pytest.approx(31, abs=0.1)
    flown = [
        only(table.game.apply(codec.copy_state(table.game, table.state), RED, shot, Dice(str(n))), Flicked)
        for n in range(300)
    ]
    assert mean(flicked.on_target for flicked in flown) == pytest.approx(shown.chance, abs=0.08)
    assert all(abs(flicked.true_bearing - shot.bearing) <= shown.spread_degrees + 0.05 for flicked in flown)


def test_the_tremor_grows_with_power_and_with_the_setting():
    def scatter(setting, power):
        table = Table(tremor=setting)
        return tremor.scatter(table.pos, table.find(table.ship(RED, "A0")), power)

    ladder = [
        scatter("none", 90),
        scatter("steady", 10),
        scatter("normal", 10),
        scatter("normal", 90),
        scatter("shaky", 90),
    ]
    assert ladder[0] == (0, 0)
    for part in zip(*ladder, strict=True):
        assert list(part) == sorted(set(part))


def hit_rate(span, setting="normal", flicks=40):
    """Of well-aimed shots between all orbits whose centres lie so far apart, with the game's own dice."""
    table, dice, hits = Table(tremor=setting), Dice("hand"), []
    pos = table.pos
    for start in range(7):
        table.board.ships.clear()
        shooter = aiming.Shooter(table.find(table.ship(RED, f"A{start}")))
        for goal in (n for n, way in enumerate(pos.mat.apart[start]) if span[0] < way <= span[1]):
            target = aiming.Target("orbit", goal)
            line, _, _ = aiming.best_line(pos, shooter, target, aiming.CAREFUL_TRIALS)
            run, scatter = PreparedFlick(pos, line.ship), tremor.scatter(pos, line.ship, line.power)
            shots = (scatter.shake(line.bearing, line.power, tremor.draw_slip(dice)) for _ in range(flicks))
            hits += [run.achieves(run.fly(*shot), *target) for shot in shots]
    return mean(hits)


def test_a_well_aimed_shot_reaches_a_neighbour_four_times_in_five_and_the_far_side_once_in_four():
    assert hit_rate(NEIGHBOURING) == pytest.approx(4 / 5, abs=0.05)
    assert hit_rate(ACROSS) == pytest.approx(1 / 4, abs=0.05)


@pytest.mark.parametrize("intent", ["range", "ram"])
def test_a_named_ship_target_is_met_by_a_steady_hand(intent):
    table = Table()
    red, enemy = table.ship(RED, "A0"), table.ship(YELLOW, (300, 150))
    shooter, target = aiming.Shooter(table.find(red)), aiming.Target(intent, enemy)
    assert target in aiming.targets(table.pos, shooter)
    assert only(table.do(aiming.aim(table.pos, shooter, target)), Flicked).on_target
    assert table.pos.in_range(table.find(red), (300, 150)) if intent == "range" else not table.find(enemy)
