"""The tests' every use of the libraries' private names, so that an upgrade has one place to break."""

import asyncio
from contextlib import contextmanager
from datetime import timedelta

import discord
import simcord
from discord import app_commands
from simcord import actors, interactions
from simcord.enums import InteractionType


def settle_quickly(monkeypatch):
    """Also lifts the fixed 5 s that simcord gives a start, which a busy machine can exceed."""
    settle = simcord.Env._settle_internal

    async def patiently(env, *, timeout=None, idle=0.001, **rest):  # noqa: ASYNC109
        await settle(env, timeout=max(timeout or 0, env.settle_timeout), idle=idle, **rest)

    monkeypatch.setattr(simcord.Env, "_settle_internal", patiently)


def translate_quickly(monkeypatch):
    """discord.py asks for every word of every command in some thirty locales, at each start of a bot."""
    for module in (app_commands.commands, app_commands.models, app_commands.transformers):
        monkeypatch.setattr(module, "Locale", (discord.Locale.american_english, discord.Locale.german))


def connect_quickly(client):
    """discord.py waits 2 s for more servers before it is ready, and 5 s before it logs in again."""
    client._connection.guild_ready_timeout = 0.05
    client.before_identify_hook = lambda *_, **__: asyncio.sleep(0)


def speak(monkeypatch, *, users=None, server="en-US"):
    """Gives users, by id, and the server a Discord locale."""
    original = interactions.base_payload

    def with_locales(backend, **fields):
        record, payload = original(backend, **fields)
        return record, payload | {
            "locale": (users or {}).get(fields["user_id"], "en-US"),
            "guild_locale": server,
        }

    monkeypatch.setattr(interactions, "base_payload", with_locales)


@contextmanager
def at_once(env):
    """Interactions begun inside do not wait for the bot."""

    async def not_now(**_):
        await asyncio.sleep(0)

    env._settle_internal = not_now
    try:
        yield
    finally:
        del env._settle_internal


async def click_as_remembered(actor, channel, message, custom_id):
    """A click from an app that still shows a button which the message has lost."""
    env = actor._env
    stored = env.backend.get_message(channel.id, message.id)
    payload = dict(actors.serializers.message_payload(env.backend, stored))
    data = {"custom_id": custom_id, "component_type": 2}
    return await actor._dispatch_interaction(
        InteractionType.MESSAGE_COMPONENT,
        channel,
        data,
        extra={"message": payload},
        source_message_id=message.id,
    )


def tell_the_bot(env, event, *arguments):
    """A gateway event that simcord has no way to bring about."""
    with env._bot_scope():
        env.bot.dispatch(event, *arguments)


def wrap(env, message):
    return simcord.results.ResponseMessage(env, message)


def handle_of(env, guild, channel_id):
    return simcord.builders.ChannelHandle(env, guild, env.backend.get_channel(channel_id))


def text_now(env, message):
    """The present text of a private message, or None if it has been closed."""
    found = [messages[message.id] for messages in env.backend.messages.values() if message.id in messages]
    return found[0].content if found else None


def set_host_clock(env, ahead_by):
    """Makes the wall clock jump, while the monotonic clock runs on."""
    env.backend.clock._epoch += timedelta(seconds=ahead_by)


def count_ids_from(env, number):
    """Makes simcord's next ids independent of how many the bot's commands have used up."""
    backend = env.backend
    moment = backend.snowflake() >> 22
    backend._sequences[moment] = number
    backend._reserved_ids -= {used for used in backend._reserved_ids if used >= moment << 22 | number}
