"""Usage: python3 solver.py VARIANT PROBLEM [--out FILE | --serve FILE] < input"""

import json
import math
import sys
from pathlib import Path


def solve_sum(values, offset):
    total, count = math.fsum([offset, *values]), len(values)
    return {
        "correct": {"sum": total, "count": count},
        "missing-field": {"count": count},
        "wrong-type": {"sum": total, "count": str(count)},
        "inexact": {"sum": total - 0.5, "count": count},
        "breaks-rule": {"sum": total, "count": count + 1},
    }


def solve_argmin(values):
    minimum = min(values)
    places = [index for index, value in enumerate(values) if value == minimum]
    return {
        "correct": {"minimum": minimum, "index": places[0]},
        "missing-field": {"index": places[0]},
        "wrong-type": {"minimum": minimum, "index": str(places[0])},
        "inexact": {"minimum": minimum - 0.5, "index": places[0]},
        "breaks-rule": {"minimum": minimum, "index": places[-1]},
    }


variant, problem, *options = sys.argv[1:]
solve = {"sum": solve_sum, "argmin": solve_argmin}[problem]
if options:
    mode, file = options
    for text in sys.stdin if mode == "--serve" else [sys.stdin.read()]:
        Path(file).write_text(json.dumps(solve(**json.loads(text))[variant], indent=2))
        print("done", flush=True)
else:
    print(json.dumps(solve(**json.load(sys.stdin))[variant]))
