import json

import pytest
from typer.testing import CliRunner

from racetui.cli import app
from racetui.storage.errors import FileError

THUG = {"name": "Thug", "type": "Rival", "characteristics": {"Brawn": 3}, "derived": {"wounds": 9}}
SKIFF = "<Vehicle><Name>Skiff</Name><SystemStrain>4</SystemStrain></Vehicle>"


@pytest.fixture
def run(tmp_path):
    def run(*arguments):
        environment = {"RACETUI_HOME": str(tmp_path / "home")}
        return CliRunner().invoke(app, [*map(str, arguments)], env=environment)

    return run


def test_files_and_folders_are_told_by_content_and_a_bad_one_stops_none(run, tmp_path):
    folder = tmp_path / "campaign" / "npcs"
    folder.mkdir(parents=True)
    (folder / "thugs.txt").write_text(json.dumps([THUG | {"skills": {"Athletics": 2}}], indent=1))
    (folder / "broken.json").write_text("{")
    (folder / "notes.md").write_text("[The docks](docks.md)")
    (tmp_path / "skiff.json").write_text(SKIFF)
    paths = (folder.parent, tmp_path / "skiff.json", tmp_path / "missing.xml")
    done = json.loads(run("import", *paths, "--json").stdout)
    (thug,), (skiff,) = done["characters"], done["vehicles"]
    assert (thug["id"], thug["name"], thug["pools"]["Athletics"]) == ("thug", "Thug", "yyg")
    assert (skiff["name"], skiff["strain_threshold"], done["left_out"]) == ("Skiff", 4, 2)
    assert "broken.json, line 1: this is not JSON" in done["warnings"][0]
    assert "missing.xml: cannot be read" in done["warnings"][1]
    written = sorted(path.name for path in (tmp_path / "home").glob("*/*"))
    assert written == ["skiff.toml", "thug.toml"]


def test_the_suggested_command_enters_a_group_at_its_own_size(run, tmp_path):
    system = {"characteristics": {"brawn": 2}, "wounds": {"threshold": 4}, "groupSize": 3}
    (tmp_path / "dogs.json").write_text(
        json.dumps({"name": "Dogs", "type": "minion", "system": system})
    )
    assert "--pursuer 'dogs*3'" in run("import", tmp_path / "dogs.json").stdout


@pytest.mark.parametrize(
    ("tool", "data"),
    [
        ("RPG Sessions", {"name": "A", "configuration": {"ndsCharacterType": "Player"}}),
        ("Genesys Emporium", {"characters": [{"archetype": "x", "masterSkills": {}}]}),
        (
            "Hyperdrive",
            {"Name": "A", "Characteristics": {"Brawn": 2}, "Skills": [{"skill": "Cool"}]},
        ),
    ],
)
def test_another_tools_file_is_refused_by_name_with_the_formats_that_are_read(
    run, tmp_path, tool, data
):
    (tmp_path / "hero.json").write_text(json.dumps(data))
    error = run("import", tmp_path / "hero.json").exception
    assert isinstance(error, FileError)
    assert all(name in str(error) for name in (tool, "Adversaries", "Foundry", "OggDude"))
    assert not (tmp_path / "home").exists()
