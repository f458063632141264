"""The one cardmatch process that answers every call.

internal/pipe describes the protocol. The process ends when its standard input does, so
it cannot outlive Python, however Python ends.
"""

from __future__ import annotations

import io
import json
import os
import struct
import subprocess
import sys
import threading
import weakref
from typing import IO, Callable, cast

from ._command import CURE, find_command

STATE_SIZE = 20  # bytes: the 16 cells, the cursor, and the face-up card

_PROTOCOL = 3
_HEAD = struct.Struct("<16sIIII")
_PART = struct.Struct("<BI")
_ANSWERS, _DONE, _REFUSED = range(3)  # the kinds of part
_BrokenPipe = OSError if sys.platform == "win32" else BrokenPipeError  # Windows says EINVAL


class _Process:
    """A running command. It is stopped when nothing refers to it, or at exit."""

    def __init__(self) -> None:
        flags = 0
        if sys.platform == "win32":
            flags = subprocess.CREATE_NEW_PROCESS_GROUP | subprocess.CREATE_NO_WINDOW
        self._command = find_command()
        try:
            self._popen = subprocess.Popen(
                [self._command, "pipe", f"--protocol={_PROTOCOL}"],
                bufsize=0,  # a forked child must inherit nothing that it would flush
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,  # a few notes at most, which never fill the pipe
                start_new_session=True,  # with the flags: Ctrl+C is for Python alone
                creationflags=flags,
            )
        except OSError as error:
            raise RuntimeError(f"cannot run {self._command}: {error.strerror}; {CURE}") from error
        self._requests = cast(IO[bytes], self._popen.stdin)
        self._replies = io.BufferedReader(cast(io.RawIOBase, self._popen.stdout))
        self._notes = cast(IO[bytes], self._popen.stderr)
        self.stop = weakref.finalize(self, _stop, self._popen, os.getpid())

    def is_running(self) -> bool:
        return self._popen.poll() is None

    def exchange(self, request: bytes, take: Callable[[bytes], object]) -> bytes:
        """Send a request, and give take its answers as they come. Return its refusal, which is empty if it has none."""
        try:
            sent = self._requests.write(request)
            while sent < len(request):
                sent += self._requests.write(memoryview(request)[sent:])
        except _BrokenPipe:
            raise self._failure() from None
        while True:
            start = self._replies.read(_PART.size)
            if len(start) < _PART.size or start[0] > _REFUSED:
                raise self._failure()
            kind, length = _PART.unpack(start)
            data = self._replies.read(length)
            if len(data) < length:
                raise self._failure()
            if kind != _ANSWERS:
                return data
            take(data)

    def _failure(self) -> RuntimeError:
        self._requests.close()  # which ends it, if it has not ended
        notes = self._notes.read().decode(errors="replace").strip()
        return RuntimeError(f"{self._command} ended with status {self._popen.wait()}\n{notes}".strip())


def _stop(popen: subprocess.Popen[bytes], parent: int) -> None:
    # Leaving a Popen closes its pipes and waits. In a forked child there is nothing to wait
    # for, and the process goes on serving the parent.
    with popen:
        if os.getpid() == parent:
            popen.kill()


_lock = threading.RLock()
_idle: _Process | None = None


def ask(
    question: str, body: bytes, keys: bytes = b"", *, size: int = STATE_SIZE, width: int = 0, first: int | None = None
) -> bytes:
    """Return the answers to a question. A refusal is a ValueError.

    The body is most often positions of size bytes, each with width keys: see Packed in internal/ask.
    first is the index that the first of them has in the caller's list, for the error.
    """
    parts: list[bytes] = []
    _exchange(_HEAD.pack(question.encode(), len(body), len(keys), size, width) + body + keys, parts.append, first)
    return b"".join(parts)


def stream(question: str, body: bytes, take: Callable[[bytes], object]) -> None:
    """Ask a question whose answers may be too many to hold twice. take gets them in whole rows."""
    _exchange(_HEAD.pack(question.encode(), len(body), 0, 0, 0) + body, take, None)


def _exchange(request: bytes, take: Callable[[bytes], object], first: int | None) -> None:
    global _idle
    with _lock:
        if _idle is None or not _idle.is_running():
            _idle = _Process()
        # The process is put back only after a whole exchange. Otherwise the reply to a call
        # that was interrupted, as by Ctrl+C, would be taken for the answer to the next.
        process, _idle = _idle, None
        try:
            refusal = process.exchange(request, take)
        except BaseException:
            process.stop()
            raise
        _idle = process
    if refusal:
        why = json.loads(refusal)
        place = f"positions[{first + why['row']}]: " if first is not None and "row" in why else ""
        raise ValueError(place + why["error"])


def _after_fork_in_child() -> None:
    global _idle, _lock
    if _idle is not None:
        _idle.stop()
    _idle, _lock = None, threading.RLock()


if sys.platform != "win32":
    # A fork waits for the call under way, so that the child finds every pipe that it must close.
    os.register_at_fork(
        before=lambda: _lock.acquire(),
        after_in_parent=lambda: _lock.release(),
        after_in_child=_after_fork_in_child,
    )
