"""Positions as the command takes and gives them: see Packed in internal/ask.

A position is refused here only if no record can hold it. The command judges the rest.
"""

from __future__ import annotations

import numbers
import reprlib
from typing import TYPE_CHECKING, Any, Iterable, NamedTuple, Sequence, Union

from ._process import ask

if TYPE_CHECKING:
    from numpy.typing import NDArray

    Board = Union[Sequence[Sequence[int]], NDArray[Any]]
    Cell = Union[Sequence[int], None]

POSITION_SIZE = 18  # a record with no room for a face-up card
NONE = 0xFF  # no card, or no key

_NAMES = [*(f"board[{cell // 4}][{cell % 4}]" for cell in range(16)), "r", "c"]
_FACE_DOWN = bytes([NONE, NONE])
_ONLY_INT = {int}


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
    v = list(record)
    return State([v[:4], v[4:8], v[8:12], v[12:16]], v[16], v[17], None if v[18] == NONE else (v[18], v[19]))


def unpack_position(record: bytes) -> Any:
    """Return a Position, unless that would lose a card that is face up."""
    v = list(record)
    return Position([v[:4], v[4:8], v[8:12], v[12:16]], v[16], v[17]) if v[18] == NONE else unpack(record)


def split(answers: bytes, width: int) -> list[bytes]:
    return [answers[start : start + width] for start in range(0, len(answers), width)]


def pack(board: object, r: object, c: object, face_up: object = None) -> bytes:
    values: list[Any] = []
    for row in _items(board, 4, "a board is four rows"):
        values += _items(row, 4, "a row of a board is four numbers")
    values += r, c
    if set(map(type, values)) == _ONLY_INT:
        try:
            return bytes(values) + _pack_card(face_up)
        except ValueError:
            pass  # _byte says which number it is
    return bytes(map(_byte, values, _NAMES)) + _pack_card(face_up)


def pack_all(positions: Iterable[Any], first: int) -> bytes:
    """Return the records of positions. An error counts them from first."""
    records: list[bytes] = []
    for index, position in enumerate(positions, first):
        try:
            records.append(pack(*position))
        except (TypeError, ValueError) as error:
            ask("min_keys", b"".join(records), first=first)  # the command may refuse an earlier one
            cause = " is not (board, r, c)" if isinstance(error, TypeError) else f": {error}"
            raise ValueError(f"positions[{index}]{cause}") from None
    return b"".join(records)


def _pack_card(face_up: object) -> bytes:
    if face_up is None:
        return _FACE_DOWN
    row, col = _items(face_up, 2, "face_up is (row, col) or None")
    card = bytes([_byte(row, "face_up[0]"), _byte(col, "face_up[1]")])
    if NONE in card:  # which the command would take for no card
        raise ValueError(f"the face-up card is off the board, at row {card[0]}, column {card[1]}")
    return card


def _items(value: Any, count: int, expected: str) -> Sequence[object]:
    if type(value) in (list, tuple) and len(value) == count:  # which is quick to test
        return value
    items = plain(value)
    if not isinstance(items, Sequence) or len(value) != count:
        raise ValueError(f"{expected}, not {reprlib.repr(value)}")
    return items  # pyright: ignore[reportUnknownVariableType]


def _byte(value: object, name: str) -> int:
    if type(value) is int and 0 <= value < 256:
        return value
    number = plain(value)
    if number is None:
        raise ValueError(f"{name} is missing: it is None or masked")
    if not is_number(number):
        raise ValueError(f"{name} is {reprlib.repr(value)}, which is not a number")
    if number not in range(256):
        raise ValueError(f"{name} is {number!s}, which is out of range or not whole")
    return int(number)


def is_number(value: object) -> bool:
    return isinstance(value, (int, numbers.Real)) and not isinstance(value, bool)


def plain(value: Any) -> Any:
    """Return an array or its scalar as Python's own lists and numbers. What is masked becomes None."""
    return value.tolist() if hasattr(value, "tolist") else value
