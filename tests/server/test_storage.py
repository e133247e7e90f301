"""What a server keeps for its visitors, what it does when it is full, and `racetui prune`."""

import logging
import os
from hashlib import sha256

import pytest
from typer.testing import CliRunner

from racetui.cli import app
from racetui.server.limits import MEGABYTE, Limits
from racetui.server.load import ServerLoad
from racetui.server.visitor_storage import VisitorStorage
from racetui.server.worker.audit_guard import AuditGuard
from racetui.server.worker.space import Space
from racetui.storage.paths import Home
from racetui.storage.saves.open_game import start
from tests.server.rooms.support import Rooms
from tests.server.support import MENU, QUESTION, new_key, serving
from tests.support import prepared

YEAR = 365 * 24 * 60 * 60


def storage_in(folder, scratch, **limits):
    load = ServerLoad()
    storage = VisitorStorage(scratch, folder, Limits(**limits), load)
    storage.measure()
    return storage, load


def visit(storage, key, games=1):
    home = storage.open_home(key)
    for seed in range(games):
        with start(prepared(), seed, Home(home.path)) as opened:
            opened.game.run()
    return storage.close_home(home, "of a reason")


def files_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_a_key_keeps_its_files_and_the_goodbye_names_what_there_is(tmp_path):
    storage, _ = storage_in(tmp_path, tmp_path)
    assert visit(storage, "a") == ["Kept for when you come back: your unfinished game."]
    (tmp_path / "kept" / "a" / "settings.toml").write_text("ascii = true")
    assert visit(storage, "a", games=0)[0].endswith("your unfinished game and settings.")
    assert visit(storage, "") == ["Not kept, since of a reason: your unfinished game."]
    assert visit(storage, "b", games=0) == []
    assert {path.name for path in tmp_path.glob("*")} == {"kept"}
    assert {path.name for path in tmp_path.glob("kept/*")} == {"a"}


def test_a_full_server_deletes_nothing_keeps_no_newcomer_and_says_so(tmp_path, caplog):
    caplog.set_level(logging.INFO)
    storage, load = storage_in(tmp_path, tmp_path, kept_megabytes=1)
    visit(storage, "a")
    (tmp_path / "races").mkdir()
    (tmp_path / "races" / "big").write_bytes(bytes(MEGABYTE))
    before = files_in(tmp_path)
    storage.measure()
    storage.measure()
    assert load.is_full
    assert caplog.text.count("the server is full") == 1
    assert visit(storage, "b")[0].startswith("Not kept")
    assert "The server is full" in visit(storage, "a", games=0)[1]
    assert storage_in(tmp_path, tmp_path, kept_megabytes=0)[1].is_full
    assert files_in(tmp_path) == before
    (tmp_path / "races" / "big").unlink()
    storage.measure()
    assert not load.is_full
    assert "has space again" in caplog.text


@pytest.mark.parametrize("whose", ["Your space on this server", "This server"])
def test_a_full_home_takes_nothing_new_but_what_it_has_carries_on(tmp_path, whose):
    (tmp_path / "saves").mkdir()
    (tmp_path / "seasons" / "1").mkdir(parents=True)
    (tmp_path / "saves" / "old.jsonl").write_bytes(bytes(MEGABYTE))
    load = ServerLoad()
    load.is_full = whose == "This server"
    space = Space(tmp_path, 2 * MEGABYTE if load.is_full else MEGABYTE // 2, load)
    guard = AuditGuard(space, [])
    assert "will not be kept" in space.warning()
    guard.check("open", (1, "w", os.O_WRONLY))
    for name in ("saves/old.jsonl", "saves/.draft", "seasons/1/round-2.jsonl", "records.json"):
        guard.check("open", (tmp_path / name, "w", os.O_WRONLY | os.O_CREAT))
    guard.check("os.remove", (tmp_path / "saves/old.jsonl",))
    for event, *names in (
        ("os.mkdir", "seasons/2"),
        ("os.link", "saves/.draft", "saves/new.jsonl"),
        ("os.rename", "cars/.draft", "cars/new.toml"),
    ):
        with pytest.raises(OSError, match=f"{whose} is full"):
            guard.check(event, tuple(tmp_path / name for name in names))


async def test_a_full_visitor_logs_in_is_told_makes_room_and_loses_nothing_else(tmp_path):
    key = new_key()
    home = Home(tmp_path / "home" / "ssh" / "kept" / sha256(key.public_data).hexdigest())
    for seed in range(12):
        with start(prepared(), seed, home) as opened:
            opened.game.run()
    games = set(home.saves.iterdir())
    (home.saves / "big.jsonl").write_bytes(bytes(5 * MEGABYTE))
    with serving(tmp_path, "--max-visit-disk", "3") as server:
        async with server.visit(key, sees="will not be kept") as visitor:
            await visitor.press("\r", "Carry on")
            await visitor.press("m", MENU)
            await visitor.press("11", "not being saved")
            visitor.type(b"\x03")
            assert "Your space is full" in await visitor.leaves()
        async with server.visit(key, sees="will not be kept") as visitor:
            await visitor.press("\r", "Carry on")
            await visitor.press("m", MENU)
            await visitor.press("s", "big")
            await visitor.press("d", "Delete this game?")
            await visitor.press("y", "Unfinished")
            await visitor.press("q", MENU)
            await visitor.press("11", QUESTION)
            visitor.type(b"\x03")
            assert "full" not in await visitor.leaves()
    saved = set(home.saves.glob("[!.]*"))
    assert (games - saved, len(saved - games)) == (set(), 1)


def prune(*flags):
    return CliRunner().invoke(app, ["prune", *flags])


def test_prune_deletes_only_long_absent_visitors_and_only_when_told_to(home, tmp_path):
    folder = home.root / "ssh"
    storage, _ = storage_in(folder, tmp_path)
    for key in ("gone", "lately", "here"):
        visit(storage, key)
    here = storage.open_home("here")
    for key in ("gone", "here"):
        then = (folder / "kept" / key).stat().st_mtime - 2 * YEAR
        os.utime(folder / "kept" / key, (then, then))
    assert prune().exit_code == 2
    assert "the files of 1 visitor, and 0 shared races" in prune("--visitors", "365").stdout
    assert len(list(folder.glob("kept/*"))) == 3
    assert "Deleted the files of 1 visitor" in prune("--visitors", "365", "--yes").stdout
    assert {each.name for each in folder.glob("kept/*")} == {"lately", "here"}
    storage.close_home(here, "")


def test_prune_deletes_old_races_from_a_running_server_and_their_points_stay(home):
    rooms = Rooms(home.root / "ssh")
    ann, bob = rooms.race(track="lantern-market")
    rooms.finish([ann, bob])
    assert "Nothing" in prune("--races", "1", "--yes").stdout
    assert "1 shared race." in prune("--races", "0", "--yes").stdout
    assert (ann.tables().games, len(ann.tables().all_time)) == ([], 2)
    assert list(rooms.folder.glob("races/*")) == []
    rooms.stop()
