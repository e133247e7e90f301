"""Editions and format versions, shown on the toy game."""

import json
from dataclasses import dataclass, replace

import pytest

from racetui import api
from racetui.games import modes
from racetui.games.car.mode import CircuitMode
from racetui.games.car.schema.rules import RaceRules
from racetui.games.car.schema.setup import RaceSetup
from racetui.migrations.format import Format
from racetui.schema import FileModel
from racetui.storage.content.game_request import Prepared
from racetui.storage.errors import FileError
from racetui.storage.saves.loading import load_recording, load_save
from racetui.storage.saves.open_game import resume, start
from racetui.storage.settings import Detail
from racetui.storage.versions import TooNewError, stored_version
from racetui.text.narration import replay_lines
from tests.engine.toy import Scores, Toy
from tests.support import ROOT


class ToyTrack(FileModel):
    name: str


class ToySetup(FileModel):
    track: ToyTrack


@dataclass
class SavedScores(Scores):
    setup: ToySetup | None

    def status(self):
        return []


class Toy1(Toy):
    track_type, setup_type = ToyTrack, ToySetup
    state_type = view_type = SavedScores

    def start(self, setup):
        return SavedScores(setup, {"A": 0, "B": 0})


class Toy2(Toy1):
    bonus = 10


@dataclass(frozen=True)
class ToyInfo(modes.ModeInfo):
    def load(self):
        return {1: Toy1, 2: Toy2}[self.edition]()


FIRST = ToyInfo("toy", "Toy", "", "", "", "", "", "", ())
SECOND = replace(FIRST, edition=2)


@pytest.fixture(autouse=True)
def toy_editions(monkeypatch):
    monkeypatch.setitem(modes.MODES, "toy", FIRST)
    monkeypatch.setattr(modes, "EDITIONS", [*modes.EDITIONS, FIRST, SECOND])


def saved_toy(path, info):
    """A game that stops at the second turn's question."""
    setup = ToySetup(track=ToyTrack(name="Toy"))
    with start(Prepared(info, info.load(), setup, [], {"A": "human"}), 1, path) as opened:
        opened.game.choose(1)
        opened.game.run()
    return path


@pytest.mark.parametrize(("info", "scores"), [(FIRST, range(1, 7)), (SECOND, range(11, 17))])
def test_a_game_is_resumed_under_the_edition_that_it_began_with(info, scores, tmp_path):
    with resume(saved_toy(tmp_path / "toy.jsonl", info)) as opened:
        game = opened.game
        before = game.state.points["A"]
        game.choose(1)
        game.step()
        assert (opened.header.edition, opened.notices) == (info.edition, [])
        assert game.state.points["A"] - before in scores


def test_a_save_that_names_no_edition_is_of_the_first():
    path = ROOT / "saves" / "race-unfinished.jsonl"
    assert "edition" not in json.loads(path.read_text().partition("\n")[0])
    assert load_save(path).info.edition == 1


@pytest.mark.parametrize("read", [resume, load_recording])
def test_an_unknown_edition_is_refused_by_name_and_left_alone(read, tmp_path):
    path = saved_toy(tmp_path / "toy.jsonl", SECOND)
    before = path.read_bytes()
    modes.EDITIONS.remove(SECOND)
    with pytest.raises(TooNewError, match='edition 2 of the "toy" rules'):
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
