"""Time each call of the installed Python module, on one position and on many, at 6 pairs.

usage: module.py [WORD...]   times only the calls with one of the words in their names
"""

from __future__ import annotations

import sys
import timeit
from typing import Any, Callable, cast

import cardmatch
import numpy as np

ARRAY, LIST, SINGLE = 1_000_000, 20_000, 2_000
GAMES = 256


def seconds(work: Callable[..., object], *arguments: object) -> float:
    return min(timeit.repeat(lambda: work(*arguments), number=1, repeat=3))


def singly(call: Callable[..., object], name: str = "") -> Callable[..., object]:
    """Return a loop over single calls. name is that of the argument that takes the keys."""

    def loop(positions: list[Any], keys: list[Any] | None = None) -> object:
        if keys is None:
            return [call(*p) for p in positions]
        return [call(*p, **{name: k}) for p, k in zip(positions, keys)]

    return loop


def rollout_singly(games: list[Any]) -> int:
    """Play each game with the best keys, and return how many were pressed."""
    steps = 0
    state: Any
    for state in games:
        for _ in range(cardmatch.min_keys(*state)):
            after = cardmatch.min_keys_after(*state)
            state, steps = cardmatch.press(*state, key=after.index(min(after))), steps + 1
    return steps


def rollout(states: Any) -> None:
    while states[:, :16].any():
        after = cast(Any, cardmatch.min_keys_after_many(states))
        states = cast(Any, cardmatch.press_many(states, after.argmin(axis=1)))


def main(words: list[str]) -> None:
    def wanted(name: str) -> bool:
        return not words or any(word in name for word in words)

    array, positions = cardmatch.sample_array(ARRAY, pairs=6, seed=1), cardmatch.sample(LIST, pairs=6, seed=1)
    lines, named = cardmatch.solve_many(array), cardmatch.solve_many(positions)
    # The keys that go with the single calls and the list, and with the array.
    keys = {"press": ([line[0] for line in named], lines[:, 0].copy()), "losses": (named, lines)}

    print(f"{'microseconds a position':24}{'single':>8}{'list':>8}{'array':>8}{'in min_keys_many':>18}")
    unit = seconds(cardmatch.min_keys_many, array)
    for name in filter(wanted, ["min_keys", "min_keys_after", "canonical", "press", "solve", "losses"]):
        one = singly(getattr(cardmatch, name), "key" if name == "press" else "keys")
        many = getattr(cardmatch, f"{name}_many")
        listed, arrayed = ([keys[name][0]], [keys[name][1]]) if name in keys else ([], [])
        whole = unit if name == "min_keys" else seconds(many, array, *arrayed)
        each = seconds(one, positions[:SINGLE], *listed) / SINGLE, seconds(many, positions, *listed) / LIST
        print(f"{name:24}{each[0] * 1e6:8.1f}{each[1] * 1e6:8.1f}{whole / ARRAY * 1e6:8.3f}{whole / unit:18.1f}")

    if wanted("sample"):
        one_draw = seconds(lambda: [cardmatch.sample(pairs=6) for _ in range(100)]) / 100
        listed_draw = seconds(lambda: cardmatch.sample(LIST, pairs=6)) / LIST
        whole = seconds(lambda: cardmatch.sample_array(ARRAY, pairs=6))
        print(
            f"{'sample':24}{one_draw * 1e6:8.1f}{listed_draw * 1e6:8.1f}{whole / ARRAY * 1e6:8.3f}{whole / unit:18.1f}"
        )
    if wanted("histogram"):
        print(f"{'histogram':24}{seconds(lambda: [cardmatch.histogram(6) for _ in range(100)]) / 100 * 1e6:8.1f}")
    if wanted("rollout"):
        steps = np.count_nonzero(lines[:GAMES] >= 0)
        alone, together = seconds(rollout_singly, positions[:GAMES]), seconds(rollout, array[:GAMES])
        print(f"a rollout of {GAMES} games: {steps / together:,.0f} steps a second,", end=" ")
        print(f"{alone / together:.0f} times the {steps / alone:,.0f} of single calls")


if __name__ == "__main__":
    main(sys.argv[1:])
