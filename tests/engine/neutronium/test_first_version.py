"""A game with broken trades, which version 1 of the rules played and exported."""

import base64
import zlib
from pathlib import Path

import msgspec
import pytest

from engine import codec
from engine.dice import Dice
from engine.moves import Refused
from engine.neutronium import events
from engine.neutronium.actions import BuildPort
from engine.neutronium.game import Neutronium
from engine.selfplay import choose
from tests.engine.neutronium.positions import GAME, told

EXPORT = msgspec.json.decode(
    (Path(__file__).parents[2] / "saved_games" / "neutronium-trades-v1.json").read_bytes()
)


def state_after(number):
    return codec.decode(Neutronium, "state", zlib.decompress(base64.b64decode(EXPORT["states"][number])), 1)


def moves():
    """Each stored move with its events, and the dice as they stood before it."""
    drawn = len(EXPORT["log"][0]["draws"])
    for entry in EXPORT["log"][1:]:
        action = codec.decode_action(Neutronium, codec.encode(entry["action"]), 1)
        stored = codec.decode_events(Neutronium, codec.encode(entry["events"]), 1)
        yield entry["number"], entry["seat"], action, stored, Dice(EXPORT["seed"], drawn)
        drawn += len(entry.get("draws", []))


def differing(game):
    found = []
    for number, seat, action, stored, dice in moves():
        state = state_after(number - 1)
        try:
            same = game.apply(state, seat, action, dice) == stored and state == state_after(number)
        except Refused:
            same = False
        found += [] if same else [number]
    return found


def test_the_sample_has_an_agreed_trade_that_lapsed_and_one_whose_card_paid_for_a_port():
    broken = {
        (closed.why, isinstance(action, BuildPort))
        for _, _, action, stored, _ in moves()
        for closed in told(stored, events.DealClosed)
        if closed.deal.accepted
    }
    assert broken >= {("lapsed", False), ("failed", True)}


def test_its_moves_replay_under_the_rules_of_their_version_and_not_under_todays():
    assert differing(GAME.as_of(1)) == []
    assert differing(GAME) == differing(GAME.as_of(1).as_of(2)) != []


@pytest.mark.parametrize("opponent", ["hard", "random"])
def test_it_plays_on_to_the_end_from_every_position_with_a_deal(opponent):
    positions = [state for number, *_ in moves() if (state := state_after(number)).universe.deals]
    assert len(positions) > 10
    for number, state in enumerate(positions):
        dice = Dice(f"on {number}")
        while (seat := GAME.waiting_on(state)) is not None:
            seat = [*GAME.invited(state), seat][0]
            GAME.apply(state, seat, choose(GAME, state, seat, opponent, dice), dice)
        assert GAME.outcome(state)
