"""Whole games under the full rules: what people are shown, the ace, and odd cars and rules."""

from dataclasses import replace
from random import Random

import pytest

from racetui.engine.corrections import Correction
from racetui.engine.drivers import at_random
from racetui.engine.events import Event, Weight
from racetui.engine.game import Game
from racetui.engine.journal import Chosen, Rollers, Seating
from racetui.engine.prompts import percent
from racetui.engine.simulation import play_out
from racetui.games.car.ai import npc
from racetui.games.car.ai.ace import advise, chance
from racetui.games.car.events import EventKind
from racetui.games.car.questions.fork import WhichWay
from racetui.games.car.questions.prize import TakePrize
from racetui.games.car.text.commentary import narrate
from racetui.games.car.text.phrases import BASH_LOST, BASH_TIED, BASH_WON, HARD_HIT, HIT, MISS
from racetui.games.car.viewing import view
from tests.games.car.full_rules.situations import (
    BEND,
    HAIRPIN,
    RULES,
    STRAIGHT,
    circuit,
    declared,
    house,
    planning,
    road,
    with_lengths,
)
from tests.games.car.situations import car
from tests.games.car.test_any_race import TRACKS, odd_car
from tests.support import ROOT, new_game, prepared


@pytest.mark.parametrize("track", ["scrapyard", "tanker-run"])
def test_every_question_has_odds_that_add_up_and_advice_for_each_option(track):
    game = new_game(track, 4, edition=2)
    game.run()
    while not game.result:
        before, asked = game.state.copy(), game.prompt()
        advice = game.mode.advise(game.state, game.choice)
        assert game.state == before
        assert sorted(advice.chances) == sorted(offer.option for offer in asked.offers)
        assert all(0 <= each <= 1 for each in advice.chances.values())
        assert len(advice.reason) <= 76
        assert len({offer.label for offer in asked.offers}) == len(asked.offers)
        for offer in asked.offers:
            assert len(offer.parts) == len(asked.parts)
            if offer.prospect:
                shares = (offer.prospect.better, offer.prospect.same, offer.prospect.worse)
                assert (sum(shares), min(shares) > -1e-9) == (pytest.approx(1), True)
        in_view = {offer.parts[:1] for offer in asked.offers if not offer.is_folded}
        assert len(in_view) <= 5
        assert not asked.default_offer.is_folded
        game.choose(advice.option)
        game.run()
    asked = [
        each for each in game.journal.entries if isinstance(each, Chosen) and len(each.options) > 1
    ]
    plans = [each for each in asked if each.who == "A" and each.key.split("/")[1] == "plan"]
    assert 0 < len(plans) <= game.turn


def test_the_view_shows_a_rivals_intent_and_keeps_a_persons_secret():
    race = with_lengths(circuit(car(), car(), car(size=1), sections=[STRAIGHT, HAIRPIN]), A=2)
    seen = view(declared(race, "B", C="pass+feint"))
    assert [(each.intent, each.target) for each in seen.cars.values()] == [
        ("Hold", ""),
        ("In secret", ""),
        ("Pass + Feint", "B"),
    ]
    assert seen.cars["A"].lengths == 2
    assert [(each.kind, each.limit, each.ends_at) for each in seen.coming] == [
        ("hairpin", 2, "checkpoint"),
        ("straight", None, ""),
        ("hairpin", 2, ""),
        ("straight", None, ""),
    ]


def test_odds_against_a_car_that_may_not_be_the_target_say_so():
    race = circuit(car(), car(), car())
    assert "If it gets by, you face A" in planning(race, "C", B="pass").prompt().details[0]


def test_a_bruiser_ahead_is_named_and_makes_the_wide_line_the_better_one():
    lines = {}
    for behaviours in ("pass/pass/pass", "bash/bash/pass"):
        race = circuit(car("spiked-ram", size=5, lane=1, behaviours=behaviours), car(), car())
        asked = planning(race, "B").prompt()
        hurt = {each.option: each.prospect for each in asked.offers}["pass"]
        lines[behaviours] = (hurt.risk, "bruiser" in " ".join(asked.details))
    assert lines == {"pass/pass/pass": ("held off", False), "bash/bash/pass": ("rammed", True)}


def test_a_stronger_gun_makes_a_much_better_card():
    chances = []
    for gun in ("twin-50s", "flamethrower"):
        offers = planning(circuit(car(lane=1), car(gun)), "B").prompt().offers
        chances.append(next(each.chance for each in offers if each.option == f"shoot:{gun}"))
    assert chances[1] > chances[0] + 0.25


