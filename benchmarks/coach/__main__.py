"""The figures of docs/coach.md: `python -m benchmarks.coach PART`, on one core."""

import argparse
import os
from functools import partial

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

from benchmarks.coach import blunders, calibration, hints, reasons, reviews
from spades.bots.warm import warm_up
from spades.levels import LEVELS

PARTS = {
    "blunders": (blunders.measure, 200),
    "levels": (reviews.measure_levels, 200),
    **{level: (partial(reviews.measure_levels, levels=(level,)), 200) for level in LEVELS},
    "calibration": (calibration.measure, 2000),
    "hints": (hints.measure, 504),
    "times": (reviews.measure_times, 4),
    "reasons": (reasons.print_reasons, 100),
}

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("part", choices=PARTS)
parser.add_argument("--count", type=int, help="hands, games, hints or reasons")
parser.add_argument("--seed", type=int, default=2026)
arguments = parser.parse_args()
measure, usual_count = PARTS[arguments.part]
warm_up()
measure(arguments.count or usual_count, arguments.seed)
