"""Logging in. These need the sockets but not a process of their own."""

import asyncio
import ssl

import pytest

from bot.chat import command_sync
from bot.cli.discord_connection import Offline, tls_context
from bot.runtime.environment import Misconfigured


async def test_commands_are_sent_only_when_discord_has_other_ones(fake, connect):
    async def syncs_after_a_start():
        logins, task = fake.gateway.logins, connect()
        await fake.until(lambda: fake.gateway.logins > logins)
        task.cancel()
        await asyncio.wait([task])
        return len(fake.seen("PUT", "/applications/*/commands"))

    assert await syncs_after_a_start() == 1
    assert await syncs_after_a_start() == 1
    fake.backend.find_command("game", None)["options"][0]["description_localizations"]["de"] = "Von früher"
    assert await syncs_after_a_start() == 2


async def test_the_command_that_activities_add_is_kept(fake, connect):
    fake.strict.enable_activities()
    connect()
    await fake.until(fake.gateway.is_connected)
    (sync,) = fake.seen("PUT", "/applications/*/commands")
    assert sync.status == 200
    assert {tuple(c["integration_types"]) for c in sync.json if c["name"] != "launch"} == {(0,)}


@pytest.mark.parametrize("status", [400, 403, 429])
async def test_games_go_on_when_the_commands_are_refused(fake, connect, caplog, monkeypatch, status):
    if status == 429:
        monkeypatch.setattr(command_sync, "PATIENCE", 0.5)
    fake.fail("PUT", "/applications/*/commands", status, code=30034, retry_after=3600)
    connect()
    await fake.until(fake.gateway.is_connected)
    assert "Discord did not take the slash commands" in caplog.text


def test_root_certificates_are_at_hand_on_a_machine_without_any(monkeypatch, tmp_path):
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "none.pem"))
    assert ssl.create_default_context().get_ca_certs() == []
    assert tls_context().get_ca_certs()


@pytest.mark.parametrize(("code", "remedy"), [(4004, "Reset Token"), (4011, "Raise STARWARDEN_SHARD_COUNT")])
async def test_being_sent_away_by_the_gateway_is_explained(fake, connect, code, remedy):
    task = connect()
    await fake.until(fake.gateway.is_connected)
    await fake.gateway.close(code)
    with pytest.raises(Misconfigured, match=remedy):
        await task


async def test_a_discord_that_does_not_answer_is_no_fault_of_the_token(fake, connect):
    fake.lose_reply("GET", "/users/@me", times=9)
    with pytest.raises(Offline, match="cannot be reached"):
        await connect()


async def test_with_few_logins_left_the_bot_waits(fake, connect, caplog):
    fake.gateway.logins = 800
    task = connect()
    await fake.until(lambda: fake.seen("GET", "/gateway/bot"))
    await asyncio.wait([task], timeout=0.5)
    assert "Only 200 of today's logins are left, so the bot waits 864 s" in caplog.text
    assert fake.gateway.logins == 800