def test_once_a_car_has_a_plan_a_hit_between_npcs_is_routine_and_a_wreck_is_not():
    race = circuit(car(), car(), car())
    hit = Event(EventKind.SHOT, "R9", "C", "B", amount=3, detail="Twin 50s")
    assert narrate(race, hit).weight is Weight.DRAMATIC
    race.cars["A"].has_plan = True
    assert narrate(race, hit).weight is Weight.ROUTINE
    assert narrate(race, replace(hit, other="A")).weight is Weight.DRAMATIC
    assert narrate(race, replace(hit, kind=EventKind.WRECK)).weight is Weight.DRAMATIC


def test_every_way_of_telling_a_shot_or_a_bash_names_both_cars():
    for told in (MISS, HIT, HARD_HIT, BASH_WON, BASH_TIED, BASH_LOST):
        assert all("{who}" in way and "{other}" in way for way in told.ways)


def test_a_fork_shows_the_chance_of_coming_through_unhurt():
    race = road(car(side="pursued"), car(side="pursuer"))
    offers = WhichWay(race, race.cars["A"]).prompt().offers
    # Control 3 on four dice is short by two or more in 5 of 16 ways.
    assert [each.prospect.chance for each in offers] == pytest.approx([11 / 16, 1, 1])


def test_an_item_that_pays_each_lap_says_checkpoint():
    assert "from each checkpoint" in RULES.item_card("old-hand")


def test_a_push_that_is_then_overtaken_counts_as_worse():
    race = circuit(car(lane=1), car(behaviours="pass/pass/pass"))
    race.cars["B"].speed = 12
    shown = {each.option: each.prospect for each in planning(race, "A", B="pass").prompt().offers}
    assert (shown["push"].worse, shown["push"].risk) == (pytest.approx(1), "overtaken")


def test_a_card_leaves_no_large_risk_out():
    race = circuit(car(dice=6), car(speed=6), sections=[STRAIGHT, HAIRPIN])
    shown = {each.option: each.prospect for each in planning(race, "A", B="pass").prompt().offers}
    assert all(each.worse - each.risk_chance < 0.05 for each in shown.values())
    assert (shown["hold"].risk, shown["hold+6"].risk) == ("overtaken", "set back")


def test_a_stake_over_the_limit_is_warned_of():
    race = circuit(car(), car(dice=6), sections=[STRAIGHT, HAIRPIN])
    gauges = {offer.option: offer.gauge for offer in planning(race, "B").prompt().offers}
    # Control 2 on three dice fails in 4 of 8 ways.
    assert (gauges["pass+6"].limit, gauges["pass+6"].warning) == (2, "50% to skid in the hairpin")
    assert gauges["pass+2"].warning == ""


def test_a_card_that_a_free_one_outdoes_stays_out_of_the_hand():
    offers = planning(circuit(car(size=6), car(size=1)), "B").prompt().offers
    assert {each.parts[0] for each in offers if each.is_folded} == {"Bash"}


def test_a_hand_has_a_way_past_even_when_holding_is_likelier_to_take_the_place():
    race = circuit(car(speed=6), car(speed=1), car(speed=1, savvy=1, dice=0))
    offers = planning(race, "C", B="wide").prompt().offers
    shown = {each.parts[0]: each.prospect.better for each in offers if not each.is_folded}
    assert shown["Hold"] > shown["Pass"] + 0.1


def test_at_the_flag_the_ace_goes_wide_of_a_long_lead_with_all_that_it_has():
    race = with_lengths(circuit(car(lane=1), car(dice=6), sections=[BEND], laps=1), A=3)
    assert advise(race, planning(race, "B").choice()).option == "wide+6"


def test_the_coach_quotes_the_cards_own_figures():
    race = circuit(car(lane=1), car(dice=6), sections=[BEND], laps=1)
    question = planning(race, "B")
    shown = {each.option: percent(each.chance or 0) for each in question.prompt().offers}
    assert (
        question.why("pass+6")
        == f"Take 1st: {shown['pass+6']}, against {shown['pass']} without dice."
    )


def test_at_the_flag_the_coachs_chance_is_the_chance_of_keeping_the_lead():
    race = circuit(car(lane=1), car(behaviours="pass/pass/pass"), sections=[STRAIGHT], laps=1)
    # Four dice at least match three in 99 of 128 ways.
    chances = advise(race, planning(race, "A", B="pass").choice()).chances
    assert chances["hold"] == pytest.approx(99 / 128, abs=0.001)


