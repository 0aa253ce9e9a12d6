"""An encoded image with its file name and alt text."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Picture:
    filename: str
    data: bytes = field(repr=False)
    alt: str
