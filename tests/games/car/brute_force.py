"""Plays a piece of the real rules in every way that its dice can fall."""

from fractions import Fraction
from functools import cache
from math import comb

from racetui.engine.questions import Choice, ChoiceGroup, Roll


@cache
def _counts(dice, hits):
    one = Fraction(len(hits), 6)
    chances = {n: comb(dice, n) * one**n * (1 - one) ** (dice - n) for n in range(dice + 1)}
    return {count: float(chance) for count, chance in chances.items() if chance}


def _outcomes(pool):
    if hasattr(pool, "hits"):
        return _counts(pool.dice, pool.hits)
    return dict.fromkeys(range(1, 7), 1 / 6)


def _with_npcs(race, steps, who, npc):
    """The rules, with the NPC driver's rolls in place of the choices of all cars but one."""
    answer = None
    while True:
        try:
            asked = steps.send(answer)
        except StopIteration:
            return
        if isinstance(asked, ChoiceGroup):
            (only,) = asked.choices
            answer = [(yield only)]
        elif isinstance(asked, Choice) and asked.who != who:
            answer = yield from npc(race, asked)
        else:
            answer = yield asked


def _first_open_question(race, begin, who, npc, answers):
    """A copy of the race after these answers, and the next question, if there is one."""
    twin, left, answer = race.copy(), list(answers), None
    steps = _with_npcs(twin, begin(twin), who, npc)
    try:
        while True:
            asked, answer = steps.send(answer), None
            if isinstance(asked, Choice | Roll):
                if not left:
                    return twin, asked
                answer = left.pop(0)
    except StopIteration:
        return twin, None


def best_worth(race, begin, who, npc, worth, answers=()):
    """The expected `worth` of the race at the end, if `who` always chooses as well as it can."""
    twin, asked = _first_open_question(race, begin, who, npc, answers)
    if asked is None:
        return worth(twin)

    def after(answer):
        return best_worth(race, begin, who, npc, worth, (*answers, answer))

    if isinstance(asked, Choice):
        return max(map(after, asked.options))
    return sum(chance * after(outcome) for outcome, chance in _outcomes(asked.pool).items())


def endings(race, begin, who, npc, choose, answers=(), chance=1.0):
    """Every race that can result, with its chance. `choose` answers for `who`."""
    twin, asked = _first_open_question(race, begin, who, npc, answers)
    if asked is None:
        yield chance, twin
        return
    ways = {choose(asked): 1.0} if isinstance(asked, Choice) else _outcomes(asked.pool)
    for answer, likelihood in ways.items():
        yield from endings(race, begin, who, npc, choose, (*answers, answer), chance * likelihood)
