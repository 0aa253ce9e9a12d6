"""What results give, and where it goes: the running count of a chapter."""

from collections import defaultdict
from collections.abc import Hashable, Iterable
from operator import itemgetter
from typing import Literal

import msgspec
from msgspec.structs import replace

from engine.game import Skill
from engine.war.rules import Strength
from engine.war.state import Chapter, Member, Service

Kind = Literal["table", "solo", "box", "puzzle"]
Way = Literal["people", "solo", "box", "puzzle"] | Skill

_WORTH = itemgetter(0)


class Contribution(msgspec.Struct, frozen=True):
    """A game that has ended, or a solved puzzle."""

    kind: Kind
    members: tuple[Member, ...]
    """The people who began it."""

    winners: tuple[Member, ...] = ()
    system: int | None = None
    """The front at which it was played, if any."""

    computer: Skill | None = None
    """The strongest computer that played the whole game."""

    gave_up: tuple[Member, ...] = ()
    played_out: bool = True
    """False for a game that was won by resignation, or ended without a result."""

    @property
    def stayed(self) -> tuple[Member, ...]:
        """The members who played it to its end."""
        if not self.played_out:
            return ()
        return tuple(m for m in self.members if m not in self.gave_up) if self.gave_up else self.members


class Gift(msgspec.Struct, frozen=True):
    """What one contribution did for one member."""

    member: Member
    strength: int
    system: int
    filled: bool
    """Whether the contribution filled that front's meter."""


def worth(rules: Strength, played: Contribution, member: Member) -> int:
    """What the contribution gives a member for whom it is the chapter's first."""
    won, stayed = member in played.winners, played.stayed
    if member not in stayed:
        return 0
    if played.kind == "puzzle":
        return rules.puzzle
    if played.kind == "solo":
        return rules.solo_won if won else rules.solo_lost
    if len(stayed) == 1:
        against = rules.computer_won if won else rules.computer_lost
        return against[played.computer] if played.computer else 0
    if played.kind == "box":
        return rules.box
    if not won or len(played.winners) >= len(stayed):
        return rules.played
    return rules.beat_one if len(stayed) == 2 else rules.beat_several


def _opponents(played: Contribution) -> Hashable:
    """What games have in common if only the best of them counts, or None for a game that may be repeated."""
    if len(played.stayed) > 1:
        return frozenset(played.stayed)
    return "easy" if played.computer == "easy" else None


class _Account(msgspec.Struct):
    """What one member has done in the chapter so far."""

    best: list[tuple[int, Hashable]] = []
    """The worth and the opponents of the games that count, the best first."""

    from_games: int = 0
    puzzles: int = 0
    present: int | None = None
    at: dict[int, int] = {}
    alone: int = 0
    met: set[Member] = set()
    final_blows: int = 0

    def enter(self, rules: Strength, played: Contribution, member: Member) -> int:
        """Counts the contribution, and returns the strength that it adds."""
        if played.kind == "puzzle":
            self.puzzles += 1
            return rules.puzzle if self.puzzles <= rules.most_puzzles else 0
        value = worth(rules, played, member)
        if len(self.best) == len(rules.best_games) and value <= self.best[-1][0]:
            return 0
        opponents, games = _opponents(played), [*self.best]
        for earlier, against in self.best if opponents else ():
            if against == opponents:
                if earlier >= value:
                    return 0
                games.remove((earlier, against))
        games.append((value, opponents))
        games.sort(key=_WORTH, reverse=True)
        before, self.from_games, self.best = self.from_games, 0, games[: len(rules.best_games)]
        for place, (counted, _) in enumerate(self.best):
            self.from_games += counted * rules.best_games[place] // 100
        return self.from_games - before

    def service(self, member: Member) -> Service:
        strength, met = sum(self.at.values()), tuple(sorted(self.met - {member}))
        return Service(member, strength, {**self.at}, self.alone, self.puzzles, met, self.final_blows)


