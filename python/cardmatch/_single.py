"""The calls about one position."""

from __future__ import annotations

from typing import TYPE_CHECKING, overload

from ._keys import Game, Key, names, pack_game, pack_key
from ._process import ask
from ._records import Position, State, pack, unpack, unpack_position

if TYPE_CHECKING:
    from ._records import Board, Cell


def min_keys(board: Board, r: int, c: int, face_up: Cell = None) -> int:
    """Return the fewest keys that clear the board, with the cursor at row r and column c.

    face_up is the (row, col) of the card that is face up, if one is.
    """
    return ask("min_keys", pack(board, r, c, face_up))[0]


def min_keys_after(board: Board, r: int, c: int, face_up: Cell = None) -> list[int]:
    """Return the fewest keys that remain after each of KEYS. The best keys have the least."""
    return list(ask("after", pack(board, r, c, face_up)))


def solve(board: Board, r: int, c: int, face_up: Cell = None) -> list[str]:
    """Return a shortest sequence of keys, by name: "enter", "down", "ctrl+right" and so on."""
    return names(ask("keys", pack(board, r, c, face_up)))


def press(board: Board, r: int, c: int, face_up: Cell = None, *, key: Key) -> State:
    """Return the state after a key: its name, or its index in KEYS. The board that is given stays as it is."""
    return unpack(ask("press", pack(board, r, c, face_up), bytes([pack_key(key, "key")]), width=1))


def losses(board: Board, r: int, c: int, face_up: Cell = None, *, keys: Game) -> list[int]:
    """Play keys, and return what each loses: 1, plus the fewest keys after it, less those before it.

    keys is their names or indexes, or one text such as "enter down ctrl+right". A best key loses 0.
    """
    record, game = pack(board, r, c, face_up), pack_game(keys, "keys")
    return list(ask("losses", record, game, width=len(game)))


@overload
def canonical(board: Board, r: int, c: int, face_up: None = None) -> Position: ...
@overload
def canonical(board: Board, r: int, c: int, face_up: Cell) -> Position | State: ...
def canonical(board: Board, r: int, c: int, face_up: Cell = None) -> Position | State:
    """Return the one position that stands for all rotations, mirror images and numberings of this one.

    With a card face up, it is a State.
    """
    return unpack_position(ask("canonical", pack(board, r, c, face_up)))
