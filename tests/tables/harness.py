"""All of the bot below the chat layer, on a clock and a Discord that a test controls."""

import asyncio
from functools import partial
from itertools import count

from bot.app import FEATURES
from bot.core import calls, motions
from bot.core.identity import Person
from bot.core.jobs import JobRunner
from bot.core.service import Service, Time
from bot.core.transaction import TableRequest
from bot.features.daily import puzzle_maker, subscriptions
from bot.games.registry import PRESENTERS
from bot.store.shards import UNSHARDED
from bot.tables.delivery.maintenance import Maintenance
from bot.tables.delivery.runner import TableRunner
from bot.tables.delivery.scheduler import TableScheduler
from bot.tables.lobby import opening, seating
from bot.tables.play import moves
from engine.dice import Dice
from engine.selfplay import choose

HOOKS = [feature.hooks for feature in FEATURES]
CHANGES = {change.kind: change for feature in FEATURES for change in feature.changes}
MOVED_ROWS = {table: rows for hooks in HOOKS for table, rows in hooks.moved_rows.items()}
GAMES = {key: presenter.rules for key, presenter in PRESENTERS.items()}
GUILD = 1 << 30
NEW_YEAR = 1_767_225_600.0

RED, BLUE, GOLD, GREEN = PEOPLE = [
    Person(number, name, name.lower()) for number, name in enumerate(("Red", "Blue", "Gold", "Green"), 1)
]
MANAGER = Person(9, "Manager", "manager", manager=True)
CROWD = [Person(number, f"P{number}", f"p{number}") for number in range(100, 230)]


class FakePublisher:
    def __init__(self):
        self.boards = {}
        self.pings = []
        self.threads = {}
        self.results = []
        self.announced = []
        self.puzzle_news = []
        self.departed = set()
        self.hidden = set()
        """Pairs of a user and a channel that they cannot read."""
        self.calls = []
        self.failure = None

    def may_post(self, table):
        return True

    async def show(self, table, published, due):
        if self.failure:
            raise self.failure
        self.boards[table.id] = table
        published.board_revision, published.last_entry = table.board_revision, table.last_entry
        self.pings += [(table.id, notification) for notification in due]
        return list(due)

    async def notify(self, table, published, due):
        if self.failure:
            raise self.failure
        self.pings += [(table.id, notification) for notification in due]

    async def notify_directly(self, table, published, due):
        self.pings.append((table.id, due))
        return True

    async def report_failure(self, table, *, damaged):
        pass

    async def open_thread(self, parent_id, title, user_ids, *, plain_title="", reuse=False):
        self.threads[thread_id := 9000 + len(self.threads)] = (parent_id, title, list(user_ids))
        return thread_id

    async def post_result(self, table):
        if self.failure:
            raise self.failure
        self.results.append(table.id)

    async def announce(self, job):
        self.announced.append((job.kind, job.subject))

    async def post_puzzle(self, guild_id, day):
        self.puzzle_news.append((guild_id, day))

    async def remind_of_puzzle(self, reminder, day):
        self.puzzle_news.append((reminder.user_id, day))
        return reminder.user_id not in self.departed

    async def reach(self, guild_id, channel_id, user_ids):
        hidden = {user_id for user_id, channel in self.hidden if channel == channel_id}
        return {
            u: "gone" if u in self.departed else "hidden" if u in hidden else "reachable" for u in user_ids
        }

    def reasons(self, person):
        return [ping.reason for _, ping in self.pings if ping.user_id == person.id]


async def _inline(job, /, *args, **kwargs):
    return job(*args, **kwargs)


