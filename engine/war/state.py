"""What is stored of a war: its terms, its closed chapters and the open one."""

from typing import Literal

import msgspec

from engine.war.galaxy import Galaxy
from engine.war.rules import Mission, Rules

Member = int
"""Any number that stands for one person. The rules only ask whether two are the same."""

Aim = Literal["free", "defend", "assault", "last-stand"]
Ending = Literal["rift-sealed", "assault-failed", "home-held", "home-fell", "overrun"]


class Front(msgspec.Struct, frozen=True):
    system: int
    aim: Aim
    meter: int
    """The strength that wins it."""

    missions: tuple[Mission, ...]
    """What can be played here: one mission, or in the last chapter one of each group."""

    head_start: int = 0
    """The strength that is on the meter when the chapter opens."""

    stars: int = 0
    """The rank of its prize, from 1 for the least to 3. The last chapter's front has none."""

    prize: int = 0
    """The strength that winning it puts on the last chapter's meter."""

    cuts_off: tuple[int, ...] = ()
    """The invader's systems that lose their way to the rift if this one alone changes hands."""


class Chapter(msgspec.Struct, frozen=True):
    number: int
    """Counted from 1."""

    might: int
    held: tuple[int, ...]
    """The server's systems when the chapter opens. All others are the invader's."""

    fronts: tuple[Front, ...]


class Service(msgspec.Struct, frozen=True):
    """What one member did in one chapter."""

    member: Member
    strength: int
    at: dict[int, int]
    """The strength that they gave at each front, by its system."""

    alone: int
    """The strength that they gave in solo games and against computers."""

    puzzles: int
    met: tuple[Member, ...]
    final_blows: int
    """How many meters a result of theirs filled."""


class Record(msgspec.Struct, frozen=True):
    """A closed chapter. Only `services` ever changes, after a void."""

    chapter: Chapter
    filled: dict[int, int]
    """The strength on each front's meter, by its system."""

    strength: int
    """All that members gave in the chapter."""

    freed: tuple[int, ...]
    defended: tuple[int, ...]
    lost: tuple[int, ...]
    services: tuple[Service, ...]
    """Whoever gave most comes first. Among equals it is whoever took part first."""

    @property
    def prizes(self) -> int:
        return sum(front.prize for front in self.chapter.fronts if front.system in self.freed + self.defended)

    @property
    def held(self) -> tuple[int, ...]:
        """The server's systems after the chapter."""
        return tuple(sorted({*self.chapter.held, *self.freed} - {*self.lost}))


class War(msgspec.Struct, frozen=True):
    rules: Rules
    seed: str
    length: int
    galaxy: Galaxy
    records: tuple[Record, ...]
    chapter: Chapter | None
    """The open chapter, or None once the war is over."""

    @property
    def held(self) -> tuple[int, ...]:
        """The server's systems now."""
        return self.records[-1].held if self.records else self.galaxy.held

    @property
    def ending(self) -> Ending | None:
        if self.chapter:
            return None
        last = self.records[-1]
        if last.chapter.number < self.length:
            return "overrun"
        if last.chapter.fronts[0].aim == "assault":
            return "rift-sealed" if last.freed else "assault-failed"
        return "home-held" if last.defended else "home-fell"

    @property
    def won(self) -> bool:
        return self.ending in ("rift-sealed", "home-held")
