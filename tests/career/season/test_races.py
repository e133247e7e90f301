"""The kinds of race, what they pay, and what rivals make of them. The player is A."""

import pytest

from racetui.career.season.autopilot import best_option
from racetui.career.season.choices import options, take
from racetui.career.season.feats import tallies_of
from racetui.career.season.generate import new_season
from racetui.career.season.races import prepare_race, wanted
from racetui.career.season.rules import Kind
from racetui.career.season.simulation import play_race
from racetui.career.season.state import Phase
from racetui.engine.events import Event
from racetui.text.season.stakes import stakes
from tests.career.season.situations import at, finished, hit, points


def after_a_race(order="BACDEF", season=None, **facts):
    """An elimination, which scores 10, 7, 5, 3, 2 and 1."""
    return finished(at(Kind.ELIMINATION, season), order, **facts)


def cars_at(kind, season=None):
    return {entry.who: entry.car for entry in prepare_race(at(kind, season)).setup.entries}


def attributes(car):
    return car.savvy + car.tech + car.speed


def view_with(season, order):
    ready = prepare_race(season)
    race = ready.mode.start(ready.setup)
    race.pack = list(order)
    return ready.mode.view(race)


def test_a_grand_prix_has_a_harder_field_than_a_club_race():
    club, rich = cars_at(Kind.CLUB), cars_at(Kind.RICH)
    assert club["A"] == rich["A"]
    assert attributes(rich["B"]) > attributes(club["B"])
    assert len(rich["B"].signatures) > len(club["B"].signatures)


def test_the_top_of_the_ladder_has_all_that_the_rungs_below_add():
    low, high = cars_at(Kind.FINAL), cars_at(Kind.FINAL, new_season(1, rung=6))
    assert attributes(high["G"]) == attributes(low["G"]) + 1
    assert len(high["B"].signatures) == len(low["B"].signatures) + 1
    seats = prepare_race(at(Kind.FINAL, after_a_race("CABDEF", new_season(1, rung=6)))).seats
    assert [who for who, driver in seats.items() if driver == "ace"] == ["C", "G"]


def test_a_wreck_scores_nothing_wins_no_part_and_is_towed_in_with_one_hull():
    season = after_a_race(wrecked={"A": "C"})
    assert points(season) == {"B": 10, "C": 7, "D": 5, "E": 3, "F": 2, "A": 0}
    assert (season.player.damage, season.player.grudge) == (3, "C")
    assert [deal.label for deal in options(season)] == ["Patch the car", "Sell scrap"]
    assert prepare_race(at(Kind.CLUB, season)).setup.entries[0].damage == 3


def test_the_top_three_pick_from_three_parts_and_the_rest_are_offered_one_common_part():
    third, fourth = after_a_race("BCADEF"), after_a_race("BCDAEF")
    assert [third.parts[deal.part].rare for deal in third.deals if deal.part] == [
        True,
        False,
        False,
    ]
    assert [fourth.parts[deal.part].rare for deal in fourth.deals if deal.part] == [False]


def test_hull_that_an_edit_added_is_not_kept():
    assert after_a_race(hull=9).player.damage == 0


def test_a_handicap_starts_upside_down_and_pays_for_places_gained():
    season = at(Kind.HANDICAP, after_a_race("ABCDEF"))
    assert prepare_race(season).setup.opening.order == tuple("FEDCBA")
    assert points(finished(season, "FAEDCB"))["A"] == 10 + 6 + 4
    assert points(finished(season, "FAEDCB"))["F"] == 1 + 8


def test_the_bounty_is_on_the_best_placed_rival_and_taking_it_starts_a_grudge():
    assert not wanted(new_season(1))
    events = [hit("B", "A", 2), hit("B", "C", 1), hit("D", "A", 1)]
    paid = [Event("shot", "R9", "A", "B", 1), Event("bash", "R10", "B", "A", -1)]
    unpaid = [Event("shot", "R9", "B", "A", -2), Event("bash", "R10", "A", "B", 0)]
    events += [*paid, *unpaid, Event("shot", "R9", "A", "D", 3)]
    season = finished(at(Kind.CLUB, after_a_race()), "ACDEFB", events, wrecked={"B": "A"})
    assert season.reports[-1].own.bounty == 2 * 100 + 300
    assert [team.who for team in season.rivals() if team.grudge] == ["B"]
    assert tallies_of(season) | {"bounty": 500, "wrecks": 1} == tallies_of(season)


