"""The smallest game that the contract must fit: one seat, a secret, and a move that cannot be listed.

A pilot has three burns to stop within a metre of a dock, against a hidden drift.
"""

import io
from typing import ClassVar

import msgspec
from PIL import Image, ImageDraw

from bot.games.presenter import Presenter, Topic
from bot.games.screens import HAND, Button, Move, Open, Screen
from bot.render.picture import Picture
from engine.game import Advice, Game
from engine.moves import Action, Event, Refused, Secret
from engine.setup import Outcome, Result

MOST_THRUST = 100
MESSAGES = "reason-allow-for-drift = The drift will do part of the work."


class Pack(msgspec.Struct):
    distance: float = 60.0
    burns: int = 3


class State(msgspec.Struct):
    distance: float
    burns: int
    drift: int
    measured: bool = False


class View(msgspec.Struct):
    distance: float
    burns: int
    measured: bool
    drift: int | None


class Burn(Action, frozen=True):
    thrust: float


class Measure(Action, frozen=True):
    pass


class Burned(Event, frozen=True):
    reveals: ClassVar[bool] = True
    distance: float


class Measured(Secret, frozen=True):
    drift: int


class Docking(Game):
    key = "docking"
    pack_type = Pack
    state_type = State
    action_type = Burn | Measure
    event_type = Burned | Measured

    def seat_range(self, settings):
        return range(1, 2)

    def start(self, settings, entrants, dice):
        return State(self.pack.distance, self.pack.burns, dice.roll()), []

    def waiting_on(self, state):
        return 0 if state.burns and abs(state.distance) > 1 else None

    def turn(self, state):
        return self.pack.burns - state.burns + 1

    def options(self, state, seat):
        return [Measure()] if self.waiting_on(state) == seat and not state.measured else []

    def suggestions(self, state, seat):
        return [Burn(state.distance)] if self.waiting_on(state) == seat else []

    def apply(self, state, seat, action, dice):
        if self.waiting_on(state) != seat:
            raise Refused("game-over")
        if isinstance(action, Measure):
            if state.measured:
                raise Refused("not-a-move")
            state.measured = True
            return [Measured(seat, state.drift)]
        if not abs(action.thrust) <= MOST_THRUST:
            raise Refused("not-a-move")
        state.distance = round(state.distance - action.thrust - state.drift * dice.fraction(), 2)
        state.burns -= 1
        return [Burned(state.distance)]

    def scores(self, state):
        return [state.burns]

    def outcome(self, state):
        if self.waiting_on(state) is not None:
            return None
        docked = abs(state.distance) <= 1
        return Outcome("won" if docked else "lost", [Result(1 if docked else 2, state.burns, docked)])

    def view(self, state, seat):
        known = state.measured and seat == 0
        return View(state.distance, state.burns, state.measured, state.drift if known else None)

    def imagine(self, view, dice):
        return State(view.distance, view.burns, view.drift or dice.roll(), view.measured)

    def redeal(self, state, dice):
        state.drift = state.drift if state.measured else dice.roll()

    def advise(self, view, skill, dice):
        return Advice(Burn(view.distance - (view.drift or 3) / 2), "allow-for-drift")


class DockingPresenter(Presenter):
    rules = Docking
    markers = ("🚀",)

    def board(self, scene):
        if scene.waiting_on is None:
            return Screen("The engines are off.")
        moves = [*scene.options, Burn(scene.view.distance)]
        buttons = [Button(self.label(scene, move), Move(move)) for move in moves]
        return Screen(f"{scene.players[0].bold} is flying.", [[*buttons, Button("Gauges", Open(HAND))]])

    def draw(self, scene):
        image = Image.new("L", (200, 20))
        ImageDraw.Draw(image).circle((100 - scene.view.distance, 10), 5, fill=255)
        image.save(data := io.BytesIO(), "PNG")
        return Picture("dock.png", data.getvalue(), self.describe(scene))

    def describe(self, scene):
        return f"{scene.view.distance} m to go."

    def narrate(self, scene, events):
        return [f"The drift is {e.drift}." if isinstance(e, Measured) else f"{e.distance} m." for e in events]

    def label(self, scene, action):
        return "Measure the drift" if isinstance(action, Measure) else f"Burn for {action.thrust} m"

    def panel(self, scene, opened):
        return Screen(f"Drift: {scene.view.drift or 'unknown'}")

    def topics(self, game, say):
        return [Topic("burn", "Flying", "Burns", "A burn moves the ship, and the drift moves it further.")]

    def topics_now(self, scene):
        return ["burn"]
