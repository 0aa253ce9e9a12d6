"""Why a computer player, or a hint, makes a move."""

from typing import Literal, NamedTuple

Reason = Literal[
    "explore",  # see what a place and its tile are
    "settle",  # occupy a free planet
    "reinforce",  # bring a troop to a planet of one's own, to build or mine with
    "shipyard",  # gather ships for a starbase or megastructure
    "besiege",  # gather ships against a planet
    "hunt",  # bring an enemy ship into range
    "ram",  # trade a ship for one that matters more
    "defend",  # keep a threatened planet from being attacked
    "shortcut",  # use an artifact or a wormhole
    "study",  # reach or use an ancient library
    "fleet",  # put ships on the mat to fly next turn
    "minefield",
    "secure",  # a building makes the planet score
    "unlock",  # a new troop or ship
    "research",  # the next technology
    "megastructure",
    "mine",
    "recall",  # free troops for use elsewhere
    "mission",
    "relic",
    "attack",  # end the turn with the best attacks
    "done",  # nothing more is worth doing
]


class Worth(NamedTuple):
    """The value of a move, roughly in VP, and the main reason for it."""

    value: float
    reason: Reason


NOTHING = Worth(0.0, "done")
