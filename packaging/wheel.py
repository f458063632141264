"""Pack the Python module and one binary into a wheel. GoReleaser runs this after each build.

usage: wheel.py BINARY OS/ARCH VERSION TIMESTAMP DIRECTORY
"""

from __future__ import annotations

import base64
import hashlib
import stat
import struct
import sys
import time
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
LC_BUILD_VERSION = 0x32

# A Linux binary is static, so it suits any C library. On its own machine pip would take the oldest
# tag alone, but "pip install --platform" wants the very one that it is given. These are the
# usual ones: a file's name has no room for all.
LINUX = ["manylinux2014", "manylinux_2_17", "manylinux_2_28", "manylinux_2_34", "musllinux_1_1", "musllinux_1_2"]
PLATFORMS = {
    "linux/amd64": [f"{tag}_x86_64" for tag in LINUX],
    "linux/arm64": [f"{tag}_aarch64" for tag in LINUX],
    "darwin/amd64": ["macosx_{macos}_0_x86_64"],
    "darwin/arm64": ["macosx_{macos}_0_arm64"],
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


def oldest_macos(binary: bytes) -> int:
    """Return the oldest macOS that runs a 64-bit Mach-O binary. It depends on the Go that built it."""
    (commands,), offset = struct.unpack_from("<I", binary, 16), 32
    for _ in range(commands):
        command, size, _platform, minor, major = struct.unpack_from("<IIIHH", binary, offset)
        if command == LC_BUILD_VERSION:
            return major + (minor > 0)  # pip knows only whole versions
        offset += size
    raise ValueError("the binary does not say which macOS it needs")


def record(name: str, data: bytes) -> str:
    digest = base64.urlsafe_b64encode(hashlib.sha256(data).digest()).rstrip(b"=").decode()
    return f"{name},sha256={digest},{len(data)}\n"


def write_wheel(binary: Path, target: str, version: str, timestamp: int, directory: Path) -> None:
    macos = oldest_macos(binary.read_bytes()) if target.startswith("darwin/") else None
    platforms = [platform.format(macos=macos) for platform in PLATFORMS[target]]
    stem = f"cardmatch-{version}"
    info, script = f"{stem}.dist-info", f"{stem}.data/scripts/{binary.name}"
    package = ROOT / "python" / "cardmatch"
    files = {f"cardmatch/{p.name}": p.read_bytes() for p in [*sorted(package.glob("*.py")), package / "py.typed"]}
    files[script] = binary.read_bytes()
    files[f"{info}/LICENSE"] = (ROOT / "LICENSE").read_bytes()
    files[f"{info}/licences.txt"] = (ROOT / "bin/extras" / target / "licences.txt").read_bytes()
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
    write_wheel(Path(binary), target, version, int(timestamp), Path(directory))
