"""A table as it is stored. A new field needs a default or a migration, and a renamed one its old `name`."""

from typing import Literal

import msgspec

from bot.store.presence import (
    Absent,
    Departed,
    Excused,
    GivenUp,
    Handover,
    Holding,
    Playing,
    Presence,
    Resigned,
)
from engine.dice import Draw
from engine.game import AnyGame, Skill
from engine.moves import Seat
from engine.plans import Stop
from engine.setup import Entrant, Outcome

Status = Literal["lobby", "running", "paused", "finished", "abandoned"]
Actor = Literal["person", "computer", "order", "clock", "at-once"]
NewsReason = Literal[
    "joined",
    "host",
    "invited",
    "removed",
    "closed",
    "paused",
    "resumed",
    "moved",
    "changed",
    "out-of-sight",
    "absent",
    "excused",
    "unattended",
    "replaced",
    "alone",
    "over",
    "seated",
]
LobbyNews = Literal["new-lobby", "computers", "still-there", "dropped", "started", "expired"]

MISSES_UNTIL_AWAY = 3


class Occupant(msgspec.Struct, omit_defaults=True):
    """The person or computer in a seat."""

    name: str
    """Empty once its person has had their data erased."""

    username: str = ""
    user_id: int | None = None
    skill: Skill | None = None
    """Set when a computer plays the seat, also after its person has resigned."""

    presence: Presence = msgspec.field(default_factory=Playing)
    picks: dict[str, str] = {}
    orders: dict[str, str] = {}
    plan: str = ""
    """Their order of the game's `plan_type`, as JSON."""

    gave_orders: bool = False
    """Whether they have given orders at this table, rather than only brought some along."""

    agreed: bool = False
    """Whether they have agreed to the lobby's settings that need everyone's consent."""

    wishes: dict[str, str] = {}
    """What they ask for that needs everybody's consent: `end`, `pause` or a setting's value."""

    paused_alone: float = 0.0
    """The seconds for which they have held up the game without the others' consent."""

    seen_at: float = 0.0
    """When they last did something at the table, for as long as it is live."""

    asked_at: float | None = None
    """When the lobby asked whether they are still there, until they answer."""

    guest: bool = False
    hand_seen: int = -1
    """The last log entry when they looked at their hand."""

    caught_up: int = 0
    """The last log entry when they asked what they had missed."""

    since: int = 0
    """The log entry with which they took the seat. It is 0 for whoever began the game in it."""

    moved: bool = False
    """Whether they have made a move themselves, or by orders that they gave at this table."""

    predecessors: list["Occupant"] = []
    """Those who held the seat before, in order. They know its secrets."""

    rating: tuple[int, int] | None = None
    """Their rating before and after the game."""

    provisional: bool = False
    """Whether that rating was still provisional."""

    @property
    def person(self) -> int | None:
        """The user who plays this seat now."""
        return self.user_id if self.skill is None else None

    @property
    def resigned(self) -> bool:
        return isinstance(self.presence, Resigned)

    @property
    def departed(self) -> bool:
        return isinstance(self.presence, Departed)

    @property
    def is_computer(self) -> bool:
        """Whether the occupant is a computer in its own right, and not a person who has resigned."""
        return self.skill is not None and not self.resigned

    @property
    def history(self) -> list["Occupant"]:
        """Everybody who has held the seat, ending with this occupant."""
        return [*self.predecessors, self]

    def holder_at(self, entry: int) -> "Occupant":
        """Who held the seat at a log entry."""
        return next(occupant for occupant in reversed(self.history) if occupant.since <= max(entry, 0))

    @property
    def left(self) -> int:
        """The log entry at which they gave up the seat, or 0 if they have not."""
        return self.presence.since if isinstance(self.presence, GivenUp) else 0

    @property
    def handover(self) -> Handover | None:
        return self.presence.handover if isinstance(self.presence, Holding) else None

    @property
    def offered_to(self) -> int | None:
        """The person to whom the seat is on its way."""
        return self.handover.to if self.handover and isinstance(self.handover.to, int) else None

    @property
    def misses(self) -> int:
        """How many times in a row their clock has run out, while they still make their own moves."""
        return self.presence.misses if isinstance(self.presence, Playing) else 0

    @property
    def absent(self) -> bool:
        """Whether a computer keeps the seat until they are back, without their having asked for it."""
        return isinstance(self.presence, Excused | Absent | Departed)

    @property
    def away(self) -> bool:
        """Whether a computer makes all this person's moves, because they are absent or asked for it."""
        return self.person is not None and (self.absent or self.orders.get("away") == "yes")

    def is_out_of_time(self, turn: int) -> bool:
        return isinstance(self.presence, Playing) and self.presence.timed_out == turn


