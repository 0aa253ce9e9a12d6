"""A war from its founding to its honours."""

import msgspec
import pytest

from bot.games.registry import PRESENTERS
from bot.packs import default_pack
from engine.setup import with_defaults
from engine.war.chapters import LENGTHS, close, cut_off, finale, found, tally
from engine.war.galaxy import HOME, RIFT, SYSTEMS, distances, make_galaxy
from engine.war.honours import governors, honours, recount
from engine.war.state import War
from engine.war.tally import Contribution
from tests.engine.war.servers import RULES, Server, fight


def storm(front, first=1):
    """Enough hard-won games, each by another member, to fill the front's meter."""
    games = -((front.head_start - front.meter) // 12)
    return [Contribution("table", (m,), (m,), front.system, "hard") for m in range(first, first + games)]


def sweep(war):
    """Wins every front of the open chapter."""
    return close(war, [game for n, f in enumerate(war.chapter.fronts) for game in storm(f, 10_000 * n + 1)])


def test_every_galaxy_is_whole_and_follows_from_its_seed():
    galaxies = [make_galaxy(RULES.galaxy, str(seed)) for seed in range(100)]
    assert len(set(galaxies)) == 100
    assert galaxies[7] == make_galaxy(RULES.galaxy, "7")
    for galaxy in galaxies:
        assert len({system.name for system in galaxy.systems}) == SYSTEMS
        assert len(distances(galaxy.lanes, [HOME])) == SYSTEMS
        assert set(distances(galaxy.lanes, [HOME], galaxy.others(galaxy.held))) == set(galaxy.held)
        assert RIFT not in galaxy.held
        assert all(0 <= system.x <= 1000 and 0 <= system.y <= 1000 for system in galaxy.systems)


@pytest.mark.parametrize(
    "mission", [m for group in RULES.missions.values() for m in group], ids=lambda m: m.key
)
def test_every_mission_is_a_table_that_its_game_offers(mission):
    rules = PRESENTERS[mission.game].rules
    game, settings = rules(default_pack(rules)), with_defaults(rules.settings, mission.settings)
    assert mission.settings.items() <= settings.items()
    assert (1 if mission.alone else 2) in game.seat_range(settings)


@pytest.mark.parametrize("length", LENGTHS)
def test_a_war_of_any_length_has_sound_chapters_and_can_be_stored(length):
    for size in (3, 25):
        server = Server(size, f"length-{length}")
        wars = fight(server.seed, [server.week(number) for number in range(length)])
        for war in wars[:-1]:
            fronts = war.chapter.fronts
            assert len({front.system for front in fronts}) == (1 if war.chapter.number == length else 3)
            assert {(m.game, m.alone) for front in fronts for m in front.missions} == {
                ("ascending", False),
                ("ascending", True),
                ("neutronium", False),
            }
            for front in fronts:
                assert (front.system in war.held) == (front.aim in ("defend", "last-stand"))
                assert 0 <= front.head_start < front.meter
                assert not (front.stars == 3 and front.missions[0].alone)
            assert war.ending is None
        assert wars[-1].ending
        assert msgspec.json.decode(msgspec.json.encode(wars[-1]), type=War) == wars[-1]


@pytest.mark.parametrize("length", [3, 9])
def test_other_lengths_are_refused(length):
    with pytest.raises(ValueError, match="4 to 8"):
        found(RULES, "seed", length)


def test_meters_follow_the_best_week_and_never_fall():
    war = found(RULES, "meters", best_week=100)
    assert {front.meter for front in war.chapter.fronts} == {50}
    busy = close(war, [Contribution("solo", (member,), (member,)) for member in range(30)])
    assert [close(war, []).chapter.might, busy.chapter.might, close(busy, []).chapter.might] == [
        100,
        300,
        300,
    ]


def test_a_full_meter_frees_a_system_and_pays_its_prize_and_one_point_less_does_not():
    war = found(RULES, "free", best_week=48)
    front = war.chapter.fronts[0]
    won = close(war, storm(front))
    assert won.records[0].freed == (front.system,)
    assert front.system in won.held
    assert finale(won).head_start == front.prize
    short = close(found(RULES, "free", best_week=50), storm(front))
    assert (short.held, finale(short).head_start) == (war.held, 0)


def test_a_defence_is_held_or_lost_and_a_governor_goes_with_the_system():
    war = sweep(found(RULES, "defence"))
    (front,) = (front for front in war.chapter.fronts if front.aim == "defend")
    held, lost = close(war, storm(front, 500)), close(war, [])
    assert (held.held, held.records[-1].defended) == (war.held, (front.system,))
    assert governors(held)[front.system] == governors(war).get(front.system, 500)
    assert set(war.held) - set(lost.held) == {front.system}
    assert front.system not in governors(lost)


def test_a_system_that_is_cut_off_as_promised_has_half_the_meter():
    halved = 0
    for seed in range(60):
        war = found(RULES, str(seed), best_week=200)
        for front in (front for front in war.chapter.fronts if front.cuts_off):
            after = close(war, storm(front))
            assert set(front.cuts_off) <= set(cut_off(war.galaxy, after.held))
            meters = [later.meter for later in after.chapter.fronts if later.system in front.cuts_off]
            assert set(meters) <= {50}
            halved += len(meters)
    assert halved


@pytest.mark.parametrize("best_week", [0, 71, 1000])
def test_more_stars_mean_a_greater_prize(best_week):
    one, two, three = sorted(found(RULES, "stars", best_week=best_week).chapter.fronts, key=lambda f: f.stars)
    assert one.prize < two.prize < three.prize


def test_the_map_decides_the_finale_and_its_meter_the_ending():
    strong = sweep(sweep(sweep(war := found(RULES, "end", 4))))
    weak = close(close(close(war, storm(war.chapter.fronts[0])), []), [])
    endings = [sweep(strong), close(strong, []), sweep(weak), close(weak, [])]
    assert [war.ending for war in endings] == ["rift-sealed", "assault-failed", "home-held", "home-fell"]
    assert [war.won for war in endings] == [True, False, True, False]
    with pytest.raises(ValueError, match="over"):
        tally(endings[0])


@pytest.mark.parametrize(("length", "fought"), [(4, 3), (6, 5), (8, 5)])
def test_a_war_that_nobody_plays_is_lost_before_its_last_chapter(length, fought):
    war = fight("quiet", [[]] * length)[-1]
    assert (war.ending, war.won, len(war.records), honours(war)) == ("overrun", False, fought, [])


def test_a_void_moves_the_governor_and_leaves_the_map():
    war = found(RULES, "void")
    system = war.chapter.fronts[0].system
    games = [Contribution("solo", (1,), (), system), Contribution("table", (2, 3), (2,), system)]
    closed = close(war, games)
    voided = recount(closed, 1, games[:1])
    assert (governors(closed), governors(voided)) == ({system: 2}, {system: 1})
    assert [honour.member for honour in honours(voided)] == [1]
    assert (voided.held, voided.chapter, finale(voided)) == (closed.held, closed.chapter, finale(closed))


def test_honours_go_to_different_members_for_different_deeds():
    war = found(RULES, "honours", best_week=1000)
    games = [Contribution("table", (1, 10 + n, 20 + n), (1,)) for n in range(3)]
    games += [Contribution("table", (2, 30, 31, 32), (30,)), Contribution("table", (2, 33), (33,))]
    games += [Contribution("solo", (3,), (3,)), *[Contribution("puzzle", (4,))] * 6]
    titles = {honour.title: (honour.member, honour.figure) for honour in honours(close(war, games))}
    del titles["stalwart"]
    assert titles == {"champion": (1, 28), "comrade": (2, 4), "ace": (3, 10), "codebreaker": (4, 6)}
