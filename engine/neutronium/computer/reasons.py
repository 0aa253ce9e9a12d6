"""Why a computer player advises a move."""

from typing import Literal

Reason = Literal[
    # Nothing is worth doing before the roll; a better space is within reach, by NP, by reroll or by card.
    "roll", "better-space", "better-odds", "scout",
    # On arrival.
    "draw", "explore", "loot", "core", "nothing-better", "income", "level-goal", "race-bonus", "sector",
    "station",
    # In the face of an enemy.
    "cheapest-way-out", "attack", "recruit", "capture", "turn-the-fight", "keep-cards", "keep-units",
    # Elsewhere.
    "card-pays", "mega-payment", "take-paradox", "more-time", "good-decree", "bad-decree", "smallest-loss",
    "good-deal", "bad-deal", "better-price", "next-level",
]  # fmt: skip

Rating = tuple[float, Reason]
"""What a move is worth in Nn, and the chief reason."""
