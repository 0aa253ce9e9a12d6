"""Rounds of `kill -9` under load: `python -m tests.benchmarks.kills [ROUNDS]`."""

import asyncio
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.faults.kills import survive_kills

ROUNDS, TABLES = 300, 12


def main(rounds=ROUNDS):
    with TemporaryDirectory() as folder:
        tally = asyncio.run(survive_kills(Path(folder), int(rounds), TABLES))
    print(
        f"{rounds} kills at {TABLES} tables: all {tally.pop('moves')} moves are there once. Counted besides:"
    )
    for what, count in tally.items():
        print(f"{count:6} {what}")


if __name__ == "__main__":
    main(*sys.argv[1:])
