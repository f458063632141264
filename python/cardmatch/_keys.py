"""Keys as the command takes and gives them: a byte for each, which is its index in KEYS, or NONE."""

from __future__ import annotations

import functools
import reprlib
from collections import abc
from typing import Any, Iterable, Union

from ._process import ask
from ._records import NONE, is_number, plain

KEYS = ("up", "down", "left", "right", "ctrl+up", "ctrl+down", "ctrl+left", "ctrl+right", "enter")

Key = Union[str, int]
Game = Union[Iterable[Key], str]

_INDEX = {name: index for index, name in enumerate(KEYS)}


def is_array(value: object) -> bool:
    return hasattr(value, "__array__")


def is_list(value: object) -> bool:
    """Report whether a value has items in an order of the caller's. A text is not a list of its letters."""
    return isinstance(value, abc.Iterable) and not isinstance(value, (str, bytes, abc.Set, abc.Mapping))


def names(line: bytes) -> list[str]:
    return [KEYS[key] for key in line]


def pack_key(key: Any, name: str, in_array: bool = False) -> int:
    """Return the byte of a name or an index. name is what an error calls it.

    -1 is no key only in an array, or beside one. Elsewhere it may be meant as the last of KEYS.
    """
    value = plain(key)
    if isinstance(value, str):
        packed = _INDEX[value] if value in _INDEX else _other_name(value)
        if packed is not None:
            return packed
    elif is_number(value):
        if value in range(len(KEYS)):
            return int(value)
        if value == -1 and (in_array or is_array(key)):
            return NONE
    raise ValueError(f"{name} is {reprlib.repr(value)}, which is not the name of a key or an index of cardmatch.KEYS")


def pack_keys(keys: Any, name: str, in_array: bool = False, first: int = 0) -> bytes:
    """Return the bytes of some keys. An error counts them from first."""
    if not is_list(plain(keys)):
        raise ValueError(f"{name} is {reprlib.repr(keys)}, which is not a list of keys")
    items, in_array = list(plain(keys)), in_array or is_array(keys)
    try:
        return bytes(map(_INDEX.__getitem__, items))
    except (KeyError, TypeError):
        return bytes(pack_key(key, f"{name}[{index}]", in_array) for index, key in enumerate(items, first))


def pack_game(keys: Any, name: str, in_array: bool = False) -> bytes:
    """Return what pack_keys does, and take one text with all the names too."""
    if not isinstance(keys, str):
        return pack_keys(keys, name, in_array)
    try:
        return bytes(map(_INDEX.__getitem__, keys.split(" ")))
    except KeyError:
        pass  # the command knows other ways to write them
    try:
        return ask("pack_keys", keys.encode())
    except ValueError as error:
        raise ValueError(f"{name}: {error}") from None


@functools.lru_cache
def _other_name(name: str) -> int | None:
    """Return the key that the command takes a name for, such as "ArrowUp"."""
    try:
        (key,) = ask("pack_keys", name.encode())
    except ValueError:
        return None
    return key
