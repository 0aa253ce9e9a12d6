"""One server is never looked after by two processes."""

import subprocess
import sys
from pathlib import Path

import pytest

from bot.store.errors import DatabaseUnusable
from bot.store.shards import UNSHARDED, Shards, claimed
from tests.loopback.fake import TOKEN

HOLD = """
import pathlib, sys
from bot.store import shards
with shards.claimed(pathlib.Path(sys.argv[1]), shards.UNSHARDED):
    print(flush=True)
    input()
"""


def test_a_second_start_is_refused_before_it_logs_in_until_the_first_is_killed(starwarden, tmp_path):
    Path(".env").write_text(f"DISCORD_TOKEN={TOKEN}")
    database, pipe = tmp_path / "data" / "starwarden.db", subprocess.PIPE
    with subprocess.Popen([sys.executable, "-c", HOLD, database], stdin=pipe, stdout=pipe) as first:
        first.stdout.readline()
        second = starwarden("run")
        first.kill()
    assert second.exit_code == 78
    assert second.output == f"Starwarden is already running on {database}, as shard 0. Stop it first.\n"
    with claimed(database, UNSHARDED):
        pass


@pytest.mark.parametrize(
    ("second", "cause"),
    [(Shards(4, (0, 2)), "as shard 2"), (Shards(2, (0,)), "count of 4"), (UNSHARDED, "count of 4")],
)
def test_only_shards_with_other_servers_may_start(tmp_path, second, cause):
    database = tmp_path / "starwarden.db"
    with claimed(database, Shards(4, (1, 2))), claimed(database, Shards(4, (3,))):
        with pytest.raises(DatabaseUnusable, match=cause), claimed(database, second):
            pass
        with claimed(tmp_path / "another.db", second):
            pass
    with claimed(database, second):
        pass
