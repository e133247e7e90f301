import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from racetui.career.season import shop
from racetui.career.season.rounds import begin_round, prepare_round
from racetui.career.season.shop import RefusedError, team_now
from racetui.career.season.shop_ai import rivals_spend, spend
from racetui.career.season.state import Deal, Trade
from tests.career.situations import (
    SALOON,
    after_deal,
    after_round,
    offer,
    short_season,
    with_team,
)


def bought(season, who):
    return [deal.item for deal in season.deals if (deal.who, deal.trade) == (who, Trade.BUY)]


def test_a_purchase_is_paid_for_and_is_on_the_car_at_the_start():
    season = after_deal(short_season(), "buy", "blower")
    assert team_now(season, "A").money == 500
    assert prepare_round(season).setup.entries[0].car.gear == ("rockets", "blower")


def test_there_is_one_of_each_item_for_everyone():
    season = after_deal(short_season(), "buy", "blower")
    assert offer(season, "buy", "blower", who="B") is None


def test_money_runs_out():
    season = after_deal(after_deal(short_season(), "buy", "blower"), "buy", "frame")
    with pytest.raises(RefusedError, match=r"\$300 short"):
        after_deal(season, "buy", "spikes")


def test_a_deal_at_a_price_of_ones_own_is_refused():
    with pytest.raises(RefusedError, match="not on offer"):
        shop.make(short_season(), Deal(who="A", trade=Trade.BUY, item="blower", price=10))


def test_repairs_are_by_the_point_of_hull():
    season = after_deal(with_team(short_season(), "A", damage=2), "repair")
    assert (team_now(season, "A").damage, team_now(season, "A").money) == (1, 900)
    assert offer(after_deal(season, "repair"), "repair") is None


def test_a_refill_costs_its_share_of_the_item():
    """Rockets cost $400, a full refill is 30% of that, and one of two is used."""
    season = after_deal(with_team(short_season(), "A", spent={"rockets": 1}), "refill", "rockets")
    assert (team_now(season, "A").spent, team_now(season, "A").money) == ({}, 940)


def test_selling_used_gear_is_no_cheaper_than_refilling_it():
    assert offer(short_season(), "sell", "rockets").price == -200
    empty = with_team(short_season(), "A", spent={"rockets": 2})
    assert offer(empty, "sell", "rockets").price == -(200 - 120)
    assert team_now(after_deal(empty, "sell", "rockets"), "A").spent == {}


def test_selling_a_frame_never_leaves_a_car_without_hull():
    framed = SALOON.model_copy(update={"gear": ("frame",)})
    season = after_deal(with_team(short_season(), "A", car=framed, damage=5), "sell", "frame")
    assert team_now(season, "A").damage == 3


def test_tuning_is_once_in_a_paddock_for_each_team_and_stops_at_six():
    rich = with_team(short_season(), "A", money=5000)
    tuned = after_deal(rich, "tune", "speed")
    assert (team_now(tuned, "A").car.speed, team_now(tuned, "A").money) == (4, 3500)
    assert offer(tuned, "tune", "speed") is None
    assert offer(tuned, "tune", "speed", who="B")
    quickest = with_team(rich, "A", car=SALOON.model_copy(update={"speed": 6}))
    assert offer(quickest, "tune", "speed") is None


def test_the_roadside_only_mends_and_charges_more():
    season = after_round(after_round(short_season()), hits=[("A", "B", 1)])
    deals = list(shop.on_offer(season, season.teams["A"]))
    assert [(deal.trade, deal.price) for deal in deals] == [(Trade.REPAIR, 150)]


def test_deals_can_be_taken_back_until_the_shop_shuts():
    season = after_deal(short_season(), "buy", "blower")
    assert shop.take_back(season) == short_season()
    with pytest.raises(RefusedError):
        shop.take_back(begin_round(season))
    with pytest.raises(RefusedError, match="shut"):
        after_deal(begin_round(season), "sell", "rockets")


def test_a_sensible_shopper_mends_a_crippled_car_first_and_leaves_what_would_slow_it():
    season = spend(with_team(short_season(), "A", damage=2, money=200), "A")
    assert [deal.trade for deal in season.deals] == [Trade.REPAIR, Trade.REPAIR]
    assert bought(spend(with_team(short_season(), "A", money=500), "A"), "A") == ["blower"]


def test_a_brawler_buys_what_a_brawler_likes():
    season = with_team(short_season(), "B", money=500)
    assert season.teams["B"].rival.style == "brawler"
    assert "blower" not in bought(spend(season, "B"), "B")
    assert {"spikes", "frame"} & set(bought(spend(season, "B"), "B"))


def test_a_brawler_does_not_sell_its_spikes_to_go_faster():
    spiked = SALOON.model_copy(update={"gear": ("spikes",)})
    season = spend(with_team(short_season(), "B", car=spiked, money=1400), "B")
    assert "spikes" in team_now(season, "B").items
    season = spend(with_team(short_season(), "A", car=spiked, money=1400), "A")
    assert "spikes" not in team_now(season, "A").items
    assert team_now(season, "A").car.speed == 4


def test_the_bottom_of_the_table_shops_first():
    season = rivals_spend(after_round(short_season(), order="AHGFEDBC"))
    assert season.deals[0].who == "C"


@settings(max_examples=25)
@given(st.lists(st.integers(0, 20), max_size=12))
def test_no_run_of_deals_makes_debt_or_an_impossible_car(picks):
    season = with_team(short_season(), "A", damage=3, spent={"rockets": 2}, money=2500)
    for pick in picks:
        team = team_now(season, "A")
        deals = [d for d in shop.on_offer(season, team) if not shop.objection(season, team, d)]
        if deals:
            season = shop.make(season, deals[pick % len(deals)])
    team = team_now(season, "A")
    assert 0 <= team.money == 2500 - sum(deal.price for deal in season.deals)
    assert 0 <= team.damage < season.build(team).hull
    assert set(team.spent) <= set(team.items)
