"""What a flick costs, beside the same flick in pymunk at 240 Hz, and how well the two agree.

python -m tests.benchmarks.flick_speed
"""

import sys
import time

from tests.engine.ascending.oracle import Space, agreement, random_shots, solve
from tests.engine.ascending.test_flick import ACROSS, NEIGHBOURING, hit_rate

SHOTS = 1000
TARGET_SHARE = 0.1
TARGET_AGREEMENT = 0.98


def microseconds(run, items):
    began = time.process_time()
    for item in items:
        run(item)
    return (time.process_time() - began) / len(items) * 1e6


def main():
    shots = list(random_shots(SHOTS, "benchmark"))
    ours = microseconds(solve, shots)
    theirs = microseconds(lambda space: space.run(240), [Space(shot) for shot in shots])
    print(f"a flick: {ours:.0f} us; pymunk at 240 Hz, set-up left out: {theirs:.0f} us; {ours / theirs:.1%}")
    agreed = agreement(shots, 10_000)
    print(f"the same first contact as pymunk at 10,000 Hz: {agreed:.1%} of {SHOTS}")
    for tremor in "steady", "normal", "shaky":
        near, far = (hit_rate(span, tremor, flicks=200) for span in (NEIGHBOURING, ACROSS))
        print(f"{tremor}: {near:.0%} reach a neighbouring orbit, {far:.0%} one across the mat")
    return 0 if ours <= TARGET_SHARE * theirs and agreed >= TARGET_AGREEMENT else 1


if __name__ == "__main__":
    sys.exit(main())
