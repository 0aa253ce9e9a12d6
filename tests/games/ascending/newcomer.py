"""Plays the tutorial through the presenter, and notes what the player meets."""

from bot.games.screens import Move
from engine.ascending.actions import UseRelic
from engine.ascending.events import MissionClaimed, PlanetFell, RelicUsed, ShipDestroyed, TurnBegan
from engine.selfplay import Match, choose
from tests.engine.ascending.table import GAME
from tests.games.ascending.scenes import PRESENTER, board, controls, scene

_MEETINGS = {
    PlanetFell: "fight",
    ShipDestroyed: "fight",
    MissionClaimed: "mission",
    RelicUsed: "relic used",
}


def _first_button(match, screen):
    """The move that pressing the first button again and again leads to."""
    while not isinstance(intent := controls(screen)[0].intent, Move):
        screen = PRESENTER.panel(scene(match, 0), intent)
    return intent.action


def met_in_tutorial(seed, player="first button"):
    """Whether seat 0 won a fight, claimed a mission, was offered a relic of their own, and used one."""
    match, met, panel = Match(GAME, ["normal", "easy"], str(seed), PRESENTER.tutorial), set(), None
    while (seat := match.next_seat()) is not None:
        if seat == 0 and any(isinstance(move, UseRelic) for move in GAME.options(match.state, 0)):
            met.add("relic")
        if seat == 0 and player == "first button":
            move = _first_button(match, panel or board(match))
        else:
            move = choose(GAME, match.state, seat, player if seat == 0 else "easy", match.thought)
        events, panel = GAME.apply(match.state, seat, move, match.dice), None
        met |= {_MEETINGS[type(event)] for event in events if type(event) in _MEETINGS and event.seat == 0}
        goes_on = seat == match.next_seat() == 0 and not any(isinstance(e, TurnBegan) for e in events)
        if goes_on and player == "first button":
            private = scene(match, 0, events)
            panel = PRESENTER.panel(private, PRESENTER.after(private, move))
    return met
