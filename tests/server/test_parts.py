"""The limits that need no server to try."""

import os

import pytest

from racetui.server.input_limit import InputLimit
from racetui.server.limits import PER_ADDRESS, Ending, Limits
from racetui.server.state import ConnectionQuota
from racetui.server.terminal import Terminal, within_reason
from racetui.server.visitor_storage import KEPT_GAMES, VisitorStorage, disk_use
from racetui.server.worker.frame_rate import FEWEST_FRAMES, MOST_FRAMES, FrameRate
from racetui.storage.paths import Home
from racetui.storage.saves.open_game import start
from tests.support import prepared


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
    assert within_reason(0, 0) == (80, 24)


def test_a_held_key_passes_and_a_flood_is_dropped_until_it_is_over():
    keyboard = InputLimit(rate=100, now=0)
    assert all(keyboard.take(b"\x1b[A", n / 30) == b"\x1b[A" for n in range(300))
    assert keyboard.take(b"x" * 201, 20) == b"\x1b[201~"
    assert keyboard.take(b"the tail of it: q", 20.1) == b""
    assert keyboard.take(b"m", 21) == b"m"


def test_a_letter_may_come_in_two_packets():
    keyboard = InputLimit(rate=100, now=0)
    assert [keyboard.take(part, 0) for part in (b"a\xff\xc3", b"\xa9")] == [b"a", "é".encode()]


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
    pacing = FrameRate()
    for _ in range(100):
        pacing.learn(cpu, sent)
    assert pacing.frames_per_second(share, 80 * 24) == pytest.approx(expected)


def test_addresses_are_counted_as_homes_and_only_other_machines_are_limited_by_default():
    places = ConnectionQuota(Limits())
    for address in ("2001:db8::{}", "::ffff:192.0.2.1"):
        assert [places.take(address.format(n)) for n in range(PER_ADDRESS)] == [None] * PER_ADDRESS
    assert places.take("2001:db8::99") is places.take("192.0.2.1") is Ending.CROWDED
    assert places.take("2001:db8:0:1::1") is None
    places.give_up("192.0.2.1")
    assert places.take("192.0.2.1") is None
    assert [places.take("127.0.0.1") for _ in range(40)] == [None] * 39 + [Ending.FULL]


def play(folder, finished=False):
    with start(prepared(first_seat="npc"), 1, Home(folder)) as opened:
        if finished:
            opened.game.run()
    return opened.file.path.name


def visit(folders, key, games=1):
    folder = folders.check_in(key)
    for _ in range(games):
        play(folder)
    return folders.check_out(folder, key)


def kept(tmp_path):
    return sorted(path.name for path in (tmp_path / "kept").iterdir())


def test_only_the_latest_unfinished_games_outlast_a_visit(tmp_path):
    folders = VisitorStorage(tmp_path, tmp_path / "kept", 10**9)
    folder = folders.check_in("a")
    names = [play(folder) for _ in range(KEPT_GAMES + 1)]
    for age, name in enumerate(names):
        os.utime(folder / "saves" / name, (1000 - age, 1000 - age))
    play(folder, finished=True)
    (folder / "cars").mkdir()
    assert folders.check_out(folder, "a")
    assert not folder.exists()
    again = folders.check_in("a")
    assert [each.name for each in again.iterdir()] == ["saves"]
    assert {each.name for each in (again / "saves").iterdir()} == set(names[:KEPT_GAMES])


def test_nothing_is_kept_with_no_key_or_no_game(tmp_path):
    folders = VisitorStorage(tmp_path, tmp_path / "kept", 10**9)
    assert not visit(folders, "")
    assert not visit(folders, "a", games=0)
    assert kept(tmp_path) == []


def test_when_the_disk_is_full_the_longest_absent_lose_their_games_but_nobody_present(tmp_path):
    visit(VisitorStorage(tmp_path, tmp_path / "kept", 10**9), "a")
    each = disk_use(tmp_path / "kept" / "a")
    folders = VisitorStorage(tmp_path, tmp_path / "kept", 3 * each + 100)
    folders.check_in("a")
    for key in "bcbd":
        visit(folders, key, games=not (tmp_path / "kept" / key).exists())
    assert kept(tmp_path) == ["a", "b", "d"]
