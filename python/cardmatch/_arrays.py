"""Arrays of positions and of keys as bytes, and answers as arrays. Importing this imports numpy.

An array is cast to bytes only if every number fits. Otherwise it takes the way of lists, which
says what is wrong, and where.
"""

from __future__ import annotations

from functools import partial
from typing import Any, Iterable

import numpy as np

from ._batches import Batch, Rows
from ._frames import columns_of, columns_of_numbers, read, stack
from ._keys import KEYS, pack_keys
from ._process import STATE_SIZE
from ._records import NONE, POSITION_SIZE, is_number, pack_all


def rows_of(positions: Any) -> Rows:
    """Return the positions in an array or a data frame."""
    named = columns_of(positions)
    if named is None:
        array: Any = np.asanyarray(positions)  # which keeps a mask
        if array.ndim != 2 or array.shape[1] not in (POSITION_SIZE, STATE_SIZE) or array.dtype.kind not in "iufO":
            raise ValueError(f"an array of positions is N x 18 or N x 20 numbers, not {array.shape} of {array.dtype}")
        return Rows(len(array), array.shape[1], partial(_of_array, array))
    columns = columns_of_numbers(named)
    if columns is None:
        return Rows(len(positions), None, partial(read, named))
    return Rows(len(positions), len(columns), partial(_of_columns, columns))


def _of_array(array: Any, rows: slice) -> Batch:
    return _batch(array[rows], rows.start)


def _of_columns(columns: list[Any], rows: slice) -> Batch:
    return _batch(stack(columns, rows), rows.start)


def _batch(rows: Any, first: int) -> Batch:
    size = rows.shape[1]
    if size == POSITION_SIZE and _fits(rows, 0, 255):
        return Batch(first, np.asarray(rows).astype(np.uint8).tobytes(), size)
    if size == STATE_SIZE and _fits(rows, -1, 255):
        small: Any = np.asarray(rows).astype(np.int16)
        card = small[:, POSITION_SIZE:].T.copy()  # numpy is slow on short rows
        # -1 and 255 are one byte: no card in the last two columns, and a picture in the rest.
        if card.max() < NONE and np.count_nonzero(card < 0) == np.count_nonzero(small < 0):
            return Batch(first, small.astype(np.uint8).tobytes(), size)
    return Batch(first, pack_all(map(_state, rows.tolist()), first))


def _state(v: list[Any]) -> tuple[Any, ...]:
    face_down = all(is_number(number) and number == -1 for number in v[POSITION_SIZE:])
    return [v[:4], v[4:8], v[8:12], v[12:16]], v[16], v[17], None if face_down else v[POSITION_SIZE:]


def _fits(values: Any, lowest: int, highest: int) -> bool:
    if values.dtype.kind not in "iuf" or values.size == 0 or np.any(getattr(values, "mask", False)):
        return False
    in_range = lowest <= values.min().item() and values.max().item() <= highest  # which NaN is not
    return in_range and (values.dtype.kind != "f" or np.array_equal(values, values.round()))


def of_keys(keys: Any, most_dimensions: int) -> Any:
    array: Any = np.asanyarray(keys)
    if not 1 <= array.ndim <= most_dimensions:
        each = "a row" if most_dimensions > 1 else "one key"
        raise ValueError(f"an array of keys has {each} for each position, not the shape {array.shape}")
    return array


def pack_key_rows(keys: Any, name: str, in_array: bool, first: int) -> bytes:
    """Return what pack_keys does, for a key or a row of keys from each position."""
    if _fits(keys, -1, len(KEYS) - 1):
        return np.asarray(keys).astype(np.int8).tobytes()
    if keys.ndim == 1:
        return pack_keys(keys, name, in_array, first)
    return b"".join(pack_keys(row, f"{name}[{i}]", True) for i, row in enumerate(keys.tolist(), first))


def numbers(replies: Iterable[bytes], *shape: int) -> Any:
    """Return an array of the signed bytes in the replies."""
    result = np.empty(shape, np.int64)
    rest = result.reshape(-1)
    for reply in replies:
        rest[: len(reply)] = np.frombuffer(reply, np.int8)
        rest = rest[len(reply) :]
    return result


def states(replies: Iterable[bytes], length: int, columns: int) -> Any:
    """Return an array of the states in the replies, with or without the face-up card."""
    result = rest = np.empty((length, columns), np.int64)
    for reply in replies:
        records = np.frombuffer(reply, np.uint8).reshape(-1, STATE_SIZE)
        rest[: len(records)] = records[:, :columns]
        for column in range(POSITION_SIZE, columns):
            rest[: len(records), column] = records[:, column].view(np.int8)
        rest = rest[len(records) :]
    return result
