"""A staged chase and an encounter on tiles, from typed lines."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from typer.testing import CliRunner

from racetui.cli import app
from racetui.engine.corrections import Correction
from racetui.engine.lineup import SetupError
from racetui.games.staged.rules.scores import exit_check
from racetui.session.chase_setup.planner import ChasePlanner
from racetui.session.chase_setup.stages_line import TypedStage, read_routes
from racetui.storage.content.library import Library
from tests.support import SHIPPED


def planned(library=SHIPPED, **choices):
    planner = ChasePlanner(library)
    planner.choose_kind("staged")
    for key, value in {"party": "Ann 13", "opposition": "guard 12", **choices}.items():
        planner.change(key, value)
    return planner


def chase_of(**choices):
    game = planned(**choices).prepared()
    return game.mode.start(game.setup)


def exits(chase):
    return {stage.name: [way.name for way in stage.exits] for stage in chase.course.stages}


@pytest.mark.parametrize(
    "line",
    [
        "Street, Roofs | Sewer, Docks",
        "street, roofs or sewer, docks",
        "Street; Roofs | Sewer; Docks",
        "Street -> Roofs/Sewer then Docks,",
    ],
)
def test_a_fork_leads_to_each_of_its_ways_and_they_join_again(line):
    assert exits(chase_of(stages=line)) == {
        "Street": ["Roofs", "Sewer"],
        "Roofs": ["Docks", "Street"],
        "Sewer": ["Docks", "Street"],
        "Docks": ["Safety", "Roofs", "Sewer"],
    }


@pytest.mark.parametrize(
    ("entry", "stage"),
    [
        ("Vault (Hidden)", TypedStage("Vault", marks=["hidden"])),
        ("Vault hidden", TypedStage("Vault", marks=["hidden"])),
        ("Vault [hidden]", TypedStage("Vault", marks=["hidden"])),
        ("Vault (climbing 9)(hidden)", TypedStage("Vault", "climbing", 9, ["hidden"])),
        ("Vault climbing (target: 9)", TypedStage("Vault", "climbing", 9)),
        (
            "Vault (skill safe cracking, one-way)",
            TypedStage("Vault", "safe-cracking", None, ["one way"]),
        ),
        ("Vault (crawling)", TypedStage("Vault", "crawling")),
        ("Hidden Pier 9", TypedStage("Hidden Pier 9")),
        ("the midden", TypedStage("The Midden")),
        ("The Safe", TypedStage("The Safe")),
        ('"Do or Die"', TypedStage("Do or Die")),
    ],
)
def test_what_has_one_meaning_is_read(entry, stage):
    assert read_routes(entry) == [[[stage]]]


@pytest.mark.parametrize(
    ("choices", "cause"),
    [
        ({"stages": "Hall, Vault (hiden)"}, 'Vault: "hiden" is not known. Did you mean "hidden"'),
        ({"stages": "Hall, Vault hiden"}, 'Vault: "hiden" is not known'),
        ({"stages": "Hall, Vault (secret)"}, 'Vault: "secret" is not known. Use hidden'),
        ({"stages": "Hall, Vault (climing)"}, 'Did you mean "climbing"'),
        ({"stages": "Hall, Vault (0)"}, 'Vault: a target is 1 to 40, not "0"'),
        ({"stages": "Hall, Vault (-3)"}, 'Vault: a target is 1 to 40, not "-3"'),
        ({"stages": "Hall, Vault (41)"}, "Vault: a target is 1 to 40"),
        ({"stages": "Hall, Vault (8, 9)"}, "Vault has two targets"),
        ({"stages": "Hall, Vault (running, dodging)"}, "Vault has two skills"),
        ({"stages": "Hall, Vault (easy, hard)"}, "Vault cannot be both"),
        ({"stages": "Hall (8), Vault (hidden, Docks"}, 'bracket is missing in "Vault'),
        ({"stages": "Hall, Vault hidden)"}, 'bracket is missing in "Vault'),
        ({"stages": "Vault (8) Docks"}, 'Vault: "Docks" follows the brackets'),
        ({"stages": "Hall, (hidden)"}, "needs a name"),
        ({"stages": "Hall | Yard, Docks"}, "a stage to start in"),
        ({"stages": "Hall, Yard | Docks", "countdown": 2}, "one stage as the goal"),
        (
            {"stages": "Hall, Vault; Hall, Pit, Vault (hidden)"},
            "Vault's brackets where it is first",
        ),
        ({"speeds": "fast"}, "usual speed is like 2-3"),
        ({"party": "Ann 13 speed 31"}, "speed is one number from 0 to 30"),
        ({"party": "Ann 13, speed 8"}, "goes after a name"),
        ({"party": "Ann 13 sped 4"}, '"sped" after Ann'),
        ({"is_zone": True, "zone": "3"}, "size is like 3x4"),
        ({"is_zone": True, "tiles": "Crates"}, '"Crates" needs its square'),
        ({"is_zone": True, "tiles": "B2 blockd"}, 'Did you mean "blocked"'),
        ({"is_zone": True, "tiles": "D1 rough"}, "D1 is outside the zone"),
    ],
)
def test_a_slip_is_refused_with_its_cause(choices, cause):
    with pytest.raises(SetupError, match=cause):
        chase_of(**choices)


def test_a_branch_leaves_the_main_route_and_may_join_it_again_or_loop():
    line = "Street, Market, Boat; street, Sewer, Drain, Boat; Drain, Market"
    chase = chase_of(stages=line, collapses=True)

    assert exits(chase) == {
        "Street": ["Market", "Sewer"],
        "Market": ["Boat", "Street", "Drain"],
        "Boat": [],
        "Sewer": ["Drain", "Street"],
        "Drain": ["Boat", "Market", "Sewer"],
    }
    assert [stage.falls for stage in chase.course.stages] == [1, 2, 0, 2, 3]


def test_marks_make_a_stage_one_way_hard_or_safe():
    chase = chase_of(stages="Roof (hard, safe), Yard (one way), Gate")

    assert exits(chase) == {
        "Roof": ["Yard", "Safety"],
        "Yard": ["Gate"],
        "Gate": ["Safety", "Yard"],
    }
    assert exit_check(chase, chase.runners["A"], 0).score == 11


def test_s11_a_speed_outside_two_to_three_tells_whether_it_is_typed_or_corrected():
    game = planned(party="Ann 13 speed 4, Bo 13 (speed 1), Cy speed 3 13").prepared()
    chase = game.mode.start(game.setup)
    assert [exit_check(chase, chase.runners[who], 0).score for who in "ABC"] == [15, 11, 13]

    game.mode.correct(chase, Correction("C", "speed", 5))
    assert exit_check(chase, chase.runners["C"], 0).score == 15
    in_vans = chase_of(party="Ann 13 speed 8", speeds="7 to 9")
    assert exit_check(in_vans, in_vans.runners["A"], 0).score == 13


def test_a_runner_is_filed_only_with_a_typed_score_and_is_the_same_next_time(home):
    choices = {
        "stages": "Wall (climbing), Lake (swimming)",
        "party": "Ann 12 speed 4 climbing 15, Bo",
    }
    planned(Library(home), **choices).start(1).close()

    ann, bo, _ = (each.sheet for each in ChasePlanner(Library(home)).prepared().entrants)

    assert (ann.speed, ann.skills["climbing"], ann.skills["swimming"]) == (4, 15, 12)
    assert bo.skills["swimming"] == 13
    assert [path.name for path in (home.root / "characters").iterdir()] == ["ann.toml"]


def test_s12_a_collapse_takes_a_line_of_stages_after_each_exchange():
    chase = chase_of(stages="Street, Roofs | Sewer, Docks, Boat", collapses=True, opposition="")

    assert [stage.falls for stage in chase.course.stages] == [1, 2, 2, 3, 0]
    assert chase.course.limit == 3


@pytest.mark.parametrize("is_zone", [False, True])
def test_s12_the_referee_states_the_consequence(is_zone):
    chase = chase_of(is_zone=is_zone, countdown=2, consequence="swept away")

    assert chase.course.countdown.consequence == "swept away"


def test_s16_tiles_are_rough_or_blocked_and_a_head_start_is_a_line():
    tiles = "b2, C3 Wall (climbing, 8), C1 and D1 blocked"
    chase = chase_of(is_zone=True, zone="3x4", tiles=tiles, has_head_start=True)

    rough = [(s.name, s.skill, s.target) for s in chase.course.stages if not s.is_open]
    assert rough == [("B2 Rough", "running", 12), ("C3 Wall", "climbing", 8)]
    assert len(chase.course.stages) == 10
    assert [chase.stage_of(each).name for each in chase.runners.values()] == ["B2 Rough", "A2"]


def test_s16_an_encounter_starts_from_the_command_line(home):
    command = ["chase", "--zone", "3x4", "--party", "Ann 13 speed 4", "--against", "rat", "--text"]

    assert "Ann runs 3 areas towards B2" in CliRunner().invoke(app, command, input="1\n").output


@settings(max_examples=150)
@given(
    st.sampled_from(["stages", "tiles", "zone", "speeds", "party"]),
    st.lists(
        st.sampled_from([*'()|,;"x0²-é ', "B2", "3", "hidden", "speed ", "skill "]), max_size=7
    ),
)
def test_any_line_gives_a_chase_or_a_reason_in_the_referees_words(key, parts):
    try:
        outcome = chase_of(is_zone=key in ("tiles", "zone"), **{key: "".join(parts)}).runners
    except SetupError as error:
        outcome = str(error)
        assert "Input should" not in outcome
    assert outcome