class Wait(msgspec.Struct):
    """An unbroken stretch of time in which the table waits for one seat's decision or answer."""

    seat: Seat
    turn: int
    opened: int
    """The log entry that began it."""

    since: float
    deadline: float | None = None
    """When the seat's clock runs out, as long as it runs."""

    resting: bool = False
    """Whether play is between two stages, so that any person may go on."""

    stop: Stop | None = None
    """Why the seat's orders have left this wait to its player."""

    silent_at: float | None = None
    """When the seat will have kept the table waiting for a week, as long as no clock runs for it."""

    by: int | None = None
    """The person who has caused this call, if they could do so again and again."""


class Pause(msgspec.Struct):
    since: float
    by: Seat | None = None
    """The seat whose player has called it alone."""


class Clock(msgspec.Struct, omit_defaults=True):
    """The time that one seat has for its decisions in one turn."""

    seat: Seat
    turn: int
    allowed: float
    used: float = 0.0
    started: float | None = None
    """Since when it has been running, or when it starts. That time is not yet part of `used`."""

    silence: bool = False
    """Whether it counts the week for which a table waits on a seat that has no running clock."""


class News(msgspec.Struct):
    """Something that one person is told once."""

    user_id: int
    reason: NewsReason | LobbyNews
    revision: int
    by: int | None = None
    """The person who has caused it, if they could do so again and again."""


class Mention(msgspec.Struct, omit_defaults=True):
    """A person whom a log entry names besides its seat. The log itself holds no names."""

    name: str
    user_id: int | None = None


class Series(msgspec.Struct, omit_defaults=True):
    """The run of games that a table counts for, which one of the features keeps."""

    kind: str
    """It is also the name of the button handler that shows the series."""

    id: str
    name: str
    punctual: bool = False
    """Whether other tables wait for this one, so that it never stands still for long."""

    carries_over: bool = False
    """Whether a game that is played out leads its players on to the next stage."""

    part: str = ""
    """Which part of the series the table is for, if it has several that are played differently."""

    @property
    def key(self) -> str:
        """What the matchmaker is asked for."""
        return f"{self.id}/{self.part}" if self.part else self.id


