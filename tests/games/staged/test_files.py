"""Scenario and runner files, the set-up, and what is shipped."""

import re
import tomllib

import pytest

from racetui.engine.lineup import SetupError, Side, Slot
from racetui.games.modes import MODES
from racetui.games.staged.schema.models import RunnerSheet
from racetui.storage.content.game_request import Request, prepare
from racetui.storage.errors import FileError
from tests.games.staged.situations import MODE, STAGES, setup_of
from tests.support import ROOT, SHIPPED, content_examples, prepared

TRACKS = [
    path.stem
    for path in sorted((ROOT / "tracks").glob("*.toml"))
    if tomllib.loads(path.read_text("utf-8")).get("kind") == "staged"
]
TWO_STAGES = """
kind = "staged"
name = "Errand"
{top}
[[stages]]
name = "Yard"
exits = {yard}
[[stages]]
name = "Old Dock"
exits = {dock}
"""


def read(tmp_path, top="", yard='["Old Dock"]', dock="[{ safe = true }]"):
    path = tmp_path / "errand.toml"
    path.write_text(TWO_STAGES.format(top=top, yard=yard, dock=dock), "utf-8")
    return SHIPPED.track(str(path), None).sheet


@pytest.mark.parametrize("yard", ['["old-dock"]', '"OLD DOCK"', '[{ To = "olddock" }]'])
def test_a_stage_is_found_however_its_name_is_typed(tmp_path, yard):
    assert read(tmp_path, yard=yard).reachable(0) == [0, 1]


@pytest.mark.parametrize(
    ("mistake", "complaint"),
    [
        ({"yard": '["Old Duck"]'}, '"Yard" leads to "Old Duck".*Did you mean "Old Dock"'),
        ({"yard": '[{ name = "Hatch" }]'}, '"Hatch" leads nowhere'),
        ({"yard": '[{ to = "Old Dock", safe = true }]'}, "is safe, so it cannot also"),
        ({"yard": '["Old Dock", "old dock"]'}, 'Two exits of "Yard"'),
        ({"yard": '["Yard"]'}, 'safe exit of "Old Dock" cannot be reached from "Yard"'),
        ({"dock": "[]"}, '"Old Dock" has no exit'),
        ({"top": 'start = "Attic"'}, 'start is "Attic", which is not a stage'),
        ({"top": "speed = [3, 2]"}, "lower speed first"),
        ({"top": 'countdown = { goal = "Hill", exchanges = 2 }'}, 'goal is "Hill", which is not'),
        ({"top": 'countdown = { goal = "Yard", exchanges = 2 }'}, "start at the goal"),
        (
            {"top": 'countdown = { goal = "Old Dock", exchanges = 2 }', "yard": '["Yard"]'},
            'goal "Old Dock" cannot be reached from "Yard"',
        ),
        (
            {"top": 'countdown = { goal = "Old Dock", exchanges = 2, collapse = ["Old Dock"] }'},
            "cannot collapse",
        ),
        ({"top": 'field = [{ side = "pursued", runner = 7 }]'}, "a runner's id or path"),
        (
            {"top": 'field = [{ side = "pursued", runner = { name = "X", skills = { a = 17 } } }]'},
            "16",
        ),
    ],
)
def test_a_mistake_is_refused_by_name(tmp_path, mistake, complaint):
    with pytest.raises(FileError, match=complaint):
        read(tmp_path, **mistake)


def test_a_skill_is_one_skill_however_it_is_typed():
    assert RunnerSheet(name="X", skills={"Free Running": 12}).skills == {"free-running": 12}
    with pytest.raises(ValueError, match="given twice"):
        RunnerSheet(name="X", skills={"Running": 12, "running": 13})


def test_each_side_must_be_there_unless_a_countdown_pursues():
    with pytest.raises(SetupError, match="at least one pursuer"):
        setup_of(pursuers=0)
    with pytest.raises(SetupError, match="at least one pursued"):
        setup_of(pursued=0)


def test_a_minion_group_is_refused():
    with pytest.raises(SetupError, match="no groups"):
        prepare(SHIPPED, Request("fish-market", [Slot("wren", Side.PURSUER, count=4)]))


def test_set_up_warns_when_nobody_can_move():
    weak = setup_of(sheet={"skills": {"running": 10, "climbing": 9}})

    assert MODE.warnings(weak) == [
        "Nobody can move: the best chance of leaving the start in an exchange is 3%. "
        "Runners want scores of 12 to 15."
    ]


def test_set_up_warns_of_a_misspelt_skill_and_a_stage_that_nothing_leads_to():
    cellar = {"name": "Cellar", "skill": "climing", "exits": [{"to": "Yard", "one_way": True}]}

    assert MODE.warnings(setup_of(stages=[*STAGES, cellar]))[-2:] == [
        'No runner has Climing, so all will use 10. Did you mean "climbing"?',
        "No way leads to Cellar.",
    ]


@pytest.mark.parametrize("track", TRACKS)
def test_a_shipped_scenario_needs_no_warning_and_has_a_short_briefing(track):
    setup = prepared(track).setup

    assert MODE.warnings(setup) == []
    assert 3 <= len(MODE.briefing(setup)) <= 4


def test_the_shipped_scenarios_show_the_range_of_the_rules():
    setups = [prepared(track).setup for track in TRACKS]

    assert sum(not each.course.long and not each.track.countdown for each in setups) >= 2
    assert sum(each.course.long for each in setups) >= 2
    assert any(stage.falls for each in setups for stage in each.course.stages)
    assert {bool(each.entrants[0].sheet.vehicle) for each in setups} == {True, False}


def test_the_examples_in_the_manual_are_playable(tmp_path):
    runner, scenario, countdown, *_ = content_examples("The staged chase")
    (tmp_path / "fox.toml").write_text(runner, "utf-8")
    (tmp_path / "chase.toml").write_text(scenario + countdown, "utf-8")

    ready = prepare(SHIPPED, Request(str(tmp_path / "chase.toml")))

    assert ready.info == MODES["staged"]
    assert MODE.warnings(ready.setup) == []


def test_the_rulebook_has_every_rule():
    rulebook = (ROOT / "docs" / "rules" / "staged-chase.md").read_text("utf-8")

    assert re.findall(r"^### S(\d+)\. ", rulebook, re.MULTILINE) == [str(n) for n in range(1, 17)]
