from itertools import count

import pytest

from bot.tables import lobby
from tests.tables.harness import Harness


@pytest.fixture
async def bot(tmp_path, monkeypatch):
    seeds = count(1)
    monkeypatch.setattr(lobby, "new_seed", lambda: f"{next(seeds):064x}")
    await (harness := Harness(tmp_path / "starwarden.db")).start_up()
    yield harness
    await harness.shut_down()
