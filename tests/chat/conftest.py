from itertools import count

import pytest
from simcord.http import router

from bot import create_bot
from bot.chat import replies
from bot.tables.lobby import seating
from tests.chat import knobs, openapi
from tests.chat.server import Server
from tests.loopback.differences import StrictDiscord

FIRST_ID_OF_THE_SAMPLES = 20
"""The number of the server on which the samples were made, among the ids of simcord's first moment."""


@pytest.fixture
def database(tmp_path):
    return tmp_path / "starwarden.db"


@pytest.fixture
def simcord_bot(database, monkeypatch):
    # With these, Neutronium's first roll leaves its player a choice, which several tests build on.
    seeds = count(1)
    monkeypatch.setattr(seating, "new_seed", lambda: f"{next(seeds):064x}")
    knobs.settle_quickly(monkeypatch)
    knobs.translate_quickly(monkeypatch)
    # A busy machine must not change what a reply says.
    monkeypatch.setattr(replies, "BOARD_PATIENCE", 60)
    return create_bot(database)


@pytest.fixture
def strict_discord(monkeypatch):
    monkeypatch.setattr(router, "dispatch", (strict := StrictDiscord()).dispatch)
    return strict


@pytest.fixture
async def server(simcord_env, database):
    """Fails its test on an unanswered interaction, or a request that Discord's description rules out."""
    simcord_env.settle_timeout = 60
    knobs.count_ids_from(simcord_env, FIRST_ID_OF_THE_SAMPLES)
    server = Server(simcord_env, database)
    server.unanswered = 0
    await simcord_env.settle()
    yield server
    interactions = simcord_env.backend.interactions.values()
    assert (
        sum(not interaction.responded or interaction.loading for interaction in interactions)
        == server.unanswered
    )
    openapi.check(simcord_env.http_requests)
