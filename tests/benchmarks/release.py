"""The last release, unpacked from git, so that a benchmark can measure it in the same run as today's code."""

import json
import os
import shutil
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path
from statistics import mean, stdev
from tempfile import TemporaryDirectory

from tests.benchmarks.stage import ms, verdict

COMMIT = "1051f01"
CHECKOUT = Path(__file__).parents[2]


def unpack(folder):
    """Returns the release's folder, into which today's `load_steps` has been copied."""
    archive, tree = Path(folder, "release.tar"), Path(folder, COMMIT)
    subprocess.run(["git", "archive", "-o", archive, COMMIT], cwd=CHECKOUT, check=True)
    shutil.unpack_archive(archive, tree)
    shutil.copy(Path(__file__).with_name("load_steps.py"), tree / "tests/benchmarks")
    return tree


def start(tree, step):
    return subprocess.Popen(
        [sys.executable, "-m", "tests.benchmarks.load_steps", step],
        cwd=tree,
        env=os.environ | {"PYTHONPATH": str(tree)},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    )


def by_turns(step, rounds):
    """The figures of each round of a step, for the release and for today. A first round warms each bot up.

    Only one bot works at a time, and they swap who goes first, so a busy machine slows both alike.
    """
    with TemporaryDirectory() as folder, ExitStack() as stack:
        figures = {stack.enter_context(start(tree, step)): [] for tree in (unpack(folder), CHECKOUT)}
        for number in range(1 + rounds):
            for process in reversed(figures) if number % 2 else figures:
                print(file=process.stdin, flush=True)
                figures[process].append(json.loads(process.stdout.readline()))
    assert not any(process.returncode for process in figures)
    return [each[1:] for each in figures.values()]


def is_no_slower(name, then, now):
    """Prints how the CPU times of the same rounds compare. Slower means by more than two standard errors."""
    ratio = mean(now) / mean(then)
    error = 2 * stdev(new - old for old, new in zip(then, now, strict=True)) / len(now) ** 0.5 / mean(then)
    met = ratio - error <= 1
    print(
        f"{name}: {ms(mean(now))} of CPU against {ms(mean(then))} at {COMMIT}, "
        f"{ratio:.2f}x ± {error:.2f}: {verdict(met)}"
    )
    return met
