"""A state machine of everything that can happen on a server, and what must hold after each step.

`python -m tests.campaigns.server_life STEPS` runs it for that many steps.
"""

import asyncio
import sqlite3
import sys
import tempfile
from collections import Counter, defaultdict
from contextlib import closing, suppress
from itertools import count
from pathlib import Path
from statistics import mean
from typing import ClassVar
from unittest.mock import patch

import pytest
from hypothesis import HealthCheck, Phase, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test

from bot.campaigns import founding_and_closing, ledger, membership, ratings, rematch
from bot.campaigns.standings import standings_of
from bot.tables import (
    computer_moves,
    ending,
    lobby,
    moves,
    orders,
    pause_and_resign,
    privacy,
    seat_handover,
    table_settings,
)
from bot.tables.common_settings import clock_of
from bot.tables.permissions import Person
from bot.tables.publisher_interface import NoAccess, repost_board
from bot.tables.runner import REST
from bot.tables.verify import verify
from engine.moves import Refused
from tests.tables.harness import GAMES, GUILD, MANAGER, PEOPLE, RED, Harness

OUTSIDER = Person(77, "Outsider", "outsider")
TABLES = [
    {"game": "neutronium", "campaign": "Journal"},
    {"game": "neutronium", "campaign": "none", "length": "intro"},
    {"game": "ascending", "campaign": "League", "length": "short"},
]
MOST_LIVE = 2
STEPS_A_SERVER = 100

picks = st.integers(0, 11)
anybody = st.sampled_from([*PEOPLE, MANAGER])


