"""What every game offers. Tables, storage and the conformance suite know nothing else about one."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from contextlib import suppress
from itertools import permutations
from typing import Any, ClassVar, Generic, Literal, Self, TypeVar

import msgspec

from engine.dice import Dice
from engine.moves import Action, Event, Refused, Seat, Value
from engine.plans import Plan, Step
from engine.setup import Choices, Entrant, Outcome, Result, Setting, chosen, with_defaults

PackT = TypeVar("PackT", bound=msgspec.Struct)
StateT = TypeVar("StateT", bound=msgspec.Struct)
ViewT = TypeVar("ViewT", bound=msgspec.Struct)
ActionT = TypeVar("ActionT", bound=Action)
EventT = TypeVar("EventT", bound=Event)

Skill = Literal["easy", "normal", "hard", "expert"]
SKILLS: tuple[Skill, ...] = ("easy", "normal", "hard", "expert")


class Advice(msgspec.Struct, Generic[ActionT], frozen=True):
    """A computer player's move, and why: the catalogue's message `reason-<reason>` with its values."""

    action: ActionT
    reason: str
    values: dict[str, Value] = {}


class Game(ABC, Generic[PackT, StateT, ViewT, ActionT, EventT]):
    """A game's rules, played with one pack.

    A state is plain data that holds neither the pack nor the dice, and no name or id of a person.
    """

    key: ClassVar[str]
    pack_type: ClassVar[Any]
    state_type: ClassVar[Any]
    action_type: ClassVar[Any]
    event_type: ClassVar[Any]
    version: ClassVar[int] = 1
    """The version of stored states, actions, events and packs. Raising it calls for a step in `upgrade`."""

    settings: ClassVar[tuple[Setting, ...]] = ()
    seat_settings: ClassVar[tuple[Setting, ...]] = ()
    """What each seat picks for itself in the lobby."""

    orders: ClassVar[tuple[Setting, ...]] = ()
    """Standing orders. Each one's default leaves the decision to the player."""

    plan_type: ClassVar[Any] = Plan
    """The typed order that a seat can hold besides them, such as a destination or a queued turn."""

    campaign: ClassVar[Literal["journal", "league"]] = "league"
    """A journal carries each member's score from stage to stage; a league gives points by placing."""

    stages: ClassVar[int] = 0
    """How many levels or scenarios can be played one after the other."""

    def __init__(self, pack: PackT) -> None:
        """Refuses a pack that the game cannot be played with, naming the `key` at fault."""
        self.pack = pack

    # Before play

    @abstractmethod
    def seat_range(self, settings: Choices) -> range: ...

    def relevant(self, settings: Choices) -> list[Setting]:
        """The table's and the seats' settings that matter, given the choices so far."""
        return [*self.settings, *self.seat_settings]

    @classmethod
    def in_force(cls, setting: Setting, settings: Choices) -> bool:
        """Whether a setting has any effect with the other choices, so that consent to it is worth asking."""
        return True

    def check_table(self, settings: Choices, entrants: Sequence[Entrant]) -> None:
        """Refuses choices that do not go together. The seats may still be too few."""

    def configured(self, settings: Choices, given: Choices) -> dict[str, str]:
        """The settings after somebody's changes, in which `all` means all that go with the rest."""
        result = with_defaults(self.settings, {**settings, **given})
        for setting in self.settings:
            if setting.many and given.get(setting.key, "").strip().lower() == "all":
                result[setting.key] = ""
                for value in setting.values:
                    wider = result | {setting.key: ",".join([*chosen(result[setting.key]), value])}
                    with suppress(Refused):
                        self.check_table(wider, [Entrant()] * self.seat_range(wider)[0])
                        result = wider
        return result

    def stage(self, settings: Choices) -> int | None:
        """The stage, if these settings play exactly one."""
        return None

    def stage_settings(self, stage: int) -> Choices:
        """The choices that play one stage alone."""
        return {}

    @abstractmethod
    def start(
        self, settings: Choices, entrants: Sequence[Entrant], dice: Dice
    ) -> tuple[StateT, list[EventT]]:
        """Sets up a table that passed `check_table`; `settings` has a value for every key."""

    # Play

    @abstractmethod
    def waiting_on(self, state: StateT) -> Seat | None:
        """The seat whose decision holds up play; nobody once the game is over."""

    def invited(self, state: StateT) -> list[Seat]:
        """Seats that have been asked something which does not hold up play, such as an offer."""
        return []

    def inviters(self, state: StateT, seat: Seat) -> list[Seat]:
        """The seats that have asked an invited seat something."""
        return []

    def at_rest(self, state: StateT) -> bool:
        """Whether play is between stages, when any seat may go on, no clock runs and computers wait."""
        return False

    def plays_itself(self, settings: Choices, state: StateT) -> bool:
        """Whether the pending decision is part of an opening that these settings have played out at once."""
        return False

    @abstractmethod
    def turn(self, state: StateT) -> int:
        """How many turns have begun, over all seats."""

    @abstractmethod
    def options(self, state: StateT, seat: Seat) -> list[ActionT]:
        """Every legal move that can be listed, the most usual first."""

    def suggestions(self, state: StateT, seat: Seat) -> list[ActionT]:
        """Sensible legal fillings of the moves that cannot be listed, such as a flick."""
        return []

    def moves(self, state: StateT, seat: Seat) -> list[ActionT]:
        return self.options(state, seat) + self.suggestions(state, seat)

    @abstractmethod
    def apply(self, state: StateT, seat: Seat, action: ActionT, dice: Dice) -> list[EventT]:
        """Makes a move by changing the state in place, or raises `Refused` and changes nothing."""

    @abstractmethod
    def scores(self, state: StateT) -> list[int]:
        """How each seat stands, from public facts alone."""

    @abstractmethod
    def outcome(self, state: StateT) -> Outcome | None: ...

    def check_results(
        self, stage: int | None, results: Sequence[Result], names: Sequence[str], carried: Sequence[int]
    ) -> None:
        """Refuses results from a real table that cannot have happened. By default, the higher score wins.

        `carried` is the score that each player brought from their journal.
        """
        for (one, name), (other, other_name) in permutations(zip(results, names, strict=True), 2):
            if one.score > other.score and one.place >= other.place:
                raise Refused("box-score-against-place", name=name, other=other_name)

    # Knowledge

    @abstractmethod
    def view(self, state: StateT, seat: Seat | None) -> ViewT:
        """What a seat, or with `None` a spectator, may know. It shares nothing mutable with the state."""

    @abstractmethod
    def imagine(self, view: ViewT, dice: Dice) -> StateT:
        """A state that gives this view, with everything hidden from it dealt anew."""

    @abstractmethod
    def redeal(self, state: StateT, dice: Dice) -> None:
        """Deals anew all that is hidden from every seat, because the dice that dealt it have become known."""

    @abstractmethod
    def advise(self, view: ViewT, skill: Skill, dice: Dice) -> Advice[ActionT]:
        """A move for the viewing seat, which is waited on or invited. The dice are not the game's."""

    def unprompted_move(self, view: ViewT, skill: Skill) -> ActionT | None:
        """A move beside the turn, such as an offer, that a computer player makes before the advised one.

        Hints never ask for it.
        """
        return None

    def follow_orders(self, view: ViewT, orders: Choices) -> ActionT | None:
        """The move that standing orders make for the seat waited on. Making one betrays no secret."""
        return None

    @classmethod
    def relevant_orders(cls, orders: Choices) -> list[Setting]:
        """The standing orders that matter, given a value for each."""
        return list(cls.orders)

    def check_plan(self, view: ViewT, plan: Any) -> None:
        """Refuses a plan that the viewing seat cannot give now."""
        raise Refused("outdated")

    def follow_plan(self, view: ViewT, orders: Choices, plan: Any | None) -> Step[ActionT] | None:
        """The next step of orders that play whole turns, or None to leave the decision to `follow_orders`.

        Whether it moves or stops, and why it stops, never depends on a secret.
        """
        return None

    def puzzles(self) -> object:
        """The `PuzzleKind` that makes and plays the game's puzzles, if it has any."""
        return None

    # Stored data

    def as_of(self, version: int) -> Self:
        """The rules as they were when this version was current, for replaying a move that was stored then."""
        return self

    @classmethod
    def upgrade(cls, kind: Literal["state", "action", "event", "pack"], raw: Any, version: int) -> Any:
        """Rewrites raw JSON stored under `version` for the next version."""
        return raw


AnyGame = Game[Any, Any, Any, Any, Any]
