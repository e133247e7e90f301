"""Whole games of edition 2: what people are shown and asked, the ace, and odd cars and rules."""

import re
from dataclasses import replace
from random import Random

import pytest

from racetui.engine.corrections import Correction
from racetui.engine.events import Event, Weight
from racetui.engine.game import Game
from racetui.engine.journal import Chosen, Rollers, Seating
from racetui.engine.questions import Choice
from racetui.games.car.ai.planner.driver import advise, chance
from racetui.games.car.events import EventKind
from racetui.games.car.text.commentary import narrate
from racetui.games.car.text.phrases import BASH_LOST, BASH_TIED, BASH_WON, HARD_HIT, HIT, MISS
from racetui.games.car.text.plan_prompts import prompt
from racetui.games.car.viewing import view
from tests.games.car.edition2.situations import (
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
        assert list(advice.chances) == [offer.option for offer in asked.offers]
        assert all(0 <= each <= 1 for each in advice.chances.values())
        assert len(advice.reason) <= 76
        assert len({offer.label for offer in asked.offers}) == len(asked.offers)
        for offer in asked.offers:
            assert len(offer.parts) == len(asked.parts)
            if game.choice.purpose not in ("prize", "order"):
                assert sum(chance for _, chance in offer.outcomes) == pytest.approx(1)
        game.choose(advice.option)
        game.run()
    assert sum(isinstance(e, Chosen) and e.by == "human" for e in game.journal.entries) <= (
        30 if game.state.on_road else 25
    )


def test_the_view_shows_a_rivals_intent_and_keeps_a_persons_secret():
    race = with_lengths(circuit(car(), car(), car(size=1), sections=[STRAIGHT, HAIRPIN]), A=2)
    seen = view(declared(race, "B", C="pass+feint"))
    assert [(each.intent, each.target) for each in seen.cars.values()] == [
        ("Hold", ""),
        ("in secret", ""),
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
    assert "if it gets by you face A" in prompt(*planning(race, "C", B="pass")).details[0]
    assert "which Holds" in prompt(*planning(race, "C")).details[0]


def test_a_call_that_the_odds_leave_out_but_may_fall_on_you_is_named():
    race = circuit(car(), car(), car(size=4))
    assert "Then maybe C (Ram)." in prompt(*planning(race, "A", B="pass", C="pass+ram")).details[0]
    assert "maybe" not in prompt(*planning(race, "A", B="pass", C="hold")).details[0]


def test_a_dodge_that_cannot_keep_the_spot_is_headed_by_the_chance_of_no_damage():
    headings = set()
    for seed in range(20):
        game = new_game("corkscrew", seed, edition=2)
        game.run()
        while not game.result:
            asked = game.prompt()
            if asked.chance_of == "No damage":
                for offer in asked.offers:
                    hurt = sum(p for how, p in offer.outcomes if re.search("damage|wrecked", how))
                    assert offer.chance == pytest.approx(1 - hurt)
                return
            headings.add(asked.chance_of)
            game.choose(asked.default)
            game.run()
    pytest.fail(f"only {headings}")


def test_once_a_car_has_a_plan_a_hit_between_npcs_is_routine_and_a_wreck_is_not():
    race = circuit(car(), car(), car())
    hit = Event(EventKind.SHOT, "R9", "C", "B", amount=3, detail="Twin 50s")
    assert narrate(race, hit).weight is Weight.DRAMATIC
    race.cars["A"].plan = "hold"
    assert narrate(race, hit).weight is Weight.ROUTINE
    assert narrate(race, replace(hit, other="A")).weight is Weight.DRAMATIC
    assert narrate(race, replace(hit, kind=EventKind.WRECK)).weight is Weight.DRAMATIC


def test_every_way_of_telling_a_shot_or_a_bash_names_both_cars():
    for told in (MISS, HIT, HARD_HIT, BASH_WON, BASH_TIED, BASH_LOST):
        assert all("{who}" in way and "{other}" in way for way in told.ways)


def test_a_fork_says_what_its_risky_way_does_above_the_odds():
    race = road(car(side="pursued"), car(side="pursuer"))
    asked = prompt(race, Choice("A", "fork", tuple(RULES.forks)))
    assert asked.details[0].startswith("Shortcut: 2 sections nearer, Control 3.")


def test_an_item_that_pays_each_lap_says_checkpoint():
    assert "from each checkpoint" in RULES.item_card("old-hand")


def test_a_push_that_is_then_overtaken_counts_as_forced_back():
    race = circuit(car(lane=1), car(behaviours="pass/pass/pass"))
    race.cars["B"].speed = 12
    shown = {
        each.option: dict(each.outcomes) for each in prompt(*planning(race, "A", B="pass")).offers
    }
    assert shown["push"] == pytest.approx({"forced back": 1})


@pytest.mark.parametrize(("call", "plan"), [("pass", "hold+2"), ("pass+feint", "hold")])
def test_the_highlighted_hold_stakes_nothing_against_a_feint(call, plan):
    race = with_lengths(circuit(car(dice=6), car(size=1)), A=RULES.lengths.most)
    assert prompt(*planning(race, "A", B=call)).default == plan


def test_a_pass_promises_no_more_lengths_than_house_rules_allow():
    race = circuit(car(lane=1), car(), rules=house(lengths={"most": 2}))
    notes = {offer.option: offer.note for offer in prompt(*planning(race, "B")).offers}
    assert "earns 2 lengths" in notes["wide"]


def test_a_stake_over_the_limit_is_warned_of():
    race = circuit(car(), car(dice=4), sections=[STRAIGHT, HAIRPIN])
    notes = {offer.option: offer.note for offer in prompt(*planning(race, "B")).offers}
    # Control 2 on three dice fails in 4 of 8 ways.
    assert notes["inside+4"].startswith("over the limit of 2: 50% to skid")
    assert "limit" not in notes["inside+2"]


def test_at_the_flag_the_ace_goes_wide_of_a_block_with_all_that_it_has():
    race = circuit(car(lane=1), car(dice=6, size=2), sections=[BEND], laps=1)
    assert advise(*planning(race, "B", A="hold+block")).option in ("wide+6", "wide+feint+6")


def test_at_the_flag_the_coachs_chance_is_the_chance_of_keeping_the_lead():
    race = circuit(car(lane=1), car(behaviours="pass/pass/pass"), sections=[STRAIGHT], laps=1)
    # Four dice at least match three in 99 of 128 ways.
    chances = advise(*planning(race, "A", B="pass")).chances
    assert chances["hold"] == pytest.approx(99 / 128, abs=0.001)


def test_the_coachs_estimate_grows_with_the_spot_the_lengths_and_the_dice():
    race = circuit(car(dice=3), car(dice=3), car(dice=3), car(dice=3))
    race.go_to(4)
    plain = chance(race, "A")
    assert plain > chance(race, "B") > chance(race, "D")
    clear = chance(with_lengths(race, A=3), "A")
    race.cars["A"].dice = 9
    assert plain < clear < chance(race, "A")


def test_the_rulebook_has_every_rule_manoeuvre_and_prize():
    book = (ROOT / "docs/rules/race-2.md").read_text(encoding="utf-8")
    assert re.findall(r"### (\w+)\.", book) == [f"R{n}" for n in range(17, 29)]
    for cards in (RULES.manoeuvres, RULES.prizes):
        places = [book.index(f"| {card.name} |") for card in cards.values() if "+" not in card.name]
        assert places == sorted(places), "B5 and B6 go by the order of these tables"


def odd_game(random):
    ready = prepared(random.choice(TRACKS), edition=2)
    rules = house(
        switches={
            "hits_cost_speed": random.random() < 0.5,
            "cap_bonus_dice": random.random() < 0.5,
            "bonus_dice_lost_on": random.choice(["1-6", "4-6", ""]),
        },
        dice={"success": random.choice(["1-3", "1-6", "6"])},
        events=random.choice([{}, {"opening": 10, "free_pass": "7-8"}]),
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


@pytest.mark.parametrize("seed", range(3))
def test_odd_cars_house_rules_corrections_and_changes_of_driver_break_nothing(seed):
    assert play_oddly(seed).result is not None


@pytest.mark.parametrize(("speed", "highlighted"), [(5, "turbo"), (6, "nerve")])
def test_the_highlighted_prize_is_one_that_the_car_can_use(speed, highlighted):
    race = circuit(car(), car())
    race.cars["A"].speed = speed
    assert prompt(race, Choice("A", "prize", ["turbo", "nerve"])).default == highlighted
