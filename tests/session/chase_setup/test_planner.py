"""A chase on the spot, without its screen."""

import json
import tomllib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from typer.testing import CliRunner

from racetui.cli import app
from racetui.engine.corrections import Correction
from racetui.engine.lineup import SetupError, Side
from racetui.games.three_roll.rules.pools import chase_check, tiring_runners
from racetui.games.three_roll.schema.scenario import Travel
from racetui.session.chase_setup.plan import plans_file
from racetui.session.chase_setup.planner import ChasePlanner
from racetui.storage.content.library import Library
from tests.support import SHIPPED


def planned(library, kind="three-roll", **choices):
    planner = ChasePlanner(library)
    planner.choose_kind(kind)
    for key, value in choices.items():
        planner.change(key, value)
    return planner


def started(home, kind="three-roll", **choices):
    with planned(Library(home), kind, **choices).start(1) as opened:
        opened.game.run()
    return opened.game


def test_players_and_four_guards_need_no_file(home):
    game = started(home, party="Ann 13, bo", opposition="4 guards ggg", scenery="Bay 94, 1 setback")
    assert [(each.name, each.limit) for each in game.state.runners.values()] == [
        ("Ann", 13),
        ("Bo", 12),
        ("Guard", 20),
    ]
    assert game.people == ["A", "B"]
    assert chase_check(game.state, Side.PURSUER).dice.letters() == "yyyppk"


def test_a_group_that_is_filed_under_a_plural_is_found(home):
    (home.root / "characters").mkdir(parents=True)
    (home.root / "characters" / "gate-guards.toml").write_text(
        'kind = "character"\nname = "Gate Guards"\ntype = "minion"\nwound_threshold = 7\n'
        '[skills]\nathletics = "ggg"\nresilience = "gg"\n'
    )
    guards = started(home, party="Ann", opposition="3 gate guards").state.runners["B"]
    assert (guards.name, guards.limit) == ("Gate Guards", 21)


def test_the_party_is_kept_and_is_not_filed_twice(home):
    started(home, party="Ann 13, Sable 9", opposition="dock-guard*3")
    game = started(home)
    assert [each.limit for each in game.state.runners.values()] == [13, 9, 6]
    assert len(list((home.root / "characters").iterdir())) == 2


def test_people_joined_by_and_are_filed_one_by_one(home):
    started(home, party='Ann 12 and Bo 11 & "Salt and Pepper" 9', opposition="rat")
    filed = sorted(each.stem for each in (home.root / "characters").iterdir())
    assert filed == ["ann", "bo", "salt-and-pepper"]
    assert [each.limit for each in started(home).state.runners.values()][:3] == [12, 11, 9]
    assert list(started(home, party="Salt and Pepper").state.runners) == ["A", "B"]


def test_a_threshold_that_nobody_gave_is_not_filed(home):
    assert started(home, party="Ann", opposition="rat").state.runners["A"].limit == 12
    assert not (home.root / "characters").exists()


def test_an_adversarys_talent_removes_the_scenerys_setback_die(home):
    game = started(home, party="Ann", opposition="4 guards ggg -1k", scenery="Bog, 2 setback")
    assert chase_check(game.state, Side.PURSUER).dice.letters() == "yyyppk"


def test_a_saved_party_is_offered_at_first(home):
    home.parties.mkdir(parents=True)
    (home.parties / "crew.toml").write_text('name = "Crew"\nmembers = ["juno-vex", "sable"]\n')
    assert [each.name for each in ChasePlanner(Library(home)).party()] == ["Juno Vex", "Sable"]


def test_strain_is_carried_only_if_the_offer_is_taken(home):
    with planned(Library(home), party="Ann 12", opposition="thug gg").start(1) as opened:
        opened.game.correct(Correction("A", "strain", 5))
    assert planned(Library(home)).prepared().setup.entrants[0].sheet.suffered == 0
    assert started(home, carries_strain=True).state.runners["A"].strain == 5
    assert "suffered" not in (home.root / "characters" / "ann.toml").read_text()


