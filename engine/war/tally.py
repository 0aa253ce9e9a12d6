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
        opponents, before = _opponents(played), self._from_games(rules)
        same = [game for game in self.best if opponents and game[1] == opponents]
        if same and same[0][0] >= value:
            return 0
        games = [*(game for game in self.best if game not in same), (value, opponents)]
        self.best = sorted(games, key=itemgetter(0), reverse=True)[: len(rules.best_games)]
        return self._from_games(rules) - before

    def service(self, member: Member) -> Service:
        strength, met = sum(self.at.values()), tuple(sorted(self.met - {member}))
        return Service(member, strength, {**self.at}, self.alone, self.puzzles, met, self.final_blows)

    def _from_games(self, rules: Strength) -> int:
        return sum(game[0] * share // 100 for game, share in zip(self.best, rules.best_games, strict=False))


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
            self.add(played)

    def add(self, played: Contribution) -> list[Gift]:
        """Counts one more contribution, and says what it did for each member who played it out."""
        stayed, gifts, added = played.stayed, [], 0
        at_its_front = played.system in (self.open or self._meters)
        for member in stayed:
            account = self._accounts[member]
            strength = account.enter(self._rules, played, member)
            if at_its_front:
                account.present = played.system
            if len(stayed) > 1:
                account.met.update(stayed)
            elif played.kind != "puzzle":
                account.alone += strength
            gifts.append(Gift(member, strength, self.present_front(member), False))
            added += strength
        return self._land(gifts) if added else gifts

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

    def _land(self, gifts: list[Gift]) -> list[Gift]:
        """Puts a table's strength on the meters all at once, so that the order of its seats means nothing."""
        for gift in gifts:
            if gift.strength:
                at = self._accounts[gift.member].at
                at[gift.system] = at.get(gift.system, 0) + gift.strength
                self.filled[gift.system] += gift.strength
                self.strength += gift.strength
        for index, gift in enumerate(gifts):
            if gift.strength and gift.system in self.open and self._is_full(gift.system):
                self._accounts[gift.member].final_blows += 1
                gifts[index] = replace(gift, filled=True)
        self.open = [system for system in self.open if not self._is_full(system)]
        return gifts

    def _is_full(self, system: int) -> bool:
        return self.filled[system] >= self._meters[system]


def strength_of(rules: Strength, contributions: Iterable[Contribution]) -> int:
    """What one week's contributions give in all. It measures a server before its war begins."""
    accounts: dict[Member, _Account] = defaultdict(_Account)
    return sum(accounts[m].enter(rules, played, m) for played in contributions for m in played.stayed)
