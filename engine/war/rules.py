"""The shape of `assets/war.toml`, whose comments explain each number."""

import msgspec

from engine.game import Skill


class _Table(msgspec.Struct, frozen=True, rename="kebab", forbid_unknown_fields=True):
    pass


class Strength(_Table, frozen=True):
    played: int
    beat_one: int
    beat_several: int
    box: int
    solo_won: int
    solo_lost: int
    computer_won: dict[Skill, int]
    computer_lost: dict[Skill, int]
    puzzle: int
    most_puzzles: int
    best_games: tuple[int, ...]


class Prize(_Table, frozen=True):
    fixed: int
    percent: int


class Meters(_Table, frozen=True):
    least_might: int
    front: int
    cut_off: int
    finale: int
    least_left: int
    prizes: tuple[Prize, ...]


class GalaxyRules(_Table, frozen=True):
    held: int
    names: tuple[str, ...]


class Mission(_Table, frozen=True):
    """The game that is played at a front."""

    key: str
    game: str
    settings: dict[str, str]
    minutes: int
    alone: bool = False


class Rules(_Table, frozen=True):
    strength: Strength
    meters: Meters
    galaxy: GalaxyRules
    missions: dict[str, tuple[Mission, ...]]
    """Groups of missions. A chapter has one front for each group."""
