"""From a click to its board on an idle bot, beside the first release: `python -m tests.benchmarks.clicks`."""

import json
import sys

from tests.benchmarks import release
from tests.benchmarks.stage import ms, verdict

MOST_CPU, MOST_BYTES, LONGEST_FLICK = 0.65, 250_000, 0.6


def main():
    with release.unpacked("load_steps") as tree:
        then, now = (json.loads(release.run(code, "load_steps", "idle")) for code in (tree, release.CHECKOUT))
    missed = False
    for kind, figures in now.items():
        old = then[kind]
        ratio = figures["cpu"] / old["cpu"]
        met = figures["shown"] < LONGEST_FLICK if kind == "flick" else ratio <= MOST_CPU
        met &= figures["bytes"] < MOST_BYTES and figures["counted"] == 0
        print(
            f"{kind}: {ms(figures['cpu'])} of CPU against {ms(old['cpu'])}, {ratio:.2f}x; shown in "
            f"{ms(figures['shown'])} against {ms(old['shown'])} (95th); up to {figures['bytes'] // 1000} KB "
            f"against {old['bytes'] // 1000}; {figures['counted']} counted requests within a turn against "
            f"{old['counted']}: {verdict(met)}"
        )
        missed |= not met
    return missed


if __name__ == "__main__":
    sys.exit(main())
