"""Where the command is."""

import csv
import os
import sys
from pathlib import Path

CURE = "install the cardmatch wheel, or set CARDMATCH_COMMAND to the path of its binary"


def find_command() -> str:
    """Return CARDMATCH_COMMAND, or else this package's own binary. One on the PATH may be another version."""
    if named := os.environ.get("CARDMATCH_COMMAND"):
        return named
    name = "cardmatch.exe" if sys.platform == "win32" else "cardmatch"
    site = Path(__file__).parent.parent
    # "pip install --target" moves the binary beside the package, and leaves its record stale.
    paths = [site / "bin" / name]
    # importlib.metadata reads the same record, but importing it would slow the first call.
    for record in site.glob("cardmatch-*.dist-info/RECORD"):
        installed = csv.reader(record.read_text(encoding="utf-8").splitlines())
        paths += [site / row[0] for row in installed if row and Path(row[0]).name == name]
    for path in paths:
        if path.is_file():
            return str(path)
    raise RuntimeError(f"no {name} was installed with the package in {site}; {CURE}")
