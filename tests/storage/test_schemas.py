"""The JSON Schemas that editors use."""

import json
import runpy
import tomllib

import pytest
from jsonschema import Draft202012Validator

from racetui.games.modes import MODES
from racetui.storage.content.kinds import kind_of
from racetui.storage.toml.reader import read_document
from tests.storage.samples import SAMPLES
from tests.support import ROOT

FOLDER = ROOT / "schemas"


def complaints(kind, data):
    schema = json.loads((FOLDER / f"{kind}.json").read_text(encoding="utf-8"))
    return [error.message for error in Draft202012Validator(schema).iter_errors(data)]


def test_the_schemas_are_current():
    made = runpy.run_path(str(ROOT / "tools" / "make_schemas.py"))["schema_files"]()
    kept = {path.name: path.read_text(encoding="utf-8") for path in FOLDER.glob("*.json")}
    assert kept == made, "Run `python tools/make_schemas.py`."


def test_they_accept_every_shipped_file():
    games = dict.fromkeys(
        ROOT.joinpath(*info.package.split("."), "data") for info in MODES.values()
    )
    paths = [path for folder in (ROOT / "tracks", *games) for path in folder.rglob("*.toml")]
    assert len(paths) > 50
    for document in map(read_document, paths):
        assert not complaints(kind_of(document).name, document.data), document.path


@pytest.mark.parametrize("kind", SAMPLES)
def test_each_accepts_its_own_kind_and_refuses_an_unknown_key(kind):
    data = tomllib.loads(SAMPLES[kind])
    assert not complaints(kind, data)
    assert complaints(kind, data | {"colour": "red"})


def test_they_know_bounds_shorthands_and_that_house_rules_are_partial():
    car = {"name": "X", "savvy": 3, "tech": 3, "speed": 3, "race": "Pass/Shoot/Bash"}
    assert not complaints("car", car)
    assert complaints("car", car | {"tech": 7})
    assert not complaints("race-rules", {"npc": {"usual": "1-3", "position": {"wide": 6}}})
    assert complaints("race-rules", {"npc": {"usual": 7}})
