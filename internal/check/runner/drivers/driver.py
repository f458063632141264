"""Runs a Python solution for cardmatch: loads it once, then forks for each case."""

from __future__ import annotations

import _thread
import ast
import numbers
import os
import signal
import sys
import time
import traceback
import types
from typing import Callable, NoReturn

SOURCE = "cardmatch_solution.py"
ANSWERED = 113  # the exit status of a child that has replied
DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)

with open(os.path.join(os.path.dirname(__file__), SOURCE), encoding="utf-8") as file:
    TEXT = file.read()


def reply(kind: str, text: str = "") -> None:
    text = text.rstrip()[:1000].replace("\n", "\x1f")
    replies.write(f"{kind} {text}\n".encode(errors="replace"))


def give_up(kind: str, text: str) -> NoReturn:
    reply(kind, text)
    os._exit(1)


def describe(error: BaseException) -> str:
    """Returns the error and the innermost lines in the solution that led to it."""
    frames = [n for f, n in traceback.walk_tb(error.__traceback__) if f.f_code.co_filename == SOURCE]
    source = TEXT.split("\n")
    lines = [f"  at {SOURCE}:{n}: {source[n - 1].strip()}" for n in reversed(frames[-3:])]
    return "\n".join([f"{type(error).__name__}: {error}"[:300], *lines])


def mentions(node: ast.AST) -> set[str]:
    names = {n.id for n in ast.walk(node) if isinstance(n, ast.Name)}
    return names | {n.attr for n in ast.walk(node) if isinstance(n, ast.Attribute)}


def calls_solution(frame: types.FrameType, event: str, arg: object) -> None:
    """A trace function that ends a top-level test before it can touch any global."""
    if frame.f_code.co_name == "solution" and frame.f_code.co_filename == SOURCE:
        raise KeyboardInterrupt  # which no "except Exception" in a test loop swallows


def without_tests(statements: list[ast.stmt]) -> list[ast.stmt]:
    """Drops the statements that call solution by name, whatever kind of object it is."""

    def is_test(node: ast.AST) -> bool:
        if isinstance(node, (*DEFINITIONS, ast.Lambda)):
            return False
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id == "solution":
            return True
        return any(map(is_test, ast.iter_child_nodes(node)))

    return [s for s in statements if not is_test(s)]


def load() -> Callable[..., object]:
    """Runs the file a statement at a time, so that a failed test hides nothing after it."""
    try:
        flags = compile(TEXT, SOURCE, "exec", dont_inherit=True).co_flags
    except (SyntaxError, ValueError) as error:
        give_up("unfit", "".join(traceback.format_exception_only(type(error), error)))
    flags &= annotations.compiler_flag  # a __future__ import holds for every statement

    module = sys.modules["solution"] = types.ModuleType("solution")
    module.__file__ = os.environ["CARDMATCH_ORIGIN"]
    sys.path.append(os.path.dirname(module.__file__))  # last, so a queue.py there hides nothing
    testing = __name__ != "__main__"  # the file has loaded once already, in the parent
    for statement in without_tests(ast.parse(TEXT).body):
        code = compile(ast.Module([statement], []), SOURCE, "exec", flags, dont_inherit=True)
        defined = hasattr(module, "solution")
        sys.settrace(calls_solution if defined else None)
        try:
            exec(code, vars(module))
        except ImportError as error:
            if not defined:
                give_up("unfit", describe(error))
        except BaseException as error:
            testing = testing or defined or bool(mentions(statement) & {"input", "stdin", "open"})
            if not testing:
                give_up("crash", describe(error))
        finally:
            sys.settrace(None)

    solution: Callable[..., object] | None = getattr(module, "solution", None)
    if solution is None or not callable(solution):
        give_up("unfit", "it has no function solution(board, r, c) at its top level")
    return solution


def answer(solution: Callable[..., object], line: bytes) -> None:
    n = [int(word) for word in line.split()]
    try:
        start = time.process_time()
        got = solution([n[0:4], n[4:8], n[8:12], n[12:16]], n[16], n[17])
        if "multiprocessing" not in sys.modules:  # cardmatch can see other processes' time
            reply("cpu", f"{1e6 * (time.process_time() - start):.0f}")
        elif "multiprocessing.util" in sys.modules:  # a killed process would leave its semaphores
            sys.modules["multiprocessing.util"]._run_finalizers(0)
        if "CARDMATCH_OVERHEAR" in os.environ and not sys.stdout.closed:
            sys.stdout.flush()
        # str shows NumPy's numbers as plain ones, and repr keeps the quotes of "14".
        reply("answer", str(got) if isinstance(got, numbers.Number) else repr(got))
    except BaseException as error:
        reply("crash", describe(error))


def serve() -> None:
    sys.setrecursionlimit(sys.getrecursionlimit() + 2)  # for the driver's own frames
    solution = load()
    # A fork would lack the threads that the file has started, and share its pools' pipes.
    if sys.platform == "win32" or _thread._count() > 0 or "multiprocessing" in sys.modules:
        reply("ready", "once")
        answer(solution, cases.readline())
        os._exit(0)
    reply("ready")
    for line in cases:
        child = os.fork()
        if child == 0:
            answer(solution, line)
            os._exit(ANSWERED)
        # Any other end is passed on as the driver's own, for cardmatch to describe.
        status = os.waitpid(child, 0)[1]
        if os.WIFSIGNALED(status):
            os.kill(os.getpid(), os.WTERMSIG(status))
            os.kill(os.getpid(), signal.SIGKILL)
        if os.WEXITSTATUS(status) != ANSWERED:
            os._exit(os.WEXITSTATUS(status))


if __name__ == "__main__":
    cases = open(os.environ["CARDMATCH_CASES"], "rb")
    replies = open(os.environ["CARDMATCH_REPLIES"], "wb", buffering=0)
    if sys.hexversion < 0x03080000:
        give_up("unfit", f"Python {sys.version.split()[0]} is too old")
    serve()
else:
    # multiprocessing has started a new interpreter, which needs the solution's functions.
    replies = open(os.devnull, "wb", buffering=0)
    load()
