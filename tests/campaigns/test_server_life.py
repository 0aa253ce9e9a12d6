"""A short run of the state machine."""

from tests.campaigns import server_life


def test_a_server_stays_sound_through_whatever_happens_on_it():
    seen = server_life.run(steps=600)
    assert seen.keys() >= {"move", "pause", "pass a seat", "resign", "erased", "restart"}
