"""Where the installer put the command."""

import sys
from pathlib import Path


def find_command() -> str:
    """Return the path of this package's own binary. One on the PATH may be another version."""
    from importlib import metadata  # slow to import

    name = "cardmatch.exe" if sys.platform == "win32" else "cardmatch"
    # "pip install --target" moves the binary beside the package, and leaves its record stale.
    paths = [Path(__file__).parent.parent / "bin" / name]
    for distribution in metadata.distributions(name="cardmatch"):
        paths += [Path(str(file.locate())) for file in distribution.files or [] if file.name == name]
    for path in paths:
        if path.is_file():
            return str(path)
    raise RuntimeError(f"{name} is not where the package was installed; install the cardmatch wheel again")
