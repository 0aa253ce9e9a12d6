"""The figures of docs/neutronium-balance.md that `starwarden simulate` does not print.

uv run python -m tests.benchmarks.neutronium_balance clicks|thinking|lengths|evenings|flawless [GAMES]
uv run python -m tests.benchmarks.neutronium_balance endings [GAMES [PLAYERS...]]

Its games are those of `starwarden simulate --seed 1`.
"""

import statistics
import sys
import time
from collections import Counter, defaultdict

from msgspec.structs import replace

from bot.packs import default_pack
from engine.neutronium import events
from engine.neutronium.computer.skills import PROFILES
from engine.neutronium.game import Neutronium
from engine.neutronium.pack import RACES
from engine.selfplay import Match

GAME = Neutronium(default_pack(Neutronium))
TABLES = range(2, 7)
LONGEST_DECISION_MS = 300
STANDING_ORDERS = {
    "roll": "always",
    "reroll": "never",
    "defend": "enough",
    "fate": "accept",
    "payments": "always",
}


def matches(games, players, skill="normal", **settings):
    return (Match(GAME, [skill] * players, f"1:{number}", settings) for number in range(games))


def endings(games, *tables):
    """How full games end at each of these table sizes, who wins them, and how long each level takes."""
    for players in tables or TABLES:
        seats, races, woke, replays, by_level = Counter(), Counter(), Counter(), Counter(), defaultdict(list)
        built, replayed, turns = 0, 0, []
        for match in matches(games, players):
            universe, began, active, collapsed = match.state.universe, 0, set(), []
            for event in (event for _, _, told in match.play() for event in told):
                if isinstance(event, events.RaceBonusChanged):
                    active.add(event.race)
                elif isinstance(event, events.WentBankrupt) and event.collapse:
                    collapsed.append(universe.level)
                elif isinstance(event, events.LevelEnded):
                    by_level[universe.level].append(universe.turn - began)
                    began = universe.turn
            winners = GAME.outcome(match.state).winners
            seats.update(winners)
            races.update(universe.players[seat].race for seat in winners)
            woke.update(active)
            replays.update(collapsed)
            built += universe.ending == "mega-structure"
            replayed += bool(collapsed)
            turns.append(universe.turn)
        print(f"{players} players: built {built / games:.1%}, a level replayed in {replayed / games:.1%}")
        print("  replays by level:", dict(sorted(replays.items())))
        print(f"  turns: median {statistics.median(turns):g}, most {max(turns)}")
        print("  mean turns by level:", {level: round(statistics.mean(of)) for level, of in by_level.items()})
        print("  wins by seat:", *(f"{seats[seat] / games:.1%}" for seat in range(players)))
        for race in RACES:
            print(f"  {race:8} wins {races[race] / games:6.1%}   bonus active {woke[race] / games:6.1%}")


def clicks(games):
    """A move that names a card takes two clicks, since it sits behind "My cards"."""
    for orders in (None, STANDING_ORDERS):
        by_turn = []
        for match in matches(games, 4):
            state, counted = match.state, Counter()
            while (seat := GAME.waiting_on(state)) is not None:
                view = GAME.view(state, seat)
                action = orders and GAME.follow_orders(view, orders)
                counted[GAME.turn(state)] += 0
                if not action:
                    action = GAME.advise(view, "normal", match.thought).action
                    counted[GAME.turn(state)] += 1 + action.secret
                GAME.apply(state, seat, action, match.dice)
            by_turn += counted.values()
        label = "with standing orders" if orders else "without orders"
        median, mean = statistics.median(by_turn), statistics.mean(by_turn)
        print(f"{label}: median {median:g}, mean {mean:.2f} clicks a turn")


def thinking(games):
    spent = []
    for match in matches(games, 4, "hard"):
        while (seat := GAME.waiting_on(match.state)) is not None:
            began = time.process_time()
            action = GAME.advise(GAME.view(match.state, seat), "hard", match.thought).action
            spent.append(1000 * (time.process_time() - began))
            GAME.apply(match.state, seat, action, match.dice)
    p95 = statistics.quantiles(spent, n=20)[-1]
    print(f"{len(spent)} hard decisions: 95th percentile {p95:.1f} ms, slowest {max(spent):.1f} ms")
    print(f"thinking a game: {sum(spent) / games / 1000:.2f} s")
    assert p95 < LONGEST_DECISION_MS, "the target is missed"


def flawless(games):
    """`hard` against a `normal` that never takes its second choice."""
    PROFILES["normal"] = replace(PROFILES["normal"], slip_percent=0)
    wins = 0
    for number in range(games):
        hard = number % 2
        match = Match(GAME, ["normal", "hard"] if hard else ["hard", "normal"], f"1:{number}")
        for _ in match.play():
            pass
        wins += hard in GAME.outcome(match.state).winners
    print(f"hard wins {wins / games:.1%}")


def evenings(games):
    """Prints the default pack's means of an evening for engine/neutronium/preset_lengths.py."""
    for players in TABLES:
        turns = []
        for match in matches(games, players, length="evening"):
            for _ in match.play():
                pass
            turns.append(match.state.universe.turn)
        print(f"{players} players: mean {statistics.mean(turns):.0f}, most {max(turns)} turns")


def lengths(games):
    """Prints the default pack's means for engine/neutronium/preset_lengths.py, and each preset's spread."""
    by_level = defaultdict(lambda: defaultdict(list))
    for settings in ({"length": "full"}, {"length": "intro", "board": "large"}):
        for players in TABLES:
            totals = []
            for match in matches(games, players, **settings):
                universe, began = match.state.universe, 0
                for _, _, told in match.play():
                    if any(isinstance(event, events.LevelEnded) for event in told):
                        by_level[universe.large, universe.level][players].append(universe.turn - began)
                        began = universe.turn
                totals.append(universe.turn)
            print(
                settings, players, f"players: median {statistics.median(totals):g}, most {max(totals)} turns"
            )
    for (large, level), turns in sorted(by_level.items()):
        means = tuple(round(statistics.mean(turns[players])) for players in TABLES)
        print("large" if large else "small", f"{level}: {means},")


if __name__ == "__main__":
    measure = {f.__name__: f for f in (endings, clicks, thinking, lengths, evenings, flawless)}[sys.argv[1]]
    measure(*map(int, sys.argv[2:] or [200]))