class ServerLife(RuleBasedStateMachine):
    seen: ClassVar = Counter()
    """How often each step was taken, and each kind of ending reached, over all runs."""

    def __init__(self):
        super().__init__()
        self.folder = tempfile.TemporaryDirectory()
        self.loop = asyncio.new_event_loop()
        self.bot = Harness(Path(self.folder.name) / "starwarden.db")
        self.run(self.bot.start_up())
        self.live, self.ended = [], {}
        self.charged = defaultdict(float)
        self.channels = count(5000)

    def teardown(self):
        self.run(self.bot.shut_down())
        self.loop.close()
        self.folder.cleanup()

    def run(self, coroutine):
        return self.loop.run_until_complete(coroutine)

    def step(self, name, coroutine):
        """Takes a step, which may be refused, and lets the bot finish what follows from it."""

        async def take():
            self.seen["steps"] += 1
            with suppress(Refused):
                await coroutine
                self.seen[name] += 1
            await self.bot.settle()
            await self.look()
            if not self.live and name != "rematch":
                await self.open_another()
            while any(map(computer_moves.pending_auto_move, self.live)):
                await self.pass_time(REST)
                await self.look()

        self.run(take())

    async def open_another(self):
        """Keeps the steps that need a table from being refused for long."""
        there = [person for person in PEOPLE if person.id not in self.bot.discord.departed][:3]
        if there:
            kind, computers = TABLES[len(self.ended) % len(TABLES)], ["easy"] * (len(there) == 1)
            with suppress(Refused):
                await self.bot.start(
                    *there[: 2 + len(self.ended) % 2], computers=computers, clock="5m", **kind
                )
            await self.look()

    async def look(self):
        before, self.live = self.live, await self.bot.read.tables.of_server(GUILD, live=True)
        self.live.sort(key=lambda table: table.channel_id)
        for table_id in {table.id for table in before} - {table.id for table in self.live}:
            self.ended[table_id] = table = await self.bot.table(table_id)
            self.seen[f"ended: {table.outcome.ending if table.outcome else 'abandoned'}"] += 1
            if table.outcome:
                pack, log = (
                    await self.bot.read.packs.get(table.pack),
                    await self.bot.read.log.packed(table_id),
                )
                verdict = verify(table, GAMES[table.game], pack, log)
                assert (verdict.wrong_draw, verdict.wrong_move, verdict.wrong_result) == (None, None, False)

    def table(self, pick):
        if not self.live:
            raise Refused("no-games")
        return self.live[pick % len(self.live)]

    def player(self, pick):
        """A table, and one of its people who is on the server."""
        table = self.table(pick)
        there = [
            p for p in (*PEOPLE, MANAGER) if p.id in table.user_ids and p.id not in self.bot.discord.departed
        ]
        if not there:
            raise Refused("not-seated")
        return table, there[pick // MOST_LIVE % len(there)]

    async def as_player(self, pick, use_case, *args):
        table, person = self.player(pick)
        await self.bot.apply(table.id, use_case, person, *args)

    def on_the_clock(self, table):
        """Whose time is passing at the table, by the rule and not by the stored clock."""
        wait = table.wait
        if table.status != "running" or wait.resting or not clock_of(table):
            return None
        occupant = table.occupants[wait.seat]
        if occupant.person is None or occupant.away or occupant.timed_out == wait.turn:
            return None
        return table.id, wait.seat, occupant.since, wait.turn

    async def pass_time(self, seconds):
        """Lets time pass, but no further than the first clock that runs out."""
        running = {key: clock_of(t) - self.charged[key] for t in self.live if (key := self.on_the_clock(t))}
        seconds = min([seconds, *running.values()])
        await self.bot.wait(seconds)
        for key, left in running.items():
            self.charged[key] += seconds
            if left <= seconds:
                self.seen["clock ran out"] += 1
                for other in [other for other in self.charged if other[:2] == key[:2]]:
                    del self.charged[other]

    @initialize(kind=st.sampled_from(TABLES), seats=st.integers(2, 3))
    def begin(self, kind, seats):
        for game, name in (("neutronium", "Journal"), ("ascending", "League")):
            self.run(founding_and_closing.found(self.bot.service, GUILD, game, name, RED))
        self.open(kind, PEOPLE, seats, "5m", at_once=True)
        self.move(0, 5)

    @rule(
        kind=st.sampled_from(TABLES),
        people=st.permutations(PEOPLE),
        seats=st.integers(1, 3),
        clock=st.sampled_from(["5m", "5m", "off"]),
        at_once=st.booleans(),
    )
    def open(self, kind, people, seats, clock, at_once):
        async def open_table():
            there = [person for person in people if person.id not in self.bot.discord.departed][:seats]
            if len(self.live) >= MOST_LIVE or not there:
                raise Refused("too-many-games")
            computers = ["easy"] * (len(there) == 1 or (seats == 2 and not at_once))
            opening = self.bot.start if at_once else self.bot.open
            await opening(*there, computers=computers, clock=clock, **kind)

        self.step("open", open_table())

    @rule(
        pick=picks, person=st.sampled_from(PEOPLE), use_case=st.sampled_from([lobby.join, lobby.leave, None])
    )
    def gather(self, pick, person, use_case):
        async def act():
            if person.id in self.bot.discord.departed or use_case is None:
                await self.bot.apply(self.table(pick).id, lobby.start, MANAGER)
            else:
                await self.bot.apply(self.table(pick).id, use_case, person)

        self.step("gather", act())

    @rule(pick=picks, times=st.sampled_from([1, 1, 2, 5, 25]))
    def move(self, pick, times):
        async def play():
            table = self.table(pick)
            if table.status == "lobby":
                await self.bot.apply(table.id, lobby.start)
            elif table.status == "paused":
                await self.as_player(pick, pause_and_resign.resume, table.channel_id)
            for _ in range(times):
                table = await self.bot.table(table.id)
                if table.status != "running" or computer_moves.pending_auto_move(table):
                    return
                if (await self.bot.mover(table.id)).id in self.bot.discord.departed:
                    return
                await self.bot.move(table.id)

        self.step("move", play())

    @rule(pick=picks, times=st.sampled_from([3, 10]))
    def move_again(self, pick, times):
        self.move(pick, times)

    @rule(pick=picks)
    def undo(self, pick):
        async def take_back():
            table = self.table(pick)
            user_id = table.occupants[table.undo_seat or 0].person
            await self.bot.apply(table.id, moves.undo, next((p for p in PEOPLE if p.id == user_id), OUTSIDER))

        self.step("undo", take_back())

    @rule(pick=picks, away=st.sampled_from(["yes", "no", None]))
    def give_orders(self, pick, away):
        async def give():
            order = GAMES[self.table(pick).game].orders[pick % len(GAMES[self.table(pick).game].orders)]
            await self.as_player(
                pick, orders.give_orders, {"away": away} if away else {order.key: order.values[-1]}
            )

        self.step("orders", give())

    @rule(pick=picks, resume=st.booleans())
    def pause_or_resume(self, pick, resume):
        async def act():
            await self.as_player(
                pick,
                *(
                    (pause_and_resign.resume, self.table(pick).channel_id)
                    if resume
                    else (pause_and_resign.pause,)
                ),
            )

        self.step("resume" if resume else "pause", act())

    @rule(pick=picks, clock=st.sampled_from(["5m", "off"]))
    def set_clock(self, pick, clock):
        async def act():
            await self.bot.apply(self.table(pick).id, table_settings.configure, MANAGER, {"clock": clock})

        self.step("set clock", act())

    @rule(seconds=st.sampled_from([7, 60, 299, 300]), times=st.sampled_from([1, 1, 6]))
    def wait(self, seconds, times):
        for _ in range(times):
            self.step("wait", self.pass_time(seconds))

    @rule(pick=picks, seat=st.integers(0, 2), to=st.none() | anybody, accept=st.booleans())
    def pass_a_seat(self, pick, seat, to, accept):
        async def act():
            table, by = self.player(pick)
            if to is None:
                await self.bot.apply(table.id, seat_handover.seat_computer, by, seat, "easy")
            elif to.id not in self.bot.discord.departed:
                await self.bot.apply(table.id, seat_handover.offer_seat, by, seat, to)
                await self.bot.apply(
                    table.id, seat_handover.take_seat if accept else seat_handover.decline_seat, to
                )

        self.step("pass a seat", act())

    @rule(pick=picks, really=st.integers(0, 2))
    def resign(self, pick, really):
        self.step(
            "resign",
            self.as_player(pick, pause_and_resign.resign)
            if really == 0
            else self.as_player(pick, pause_and_resign.come_back),
        )

    @rule(pick=picks, outsider=st.booleans())
    def ask_to_end(self, pick, outsider):
        async def ask():
            table, person = (self.table(pick), OUTSIDER) if outsider else self.player(pick)
            effect = ending.effect_of_asking(table, person, self.bot.service.now())
            assert await self.bot.apply(table.id, ending.ask_to_end, person, effect) == effect

        self.step("ask to end", ask())

    @rule(person=st.sampled_from(PEOPLE), event=st.sampled_from(["leaves", "returns", "returns", "erased"]))
    def member(self, person, event):
        async def act():
            if event == "erased":
                await privacy.erase_person(self.bot.service, person.id)
                return
            departed = self.bot.discord.departed
            (departed.add if event == "leaves" else departed.discard)(person.id)
            for table in self.live:
                await self.bot.apply(table.id, pause_and_resign.set_departed, person.id, event == "leaves")

        self.step(event, act())

    @rule(
        pick=picks, person=st.sampled_from(PEOPLE), deed=st.sampled_from(["rematch", "leave", "join", "void"])
    )
    def afterwards(self, pick, person, deed):
        async def act():
            service, begun = self.bot.service, [table for table in self.ended.values() if table.begun]
            if not begun or person.id in self.bot.discord.departed:
                raise Refused("no-games")
            old = await self.bot.table(begun[-1 - pick % len(begun)].id)
            if deed == "void":
                async with service.write() as transaction:
                    await ledger.void(transaction, GUILD, old.game, old.id)
            elif deed != "rematch":
                await getattr(membership, deed)(service, GUILD, old.campaign_id, person)
            elif len(self.live) < MOST_LIVE:
                await rematch.open_rematch(service, old, person, next(self.channels))

        self.step(deed, act())

    @rule(
        seconds=st.sampled_from([3, 600, 90_000]),
        event=st.sampled_from(["restart", "ahead", "back", "blocked"]),
    )
    def mishap(self, seconds, event):
        async def act():
            bot = self.bot
            if event == "restart":
                await bot.restart(down_for=seconds)
            elif event == "blocked":
                await self.without_access(min(seconds, 600))
            else:
                await bot.set_host_clock(seconds if event == "ahead" else -seconds)

        self.step(event, act())

    async def without_access(self, seconds):
        for failure in (NoAccess(), None):
            self.bot.discord.failure = failure
            for table in self.live:
                await self.bot.apply(table.id, repost_board)
            await self.bot.wait(seconds if failure else 0)

    @invariant()
    def somebody_can_act_and_has_been_told(self):
        for table in self.live:
            told = {
                (ping.user_id, ping.key) for table_id, ping in self.bot.discord.pings if table_id == table.id
            }
            present = [o.person for o in table.people if not o.departed]
            if not present:
                assert ending.effect_of_asking(table, OUTSIDER, self.bot.service.now()) in ("win", "end")
            elif table.status == "lobby":
                assert table.host in present
                assert all(
                    (news.user_id, f"news {news.revision} {news.user_id}") in told for news in table.news
                )
            elif table.status == "paused":
                assert {user_id for user_id, key in told if key.startswith("news")} >= {
                    o.person for o in table.people if not o.departed and not o.predecessors
                }
            elif table.wait.resting:
                called = {user_id for user_id, key in told if key.startswith(f"break {table.wait.opened} ")}
                assert called & set(present) or all(o.away or o.departed for o in table.people)
            elif not (waited_on := table.occupants[table.wait.seat]).departed:
                assert (waited_on.person, f"turn {table.wait.opened}") in told
            elif table.deadline is None:
                helpers = {o.person for o in table.people if not (o.departed or o.away)}
                assert {
                    user for user, key in told if key.startswith(f"unattended {table.wait.opened} ")
                } >= helpers

    @invariant()
    def no_clock_has_gained_or_lost_time(self):
        for table in self.live:
            key, now = self.on_the_clock(table), self.bot.service.now()
            left = None if table.deadline is None else table.deadline - now
            assert left == (key and pytest.approx(clock_of(table) - self.charged[key], abs=0.01))

    @invariant()
    def the_ledger_is_whole_and_everything_follows_from_it(self):
        with closing(sqlite3.connect(self.bot.path)) as connection:
            connection.row_factory = sqlite3.Row
            rows = connection.execute("SELECT * FROM results ORDER BY rowid").fetchall()
            members = connection.execute("SELECT * FROM members").fetchall()
        fingerprint = [tuple(row) for row in (*rows, *members)]
        if fingerprint != getattr(self, "checked", None):
            self.checked = fingerprint
            self.run(self.check_results(rows))
            self.run(self.check_standings([row for row in rows if row["voided_at"] is None]))

    async def check_results(self, rows):
        for table_id in self.ended:
            table = await self.bot.table(table_id)
            held = {
                o.user_id
                for last in table.occupants
                for o in last.history
                if (o.user_id or 0) > 0 and table.begun
            }
            own = [row for row in rows if row["game_id"] == table_id and row["user_id"] > 0]
            assert sorted(row["user_id"] for row in own) == sorted(held)
            began = {first.user_id for last in table.occupants if (first := last.history[0]).moved}
            assert {row["user_id"] for row in own if row["rated_place"]} <= began
        for game in GAMES:
            rated = [r for r in rows if r["game"] == game and r["rated_place"] and r["voided_at"] is None]
            stored = {rating.user_id: rating for rating in await self.bot.read.results.leaders(GUILD, game)}
            assert {user: r.games for user, r in stored.items()} == Counter(
                r["user_id"] for r in rated if r["user_id"] > 0
            )
            afresh = ratings.from_ledger(await self.bot.read.results.rated(GUILD, game))
            assert all(rating.mu == pytest.approx(afresh[user].mu) for user, rating in stored.items())

    async def check_standings(self, rows):
        for campaign in await self.bot.read.campaigns.of_server(GUILD):
            standings = await standings_of(self.bot.read, campaign, GAMES[campaign.game])
            assert all(record.member.active for record in standings.champions)
            for _, record in standings.ranked:
                own = [
                    r
                    for r in rows
                    if (r["campaign_id"], r["user_id"]) == (campaign.id, record.member.user_id)
                ]
                own = [row for row in own if row["place"] and not row["resigned"]]
                if standings.journal:
                    written = [row for row in own if row["played_out"] and not row["guest"]]
                    assert record.tally.reached == max((row["stage"] for row in written), default=0)
                    assert record.tally.carried == (written[-1]["score"] if written else None)
                else:
                    assert record.tally.points == sum(_share(row, rows) for row in own if row["rated_place"])


def _share(row, rows):
    others = [
        r["rated_place"] for r in rows if r["game_id"] == row["game_id"] and r["rated_place"] and r is not row
    ]
    return round(
        100 * mean(1 if other > row["rated_place"] else (other == row["rated_place"]) / 2 for other in others)
    )


def run(steps, first_seed=0):
    """Runs at least this many steps, and returns what was seen."""
    ServerLife.seen.clear()
    dice = count(first_seed * 10**6)
    options = settings(
        max_examples=5,
        stateful_step_count=STEPS_A_SERVER,
        deadline=None,
        database=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    with patch.object(lobby, "new_seed", lambda: f"{next(dice):064x}"):
        seeds = count(first_seed)
        while ServerLife.seen["steps"] < steps:
            run_state_machine_as_test(seed(next(seeds))(lambda: ServerLife()), settings=options)
    return ServerLife.seen


if __name__ == "__main__":
    print(*(f"{times:8} {what}" for what, times in run(*map(int, sys.argv[1:])).most_common()), sep="\n")
