"""Founds a war, opens each chapter with its fronts and meters, and closes it."""

from collections.abc import Collection, Iterable

from msgspec.structs import replace

from engine.dice import Dice
from engine.war.galaxy import HOME, RIFT, Galaxy, distances, make_galaxy
from engine.war.rules import Mission, Rules
from engine.war.state import Chapter, Front, Record, War
from engine.war.tally import Contribution, Tally

LENGTHS = range(4, 9)
DEFAULT_LENGTH = 6


def found(rules: Rules, seed: str, length: int = DEFAULT_LENGTH, best_week: int = 0) -> War:
    """A war whose first chapter is open. `best_week` is the most that a recent week's play gave."""
    if length not in LENGTHS:
        raise ValueError(f"A war has {LENGTHS[0]} to {LENGTHS[-1]} chapters, not {length}")
    war = War(rules, seed, length, make_galaxy(rules.galaxy, seed), (), None)
    return _with_next_chapter(war, max(rules.meters.least_might, best_week))


def tally(war: War, contributions: Iterable[Contribution] = ()) -> Tally:
    """The open chapter's count."""
    return Tally(war.rules.strength, _open_chapter(war), contributions)


def close(war: War, contributions: Iterable[Contribution]) -> War:
    """Records the open chapter and opens the next.

    The war is lost early if the server has only home left, or would enter the last chapter without a prize.
    """
    chapter, count = _open_chapter(war), tally(war, contributions)
    won = [system for system in count.filled if system not in count.open]
    record = Record(
        chapter,
        count.filled,
        count.strength,
        freed=tuple(system for system in won if system not in chapter.held),
        defended=tuple(system for system in won if system in chapter.held),
        lost=tuple(system for system in count.open if system in chapter.held),
        services=count.services,
    )
    war = replace(war, records=(*war.records, record), chapter=None)
    beaten = chapter.number == war.length - 1 and not any(earlier.prizes for earlier in war.records)
    if chapter.number == war.length or beaten or record.held == (HOME,):
        return war
    return _with_next_chapter(war, max(chapter.might, record.strength))


def finale(war: War) -> Front:
    """The last chapter's front, as it would be if the map, the might and the prizes stayed as they are."""
    return _finale(war, (war.chapter or war.records[-1].chapter).might)


def cut_off(galaxy: Galaxy, held: Collection[int]) -> list[int]:
    """The invader's systems from which every way to the rift leads through the server's."""
    supplied = distances(galaxy.lanes, [RIFT], avoiding=held)
    return [system for system in galaxy.others(held) if system not in supplied]


def _open_chapter(war: War) -> Chapter:
    if war.chapter is None:
        raise ValueError("The war is over, and has no open chapter")
    return war.chapter


def _with_next_chapter(war: War, might: int) -> War:
    number = len(war.records) + 1
    fronts = (_finale(war, might),) if number == war.length else _fronts(war, number, might)
    return replace(war, chapter=Chapter(number, might, war.held, fronts))


def _missions(war: War, number: int) -> list[Mission]:
    """One mission of each group. None comes again before the rest of its group has had its turn."""
    dice = Dice(f"{war.seed}/missions")
    return [dice.shuffled(group)[number % len(group)] for _, group in sorted(war.rules.missions.items())]


def _finale(war: War, might: int) -> Front:
    meters, missions = war.rules.meters, tuple(_missions(war, war.length))
    meter = _percent(might, meters.finale)
    # However well the war went, its last chapter is won by playing.
    most = meter - _percent(might, meters.least_left)
    head_start = min(most, sum(record.prizes for record in war.records))
    if 2 * len(war.held) > len(war.galaxy.systems):
        return Front(RIFT, "assault", meter, missions, head_start)
    return Front(HOME, "last-stand", meter, missions, head_start)


def _fronts(war: War, number: int, might: int) -> tuple[Front, ...]:
    galaxy, meters, held = war.galaxy, war.rules.meters, war.held
    dice = Dice(f"{war.seed}/chapter/{number}")
    missions, stranded = dice.shuffled(_missions(war, number)), cut_off(galaxy, held)
    if missions[-1].alone:
        # The greatest prize is for a game that people can play together.
        missions.reverse()
    systems = dice.shuffled(_contested(war, dice)[: len(missions)])
    fronts: list[Front] = []
    for rank, (system, mission, prize) in enumerate(zip(systems, missions, meters.prizes, strict=True)):
        usual = prize.fixed + might * prize.percent / 100
        least = fronts[-1].prize + 1 if fronts else 1
        fronts.append(
            Front(
                system,
                "defend" if system in held else "free",
                _percent(might, meters.cut_off if system in stranded else meters.front),
                (mission,),
                stars=rank + 1,
                prize=max(least, round(usual * (DEFAULT_LENGTH - 1) / (war.length - 1))),
                cuts_off=tuple(s for s in cut_off(galaxy, {*held, system}) if s not in stranded),
            )
        )
    return tuple(sorted(fronts, key=lambda front: galaxy.systems[front.system].x))


def _contested(war: War, dice: Dice) -> list[int]:
    """The systems in the order in which they become fronts: any that is attacked, then the nearest to free.

    The invader attacks in every second chapter, and after one in which the server won nothing.
    """
    galaxy, held = war.galaxy, war.held
    to_theirs = distances(galaxy.lanes, galaxy.others([*held, *cut_off(galaxy, held)]))
    to_ours = distances(galaxy.lanes, held)
    between = dice.shuffled(galaxy.others((HOME, RIFT)))
    ours = sorted((system for system in between if system in held), key=to_theirs.__getitem__)
    theirs = sorted((system for system in between if system not in held), key=to_ours.__getitem__)
    attacks = len(war.records) % 2 or any(not record.prizes for record in war.records[-1:])
    return [*ours[:1], *theirs, *ours[1:]] if attacks else [*theirs, *ours]


def _percent(amount: int, percent: int) -> int:
    return max(1, (amount * percent + 50) // 100)
