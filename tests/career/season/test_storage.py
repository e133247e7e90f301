import json
import subprocess
import time
from pathlib import Path

import portalocker
import pytest

from racetui.career.season.choices import options
from racetui.career.season.folders import delete_season, saved_seasons
from racetui.career.season.generate import new_season
from racetui.career.season.rules import Kind
from racetui.career.season.simulation import play_season
from racetui.career.season.storage import OpenSeason
from racetui.storage.errors import FileError
from racetui.storage.paths import Home
from racetui.storage.saves.compression import read_save
from racetui.storage.saves.listing import saved_games
from racetui.storage.saves.open_game import resume
from tests.career.season.situations import at
from tests.support import RACETUI, play_to_the_end


def on_the_grid(driver="human"):
    return at(Kind.CLUB, new_season(1, driver=driver))


def begun(home, driver="human"):
    with OpenSeason.begin(home, on_the_grid(driver)) as open_season:
        return open_season.folder


def play_round(open_season):
    opened = open_season.open_round()
    play_to_the_end(opened.game)
    assert open_season.close_round(opened)
    return opened


def test_a_choice_is_on_disk_at_once(home):
    with OpenSeason.begin(home, new_season(1)) as open_season:
        open_season.take(options(open_season.season)[1])
        (saved,) = saved_seasons(home)
        assert (saved.season, saved.season.path) == (open_season.season, (1,))


def test_a_round_resumes_at_its_question_and_is_no_loose_game(home):
    folder = begun(home)
    with OpenSeason.carry_on(home, folder) as open_season:
        opened = open_season.open_round()
        for _ in range(2):
            opened.game.run()
            opened.game.choose(opened.game.choice.options[-1])
        assert not open_season.close_round(opened)
    assert not list(saved_games(home))
    with OpenSeason.carry_on(home, folder) as open_season, open_season.open_round() as again:
        assert again.game.state == opened.game.state
        assert len(again.game.journal.entries) == len(opened.game.journal.entries)


def test_a_round_finished_by_its_path_counts_once(home):
    folder = begun(home)
    with OpenSeason.carry_on(home, folder) as open_season:
        open_season.close_round(open_season.open_round())
    with resume(folder / "round-1.jsonl") as loose:
        play_to_the_end(loose.game)
    with OpenSeason.carry_on(home, folder) as open_season:
        first = open_season.open_round()
        assert open_season.close_round(first)
        assert not open_season.close_round(first)
        (report,) = open_season.season.reports
    assert [each.who for each in report.finishes] == [s.who for s in loose.game.result.standings]


