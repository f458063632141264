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
from typing import TYPE_CHECKING, Any, Callable, Iterable, Literal, Sequence, Tuple, Union, cast, overload

from ._process import ask
from ._records import COLUMNS, SIZE, Position, State, array_batches, batches, pack, unpack

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    _Board = Union[Sequence[Sequence[int]], NDArray[Any]]
    _Cell = Union[Sequence[int], None]
    _Positions = Iterable[Union[Tuple[_Board, int, int], Tuple[_Board, int, int, _Cell]]]
    _Range = Union[int, Tuple[int, int], None]

__all__ = [
    "KEYS",
    "Position",
    "State",
    "canonical",
    "canonical_many",
    "histogram",
    "losses",
    "min_keys",
    "min_keys_after",
    "min_keys_after_many",
    "min_keys_many",
    "press",
    "sample",
    "sample_array",
    "solve",
]

KEYS = ("up", "down", "left", "right", "ctrl+up", "ctrl+down", "ctrl+left", "ctrl+right", "enter")


def min_keys(board: _Board, r: int, c: int, face_up: _Cell = None) -> int:
    """Return the fewest keys that clear the board, with the cursor at row r and column c.

    face_up is the (row, col) of the card that is face up, if one is.
    """
    return ask("min_keys", pack(board, r, c, face_up))[0]


def min_keys_after(board: _Board, r: int, c: int, face_up: _Cell = None) -> list[int]:
    """Return the fewest keys that remain after each of KEYS. The best keys have the least."""
    return list(ask("min_keys_after", pack(board, r, c, face_up)))


def solve(board: _Board, r: int, c: int, face_up: _Cell = None) -> list[str]:
    """Return a shortest sequence of keys, by name: "enter", "down", "ctrl+right" and so on."""
    return [KEYS[key] for key in ask("solve", pack(board, r, c, face_up))]


def press(board: _Board, r: int, c: int, face_up: _Cell = None, *, key: str) -> State:
    """Return the state after the key of that name. The board that is given stays as it is."""
    return unpack(ask("press", pack(board, r, c, face_up), names=[str(key)]))


def losses(board: _Board, r: int, c: int, face_up: _Cell = None, *, keys: Iterable[str] | str) -> list[int]:
    """Play keys, and return what each loses: 1, plus the fewest keys after it, less those before it.

    keys is their names, or one text such as "enter down ctrl+right". A best key loses 0.
    """
    played = {"text": keys} if isinstance(keys, str) else {"names": list(map(str, keys))}
    return list(ask("losses", pack(board, r, c, face_up), **played))


def canonical(board: _Board, r: int, c: int) -> Position:
    """Return the one position that stands for all rotations, mirror images and numberings of this one."""
    return _position(ask("canonical", pack(board, r, c)))


def histogram(pairs: int) -> list[int]:
    """Count the positions with so many pairs. The index is the fewest keys that they need."""
    return json.loads(ask("histogram", pairs=str(pairs)))


def sample(
    count: int = 1,
    *,
    pairs: _Range = None,
    keys: _Range | Literal["max"] = None,
    distinct: bool = False,
    seed: int | None = None,
) -> list[Position]:
    """Draw positions uniformly from all that match, as "cardmatch sample" does.

    pairs and keys each take a number, or the lowest and highest, both included; keys="max"
    asks for the hardest. With distinct, no two are alike under symmetry. The same seed gives
    the same draws. It is a ValueError if nothing matches.
    """
    return _list(_draw(count, pairs, keys, distinct, seed), SIZE, _position)


def sample_array(
    count: int = 1,
    *,
    pairs: _Range = None,
    keys: _Range | Literal["max"] = None,
    distinct: bool = False,
    seed: int | None = None,
) -> NDArray[np.int64]:
    """Return the draws of sample as an array of count rows, each 16 cells and then r and c."""
    return _array(_draw(count, pairs, keys, distinct, seed), SIZE)


@overload
def min_keys_many(positions: NDArray[Any]) -> NDArray[np.int64]: ...
@overload
def min_keys_many(positions: _Positions) -> list[int]: ...
def min_keys_many(positions: Any) -> Any:
    """Return the fewest keys of each position, in order.

    Any iterable of (board, r, c) or of State gives a list. A numpy array of N rows, each 16 cells and
    then r and c, gives an array, and is by far the faster. A ValueError names the first bad position.
    """
    return _many("min_keys", positions, 1, ord)


@overload
def min_keys_after_many(positions: NDArray[Any]) -> NDArray[np.int64]: ...
@overload
def min_keys_after_many(positions: _Positions) -> list[list[int]]: ...
def min_keys_after_many(positions: Any) -> Any:
    """Return min_keys_after of each position: N x 9. It takes what min_keys_many takes."""
    return _many("min_keys_after", positions, len(KEYS), list)


@overload
def canonical_many(positions: NDArray[Any]) -> NDArray[np.int64]: ...
@overload
def canonical_many(positions: Iterable[tuple[_Board, int, int]]) -> list[Position]: ...
def canonical_many(positions: Any) -> Any:
    """Return canonical of each position: N x 18 for an array, and else a list."""
    return _many("canonical", positions, SIZE, _position)


def _many(question: str, positions: Any, width: int, read: Callable[[bytes], object]) -> object:
    """Ask about each position. An answer takes width bytes, which read turns into an item of a list."""
    is_array = hasattr(positions, "__array__")
    replies: list[bytes] = []
    first = 0
    for records in array_batches(positions) if is_array else batches(positions):
        replies.append(ask(question, records, first=first))
        first += len(records) // SIZE
    answers = b"".join(replies)
    return _array(answers, width) if is_array else _list(answers, width, read)


def _list(answers: bytes, width: int, read: Callable[[bytes], Any]) -> list[Any]:
    return [read(answers[start : start + width]) for start in range(0, len(answers), width)]


def _array(answers: bytes, width: int) -> NDArray[np.int64]:
    import numpy as np

    array = np.frombuffer(answers, np.uint8)
    if width > 1:
        array = array.reshape(-1, width)[:, :COLUMNS]  # a record's face-up card has no columns
    return array.astype(np.int64)


def _position(record: bytes) -> Any:
    """Return a Position, unless that would lose a card that is face up."""
    state = unpack(record)
    return state if state.face_up else Position(state.board, state.r, state.c)


def _draw(count: int, pairs: object, keys: object, distinct: bool, seed: int | None) -> bytes:
    flags = {"count": str(count), "pairs": _flag(pairs), "keys": _flag(keys), "seed": _flag(seed)}
    return ask("sample", b"", distinct=bool(distinct), **flags)


def _flag(value: object) -> str:
    """Return a value as the command's flags take it: "3", "3-5", or "" for any."""
    if isinstance(value, (tuple, list)):
        return "-".join(map(str, cast("Sequence[object]", value)))
    return "" if value is None else str(value)
