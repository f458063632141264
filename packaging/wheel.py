"""Pack the Python module and one binary into a wheel. GoReleaser runs this after each build.

usage: wheel.py BINARY OS/ARCH VERSION TIMESTAMP DIRECTORY
"""

from __future__ import annotations

import base64
import hashlib
import stat
import sys
import time
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent

# A Linux binary is static, so it suits any C library. Go 1.26 needs macOS 12.
PLATFORMS = {
    "linux/amd64": ["manylinux_2_17_x86_64", "manylinux2014_x86_64", "musllinux_1_1_x86_64"],
    "linux/arm64": ["manylinux_2_17_aarch64", "manylinux2014_aarch64", "musllinux_1_1_aarch64"],
    "darwin/amd64": ["macosx_12_0_x86_64"],
    "darwin/arm64": ["macosx_12_0_arm64"],
    "windows/amd64": ["win_amd64"],
    "windows/arm64": ["win_arm64"],
}

METADATA = """\
Metadata-Version: 2.1
Name: cardmatch
Version: {version}
Summary: The fewest keys that clear any 4x4 board of "Matching card pairs" (Programmers 72415)
License: MIT
Requires-Python: >=3.8
Classifier: Typing :: Typed
Description-Content-Type: text/markdown

"""

WHEEL = """\
Wheel-Version: 1.0
Generator: cardmatch
Root-Is-Purelib: false
"""


def record(name: str, data: bytes) -> str:
    digest = base64.urlsafe_b64encode(hashlib.sha256(data).digest()).rstrip(b"=").decode()
    return f"{name},sha256={digest},{len(data)}\n"


def write_wheel(binary: Path, platforms: list[str], version: str, timestamp: int, directory: Path) -> None:
    stem = f"cardmatch-{version}"
    info, script = f"{stem}.dist-info", f"{stem}.data/scripts/{binary.name}"
    package = ROOT / "python" / "cardmatch"
    files = {f"cardmatch/{p.name}": p.read_bytes() for p in [*sorted(package.glob("*.py")), package / "py.typed"]}
    files[script] = binary.read_bytes()
    files[f"{info}/LICENSE"] = (ROOT / "LICENSE").read_bytes()
    files[f"{info}/LICENSES-OF-LIBRARIES"] = (ROOT / "bin/extras/LICENSES-OF-LIBRARIES").read_bytes()
    files[f"{info}/METADATA"] = METADATA.format(version=version).encode() + (ROOT / "docs/python.md").read_bytes()
    files[f"{info}/WHEEL"] = (WHEEL + "".join(f"Tag: py3-none-{p}\n" for p in platforms)).encode()
    records = "".join(record(name, data) for name, data in files.items())
    files[f"{info}/RECORD"] = f"{records}{info}/RECORD,,\n".encode()

    with zipfile.ZipFile(directory / f"{stem}-py3-none-{'.'.join(sorted(platforms))}.whl", "w") as wheel:
        for name, data in files.items():
            entry = zipfile.ZipInfo(name, time.gmtime(timestamp)[:6])
            entry.external_attr = (stat.S_IFREG | (0o755 if name == script else 0o644)) << 16
            wheel.writestr(entry, data, zipfile.ZIP_DEFLATED)


if __name__ == "__main__":
    binary, target, version, timestamp, directory = sys.argv[1:]
    write_wheel(Path(binary), PLATFORMS[target], version, int(timestamp), Path(directory))