def test_a_death_at_any_point_of_a_round_changes_nothing(home, tmp_path):
    """Every state that the folder passes through leads on to the same season."""
    with OpenSeason.begin(home, on_the_grid("npc")) as open_season:
        season_file, save = open_season.folder / "season.json", open_season.folder / "round-1.jsonl"
        opened = open_season.open_round()
        under_way = season_file.read_bytes()
        play_to_the_end(opened.game)
        open_season.close_round(opened)
    whole = read_save(save)
    header = whole.index(b"\n")
    cuts = (0, 99, header + 1, header + 99, len(whole) // 2, len(whole) - 9, len(whole))
    moments = [(under_way, None), *((under_way, whole[:n]) for n in cuts)]
    for number, (season_bytes, save_bytes) in enumerate(moments):
        folder = tmp_path / str(number)
        folder.mkdir()
        (folder / "season.json").write_bytes(season_bytes)
        (folder / ".season.json.1.tmp").write_bytes(under_way[:500])
        if save_bytes is not None:
            (folder / save.name).write_bytes(save_bytes)
        with OpenSeason.carry_on(home, folder) as again:
            play_round(again)
            assert again.season == open_season.season


@pytest.mark.exhaustive
def test_the_real_program_killed_again_and_again_ends_as_if_it_never_was(home):
    def kill_once(path, *arguments):
        with subprocess.Popen([*command, *arguments], stdout=subprocess.DEVNULL) as program:
            while not path.exists() and program.poll() is None:
                time.sleep(0.002)
            program.kill()

    command, folder = [RACETUI, "season", "--watch", "--text"], home.root / "seasons" / "1"
    kill_once(folder / "season.json", "--seed", "4")
    kill_once(folder / "round-2.jsonl")
    kill_once(folder / "round-4.jsonl")
    assert not next(saved_seasons(home)).season.is_over
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    unbroken = play_season(new_season(4, driver="npc"))
    assert [saved.season for saved in saved_seasons(home)] == [unbroken]


@pytest.mark.parametrize("disk_has_locks", [True, False])
def test_two_programs_cannot_open_or_delete_one_season(home, monkeypatch, disk_has_locks):
    def no_locks(*_):
        raise portalocker.LockException

    if not disk_has_locks:
        monkeypatch.setattr(portalocker, "lock", no_locks)
    with OpenSeason.begin(home, on_the_grid()) as open_season:
        with pytest.raises(FileError, match="open in another racetui"):
            OpenSeason.carry_on(home, open_season.folder)
        with pytest.raises(FileError, match="open in another racetui"):
            delete_season(open_season.folder)
        assert begun(home).name == "2"
    delete_season(open_season.folder)
    assert [saved.folder.name for saved in saved_seasons(home)] == ["2"]


@pytest.mark.parametrize(
    ("spoil", "complaint"),
    [
        (lambda text: text.replace('"version":2', '"version":3', 1), "newer racetui"),
        (lambda text: text.replace('"money":200', '"money":9000', 1), "damaged"),
        (lambda text: text[:-200], "damaged"),
        (lambda text: "[]", "damaged"),
        (lambda text: "", "damaged"),
    ],
)
def test_a_newer_or_damaged_season_is_refused_and_untouched(home, spoil, complaint):
    path = begun(home) / "season.json"
    path.write_text(spoiled := spoil(path.read_text()))
    with pytest.raises(FileError, match=complaint):
        OpenSeason.carry_on(home, path.parent)
    assert complaint in str(next(saved_seasons(home)).error)
    assert path.read_text() == spoiled


def test_a_season_that_an_editor_has_laid_out_afresh_still_opens(home):
    path = begun(home) / "season.json"
    path.write_text(json.dumps(json.loads(path.read_text()), indent=2), "utf-8-sig", newline="\r\n")
    assert next(saved_seasons(home)).season == on_the_grid()


def test_a_damaged_round_is_refused_and_untouched(home):
    with OpenSeason.begin(home, on_the_grid()) as open_season:
        open_season.close_round(open_season.open_round())
        path = open_season.folder / "round-1.jsonl"
        path.write_bytes(spoiled := path.read_bytes() + b"nonsense\nnonsense\n")
        with pytest.raises(FileError, match="damaged"):
            open_season.open_round()
    assert path.read_bytes() == spoiled


def test_a_failed_write_warns_and_the_next_one_makes_up_for_it(tmp_path):
    blocked = Home(tmp_path / "blocked")
    blocked.root.write_text("A file where the folder should be.")
    with OpenSeason.begin(blocked, on_the_grid()) as open_season:
        play_round(open_season)
        assert "not being saved" in open_season.save_error
        blocked.root.unlink()
        open_season.take(options(open_season.season)[0])
        assert not open_season.save_error
    assert next(saved_seasons(blocked)).season == open_season.season


def test_a_season_in_a_read_only_folder_plays_on_with_a_warning(home, monkeypatch):
    def refuse(*_):
        raise PermissionError(13, "Permission denied")

    folder = begun(home)
    monkeypatch.setattr(Path, "replace", refuse)
    monkeypatch.setattr("racetui.storage.locks.FileIO", refuse)
    with OpenSeason.carry_on(home, folder) as open_season:
        play_round(open_season)
        assert len(open_season.season.reports) == 1
        assert "permission denied" in open_season.save_error


def test_a_round_begun_after_a_purchase_that_was_never_saved_is_set_aside(home, monkeypatch):
    def full_disk(*_):
        raise OSError(28, "No space left on device")

    with OpenSeason.begin(
        home, at(Kind.SCRAPYARD, new_season(1).with_team("A", money=900))
    ) as first:
        leave, part, *_ = options(first.season)
    for bought, does_write in (([part], False), ([], True)):
        with monkeypatch.context() as patch, OpenSeason.carry_on(home, first.folder) as open_season:
            if not does_write:
                patch.setattr(Path, "replace", full_disk)
            for deal in (*bought, leave):
                open_season.take(deal)
            open_season.season = at(Kind.CLUB, open_season.season)
            with open_season.open_round() as opened:
                assert (part.part in opened.game.setup.entries[0].car.signatures) == bool(bought)
            assert ("no space left" in open_season.save_error) != does_write
    assert (first.folder / "round-1.jsonl.original").exists()
