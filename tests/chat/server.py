"""A simulated server with the bot on it, and the few things that its people do again and again."""

import re
import sqlite3
from contextlib import closing
from dataclasses import dataclass

import discord

from bot import create_bot
from tests.chat import knobs

NAMES = ("Red", "Blue", "Gold", "Green")


@dataclass(frozen=True)
class Control:
    """A button, or one choice of a menu."""

    message: object
    label: str
    custom_id: str
    value: str | None = None

    @property
    def meaning(self):
        return (self.value or self.custom_id).split("|", 4)[-1]

    async def use(self, actor):
        if self.value is None:
            return await actor.click(self.message, custom_id=self.custom_id)
        return await actor.select(self.message, [self.value], custom_id=self.custom_id)


def controls(message):
    found = []
    for part in (
        part for row in message.components for part in row["components"] if not part.get("disabled")
    ):
        if "options" in part:
            found += [Control(message, o["label"], part["custom_id"], o["value"]) for o in part["options"]]
        else:
            found.append(Control(message, part["label"], part["custom_id"]))
    return found


def control(message, label):
    matches = [c for c in controls(message) if re.search(label, c.label)]
    assert matches, f"no {label!r} among {[c.label for c in controls(message)]}"
    return matches[0]


def answer(result):
    """The private message that an interaction led to, if any."""
    private = [message for message in (result.response, *result.followups) if message and message.ephemeral]
    return private[-1] if private else None


def said(result):
    return answer(result).content


class Server:
    def __init__(self, env, database, name="Test server", people=None):
        self.env = env
        self.database = database
        self.guild = env.create_guild(name)
        self.channel = self.guild.create_text_channel("table")
        self.people = [self.guild.add_member(user) for user in people or map(env.create_user, NAMES)]
        self.red, self.blue, self.gold, self.green = self.people
        role = self.guild.create_role("Managers", permissions=discord.Permissions(manage_guild=True))
        self.manager = self.guild.add_member(env.create_user("Manager"), roles=[role])

    @property
    def tables(self):
        return self.env.bot.app.service

    def add(self, name):
        self.people.append(
            actor := self.guild.add_member(self.env.create_user(f"user{len(self.people)}"), nick=name)
        )
        return actor

    def channel_without(self, *permissions):
        """One in which the bot lacks these."""
        denied = discord.PermissionOverwrite(**dict.fromkeys(permissions, False))
        return self.guild.create_text_channel("restricted", overwrites={self.env.bot.user: denied})

    def offer_server_commands_to_all(self):
        """As a server can in its settings for the integration."""
        command = self.env.backend.find_command("server", None)
        self.guild.set_command_permissions(int(command["id"]), {self.guild.default_role: True})

    def use_text_boards(self):
        """Long games go several times faster without their pictures."""
        self.channel = self.channel_without("attach_files")

    def sql(self, statement):
        """Behind the bot's back."""
        with closing(sqlite3.connect(self.database, isolation_level=None)) as outsider:
            return outsider.execute(statement).fetchall()

    async def file(self, message):
        return await message.attachments[0].read()

    async def restart(self):
        await self.env.restart_bot(create_bot(self.database))

    async def slash(self, actor, command, channel=None, **options):
        options = {name.replace("_", "-"): value for name, value in options.items()}
        return await actor.slash(channel or self.channel, command, **options)

    async def ask(self, actor, command, channel=None, **options):
        return said(await self.slash(actor, command, channel, **options))

    async def confirmed(self, actor, command, channel=None, **options):
        """Types a command, says yes if it asks, and returns the last answer."""
        reply = answer(await self.slash(actor, command, channel, **options))
        if reply.components:
            refusals = (await controls(reply)[0].use(actor)).followups
            return refusals[-1].content if refusals else knobs.text_now(self.env, reply)
        return reply.content

    async def press(self, actor, label, message=None, channel=None):
        return await control(message or self.board(channel), label).use(actor)

    def messages(self, channel=None):
        stored = self.env.backend.messages.get((channel or self.channel).id, {})
        return [knobs.wrap(self.env, message) for message in stored.values() if not message.is_ephemeral]

    def text(self, channel=None):
        return "\n".join(message.content for message in self.messages(channel))

    def board(self, channel=None):
        """The live message: the last one with controls that is not a mere call."""
        return next(
            m for m in reversed(self.messages(channel)) if m.components and not m.content.startswith("<@")
        )

    def pings(self, actor):
        """Every message that has notified this person, deleted or not."""
        return [
            request.json["content"]
            for request in self.env.http_requests
            if request.method == "POST"
            and str(actor.id) in map(str, (request.json or {}).get("allowed_mentions", {}).get("users", []))
        ]

    async def table(self, channel=None):
        return await self.tables.read.tables.latest_in((channel or self.channel).id)

    async def state(self, channel=None):
        return (await self.tables.snapshot(await self.table(channel))).load()

    async def mover(self, channel=None):
        table = await self.table(channel)
        occupant = table.people[0] if table.wait.resting else table.occupants[table.wait.seat]
        return next(person for person in self.people if person.id == occupant.user_id)

    async def in_order(self, channel=None):
        """Of two people, the one whose move it is, and the other."""
        table, mover = await self.table(channel), await self.mover(channel)
        return mover, next(p for p in self.people if p is not mover and table.seat_of(p.id) is not None)

    async def start(self, *people, game="neutronium", computers=0, channel=None, **options):
        host, *others = people or (self.red, self.blue)
        await self.slash(host, "game new", channel, game=game, **options)
        for person in others:
            await self.slash(person, "game join", channel)
        for _ in range(computers):
            await self.slash(host, "game add-computer", channel, skill="easy")
        assert await self.ask(host, "game start", channel) == "The game is on."

    async def move_by_command(self, channel=None):
        mover = await self.mover(channel)
        choices = await mover.autocomplete(channel or self.channel, "act", "action", "")
        return await self.slash(mover, "act", channel, action=choices[0]["value"])

    async def move_by_buttons(self, channel=None, panel=None):
        """Follows the first controls until one makes a move. Returns the clicks, and the panel left open."""
        mover, before = await self.mover(channel), (await self.table(channel)).decision
        message, clicks = panel or self.board(channel), 0
        while (await self.table(channel)).decision == before:
            clicks += 1
            assert clicks < 8, message.content
            message = answer(await controls(message)[0].use(mover))
        return clicks, message if message and message.components else None

    async def pass_turn(self, channel=None):
        turn = (await self.table(channel)).wait.turn
        while (wait := (await self.table(channel)).wait) and wait.turn == turn:
            await self.move_by_command(channel)

    async def both_move(self, channel=None):
        """Plays a turn for each of two people, after which their game is rated."""
        for _ in range(2):
            await self.pass_turn(channel)

    async def play_out(self, channel=None):
        while (await self.table(channel)).status == "running":
            await self.move_by_command(channel)
        return await self.table(channel)
