"""Time the installed module beside the command, on a million positions."""

from __future__ import annotations

import os
import subprocess
import tempfile
import timeit
from typing import Callable

import cardmatch
import numpy as np


def report(name: str, work: Callable[[], object], scale: int = 1) -> None:
    print(f"{name:32} {scale * min(timeit.repeat(work, number=1, repeat=3)):7.3f} s")


def main(path: str) -> None:
    draw = ["cardmatch", "sample", "--count=1000000", "--pairs=6", "--seed=1", "--distinct"]
    report("sample --distinct", lambda: subprocess.check_call(draw, stdout=subprocess.DEVNULL))
    report("sample_array, distinct", lambda: cardmatch.sample_array(1_000_000, pairs=6, seed=1, distinct=True))
    array = cardmatch.sample_array(1_000_000, pairs=6, seed=1)
    np.savetxt(path, array, fmt="%d")
    report("query --file", lambda: subprocess.check_output(["cardmatch", "query", "--file", path]))
    report("min_keys_many of an array", lambda: cardmatch.min_keys_many(array))
    report("min_keys_after_many of an array", lambda: cardmatch.min_keys_after_many(array))
    report("canonical_many of an array", lambda: cardmatch.canonical_many(array))
    tuples = cardmatch.sample(100_000, pairs=6, seed=1)
    report("min_keys_many of tuples", lambda: cardmatch.min_keys_many(tuples), scale=10)
    report("min_keys on each", lambda: [cardmatch.min_keys(*p) for p in tuples[:10_000]], scale=100)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as directory:
        main(os.path.join(directory, "positions.txt"))
