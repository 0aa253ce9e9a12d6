"""Made-up servers that play whole wars through the rules. Their habits are guesses, not measurements."""

from dataclasses import dataclass, field
from importlib.resources import files
from math import exp
from random import Random

import msgspec
from msgspec.structs import replace

from engine.war.chapters import close, found, tally
from engine.war.rules import Rules
from engine.war.tally import Contribution, strength_of

RULES = msgspec.toml.decode((files("assets") / "war.toml").read_bytes(), type=Rules)

HABITS = {(2.5, 3.0): 15, (1.0, 1.5): 35, (0.3, 2.5): 25, (0.3, 0.3): 25}
"""The games and puzzles of a week, and the percentage of members who are keen, regular, puzzlers or rare."""

WIN_CHANCES = {"easy": 0.85, "normal": 0.55, "hard": 0.35, "expert": 0.2}
SOLO_WINS, GIVES_UP, FROM_THE_BOX, FOLLOWS_THE_PLAN = 0.7, 0.06, 0.05, 0.85
SERVER_SWING, MEMBER_SWING, TREND, AWAY = 0.2, 0.3, 0.04, 0.12
"""How a week's mood varies for all and for each, how a server drifts each week, and how often one is away."""


@dataclass
class Server:
    size: int
    seed: str
    habits: list = field(init=False)

    def __post_init__(self):
        chance = Random(f"{self.seed}/{self.size}")
        # Three people who found a war are its players. Onlookers come with size.
        self.habits = chance.choices(list(HABITS)[:2], [15, 35], k=3)
        self.habits += chance.choices(list(HABITS), list(HABITS.values()), k=self.size - 3)
        self.skills = chance.choices(list(WIN_CHANCES), [25, 45, 20, 10], k=self.size)
        self.sociable = chance.uniform(0.35, 0.75)
        self.trend = chance.gauss(0, TREND)
        self.before = chance.choice([0, chance.uniform(0.4, 1)])
        """How much it played before the war, as a share of its play in it. Half of all servers are new."""

    def week(self, number, share=1.0, take=0):
        """A week's play, at no front yet. Each `take` is another way in which the week could go."""
        chance = Random(f"{self.seed}/{self.size}/{number}/{take}")
        mood = share * exp(self.trend * number + chance.gauss(0, SERVER_SWING))
        played, seats = [], []
        for member, (games, puzzles) in enumerate(self.habits):
            if chance.random() < AWAY:
                continue
            zeal = mood * exp(chance.gauss(0, MEMBER_SWING))
            played += [Contribution("puzzle", (member,))] * min(7, _poisson(chance, puzzles * zeal))
            for _ in range(_poisson(chance, games * zeal)):
                if chance.random() < self.sociable:
                    seats.append(member)
                else:
                    played.append(self._table(chance, [member]))
        chance.shuffle(seats)
        while seats:
            table = list(dict.fromkeys(seats[-12:]))[: chance.choice([2, 2, 3, 4])]
            for member in table:
                del seats[seats.index(member, max(0, len(seats) - 12))]
            played.append(self._table(chance, table))
        chance.shuffle(played)
        return played

    def _table(self, chance, members):
        gave_up = tuple(member for member in members if chance.random() < GIVES_UP)
        stayed = [member for member in members if member not in gave_up]
        if gave_up and len(stayed) < 2:
            return Contribution("table", tuple(members), tuple(stayed), gave_up=gave_up, played_out=False)
        if len(members) > 1:
            kind = "box" if chance.random() < FROM_THE_BOX else "table"
            return Contribution(kind, tuple(members), (chance.choice(stayed),), gave_up=gave_up)
        alone, skill = tuple(members), self.skills[members[0]]
        return Contribution("table", alone, alone * (chance.random() < WIN_CHANCES[skill]), computer=skill)

    def best_week_before(self, rules):
        weeks = (self.week(-number, self.before) for number in range(4 if self.before else 0))
        return max((strength_of(rules.strength, week) for week in weeks), default=0)


def _poisson(chance, mean):
    count, waited = 0, chance.expovariate(1)
    while waited < mean:
        count, waited = count + 1, waited + chance.expovariate(1)
    return count


def deploy(war, week, chance, follows=FOLLOWS_THE_PLAN):
    """Sends each game to a front: by chance, or to the greatest prize for what its meter lacks."""
    count, deployed = tally(war), []
    for played in week:
        if played.kind != "puzzle":
            alone = len(played.members) == 1
            fronts = [f for f in war.chapter.fronts if alone or not all(m.alone for m in f.missions)]
            fronts = [front for front in fronts if front.system in count.open] or fronts
            front, mission, agrees, solo_won = (chance.random() for _ in range(4))
            front = fronts[int(front * len(fronts))]
            if agrees < follows:
                front = min(fronts, key=lambda f: (f.meter - count.filled[f.system]) / (f.prize or 1))
            if alone and front.missions[int(mission * len(front.missions))].alone:
                played = replace(
                    played, kind="solo", winners=played.members * (solo_won < SOLO_WINS), computer=None
                )
            played = replace(played, system=front.system)
        count.add(played)
        deployed.append(played)
    return deployed


def fight(seed, weeks, best_week=0, follows=FOLLOWS_THE_PLAN, rules=RULES):
    """Every state of a war with one chapter for each week, from its founding to its end."""
    wars, chance = [found(rules, seed, len(weeks), best_week)], Random(seed)
    for week in weeks:
        if wars[-1].chapter:
            wars.append(close(wars[-1], deploy(wars[-1], week, chance, follows)))
    return wars
