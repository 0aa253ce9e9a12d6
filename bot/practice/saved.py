"""What the practice server keeps beside the bot's database: its address, its clock and its channels."""

import errno
import secrets
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import msgspec

Json = dict[str, Any]

_PRIVATE, _THINKING = 1 << 6, 1 << 7


class Message(msgspec.Struct, omit_defaults=True):
    """A message. Its embeds, components and attachments have the shapes of Discord's API."""

    id: int
    channel_id: int
    author_id: int
    timestamp: str
    content: str = ""
    edited_timestamp: str | None = None
    type: int = 0
    flags: int = 0
    embeds: list[Json] = []
    components: list[Json] = []
    attachments: list[Json] = []
    interaction_metadata: Json | None = None
    ping_user_ids: list[int] = []

    @property
    def is_private(self) -> bool:
        return bool(self.flags & _PRIVATE)

    @property
    def is_thinking(self) -> bool:
        return bool(self.flags & _THINKING)


class Thread(msgspec.Struct):
    id: int
    type: int
    name: str
    parent_id: int
    owner_id: int | None
    thread_metadata: Json
    thread_members: dict[int, str]


class Reader(msgspec.Struct):
    """What a member has chosen, and how far they have read."""

    language: str | None = None
    read_up_to: dict[int, int] = {}
    """For each channel, the last message that the member has seen."""

    calls: dict[int, list[int]] = {}
    """For each channel, the unseen messages that notified the member."""


class Saved(msgspec.Struct):
    secret: str = msgspec.field(default_factory=secrets.token_urlsafe)
    port: int = 0
    time: float = 0
    ahead: float = 0
    """The seconds by which the simulated clock is ahead of the host's."""

    readers: dict[int, Reader] = {}
    threads: list[Thread] = []
    messages: list[Message] = []


class Folder:
    """The folder that holds a `Saved` and its messages' attachments. Only its owner may read it."""

    def __init__(self, database: Path) -> None:
        path = database.with_name(f"{database.stem}-server")
        path.mkdir(mode=0o700, parents=True, exist_ok=True)
        self._state, self._attachments = path / "server.json", path / "attachments"
        self._attachments.mkdir(exist_ok=True)

    def load(self) -> Saved | None:
        try:
            return msgspec.json.decode(self._state.read_bytes(), type=Saved)
        except FileNotFoundError:
            return None
        except msgspec.DecodeError as error:
            advice = "It is damaged. Delete it to go on with the same games in empty channels"
            raise OSError(errno.EINVAL, advice, str(self._state)) from error

    def attachments(self) -> dict[str, bytes]:
        return {file.name: file.read_bytes() for file in self._attachments.iterdir() if file.name.isdecimal()}

    def save(self, saved: Saved, attachments: Mapping[str, bytes]) -> None:
        """Writes in an order that leaves a whole state behind wherever the process is killed."""
        stored = {file.name for file in self._attachments.iterdir()}
        for name in attachments.keys() - stored:
            (self._attachments / name).write_bytes(attachments[name])
        (draft := self._state.with_suffix(".new")).write_bytes(msgspec.json.encode(saved))
        draft.replace(self._state)
        for name in stored - attachments.keys():
            (self._attachments / name).unlink()
