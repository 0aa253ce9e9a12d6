"""The first release, unpacked from git, so that a benchmark can measure it in the same run."""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

COMMIT = "a9fb36a"
CHECKOUT = Path(__file__).parents[2]


@contextmanager
def unpacked(*scripts):
    """Its folder, with copies of these benchmarks of today, which may import only what both have."""
    with TemporaryDirectory() as folder:
        archive, tree = Path(folder, "release.tar"), Path(folder, COMMIT)
        subprocess.run(["git", "archive", "-o", archive, COMMIT], cwd=CHECKOUT, check=True)
        shutil.unpack_archive(archive, tree)
        for script in scripts:
            shutil.copy(Path(__file__).with_name(f"{script}.py"), tree / "tests/benchmarks")
        yield tree


def run(tree, script, *arguments):
    """Runs a benchmark on the code in this folder, and returns its standard output."""
    command = [sys.executable, "-m", f"tests.benchmarks.{script}", *map(str, arguments)]
    environment = os.environ | {"PYTHONPATH": str(tree)}
    return subprocess.run(command, cwd=tree, env=environment, check=True, stdout=subprocess.PIPE).stdout
