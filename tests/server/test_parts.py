"""The parts of the server that can be tested with no server running."""

import os

import pytest

from racetui.career.records import Records
from racetui.career.season.folders import saved_seasons
from racetui.career.season.generate import new_season
from racetui.career.season.storage import OpenSeason
from racetui.server.endings import Ending
from racetui.server.input_limit import InputLimit
from racetui.server.limits import FEWEST_FRAMES, MOST_FRAMES, PER_ADDRESS, Limits
from racetui.server.quota import ConnectionQuota
from racetui.server.terminal import Terminal, clamp_size
from racetui.server.visitor_storage import VisitorStorage, disk_use, scratch_folder
from racetui.server.worker.frame_rate import FrameRate
from racetui.server.worker.old_games import delete_old_games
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


def play(folder, finished=False, seed=1):
    with start(prepared(), seed, Home(folder)) as opened:
        game = opened.game
        game.run()
        while finished and not game.result:
            game.choose(game.prompt().default)
            game.run()
    return opened.file.path


def visit(storage, key, games=1):
    home = storage.open_home(key)
    for _ in range(games):
        play(home)
    return storage.close_home(home, key)


def kept(tmp_path):
    return sorted(path.name for path in tmp_path.glob("kept/*"))


def test_a_key_keeps_all_its_files_and_the_goodbye_names_what_there_is(tmp_path):
    storage = VisitorStorage(tmp_path, tmp_path / "kept", 10**9)
    home = storage.open_home("a")
    OpenSeason.begin(Home(home), new_season(1)).close()
    assert storage.close_home(home, "a").endswith("when you come back: your season.")
    home = storage.open_home("a")
    play(home)
    (home / "settings.toml").write_text("ascii = true")
    assert storage.close_home(home, "a").endswith("your unfinished game, season and settings.")
    assert len(list(saved_seasons(Home(storage.open_home("a"))))) == 1


def test_with_no_key_or_no_space_nothing_is_kept_and_the_goodbye_says_so(tmp_path):
    storage = VisitorStorage(tmp_path, tmp_path / "kept", 0)
    assert visit(storage, "") == "Not kept, since you have no SSH key: your unfinished game."
    assert visit(storage, "a") == "Not kept, since the server has no space: your unfinished game."
    assert visit(storage, "b", games=0) == ""
    assert [path.name for path in tmp_path.rglob("*")] == ["kept"]


def test_the_oldest_games_are_deleted_but_stay_on_record(tmp_path, monkeypatch):
    monkeypatch.setattr("racetui.server.worker.old_games.KEPT_GAMES", 1)
    paths = [play(tmp_path, finished=seed < 2, seed=seed) for seed in range(4)]
    for age, path in enumerate(paths):
        os.utime(path, (1000 - age, 1000 - age))
    delete_old_games(Home(tmp_path))
    assert [path.exists() for path in paths] == [True, False, True, False]
    assert len(Records.up_to_date(Home(tmp_path)).games) == 2


def test_when_the_disk_is_full_the_longest_absent_lose_their_games_but_nobody_present(tmp_path):
    visit(VisitorStorage(tmp_path, tmp_path / "kept", 10**9), "a")
    each = disk_use(tmp_path / "kept" / "a")
    storage = VisitorStorage(tmp_path, tmp_path / "kept", 3 * each + 100)
    storage.open_home("a")
    for key in "bcbd":
        visit(storage, key, games=not (tmp_path / "kept" / key).exists())
    assert kept(tmp_path) == ["a", "b", "d"]


def test_a_new_scratch_folder_removes_a_dead_servers_but_not_a_live_ones(tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    (tmp_path / "racetui-visits-dead" / "visit").mkdir(parents=True)
    (tmp_path / "other" / "files").mkdir(parents=True)
    (tmp_path / "racetui-visits-link").symlink_to(tmp_path / "other")
    with scratch_folder() as first, scratch_folder() as second:
        names = {first.name, second.name, "other", "racetui-visits-link"}
        assert {path.name for path in tmp_path.iterdir()} == names
    assert (tmp_path / "other" / "files").exists()
