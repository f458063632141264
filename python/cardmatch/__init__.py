"""The fewest keys that clear a 4x4 board of card pairs (Programmers problem 72415).

    >>> import cardmatch
    >>> cardmatch.min_keys([[1, 0, 0, 3], [2, 0, 0, 0], [0, 0, 0, 2], [3, 0, 1, 0]], 1, 0)
    14

Every answer comes from the cardmatch command, which the first call starts and later calls
share. A bad position raises ValueError. RuntimeError means that the command could not
answer at all, as when CARDMATCH_TABLE names a file that is no table.
"""

from __future__ import annotations

import json
from itertools import islice
from typing import TYPE_CHECKING, Any, Iterable, Iterator, Literal, Mapping, NamedTuple, Sequence, Union, cast, overload

from ._process import Kind, Refusal, ask

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    _Board = Union[Sequence[Sequence[int]], NDArray[Any]]

__all__ = ["Position", "min_keys", "min_keys_many", "sample", "solve"]

# Positions in one request. It bounds memory, and how long another thread waits.
_BATCH = 8192
_COLUMNS = 18


class Position(NamedTuple):
    """The arguments of the puzzle's solution: the board, and the cursor's row and column."""

    board: list[list[int]]
    r: int
    c: int


def min_keys(board: _Board, r: int, c: int) -> int:
    """Return the fewest keys that clear the board, with the cursor at row r and column c."""
    return _ask_once(Kind.QUERY_TEXT, _line(board, r, c))[0]


def solve(board: _Board, r: int, c: int) -> list[str]:
    """Return a shortest sequence of keys, by name: "enter", "down", "ctrl+right" and so on."""
    return _ask_once(Kind.SOLVE, _line(board, r, c)).decode().split()


def sample(
    count: int = 1,
    *,
    pairs: int | tuple[int, int] | None = None,
    keys: int | tuple[int, int] | Literal["max"] | None = None,
    distinct: bool = False,
    seed: int | None = None,
) -> list[Position]:
    """Draw positions uniformly from all that match, as "cardmatch sample" does.

    pairs and keys each take a number, or the lowest and highest, both included; keys="max"
    asks for the hardest. With distinct, no two are alike under symmetry. The same seed gives
    the same draws. It is a ValueError if nothing matches.
    """
    request = {"count": count, "pairs": _range(pairs), "keys": _range(keys), "distinct": distinct, "seed": seed}
    reply = _ask_once(Kind.SAMPLE, _encode(request))
    return [Position(**fields) for fields in json.loads(reply)]


@overload
def min_keys_many(positions: NDArray[Any]) -> NDArray[np.int64]: ...
@overload
def min_keys_many(positions: Iterable[tuple[_Board, int, int]]) -> list[int]: ...
def min_keys_many(positions: Any) -> Any:
    """Return the fewest keys of each position, in order.

    Any iterable of (board, r, c) gives a list. A numpy array of N rows, each 16 cells and then
    r and c, gives an array, and is by far the faster. A ValueError names the first bad position.
    """
    if hasattr(positions, "__array__"):
        return _min_keys_of_array(positions)
    lines = _lines(positions)
    answers: list[int] = []
    while batch := b"".join(islice(lines, _BATCH)):
        answers += _ask_batch(Kind.QUERY_TEXT, batch, len(answers))
    return answers


def _lines(positions: Iterable[Any]) -> Iterator[bytes]:
    for index, position in enumerate(positions):
        try:
            board, r, c = position
        except (TypeError, ValueError) as error:
            raise ValueError(f"positions[{index}] is not (board, r, c): {error}") from None
        yield _line(board, r, c)


def _min_keys_of_array(positions: Any) -> NDArray[np.int64]:
    import numpy as np

    array: NDArray[Any] = np.asarray(positions)
    if array.ndim != 2 or array.shape[1] != _COLUMNS or array.dtype.kind not in "iufO":
        raise ValueError(f"an array of positions is N x {_COLUMNS} numbers, not {array.shape} of {array.dtype}")
    answers = np.empty(len(array), np.int64)
    for start in range(0, len(array), _BATCH):
        rows = array[start : start + _BATCH]
        if (packed := _pack(rows)) is not None:
            reply = _ask_batch(Kind.QUERY_PACKED, packed, start)
        else:  # as text, so that the command can say which number is wrong
            lines = (_line(row[:-2].reshape(4, 4), row[-2], row[-1]) for row in rows)
            reply = _ask_batch(Kind.QUERY_TEXT, b"".join(lines), start)
        answers[start : start + _BATCH] = np.frombuffer(reply, np.uint8)
    return answers


def _pack(rows: NDArray[Any]) -> bytes | None:
    """Return a byte for each number, or None if that might change one."""
    import numpy as np

    if rows.dtype.kind == "O":
        return None
    with np.errstate(invalid="ignore"):  # NaN is caught with the rest
        packed = rows.astype(np.uint8)
    return packed.tobytes() if np.array_equal(packed, rows) else None


def _ask_once(kind: Kind, body: bytes) -> bytes:
    try:
        return ask(kind, body)
    except Refusal as refusal:
        raise ValueError(refusal.cause) from None


def _ask_batch(kind: Kind, body: bytes, start: int) -> bytes:
    try:
        return ask(kind, body)
    except Refusal as refusal:
        raise ValueError(f"positions[{start + refusal.index}]: {refusal.cause}") from None


def _range(bounds: object) -> str:
    """Return a filter as the command's flags take it: "3", "3-5", or "" for any."""
    if isinstance(bounds, (tuple, list)):
        return "-".join(map(str, cast("Sequence[object]", bounds)))
    return "" if bounds is None else str(bounds)


def _plain(value: Any) -> object:
    """Stand in for what JSON lacks. The command refuses whatever is no number or list."""
    if hasattr(value, "tolist"):
        return value.tolist()
    return list(cast("Sequence[object]", value)) if isinstance(value, Sequence) else repr(value)


_encoder = json.JSONEncoder(separators=(",", ":"), default=_plain)


def _encode(fields: Mapping[str, object]) -> bytes:
    return _encoder.encode(fields).encode() + b"\n"


def _line(board: object, r: object, c: object) -> bytes:
    return _encode({"board": board, "r": r, "c": c})