def test_the_coachs_estimate_grows_with_the_spot_the_lengths_and_the_dice():
    race = circuit(car(dice=3), car(dice=3), car(dice=3), car(dice=3))
    race.go_to(4)
    plain = chance(race, "A")
    assert plain > chance(race, "B") > chance(race, "D")
    clear = chance(with_lengths(race, A=3), "A")
    race.cars["A"].dice = 9
    assert plain < clear < chance(race, "A")


def test_the_rulebook_has_every_manoeuvre_in_the_order_that_b5_goes_by():
    book = (ROOT / "docs/rules/race.md").read_text(encoding="utf-8")
    places = [book.index(f"| {card.name} | {card.card()} |") for card in RULES.manoeuvres.values()]
    assert places == sorted(places)


OPTIONAL_RULES = ("plans", "lengths", "manoeuvres", "limits", "checkpoints", "destination")


def odd_game(random):
    ready = prepared(random.choice(TRACKS), edition=2)
    rules = house(
        switches={
            "hits_cost_speed": random.random() < 0.5,
            "cap_bonus_dice": random.random() < 0.5,
            "bonus_dice_lost_on": random.choice(["1-6", "4-6", ""]),
            **{each: random.random() < 0.6 for each in OPTIONAL_RULES},
        },
        dice={"success": random.choice(["1-3", "1-6", "6"])},
        events=random.choice([{}, {"blowout": "2-3", "free_pass": "7-8"}]),
        lengths={"most": random.choice([0, 3, 9])},
        checkpoints={"every": random.choice([1, 4]), "prizes": random.choice([0, 3])},
    )
    entries = tuple(
        each.model_copy(update={"car": odd_car(random)}) for each in ready.setup.entries
    )
    setup = ready.setup.model_copy(update={"rules": rules, "entries": entries})
    drivers = ["human", "npc", "random", "ace"]
    seats = {who: random.choice(drivers) for who in ready.seats} | {"A": "human"}
    return Game(ready.mode, setup, random.randrange(1000), Seating(seats, Rollers.PROGRAM))


def play_oddly(seed):
    random = Random(seed)
    game = odd_game(random)
    for _ in range(150):
        for _ in range(random.randrange(8)):
            game.step()
        if game.result:
            return game
        if game.choice:
            asked, act = game.prompt(), random.random()
            game.mode.advise(game.state, game.choice)
            if act < 0.2:
                field = random.choice(game.mode.editable_fields(game.state))
                sheet = odd_car(random).model_dump(mode="json") if field.adds_runner else None
                value = random.choice(list(field.values))
                game.correct(Correction(field.who, field.field, value, sheet))
            elif act < 0.3:
                game.reseat({game.choice.who: random.choice(["human", "npc", "ace"])})
            else:
                game.choose(random.choice([asked.default, random.choice(game.choice.options)]))
        assert game.mode.broken_invariants(game.state) == []
    game.reseat(dict.fromkeys(game.seating.seats, "npc"))
    game.run()
    return game


@pytest.mark.parametrize("seed", range(8))
def test_odd_cars_house_rules_corrections_and_changes_of_driver_break_nothing(seed):
    assert play_oddly(seed).result is not None


def test_the_highlighted_prize_is_one_that_the_car_can_use():
    race = circuit(car(), car("twin-50s"))
    race.prizes = ("broadside", "getaway")
    assert [TakePrize(race, each).default() for each in race.cars.values()] == [
        "getaway",
        "broadside",
    ]


@pytest.mark.parametrize(
    ("switch", "event"),
    [
        ("plans", "plan"),
        ("lengths", "lengths"),
        ("manoeuvres", "manoeuvre"),
        ("limits", "too-fast"),
        ("checkpoints", "checkpoint"),
        ("destination", "cut-off"),
    ],
)
def test_each_optional_rule_can_be_switched_on_alone_and_off_alone(switch, event):
    def happens(**switches):
        ready = prepared("jackal-country" if switch == "destination" else "corkscrew", edition=2)
        setup = ready.setup.model_copy(update={"rules": house(switches=switches)})
        games = (
            play_out(ready.mode, ready.mode.start(setup), seed, {"A": at_random}, npc.drive)
            for seed in range(8)
        )
        return any(each.kind == event for game in games for each in game.events)

    assert happens(**dict.fromkeys(OPTIONAL_RULES, False) | {switch: True})
    assert not happens(**{switch: False})
