import hashlib
import struct
from itertools import combinations, pairwise

import pytest

from engine.ascending.mat import along, bearing_to, distance, heading, quadrant
from engine.ascending.physics import MAX_EVENTS, position_at, slide
from tests.engine.ascending.oracle import MAT, PHYSICS, PLACES, agreement, random_shots, solve

HAIR = 1e-6
PINNED = "831ceeffaa76138ba54901b97b1d15d4a250af31d01b880815fd094fe2f6fd61"


def crowded_shots(count):
    """Into a tight cluster, so that moving ships meet each other."""
    for n in range(count):
        cluster = [(101 + i, 430 + 23.0 * (i % 3) + i // 3, 425 + 24.0 * (i // 3)) for i in range(9)]
        ship = (100, *along((453, 450), n * 7.3, 75))
        if all(distance(ship[1:], centre) > 31 for centre in MAT.centres):
            yield cluster, ship, heading(n * 7.3 + 170 + n % 21), MAT.way(20 + n % 81)


SHOTS = [*random_shots(300, "properties", ships=20), *crowded_shots(60)]


def centres(shot, slid, time):
    """Of the ships on the mat at a moment."""
    still = {n: (x, y) for n, x, y in shot[0]}
    moved = {n: position_at(path, time, PHYSICS.friction) for n, path in slid.paths.items()}
    return {n: c for n, c in (still | moved).items() if n not in slid.off or time < slid.paths[n][-1][0]}


def assert_nothing_overlaps(ships, moved):
    for n in moved & ships.keys():
        assert all(distance(ships[n], centre) > 31 - HAIR for centre in MAT.centres)
        assert all(distance(ships[n], centre) > 22 - HAIR for m, centre in ships.items() if m != n)


def test_a_free_flick_slides_exactly_its_way():
    slid = slide(PHYSICS, PLACES, [], (101, 100, 15), heading(90), 500)
    assert slid.end(101) == pytest.approx((600, 15))
    assert (slid.contacts, slid.off) == ([], [])


def test_a_ship_is_off_the_mat_when_its_centre_is():
    assert slide(PHYSICS, PLACES, [], (101, 450, 30), heading(0), 29).off == []
    assert slide(PHYSICS, PLACES, [], (101, 450, 30), heading(0), 31).off == [101]


def test_a_planet_throws_a_ship_back_with_part_of_its_speed():
    slid = slide(PHYSICS, [(0, 200, 200)], [], (101, 100, 200), heading(90), 169)
    assert slid.end(101) == pytest.approx((169 - 100 * PHYSICS.place_bounce**2, 200))


def test_a_blow_passes_down_a_chain_of_ships():
    slid = slide(PHYSICS, [], [(102, 200, 15), (103, 260, 15)], (101, 100, 15), heading(90), 400)
    assert [(contact.ship, contact.other) for contact in slid.contacts] == [(101, 102), (102, 103)]
    assert slid.end(103)[0] > 400


def test_energy_never_rises():
    def energy(slid, time):
        """Twice the kinetic energy, from how far each ship gets in an instant."""
        moments = [
            [position_at(p, time + dt, PHYSICS.friction) for dt in (0, 1e-7)] for p in slid.paths.values()
        ]
        return sum((distance(*moment) / 1e-7) ** 2 for moment in moments)

    for shot in SHOTS:
        slid = solve(shot)
        times = sorted({time for path in slid.paths.values() for time, _, _ in path})
        between = [
            start + (end - start) * share
            for start, end in pairwise(times)
            for share in (0.01, 0.99)
            if end - start > 1e-4
        ]
        energies = [2 * PHYSICS.friction * shot[3], *(energy(slid, time) for time in between)]
        assert all(after <= before + 1 for before, after in pairwise(energies))


def test_nothing_overlaps_at_rest():
    for shot in SHOTS:
        slid = solve(shot)
        assert_nothing_overlaps(centres(shot, slid, 99), slid.paths.keys())


def test_nothing_passes_through_at_top_speed():
    for shot in [*random_shots(25, "fast", ships=20, weakest=100), *crowded_shots(12)]:
        slid = solve(shot)
        last = max(path[-1][0] for path in slid.paths.values())
        for step in range(int(last * 250)):  # At most 7 mm apart.
            assert_nothing_overlaps(centres(shot, slid, step / 250), slid.paths.keys())


def test_the_thinnest_graze_at_top_speed_is_a_contact():
    for aside, touches in (21.999, True), (22.001, False):
        slid = slide(PHYSICS, [], [(102, 500, 100 + aside)], (101, 100, 100), heading(90), MAT.way(100))
        assert bool(slid.contacts) == touches


def test_a_shot_into_a_jam_of_touching_ships_is_bounded():
    jam = [(101 + n, 400 + 22.0 * (n % 6), 400 + 22.0 * (n // 6)) for n in range(30)]
    slid = slide(PHYSICS, [], jam, (100, 300, 437), heading(88), MAT.way(100))
    assert 30 < len(slid.contacts) <= MAX_EVENTS
    rest = centres((jam,), slid, 99)
    assert all(distance(a, b) > 22 - HAIR for a, b in combinations(rest.values(), 2))


def test_many_flicks_give_the_same_bits_on_every_machine():
    digest = hashlib.sha256()
    for shot in SHOTS:
        for path in solve(shot).paths.values():
            digest.update(b"".join(struct.pack("<3d", *waypoint) for waypoint in path))
    assert digest.hexdigest() == PINNED


def test_pymunk_at_a_very_small_step_finds_the_same_first_contact():
    assert agreement(random_shots(100, "oracle"), hertz=4000) >= 0.98


def test_the_mat_is_the_same_in_every_quadrant_and_no_ship_can_touch_two_orbits():
    assert len(MAT.centres) == 28
    for n, (x, y) in enumerate(MAT.centres):
        assert MAT.centres[(n + 7) % 28] == (MAT.size - y, x)
        assert quadrant(n) == [[0, 3], [1, 2]][x > 450][y > 450]
    assert all(distance(a, b) > 2 * MAT.orbit_reach for a, b in combinations(MAT.centres, 2))


def test_bearings_run_clockwise_from_up():
    assert [bearing_to((0, 0), point) for point in [(0, -1), (1, 0), (0, 1), (-1, 0)]] == [0, 90, 180, 270]
    assert heading(360) == heading(0) == (0, -1)
