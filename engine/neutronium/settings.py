"""What a table, a seat and a standing order can choose."""

from engine.neutronium.levels import LAST_LEVEL, NEW_AT
from engine.neutronium.pack import RACES
from engine.neutronium.state import Options
from engine.setup import Choices, Setting

LENGTHS = {
    "full": (1, LAST_LEVEL),
    "evening": (2, 4),
    "intro": (1, 2),
    **{f"level-{level}": (level, level) for level in NEW_AT},
}
"""The first and last level of each preset. An evening stays on the small board."""

LEVEL_ONE = Setting("level-one", ("by-turns", "at-once"), "by-turns", unanimous=("at-once",))

SETTINGS = (
    Setting("length", tuple(LENGTHS), "full"),
    Setting("board", ("growing", "large"), "growing"),
    Setting("map", ("hidden", "open-later", "open"), "hidden"),
    Setting("colonies", ("any-three", "strict"), "any-three"),
    Setting("victory", ("checklist", "book"), "checklist"),
    Setting("cycles", ("1", "2", "3", "4", "5", "6", "8", "10", "0"), "5"),
    LEVEL_ONE,
)
RACE = Setting("race", ("any", *RACES), "any")

ORDERS = (
    Setting("routine", ("no", "yes"), "no"),
    Setting("routine-tribute", ("0", "5", "10", "20", "50", "any"), "10"),
    # "worth-it" also spends NP before and after the roll, and "tribute" acts only to dodge one.
    Setting("routine-rerolls", ("worth-it", "tribute", "never"), "worth-it"),
    Setting("routine-cards", ("gains", "building", "jumps"), "gains,building,jumps", many=True),
    # "idle" rolls unless the player holds a card or could navigate, pay or place a free colony.
    Setting("roll", ("ask", "idle", "always"), "ask"),
    # "never" takes every roll as it falls, with neither Foresight nor Correction.
    Setting("reroll", ("ask", "never"), "ask"),
    # "enough" plays just the Recruits that turn a fight, if the hand has them.
    Setting("defend", ("ask", "enough", "never"), "ask"),
    Setting("fate", ("ask", "accept"), "ask"),
    Setting("payments", ("ask", "always"), "ask"),
)


def level_one_at_once(settings: Choices) -> bool:
    return settings.get(LEVEL_ONE.key) == "at-once"


def options_from(settings: Choices) -> Options:
    first, last = LENGTHS[settings["length"]]
    large_from = LAST_LEVEL if settings["length"] == "evening" else 1 if settings["board"] == "large" else 3
    open_from = {"hidden": LAST_LEVEL + 1, "open-later": max(first, large_from) + 1, "open": first}
    return Options(
        first_level=first,
        last_level=last,
        large_from=large_from,
        open_from=open_from[settings["map"]],
        strict_colonies=settings["colonies"] == "strict",
        book_victory=settings["victory"] == "book",
        cycle_limit=int(settings["cycles"]),
        richest_wins=settings["length"] == "evening",
    )
