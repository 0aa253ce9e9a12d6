"""Changing tables inside one write transaction, and the hooks by which features take part in that."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar

import msgspec

from bot.core import clocks
from bot.core.allowances import Allowances
from bot.core.identity import Person
from bot.core.snapshot import Snapshot, game_with, load_snapshot
from bot.store.database import Repositories
from bot.store.errors import decoding
from bot.store.jobs import Job
from bot.store.presence import Holding, Playing
from bot.store.table_data import (
    Entry,
    LobbyNews,
    Mention,
    News,
    NewsReason,
    Occupant,
    Status,
    StoredPack,
    Table,
)
from bot.store.tables import seat_rows
from engine import codec
from engine.dice import Dice
from engine.game import AnyGame, Skill
from engine.moves import Event, Refused, Seat
from engine.setup import Choices

NO_SERIES = "none"


@dataclass(frozen=True)
class TableRequest:
    guild_id: int
    game: str
    host: Person | None = None
    """The person who takes the first seat and runs the lobby. A table that the bot runs has none."""

    settings: Choices = field(default_factory=dict)
    series: str | None = None
    """The id or name of what the table counts for, or `NO_SERIES`. None lets the bot preselect one."""

    tutorial: bool = False
    people: Sequence[Person] = ()
    computers: Sequence[Skill] = ()
    defaults: Choices = field(default_factory=dict)
    """Settings that nobody has asked for by name, so that a series may replace them."""

    alerts: bool = False
    """Whether the members who want to hear of new lobbies are told of this one."""


@dataclass
class Transaction:
    """One write transaction. Its edited tables are saved when it ends, and announced once it commits."""

    repos: Repositories
    games: Mapping[str, type[AnyGame]]
    hooks: Sequence[Hooks]
    now: float
    allowances: Allowances
    edits: list[TableTransaction] = field(default_factory=list)
    woken: list[Table] = field(default_factory=list)
    jobs: list[Job] = field(default_factory=list)

    def edit(self, table: Table) -> TableTransaction:
        """Begins to change a table that was read in this transaction, or goes on with that."""
        if begun := next((tx for tx in self.edits if tx.table.id == table.id), None):
            return begun
        self.edits.append(tx := TableTransaction(self, table))
        return tx

    async def wake(self, table: Table) -> None:
        """Makes a table due without changing it. Another shard's process finds it on its next round."""
        await self.repos.tables.set_due(table.id, self.now)
        self.woken.append(table)

    async def schedule(self, job: Job, *, unless_sooner: bool = False) -> None:
        """Stores the job. If it is stored already it gets this time, or with `unless_sooner` the earlier."""
        await self.repos.jobs.schedule(job, unless_sooner)
        self.jobs.append(job)


class TableTransaction:
    """One table inside a write transaction."""

    def __init__(self, transaction: Transaction, table: Table) -> None:
        self.transaction = transaction
        self.table = table
        self.repos, self.hooks, self.now = transaction.repos, transaction.hooks, transaction.now
        self.rules = transaction.games[table.game]
        self.needs_redraw = True
        self.is_activity = True
        """Whether it moves `changed_at`, by which tables are listed and a lobby becomes idle."""

        self.latest: Snapshot | None = None
        """The state after the last log entry, once this transaction has read or written it."""

        self._pack: StoredPack | None = None
        self._stored_seats = seat_rows(table)

    async def insert(self) -> None:
        """Stores a new table at once, so that log entries can refer to it."""
        await self.repos.tables.save(self.table)
        self._stored_seats = seat_rows(self.table)
        self.transaction.edits.append(self)

    async def save(self) -> None:
        for hook in self.hooks:
            await hook.saving(self)
        clocks.settle(self.table, self.now)
        self.table.revision += 1
        self.table.board_revision += self.needs_redraw
        if self.is_activity:
            self.table.changed_at = self.now
        await self.repos.tables.save(self.table, self._stored_seats)

    async def pack(self) -> StoredPack:
        with decoding(self.table.id):
            self._pack = self._pack or await self.repos.packs.get(self.table.pack)
        return self._pack

    async def game(self) -> AnyGame:
        with decoding(self.table.id):
            return game_with(self.rules, await self.pack())

    async def snapshot(self, number: int | None = None) -> Snapshot:
        """The state after a log entry, by default the last one."""
        if number is not None:
            return await load_snapshot(self.repos, self.table, self.rules, await self.pack(), number)
        self.latest = self.latest or await self.snapshot(self.table.last_entry)
        return self.latest

    def seated(self, person: Person) -> tuple[Seat, Occupant]:
        """The person's seat and its record, brought up to date. Refuses somebody who has no seat."""
        if (seat := self.table.seat_of(person.id)) is None:
            raise Refused("not-seated")
        occupant = self.table.occupants[seat]
        occupant.name, occupant.username = person.name, person.username
        self.mark_present(person)
        return seat, occupant

    def mark_present(self, person: Person | None) -> None:
        """Notes that one of the table's people has just done something at it."""
        table = self.table
        if table.live and person and (seat := table.seat_of(person.id)) is not None:
            table.occupants[seat].seen_at, table.occupants[seat].asked_at = self.now, None
            table.news = [n for n in table.news if (n.user_id, n.reason) != (person.id, "still-there")]
            clocks.stop_awaiting(table, seat, self.now)

    def welcome_back(self, seat: Seat) -> None:
        """Forgets a person's misses, and takes back what others did about them."""
        occupant = self.table.occupants[seat]
        if occupant.misses or occupant.absent:
            self.table.news = [news for news in self.table.news if news.user_id != occupant.user_id]
        if occupant.handover and occupant.handover.kind == "claimed":
            self.drop_handover(seat)
        occupant.presence = Playing(handover=occupant.handover)

    def drop_handover(self, seat: Seat) -> None:
        """Ends a seat's handover. The table forgets a person who was only offered the seat."""
        table, occupant = self.table, self.table.occupants[seat]
        if to := occupant.offered_to:
            table.mentions = {n: mention for n, mention in table.mentions.items() if mention.user_id != to}
        if isinstance(occupant.presence, Holding):
            occupant.presence.handover = None

    def set_status(self, status: Status) -> None:
        """Changes the table's status, which makes all news that is still unsent out of date."""
        self.table.status, self.table.news, self.table.pause = status, [], None
        for occupant in self.table.occupants:
            occupant.seen_at, occupant.asked_at = occupant.seen_at if self.table.live else 0, None
            occupant.wishes.pop("pause", None)

    def tell(
        self, reason: NewsReason | LobbyNews, user_ids: Iterable[int | None], by: Person | None = None
    ) -> None:
        """Has these people pinged once unless they are at the table. It replaces earlier news for them.

        `by` is whoever has caused news that could be caused again and again.
        """
        cause = by.id if by else None
        told = [user_id for user_id in user_ids if user_id not in (None, cause)]
        self.table.news = [
            *(news for news in self.table.news if news.user_id not in told),
            *(News(user_id, reason, self.table.revision, cause) for user_id in told if user_id),
        ]

    def repost(self) -> None:
        """Asks for the next board as a new message, not as an edit."""
        self.table.reposted = self.table.board_revision + 1

    async def log(
        self, game: AnyGame, state: Any, events: Sequence[Event], dice: Dice | None = None, **about: Any
    ) -> None:
        """Appends a log entry with a new state."""
        entry = Entry(
            number=self.table.last_entry + 1,
            version=game.version,
            at=self.now,
            turn=game.turn(state),
            scores=game.scores(state),
            events=msgspec.Raw(codec.encode(events)),
            draws=dice.draws if dice else [],
            stand_ins=self.table.stand_ins,
            **about,
        )
        self.table.drawn += len(entry.draws)
        saved = codec.encode(state)
        await self._append(entry, saved)
        self.latest = Snapshot(self.table.id, self.rules, await self.pack(), entry, saved)

    async def note(
        self, note: str, seat: Seat | None = None, *, about: Person | None = None, value: str = ""
    ) -> None:
        """Appends a log entry for something that happened to the table. The state is copied undecoded."""
        last, saved = await self.repos.log.at(self.table.id, self.table.last_entry)
        entry = Entry(last.number + 1, "note", last.version, self.now, last.turn, last.scores, seat)
        entry.note, entry.value, entry.stand_ins = note, value, self.table.stand_ins
        await self._append(entry, saved)
        self.latest = None
        if about:
            self.table.mentions[entry.number] = Mention(about.name, about.id)

    async def _append(self, entry: Entry, saved: bytes) -> None:
        self.table.last_entry = entry.number
        await self.repos.log.append(self.table, entry, saved)


