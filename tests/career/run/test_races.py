"""The kinds of race, what they pay, and what rivals make of them. The player is A."""

import pytest

from racetui.career.run.autopilot import best_option
from racetui.career.run.choices import options, take
from racetui.career.run.feats import tallies_of
from racetui.career.run.generate import new_run
from racetui.career.run.races import prepare_race, wanted
from racetui.career.run.rules import Kind
from racetui.career.run.simulation import play_race
from racetui.career.run.state import Phase
from racetui.engine.events import Event
from racetui.text.run.stakes import stakes
from tests.career.run.situations import at, finished, hit, points


def after_a_race(order="BACDEF", run=None, **facts):
    """An elimination, which scores 10, 7, 5, 3, 2 and 1."""
    return finished(at(Kind.ELIMINATION, run), order, **facts)


def cars_at(kind, run=None):
    return {entry.who: entry.car for entry in prepare_race(at(kind, run)).setup.entries}


def attributes(car):
    return car.savvy + car.tech + car.speed


def view_with(run, order):
    ready = prepare_race(run)
    race = ready.mode.start(ready.setup)
    race.pack = list(order)
    return ready.mode.view(race)


def test_a_grand_prix_has_a_harder_field_than_a_club_race():
    club, rich = cars_at(Kind.CLUB), cars_at(Kind.RICH)
    assert club["A"] == rich["A"]
    assert attributes(rich["B"]) > attributes(club["B"])
    assert len(rich["B"].signatures) > len(club["B"].signatures)


def test_the_top_of_the_ladder_has_all_that_the_rungs_below_add():
    low, high = cars_at(Kind.FINAL), cars_at(Kind.FINAL, new_run(1, rung=6))
    assert attributes(high["G"]) == attributes(low["G"]) + 2
    assert len(high["B"].signatures) == len(low["B"].signatures) + 1
    seats = prepare_race(at(Kind.FINAL, after_a_race("CABDEF", new_run(1, rung=6)))).seats
    assert [who for who, driver in seats.items() if driver == "ace"] == ["C", "G"]


def test_a_wreck_scores_nothing_wins_no_part_and_is_towed_in_with_one_hull():
    run = after_a_race(wrecked={"A": "C"})
    assert points(run) == {"B": 10, "C": 7, "D": 5, "E": 3, "F": 2, "A": 0}
    assert (run.player.damage, run.player.grudge) == (3, "C")
    assert [deal.label for deal in options(run)] == ["Patch the car", "Sweep up scrap"]
    assert prepare_race(at(Kind.CLUB, run)).setup.entries[0].damage == 3


def test_hull_that_an_edit_added_is_not_kept():
    assert after_a_race(hull=9).player.damage == 0


def test_a_handicap_starts_upside_down_and_pays_for_places_gained():
    run = at(Kind.HANDICAP, after_a_race("ABCDEF"))
    assert prepare_race(run).setup.opening.order == tuple("FEDCBA")
    assert points(finished(run, "FAEDCB"))["A"] == 10 + 6 + 4
    assert points(finished(run, "FAEDCB"))["F"] == 1 + 8


def test_the_bounty_is_on_the_best_placed_rival_and_taking_it_starts_a_grudge():
    assert not wanted(new_run(1))
    events = [hit("B", "A", 2), hit("B", "C", 1), hit("D", "A", 1)]
    paid = [Event("shot", "R9", "A", "B", 1), Event("bash", "R10", "B", "A", -1)]
    unpaid = [Event("shot", "R9", "B", "A", -2), Event("bash", "R10", "A", "B", 0)]
    events += [*paid, *unpaid, Event("shot", "R9", "A", "D", 3)]
    run = finished(at(Kind.CLUB, after_a_race()), "ACDEFB", events, wrecked={"B": "A"})
    assert run.reports[-1].own.bounty == 2 * 100 + 300
    assert [team.who for team in run.rivals() if team.grudge] == ["B"]
    assert tallies_of(run) | {"bounty": 500, "wrecks": 1} == tallies_of(run)


def test_a_grudge_is_remembered_on_the_grid_and_ends_when_its_holder_finishes_ahead():
    run = at(Kind.CLUB, after_a_race(events=[hit("D", "A", 2)]))
    assert "Dust Bowl" in run.news[0]
    assert run.news[0].startswith(run.teams["D"].name)
    assert prepare_race(run).setup.entries[3].grudge == "A"
    assert finished(run, "ADBCEF").teams["D"].grudge == "A"
    settled = finished(run, "DABCEF").teams["D"]
    assert (settled.grudge, len(settled.memories)) == ("", 1)


def test_a_duel_is_with_the_worst_rival_and_for_a_part():
    sore = after_a_race(events=[hit("E", "A", 2)]).with_team("A", parts=("leech", "vulture"))
    run = at(Kind.DUEL, sore)
    assert [entry.who for entry in prepare_race(run).setup.entries] == ["A", "E"]
    won, lost = finished(run, "AE"), finished(run, "EA")
    assert options(won)[0].part in sore.teams["E"].parts
    assert (lost.player.parts, lost.teams["E"].parts[0]) == (("leech",), "vulture")
    gains = sorted(points(won)[who] - points(run)[who] for who in "BCDF")
    assert (gains, points(won)["A"], points(lost)["A"]) == ([1, 3, 5, 7], 7 + 10, 7 + 2)


def test_the_champion_starts_level_with_the_leader_and_must_be_beaten():
    run = at(Kind.FINAL, after_a_race("ABCDEF"))
    assert run.teams["G"].points == 10
    assert not finished(run, "CDAGBE").has_title  # C has 5 + 20, and A 10 + 10
    assert finished(run, "EAGBCD").has_title
    assert not finished(run, "EGABCD").has_title
    assert points(finished(run, "EGABCD"))["F"] == 1


def test_a_job_pays_only_if_the_load_gets_through():
    run = at(Kind.CONVOY)
    order = [entry.who for entry in prepare_race(run).setup.entries if not entry.reserve]
    assert not set(order) & set("BCDEFG")
    assert finished(run, order, hull=2).player.money == 200 + 400
    assert finished(run, order, hull=2).player.damage == 2
    assert finished(run, order, wrecked={"A": order[-1]}).player.money == 200


def test_the_stakes_tell_the_table_as_it_would_stand_and_who_is_out_next():
    run = at(Kind.ELIMINATION, after_a_race(events=[hit("D", "A", 2)]))
    names = {who: team.name for who, team in run.teams.items()}
    assert stakes(run, view_with(run, "CABDEF")) == [
        "+7 pts now: you trail by 1",  # A has 7 + 7, B 10 + 5 and C 5 + 10
        f"Out next: {names['F']}",
        f"Bounty: {names['B']}",
        f"Grudge +2: {names['D']}",
    ]
    assert stakes(run, view_with(run, "ABCDEF"), width=60)[::3] == [
        "+10 pts now: level at the top",
        "Grudge +2: D",
    ]


@pytest.mark.parametrize("seed", range(3))
def test_a_run_that_plays_itself_ends_and_repeats_no_line(seed):
    run, said = new_run(seed, driver="npc"), []
    while not run.is_over:
        before = run
        run = play_race(run) if run.phase is Phase.RACE else take(run, best_option(run))
        said += [line for line in run.news if "“" in line and run.news is not before.news]
    assert len(run.races_run()) == 6
    assert len(set(said)) == len(said) > 8
    assert not any("$" in line for line in said)
