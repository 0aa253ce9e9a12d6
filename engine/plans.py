"""Plans: the typed orders that a player gives for one position, and what following them comes to."""

from typing import Generic, TypeVar

import msgspec

from engine.moves import Action, Value

ActionT = TypeVar("ActionT", bound=Action)


class Plan(msgspec.Struct, frozen=True, omit_defaults=True):
    """An order that holds its own premise. It is stored, so a new field needs a default."""


class Stop(msgspec.Struct, frozen=True, omit_defaults=True):
    """Why orders leave a decision to their player: the catalogue's message `stop-<reason>`, and its values.

    A value named `seat` is a seat, which the message receives as that player's name.
    """

    reason: str
    values: dict[str, Value] = {}


class Step(msgspec.Struct, Generic[ActionT], frozen=True):
    """What orders do with one decision."""

    outcome: ActionT | Stop
    plan: Plan | None = None
    """What is left of the plan afterwards, which takes the stored one's place."""