class Hooks:
    """What a feature does when something happens. Each method can cancel its transaction with `Refused`."""

    moved_rows: ClassVar[Mapping[str, str]] = {}
    """Which rows of its SQL tables go along with a server that moves, where their id columns do not tell."""

    async def opened(self, tx: TableTransaction, request: TableRequest) -> None:
        """A new lobby has its settings and its host, and is not yet saved."""

    async def reopened(self, tx: TableTransaction, old: Table, host: Person) -> None:
        """A rematch's lobby has its computers and invitations, and is not yet saved."""

    async def check_seats(self, repos: Repositories, table: Table, game: AnyGame) -> None:
        """A lobby's occupants or settings have changed."""

    async def check_start(self, repos: Repositories, table: Table, game: AnyGame) -> None:
        """A lobby is about to start, or its message is about to say whether it could."""

    async def starting(self, tx: TableTransaction) -> None:
        """The game is about to be set up from `table.entrants`, which the hook may replace."""

    async def setting_changed(self, tx: TableTransaction, key: str) -> None:
        """One of the common settings has been changed during play."""

    async def saving(self, tx: TableTransaction) -> None:
        """The table is about to be saved, whatever has changed."""

    async def seat_left(self, tx: TableTransaction, seat: Seat) -> None:
        """The seat's occupant is giving it up during play."""

    async def seat_taken(self, tx: TableTransaction, seat: Seat) -> None:
        """A person has taken over the seat during play."""

    async def ended(self, tx: TableTransaction) -> None:
        """A game that had begun is over, with or without an outcome."""

    async def results_changed(self, transaction: Transaction, table_id: str) -> None:
        """One game's results have been written or voided."""

    async def exercise_done(self, transaction: Transaction, guild_id: int, person: Person, key: str) -> None:
        """A person has finished something short that needs no table. It may be reported more than once."""

    async def organiser_of(self, repos: Repositories, table_id: str) -> int | None:
        """Whoever runs what a finished game counted for."""
        return None

    async def renamed(self, transaction: Transaction, guild_id: int, person: Person) -> None:
        """A member has a new name."""

    async def export_person(self, repos: Repositories, user_id: int) -> dict[str, object]:
        """All that the feature stores about a person, and nothing about anybody else."""
        return {}

    async def export_server(self, repos: Repositories, guild_id: int) -> dict[str, object]:
        return {}

    async def erase_person(self, transaction: Transaction, user_id: int, stand_in: int) -> None:
        """Deletes a person's rows, or gives those that others depend on the made-up id `stand_in`."""

    async def tidy(self, transaction: Transaction) -> None:
        """Deletes what has expired. It runs a few times a day."""

    async def clear_up(self, transaction: Transaction, guild_id: int | None, user_id: int) -> None:
        """What a person has opened and nobody else has a stake in is to go, on one server or on all."""