def test_a_party_shares_a_stored_vehicle(home):
    (home.root / "vehicles").mkdir(parents=True)
    (home.root / "vehicles" / "skiff.toml").write_text('name = "Skiff"\nstrain_threshold = 5\n')
    chase = started(
        home, party="Ann, Bo", opposition="2 bikes gg", travel=Travel.VEHICLE, vehicle="skiff"
    ).state
    aboard = chase.aboard_with(chase.runners["A"])
    assert [(each.vehicle, each.limit) for each in aboard] == [("Skiff", 5)] * 2
    listed = json.loads(CliRunner().invoke(app, ["list", "--json"]).output)["vehicles"]
    assert listed == [{"id": "skiff", "kind": "vehicle", "name": "Skiff", "shipped": False}]


def driven(home, **choices):
    usual = {"party": "Ann 12, Bo 11", "opposition": "4 guards ggg", "travel": Travel.VEHICLE}
    return planned(Library(home), **usual | choices)


@pytest.mark.parametrize(
    ("theirs", "limit", "note"),
    [
        ("", 32, "vehicle threshold 8 each, 32 in all"),
        ("4 bikes 6", 24, "Bike threshold 6 each, 24 in all"),
        ("Bike 6 each", 24, "Bike threshold 6 each, 24 in all"),
        ("Van 10", 10, "drives Van, threshold 10"),
    ],
)
def test_a_typed_vehicle_has_the_threshold_that_the_preview_says(home, theirs, limit, note):
    planner = driven(home, vehicle="Speeder 12", their_vehicle=theirs)
    assert planner.opposition()[0].note == f"Driving yyy, {note}"
    assert planner.party()[0].note == "drives Speeder, threshold 12, new"
    with planner.start(1) as opened:
        assert [each.limit for each in opened.game.state.runners.values()] == [12, 12, limit]
    assert "Speeder" not in (home.root / "characters" / "ann.toml").read_text()


def test_cool_and_system_strain_can_each_be_turned_off(home):
    def third_rolls(**choices):
        game = driven(home, vehicle="Speeder 9", **choices).prepared()
        runners = tiring_runners(game.mode.start(game.setup))
        return game.setup.track.endurance, [each.limit for each in runners]

    assert third_rolls() == ("cool", [9, 32])
    assert third_rolls(roll_cool=False) == ("resilience", [9, 32])
    assert third_rolls(system_strain=False) == ("cool", [12, 11, 20])


def test_a_vehicles_strain_is_offered_only_for_that_vehicle(home):
    with driven(home, vehicle="Speeder 12").start(1) as opened:
        opened.game.correct(Correction("A", "strain", 4))
    assert driven(home, travel=Travel.FOOT).strain_to_carry() == {}
    assert driven(home, vehicle="Skiff 9").strain_to_carry() == {}
    assert driven(home).strain_to_carry() == {"Speeder": 4}
    runners = started(home, party="Cy, Ann", carries_strain=True).state.runners
    assert [each.strain for each in runners.values()] == [4, 4, 0]


def test_a_persons_strain_is_offered_only_if_they_take_strain_in_this_chase(home):
    with driven(home, travel=Travel.FOOT).start(1) as opened:
        opened.game.correct(Correction("B", "strain", 4))
    assert driven(home).strain_to_carry() == {}
    assert driven(home, system_strain=False).strain_to_carry() == {"Bo": 4}
    assert driven(home, travel=Travel.FOOT, party="Ann").strain_to_carry() == {}


def test_another_way_of_travel_does_not_keep_the_last_ones_skill(home):
    planner = planned(Library(home), party="Ann", opposition="rat", skill="athletics")
    planner.change("travel", Travel.VEHICLE)
    assert planner.prepared().setup.track.skill == ("driving", "piloting")


