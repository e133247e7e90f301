"""The map, and the choices between races."""

import pytest

from racetui.career.run.choices import DRIVE_ON, draw_parts, objection, options, take
from racetui.career.run.generate import new_run, race_rules
from racetui.career.run.rules import Deal, Kind, drivers_file, parts_file, roadside_events
from racetui.career.run.state import Phase
from racetui.career.season.generate import why_barred
from racetui.career.season.shop import RefusedError
from racetui.engine.lineup import SetupError
from tests.career.run.situations import SIX, at, finished


@pytest.mark.parametrize("seed", range(10))
def test_every_stop_leads_to_two_or_three_unlike_stops_and_then_to_the_final(seed):
    run = new_run(seed)
    *inner, last, (final,) = run.columns
    for stop in (None, *(stop for column in inner for stop in column)):
        kinds = [each.kind for each in run.stops_after(stop)]
        assert len(set(kinds)) == len(kinds) in (2, 3)
    assert all(run.stops_after(stop) == [final] for stop in last)
    is_a_race = [{bool(run.rules_of(stop).points) for stop in column} for column in run.columns]
    assert is_a_race == [{True}, {False}] * 5 + [{True}]


def test_a_seed_decides_the_run():
    assert new_run(3) == new_run(3)
    assert new_run(3).columns != new_run(4).columns


@pytest.mark.parametrize("rung", [0, 7])
def test_there_is_no_run_off_the_ladder(rung):
    with pytest.raises(SetupError, match="rungs 1 to 6"):
        new_run(1, rung=rung)


def test_every_part_does_something_and_every_driver_has_real_parts():
    rules, file, parts = race_rules(), drivers_file(), parts_file().parts
    assert all("No effect" not in rules.item_card(part) for part in parts)
    carried = {part for driver in (*file.rivals, *file.champions) for part in driver.parts}
    assert carried <= set(parts)
    for feat in file.feats.values():
        assert not why_barred(feat.car)
        assert new_run(1, feat.car).player.parts == (feat.part,)


def test_an_offer_has_nothing_that_the_car_has_and_one_part_of_its_family():
    for seed in range(10):
        run = at(Kind.CLUB, new_run(seed).with_team("A", parts=("dynamo", "afterburner", "leech")))
        drawn = draw_parts(run, 3, rares=1)
        assert [run.parts[part].rare for part in drawn] == [True, False, False]
        assert len({*drawn, *run.player.parts}) == 6
        assert "runaway" in [run.parts[part].family for part in drawn]


def test_a_scrapyard_sells_each_thing_once_and_repairs_until_the_money_is_gone():
    run = at(Kind.SCRAPYARD, new_run(1).with_team("A", money=360, damage=2))
    leave, rare, common, *_, repair = options(run)
    with pytest.raises(RefusedError, match=r"\$140 short"):
        take(run, rare)
    run = take(take(run, common), repair)
    assert (run.player.parts, run.player.money, run.player.damage) == ((common.part,), 10, 1)
    with pytest.raises(RefusedError, match="not on offer"):
        take(run, common)
    assert objection(run, repair) == "You are $40 short."
    assert (leave, take(run, leave).phase) == (DRIVE_ON, Phase.MAP)


def test_the_fourth_rung_marks_prices_up_by_a_fifth():
    assert options(at(Kind.SCRAPYARD, new_run(1, rung=4)))[1].money == -600


def test_a_seventh_part_makes_one_go_before_the_map_opens():
    run = finished(at(Kind.CLUB, new_run(1).with_team("A", parts=SIX, money=0)), "ABCDEF")
    prize, money = options(run)[0], run.player.money
    run = take(run, prize)
    assert [deal.lose for deal in options(run)] == [*SIX, prize.part]
    run = take(run, options(run)[0])
    assert (run.player.parts, run.player.money) == ((*SIX[1:], prize.part), money + 100)
    assert options(run) == run.next_stops()


@pytest.mark.parametrize("event", roadside_events(), ids=lambda event: event.name)
def test_an_event_can_be_left_with_nothing_and_its_choices_all_work_with_plenty(event):
    poor = at(Kind.EVENT, new_run(1).with_team("A", money=0, damage=3), event=event)
    assert take(poor, options(poor)[0]).phase is Phase.MAP
    rich = new_run(1).with_team("A", money=999, points=9, parts=("leech",))
    rich = at(Kind.EVENT, rich, event=event)
    for deal in options(rich):
        player = take(rich, deal).player
        assert player.money == 999 + deal.money
        assert set(player.parts) == {"leech", deal.part} - {"", deal.lose}
        assert set(player.parts) <= set(rich.parts)


def test_no_choice_wrecks_the_car_or_tunes_it_past_six():
    run = new_run(1).with_team("A", damage=2)
    assert objection(run, Deal(label="Jump", hull=-2)) == "The car would not survive it."
    assert not objection(run, Deal(label="Jump", hull=-1))
    run = run.with_team("A", car=run.player.car.model_copy(update={"speed": 6}))
    assert objection(run, Deal(label="Tune", speed=1)) == "Speed can go no higher."
