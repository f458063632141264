"""Time the installed module beside "cardmatch query --file", on the same million positions."""

from __future__ import annotations

import multiprocessing
import os
import subprocess
import tempfile
import timeit
from typing import Callable

import cardmatch
import numpy as np
from numpy.typing import NDArray


def seconds(work: Callable[[], object]) -> float:
    return timeit.timeit(work, number=1)


def seconds_of_first_call(array: NDArray[np.int64]) -> float:
    return seconds(lambda: cardmatch.min_keys_many(array))


def report(name: str, measure: Callable[[], float]) -> None:
    print(f"{name:44} {min(measure() for _ in range(5)):7.3f} s")


def main(path: str) -> None:
    positions = cardmatch.sample(1_000_000, pairs=6, seed=1)
    array = np.array([[cell for row in board for cell in row] + [r, c] for board, r, c in positions])
    np.savetxt(path, array, fmt="%d")
    query = ["cardmatch", "query", "--file", path]
    report("query --file", lambda: seconds(lambda: subprocess.check_output(query)))
    with multiprocessing.get_context("spawn").Pool(1, maxtasksperchild=1) as new_python:
        report("min_keys_many of an array, as the first call", lambda: new_python.apply(seconds_of_first_call, [array]))
    report("min_keys_many of an array", lambda: seconds(lambda: cardmatch.min_keys_many(array)))
    few = positions[:10_000]
    report("min_keys_many of tuples", lambda: 100 * seconds(lambda: cardmatch.min_keys_many(few)))
    report("min_keys on each", lambda: 100 * seconds(lambda: [cardmatch.min_keys(*p) for p in few]))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as directory:
        main(os.path.join(directory, "positions.txt"))
