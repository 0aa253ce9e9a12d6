"""Tournaments among the tables of `kills`: one is always running, and the crowd plays its tables."""

import asyncio
import time

import discord

from bot.features.tournaments import scoring
from bot.features.tournaments.store import Enrolment, Tournament, Tournaments
from bot.store.preferences import Preferences
from tests.chat import knobs
from tests.faults.crowd import Place

ENTRANTS, ROUNDS = 4, 2
SETTINGS = '{"clock":"1d","length":"level-1"}'


class Cups:
    def __init__(self, crowd):
        self._crowd = crowd
        self._channels = {}
        self._guild = guild = crowd.fake.env.create_guild()
        self._people = [guild.add_member(crowd.fake.env.create_user(f"E{n}")) for n in range(ENTRANTS)]
        # Before the crowd's own listener, which then sees a new table's first board.
        crowd.fake.listeners.insert(0, self._watch)

    async def fill_up(self):
        """Starts a tournament unless one is running. The bot must be down."""
        guild, name = self._guild, f"cup{len(self._channels)}"
        async with self._crowd.furnishing() as repos:
            if any(cup.live for cup in await repos[Tournaments].of_server(guild.id)):
                return
            plain = {guild.default_role: discord.PermissionOverwrite(attach_files=False)}
            channel = self._channels[name] = guild.create_text_channel("cup", overwrites=plain)
            await repos.servers.enrol(guild.id)
            where = name, guild.id, "neutronium", name, None, channel.id
            await repos[Tournaments].save(Tournament(*where, SETTINGS, ROUNDS, 2, False, "running"))
            for lot, one in enumerate(self._people):
                await repos[Tournaments].save_entry(
                    Enrolment(name, guild.id, one.id, one.name, one.name, lot)
                )
            # Orders play most of the games, so that more kills fall between the rounds.
            for one in self._people[1:]:
                await repos.preferences.save(one.id, Preferences(orders={"neutronium": {"routine": "yes"}}))
            await scoring.wake(self._crowd.transaction, guild.id, name)

    def _watch(self, request):
        crowd = self._crowd
        if request.method != "POST" or request.status != 200 or not request.path.endswith("/messages"):
            return
        channel_id = int(request.reply["channel_id"])
        if all(place.channel.id != channel_id for place in crowd.places):
            for (table_id,) in crowd.sql("SELECT id FROM games WHERE channel_id = ?", channel_id):
                thread = knobs.handle_of(crowd.fake.env, self._guild, channel_id)
                crowd.add(Place(table_id, thread, {one.id: one for one in self._people}, "cup"))

    async def settle(self):
        """Waits until no table is due and no round is left to seat or announce. No request tells that."""
        owed = (
            "SELECT 1 FROM games WHERE guild_id = ?1 AND due_at <= ?2 "
            "UNION SELECT 1 FROM jobs WHERE guild_id = ?1 AND due_at <= ?2 + 60"
        )
        async with asyncio.timeout(self._crowd.fake.patience):
            while self._crowd.sql(owed, self._guild.id, time.time()):  # noqa: ASYNC110
                await asyncio.sleep(0.05)

    def check(self):
        """Each pairing got one thread, table and result, and each round one announcement. Counts rounds."""
        crowd, rounds = self._crowd, 0
        for name, channel in self._channels.items():
            ((status, seated),) = crowd.sql("SELECT status, round FROM tournaments WHERE id = ?", name)
            paired = crowd.sql("SELECT game_id FROM pairings WHERE tournament_id = ?", name)
            places = [place for place in crowd.places if (place.id,) in paired]
            threads = [c for c in crowd.fake.backend.channels.values() if c.parent_id == channel.id]
            assert len(threads) == len(places) == seated * ENTRANTS // 2
            for place in places:
                results = crowd.sql("SELECT 1 FROM results WHERE game_id = ?", place.id)
                assert len(results) == (2 if place.over else 0)
            texts = [message.content for message in crowd.fake.messages(channel)]
            # Discord itself adds a message for each thread.
            announcements = [text for text in texts if text.startswith("#")]
            assert len(announcements) == seated + (status == "finished"), announcements
            rounds += seated
        return rounds
