"""One program at a time holds a lock, whether or not the disk has locks of its own."""

import errno
import subprocess
import sys
import time

import portalocker
import pytest

from racetui.oracle.storage import lock_oracle
from racetui.storage.errors import FileError
from racetui.storage.locks import SIGNATURE_LASTS, Lock, lock_beside

HOLDER = """
import sys, pathlib, portalocker
from racetui.storage.locks import Lock
def refuse(*_):
    raise OSError(37, "No locks available")
if sys.argv[2] == "without locks":
    portalocker.portalocker.LOCKER = refuse
lock = Lock.take(pathlib.Path(sys.argv[1]))
print("held", flush=True)
input()
"""


@pytest.fixture(params=["with locks", "without locks"])
def disk(request, monkeypatch):
    def refuse(*_):
        raise OSError(errno.ENOLCK, "No locks available")

    if request.param == "without locks":
        monkeypatch.setattr(portalocker.portalocker, "LOCKER", refuse)
    return request.param


def test_a_lock_is_refused_until_its_holder_dies_and_leaves_no_file(disk, tmp_path):
    path = tmp_path / "season" / "lock"
    command = [sys.executable, "-c", HOLDER, path, disk]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as holder:
        assert holder.stdout.readline() == b"held\n"
        assert Lock.take(path) is None
        holder.kill()
    with Lock.take(path):
        assert Lock.take(path) is None
    assert list(path.parent.iterdir()) == []


@pytest.mark.parametrize("disk", ["without locks"], indirect=True)
def test_a_signature_from_another_machine_holds_until_it_lapses(disk, tmp_path):
    path = tmp_path / "lock"
    path.write_text(f"1 {time.time() - 60} elsewhere\n")
    assert Lock.take(path) is None
    path.write_text(f"1 {time.time() - SIGNATURE_LASTS - 60} elsewhere\nscribble\n")
    Lock.take(path).close()


def test_a_link_to_a_file_shares_its_lock(tmp_path):
    (tmp_path / "link").symlink_to(tmp_path / "game.jsonl")
    with lock_beside(tmp_path / "game.jsonl"):
        assert lock_beside(tmp_path / "link") is None


def test_a_second_oracle_is_refused(disk, home):
    with lock_oracle(home), pytest.raises(FileError, match="oracle is open in another racetui"):
        lock_oracle(home)
    lock_oracle(home).close()
