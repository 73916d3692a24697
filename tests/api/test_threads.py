import subprocess
import sys

import pytest

# In a fresh process, since most of what threads can spoil is loaded only once.
SCRIPT = """
import hashlib, sys, worksheets
from concurrent.futures import ThreadPoolExecutor

def job(n):
    puzzle = ("queens", "knight", "sudoku")[n % 3]
    title = "Ünï سلم क्षि น้ำ ℃ " + "ABCDEFGHIJKLMNOPQRSTUVWXYZ"[n:]
    sheet, key = worksheets.sheet(puzzle, seed=n, title=title, output=f"{n}.pdf", jobs=2).files
    again = worksheets.make_key(sheet, output=f"again{n}.pdf").files[0]
    drawing = worksheets.draw_queens(4 + n % 4, dpi=40)
    made = [path.read_bytes() for path in (sheet, key, again)]
    made += [drawing.to_bytes(kind) for kind in ("svg", "pdf", "png")]
    labelled = worksheets.draw_board(2, labels={"a1": "कखगघ"[n % 4] + "ि"}, dpi=40)
    made += [labelled.to_bytes(kind) for kind in ("svg", "pdf", "png")]
    return hashlib.sha256(b"".join(made)).hexdigest()

sys.setswitchinterval(1e-5)
with ThreadPoolExecutor(int(sys.argv[1])) as pool:
    print(*pool.map(job, range(9)))
"""


@pytest.mark.slow
def test_eight_threads_give_the_same_bytes_as_one():
    one, eight = (
        subprocess.check_output([sys.executable, "-X", "utf8", "-c", SCRIPT, threads]).split()
        for threads in ("1", "8")
    )
    assert one == eight and len(set(one)) == 9
