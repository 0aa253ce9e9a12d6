"""A state machine of everything that can happen on a server, and what must hold after each step.

Red wants the title more than the game, and does all that she may. Blue answers every call in time.
`python -m tests.campaigns.server_life STEPS` runs it for that many steps.
"""

import asyncio
import json
import sqlite3
import sys
import tempfile
from collections import Counter, defaultdict
from contextlib import closing, suppress
from itertools import count
from math import inf
from pathlib import Path
from typing import ClassVar
from unittest.mock import patch

import pytest
from hypothesis import HealthCheck, Phase, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test
from msgspec.structs import replace

from bot.core import clocks, downtime, motions, preferences
from bot.core.common_settings import clock_of
from bot.core.identity import Person
from bot.core.tasks import NoAccess
from bot.core.time import DAY, HOUR, after_quiet_hours, day_of
from bot.features.archive.verify import verify
from bot.features.campaigns import box_games, membership, seasons
from bot.features.campaigns.standings import standings_of
from bot.features.campaigns.store import WAR, Campaigns, Wars
from bot.features.campaigns.war import screens as war_screens
from bot.features.campaigns.war.situation import situation_of
from bot.features.daily import attempts, puzzle_maker
from bot.features.daily.store import Puzzles
from bot.features.privacy import personal_data
from bot.features.results import ratings, voiding
from bot.features.results.store import CAMPAIGN, Results
from bot.features.tournaments import entries, organiser
from bot.features.tournaments.entries import Terms
from bot.features.tournaments.store import TOURNAMENT, Tournaments
from bot.store.presence import Awaited
from bot.tables import final_places
from bot.tables.delivery import maintenance, publisher
from bot.tables.delivery.publisher import repost_board
from bot.tables.delivery.runner import REST
from bot.tables.lobby import rematch, seating, table_settings
from bot.tables.play import computer_moves, ending, moves, orders
from bot.tables.seats import absence, pauses, seat_handover
from bot.text.i18n import Translator
from engine.moves import Refused
from engine.setup import Result
from tests.daily.samples import sample
from tests.tables.harness import (
    BLUE,
    CHANGES,
    CROWD,
    GAMES,
    GOLD,
    GREEN,
    GUILD,
    MANAGER,
    PEOPLE,
    RED,
    Harness,
)
from tests.tables.steps import agree_on, pass_on

OUTSIDER = Person(77, "Outsider", "outsider")
TABLES = [
    {"game": "neutronium", "campaign": "Journal"},
    {"game": "neutronium", "campaign": "none", "length": "intro"},
    {"game": "ascending", "campaign": "League", "length": "short"},
]
MOST_LIVE = 2
STEPS_A_SERVER = 100

