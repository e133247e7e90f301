import pytest

from racetui.career.season.generate import new_season
from racetui.career.season.rounds import prepare_round
from racetui.career.season.rules import rivals, season_rules
from racetui.career.season.simulation import play_season
from racetui.engine.lineup import SetupError, Side
from racetui.games.car.schema.cars import CarSheet
from tests.career.situations import after_round, short_season, with_team


@pytest.mark.parametrize(
    ("orders", "has_bounty"),
    [(["GABCDEFH"], True), (["ABCDEFHG", "GABCDEFH"], False), (["GABCDEFH"] * 4, False)],
    ids=["leads", "another leads", "the season is over"],
)
def test_a_winner_claims_the_bounty_only_when_carrying_it(orders, has_bounty):
    season = short_season()
    for order in orders:
        season = after_round(season, order)
    (said,) = [line for line in season.reports[-1].news if line.startswith("Zero: ")]
    assert ("the price is on me" in said) == has_bounty


def cars_at_the_start(season):
    ready = prepare_round(season)
    return ready.mode.start(ready.setup).cars


@pytest.mark.parametrize("seed", range(4))
def test_a_season_is_five_circuits_against_seven_rivals_with_ambushes_between(seed):
    season = new_season(seed)
    races = [each for each in season.rounds if not each.is_ambush]
    assert len({race.track.name for race in races}) == len(races) == 5
    assert len(season.rounds) > 5
    assert not season.rounds[0].is_ambush
    assert len({team.car.name for team in season.teams.values()}) == 8
    assert len({race.stock for race in races}) == 5
    everything = sum(lot.price for race in races for lot in race.stock)
    assert everything > 2 * (season.teams["A"].money + 5 * season.rules.prizes.money[0])


def test_a_seed_decides_the_whole_draw():
    assert new_season(5) == new_season(5)
    assert new_season(5).rounds != new_season(6).rounds


def test_every_liking_of_a_rival_is_something_that_is_judged():
    judgement = season_rules().judgement
    judged = {"savvy", "tech", "speed", *judgement.effects, *judgement.each_use}
    assert {liking for rival in rivals() for liking in rival.likes} <= judged


def test_a_car_beyond_the_limit_and_an_unknown_difficulty_are_refused():
    with pytest.raises(SetupError, match="Monster costs 36"):
        new_season(1, CarSheet(name="Monster", savvy=6, tech=6, speed=6))
    with pytest.raises(SetupError, match='Did you mean "hard"'):
        new_season(1, difficulty="hardd")


def test_places_earn_points_and_money_but_a_wreck_scores_nothing():
    season = after_round(short_season(), order="CABDEFGH", wrecks=[("B", "")])
    assert season.table() == {"C": 10, "A": 7, "D": 5, "E": 4, "F": 3, "G": 2, "H": 1, "B": 0}
    assert [season.teams[who].money for who in "CAB"] == [1800, 1700, 1100]


def test_the_finale_counts_double_and_a_tie_goes_to_the_better_finishes():
    season = after_round(after_round(short_season(), "ABCDEFGH"), "CBDAEFGH")
    assert list(season.table().items())[:3] == [("C", 15), ("A", 14), ("B", 14)]
    season = after_round(after_round(season), "BACDEFGH")
    assert season.is_over
    assert list(season.table().items())[:2] == [("B", 34), ("A", 28)]


def test_the_title_is_open_while_someone_can_pass_the_leader():
    """With 20 points left to win, a gap of 19 is open and a gap of 20 is not."""
    season = after_round(short_season(), wrecks=[("H", ""), ("G", "")])
    season = after_round(season, wrecks=[("H", "")])
    assert [season.table()[who] for who in "AGH"] == [20, 1, 0]
    assert season.contenders() == list("ABCDEFG")


def test_damage_and_spent_uses_carry_over():
    season = after_round(short_season(), hits=[("A", "B", 1)], fired="A")
    car = cars_at_the_start(after_round(season, hits=[("A", "C", 1)]))["A"]
    assert (car.hull, car.uses) == (2, {"rockets": 1})


def test_a_penniless_wreck_still_starts_the_next_race():
    season = after_round(with_team(short_season(), "A", money=0), wrecks=[("A", "B")])
    assert cars_at_the_start(season)["A"].hull == 1
    assert season.teams["A"].money == 100


def test_the_bounty_pays_for_harm_to_the_points_leader_only():
    first = after_round(short_season(), "BACDEFGH", hits=[("A", "C", 1)])
    assert not any(finish.bounty for finish in first.reports[0].finishes)
    hits = [("B", "A", 1), ("B", "C", 3), ("D", "E", 2)]
    report = after_round(first, hits=hits, wrecks=[("B", "C")]).reports[-1]
    assert [report.of(who).bounty for who in "ACE"] == [50, 3 * 50 + 400, 0]


def test_a_wreck_is_remembered_until_it_is_avenged():
    season = after_round(short_season(), wrecks=[("B", "C")])
    assert "Vesper wrecked Ma Gasket." in season.reports[0].news
    assert cars_at_the_start(season)["B"].grudge == "C"
    assert after_round(season).teams["B"].grudge == "C"
    where = season.rounds[0].track.name
    again = after_round(season, wrecks=[("B", "C")]).reports[-1]
    assert f"Vesper wrecked Ma Gasket again, just as at {where}." in again.news
    avenged = after_round(season, wrecks=[("C", "B")])
    assert f"Ma Gasket wrecked Vesper, in return for {where}." in avenged.reports[-1].news
    assert (avenged.teams["B"].grudge, avenged.teams["C"].grudge) == ("", "B")


def test_a_name_is_never_read_as_a_template():
    season = with_team(short_season(), "A", name="$other {0} [b]")
    news = after_round(season, wrecks=[("B", "A")]).reports[0].news
    assert any(line.startswith("Ma Gasket: “$other {0} [b] is") for line in news)


def test_an_ambush_pays_those_who_get_through_and_robs_the_wrecked():
    before = after_round(after_round(short_season(), "BCADEFGH"), "BCADEFGH")
    sides = {who: car.side for who, car in cars_at_the_start(before).items()}
    assert sides == dict.fromkeys("DCA", Side.PURSUED) | dict.fromkeys("IJ", Side.PURSUER)
    season = after_round(before, hits=[("C", "I", 2)], wrecks=[("A", "I"), ("J", "C")])
    assert [before.teams[who].money for who in "ACB"] == [2200, 2400, 2600]
    assert [season.teams[who].money for who in "ACB"] == [1100, 2400 + 200 + 150, 2600]
    assert [season.teams[who].damage for who in "ACB"] == [3, 2, 0]
    assert season.table() == before.table()


def test_the_difficulty_gives_the_best_placed_rivals_to_the_ace():
    season = after_round(short_season(), "GAHBCDEF")
    assert set(prepare_round(season).seats.values()) == {"human", "npc"}
    seats = prepare_round(season.model_copy(update={"difficulty": "hard"})).seats
    assert [who for who, driver in seats.items() if driver == "ace"] == ["G"]


def test_every_dollar_of_a_whole_season_is_accounted_for():
    start = new_season(2, difficulty="easy", driver="npc")
    *_, end = play_season(start)
    for who, team in end.teams.items():
        finishes = [report.of(who) for report in end.reports if report.of(who)]
        paid = sum(d.price for report in end.reports for d in report.deals if d.who == who)
        earned = sum(finish.money + finish.bounty for finish in finishes)
        assert 0 <= team.money == start.teams[who].money + earned - paid
