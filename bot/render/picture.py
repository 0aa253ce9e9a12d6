"""A finished image."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Picture:
    filename: str
    data: bytes = field(repr=False)
    alt: str
