"""Editions and format versions."""

import json
from dataclasses import replace

import pytest

from racetui import api
from racetui.games import modes
from racetui.games.car.mode import CircuitMode
from racetui.games.car.schema.rules import RaceRules
from racetui.games.car.schema.setup import RaceSetup
from racetui.migrations.format import Format
from racetui.storage.errors import FileError
from racetui.storage.saves.loading import load_recording, load_save
from racetui.storage.saves.open_game import resume, start
from racetui.storage.settings import Detail
from racetui.storage.versions import TooNewError, stored_version
from racetui.text.narration import replay_lines
from tests.support import ROOT, prepared


def saved_race(path, edition):
    with start(prepared(edition=edition), 1, path, keep_plain=True) as opened:
        opened.game.run()
    return path


@pytest.mark.parametrize(("edition", "question"), [(1, "bonus"), (2, "plan")])
def test_a_game_is_resumed_under_the_edition_that_it_began_with(edition, question, tmp_path):
    with resume(saved_race(tmp_path / "race.jsonl", edition)) as opened:
        assert (opened.header.edition, opened.notices) == (edition, [])
        assert opened.game.choice.purpose == question


def test_a_save_that_names_no_edition_is_of_the_first():
    path = ROOT / "saves" / "race-unfinished.jsonl"
    assert "edition" not in json.loads(path.read_text().partition("\n")[0])
    assert load_save(path).info.edition == 1


@pytest.mark.parametrize("read", [resume, load_recording])
def test_an_unknown_edition_is_refused_by_name_and_left_alone(read, tmp_path, monkeypatch):
    path = saved_race(tmp_path / "race.jsonl", 2)
    before = path.read_bytes()
    only_one = replace(modes.MODES["circuit"], edition=1, edition_names=("basic rules",))
    monkeypatch.setitem(modes.MODES, "circuit", only_one)
    with pytest.raises(TooNewError, match='edition 2 of the "circuit" rules'):
        read(path)
    assert (path.read_bytes(), list(tmp_path.iterdir())) == (before, [path])


@pytest.mark.parametrize("begin", [api.new_game, api.simulate])
def test_no_game_starts_in_an_unknown_edition(begin):
    with pytest.raises(api.SetupError, match="no edition 9"):
        begin("lantern-market", edition=9)


def test_a_replay_is_the_same_after_the_rules_gain_a_required_key(monkeypatch):
    class StricterRules(RaceRules):
        new_key: int

    class StricterSetup(RaceSetup):
        rules: StricterRules

    path = ROOT / "saves" / "race-finished.jsonl"
    before = list(replay_lines(load_save(path), Detail.FULL))
    monkeypatch.setattr(CircuitMode, "setup_type", StricterSetup)
    with pytest.raises(FileError):
        load_save(path)
    assert list(replay_lines(load_recording(path), Detail.FULL)) == before


def test_a_file_gets_only_the_upgrades_that_came_after_its_version(tmp_path):
    stored = Format("note", (lambda old: {"b": old["a"]}, lambda old: {"c": old["b"]}))
    for version, plain in ((1, {"a": 7}), (2, {"b": 7}), (3, {"c": 7})):
        assert stored.upgrade(plain, stored_version(tmp_path, stored, version)) == {"c": 7}
    with pytest.raises(TooNewError, match="format 4"):
        stored_version(tmp_path, stored, 4)