def test_a_grudge_is_remembered_on_the_grid_and_ends_when_its_holder_finishes_ahead():
    season = at(Kind.CLUB, after_a_race(events=[hit("D", "A", 2)]))
    assert "Dust Bowl" in season.news[0]
    assert season.news[0].startswith(season.teams["D"].name)
    assert prepare_race(season).setup.entries[3].grudge == "A"
    assert finished(season, "ADBCEF").teams["D"].grudge == "A"
    settled = finished(season, "DABCEF").teams["D"]
    assert (settled.grudge, len(settled.memories)) == ("", 1)


def test_a_duel_is_with_the_worst_rival_and_for_a_part():
    sore = after_a_race(events=[hit("E", "A", 2)]).with_team("A", parts=("leech", "vulture"))
    season = at(Kind.DUEL, sore)
    opening = prepare_race(season).setup.opening
    assert (opening.order, opening.to_go) == (("E", "A"), 5)
    won, lost = finished(season, "AE"), finished(season, "EA")
    assert options(won)[0].part in sore.teams["E"].parts
    assert (lost.player.parts, lost.teams["E"].parts[0]) == (("leech",), "vulture")
    gains = sorted(points(won)[who] - points(season)[who] for who in "BCDF")
    assert (gains, points(won)["A"], points(lost)["A"]) == ([1, 3, 5, 7], 7 + 10, 7 + 2)


def test_the_champion_starts_level_with_the_leader_and_must_be_beaten():
    season = at(Kind.FINAL, after_a_race("ABCDEF"))
    assert season.teams["G"].points == 10
    assert not finished(season, "CDAGBE").has_title  # C has 5 + 20, and A 10 + 10
    assert finished(season, "EAGBCD").has_title
    assert not finished(season, "EGABCD").has_title
    assert points(finished(season, "EGABCD"))["F"] == 1


def test_a_job_pays_only_if_the_load_gets_through():
    season = at(Kind.CONVOY)
    order = [entry.who for entry in prepare_race(season).setup.entries if not entry.reserve]
    assert not set(order) & set("BCDEFG")
    assert finished(season, order, hull=2).player.money == 200 + 400
    assert finished(season, order, hull=2).player.damage == 2
    assert finished(season, order, wrecked={"A": order[-1]}).player.money == 200


def test_a_job_does_not_pay_a_wreck_whose_convoy_got_through():
    season = at(Kind.CONVOY)
    season = season.but(courses=season.courses | {"jackal-country": season.courses["tanker-run"]})
    order = [entry.who for entry in prepare_race(season).setup.entries]
    assert finished(season, order).player.money == 200 + 400
    assert finished(season, order, wrecked={"A": order[-1]}).player.money == 200


def test_the_stakes_tell_the_table_as_it_would_stand_and_who_is_out_next():
    season = at(Kind.ELIMINATION, after_a_race(events=[hit("D", "A", 2)]))
    names = {who: team.name for who, team in season.teams.items()}
    assert stakes(season, view_with(season, "CABDEF")) == [
        "As it stands: +7 points, 1 behind overall",  # A has 7 + 7, B 10 + 5 and C 5 + 10
        f"Out next: {names['F']}",
        f"Bounty on {names['B']}",
        f"Out to get you: {names['D']}",
    ]
    assert "+10 points, level overall" in stakes(season, view_with(season, "ABCDEF"))[0]


@pytest.mark.parametrize("seed", range(2))
def test_a_season_that_plays_itself_ends_and_repeats_no_line(seed):
    season, said = new_season(seed, driver="npc"), []
    while not season.is_over:
        before = season
        season = (
            play_race(season) if season.phase is Phase.RACE else take(season, best_option(season))
        )
        said += [line for line in season.news if "“" in line and season.news is not before.news]
    assert len(season.races_run()) == 6
    assert len(set(said)) == len(said) > 8
    assert not any("$" in line for line in said)
