"""What a control means, in the 100 characters that Discord keeps for it.

A code reads `<version>|<game>|<decision>|<slot>|<meaning>`, so a control outlives restarts.
"""

import hashlib
import re
from dataclasses import dataclass, field

import msgspec

from bot.games.screens import Form, Intent, Invoke, Move, Open
from engine import codec
from engine.game import AnyGame
from engine.moves import Action, Refused

VERSION = 1
LIMIT = 100

MENU = "s"
"""The meaning of a menu whose chosen value is a code of its own."""

FORM = "f"
"""Begins the meaning of a form. A button with it is answered by the form, which comes back with its code."""

_CODE = re.compile(rf"{VERSION}\|([a-z0-9]{{0,8}})\|([0-9]{{1,7}})\|[0-9]{{1,3}}\|(.+)", re.DOTALL)
_PLACE = re.compile(r"([od])([^|]+)\|([0-9]{1,3})\|(.*)", re.DOTALL)


class UnknownControl(Refused):
    def __init__(self) -> None:
        super().__init__("outdated")


@dataclass(frozen=True)
class CustomId:
    table_id: str
    decision: int
    meaning: str

    @classmethod
    def read(cls, text: str) -> "CustomId | None":
        match = _CODE.fullmatch(text)
        return cls(match[1], int(match[2]), match[3]) if match else None

    @property
    def draft_key(self) -> str | None:
        """Where the meaning is stored, if it did not fit."""
        return self.meaning.removeprefix(FORM)[1:] if self.meaning.startswith(("k", f"{FORM}k")) else None


@dataclass
class CustomIdEncoder:
    """Writes the codes of one message."""

    table_id: str = ""
    decision: int = 0
    drafts: dict[str, str] = field(default_factory=dict)
    """Meanings that must be stored before the message is sent."""

    _slots: int = 0

    def encode(self, intent: Intent | None) -> str:
        # The slot keeps two controls with one meaning apart, as Discord demands.
        head = f"{VERSION}|{self.table_id}|{self.decision}|{self._slots}|"
        self._slots += 1
        meaning = MENU if intent is None else _meaning(intent)
        if len(head) + len(meaning) > LIMIT:
            key = hashlib.sha256(meaning.encode()).hexdigest()[:24]
            # A form must be known for one before anything is read, since its click is not acknowledged.
            self.drafts[key], meaning = meaning, f"{FORM}k{key}" if isinstance(intent, Form) else f"k{key}"
        return head + meaning


def _meaning(intent: Intent) -> str:
    match intent:
        case Move(action):
            return f"m{codec.encode(action).decode()}"
        case Open(panel, draft):
            return f"o{panel}|{intent.page}|{draft}"
        case Invoke(handler, argument):
            return f"d{handler}|{intent.page}|{argument}"
        case Form():
            return f"{FORM}{codec.encode(intent).decode()}"


def intent_of(meaning: str, picked: tuple[str, ...] = ()) -> Open | Invoke:
    if match := _PLACE.fullmatch(meaning):
        return (Open if match[1] == "o" else Invoke)(match[2], match[4], picked, int(match[3]))
    raise UnknownControl


def action_of(meaning: str, rules: type[AnyGame]) -> Action:
    try:
        return codec.decode_action(rules, meaning[1:])
    except (msgspec.DecodeError, UnicodeError):
        raise UnknownControl from None


def form_of(meaning: str) -> Form:
    try:
        return msgspec.json.decode(meaning[1:], type=Form)
    except msgspec.DecodeError:
        raise UnknownControl from None


def fields(argument: str, count: int) -> list[str]:
    """The parts of a button handler's argument."""
    if len(parts := argument.split(":")) != count:
        raise UnknownControl
    return parts


def fields_with_json(argument: str, count: int) -> list[str]:
    """The parts of an argument of which the last is JSON, and may hold colons."""
    if len(parts := argument.split(":", count - 1)) != count:
        raise UnknownControl
    return parts


def number(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,7}", text):
        raise UnknownControl
    return int(text)


def snowflake(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,19}", text) or int(text) >= 2**63:
        raise UnknownControl
    return int(text)
