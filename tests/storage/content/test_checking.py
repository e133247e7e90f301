"""`racetui check`."""

import json

import pytest
from typer.testing import CliRunner

from racetui.cli import app
from racetui.games.modes import MODES
from racetui.storage.content.checking import check_file
from racetui.storage.content.library import Library
from racetui.storage.errors import FileError
from racetui.storage.saves.open_game import start
from tests.storage.samples import SAMPLES
from tests.support import ROOT, SHIPPED, prepared

CAR = 'name = "Ahab"\nsavvy = 3\ntech = 3\nspeed = 3\n'


@pytest.fixture
def check(tmp_path, monkeypatch):
    """Writes files by their stems, and runs the command beside them."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments, **files):
        for stem, text in files.items():
            (tmp_path / f"{stem}.toml").write_text(text, encoding="utf-8")
        return CliRunner().invoke(app, ["check", *map(str, arguments)], catch_exceptions=False)

    return run


def test_every_kind_is_told_apart_and_passes(check):
    result = check("--json", ".", **SAMPLES, setup='version = 1\nmode = "road"')
    found = {
        each["file"]: (each["kind"], each["ok"]) for each in json.loads(result.stdout)["files"]
    }
    assert (result.exit_code, found) == (0, {f"{kind}.toml": (kind, True) for kind in SAMPLES})


def test_every_shipped_track_passes(check):
    result = check(ROOT / "tracks")
    assert (result.exit_code, result.stderr) == (0, "")
    assert "dust-bowl.toml: ok (circuit, Dust Bowl)" in result.stdout


def test_a_track_is_checked_with_its_field_even_when_it_has_other_mistakes(check):
    track = 'kind = "circuit"\nname = "O"\nlaps = 0\nfield = [\n"wsap",\n"ahab",\n]\n'
    track += 'sections = [{ shape = "curve" }]'
    result = check("oval.toml", "ahab.toml", oval=track, ahab=f"{CAR}size = 9")
    assert result.exit_code == 1
    assert result.stderr.splitlines() == [
        "oval.toml, line 3: laps: expected at least 1, not 0",
        'oval.toml, line 5: "wsap" in its field: there is no car of this name. '
        'Did you mean "wasp"?',
        'oval.toml, line 6: "ahab" in its field: its own file has mistakes',
        "ahab.toml, line 5: size: expected at most 6, not 9",
    ]


def test_a_field_that_cannot_play_is_a_mistake(check):
    track = 'kind = "circuit"\nname = "O"\nfield = ["wasp"]\nsections = [{ shape = "curve" }]'
    assert "at least two cars" in check("oval.toml", oval=track).stderr


def test_a_syntax_mistake_does_not_hide_the_others_or_invent_any(check):
    text = CAR.replace('"Ahab"', '"Ahab').replace("tech = 3", "tech = 8")
    assert check("ahab.toml", ahab=text).stderr.splitlines() == [
        'ahab.toml, line 1: a closing quote is missing: name = "Ahab',
        "ahab.toml, line 3: tech: expected at most 6, not 8",
    ]


def test_house_gear_needs_the_house_rules_which_leave_other_games_alone(check):
    house = '[gear.whale-gun]\nname = "Whale Gun"\nweapon = "forward"'
    files = {"ahab": f'{CAR}gear = ["Whale Gun"]', "house": house, "pip": SAMPLES["runner"]}
    assert check("ahab.toml", **files).exit_code == 1
    assert check("ahab.toml", "pip.toml", "house.toml", "--rules", "house.toml").exit_code == 0


def test_a_party_must_name_runners_that_exist(check):
    result = check("crew.toml", crew='name = "Crew"\nmembers = ["pip", "sabel"]')
    assert result.stderr.endswith('Did you mean "sable"?\n')


def test_a_good_file_is_still_told_after_a_missing_or_empty_one(check):
    result = check("nowhere.toml", "empty.toml", "ahab.toml", empty="", ahab=CAR)
    assert (result.exit_code, result.stdout) == (1, "ahab.toml: ok (car, Ahab)\n")
    assert len(result.stderr.splitlines()) == 2


def test_saves_are_checked_and_never_changed(check, tmp_path):
    with start(prepared(), 1, tmp_path / "game") as opened:
        opened.game.run()
        opened.game.choose(0)
    data = (tmp_path / "game").read_bytes()
    (tmp_path / "cut.jsonl").write_bytes(data[:-9])
    (tmp_path / "bad.jsonl").write_bytes(data.replace(b'"turn":0', b'"turn":7', 1))
    result = check("game", "cut.jsonl", "bad.jsonl")
    assert "game: ok (save, Dust Bowl)" in result.stdout
    assert "cut.jsonl: note: Its last line was cut off" in result.stdout
    assert result.stderr.startswith("bad.jsonl, line 2: the save is damaged")
    assert (tmp_path / "cut.jsonl").read_bytes() == data[:-9]


def test_files_are_checked_under_the_edition_that_their_house_rules_need(tmp_path):
    house = tmp_path / "house.toml"
    house.write_bytes((ROOT / "racetui/games/car/data/full-rules.toml").read_bytes())
    for path in (house, ROOT / "tracks" / "dust-bowl.toml"):
        assert check_file(SHIPPED, path, house).errors == []


@pytest.mark.parametrize(
    ("content", "notes"),
    [
        (CAR.encode(), []),
        (CAR.replace("\n", "\r\n").encode(), []),
        (
            CAR.replace('"Ahab"', "007").replace("savvy = 3", "savvy=3").encode(),
            ['Line 1 is not standard TOML 1.0, and is read as: name = "007"'],
        ),
        (
            CAR.encode("utf-16"),
            ["It is not standard TOML 1.0: plain UTF-8, with LF or CRLF line ends."],
        ),
    ],
)
def test_a_file_that_other_programs_would_refuse_is_ok_with_a_note(content, notes, tmp_path):
    (tmp_path / "car.toml").write_bytes(content)
    found = check_file(SHIPPED, tmp_path / "car.toml")
    assert (found.errors, found.warnings) == ([], notes)


def test_an_empty_file_is_not_taken_for_another_kind_of_runner(tmp_path):
    (tmp_path / "car.toml").write_text("")
    with pytest.raises(FileError, match="savvy: this is required"):
        Library().runner(MODES["circuit"], str(tmp_path / "car.toml"))
