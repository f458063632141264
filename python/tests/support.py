"""What the tests share. They run against an installed wheel: see .ci/python."""

import os
import subprocess
import sys
import sysconfig
import textwrap

import cardmatch

BOARD = [[1, 0, 0, 3], [2, 0, 0, 0], [0, 0, 0, 2], [3, 0, 1, 0]]
OTHER = [[3, 0, 0, 2], [0, 0, 1, 0], [0, 1, 0, 0], [2, 0, 0, 3]]
LONE_CARD = [[1, 0, 0, 3], [2, 0, 0, 0], [0, 0, 0, 2], [0, 0, 1, 0]]
COMMAND = os.path.join(sysconfig.get_path("scripts"), "cardmatch")


def command(*arguments, stdin=""):
    return subprocess.run([COMMAND, *arguments], input=stdin, capture_output=True, text=True, check=False)


def states_along_games(count):
    """Return states from the best lines of some games. About half have a card face up."""
    states = []
    for state in cardmatch.sample(count, seed=6):
        for key in cardmatch.solve(*state):
            states.append(state := cardmatch.press(*state, key=key))
        if len(states) >= count:
            break
    return states[:count]


def as_row(state):
    """Return the 20 numbers of a state."""
    return [*sum(state.board, []), state.r, state.c, *(state.face_up or (-1, -1))]


def start_python(script, **environment):
    """Start a script in a Python of its own, in which any warning is an error."""
    prelude = f"import cardmatch, os, signal, sys\nBOARD, OTHER = {BOARD}, {OTHER}\n"
    return subprocess.Popen(
        [sys.executable, "-W", "error", "-c", prelude + textwrap.dedent(script)],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        env={**os.environ, **environment},
        start_new_session=True,
    )


def python(script, **environment):
    """Return all that a script prints."""
    return start_python(script, **environment).communicate(timeout=120)[0]
