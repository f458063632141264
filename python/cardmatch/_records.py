"""Positions as the command takes and gives them: see internal/pipe/record.go.

A position is refused here only if no record can hold it. The command judges the rest.
"""

from __future__ import annotations

import numbers
import reprlib
from typing import Any, Iterable, Iterator, NamedTuple, Sequence

COLUMNS = 18  # the cells and the cursor
SIZE = 21  # and the face-up card

# Positions in one request. It bounds memory, and how long another thread waits.
_BATCH = 8192
_NAMES = [*(f"board[{cell // 4}][{cell % 4}]" for cell in range(16)), "r", "c", "", "face_up[0]", "face_up[1]"]


class Position(NamedTuple):
    """The arguments of the puzzle's solution: the board, and the cursor's row and column."""

    board: list[list[int]]
    r: int
    c: int


class State(NamedTuple):
    """A position in the middle of a game: face_up is the (row, col) of the card that is face up, or None."""

    board: list[list[int]]
    r: int
    c: int
    face_up: tuple[int, int] | None = None


def unpack(record: bytes) -> State:
    board = [list(record[start : start + 4]) for start in range(0, 16, 4)]
    r, c, is_up, row, col = record[16:]
    return State(board, r, c, (row, col) if is_up else None)


def pack(board: object, r: object, c: object, face_up: object = None) -> bytes:
    values: list[Any] = []
    for row in _items(board, 4, "a board is four rows"):
        values += _items(row, 4, "a row of a board is four numbers")
    values += (r, c, 0, 0, 0) if face_up is None else (r, c, 1, *_items(face_up, 2, "face_up is (row, col) or None"))
    if set(map(type, values)) == {int}:
        try:
            return bytes(values)
        except ValueError:
            pass  # _byte says which number it is
    return bytes(map(_byte, values, _NAMES))


def _items(value: Any, count: int, expected: str) -> Sequence[object]:
    items: Any = _plain(value)
    if not isinstance(items, (list, tuple, Sequence)) or len(value) != count:  # the first two are quick to test
        raise ValueError(f"{expected}, not {reprlib.repr(value)}")
    return items  # pyright: ignore[reportUnknownVariableType]


def _byte(value: object, name: str) -> int:
    number = _plain(value)
    if number is None:
        raise ValueError(f"{name} is missing: it is None or masked")
    if isinstance(number, bool) or not isinstance(number, numbers.Real):
        raise ValueError(f"{name} is {reprlib.repr(value)}, which is not a number")
    if number not in range(256):
        raise ValueError(f"{name} is {number!s}, which is out of range or not whole")
    return int(float(number))


def _plain(value: Any) -> Any:
    """Return an array or its scalar as Python's own lists and numbers. What is masked becomes None."""
    return value.tolist() if hasattr(value, "tolist") else value


def batches(positions: Iterable[Any], first: int = 0) -> Iterator[bytes]:
    """Yield the records of positions, many at a time. An error counts them from first."""
    records: list[bytes] = []
    for index, position in enumerate(positions, first):
        try:
            records.append(pack(*position))
        except (TypeError, ValueError) as error:
            yield b"".join(records)  # the command may refuse an earlier one
            cause = " is not (board, r, c)" if isinstance(error, TypeError) else f": {error}"
            raise ValueError(f"positions[{index}]{cause}") from None
        if len(records) == _BATCH:
            yield b"".join(records)
            records.clear()
    yield b"".join(records)


def array_batches(positions: Any) -> Iterator[bytes]:
    """Yield what batches does, for an array with a position in each row."""
    import numpy as np

    array = np.asanyarray(positions)  # which keeps a mask
    if array.ndim != 2 or array.shape[1] != COLUMNS or array.dtype.kind not in "iufO":
        raise ValueError(f"an array of positions is N x {COLUMNS} numbers, not {array.shape} of {array.dtype}")
    for first in range(0, len(array), _BATCH):
        rows: Any = array[first : first + _BATCH]
        if rows.dtype.kind != "O" and not np.any(getattr(rows, "mask", False)):
            records = np.zeros((len(rows), SIZE), np.uint8)
            with np.errstate(invalid="ignore"):  # NaN is caught with the rest
                records[:, :COLUMNS] = packed = rows.astype(np.uint8)
            if np.array_equal(packed, rows):
                yield records.tobytes()
                continue
        yield from batches((([v[:4], v[4:8], v[8:12], v[12:16]], v[16], v[17]) for v in rows.tolist()), first)
