"""Many tables on a loopback Discord, and people who click at them and time the answers."""

import asyncio
import random
import secrets
import sqlite3
import sys
import time
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from itertools import count
from unittest.mock import patch

import discord
import msgspec

from bot.chat.custom_ids import CustomId, CustomIdEncoder
from bot.core.identity import Person
from bot.core.service import Service, Time
from bot.core.snapshot import game_with, stored_default
from bot.core.transaction import TableRequest
from bot.games.registry import PRESENTERS
from bot.games.screens import Move
from bot.store.log import SELECT_ROWS
from bot.store.log_encoding import base_number, read_log
from bot.store.published_state import PublishedState
from bot.store.table_data import Table
from bot.tables.lobby import opening, seating
from bot.tables.play import computer_moves, orders, waits
from engine import codec
from engine.ascending import aiming
from engine.ascending.actions import Flick
from engine.ascending.board_queries import Position
from tests.chat import knobs
from tests.tables.harness import HOOKS

RULES = {key: presenter.rules for key, presenter in PRESENTERS.items()}


def game_of(key):
    return game_with(RULES[key], stored_default(RULES[key]))


@dataclass
class Click:
    place: "Place"
    actor: object
    decision: int
    action: object
    sent: float = 0.0
    acknowledged: float | None = None
    shown: float | None = None
    """Seconds until the channel had a board of a later decision."""

    @property
    def is_flick(self):
        return isinstance(self.action, Flick)


@dataclass(eq=False)
class Place:
    """A table, as its channel sees it."""

    id: str
    channel: object
    actors: dict
    kind: str
    message_id: int | None = None
    shown: int = -1
    """The latest decision that a board has offered."""

    over: bool = False
    awaited: Click | None = None
    clicks: dict = field(default_factory=dict)
    """By decision, what its player chose."""


