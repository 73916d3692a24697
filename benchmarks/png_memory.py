"""Measures the time and the peak memory that the largest PNG takes. Needs Linux.

Run it as `python benchmarks/png_memory.py`. It fails if a painter needs more than 600 MB.
"""

import os
import struct
import subprocess
import sys
import tempfile
from pathlib import Path

COMMAND = "queens draw --coordinates none --width 419mm --dpi 600"
MOST_MEGABYTES = 600
PAINTERS = {"Cairo": "import cairosvg", "PDFium": "import sys; sys.modules['cairosvg'] = None"}


def measured(setup: str, picture: Path) -> tuple[float, float]:
    """CPU seconds and megabytes."""
    code = f"{setup}\nfrom worksheets.cli.main import main\nmain()"
    words = [sys.executable, "-c", code, *COMMAND.split(), "-o", str(picture)]
    _, status, usage = os.wait4(subprocess.Popen(words, stdout=subprocess.DEVNULL).pid, 0)
    if status:
        sys.exit(f"The command failed after `{setup}`.")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss * 1024 / 1e6


def main() -> None:
    print("| Painter | Megapixels | CPU seconds | Peak MB |\n|---|---|---|---|")
    peaks = []
    for painter, setup in PAINTERS.items():
        with tempfile.TemporaryDirectory() as folder:
            seconds, megabytes = measured(setup, picture := Path(folder, "large.png"))
            width, height = struct.unpack(">II", picture.read_bytes()[16:24])
        print(f"| {painter} | {width * height / 1e6:.0f} | {seconds:.1f} | {megabytes:.0f} |")
        peaks.append(megabytes)
    sys.exit(max(peaks) > MOST_MEGABYTES)


if __name__ == "__main__":
    main()
