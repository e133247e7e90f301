"""The spawner's objects stay in shared memory."""

import subprocess
import sys

import pytest

from racetui.server.worker.shared_memory import HAS_IMMORTAL_OBJECTS, live_objects

USES_OBJECTS_IN_A_FORK = """
import gc, os, resource
from racetui.server.worker.shared_memory import share_with_forks

def pages_copied_by(work):
    before = resource.getrusage(resource.RUSAGE_SELF).ru_minflt
    work()
    return resource.getrusage(resource.RUSAGE_SELF).ru_minflt - before

rows = [[str(number)] for number in range(200_000)]
share_with_forks()
if os.fork() == 0:
    print(pages_copied_by(gc.collect), pages_copied_by(lambda: all(row[0] for row in rows)))
else:
    os.wait()
"""
"""The rows take 20 MB, which is over 1,000 pages even where a page is 16 kB."""


@pytest.fixture(scope="module")
def pages_copied():
    output = subprocess.check_output([sys.executable, "-c", USES_OBJECTS_IN_A_FORK], text=True)
    return dict(zip(("collecting", "reading"), map(int, output.split()), strict=True))


def test_a_collection_in_a_fork_copies_few_pages(pages_copied):
    assert pages_copied["collecting"] < 300


def test_reading_in_a_fork_copies_pages_only_where_objects_cannot_be_immortal(pages_copied):
    if HAS_IMMORTAL_OBJECTS:
        assert pages_copied["reading"] < 300
    else:
        assert pages_copied["reading"] > 1000


def test_live_objects_include_those_that_the_collector_does_not_report():
    function = eval("lambda: 'a constant ' 'of this function'")
    table = {"".join(["a ", "key"]): []}
    found = set(map(id, live_objects()))
    assert {id(function()), id(function.__code__), id(next(iter(table)))} <= found
