"""The odds in prompts, against a count of every way in which the real rules and NPC can go."""

from collections import Counter
from functools import cache
from itertools import product

import pytest

from racetui.engine.questions import Choice, ChoiceGroup, Roll
from racetui.games.car.ai.npc import drive
from racetui.games.car.choices import Attempt
from racetui.games.car.rules.calls import resolve
from racetui.games.car.rules.fighting import bash, take_control
from racetui.games.car.rules.passing import challenge
from racetui.games.car.rules.start import start
from tests.games.car.situations import (
    CURVE,
    STRAIGHT,
    calling,
    car,
    circuit,
    house,
    pursued,
    pursuer,
    road,
)

CONTEST = {"overtake": True, "side-by-side": False, "held-off": False, "skid": False}


@cache
def counted(dice, hits):
    """Every throw of so many dice, by how many of them show `hits`."""
    throws = Counter(sum(f in hits for f in faces) for faces in product(range(1, 7), repeat=dice))
    return {count: ways / 6**dice for count, ways in throws.items()}


def outcomes(pool):
    if hasattr(pool, "hits"):
        return counted(pool.dice, pool.hits)
    return dict.fromkeys(range(1, 7), 1 / 6)


def flattened(race, steps, mine):
    """The rules as rolls and events. `mine` are one car's options; the NPC has the rest."""

    def decide(choice):
        if choice.who == mine["who"]:
            return mine.get(choice.purpose, choice.options[0])
        return (yield from drive(race, choice))

    answer = None
    while True:
        asked = steps.send(answer)
        if isinstance(asked, Choice):
            answer = yield from decide(asked)
        else:
            answer = yield asked


def brute_force(race, begin, mine, verdict, thrown=()):
    twin, left, answer = race.copy(), list(thrown), None
    steps = flattened(twin, begin(twin), mine)
    while True:
        asked, answer = steps.send(answer), None
        if not isinstance(asked, Roll):
            if (worth := verdict(asked)) is not None:
                return worth
        elif left:
            answer = left.pop(0)
        else:
            return sum(
                chance * brute_force(race, begin, mine, verdict, (*thrown, outcome))
                for outcome, chance in outcomes(asked.pool).items()
            )


def offers_at(race, begin, purpose, *answers):
    """The chances shown at the first choice with this purpose, after these answers."""
    twin, left, answer = race.copy(), list(answers), None
    steps = begin(twin)
    while True:
        asked, answer = steps.send(answer), None
        if isinstance(asked, ChoiceGroup):
            asked = asked.choices[0]
        if isinstance(asked, Choice) and asked.purpose == purpose and not left:
            return {offer.option: offer.chance for offer in asked.facts.prompt().offers}
        if isinstance(asked, Choice | Roll):
            answer = left.pop(0)


def b_passes(race):
    return challenge(race, Attempt(race.cars["B"], race.cars["A"]))


def passer_won(event):
    return CONTEST.get(getattr(event, "kind", None))


def passed_or_lost(event):
    """The defender's own choice, once it has won, is beside the point."""
    return False if getattr(event, "rule", "") == "N4" else passer_won(event)


def margin_of(kind):
    return lambda event: event.amount > 0 if getattr(event, "kind", "") == kind else None


@pytest.mark.parametrize(
    "race",
    [
        circuit(car(savvy=2, dice=2), car(savvy=2, dice=2)),
        circuit(car("nitro", savvy=2, speed=2, dice=2), car(savvy=2, dice=1)),
        circuit(car(savvy=2, tech=4, dice=2), car(savvy=2, dice=2), sections=[CURVE], laps=1),
        circuit(car(savvy=1, dice=2), car(savvy=1, dice=2), rules=house(dice={"success": "1-2"})),
        road(pursued("nitro", savvy=1, speed=2, dice=2), pursuer(savvy=2, dice=1)),
    ],
)
def test_each_amount_of_bonus_dice_on_a_pass(race):
    for spent, shown in offers_at(race, b_passes, "bonus", "inside").items():
        mine = {"who": "B", "bonus": spent}
        assert shown == pytest.approx(brute_force(race, b_passes, mine, passed_or_lost))


def test_each_side_counts_nails_and_a_one_off_modifier():
    race = circuit(car("box-of-nails", "mine", savvy=1, dice=1), car(savvy=1, tech=2))
    race.cars["B"].modifier = 1
    for side, shown in offers_at(race, b_passes, "side").items():
        mine = {"who": "B", "side": side}
        assert shown == pytest.approx(brute_force(race, b_passes, mine, passed_or_lost))


def test_nitro():
    race = circuit(car(savvy=2, dice=2), car("nitro", savvy=2))
    for boost, shown in offers_at(race, b_passes, "boost", "inside").items():
        mine = {"who": "B", "boost": boost}
        assert shown == pytest.approx(brute_force(race, b_passes, mine, passed_or_lost))


def test_a_drop():
    race = circuit(car("box-of-nails"), car(tech=1, dice=2))

    def stopped(event):
        return {"skid": True, "steady": False}.get(getattr(event, "kind", None))

    expected = brute_force(race, b_passes, {"who": "A", "drop": "box-of-nails"}, stopped)
    assert offers_at(race, b_passes, "drop", "inside")["box-of-nails"] == pytest.approx(expected)


@pytest.mark.parametrize(
    ("race", "call", "verdict"),
    [
        (circuit(car(savvy=2, dice=2), car(savvy=2)), "pass", passed_or_lost),
        (circuit(car(savvy=2, dice=2), car(savvy=3)), "wide", passed_or_lost),
        (
            circuit(car(), car("tail-gun", tech=1), car(dice=2)),
            "tail-gun:tail-gun",
            margin_of("shot"),
        ),
        (road(pursued(), pursuer(), pursued(savvy=2, dice=2)), "drop-back", margin_of("drop-back")),
    ],
)
def test_calls(race, call, verdict):
    choice = calling(race, "B")
    shown = next(offer.chance for offer in choice.facts.prompt().offers if offer.option == call)
    race.cars["B"].call = call
    expected = brute_force(race, lambda r: resolve(r, r.cars["B"]), {"who": "B"}, verdict)
    assert shown == pytest.approx(expected)


def test_a_bash_after_winning():
    race = circuit(car(savvy=2, dice=2), car(savvy=2))
    shown = offers_at(race, b_passes, "won", "inside", 2, 0, 0)

    def begin(twin):
        return bash(twin, twin.cars["B"], twin.cars["A"], run=2)

    assert shown["bash"] == pytest.approx(brute_force(race, begin, {"who": "B"}, margin_of("bash")))


def test_defence_and_control_need_only_match_the_number():
    race = circuit(car(dice=1), car(), sections=[STRAIGHT])
    assert offers_at(race, b_passes, "bonus", "inside", 2) == {0: 4 / 8, 1: 11 / 16}
    control = offers_at(race, lambda r: take_control(r, r.cars["A"], 4), "bonus")
    assert control == {0: 1 / 16, 1: 6 / 32}


def test_pole_position_shares_a_tie_fairly():
    race = circuit(car(savvy=1, dice=1), car(savvy=1, dice=1), car(savvy=2))
    for spent, shown in offers_at(race, start, "bonus").items():
        rivals = [(1 + n, p) for n, p in counted(1, (1, 2)).items()]
        expected = sum(
            p * pa * pb * pc / [a, b, c].count(a)
            for dice, p in rivals
            for (a, pa), (b, pb), (c, pc) in product(
                *(counted(n, (1, 2, 3)).items() for n in (1 + spent, dice, 2))
            )
            if a == max(a, b, c)
        )
        assert shown == pytest.approx(expected)
