"""The one cardmatch process that answers every call.

internal/pipe describes the protocol. The process ends when its standard input does, so
it cannot outlive Python, however Python ends.
"""

from __future__ import annotations

import io
import json
import os
import subprocess
import sys
import threading
import weakref
from typing import IO, Any, cast

from ._command import CURE, find_command

_PROTOCOL = 2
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

    def exchange(self, request: bytes) -> tuple[Any, bytes]:
        """Send a request, and return its reply's fields and bytes."""
        unsent = memoryview(request)
        try:
            while unsent:
                unsent = unsent[self._requests.write(unsent) :]
            reply = json.loads(self._replies.readline())
        except (_BrokenPipe, ValueError):
            raise self._failure() from None
        answers = self._replies.read(reply["size"])
        if len(answers) < reply["size"]:
            raise self._failure()
        return reply, answers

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


def ask(question: str, records: bytes = b"", **fields: object) -> bytes:
    """Return the answers to a question about some positions. A refusal is a ValueError."""
    global _idle
    request = json.dumps({"question": question, "size": len(records), **fields}).encode() + b"\n" + records
    with _lock:
        if _idle is None or not _idle.is_running():
            _idle = _Process()
        # The process is put back only after a whole exchange. Otherwise the reply to a call
        # that was interrupted, as by Ctrl+C, would be taken for the answer to the next.
        process, _idle = _idle, None
        try:
            reply, answers = process.exchange(request)
        except BaseException:
            process.stop()
            raise
        _idle = process
    if "error" in reply:
        raise ValueError(reply["error"])
    return answers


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
