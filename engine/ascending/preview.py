"""What a shot is likely to do. No dice are drawn, so a preview foretells nothing of the tremor."""

from collections import Counter
from typing import NamedTuple

from engine.ascending import referee, tremor
from engine.ascending.actions import Cruise, Flick, Shot
from engine.ascending.board_queries import Position
from engine.ascending.events import Loss
from engine.ascending.flicks import ship_at_start
from engine.ascending.physics import Point
from engine.ascending.trial_moves import NO_SLIP, Arrival, Harm, ShotTrials, Trial
from engine.moves import Refused

_TRIALS = 144


class Risk(NamedTuple):
    harm: Harm
    chance: float
    enemies: list[int]
    """The enemy ships that are behind it in any trial."""

    causes: list[Loss]
    """The ways in which a ship is lost."""


class Preview(NamedTuple):
    perfect: Trial
    """The shot without any tremor."""

    exact: bool
    """Whether the shot has no tremor. Otherwise the chances are estimates, and none is a certainty."""

    spread_degrees: float
    """The most that the bearing can be off, either way."""

    far: float
    """The longest slide, if nothing is in the way."""

    stops: list[Point]
    """Where the ship stops in each of the equally likely trial shots."""

    chance: float
    """The chance of achieving the target or, without one, of ending in the orbit that the aim leads to."""

    arrivals: list[Arrival]
    """What the ship may do if it reaches its orbit, the likeliest first."""

    win_chance: float
    """The chance that the player can afterwards attack the target and win."""

    strength: int | None
    """The attack on the target: the usual one where it wins, and otherwise the best, if there is any."""

    risks: list[Risk]
    """All that the shot may cost the player, the likeliest first."""


def preview(pos: Position, shot: Shot) -> Preview:
    """Tries a shot over the whole range of the tremor. Refuses an illegal one, and a flick by eye."""
    if pos.board.by_eye and isinstance(shot, Flick):
        raise Refused("by-eye")
    referee.check(pos, shot)
    scatter = tremor.Scatter(0, 0)
    if not isinstance(shot, Cruise):
        scatter = tremor.scatter(pos, ship_at_start(pos, shot), shot.power)
    shots, exact = ShotTrials(pos, shot), not any(scatter)
    perfect = shots.run(NO_SLIP)
    trials = [perfect] if exact else list(shots.sample(tremor.typical_slips(_TRIALS)))
    if shot.intent:
        hits = [trial for trial in trials if trial.achieved]
    else:
        hits = [trial for trial in trials if trial.orbit is not None and trial.orbit == perfect.orbit]
    arrivals = Counter(trial.arrival for trial in hits if trial.arrival)
    return Preview(
        perfect=perfect,
        exact=exact,
        spread_degrees=scatter.degrees,
        far=pos.mat.cruise_way(shot.power)
        if isinstance(shot, Cruise)
        else pos.mat.way(shot.power + scatter.power),
        stops=[trial.path[-1] for trial in trials],
        chance=len(hits) / len(trials),
        arrivals=[arrival for arrival, _ in arrivals.most_common()],
        win_chance=sum(trial.wins for trial in trials) / len(trials),
        strength=_strength(trials),
        risks=_risks(trials),
    )


def _strength(trials: list[Trial]) -> int | None:
    if winning := Counter(trial.strength for trial in trials if trial.wins):
        return winning.most_common()[0][0]
    return max((trial.strength for trial in trials if trial.strength is not None), default=None)


def _risks(trials: list[Trial]) -> list[Risk]:
    risks = []
    for harm, count in Counter(harm for trial in trials for harm in trial.harms).most_common():
        enemies = {enemy for trial in trials for enemy in trial.harms.get(harm, ())}
        lost = (trial.losses for trial in trials if harm.kind == "lost" and harm in trial.harms)
        causes = {losses[harm.subject] for losses in lost}
        risks.append(Risk(harm, count / len(trials), sorted(enemies), sorted(causes)))
    return risks