def test_a_typed_nemesis_has_strain_to_recover(home):
    boss = started(home, party="Ann", opposition="Captain yyg 15 nemesis").state.runners["B"]
    assert (boss.name, boss.toll, boss.limit) == ("Captain", "strain", 15)


def test_the_choices_of_a_release_are_kept(home):
    home.root.mkdir()
    plans_file(home).write_text('version = 1\n[three_roll]\nvehicle = ""\nreferee = true\n')
    plan = ChasePlanner(Library(home)).plan
    assert (plan.vehicle, plan.referee, plan.rules_on_tactics) == ("each", True, True)


def test_a_line_of_stages_with_a_countdown_needs_no_pursuer(home):
    game = started(
        home,
        "staged",
        party="Ann 14",
        stages="street, Roofs (climbing, 9, hidden), Boat",
        countdown=2,
    )
    street, roofs, boat = game.state.course.stages
    assert (street.name, roofs.skill, roofs.target, roofs.hidden, boat.is_goal) == (
        "Street",
        "climbing",
        9,
        True,
        True,
    )
    assert [way.to for way in roofs.exits] == [2, 0]
    assert game.state.runners["A"].skills["climbing"] == 14


@pytest.mark.parametrize(
    ("kind", "choices", "cause"),
    [
        ("three-roll", {"party": ""}, "Type the party's names"),
        ("three-roll", {"opposition": "21 rats"}, "1 to 20 members"),
        ("three-roll", {"party": "Ann 300"}, "at most 200"),
        ("three-roll", {"rounds": 1}, "cannot be reached with a limit of 1"),
        ("three-roll", {"escapes_by_range": False}, "set a round limit"),
        ("staged", {"party": "Ann 30"}, "score from 7 to 16"),
        ("staged", {"stages": "Yard, yard"}, 'Two stages are called "Yard"'),
        ("staged", {"opposition": "20 rats, 20 cats"}, "at most 26"),
    ],
)
def test_a_chase_that_cannot_start_says_why(kind, choices, cause):
    with pytest.raises(SetupError, match=cause):
        planned(SHIPPED, kind, **{"party": "Ann", "opposition": "rat", **choices}).prepared()


@settings(max_examples=100)
@given(
    st.sampled_from(["party", "opposition", "scenery", "stages", "vehicle"]),
    st.text('4 0yg,;(*)[é²٣-Abk"&', max_size=14),
)
def test_any_line_gives_a_chase_or_a_reason(key, line):
    for kind in {"scenery": ["three-roll"], "vehicle": ["three-roll"], "stages": ["staged"]}.get(
        key, ["three-roll", "staged"]
    ):
        try:
            outcome = planned(
                SHIPPED,
                kind,
                **{"party": "Ann", "opposition": "rat", key: line}
                | ({"travel": Travel.VEHICLE} if key == "vehicle" else {}),
            ).prepared()
        except SetupError as error:
            outcome = str(error)
        assert outcome


def test_a_newer_racetuis_choices_are_left_alone(home):
    home.root.mkdir()
    plans_file(home).write_text("version = 99\n")
    started(home, party="Ann", opposition="rat")
    assert plans_file(home).read_text() == "version = 99\n"


def test_only_a_skill_that_the_referee_types_reaches_a_file_and_undo_takes_it_out(home):
    command = ["chase", "--party", "Ann 12", "--against", "4 guards ggg", "--seed", "1", "--text"]

    def skills_after(*lines):
        out = CliRunner().invoke(app, command, input="\n".join(["hide", *lines, ""])).output
        assert "v 2 purple?" in out
        return tomllib.loads((home.root / "characters" / "ann.toml").read_text()).get("skills", {})

    assert skills_after("change-4", "", "") == {}
    assert skills_after("change-4", "2y1g", "u") == {}
    assert skills_after("change-4", "2y1g") == {"vigilance": "yyg"}
