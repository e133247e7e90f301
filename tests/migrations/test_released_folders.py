"""Whole folders that released versions wrote open whole today.

Each archive in folders/ has a player's folder, and what the release that wrote it saw there.
"""

import json
import shutil
import tarfile
from functools import cache
from pathlib import Path

import pytest

from racetui.engine.journal import Checkpoint, Rollers
from racetui.games.modes import MODES
from racetui.migrations.saves import SAVE
from racetui.oracle.questions import question
from racetui.oracle.storage import load_oracle, save_oracle
from racetui.session.chase_setup.plan import recall
from racetui.session.follower import Follower
from racetui.storage.content.checking import check_file
from racetui.storage.content.game_request import Request, prepare
from racetui.storage.content.library import Library
from racetui.storage.content.parties import parties
from racetui.storage.content.vehicles import list_vehicles
from racetui.storage.folder_version import upgrade_folder
from racetui.storage.last_setup import choices_file, load_last_setup
from racetui.storage.paths import Home
from racetui.storage.saves.compression import read_save
from racetui.storage.saves.listing import saved_games
from racetui.storage.saves.loading import load_recording, load_save
from racetui.storage.saves.open_game import resume, start
from racetui.storage.settings import load_settings
from racetui.text.markdown_report import report_lines
from racetui.ui.boards.board import Scene, board_for
from racetui.ui.drawing.canvas import Canvas
from racetui.ui.theme.palette import Palette

FOLDERS = Path(__file__).parent / "folders"
RELEASES = ("a55f866", "f245b17")


@cache
def expected(release):
    with tarfile.open(FOLDERS / f"{release}.tar.xz") as archive:
        return json.load(archive.extractfile("expected.json"))


SAVES = [(release, name) for release in RELEASES for name in expected(release)["saves"]]
each_release = pytest.mark.parametrize("release", RELEASES)


@pytest.fixture(scope="module")
def unpacked(tmp_path_factory):
    folder = tmp_path_factory.mktemp("released")
    for release in RELEASES:
        shutil.unpack_archive(FOLDERS / f"{release}.tar.xz", folder / release)
    return folder


@pytest.fixture
def old_home(unpacked, release, tmp_path):
    home = Home(shutil.copytree(unpacked / release / "home", tmp_path / "old"))
    (notice,) = upgrade_folder(home)
    assert "windows.toml was converted" in notice
    return home


@pytest.fixture
def old_save(unpacked, release, name, tmp_path):
    return Path(shutil.copy2(unpacked / release / "home" / "saves" / name, tmp_path))


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def turns_of(journal):
    """The places and hulls at the start of each turn, and all that was told in it."""
    turns = []
    for entry in journal.entries:
        if isinstance(entry, Checkpoint):
            places = [[each.who, each.name, each.out] for each in entry.view.standings()]
            hulls = {who: car.hull for who, car in getattr(entry.view, "cars", {}).items()}
            turns.append({"places": places, "hulls": hulls, "told": []})
        turns[-1]["told"] += [beat.text for beat in entry.beats]
    return turns


def finish(game):
    if not game.result:
        game.reseat(dict.fromkeys(game.people, "npc"), Rollers.PROGRAM)
    game.run()
    assert game.result


@pytest.mark.parametrize(("release", "name"), SAVES)
def test_a_save_replays_as_it_was_stored_and_reading_changes_nothing(release, name, old_save):
    was, before = expected(release)["saves"][name], contents(old_save.parent)
    save = load_recording(old_save)
    assert turns_of(save.journal) == was["turns"]
    assert (save.journal.result and save.journal.result.headline) == was["headline"]
    assert next(iter(report_lines([save]))) == f"# {save.header.title}"
    view, canvas = save.journal.view_after(), Canvas(80, 14, Palette())
    board_for(save.info, save.setup).paint(canvas, Scene(view, view))
    assert "".join(canvas.lines()).strip()
    assert len(Follower(old_save).journal.entries) == len(save.journal.entries)
    assert check_file(Library(), old_save).errors == []
    assert contents(old_save.parent) == before


@pytest.mark.parametrize(("release", "name"), SAVES)
def test_a_save_keeps_its_finished_turns_and_plays_on_to_an_end(release, name, old_save):
    *finished_turns, last = expected(release)["saves"][name]["turns"]
    original = old_save.read_bytes()
    with resume(old_save) as opened:
        game = opened.game
        *kept, now = turns_of(game.journal)[: len(finished_turns) + 1]
        assert (kept, now["places"], now["hulls"]) == (
            finished_turns,
            last["places"],
            last["hulls"],
        )
        if opened.notices:
            assert "starts again" in opened.notices[0]
            assert old_save.with_name(f"{name}.original").read_bytes() == original
            assert not game.undo()
        else:
            assert now["told"] == last["told"]
        # The basic car rules are the source's, and never change.
        assert not (opened.notices and name.startswith(("race", "road", "house")))
        assert not (opened.notices and "finished" in name)
        finish(game)
        assert opened.save_error == ""
    assert json.loads(read_save(old_save).partition(b"\n")[0])["version"] == SAVE.version
    assert turns_of(load_save(old_save).journal) == turns_of(game.journal)


