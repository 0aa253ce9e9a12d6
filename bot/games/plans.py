"""What a presenter adds if its game has plans, and the controls with which a player gives one."""

from abc import ABC, abstractmethod
from typing import Any

from bot.games.presenter import AnyScene
from bot.games.screens import Invoke, Screen
from engine import codec
from engine.plans import Plan
from engine.setup import Choices

SHOW_PLAN = Invoke("plan")
DROP_PLAN = Invoke("drop-plan")


def give(plan: Plan, picks_into: str = "") -> Invoke:
    """Stores this plan for whoever clicks, and shows it. A `Picker`'s values go into the named field."""
    return Invoke("give-plan", f"{picks_into}:{codec.encode(plan).decode()}")


class PlanPresenter(ABC):
    """Its catalogue has `button-plan`, and `stop-<reason>` for every reason that the game's orders give."""

    def offers_plan(self, orders: Choices) -> bool:
        """Whether a plan would be followed under these standing orders."""
        return True

    def has_lapsed(self, scene: AnyScene, plan: Any) -> bool:
        """Whether a stored plan can no longer run, so that there is nothing to withdraw."""
        return False

    @abstractmethod
    def plan_panel(self, scene: AnyScene, plan: Any | None) -> Screen:
        """The viewer's plan in words, and in at most four rows the controls that change it."""