class Table(msgspec.Struct, omit_defaults=True):
    id: str
    guild_id: int
    channel_id: int | None
    game: str
    pack: str
    status: Status
    host: int | None
    occupants: list[Occupant] = msgspec.field(name="sitters")
    settings: dict[str, str]
    """The settings of the table's game."""

    common_settings: dict[str, str] = msgspec.field(name="customs")
    """The settings that every game has: clock, hints and language."""

    series: Series | None = None
    tutorial: bool = False
    imported: bool = False
    """Whether the game was played elsewhere. Its host is whoever imported it."""

    changed_at: float = 0.0
    revision: int = 0
    board_revision: int = msgspec.field(default=0, name="edition")
    """Counts the changes that the board must show."""

    reposted: int = 0
    """The last board revision that was asked for as a new message."""

    seats_wanted: int | None = None
    """The number of occupants with which the lobby starts by itself."""

    computers_offered: bool = False
    alert_at: float | None = None
    """When the members who asked for it are to be told of this lobby."""

    followers: list[int] = []
    """The spectators who are told how the game ends."""

    for_feed: bool = False
    """Whether the game was finished while its server had a home, to whose feed the result goes."""

    entrants: list[Entrant] = []
    seed: str = ""
    later_seeds: dict[int, str] = {}
    """The seeds that took over after a backup was restored, by the log entry at which each did."""

    drawn: int = 0
    last_entry: int = -1
    decision: int = 0
    """The log entry that opened the pending decision. The log only grows, so no number comes twice."""

    wait: Wait | None = None
    clocks: list[Clock] = []
    pause: Pause | None = None
    still_since: float | None = None
    """Since when play has stood still: in a pause or a break, or while it waits for somebody to be back."""

    interrupted: bool = False
    """Whether the board cannot be shown, which stops the clock."""

    time_lost: float = 0.0
    """How much of its server's lost time the table's clocks have been moved on by."""

    lost_since_saved: float = 0.0
    """How much of that was lost since the table was last saved. It is set when the table is loaded."""

    invited: list[Occupant] = []
    """The people who have been asked to a rematch, and have not yet joined it."""

    news: list[News] = []
    mentions: dict[int, Mention] = {}
    """The person whom each log entry names, for the entries that name one."""

    side_waits: list[Wait] = msgspec.field(default_factory=list, name="invitations")
    """The waits for answers that do not hold up play, such as to a trade offer."""

    undoable: list[int] = []
    """Entries that `undo_seat` can still take back."""

    undo_seat: Seat | None = None
    outcome: Outcome | None = None
    """Each seat's result. A seat can have had several people, whom `final_places.ranking` ranks."""

    voided: bool = False

    @property
    def live(self) -> bool:
        return self.status in ("lobby", "running", "paused")

    @property
    def begun(self) -> bool:
        return self.last_entry >= 0

    @property
    def punctual(self) -> bool:
        return self.series is not None and self.series.punctual

    @property
    def carries_over(self) -> bool:
        return self.series is not None and self.series.carries_over

    def series_id(self, kind: str) -> str | None:
        return self.series.id if self.series and self.series.kind == kind else None

    def seed_at(self, entry: int) -> str:
        """The seed of the draws at a log entry."""
        return self.later_seeds.get(max((n for n in self.later_seeds if n <= entry), default=-1), self.seed)

    @property
    def present_seed(self) -> str:
        return self.seed_at(self.last_entry)

    @property
    def language(self) -> str:
        return self.common_settings["language"]

    @property
    def people(self) -> list[Occupant]:
        return [occupant for occupant in self.occupants if occupant.person is not None]

    @property
    def user_ids(self) -> list[int]:
        """The ids of the people who play at the table now."""
        return [occupant.person for occupant in self.occupants if occupant.person is not None]

    @property
    def deadline(self) -> float | None:
        """When the running clock runs out."""
        return self.wait.deadline if self.status == "running" and self.wait else None

    @property
    def answerable_side_waits(self) -> list[Wait]:
        """The side waits on seats other than guests', who can be sent offers but may not answer them."""
        return [wait for wait in self.side_waits if not self.occupants[wait.seat].guest]

    @property
    def stand_ins(self) -> list[Seat]:
        """The seats in which a computer now plays under a person's name."""
        turn = self.wait.turn if self.wait else -1
        return [s for s, o in enumerate(self.occupants) if o.resigned or o.away or o.is_out_of_time(turn)]

    def skip_lost_time(self, time_lost: float) -> None:
        """Moves the clocks and waits on by the time that the server has lost since they were stored."""
        seconds, self.time_lost = time_lost - self.time_lost, time_lost
        if not seconds:
            return
        timers: list[tuple[object, str]] = [(self.pause, "since")]
        timers += [(clock, "started") for clock in self.clocks]
        for occupant in self.occupants:
            timers += [
                (occupant, "asked_at"),
                (occupant.presence, "until"),
                (occupant.presence, "excused_until"),
            ]
        for wait in (self.wait, *self.side_waits):
            timers += [(wait, "since"), (wait, "deadline"), (wait, "silent_at")]
        for holder, name in timers:
            if time := getattr(holder, name, None):
                setattr(holder, name, time + seconds)
        self.lost_since_saved = seconds

    def capacity(self, game: AnyGame) -> int:
        """The most occupants that the lobby takes."""
        return min(filter(None, (self.seats_wanted, game.seat_range(self.settings)[-1])))

    def seat_of(self, user_id: int) -> Seat | None:
        return next(
            (seat for seat, occupant in enumerate(self.occupants) if occupant.person == user_id), None
        )


class Entry(msgspec.Struct, omit_defaults=True):
    """One line of a game's log. The state after it is stored beside it."""

    number: int
    kind: Literal["start", "move", "undo", "note"]
    version: int
    """The `Game.version` under which the action, the events and the state are stored."""

    at: float
    turn: int
    scores: list[int]
    seat: Seat | None = None
    actor: Actor | None = None
    action: msgspec.Raw = msgspec.Raw(b"null")
    events: msgspec.Raw = msgspec.Raw(b"[]")
    draws: list[Draw] = []
    undone: int | None = None
    """The entry that an undo took back."""

    note: str = ""
    """Something that happened to the table rather than in the game: the message `note-<note>`."""

    value: str = ""
    """The new value of the setting that a note is about."""

    stand_ins: list[Seat] = []
    """The seats in which a computer was playing under a person's name."""


class StoredPack(msgspec.Struct, frozen=True):
    digest: str
    version: int
    content: bytes
