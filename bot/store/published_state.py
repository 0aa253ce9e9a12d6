"""What Discord shows of a table, as it is stored. Its fields change under the same rules as a table's."""

import msgspec

from engine.moves import Seat


class Lesson(msgspec.Struct):
    """A rules topic that a tutorial has explained, and the turn in which it did."""

    topic: str
    turn: int


class Leftover(msgspec.Struct, omit_defaults=True):
    """An old board or ping that has yet to be edited or deleted."""

    channel_id: int
    message_id: int
    keep_text: bool = False
    """Whether it holds narration, and so loses only its picture and controls."""

    tries: int = 0


class History(msgspec.Struct):
    """A message of plain narration, to which more can be added."""

    message_id: int
    text: str


class PublishedState(msgspec.Struct, omit_defaults=True):
    """What Discord shows of a table."""

    channel_id: int | None = None
    message_id: int | None = None
    board_revision: int = msgspec.field(default=-1, name="edition")
    last_entry: int = -1
    deadline: float | None = None
    posted_for: tuple[Seat, int] | None = None
    """The person's seat and the turn for which the board was last posted anew."""

    lines: list[str] = []
    """The narration with which the board was posted. An old board is reduced to these lines."""

    told: int = -1
    """The last entry in those lines. Later ones are told afresh at each edit, so a turn reads as one."""

    taught: list[Lesson | str] = []
    """A tutorial's lessons in order. Format version 1 stored only their topics."""

    notified: dict[str, int] = msgspec.field(default_factory=dict, name="called")
    """How many notifications of each reminder schedule have been sent."""

    ping_ids: list[int] = msgspec.field(default_factory=list, name="call_ids")
    """The messages that pinged somebody since the board was posted, which go when it does."""

    history: History | None = None
    """The message above the board into which the narration of finished turns is folded."""

    leftovers: list[Leftover] = []
    blocked: bool = False
    """Discord refused the last post for want of access."""

    in_feed: bool = False
    """The result has been sent to the server's feed, or cannot be."""

    failures: int = 0
    stuck: bool = False
    """The channel has been told that the game cannot go on."""

    @property
    def topics_taught(self) -> list[str]:
        return [lesson if isinstance(lesson, str) else lesson.topic for lesson in self.taught]
