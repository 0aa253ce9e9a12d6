"""What each level unlocks."""

from typing import Literal

Mechanic = Literal[
    "movement", "artifacts", "foresight", "paradox",
    "navigation", "building", "tribute", "enrichment", "trade",
    "colonies", "decrees", "fate",
    "combat", "capture", "races",
    "stations", "sectors", "mega-structure",
]  # fmt: skip

NEW_AT: dict[int, tuple[Mechanic, ...]] = {
    1: ("movement", "artifacts", "foresight", "paradox"),
    2: ("navigation", "building", "tribute", "enrichment", "trade"),
    3: ("colonies", "decrees", "fate"),
    4: ("combat", "capture", "races"),
    5: ("stations", "sectors", "mega-structure"),
}
LEVEL_OF: dict[Mechanic, int] = {mechanic: level for level, new in NEW_AT.items() for mechanic in new}
LAST_LEVEL = max(NEW_AT)
