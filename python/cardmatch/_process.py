"""The one cardmatch process that answers every call.

internal/app/pipe describes the protocol. The process ends when its standard input does, so
it cannot outlive Python, however Python ends.
"""

from __future__ import annotations

import contextlib
import enum
import os
import signal
import struct
import subprocess
import sys
import threading
import weakref
from typing import IO, Generator, cast

from ._command import find_command

_HEADER = struct.Struct("<qq")
_ACCEPTED = -1
_BrokenPipe = OSError if sys.platform == "win32" else BrokenPipeError  # Windows says EINVAL


class Kind(enum.IntEnum):
    """The kinds of request."""

    QUERY_TEXT = 1
    QUERY_PACKED = 2
    SOLVE = 3
    SAMPLE = 4


class Refusal(Exception):
    """The command's reason to refuse a request, and the index of the position at fault."""

    def __init__(self, cause: str, index: int) -> None:
        super().__init__(cause, index)
        self.cause = cause
        self.index = index


class _Process:
    """A running command. It is stopped when nothing refers to it, or at exit."""

    def __init__(self) -> None:
        flags = 0
        if sys.platform == "win32":
            flags = subprocess.CREATE_NEW_PROCESS_GROUP | subprocess.CREATE_NO_WINDOW
        self._popen = subprocess.Popen(
            [find_command(), "pipe"],
            bufsize=0,  # a forked child must inherit nothing that it would flush
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,  # a few notes at most, which never fill the pipe
            start_new_session=True,  # with the flags: Ctrl+C is for Python alone
            creationflags=flags,
        )
        self._requests = cast(IO[bytes], self._popen.stdin)
        self._replies = cast(IO[bytes], self._popen.stdout)
        self._notes = cast(IO[bytes], self._popen.stderr)
        self.stop = weakref.finalize(self, _stop, self._popen, os.getpid())

    def is_running(self) -> bool:
        return self._popen.poll() is None

    def exchange(self, kind: Kind, body: bytes) -> tuple[int, bytes]:
        """Send a request, and return its reply's code and body."""
        unsent = memoryview(_HEADER.pack(kind, len(body)) + body)
        try:
            while unsent:
                unsent = unsent[self._requests.write(unsent) :]
        except _BrokenPipe:
            raise self._failure() from None
        code, size = _HEADER.unpack(self._read(_HEADER.size))
        return code, self._read(size)

    def _read(self, size: int) -> bytes:
        data = bytearray()
        while len(data) < size:
            piece = self._replies.read(min(size - len(data), 1 << 16))
            if not piece:
                raise self._failure()
            data += piece
        return bytes(data)

    def _failure(self) -> RuntimeError:
        notes = self._notes.read().decode(errors="replace").strip()
        return RuntimeError(f"cardmatch ended with status {self._popen.wait()}\n{notes}".strip())


def _stop(popen: subprocess.Popen[bytes], parent: int) -> None:
    # Leaving a Popen closes its pipes and waits. In a forked child there is nothing to wait
    # for, and the process goes on serving the parent.
    with popen:
        if os.getpid() == parent:
            popen.kill()


@contextlib.contextmanager
def _ctrl_c_deferred() -> Generator[None, None, None]:
    """Hold Ctrl+C back until the block ends. An interrupted Popen loses track of its child."""
    if threading.current_thread() is not threading.main_thread() or not callable(signal.getsignal(signal.SIGINT)):
        yield  # nothing would be raised here
        return
    pressed: list[int] = []
    handler = signal.signal(signal.SIGINT, lambda number, _frame: pressed.append(number))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)
        if pressed:
            signal.raise_signal(signal.SIGINT)


_lock = threading.RLock()
_idle: _Process | None = None


def ask(kind: Kind, body: bytes) -> bytes:
    """Return the reply to a request, or raise Refusal."""
    global _idle
    with _lock:
        if _idle is None or not _idle.is_running():
            with _ctrl_c_deferred():
                _idle = _Process()
        # The process is put back only after a whole exchange. Otherwise the reply to a call
        # that was interrupted, as by Ctrl+C, would be taken for the answer to the next.
        process, _idle = _idle, None
        try:
            code, reply = process.exchange(kind, body)
        except BaseException:
            process.stop()
            raise
        _idle = process
    if code != _ACCEPTED:
        raise Refusal(reply.decode(), code)
    return reply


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
