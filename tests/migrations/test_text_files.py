"""Windows-1252 files in an old folder are converted once, and no later file is guessed at."""

import subprocess

from tests.support import RACETUI

CAR = 'name = "{}"\nsavvy = 3\ntech = 3\nspeed = 3\n'


def run(*arguments):
    return subprocess.run([RACETUI, *arguments], capture_output=True, text=True)


def test_an_old_file_is_converted_once_and_kept_and_a_later_one_is_refused(home):
    cars = home.root / "cars"
    cars.mkdir(parents=True)
    old, stray = CAR.format("Café").encode("cp1252"), CAR.format("Zoë").encode() + b"# \xa35"
    (cars / "old.toml").write_bytes(old)
    (cars / "stray.toml").write_bytes(stray)
    run("check", cars)
    assert sorted(home.root.rglob("*")) == [cars, cars / "old.toml", cars / "stray.toml"]

    first = run("list")
    assert "old.toml was converted from Windows-1252" in first.stderr
    assert "Café" in first.stdout
    assert "Zoë" in first.stdout
    assert (cars / "old.toml.original").read_bytes() == old
    assert (cars / "stray.toml").read_bytes() == stray

    (cars / "later.toml").write_bytes(CAR.format("Жук").encode("cp1251"))
    second = run("list")
    assert "was converted" not in second.stderr
    assert "later.toml, line 1: save the file as UTF-8" in second.stdout + second.stderr
