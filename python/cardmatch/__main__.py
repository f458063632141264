"""Run the command as "python -m cardmatch", for when pip's scripts are not on the PATH."""

import os
import signal
import subprocess
import sys

from ._command import find_command

if __name__ == "__main__":
    arguments = [find_command(), *sys.argv[1:]]
    if sys.platform == "win32":  # its exec does not wait
        signal.signal(signal.SIGINT, lambda _number, _frame: None)  # the command gets Ctrl+C too
        sys.exit(subprocess.call(arguments))
    else:
        os.execvp(arguments[0], arguments)