@each_release
def test_the_list_has_every_save(release, old_home):
    listed = {each.path.name: each.finished for each in saved_games(old_home) if each.header}
    assert listed == {
        name: bool(was["headline"]) for name, was in expected(release)["saves"].items()
    }


@each_release
def test_every_content_file_is_read_as_what_it_was_and_checking_changes_nothing(release, old_home):
    before, library, kinds = contents(old_home.root), Library(old_home), expected(release)["kinds"]
    found = {name: check_file(library, old_home.root / name) for name in kinds}
    assert [str(error) for each in found.values() for error in each.errors] == []
    assert {name: each.kind for name, each in found.items()} == kinds
    assert found["cars/windows.toml"].name == found["cars/notepad.toml"].name == "Café Racer"
    assert contents(old_home.root) == before


@each_release
@pytest.mark.parametrize(
    ("track", "rules", "edition"),
    [
        ("my-dust-bowl", "making-cars*", 1),
        ("my-corkscrew", "making-cars*", 2),
        ("my-tanker-run", "whole-[cr]*-rules.toml", 1),
        ("my-widow-pass", "whole-[cr]*-rules.toml", 2),
        ("out-the-back", "three-roll-files*", None),
        ("my-lantern-market", "whole-three_roll*", None),
        ("henhouse", "staged-files*", None),
        ("my-fish-market", "whole-staged*", None),
    ],
)
def test_a_players_track_plays_under_their_house_rules(old_home, track, rules, edition):
    (house,) = old_home.rules.glob(rules)
    request = Request(track, rules=house, **({"edition": edition} if edition else {}))
    finish(start(prepare(Library(old_home), request), seed=1).game)


@pytest.mark.parametrize("release", ["f245b17"])
@pytest.mark.parametrize("rules", ["whole-car-rules-2.toml", "race-2-*"])
def test_house_rules_for_the_full_game_still_play(old_home, rules):
    (house,) = old_home.rules.glob(rules)
    request = Request("my-dust-bowl", laps=1, rules=house, edition=2)
    finish(start(prepare(Library(old_home), request), seed=1).game)


@each_release
def test_the_settings_and_the_last_choices_are_kept(release, old_home):
    settings, error = load_settings(old_home)
    assert (error, settings.theme, settings.animation, settings.ascii) == (
        None,
        "light",
        "fast",
        True,
    )
    for at_table in (False, True):
        last, notice = load_last_setup(choices_file(old_home, at_table))
        plan = last.plans["circuit"]
        assert (notice, last.mode, last.plans["road"].rivals) == ("", "circuit", "ace")
        assert (plan.track, plan.laps, plan.seed) == ("corkscrew", 4, 7)
        assert [(seat.runner, seat.driver) for seat in plan.seats] == [
            ("scruffy", "human"),
            ("wasp", "ace"),
        ]


@each_release
def test_a_party_is_kept(old_home):
    (party,) = parties(old_home, MODES["three-roll"]).items
    assert (party.sheet.name, party.sheet.members) == ("Night Shift", ("juno-vex", "sable"))


@pytest.mark.parametrize("release", ["f245b17"])
def test_a_vehicle_and_the_last_chase_are_kept(old_home):
    skiff = list_vehicles(old_home).by_id["dune-skiff"]
    assert (skiff.name, skiff.strain_threshold, skiff.suffered) == ("Dune Skiff", 4, 1)
    plans, notice = recall(old_home)
    assert (notice, plans.three_roll.start, plans.three_roll.rounds) == ("", "long", 4)
    assert "Ann" in plans.three_roll.party
    assert (plans.staged.stages, plans.staged.countdown) == (
        "Street, Rooftops (climbing), Docks",
        3,
    )


@each_release
def test_the_oracle_carries_on_with_its_cars_notes_and_undo(release, old_home):
    was, library = expected(release)["oracle"], Library(old_home)
    oracle, notice = load_oracle(library)
    assert (notice, oracle.memory.book.usual) == ("", 3)
    assert [[car.who, car.name, car.dice] for car in oracle.table.cars] == was["cars"]
    assert [note.text for note in oracle.memory.notes] == was["notes"]
    assert oracle.undo()
    with oracle.changing():
        question(oracle).answers[0].act()
    save_oracle(old_home, oracle)
    assert load_oracle(library)[0].memory == oracle.memory
