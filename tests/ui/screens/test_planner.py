from random import Random

import pytest

from racetui.engine.journal import Rollers
from racetui.engine.lineup import SetupError, Side
from racetui.games.car.schema.cars import build_of
from racetui.storage.content.game_request import Request, prepare
from racetui.storage.content.library import Library
from racetui.storage.content.parties import Party
from racetui.storage.last_setup import Seat
from racetui.storage.saves.open_game import TABLE_TAG
from racetui.ui.screens.setup.planner import Planner
from racetui.ui.screens.setup.preview import Preview

HOT_ROD = 'name = "Hot Rod"\nsavvy = 6\ntech = 5\nspeed = 5\n'
LASER = '[gear.laser]\nname = "Laser"\nweapon = "forward"\ndice = 5\n'


@pytest.fixture
def library(home):
    return Library(home)


def put(library, name, text):
    path = library.home.root / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    return path


def on(library, track, at_table=False):
    planner, item = Planner(library, at_table), library.track(track)
    planner.pick_mode(item.info.kind)
    planner.pick_track(item)
    return planner


def drivers(planner, side):
    return [seat.driver for seat in planner.plan.seats if seat.side == side]


def test_every_track_left_alone_is_the_game_that_play_starts(library):
    planner = Planner(library)
    for kind in planner.kinds:
        planner.pick_mode(kind)
        for track in planner.tracks(kind):
            planner.pick_track(track)
            newest = track.info.editions[-1].edition
            ours, theirs = planner.prepared(), prepare(library, Request(track.id, edition=newest))
            assert (ours.setup, ours.seats) == (theirs.setup, theirs.seats)
    assert planner.notices == []


def test_choices_come_back_for_each_mode_and_a_table_has_its_own(library):
    planner = on(library, "corkscrew")
    planner.change(laps=7, seed=0)
    planner.change_seat(0, runner="mule")
    circuit = planner.plan
    planner.pick_mode("road")
    planner.pick_track(library.track("tanker-run"))
    planner.change_seat(2, reserve=True, driver="random")
    planner.remember()

    again = Planner(library)
    assert again.plan == planner.plan
    again.pick_mode("circuit")
    assert again.plan == circuit
    assert Planner(library, at_table=True).plan.track == "dust-bowl"


def test_what_has_gone_since_is_replaced_and_named(library):
    files = [
        put(library, "cars/hot-rod.toml", HOT_ROD),
        put(library, "rules/lasers.toml", LASER),
        put(
            library,
            "tracks/yard.toml",
            'kind = "circuit"\nname = "Y"\n[[sections]]\nshape = "curve"',
        ),
    ]
    planner = on(library, "yard")
    planner.pick_rules("lasers")
    planner.change_seat(0, runner="hot-rod")
    planner.remember()
    for path in files:
        path.unlink()

    again = Planner(library)
    assert all(name in " ".join(again.notices) for name in ("hot-rod", "lasers", "yard"))
    assert list(again.prepared().seats.values()) == ["human", *["npc"] * 5]


@pytest.mark.parametrize("text", ["mode = [", 'mode = "darts"\n[plans.circuit]\nlaps = 2'])
def test_damaged_choices_give_way_to_the_usual(library, text):
    put(library, "setup.toml", text)
    planner = Planner(library)
    assert "cannot be read" in planner.notices[0]
    assert planner.prepared().setup.track.name == "Dust Bowl"


def test_choices_from_a_newer_version_are_left_alone(library):
    path = put(library, "setup.toml", "version = 2\nweather = 1\n")
    planner = Planner(library)
    planner.remember()
    assert "newer" in planner.notices[0]
    assert path.read_text() == "version = 2\nweather = 1\n"


def test_bad_files_are_reported_and_stop_nothing_else(library):
    for name in ("cars/a.toml", "tracks/b.toml", "rules/c.toml", "parties/d.toml"):
        put(library, name, "oops = [")
    put(library, "cars/hot-rod.toml", HOT_ROD)
    planner = Planner(library)
    assert sorted(error.path.stem for error in planner.errors) == list("abcd")
    planner.change_seat(0, runner="hot-rod")
    assert planner.prepared().entrants[0].name == "Hot Rod"


