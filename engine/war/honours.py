"""Who is remembered for what: governors and honours, and their correction after a void."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import Literal

import msgspec
from msgspec.structs import replace

from engine.war.state import Member, Record, War
from engine.war.tally import Contribution, Tally

Title = Literal["champion", "defender", "comrade", "ace", "codebreaker", "finisher", "stalwart"]


class Honour(msgspec.Struct, frozen=True):
    title: Title
    member: Member
    figure: int
    """By title: strength in all, strength in defence, people met, strength alone, puzzles solved, meters
    filled, or chapters taken part in."""


def leader(record: Record, system: int) -> Member | None:
    """Who gave most at a front. Among equals it is whoever gave more in the whole chapter."""
    there = [service for service in record.services if system in service.at]
    return max(there, key=lambda service: service.at[system]).member if there else None


def governors(war: War) -> dict[int, Member]:
    """The governor of each system that has one: whoever gave most to free it, or else first to defend it."""
    seats: dict[int, Member] = {}
    for record in war.records:
        for system in (*record.freed, *record.defended):
            if (member := leader(record, system)) is not None:
                seats.setdefault(system, member)
        for system in record.lost:
            seats.pop(system, None)
    return seats


def honours(war: War) -> list[Honour]:
    """Each title for whoever has its highest figure among those who have no title yet."""
    figures: dict[Title, Counter[Member]] = defaultdict(Counter)
    met: dict[Member, set[Member]] = defaultdict(set)
    for record in war.records:
        for service in record.services:
            member = service.member
            met[member].update(service.met)
            figures["champion"][member] += service.strength
            figures["defender"][member] += sum(service.at.get(system, 0) for system in record.defended)
            figures["comrade"][member] = len(met[member])
            figures["ace"][member] += service.alone
            figures["codebreaker"][member] += service.puzzles
            figures["finisher"][member] += service.final_blows
            figures["stalwart"][member] += 1
    given: dict[Member, Honour] = {}
    for title, counts in figures.items():
        for member, figure in counts.most_common():
            if figure and member not in given:
                given[member] = Honour(title, member, figure)
                break
    return list(given.values())


def recount(war: War, number: int, contributions: Iterable[Contribution]) -> War:
    """Credits a closed chapter to the contributions that still count. What it won and lost stays."""
    records = tuple(
        replace(record, services=Tally(war.rules.strength, record.chapter, contributions).services)
        if record.chapter.number == number
        else record
        for record in war.records
    )
    return replace(war, records=records)
