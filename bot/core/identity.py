"""Who asks for something, and the random ids and seeds that tell other things apart."""

import secrets
from dataclasses import dataclass

from engine.moves import Refused


@dataclass(frozen=True)
class Person:
    id: int
    name: str
    username: str
    manager: bool = False
    """Whether they have the Manage Server permission."""


def require_manager(person: Person) -> None:
    if not person.manager:
        raise Refused("managers-only")


_ID_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"


def new_id() -> str:
    """Eight characters that are hard to misread, for a table or a campaign."""
    return "".join(secrets.choice(_ID_LETTERS) for _ in range(8))


def new_seed() -> str:
    return secrets.token_hex(32)
