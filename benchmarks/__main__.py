"""`make bench`, or `python -m benchmarks [speed] [crash] [live] [screens] [answers] [lists] [planner]`.

Any other word chooses rows of `speed`, as in `python -m benchmarks speed kit`.
`python -m benchmarks site` times the planner as one file, once `make site` has built it.
"""

import sys
from importlib import import_module

USUAL = ("speed", "crash", "live", "screens", "answers", "lists", "planner")

parts = [word for word in sys.argv[1:] if word in (*USUAL, "site")]
rows = [word for word in sys.argv[1:] if word not in parts]
for part in dict.fromkeys([*(["speed"] if rows else []), *parts]) or USUAL:
    print(f"\n{part}", flush=True)
    import_module(f"benchmarks.{part}").main(*(rows if part == "speed" else ()))
