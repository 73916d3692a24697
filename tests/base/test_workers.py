"""Ctrl-C may come at any moment of a worker's life, and as often as the user likes."""

import subprocess
import sys
from itertools import count

# Sends a signal before one line of a chunk's run, and another when the worker reports back.
AT_ONE_LINE = """
import signal, sys
from worksheets.base import workers

lines, done = [], []

def trace(frame, event, _):
    if event == "line":
        lines.append(frame.f_lineno)
        if len(lines) == int(sys.argv[1]):
            signal.raise_signal(signal.SIGINT)
    return trace

workers._start_worker()
try:
    sys.settrace(trace)
    workers._map_chunk(done.append, ["first"])
except KeyboardInterrupt:
    pass
sys.settrace(None)
signal.raise_signal(signal.SIGINT)
try:
    workers._map_chunk(done.append, ["after Ctrl-C"])
except KeyboardInterrupt:
    print("signalled" if len(lines) >= int(sys.argv[1]) else "past the end", *done)
"""


def test_ctrl_c_stops_the_computing_and_never_the_report():
    said = []
    for line in count(1):
        run = subprocess.run([sys.executable, "-c", AT_ONE_LINE, str(line)], capture_output=True)
        assert (run.returncode, run.stderr) == (0, b""), line
        said.append(run.stdout.decode().strip())
        if said[-1] not in ("signalled", "signalled first"):
            break
    assert said[0] == "signalled" and said[-1] == "past the end first"
