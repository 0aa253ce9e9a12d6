"""Discord's gateway: sessions that identify, are sent their shard's events, and resume after a drop."""

import asyncio
import secrets
from contextlib import suppress

import discord
from aiohttp import WSMsgType, web
from simcord import intents
from simcord.backend import serializers

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, INVALID_SESSION, HELLO, HEARTBEAT_ACK = 0, 1, 2, 6, 9, 10, 11
REQUEST_MEMBERS = 8
LOGINS_A_DAY = 1000


class Session:
    def __init__(self, shard, flags):
        self.id = secrets.token_hex(8)
        self.shard, self.shard_count = shard
        self.intents = discord.Intents(flags)
        self.events = []
        """Every event as it was sent, for a resume. The first has sequence number 1."""

        self.outbox = None
        self.socket = None
        self.transport = None

    def holds(self, guild_id):
        return (int(guild_id or 0) >> 22) % self.shard_count == self.shard


class Gateway:
    def __init__(self, fake):
        self._fake = fake
        self.sessions = {}
        """The latest of each shard."""

        self.logins = 0
        self.resumes = 0
        fake.backend.subscribers.append(self._publish)

    @property
    def url(self):
        return f"ws://127.0.0.1:{self._fake.port}/gateway"

    def is_connected(self, shard=0):
        return shard in self.sessions and self.sessions[shard].socket is not None

    def drop(self, *, resumable=True):
        """Cuts every connection without a word. Events from now on wait for the resume."""
        for session in self.sessions.values():
            if session.transport:
                session.transport.abort()
        if not resumable:
            self.sessions.clear()

    async def close(self, code):
        for session in list(self.sessions.values()):
            if session.socket is not None:
                await session.socket.close(code=code)

    async def serve(self, request):
        socket, outbox, session = web.WebSocketResponse(compress=False), asyncio.Queue(), None
        await socket.prepare(request)
        sender = asyncio.create_task(self._send(socket, outbox))
        outbox.put_nowait(self._fake.encode({"op": HELLO, "d": {"heartbeat_interval": 41250}}))
        try:
            async for frame in socket:
                message = frame.json() if frame.type is WSMsgType.TEXT else {"op": None}
                if message["op"] == HEARTBEAT:
                    outbox.put_nowait(self._fake.encode({"op": HEARTBEAT_ACK}))
                elif message["op"] == REQUEST_MEMBERS:
                    self._dispatch(session, "GUILD_MEMBERS_CHUNK", self._members(message["d"]))
                elif message["op"] in (IDENTIFY, RESUME):
                    if message["d"]["token"] != self._fake.token:
                        await socket.close(code=4004)
                    elif session := (self._identify if message["op"] == IDENTIFY else self._resume)(
                        message["d"], outbox
                    ):
                        session.socket, session.transport = socket, request.transport
                        self._fake.stir()
        finally:
            sender.cancel()
            if session and session.socket is socket:
                session.socket = session.transport = session.outbox = None
            self._fake.stir()
        return socket

    def _members(self, query):
        backend = self._fake.backend
        guild = backend.guilds[int(query["guild_id"])]
        found = filter(None, (guild.members.get(int(user_id)) for user_id in query["user_ids"]))
        members = [serializers.member_payload(backend, guild, member) for member in found]
        chunk = {"guild_id": str(guild.id), "chunk_index": 0, "chunk_count": 1}
        return chunk | {"members": members, "nonce": query["nonce"]}

    async def _send(self, socket, outbox):
        with suppress(ConnectionError):
            while True:
                await socket.send_str(await outbox.get())

    def _identify(self, data, outbox):
        backend, session = self._fake.backend, Session(data.get("shard", [0, 1]), data["intents"])
        self.logins += 1
        self.sessions[session.shard], session.outbox = session, outbox
        guilds = [guild for guild in backend.guilds.values() if session.holds(guild.id)]
        ready = {
            "v": 10,
            "user": serializers.user_payload(backend.bot_user),
            "guilds": [{"id": str(guild.id), "unavailable": True} for guild in guilds],
            "session_id": session.id,
            "resume_gateway_url": self.url,
            "shard": [session.shard, session.shard_count],
            "application": {"id": str(backend.application_id), "flags": 0},
        }
        self._dispatch(session, "READY", ready)
        for guild in guilds:
            payload = serializers.guild_create_payload(backend, guild)
            self._dispatch(session, "GUILD_CREATE", {**payload, "unavailable": False})
        return session

    def _resume(self, data, outbox):
        session = next((s for s in self.sessions.values() if s.id == data["session_id"]), None)
        if session is None:
            outbox.put_nowait(self._fake.encode({"op": INVALID_SESSION, "d": False}))
            return None
        self.resumes += 1
        session.outbox = outbox
        for text in session.events[data["seq"] or 0 :]:
            outbox.put_nowait(text)
        self._dispatch(session, "RESUMED", {})
        return session

    def _publish(self, event, payload):
        needed = intents.required_intent(event, payload)
        about_a_guild = event in ("GUILD_CREATE", "GUILD_UPDATE", "GUILD_DELETE")
        for session in self.sessions.values():
            if session.holds(payload.get("id" if about_a_guild else "guild_id")) and (
                needed is None or getattr(session.intents, needed)
            ):
                self._dispatch(session, event, payload)

    def _dispatch(self, session, event, payload):
        backend, strict = self._fake.backend, self._fake.strict
        if event == "GUILD_CREATE":
            payload = payload | {"channels": [strict.channel_event(backend, c) for c in payload["channels"]]}
            intents.prune_guild_create(payload, session.intents, backend.bot_user.id)
        elif event in ("CHANNEL_CREATE", "CHANNEL_UPDATE") and "guild_id" in payload:
            payload = strict.channel_event(backend, payload)
        text = self._fake.encode({"op": DISPATCH, "t": event, "s": len(session.events) + 1, "d": payload})
        session.events.append(text)
        if session.outbox:
            session.outbox.put_nowait(text)
