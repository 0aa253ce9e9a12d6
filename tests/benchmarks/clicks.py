"""From a click to its board on an idle bot, beside the last release: `python -m tests.benchmarks.clicks`."""

import sys

from tests.benchmarks import release
from tests.benchmarks.stage import ms, percentile, verdict

ROUNDS = 20
MOST_BYTES, LONGEST_FLICK = 250_000, 0.6


def main(rounds=ROUNDS):
    then, now = release.by_turns("idle", int(rounds))
    missed = False
    for kind in now[0]:
        old, new = ([figures[kind] for figures in side] for side in (then, now))
        missed |= not release.is_no_slower(kind, [each["cpu"] for each in old], [each["cpu"] for each in new])
        shown = percentile([seconds for each in new for seconds in each["shown"]], 95)
        size, counted = (max(each[figure] for each in new) for figure in ("bytes", "counted"))
        met = size < MOST_BYTES and counted == 0 and (kind != "flick" or shown < LONGEST_FLICK)
        print(
            f"  shown in {ms(shown)} (95th); up to {size // 1000} KB; "
            f"{counted} counted requests within a turn: {verdict(met)}"
        )
        missed |= not met
    return missed


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
