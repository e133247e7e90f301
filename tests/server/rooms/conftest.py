from itertools import count
from random import Random

import pytest

from tests.server.rooms.support import Rooms


@pytest.fixture
def make_rooms(tmp_path, monkeypatch):
    """Makes a server's rooms, with any limits. Their races have the same seeds in every run."""
    monkeypatch.setattr("secrets.randbits", Random(1).getrandbits)
    # Drivers think in slices of time, which here are the same number of steps on any machine.
    monkeypatch.setattr("racetui.server.rooms.race.perf_counter", count(step=1 / 1024).__next__)
    made = []

    def make(**limits):
        made.append(Rooms(tmp_path / f"server-{len(made)}", **limits))
        return made[-1]

    yield make
    for each in made:
        each.stop()


@pytest.fixture
def rooms(make_rooms, caplog):
    """Rooms with the usual limits, in which no race may crash."""
    yield make_rooms()
    assert not [each for each in caplog.get_records("call") if each.exc_info]