class Harness:
    def __init__(self, path):
        self.path = path
        self.now = NEW_YEAR
        self.skew = 0
        """How far the host's clock is ahead of the true time."""
        self.discord = FakePublisher()
        self.thinker = _inline
        self._channels = count(100)

    async def start_up(self):
        time = Time(lambda: self.now + self.skew, lambda: self.now)
        self.service = await Service.open(self.path, GAMES, time, HOOKS)
        self.read = self.service.read
        runner = TableRunner(self.service, self.discord, lambda *job: self.thinker(*job))
        self._scheduler = TableScheduler(self.service, runner, UNSHARDED, self._wake_at)
        self.maintenance = Maintenance(self.service, self._scheduler, UNSHARDED)
        handlers = {}
        for feature in FEATURES:
            handlers |= feature.jobs(self.service, self.discord, _inline)
            handlers |= dict.fromkeys(feature.news(self), self.discord.announce)
        self.make_puzzle = partial(puzzle_maker.make, self.service, _inline)
        handlers |= {
            calls.DELIVER: self._deliver_calls,
            motions.END: partial(motions.end, self.service, CHANGES),
            motions.SHOW: self.discord.announce,
            subscriptions.POST: partial(subscriptions.post_today, self.service, self.discord.post_puzzle),
            subscriptions.REMIND: partial(
                subscriptions.remind_due, self.service, self.discord.remind_of_puzzle
            ),
        }
        self._jobs = JobRunner(self.service, handlers, UNSHARDED, self._wake_at)
        self.maintenance.connect()
        await self._sweep()

    async def _deliver_calls(self, job):
        owed = await self.read.posts.calls(job.guild_id)
        due = [call for call in owed if call.due_at <= self.service.now()]
        self.discord.calls += [(call.user_id, call.reason) for call in due]
        await calls.mark_sent(self.service, due)
        return min((call.due_at for call in owed if call not in due), default=None)

    async def shut_down(self):
        await self.settle()
        await self.maintenance.disconnect()
        await self.service.close()

    async def restart(self, down_for=0):
        await self.shut_down()
        self.now += down_for
        await self.start_up()

    async def set_host_clock(self, ahead_by):
        """Makes the host's clock jump, which the wake timer answers with a sweep."""
        self.skew += ahead_by
        await self._sweep()

    def _wake_at(self, time):
        self._next_sweep = min(self._next_sweep, time - self.skew)

    async def _sweep(self):
        self._next_sweep = float("inf")
        self._wake_at(min(await self.maintenance.sweep(), await self._jobs.sweep()))
        await self.settle()

    async def settle(self):
        """Waits until no table, job or puzzle has a task."""
        while tasks := [
            task
            for task in asyncio.all_tasks()
            if task.get_name().startswith(("table ", "jobs ", "background "))
        ]:
            await asyncio.wait(tasks)

    async def wait(self, seconds):
        """Lets time pass, with every sweep that falls into it."""
        end = self.now + seconds
        while self._next_sweep <= end:
            self.now = max(self.now, self._next_sweep)
            await self._sweep()
        self.now = end

    async def apply(self, table_id, use_case, *args, **kwargs):
        try:
            return await self.service.apply(table_id, use_case, *args, **kwargs)
        finally:
            await self.settle()

    async def table(self, table_id):
        return await self.read.tables.get(table_id)

    async def open(self, host=RED, *people, game="neutronium", computers=(), campaign=None, **settings):
        """The id of a new lobby in a channel of its own."""
        request = TableRequest(GUILD, game, host, settings, campaign, people=people, computers=computers)
        table = await opening.open_table(self.service, request, next(self._channels))
        await self.settle()
        return table.id

    async def start(self, *people, **options):
        """The id of a running game, by default between Red and Blue."""
        await self.apply(table_id := await self.open(*people or (RED, BLUE), **options), seating.start)
        return table_id

    async def mover(self, table_id):
        table = await self.table(table_id)
        occupant = table.people[0] if table.wait.resting else table.occupants[table.wait.seat]
        return next(person for person in (*PEOPLE, MANAGER, *CROWD) if person.id == occupant.user_id)

    async def move(self, table_id, action=None, person=None):
        """Makes this move, or else an easy computer's, for the person or else for whoever is waited on."""
        table, person = await self.table(table_id), person or await self.mover(table_id)
        snapshot = await self.service.snapshot(table)
        seat = table.seat_of(person.id)
        action = action or choose(snapshot.game, snapshot.load(), seat, "easy", Dice(str(table.decision)))
        await self.apply(table_id, moves.move, person, table.decision, action)

    async def pass_turn(self, table_id):
        turn = (await self.table(table_id)).wait.turn
        while (wait := (await self.table(table_id)).wait) and wait.turn == turn:
            await self.move(table_id)

    async def play_out(self, table_id):
        while (table := await self.table(table_id)).status == "running":
            await self.move(table_id)
        return table
