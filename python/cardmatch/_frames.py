"""Columns that have names: those of pandas, polars, Arrow and numpy's structured arrays.

What a name means is for the command to say: see Frame in internal/ask.
"""

from __future__ import annotations

import json
from typing import Any, List, Tuple

import numpy as np

from ._batches import Batch
from ._process import STATE_SIZE, ask
from ._records import POSITION_SIZE, plain

Named = List[Tuple[str, Any]]  # each column can be sliced by position


def columns_of(frame: Any) -> Named | None:
    """Return the columns with their names, or None for a plain array."""
    if getattr(frame, "ndim", None) == 2 and hasattr(frame, "iloc"):  # pandas, where names may repeat
        return [(str(name), column.array) for name, column in frame.items()]
    if names := getattr(getattr(frame, "dtype", None), "names", None):
        if frame.ndim != 1:
            raise ValueError(f"a structured array of positions has one dimension, not the shape {frame.shape}")
    else:
        names = getattr(frame, "column_names", getattr(frame, "columns", None))
    return None if names is None else [(str(name), frame[name]) for name in names]


def columns_of_numbers(named: Named) -> list[Any] | None:
    """Return the column of each number of a position, or None if the command must read the rows itself."""
    indexes = json.loads(ask("frame_columns", json.dumps({"names": [name for name, _ in named]}).encode()))
    if indexes is None:
        return None
    if len(indexes) not in (POSITION_SIZE, STATE_SIZE):
        raise ValueError(f"numbered columns count by order, so a frame needs 18 or 20 of them, not {len(indexes)}")
    return [named[index][1] for index in indexes]


def stack(columns: list[Any], rows: slice) -> Any:
    """Return some rows as an array. A face-up card that is left blank is no card."""
    parts: list[Any] = []
    for index, column in enumerate(column[rows] for column in columns):
        values: Any = np.asarray(column)
        if values.ndim != 1:
            raise ValueError(f"a column holds {values.shape[1:]} numbers in each row, where one is expected")
        if values.dtype.kind not in "iuf":  # beside numbers, numpy would turn True into 1, or all into text
            values = values.astype(object)
        blank: Any = _blank(column) | (np.isnan(values) if values.dtype.kind == "f" else False)
        if blank.any():
            values = np.where(blank, np.array(-1.0 if index >= POSITION_SIZE else np.nan), values)
        parts.append(values)
    return np.array(parts).T


def read(named: Named, rows: slice) -> Batch:
    """Have the command read some rows, as it would a file's."""
    texts = [_texts(column[rows]) for _, column in named]
    frame = {"names": [name for name, _ in named], "rows": list(zip(*texts))}
    return Batch(rows.start, ask("pack_frame", json.dumps(frame).encode(), first=rows.start))


def _blank(column: Any) -> Any:
    """Return where a column has no value. Each library has its own way to say that."""
    for method in "isna", "is_null":
        if hasattr(column, method):
            return np.asarray(getattr(column, method)())
    return np.asarray(getattr(column, "mask", False))


def _texts(column: Any) -> list[str]:
    # Not through numpy, to which polars 1.5 gives the wrong rows of a sliced column of lists.
    values = column.to_list() if hasattr(column, "to_list") else np.asanyarray(column).tolist()
    blank = column.isna() if hasattr(column, "isna") else [value is None for value in values]
    return ["" if is_blank else _text(value) for value, is_blank in zip(values, blank)]


def _text(value: Any) -> str:
    value = plain(value)
    if isinstance(value, (list, tuple)):
        return _as_json(value)
    return value.decode(errors="replace") if isinstance(value, bytes) else str(value)


def _item(value: Any) -> Any:
    """Return what stands in a list for something that JSON does not have."""
    return plain(value) if getattr(value, "ndim", 0) or isinstance(value, np.integer) else str(value)


_as_json = json.JSONEncoder(default=_item, skipkeys=True).encode
