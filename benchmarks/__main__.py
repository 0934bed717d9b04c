"""`make bench`, or `python -m benchmarks [speed] [crash] [live] [screens] [answers] [lists] [planner]`.

`python -m benchmarks site` times the planner as one file, once `make site` has built it.
"""

import sys
from importlib import import_module

for part in sys.argv[1:] or ("speed", "crash", "live", "screens", "answers", "lists", "planner"):
    print(f"\n{part}", flush=True)
    import_module(f"benchmarks.{part}").main()
