"""Many positions go to the command a batch at a time. That bounds memory, and how long another thread waits."""

from __future__ import annotations

import reprlib
from itertools import islice
from typing import Any, Callable, Iterable, Iterator, NamedTuple

from ._keys import is_array, is_list
from ._process import STATE_SIZE, ask
from ._records import pack_all

_ROWS = 16384
_KEYS = 1 << 20


class Batch(NamedTuple):
    """Records of one size. first is the index that the first of them has among the caller's positions."""

    first: int
    records: bytes
    size: int = STATE_SIZE

    def ask(self, question: str, keys: bytes = b"", width: int = 0) -> bytes:
        return ask(question, self.records, keys, size=self.size, width=width, first=self.first)

    def part(self, start: int, length: int) -> Batch:
        return Batch(self.first + start, self.records[start * self.size : (start + length) * self.size], self.size)


class Rows(NamedTuple):
    """The positions in an array or a data frame."""

    length: int
    columns: int | None  # 18 or 20, or None if the numbers have no columns of their own
    batch: Callable[[slice], Batch]


def rows_with(width: int) -> int:
    """Return how many positions make a batch, if each has so many keys."""
    return max(1, min(_ROWS, _KEYS // max(width, 1)))


def batches(positions: Rows | Iterable[Any], step: int = _ROWS) -> Iterator[Batch]:
    """Yield all the positions. No batch is empty."""
    if isinstance(positions, Rows):
        yield from (positions.batch(slice(first, first + step)) for first in range(0, positions.length, step))
        return
    first, rest = 0, iter(positions)
    while records := pack_all(islice(rest, step), first):
        yield Batch(first, records)
        first += step


def with_keys(some: Iterable[Batch], keys: Any, each: str) -> Iterator[tuple[Batch, Any]]:
    """Yield each batch with its share of keys, which must have one item for each position. each says what that is."""
    if not is_list(keys):
        raise ValueError(f"keys has one {each} for each position, so it cannot be {reprlib.repr(keys)}")
    rest: Iterator[object] = iter(keys)
    end = 0
    for batch in some:
        end = batch.first + len(batch.records) // batch.size
        share = keys[batch.first : end] if is_array(keys) else list(islice(rest, end - batch.first))
        if batch.first + len(share) < end:
            raise ValueError(f"positions[{batch.first + len(share)}] has no {each}; keys needs one for each position")
        yield batch, share
    if len(keys[end:] if is_array(keys) else list(islice(rest, 1))):
        raise ValueError(f"keys[{end}] has no position; keys needs one {each} for each")
