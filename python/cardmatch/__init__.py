"""The fewest keys that clear a 4x4 board of card pairs (Programmers problem 72415).

    >>> import cardmatch
    >>> cardmatch.min_keys([[1, 0, 0, 3], [2, 0, 0, 0], [0, 0, 0, 2], [3, 0, 1, 0]], 1, 0)
    14

Every answer comes from the cardmatch command, which the first call starts and later calls
share. A bad position raises ValueError. RuntimeError means that the command could not
answer at all, as when CARDMATCH_TABLE names a file that is no table.
"""

from ._counting import histogram, sample, sample_array
from ._keys import KEYS
from ._many import canonical_many, losses_many, min_keys_after_many, min_keys_many, press_many, solve_many
from ._records import Position, State
from ._single import canonical, losses, min_keys, min_keys_after, press, solve

__all__ = [
    "KEYS",
    "Position",
    "State",
    "canonical",
    "canonical_many",
    "histogram",
    "losses",
    "losses_many",
    "min_keys",
    "min_keys_after",
    "min_keys_after_many",
    "min_keys_many",
    "press",
    "press_many",
    "sample",
    "sample_array",
    "solve",
    "solve_many",
]