picks = st.integers(0, 11)
anybody = st.sampled_from(PEOPLE)
others = st.sampled_from([RED, GOLD, GREEN])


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
        self.scores = count(10, 10)
        self.round, self.round_time, self.round_excuses = None, 0, 0
        self.first_attempts, self.put_off_until = Counter(), Counter()
        self.confirmed, self.may_be_void = set(), set()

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
                board = table.outcome.results
                for placing in final_places.ranking(table):
                    assert placing.occupant.user_id != BLUE.id or placing.place <= board[placing.seat].place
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
        there = [p for p in PEOPLE if p.id in table.user_ids and p.id not in self.bot.discord.departed]
        if not there:
            raise Refused("not-seated")
        return table, there[pick // MOST_LIVE % len(there)]

    async def as_player(self, pick, use_case, *args):
        table, person = self.player(pick)
        if person is BLUE and use_case is seat_handover.resign:
            raise Refused("Blue never gives up")
        await self.bot.apply(table.id, use_case, person, *args)

    def on_the_clock(self, table):
        """Whose time is passing at the table, by the rule and not by the stored clock."""
        wait = table.wait
        if table.status != "running" or wait.resting or not clock_of(table):
            return None
        occupant = table.occupants[wait.seat]
        if occupant.person is None or occupant.away or occupant.is_out_of_time(wait.turn):
            return None
        if isinstance(state := occupant.presence, Awaited) and (state.until or inf) > self.bot.service.now():
            return None
        return table.id, wait.seat, occupant.since, wait.turn

    async def pass_time(self, seconds):
        """Lets time pass, but no further than the first clock that starts or runs out."""
        await self.blue_answers(within=seconds)
        now = self.bot.service.now()
        timers = [getattr(o.presence, "until", None) for table in self.live for o in table.people]
        timers += [pauses.pause_ends(table) for table in self.live]
        timers += [table.wait.silent_at for table in self.live if table.wait]
        seconds = min([seconds, *(time - now - (time - now > 2) for time in timers if time and time > now)])
        running = {key: clock_of(t) - self.charged[key] for t in self.live if (key := self.on_the_clock(t))}
        seconds = min([seconds, *running.values()])
        await self.bot.wait(seconds)
        self.round_time += seconds
        for key, left in running.items():
            self.charged[key] += seconds
            if left <= seconds:
                self.seen["clock ran out"] += 1
                for other in [other for other in self.charged if other[:2] == key[:2]]:
                    del self.charged[other]

    async def blue_answers(self, within):
        """Blue moves at each table that has called her, where she can read it, if waiting would cost her."""
        for table in self.live:
            if BLUE.id not in table.user_ids or (BLUE.id, table.channel_id) in self.bot.discord.hidden:
                continue
            own = table.occupants[table.seat_of(BLUE.id)]
            calls = [
                n for table_id, n in self.bot.discord.pings if (table_id, n.user_id) == (table.id, BLUE.id)
            ]
            if own.absent and calls and calls[-1].reason in ("excused", "paused", "claimed"):
                await self.bot.apply(table.id, absence.come_back, BLUE)
            elif table.status == "running" and any(n.key == f"turn {table.wait.opened}" for n in calls):
                limit = table.wait.deadline or table.wait.silent_at or inf
                while limit <= self.bot.service.now() + within + 1 and self.waits_on_blue(table):
                    await self.bot.move(table.id)
                    table = await self.bot.table(table.id)
                    self.seen["Blue answered just in time"] += 1
        await self.look()

    def waits_on_blue(self, table):
        waited_on = table.status == "running" and not table.wait.resting and table.occupants[table.wait.seat]
        return waited_on and waited_on.person == BLUE.id and table.wait.seat not in table.stand_ins

    @initialize(kind=st.sampled_from(TABLES), seats=st.integers(2, 3))
    def begin(self, kind, seats):
        for game, name in (("neutronium", "Journal"), ("ascending", "League")):
            self.run(seasons.found(self.bot.service, GUILD, game, name, RED))
        self.run(seasons.found(self.bot.service, GUILD, WAR, "War", MANAGER))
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
        pick=picks,
        person=st.sampled_from(PEOPLE),
        use_case=st.sampled_from([seating.join, seating.leave, None]),
    )
    def gather(self, pick, person, use_case):
        async def act():
            if person.id in self.bot.discord.departed or use_case is None:
                await self.bot.apply(self.table(pick).id, seating.start, MANAGER)
            else:
                await self.bot.apply(self.table(pick).id, use_case, person)

        self.step("gather", act())

    @rule(pick=picks, times=st.sampled_from([1, 1, 2, 5, 25]))
    def move(self, pick, times):
        async def play():
            table = self.table(pick)
            if table.status == "lobby":
                await self.bot.apply(table.id, seating.start)
            elif table.status == "paused":
                await self.as_player(pick, pauses.resume, table.channel_id)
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
                *((pauses.resume, self.table(pick).channel_id) if resume else (pauses.pause,)),
            )

        self.step("resume" if resume else "pause", act())

    @rule(pick=picks, clock=st.sampled_from(["5m", "off"]), by=st.sampled_from([MANAGER, RED, None]))
    def set_clock(self, pick, clock, by):
        async def act():
            table_id = self.table(pick).id
            if by:
                await self.bot.apply(table_id, table_settings.configure, by, {"clock": clock})
            else:
                await agree_on(self.bot, table_id, clock=clock)

        self.step("set clock", act())

    @rule(
        pick=picks,
        deed=st.sampled_from(
            ["hide", "reveal", "move elsewhere", "move out of sight", "quiet hours", "wake"]
        ),
    )
    def keep_blue_away(self, pick, deed):
        async def act():
            bot, table, channel_id = self.bot, self.table(pick), next(self.channels)
            if deed in ("quiet hours", "wake"):
                hour = int(bot.service.now() // HOUR)
                quiet = (hour % 24, (hour + 2) % 24) if deed == "quiet hours" else None
                await preferences.update(bot.service, BLUE.id, lambda chosen: setattr(chosen, "quiet", quiet))
            elif deed == "hide":
                bot.discord.hidden.add((BLUE.id, table.channel_id))
            elif deed == "reveal":
                bot.discord.hidden.clear()
            else:
                bot.discord.hidden |= {(BLUE.id, channel_id)} if deed == "move out of sight" else set()
                await publisher.require_in_sight(bot.discord, table, channel_id)
                await bot.apply(table.id, pauses.resume, RED, channel_id)

        self.step(deed, act())

    @rule(seconds=st.sampled_from([HOUR, HOUR, 8 * DAY]))
    def wait_long(self, seconds):
        self.step("wait long", self.pass_time(seconds))

    @rule(pick=picks, deed=st.sampled_from(["start", "start", "start", "rule", "cancel", "replace", "leave"]))
    def tournament(self, pick, deed):
        async def act():
            service, there = self.bot.service, [p for p in PEOPLE if p.id not in self.bot.discord.departed]
            if deed == "start":
                settings = {"clock": "5m", "length": "level-1"}
                await entries.announce(
                    service, GUILD, 7, MANAGER, Terms("neutronium", "Cup", 2, 2, False, settings)
                )
                for person in [*there, *CROWD][:4]:
                    await entries.join(service, GUILD, "Cup", person)
                await organiser.start(service, GUILD, "Cup", MANAGER)
                async with service.write() as transaction:
                    cup = await entries.find(transaction.repos, GUILD, "Cup")
                    await transaction.repos[Tournaments].save(replace(cup, organiser_id=RED.id))
            elif deed == "rule":
                cup = await entries.find(self.bot.read, GUILD, "Cup")
                await organiser.rule(service, GUILD, "Cup", RED, (cup.round, 1 + pick % 2), pick // 2 % 2, 7)
            elif deed == "cancel":
                await organiser.cancel(service, GUILD, "Cup", RED, 7)
            elif deed == "replace":
                await organiser.replace(service, GUILD, "Cup", RED, BLUE.id, CROWD[9], 7)
            else:
                await entries.leave(service, GUILD, "Cup", GREEN)

        self.step(f"tournament: {deed}", act())

    @rule(people=st.permutations(PEOPLE), confirming=st.lists(anybody, max_size=3))
    def box_game(self, people, confirming):
        async def act():
            service, best = self.bot.service, next(self.scores)
            league = await membership.find(self.bot.read, GUILD, "League", None)
            results = [(person, Result(place, best - place)) for place, person in enumerate(people, 1)]
            (entry, *_) = await box_games.record(service, league.id, RED, None, results)
            self.confirmed.add((entry.game_id, RED.id))
            for person in confirming:
                self.confirmed.add((entry.game_id, person.id))
                await box_games.confirm(service, GUILD, entry.game_id, person)

        self.step("box game", act())

    @rule(pick=picks, by=st.sampled_from([RED, RED, MANAGER]))
    def void(self, pick, by):
        async def act():
            if not (games := await self.bot.read[Results].latest_games(GUILD, 30)):
                raise Refused("no-such-result")
            table_id = games[pick % len(games)][0].table_id
            self.may_be_void |= {table_id} if by is MANAGER else set()
            await voiding.void(self.bot.service, GUILD, table_id, by, 7)

        self.step("void", act())

    @rule(person=st.sampled_from([GOLD, GREEN, CROWD[9]]))
    def consent(self, person):
        async def act():
            for motion in await self.bot.read.motions.of_server(GUILD):
                with suppress(Refused):
                    await motions.answer(self.bot.service, CHANGES, GUILD, motion.id, person, True)
                    self.seen["consent given"] += 1

        self.step("consent", act())

    @rule(person=anybody)
    def puzzle(self, person):
        async def act():
            day = day_of(self.bot.service.now())
            await self.bot.make_puzzle(day)
            is_new = await self.bot.read[Puzzles].attempt(person.id, day) is None
            await attempts.begin(self.bot.service, GUILD, person, day)
            self.first_attempts[person.id, day] += is_new
            assert self.first_attempts[person.id, day] <= 1

        self.step("puzzle", act())

    @rule(seconds=st.sampled_from([7, 60, 299, 300]), times=st.sampled_from([1, 1, 6]))
    def wait(self, seconds, times):
        for _ in range(times):
            self.step("wait", self.pass_time(seconds))

    @rule(pick=picks, seat=st.integers(0, 2), to=st.none() | anybody, accept=st.booleans())
    def pass_a_seat(self, pick, seat, to, accept):
        async def act():
            table, by = self.player(pick)
            if by is BLUE and table.seat_of(BLUE.id) == seat:
                raise Refused("Blue never gives up")
            if to is None:
                await pass_on(self.bot, table.id, by, seat, "easy")
            elif to.id not in self.bot.discord.departed:
                await pass_on(self.bot, table.id, by, seat, to)
                await self.bot.apply(
                    table.id, seat_handover.take_seat if accept else seat_handover.decline_seat, to
                )

        self.step("pass a seat", act())

    @rule(pick=picks, really=st.integers(0, 2))
    def resign(self, pick, really):
        self.step(
            "resign",
            self.as_player(pick, seat_handover.resign)
            if really == 0
            else self.as_player(pick, absence.come_back),
        )

    @rule(pick=picks, outsider=st.booleans())
    def ask_to_end(self, pick, outsider):
        async def ask():
            table, person = (self.table(pick), OUTSIDER) if outsider else self.player(pick)
            effect = ending.effect_of_asking(table, person, self.bot.service.now())
            assert await self.bot.apply(table.id, ending.ask_to_end, person, effect) == effect

        self.step("ask to end", ask())

    @rule(person=others, event=st.sampled_from(["leaves", "returns", "returns", "erased"]))
    def member(self, person, event):
        async def act():
            if event == "erased":
                await personal_data.erase_person(self.bot.service, person.id)
                return
            departed = self.bot.discord.departed
            (departed.add if event == "leaves" else departed.discard)(person.id)
            for table in self.live:
                await self.bot.apply(
                    table.id, absence.notice, {person.id: "gone" if event == "leaves" else "reachable"}
                )

        self.step(event, act())

    @rule(pick=picks, person=st.sampled_from(PEOPLE), deed=st.sampled_from(["rematch", "leave", "join"]))
    def afterwards(self, pick, person, deed):
        async def act():
            service, begun = self.bot.service, [table for table in self.ended.values() if table.begun]
            if not begun or person.id in self.bot.discord.departed:
                raise Refused("no-games")
            old = await self.bot.table(begun[-1 - pick % len(begun)].id)
            if deed != "rematch":
                await getattr(membership, deed)(service, GUILD, old.series_id(CAMPAIGN), person)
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
            self.round_excuses += 2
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
        # Blue's quiet hours hold back her pings, and those that one member causes are rationed.
        for table in (table for table in self.live if not self.run(self.has_pings_owed(table))):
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
                paused_by = {news.by for news in table.news} | {table.occupants[table.pause.by or 0].person}
                assert (
                    len(present) == 1
                    or {user_id for user_id, key in told if key.startswith("news")}
                    >= {o.person for o in table.people if not o.absent and not o.predecessors} - paused_by
                )
            elif table.wait.resting:
                called = {user_id for user_id, key in told if key.startswith(f"break {table.wait.opened} ")}
                assert called & set(present) or all(o.away or o.departed for o in table.people)
            else:
                assert (table.occupants[table.wait.seat].person, f"turn {table.wait.opened}") in told

    async def has_pings_owed(self, table):
        now, pings = self.bot.service.now(), self.bot.service.allowances.pings
        is_quiet = after_quiet_hours(now, await self.bot.read.preferences.get(BLUE.id)) > now
        owed = [*table.user_ids, *(news.user_id for news in table.news)]
        rationed = any(pings.wait_for((by.id, to)) for by in (*PEOPLE, MANAGER) for to in owed)
        # A ping that is put off keeps its time if a restart forgets the ration, or an invited Blue wakes.
        if rationed or (is_quiet and table.invited):
            self.put_off_until[table.id] = self.bot.now + (2 if is_quiet else 1) * HOUR
        return self.bot.now < self.put_off_until[table.id] or (is_quiet and BLUE.id in owed)

    @invariant()
    def whoever_answers_every_call_in_time_never_forfeits(self):
        for table in (*self.live, *self.ended.values()):
            assert not [
                o for last in table.occupants for o in last.history if o.user_id == BLUE.id and o.left
            ]

    @invariant()
    def every_round_ends_within_its_clocks(self):
        """A table takes a clock for each player's part in a turn, and two breaks a player and start."""
        tables = [table for table in self.live if table.series_id(TOURNAMENT)]
        cup = self.run(self.bot.read[Tournaments].get(tables[0].series_id(TOURNAMENT))) if tables else None
        if self.round != (present := cup and (cup.id, cup.round)):
            self.round, self.round_time, self.round_excuses = present, 0, 0
            self.seen["round begun"] += bool(present)
        for table in tables:
            entries = self.run(self.bot.read.log.entries(table.id, 0, table.last_entry))
            parts = 1 + len({(entry.seat, entry.turn) for entry in entries if entry.kind == "move"})
            breaks = 2 * (len(table.occupants) + 1) + self.round_excuses
            assert self.round_time <= parts * clock_of(table) + breaks * clocks.long_break(table)
        running = [
            cup for cup in self.run(self.bot.read[Tournaments].of_server(GUILD)) if cup.status == "running"
        ]
        assert bool(running) == bool(tables)

    @invariant()
    def no_clock_has_gained_or_lost_time(self):
        for table in self.live:
            key, now = self.on_the_clock(table), self.bot.service.now()
            left = None if table.deadline is None else table.deadline - now
            if key is None and left is not None:
                assert table.occupants[table.wait.seat].presence.until > now
                continue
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
        for row in rows:
            assert (
                row["source"] != "box"
                or row["user_id"] < 0
                or (row["game_id"], row["user_id"]) in self.confirmed
            )
            if (row["user_id"], row["rated_place"]) == (BLUE.id, 1) and row["voided_at"] is not None:
                assert row["game_id"] in self.may_be_void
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
            stored = {rating.user_id: rating for rating in await self.bot.read[Results].leaders(GUILD, game)}
            assert {user: r.games for user, r in stored.items()} == Counter(
                r["user_id"] for r in rated if r["user_id"] > 0
            )
            afresh = ratings.from_ledger(await self.bot.read[Results].rated(GUILD, game))
            assert all(rating.mu == pytest.approx(afresh[user].mu) for user, rating in stored.items())

    async def check_standings(self, rows):
        for campaign in await self.bot.read[Campaigns].of_server(GUILD):
            if campaign.is_war:
                await self.check_war(campaign, rows)
                continue
            standings = await standings_of(self.bot.read, campaign, GAMES[campaign.game])
            assert all(record.member.active for record in standings.champions)
            for _, record in standings.ranked:
                own = [
                    r
                    for r in rows
                    if (r["campaign_id"], r["user_id"]) == (campaign.id, record.member.user_id)
                ]
                assert record.tally.points == _points(own, rows)
                if standings.journal:
                    written = [
                        row for row in own if row["played_out"] and not (row["guest"] or row["resigned"])
                    ]
                    assert record.tally.reached == max((row["stage"] for row in written), default=0)
                    assert record.tally.carried == (written[-1]["score"] if written else None)

    async def check_war(self, campaign, rows):
        """Only those who played a game to its end have strength from it, and only while it stands."""
        situation = await situation_of(self.bot.read, campaign)
        finished = {(r["game_id"], r["user_id"]) for r in rows if r["played_out"] and not r["resigned"]}
        for effort in await self.bot.read[Wars].efforts(campaign.id):
            if (played := json.loads(effort.played))["kind"] != "puzzle":
                people = {situation.members[number].user_id for number in played["members"]}
                assert {(effort.source, user_id) for user_id in people if user_id > 0} <= finished
                self.seen["war: games looked at"] += bool(people)
        assert "War" in war_screens.overview(situation, Translator(), self.bot.now, pictures=False).text


def _points(own, rows):
    leads = Counter()
    for row in (row for row in own if row["place"] and row["rated_place"]):
        for other in (r for r in rows if r["game_id"] == row["game_id"] and r["rated_place"]):
            leads[other["user_id"]] += (other["rated_place"] > row["rated_place"]) - (
                other["rated_place"] < row["rated_place"]
            )
    return max(0, sum(max(-2, min(lead, 2)) for lead in leads.values()))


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
    daily = sample("neutronium")
    with (
        patch.object(seating, "new_seed", lambda: f"{next(dice):064x}"),
        patch.object(puzzle_maker, "generate", lambda *_: (daily.rules.key, daily.content)),
        patch.object(entries.secrets, "randbits", lambda bits: next(dice) * 7919 % 1009 * 10**7 + next(dice)),
        # A heartbeat a day makes weeks pass cheaply.
        patch.object(downtime, "LONGEST_SLEEP", DAY),
        patch.object(maintenance, "LONGEST_SLEEP", DAY),
    ):
        seeds = count(first_seed)
        while ServerLife.seen["steps"] < steps:
            run_state_machine_as_test(seed(next(seeds))(lambda: ServerLife()), settings=options)
    return ServerLife.seen


if __name__ == "__main__":
    print(*(f"{times:8} {what}" for what, times in run(*map(int, sys.argv[1:])).most_common()), sep="\n")