def test_house_rules_are_offered_to_their_own_game_and_bring_their_cars(library):
    put(library, "rules/lasers.toml", LASER)
    put(library, "cars/hot-rod.toml", HOT_ROD + 'gear = ["laser"]')
    planner = Planner(library)
    planner.pick_rules("lasers")
    planner.change_seat(0, runner="hot-rod")
    assert planner.prepared().setup.rules.gear["laser"].dice == 5
    planner.pick_mode("staged")
    assert (planner.options.houses, planner.errors) == ({}, [])
    assert Planner(Library(library.home, allow_paths=False)).options.houses == {}


def test_a_track_that_needs_house_rules_is_offered_under_them(library):
    put(library, "rules/lasers.toml", LASER)
    car = '{ name = "Zap", savvy = 3, tech = 3, speed = 3, gear = ["laser"] }'
    put(library, "tracks/zap.toml", f'kind = "road"\nname = "Zap"\npursued = [{car}]')
    planner = Planner(library)
    planner.pick_mode("road")
    assert len(planner.errors) == 1
    planner.pick_rules("lasers")
    planner.pick_track(planner.tracks("road")[-1])
    assert planner.errors == []
    assert planner.prepared().entrants[0].name == "Zap"
    planner.pick_rules("")
    assert planner.prepared().setup.track.name != "Zap"


def test_difficulty_spares_allies_and_lasts_to_the_next_track(library):
    planner = on(library, "tanker-run")
    planner.pick_rivals("random")
    assert drivers(planner, Side.PURSUED) == ["human", "npc"]
    assert set(drivers(planner, Side.PURSUER)) == {"random"}
    planner.pick_track(library.track("bounty-hunt"))
    assert drivers(planner, Side.PURSUER) == ["human"]
    assert set(drivers(planner, Side.PURSUED)) == {"random"}


def test_a_party_takes_a_side_and_stays_when_the_scenario_changes(library):
    planner = on(library, "open-table")
    planner.load_party(Party(name="Crew", members=("sable", "gone", "juno-vex")), Side.PURSUED)
    assert "gone" in planner.notices[0]
    planner.pick_track(library.track("chimney-pots"))
    game = planner.prepared()
    assert [(each.name, game.seats[each.who]) for each in game.entrants] == [
        ("Sable", "human"),
        ("Juno Vex", "human"),
        ("Inspector Quill", "npc"),
    ]


def test_a_dealt_field_matches_my_car_and_leaves_it_alone(library):
    put(library, "cars/hot-rod.toml", HOT_ROD)
    planner = Planner(library)
    planner.change_seat(0, runner="hot-rod")
    planner.deal(Random(1))
    setup = planner.prepared().setup
    assert setup.entries[0].name == "Hot Rod"
    assert len({entry.car.name for entry in setup.entries}) == 6
    assert all(abs(build_of(each.car, setup.rules).cost - 30) <= 1 for each in setup.entries)


def test_an_empty_side_is_refused_rather_than_filled_unseen(library):
    planner = on(library, "open-table")
    planner.remove(1)
    with pytest.raises(SetupError, match="Nobody is on the pursuer side"):
        planner.start()


def test_a_field_stops_at_26(library):
    planner = Planner(library)
    for _ in range(21):
        planner.add(Seat(runner="wasp"))
    assert len(planner.prepared().entrants) == 26
    assert planner.notices == ["A field has at most 26 runners."]


def test_only_a_table_game_is_tagged_and_rolled_by_people(library):
    with Planner(library, at_table=True).start() as table, Planner(library).start() as solo:
        assert TABLE_TAG in table.header.tags
        assert table.game.journal.checkpoints()[0].seating.rollers is Rollers.OWN
        assert solo.header.tags == {}
        assert solo.game.journal.checkpoints()[0].seating.rollers is Rollers.PROGRAM


def test_the_prospect_has_warnings_and_a_chase_its_outlook(library):
    put(library, "cars/hot-rod.toml", HOT_ROD + 'race = "shoot/shoot/shoot"')
    planner = Planner(library)
    planner.change_seat(0, runner="hot-rod")
    assert "no forward weapon" in Preview.of(planner).warnings[0]
    planner.pick_mode("three-roll")
    assert "rounds" in Preview.of(planner).outlook
