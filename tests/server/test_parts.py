"""The parts of the server that can be tested with no server running."""

import pytest

from racetui.server.disk import scratch_folder
from racetui.server.endings import Ending
from racetui.server.input_limit import InputLimit
from racetui.server.limits import FEWEST_FRAMES, MOST_FRAMES, PER_ADDRESS, Limits
from racetui.server.quota import ConnectionQuota
from racetui.server.terminal import Terminal, clamp_size
from racetui.server.worker.frame_rate import FrameRate


@pytest.mark.parametrize(
    ("term", "user", "environment", "expected"),
    [
        ("alacritty", "", {}, Terminal(2**24)),
        ("xterm-ghostty", "", {}, Terminal(2**24)),
        ("never-heard-of-it", "root", {b"LANG": b"C"}, Terminal(256)),
        ("linux", "mono", {}, Terminal(16, no_colour=True)),
        ("xterm", "", {b"LANG": b"de_DE.ISO-8859-1"}, Terminal(ascii=True)),
        ("xterm", "", {b"LANG": b"x.latin1", b"LC_ALL": b"en_GB.UTF-8"}, Terminal()),
        ("xterm", "", {b"COLORTERM": b"\xff\x1b", b"NO_COLOR": b""}, Terminal()),
    ],
)
def test_what_is_believed_of_a_client(term, user, environment, expected):
    assert Terminal.of(term, user, environment) == expected


def test_a_client_that_does_not_know_its_size_gets_80_by_24():
    assert clamp_size(0, 0) == (80, 24)


def test_a_held_key_passes_and_a_flood_is_dropped_until_it_is_over():
    limit = InputLimit(rate=100, now=0)
    assert all(limit.take(b"\x1b[A", n / 30) == b"\x1b[A" for n in range(300))
    assert limit.take(b"x" * 201, 20) == b"\x1b[201~"
    assert limit.take(b"the tail of it: q", 20.1) == b""
    assert limit.take(b"m", 21) == b"m"


def test_a_letter_may_come_in_two_packets():
    limit = InputLimit(rate=100, now=0)
    assert [limit.take(part, 0) for part in (b"a\xff\xc3", b"\xa9")] == [b"a", "é".encode()]


@pytest.mark.parametrize(
    ("cpu", "sent", "share", "expected"),
    [
        (0.001, 500, 0.6, MOST_FRAMES),
        (0.005, 500, 0.02, 4),
        (0.001, 4224, 0.6, 10),
        (0.5, 500, 0.01, FEWEST_FRAMES),
    ],
)
def test_animation_thins_out_to_its_share_of_the_cpu_and_the_line(cpu, sent, share, expected):
    rate = FrameRate()
    for _ in range(100):
        rate.learn(cpu, sent)
    assert rate.frames_per_second(share, 80 * 24) == pytest.approx(expected)


def test_addresses_are_counted_as_homes_and_only_other_machines_are_limited_by_default():
    quota = ConnectionQuota(Limits())
    for address in ("2001:db8::{}", "::ffff:192.0.2.1"):
        assert [quota.take(address.format(n)) for n in range(PER_ADDRESS)] == [None] * PER_ADDRESS
    assert quota.take("2001:db8::99") is quota.take("192.0.2.1") is Ending.CROWDED
    assert quota.take("2001:db8:0:1::1") is None
    quota.release("192.0.2.1")
    assert quota.take("192.0.2.1") is None
    assert [quota.take("127.0.0.1") for _ in range(40)] == [None] * 39 + [Ending.FULL]


def test_a_new_scratch_folder_removes_a_dead_servers_but_not_a_live_ones(tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    (tmp_path / "racetui-visits-dead" / "visit").mkdir(parents=True)
    (tmp_path / "other" / "files").mkdir(parents=True)
    (tmp_path / "racetui-visits-link").symlink_to(tmp_path / "other")
    with scratch_folder() as first, scratch_folder() as second:
        names = {first.name, second.name, "other", "racetui-visits-link"}
        assert {path.name for path in tmp_path.iterdir()} == names
    assert (tmp_path / "other" / "files").exists()
