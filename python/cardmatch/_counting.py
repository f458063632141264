"""The calls about all the positions that the table holds."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING, Any, Literal, Sequence, Tuple, Union, cast

from ._process import STATE_SIZE, ask, stream
from ._records import POSITION_SIZE, Position, split, unpack_position

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

Range = Union[int, Tuple[int, int], None]


def histogram(pairs: int) -> list[int]:
    """Count the positions with so many pairs. The index is the fewest keys that they need."""
    return json.loads(ask("histogram", _options(pairs=str(pairs))))


def sample(
    count: int = 1,
    *,
    pairs: Range = None,
    keys: Range | Literal["max"] = None,
    distinct: bool = False,
    seed: int | None = None,
) -> list[Position]:
    """Draw positions uniformly from all that match, as "cardmatch sample" does.

    pairs and keys each take a number, or the lowest and highest, both included; keys="max"
    asks for the hardest. With distinct, no two are alike under symmetry. The same seed gives
    the same draws. It is a ValueError if nothing matches.
    """
    draws: list[Position] = []
    options = _options(count=str(count), pairs=pairs, keys=keys, distinct=bool(distinct), seed=seed)
    stream("sample", options, lambda records: draws.extend(map(unpack_position, split(records, STATE_SIZE))))
    return draws


def sample_array(
    count: int = 1,
    *,
    pairs: Range = None,
    keys: Range | Literal["max"] = None,
    distinct: bool = False,
    seed: int | None = None,
) -> NDArray[np.int64]:
    """Return the draws of sample as an array of count rows, each 16 cells and then r and c."""
    import numpy as np

    draws: Any = np.empty((0, POSITION_SIZE), np.int64)
    filled = 0

    def take(records: bytes) -> None:
        nonlocal draws, filled
        if filled == 0:  # by now the command has accepted the count
            draws = np.empty((int(count), POSITION_SIZE), np.int64)
        rows = np.frombuffer(records, np.uint8).reshape(-1, STATE_SIZE)
        draws[filled : filled + len(rows)] = rows[:, :POSITION_SIZE]
        filled += len(rows)

    stream("sample", _options(count=str(count), pairs=pairs, keys=keys, distinct=bool(distinct), seed=seed), take)
    return draws


def _options(**given: object) -> bytes:
    """Return arguments as the command's flags have them. What is None is left out."""
    return json.dumps({"values": {name: _flag(value) for name, value in given.items() if value is not None}}).encode()


def _flag(value: object) -> str:
    if isinstance(value, (tuple, list)):
        return "-".join(map(str, cast("Sequence[object]", value)))
    return str(value)
