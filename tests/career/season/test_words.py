"""What a season tells the player before a choice."""

import pytest

from racetui.career.season.choices import DRIVE_ON
from racetui.career.season.generate import new_season
from racetui.career.season.rules import Deal, Kind
from racetui.career.season.state import Phase
from racetui.text.season import words
from tests.career.season.situations import at, facing, finished


def about_the_next_stop(kind, season=None):
    season = facing(kind, season)
    return " ".join(words.about(season, season.next_stops()[0]))


def test_leaving_a_scrapyard_with_damage_says_so():
    season = at(Kind.SCRAPYARD)
    assert not words.gist(season, DRIVE_ON)
    assert "1 hull of 4" in words.gist(season.with_team("A", damage=3), DRIVE_ON)


@pytest.mark.parametrize(
    ("kind", "told"), [(Kind.SCRAPYARD, "A scrapyard"), (Kind.CONVOY, "No scrapyard")]
)
def test_a_patch_says_whether_a_scrapyard_comes_before_the_next_race(kind, told):
    season = facing(kind, finished(at(Kind.CLUB), "ABCDEF", hull=1)).but(phase=Phase.PRIZE)
    assert told in words.gist(season, Deal(label="Patch the car", hull=2))


def test_a_deal_explains_what_it_takes_away_and_what_would_be_wasted():
    told = " ".join(words.about(new_season(1), Deal(label="", savvy=-1, hull=1)))
    assert "A point of Savvy" in told
    assert "no damage to mend" in told


def test_a_duel_names_the_part_at_risk_and_the_points_of_those_who_sit_out():
    told = about_the_next_stop(Kind.DUEL, new_season(1).with_team("A", parts=("leech", "dynamo")))
    assert "lose your Dynamo" in told
    assert "7-5-3-1 by lot" in told


def test_a_job_counts_the_raiders_in_reserve():
    assert "3 raiders will be waiting, with 2 more in reserve" in about_the_next_stop(Kind.CONVOY)


def test_the_final_tells_how_far_ahead_the_champion_starts():
    season = new_season(1).with_team("A", points=27).with_team("B", points=42)
    assert "starts on 42, 15 ahead of you" in about_the_next_stop(Kind.FINAL, season)
