"""What a season tells the player before a choice."""

import pytest

from racetui.career.season.choices import DRIVE_ON
from racetui.career.season.generate import new_season
from racetui.career.season.races import prepare_race
from racetui.career.season.rules import Deal, Kind
from racetui.career.season.state import Phase
from racetui.text.season import words
from racetui.text.season.options import describe
from racetui.text.season.stakes import stakes
from tests.career.season.situations import at, facing, finished


def about_the_next_stop(kind, season=None):
    season = facing(kind, season)
    return describe(season, season.next_stops()[0]).in_sentences()


def test_leaving_a_scrapyard_with_damage_says_so():
    season = at(Kind.SCRAPYARD)
    assert describe(season, DRIVE_ON).costs == []
    assert describe(season.with_team("A", damage=3), DRIVE_ON).costs == ["3 hull unmended"]


@pytest.mark.parametrize(
    ("kind", "told"), [(Kind.SCRAPYARD, "scrapyard ahead"), (Kind.CONVOY, "no scrapyard ahead")]
)
def test_a_patch_says_whether_a_scrapyard_comes_before_the_next_race(kind, told):
    season = facing(kind, finished(at(Kind.CLUB), "ABCDEF", hull=1)).but(phase=Phase.PRIZE)
    assert describe(season, Deal(label="Patch the car", hull=2)).tag == told


def test_a_deal_says_what_it_takes_away_and_what_would_be_wasted():
    told = describe(new_season(1), Deal(label="Odd", savvy=-1, hull=1, money=-50))
    assert (told.costs, told.gives) == (["Pay $50", "-1 Passing"], ["+1 hull"])
    assert "no damage to mend" in told.text


def test_a_duel_names_the_part_at_risk_and_the_points_of_those_who_sit_out():
    season = new_season(1).with_team("A", parts=("leech", "dynamo"))
    assert "your Dynamo goes" in about_the_next_stop(Kind.DUEL, season)
    assert "draw lots for 7, 5, 3 and 1" in words.on_the_grid(at(Kind.DUEL, season))[0]


def test_a_job_promises_the_same_on_the_map_and_on_the_road():
    season = at(Kind.CONVOY)
    ready = prepare_race(season)
    assert "Pays $400. And a rare part." in about_the_next_stop(Kind.CONVOY)
    assert (
        "$400 and a rare part" in stakes(season, ready.mode.view(ready.mode.start(ready.setup)))[0]
    )


def test_the_final_tells_how_far_ahead_the_champion_starts():
    season = new_season(1).with_team("A", points=27).with_team("B", points=42)
    assert "joins 15 points ahead of you" in about_the_next_stop(Kind.FINAL, season)


def test_money_from_the_last_stop_is_said_to_be_of_no_use():
    season = new_season(1)
    first, last = (next(s for s in season.columns[n] if s.kind is Kind.CONVOY) for n in (1, 9))
    assert "no use" not in describe(season, first).text
    assert "no use" in describe(season, last).text