class Tally:
    """A chapter's meters after its contributions, which must come in the order in which they ended."""

    def __init__(self, rules: Strength, chapter: Chapter, contributions: Iterable[Contribution] = ()) -> None:
        self._rules = rules
        self._accounts: dict[Member, _Account] = defaultdict(_Account)
        self._meters = {front.system: front.meter for front in chapter.fronts}
        self.filled = {front.system: front.head_start for front in chapter.fronts}
        """The strength on each front's meter, by its system. It can be more than the meter asks for."""
        self.open = list(self._meters)
        """The fronts that are not yet won."""
        self.strength = 0
        """All that members have given."""
        for played in contributions:
            # Most of a busy chapter's results add nothing, and need no gifts.
            if any(strengths := self._enter(played)):
                self._land(played, strengths)

    def add(self, played: Contribution) -> list[Gift]:
        """Counts one more contribution, and says what it did for each member who played it out."""
        return self._land(played, self._enter(played))

    def offer(self, member: Member, played: Contribution) -> int:
        """The strength that the contribution would give the member now. Nothing is counted."""
        account = replace(self._accounts.get(member, _Account()))
        return account.enter(self._rules, played, member) if member in played.stayed else 0

    def prospect(self, member: Member, way: Way) -> tuple[int, int]:
        """The least and the most that the member's next game of this way gives, if it is played out.

        Games with people are taken to be in new company. For a table whose people are known, use `offer`.
        """
        stranger = max([member, *self._accounts]) + 1
        if way in ("people", "box"):
            played = Contribution("box" if way == "box" else "table", (member, stranger, stranger + 1))
        elif way in ("solo", "puzzle"):
            played = Contribution(way, (member,))
        else:
            played = Contribution("table", (member,), computer=way)
        return self.offer(member, played), self.offer(member, replace(played, winners=(member,)))

    def present_front(self, member: Member) -> int:
        """The front at which the member last played. If that is won, it is the open one that lacks least."""
        account, fronts = self._accounts.get(member), self.open or self._meters
        if account and account.present is not None and account.present in fronts:
            return account.present
        return min(fronts, key=lambda system: self._meters[system] - self.filled[system])

    @property
    def services(self) -> tuple[Service, ...]:
        """What each member who gave something has done, the greatest strength first."""
        services = [account.service(member) for member, account in self._accounts.items() if account.at]
        return tuple(sorted(services, key=lambda service: -service.strength))

    def _enter(self, played: Contribution) -> list[int]:
        """Enters the contribution in the account of each member who stayed, and returns what each gains."""
        stayed, strengths = played.stayed, []
        at_its_front = played.system in (self.open or self._meters)
        for member in stayed:
            account = self._accounts[member]
            strengths.append(account.enter(self._rules, played, member))
            if at_its_front:
                account.present = played.system
            if len(stayed) > 1:
                account.met.update(stayed)
            elif played.kind != "puzzle":
                account.alone += strengths[-1]
        return strengths

    def _land(self, played: Contribution, strengths: list[int]) -> list[Gift]:
        """Puts a table's strength on the meters all at once, so that the order of its seats means nothing."""
        gifts = [
            Gift(member, strength, self.present_front(member), False)
            for member, strength in zip(played.stayed, strengths, strict=True)
        ]
        won = False
        for gift in gifts:
            if gift.strength:
                at, system = self._accounts[gift.member].at, gift.system
                at[system] = at.get(system, 0) + gift.strength
                self.filled[system] += gift.strength
                self.strength += gift.strength
                won |= system in self.open and self.filled[system] >= self._meters[system]
        return self._win(gifts) if won else gifts

    def _win(self, gifts: list[Gift]) -> list[Gift]:
        """Closes the fronts that these gifts have filled, and credits their givers."""
        self.open = [system for system in self.open if self.filled[system] < self._meters[system]]
        gifts = [replace(gift, filled=gift.strength > 0 and gift.system not in self.open) for gift in gifts]
        for gift in gifts:
            self._accounts[gift.member].final_blows += gift.filled
        return gifts


def strength_of(rules: Strength, contributions: Iterable[Contribution]) -> int:
    """What one week's contributions give in all. It measures a server before its war begins."""
    accounts: dict[Member, _Account] = defaultdict(_Account)
    return sum(accounts[m].enter(rules, played, m) for played in contributions for m in played.stayed)
