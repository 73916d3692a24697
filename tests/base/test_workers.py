"""Results and errors come back from several cores as they would from one."""

import multiprocessing
import os
import signal

import pytest

from worksheets import WorksheetError
from worksheets.base.pool import pooled

# The test runner has threads, so newer Pythons warn of forking it.
pytestmark = pytest.mark.filterwarnings("ignore:.*multi-threaded:DeprecationWarning")


@pytest.fixture(autouse=True)
def no_worker_is_left():
    yield
    assert multiprocessing.active_children() == []


@pytest.mark.parametrize("workers", [1, 3])
def test_results_keep_their_order(workers):
    chunks = [[range(3_000_000)], [range(3), range(4)], *([range(n)] for n in range(20))]
    assert list(pooled(sum, chunks, workers)) == [sum(item) for chunk in chunks for item in chunk]


def test_more_workers_than_chunks_and_more_bytes_than_a_pipe_holds():
    large = b"a" * 3_000_000
    assert list(pooled(bytes.upper, [[large], [large]], 3)) == [large.upper()] * 2


def test_the_first_error_is_raised_with_its_place():
    slow_then_wrong = [range(3_000_000), ["text"]]
    with pytest.raises(TypeError, match="'int' and 'str'") as caught:
        list(pooled(sum, [slow_then_wrong, [None]], 2))
    assert "Traceback" in caught.value.__notes__[0]


def test_a_worker_that_dies():
    with pytest.raises(WorksheetError) as caught:
        list(pooled(os._exit, [[1]] * 5000, 2))
    assert [problem.code for problem in caught.value.problems] == ["worker-stopped"]


def test_ctrl_c_is_left_to_the_parent():
    assert list(pooled(signal.raise_signal, [[signal.SIGINT] * 3], 1)) == [None] * 3


def test_leaving_early_ends_a_busy_worker():
    results = pooled(sum, [[range(3)], [range(10**15)]], 2)
    assert next(results) == 3
    results.close()
