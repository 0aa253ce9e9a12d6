"""The panels' names, and the half-built moves that their buttons carry."""

from typing import TypeVar

import msgspec
from msgspec.structs import replace

from bot.games.screens import Open
from engine.ascending.actions import Cruise, Flick, Intent, Shot
from engine.ascending.aiming import Shooter
from engine.ascending.queued_turn import QueuedTurn
from engine.moves import Refused

T = TypeVar("T")
AnyShot = Flick | Cruise

TURN, NEXT, MOVES, SHIFT = "turn", "next", "moves", "shift"
AIM, AIMED = "aim", "aimed"
SIGHT = "sight"
"""The panel for aiming by eye, which takes the place of those two."""

TRY = "try"
"""One of the turn's panels, opened off turn to queue a move."""

ZOOM, EMPIRE, TECHNOLOGIES, MISSIONS = "zoom", "empire", "technologies", "missions"


class Aim(msgspec.Struct, frozen=True, array_like=True, omit_defaults=True):
    """As much of a shot as has been chosen."""

    ship: int
    launch: int | None = None
    intent: Intent | None = None
    target: int | None = None
    bearing: float | None = None
    power: float | None = None
    land: bool | None = None
    """Whether to land wherever that is possible, if the player has said so."""

    @classmethod
    def of(cls, shooter: Shooter) -> "Aim":
        return cls(shooter.ship.id, shooter.launch)

    def opened(self) -> Open:
        return Open(AIM, written(self))


class Aimed(msgspec.Struct, frozen=True, array_like=True, omit_defaults=True):
    """All that the aiming panel shows: a whole shot, and the choices that outlast a change of target."""

    shot: AnyShot
    fine: bool = False
    """Whether the controls for fine-tuning are open."""

    land: bool | None = None

    def opened(self) -> Open:
        return Open(AIMED, written(self))

    def with_shot(self, shot: AnyShot) -> Open:
        return replace(self, shot=shot).opened()


class Sight(msgspec.Struct, frozen=True, array_like=True, omit_defaults=True):
    """A ship to be aimed by eye, and how its surroundings are shown."""

    ship: int
    launch: int | None = None
    spot: int | None = None
    """The spot of its orbit to start from, if one has been chosen."""

    zoom: int = 0
    """How many steps wider than the closest the picture is."""

    words: bool = False

    def opened(self) -> Open:
        return Open(SIGHT, written(self))


class Tried(msgspec.Struct, frozen=True, array_like=True):
    """A panel of the turn and its draft, in the position that follows the steps queued so far."""

    queued: QueuedTurn
    panel: str
    draft: str

    def opened(self) -> Open:
        return Open(TRY, written(self))


def written(draft: Aim | Aimed | Sight | Shot | Tried) -> str:
    return msgspec.json.encode(draft).decode()


def read(draft: str, shape: type[T]) -> T:
    try:
        return msgspec.json.decode(draft, type=shape)
    except msgspec.DecodeError:
        raise Refused("stale-panel") from None


def read_shot(draft: str) -> AnyShot:
    return read(draft, AnyShot)  # type: ignore[arg-type]


def read_index(draft: str, count: int, default: int) -> int:
    index = read(draft, int) if draft else default
    if not 0 <= index < count:
        raise Refused("stale-panel")
    return index
