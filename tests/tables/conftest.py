from itertools import count

import pytest

from bot.core import downtime
from bot.core.time import DAY
from bot.tables.delivery import maintenance
from bot.tables.lobby import seating
from tests.tables.harness import Harness


@pytest.fixture
def few_heartbeats(monkeypatch):
    """Makes days pass cheaply, with a heartbeat a day in place of one every few minutes."""
    for module in (downtime, maintenance):
        monkeypatch.setattr(module, "LONGEST_SLEEP", DAY)


@pytest.fixture
async def bot(tmp_path, monkeypatch):
    seeds = count(1)
    monkeypatch.setattr(seating, "new_seed", lambda: f"{next(seeds):064x}")
    await (harness := Harness(tmp_path / "starwarden.db")).start_up()
    yield harness
    await harness.shut_down()
