"""A home folder that cannot be entered, and files that a power cut has filled with zeros."""

import os
import shutil
import tempfile
from datetime import date
from functools import cache
from pathlib import Path

import pytest

from racetui.career.daily import open_daily, prepare_daily, results_to_share
from racetui.career.records import Records
from racetui.career.season.folders import saved_seasons
from racetui.career.season.generate import new_season
from racetui.career.season.storage import OpenSeason
from racetui.oracle.storage import load_oracle, oracle_path, save_oracle
from racetui.storage import last_setup
from racetui.storage.content.checking import check_file, files_under
from racetui.storage.content.library import Library
from racetui.storage.errors import FileError
from racetui.storage.paths import Home
from racetui.storage.saves.listing import none_saved, saved_games
from racetui.storage.saves.loading import load_save
from racetui.storage.saves.open_game import resume
from racetui.storage.settings import Settings, Theme, load_settings, save_settings
from tests.support import ROOT, SHIPPED

NOBODY = 65534
ZEROS = bytes(4096)


@pytest.fixture(params=[0o000, 0o600])
def closed_home(request):
    """Gives a function that runs an action while the home folder is closed to the process.

    Root can enter any folder, so it acts as another user. That user may be unable to import
    anything, so each action is first run on an open folder.
    """
    if not hasattr(os, "seteuid"):
        pytest.skip("These tests need POSIX permissions.")
    user = os.geteuid()

    def run(action):
        action(home)
        home.root.chmod(request.param)
        os.seteuid(user or NOBODY)
        try:
            return action(home)
        finally:
            os.seteuid(user)
            home.root.chmod(0o700)

    with tempfile.TemporaryDirectory() as folder:
        home = Home(Path(folder))
        yield run


def test_a_closed_home_is_named_in_the_lists_of_games_and_seasons(closed_home):
    (game,) = closed_home(lambda home: list(saved_games(home)))
    (season,) = closed_home(lambda home: list(saved_seasons(home)))
    cause = "this folder cannot be read: permission denied"
    assert (game.standing, season.error.mistakes[0].cause) == (cause, cause)
    assert cause in str(closed_home(none_saved))


def test_checking_a_closed_home_says_why_it_cannot(closed_home):
    (found,) = closed_home(lambda home: [check_file(SHIPPED, f) for f in files_under(home.root)])
    assert "permission denied" in str(found.errors[0])


def test_with_a_closed_home_play_goes_on_with_a_warning(closed_home, monkeypatch):
    season = new_season(1)
    # The other user cannot read the shipped cars and tracks of a checkout in a private folder.
    monkeypatch.setattr("racetui.career.daily.prepare_daily", cache(prepare_daily))

    def play(home):
        with OpenSeason.begin(home, season) as opened, open_daily(home, date(2030, 1, 1)) as daily:
            assert results_to_share(home, date(2030, 1, 1)) == []
        return opened.save_error, daily.save_error, Records.up_to_date(home).save_error

    assert all("permission denied" in warning for warning in closed_home(play))


def test_a_zero_filled_oracle_file_is_set_aside(home):
    home.root.mkdir()
    oracle_path(home).write_bytes(ZEROS)
    oracle, notice = load_oracle(Library(home))
    assert "kept as oracle.json.damaged" in notice
    save_oracle(home, oracle)
    assert load_oracle(Library(home))[1] == ""


@pytest.mark.parametrize("content", [ZEROS, b'{"format":"racetui-records"' + ZEROS])
def test_zero_filled_records_start_again_from_the_saves(home, content):
    home.saves.mkdir(parents=True)
    shutil.copy(ROOT / "saves" / "race-finished.jsonl", home.saves)
    before = Records.up_to_date(home).games
    (home.root / "records.json").write_bytes(content)
    assert Records.up_to_date(home).save_error == ""
    assert Records(home).games == before != []
    assert (home.root / "records.json.damaged").read_bytes() == content


def test_zero_filled_settings_and_choices_can_be_saved_again(home):
    home.root.mkdir()
    choices = last_setup.choices_file(home, at_table=False)
    for path in (home.settings, choices):
        path.write_bytes(ZEROS)
    save_settings(home, Settings(theme=Theme.LIGHT))
    last_setup.save_last_setup(choices, last_setup.LastSetup(mode="road"))
    assert load_settings(home) == (Settings(theme=Theme.LIGHT), None)
    assert last_setup.load_last_setup(choices) == (last_setup.LastSetup(mode="road"), "")


def test_a_zero_filled_season_is_called_damaged_and_left_alone(home):
    with OpenSeason.begin(home, new_season(1)) as opened:
        path = opened.folder / "season.json"
    path.write_bytes(ZEROS)
    with pytest.raises(FileError, match="season file is damaged"):
        OpenSeason.carry_on(home, path.parent)
    assert path.read_bytes() == ZEROS


def test_a_save_that_ends_in_zeros_resumes_from_its_last_whole_line(tmp_path):
    original, path = ROOT / "saves" / "race-unfinished.jsonl", tmp_path / "game.jsonl"
    path.write_bytes(original.read_bytes() + b'{"record":"ro' + ZEROS)
    with resume(path) as opened:
        assert opened.game.journal.entries == load_save(original).journal.entries
    assert b"\0" not in path.read_bytes()
    assert load_save(path).journal.entries == load_save(original).journal.entries
