"""The calls about many positions. Each takes a list or an array, and imports numpy only for an array."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Iterable, Iterator, Protocol, Tuple, Union, overload

from ._batches import Batch, batches, rows_with, with_keys
from ._keys import KEYS, Game, Key, is_array, names, pack_game, pack_keys
from ._process import STATE_SIZE
from ._records import NONE, POSITION_SIZE, Position, State, split, unpack, unpack_position

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from ._records import Board, Cell

    class Array(Protocol):
        """A numpy array, a data frame or the like."""

        def __array__(self) -> Any: ...

    Positions = Iterable[Union[Tuple[Board, int, int], Tuple[Board, int, int, Cell]]]

_NO_KEY = bytes([NONE])


@overload
def min_keys_many(positions: Array) -> NDArray[np.int64]: ...
@overload
def min_keys_many(positions: Positions) -> list[int]: ...
def min_keys_many(positions: Any) -> Any:
    """Return the fewest keys of each position, in order.

    Any iterable of (board, r, c) or of State gives a list. An array gives an array, and is by far the
    faster. Its rows are 16 cells, r and c, and may go on with the face-up card's row and column, or -1, -1.
    A data frame's columns are read by their names. A ValueError names the first bad position.
    """
    source = _source(positions)
    replies = _replies("min_keys", source)
    if is_array(positions):
        return _arrays().numbers(replies, source.length)
    return [keys for reply in replies for keys in reply]


@overload
def min_keys_after_many(positions: Array) -> NDArray[np.int64]: ...
@overload
def min_keys_after_many(positions: Positions) -> list[list[int]]: ...
def min_keys_after_many(positions: Any) -> Any:
    """Return min_keys_after of each position: N x 9. It takes what min_keys_many takes."""
    source = _source(positions)
    replies = _replies("after", source)
    if is_array(positions):
        return _arrays().numbers(replies, source.length, len(KEYS))
    return [list(after) for reply in replies for after in split(reply, len(KEYS))]


@overload
def canonical_many(positions: Array) -> NDArray[np.int64]: ...
@overload
def canonical_many(positions: Iterable[tuple[Board, int, int]]) -> list[Position]: ...  # pyright: ignore[reportOverlappingOverload]
@overload
def canonical_many(positions: Positions) -> list[Position | State]: ...
def canonical_many(positions: Any) -> Any:
    """Return canonical of each position: an array with as many columns as it got, or else a list."""
    source = _source(positions)
    replies = _replies("canonical", source)
    if not is_array(positions):
        return [unpack_position(record) for reply in replies for record in split(reply, STATE_SIZE)]
    forms = _arrays().states(replies, source.length, source.columns or STATE_SIZE)
    if source.columns is None and forms[:, POSITION_SIZE].max(initial=-1) < 0:
        return forms[:, :POSITION_SIZE]
    return forms


@overload
def solve_many(positions: Array) -> NDArray[np.int64]: ...
@overload
def solve_many(positions: Positions) -> list[list[str]]: ...
def solve_many(positions: Any) -> Any:
    """Return solve of each position.

    An array gives indexes of KEYS, in N rows as long as the longest line, filled with -1. A list gives lists of names.
    """
    source = _source(positions)
    if is_array(positions):
        width = _longest(batches(source))
        return _arrays().numbers((batch.ask("keys", width=width) for batch in batches(source)), source.length, width)
    lines: list[list[str]] = []
    for batch in batches(source):
        width = _longest([batch]) or 1
        lines += (names(line.rstrip(_NO_KEY)) for line in split(batch.ask("keys", width=width), width))
    return lines


@overload
def press_many(positions: Array, keys: Array | Iterable[Key]) -> NDArray[np.int64]: ...
@overload
def press_many(positions: Positions, keys: Array | Iterable[Key]) -> list[State]: ...
def press_many(positions: Any, keys: Any) -> Any:
    """Press one key in each position, and return the states after: N x 20, or a list of State.

    A key is its name, or its index in KEYS. In an array -1 is no key, and leaves the position as it is.
    """
    source, pack = _source(positions), pack_keys
    if is_array(keys):
        keys, pack = _arrays().of_keys(keys, 1), _arrays().pack_key_rows
    replies = (
        batch.ask("press", pack(its_keys, "keys", is_array(positions), batch.first), 1)
        for batch, its_keys in with_keys(batches(source), keys, "key")
    )
    if is_array(positions):
        return _arrays().states(replies, source.length, STATE_SIZE)
    return [unpack(record) for reply in replies for record in split(reply, STATE_SIZE)]


@overload
def losses_many(positions: Array | Positions, keys: Array) -> NDArray[np.int64]: ...
@overload
def losses_many(positions: Array | Positions, keys: Iterable[Game]) -> list[list[int]]: ...
def losses_many(positions: Any, keys: Any) -> Any:
    """Play a game from each position, and return what each key loses, in the shape of keys.

    keys is an array with a row for each position, where -1 is no key and loses 0. Or it is a list, or
    a frame's column, of what losses takes: the games may then differ in length, and give lists.
    """
    source = _source(positions)
    if is_array(keys):
        array = _arrays().of_keys(keys, 2)
        if array.ndim == 2 or array.dtype.kind in "iuf":
            return _losses_of_array(source, array)
        keys = iter(keys)  # a column of games
    losses: list[list[int]] = []
    for batch, its_games in with_keys(batches(source), keys, "game"):
        games = [pack_game(game, f"keys[{i}]", is_array(positions)) for i, game in enumerate(its_games, batch.first)]
        losses += _losses_of_games(batch, games)
    return losses


def _losses_of_array(source: Any, keys: Any) -> Any:
    width = keys.shape[1] if keys.ndim == 2 else 1
    replies = (
        batch.ask("losses", _arrays().pack_key_rows(its_keys, "keys", True, batch.first), width)
        for batch, its_keys in with_keys(batches(source, rows_with(width)), keys, "game")
    )
    return _arrays().numbers(replies, *keys.shape)


def _losses_of_games(batch: Batch, games: list[bytes]) -> Iterator[list[int]]:
    step = rows_with(max(map(len, games)))  # all are filled up to the longest, which may be very long
    for start in range(0, len(games), step):
        some = games[start : start + step]
        width = max(map(len, some)) or 1
        reply = batch.part(start, step).ask("losses", b"".join(game.ljust(width, _NO_KEY) for game in some), width)
        yield from (list(row[: len(game)]) for row, game in zip(split(reply, width), some))


def _longest(some: Iterable[Batch]) -> int:
    """Return the length of the longest best line. A position's value is that of its own."""
    return max((max(batch.ask("min_keys")) for batch in some), default=0)


def _replies(question: str, source: Any) -> Iterator[bytes]:
    return (batch.ask(question) for batch in batches(source))


def _source(positions: Any) -> Any:
    return _arrays().rows_of(positions) if is_array(positions) else positions


def _arrays() -> Any:
    from . import _arrays

    return _arrays