class Crowd:
    def __init__(self, fake, database):
        self.fake = fake
        self.database = database
        self.places = []
        self.tables_a_server = 25
        self.random = random.Random(1)
        self._seeds = count(1)
        self._by_channel = {}
        self._unacknowledged = {}
        self._reader = None
        fake.listeners.append(self._watch)

    # Before the bot starts

    @asynccontextmanager
    async def furnishing(self):
        """One transaction on the bot's database, in which `open_table` works, with seeded dice."""
        service = await Service.open(self.database, RULES, Time(time.time, time.monotonic), HOOKS)
        try:
            with patch.object(secrets, "token_hex", lambda length: next(self._seeds).to_bytes(length).hex()):
                async with service.write() as self.transaction:
                    yield self.transaction.repos
        finally:
            await service.close()

    async def open_table(
        self, game, people, skills=(), *, kind="", history=(), pictures=True, standing=None, **settings
    ):
        """A running game, from its start or from the last state of `history`. People sit before computers.

        `standing` holds every person's standing orders.
        """
        env = self.fake.env
        if len(self.places) % self.tables_a_server == 0:
            self.guild = env.create_guild()
        denied = {self.guild.default_role: discord.PermissionOverwrite(attach_files=pictures)}
        channel = self.guild.create_text_channel("table", overwrites=denied)
        actors = [self.guild.add_member(env.create_user(f"P{len(self.places)}-{n}")) for n in range(people)]
        host, *others = (Person(actor.id, actor.name, actor.name) for actor in actors)
        request = TableRequest(self.guild.id, game, host, settings, people=others, computers=skills)
        tx = await opening.build_lobby(self.transaction, request)
        await opening.save_in_channel(tx, channel.id)
        await seating.start(tx, host)
        for person in (host, *others) if standing else ():
            await orders.give_orders(tx, person, standing)
        if history:
            await _skip_through(tx, history)
        await tx.save()
        self.transaction.edits.remove(tx)
        if history:
            await tx.repos.tables.save_published(tx.table.id, PublishedState(told=tx.table.last_entry))
        return self.add(Place(tx.table.id, channel, {actor.id: actor for actor in actors}, kind))

    def add(self, place):
        self.places.append(place)
        self._by_channel[str(place.channel.id)] = place
        return place

    # What is stored

    def sql(self, statement, *values):
        # Read-only, so that closing it leaves the write-ahead log as a kill has left it.
        self._reader = self._reader or sqlite3.connect(f"{self.database.as_uri()}?mode=ro", uri=True)
        return self._reader.execute(statement, values).fetchall()

    def close(self):
        if self._reader:
            self._reader.close()
            self._reader = None

    def table(self, place):
        return msgspec.json.decode(
            self.sql("SELECT data FROM games WHERE id = ?", place.id)[0][0], type=Table
        )

    def log(self, place, first=0):
        return read_log(place.id, self.sql(SELECT_ROWS, place.id, base_number(first), sys.maxsize), first)

    def is_settled(self, place):
        """Its newest board is up, and no computer has a move to make."""
        table = self.table(place)
        return (
            (place.shown == table.decision and not computer_moves.pending_auto_move(table))
            if table.live
            else place.over
        )

    async def settle(self, places=None, patience=None):
        waiting = list(places or self.places)

        def all_settled():
            while waiting and self.is_settled(waiting[-1]):
                waiting.pop()
            return not waiting

        await self.fake.until(all_settled, patience)

    # Playing

    def plan(self, place, *, flick=False):
        """A legal move for the person whom the table's board waits on, if it waits on one."""
        if place.over or place.awaited or not self.is_settled(place):
            return None
        table = self.table(place)
        seat = 0 if table.wait.resting else table.wait.seat
        action = place.clicks.get(table.decision) or self._choose(place, table, seat, flick)
        return Click(place, place.actors[table.occupants[seat].user_id], table.decision, action)

    def _choose(self, place, table, seat, flick):
        game, (_, stored) = game_of(table.game), self.log(place, table.last_entry)[0]
        state = codec.decode(type(game), "state", stored.json())
        if flick and (shooters := aiming.shooters(position := Position(game.pack, state.board))):
            shooter = self.random.choice(shooters)
            return aiming.aim(position, shooter, aiming.targets(position, shooter)[0], trials=0)
        return self.random.choice([action for action in game.options(state, seat) if not action.aside])

    def send(self, click):
        """Presses the button that stands for the move. The task ends with the acknowledgement."""
        place = click.place
        place.awaited, place.clicks[click.decision] = click, click.action
        code = CustomIdEncoder(place.id, click.decision).encode(Move(click.action))
        return asyncio.create_task(self._press(click, code))

    async def _press(self, click, code):
        self._unacknowledged[click.actor.id] = click
        click.sent = time.monotonic()
        board = discord.Object(click.place.message_id)
        await knobs.click_as_remembered(click.actor, click.place.channel, board, code)

    async def play(self, place, *, flick=False):
        """One move, until its board is up."""
        await self.settle([place])
        if click := self.plan(place, flick=flick):
            await self.send(click)
            await self.fake.until(lambda: click.shown)
        return click

    def _watch(self, request):
        _, kind, key, *rest = [*request.path.split("/"), ""]
        if kind == "interactions" and request.status in (200, 204):
            user_id = self.fake.backend.interactions[int(key)].user_id
            if click := self._unacknowledged.pop(user_id, None):
                click.acknowledged = request.at - click.sent
        elif "messages" in rest and request.status == 200:
            message = request.reply
            is_public = not message.get("flags", 0) & discord.MessageFlags.ephemeral.flag
            if is_public and (place := self._by_channel.get(message["channel_id"])):
                self._look(place, message, request.at)

    def _look(self, place, message, at):
        if not message.get("components") or message["content"].startswith("<@"):
            return
        code = CustomId.read(message["components"][0]["components"][0]["custom_id"])
        place.message_id = int(message["id"])
        place.over = code.meaning.startswith(("drematch", "dtournament"))
        place.shown = max(place.shown, code.decision)
        if (click := place.awaited) and code.decision > click.decision:
            click.shown, place.awaited = at - click.sent, None


async def _skip_through(tx, history):
    table, game = tx.table, await tx.game()
    for saved in history:
        state = codec.decode(type(game), "state", saved)
        await tx.log(game, state, [], kind="move")
    table.decision, table.wait = table.last_entry, None
    waits.follow(tx, game, state)
