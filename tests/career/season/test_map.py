"""The map, and the choices between races."""

import pytest

from racetui.career.drivers import drivers
from racetui.career.season.choices import (
    DRIVE_ON,
    RefusedError,
    draw_parts,
    objection,
    options,
    take,
)
from racetui.career.season.generate import new_season, why_barred
from racetui.career.season.rules import (
    Deal,
    Kind,
    all_feats,
    champions,
    parts_file,
    race_rules,
    roadside_events,
)
from racetui.career.season.state import Phase
from racetui.engine.lineup import SetupError
from tests.career.season.situations import SIX, at, finished


@pytest.mark.parametrize("seed", range(10))
def test_every_stop_leads_to_two_or_three_unlike_stops_and_then_to_the_final(seed):
    season = new_season(seed)
    *inner, last, (final,) = season.columns
    for stop in (None, *(stop for column in inner for stop in column)):
        kinds = [each.kind for each in season.stops_after(stop)]
        assert len(set(kinds)) == len(kinds) in (2, 3)
    assert all(season.stops_after(stop) == [final] for stop in last)
    is_a_race = [
        {bool(season.rules_of(stop).points) for stop in column} for column in season.columns
    ]
    assert is_a_race == [{True}, {False}] * 5 + [{True}]


def test_a_seed_decides_the_season():
    assert new_season(3) == new_season(3)
    assert new_season(3).columns != new_season(4).columns


@pytest.mark.parametrize("rung", [0, 7])
def test_there_is_no_season_off_the_ladder(rung):
    with pytest.raises(SetupError, match="rungs 1 to 6"):
        new_season(1, rung=rung)


def test_every_part_does_something_and_every_driver_has_real_parts():
    rules, parts = race_rules(), parts_file().parts
    assert all("No effect" not in rules.item_card(part) for part in parts)
    carried = {part for driver in (*drivers(), *champions()) for part in driver.parts}
    assert carried <= set(parts)
    for feat in all_feats():
        assert not why_barred(feat.car)
        assert new_season(1, feat.car).player.parts == (feat.part,)


def test_an_offer_has_nothing_that_the_car_has_and_one_part_of_its_family():
    for seed in range(10):
        season = at(
            Kind.CLUB, new_season(seed).with_team("A", parts=("dynamo", "afterburner", "leech"))
        )
        drawn = draw_parts(season, 3, rares=1)
        assert [season.parts[part].rare for part in drawn] == [True, False, False]
        assert len({*drawn, *season.player.parts}) == 6
        assert "runaway" in [season.parts[part].family for part in drawn]


def test_a_scrapyard_sells_each_thing_once_and_repairs_until_the_money_is_gone():
    season = at(Kind.SCRAPYARD, new_season(1).with_team("A", money=360, damage=2))
    leave, rare, common, *_, repair = options(season)
    with pytest.raises(RefusedError, match=r"\$140 short"):
        take(season, rare)
    season = take(take(season, common), repair)
    assert (season.player.parts, season.player.money, season.player.damage) == (
        (common.part,),
        10,
        1,
    )
    with pytest.raises(RefusedError, match="not on offer"):
        take(season, common)
    assert objection(season, repair) == "You are $40 short."
    assert (leave, take(season, leave).phase) == (DRIVE_ON, Phase.MAP)


def test_the_fourth_rung_marks_prices_up_by_a_fifth():
    assert options(at(Kind.SCRAPYARD, new_season(1, rung=4)))[1].money == -600


def test_a_seventh_part_makes_one_go_before_the_map_opens():
    season = finished(at(Kind.CLUB, new_season(1).with_team("A", parts=SIX, money=0)), "ABCDEF")
    prize, money = options(season)[0], season.player.money
    season = take(season, prize)
    assert [deal.lose for deal in options(season)] == [*SIX, prize.part]
    season = take(season, options(season)[0])
    assert (season.player.parts, season.player.money) == ((*SIX[1:], prize.part), money + 100)
    assert options(season) == season.next_stops()


@pytest.mark.parametrize("event", roadside_events(), ids=lambda event: event.name)
def test_an_event_can_be_left_with_nothing_and_its_choices_all_work_with_plenty(event):
    poor = at(Kind.EVENT, new_season(1).with_team("A", money=0, damage=3), event=event)
    assert take(poor, options(poor)[0]).phase is Phase.MAP
    rich = new_season(1).with_team("A", money=999, points=9, parts=("leech",))
    rich = at(Kind.EVENT, rich, event=event)
    for deal in options(rich):
        player = take(rich, deal).player
        assert player.money == 999 + deal.money
        assert set(player.parts) == {"leech", deal.part} - {"", deal.lose}
        assert set(player.parts) <= set(rich.parts)


def test_no_choice_wrecks_the_car_or_tunes_it_past_six():
    season = new_season(1).with_team("A", damage=2)
    assert objection(season, Deal(label="Jump", hull=-2)) == "The car would not survive it."
    assert not objection(season, Deal(label="Jump", hull=-1))
    season = season.with_team("A", car=season.player.car.model_copy(update={"speed": 6}))
    assert objection(season, Deal(label="Tune", speed=1)) == "Straights can go no higher."
