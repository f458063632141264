"""Time the installed module beside "cardmatch query --file", on the same million positions."""

from __future__ import annotations

import os
import subprocess
import tempfile
import timeit
from typing import Callable

import cardmatch
import numpy as np


def report(name: str, work: Callable[[], object], share: int = 1) -> None:
    """Print the best of five runs, for work that answers one position in every share."""
    print(f"{name:32} {min(timeit.repeat(work, number=1, repeat=5)) * share:7.3f} s")


positions = cardmatch.sample(1_000_000, pairs=6, seed=1)
array = np.array([[cell for row in board for cell in row] + [r, c] for board, r, c in positions])
with tempfile.TemporaryDirectory() as directory:
    path = os.path.join(directory, "positions.txt")
    np.savetxt(path, array, fmt="%d")
    report(
        "query --file", lambda: subprocess.run(["cardmatch", "query", "--file", path], capture_output=True, check=True)
    )
report("min_keys_many of an array", lambda: cardmatch.min_keys_many(array))
report("min_keys_many of tuples", lambda: cardmatch.min_keys_many(positions[:50_000]), 20)
report("min_keys on each", lambda: [cardmatch.min_keys(*p) for p in positions[:10_000]], 100)
