"""Plans, calls and outcomes in a few words each."""

from racetui.dice.d6 import dice_in_words
from racetui.engine.prompts import ordinal
from racetui.games.car.choices import Call, split
from racetui.games.car.forecast.outcomes import Chances, Outcome
from racetui.games.car.rules.fighting import toughness
from racetui.games.car.rules.manoeuvres import in_play
from racetui.games.car.rules.plans import SECRET, Move, Plan, item_of, plan_of
from racetui.games.car.schema.manoeuvres import ManoeuvreCall
from racetui.games.car.state import Car, Race
from racetui.games.car.text.phrases import short

NO_PLAY = "None"

_MOVES = {
    Move.HOLD: "Hold",
    Move.MOVE_IN: "Hold, move in",
    Move.MOVE_OUT: "Hold, move out",
    Move.PUSH: "Push",
    Move.INSIDE: "Inside",
    Move.OUTSIDE: "Outside",
    Move.WIDE: "Wide",
    Move.BASH: "Bash",
    Move.DROP_BACK: "Drop Back",
}
_CALLS: dict[str, str] = {
    Call.HOLD: "Hold",
    Call.PASS: "Pass",
    Call.WIDE: "Wide",
    Call.DROP_BACK: "Drop Back",
    Call.PUSH: "Push",
    SECRET: "in secret",
}

Labelled = tuple[tuple[str, float], ...]
"""Outcomes in words, best first, each with its chance."""


def move_name(race: Race, plan: Plan) -> str:
    if plan.weapon:
        return f"Fire {short(race.setup.rules.item(plan.weapon).name)}"
    return _MOVES[plan.move]


def play_name(race: Race, play: str) -> str:
    """The name of a manoeuvre, a boost or a drop. Empty for none."""
    rules = race.setup.rules
    if item := item_of(play):
        return short(rules.item(item).name)
    return short(rules.manoeuvres[play].name) if play else ""


def plan_name(race: Race, plan: Plan) -> str:
    """A whole plan, such as "Outside + Feint, 4 dice"."""
    name = " + ".join(filter(None, [move_name(race, plan), play_name(race, plan.play)]))
    return f"{name}, {dice_in_words(plan.stake)}" if plan.stake else name


def intent(race: Race, car: Car) -> str:
    """What a car has shown that it will do this turn."""
    if car.plan:
        return plan_name(race, plan_of(car.plan))
    call, weapon = split(car.call)
    if weapon:
        return f"Fire {short(race.setup.rules.item(weapon).name)}"
    card = in_play(race, car.play)
    if card and card.call in (ManoeuvreCall.BASH, ManoeuvreCall.SHOOT):
        return card.name
    return f"{_CALLS[call]} + {card.name}" if card else _CALLS[call]


def _labelled(ranked: list[tuple[tuple[int, str], float]]) -> Labelled:
    totals: dict[tuple[int, str], float] = {}
    for rank, chance in ranked:
        totals[rank] = totals.get(rank, 0.0) + chance
    return tuple((label, min(totals[n, label], 1.0)) for n, label in sorted(totals))


def _harm(race: Race, car: Car, outcome: Outcome, by_amount: bool) -> tuple[int, str] | None:
    """The worst that an outcome does to a car, with its rank. A higher rank is worse."""
    if outcome.damage >= toughness(race, car):
        return 99, "wrecked"
    if outcome.damage:
        return (10 + outcome.damage, f"{outcome.damage} damage") if by_amount else (10, "damaged")
    if outcome.spots < 0 and race.pack[-1] != car.who:
        return 9, "forced back"
    return None


def outcomes_of_plan(race: Race, car: Car, plan: Plan, chances: Chances) -> Labelled:
    """What a plan, or pressing on, may come to. Each outcome is named for its largest part."""
    place = race.pack.index(car.who) + 1

    def rank(outcome: Outcome) -> tuple[int, str]:
        if outcome.won and plan.move is Move.DROP_BACK:
            return 0, "get behind"
        if harm := _harm(race, car, outcome, by_amount=False):
            return harm
        if outcome.won and plan.move is not Move.PUSH and (race.on_road or not outcome.spots):
            return 0, "hit" if plan.weapon or plan.move is Move.BASH else "get by"
        if outcome.spots > 0:
            return -outcome.spots, f"take {ordinal(place - outcome.spots)}"
        if outcome.closed > 0:
            return 1, "close up"
        if outcome.lengths > 0:
            return 2, "pull away"
        if outcome.lengths < 0 and car.lengths:
            return 4, "lose lengths"
        return 3, "safe" if race.on_road else f"stay {ordinal(place)}"

    return _labelled([(rank(outcome), chance) for outcome, chance in chances.items()])


def outcomes_of_defence(race: Race, car: Car, chances: Chances) -> Labelled:
    """What a defence or a Control roll may come to: safe, forced back, each amount of damage."""

    def rank(outcome: Outcome) -> tuple[int, str]:
        if harm := _harm(race, car, outcome, by_amount=True):
            return harm
        return (1, "lose lengths") if outcome.lengths < 0 and car.lengths else (0, "safe")

    return _labelled([(rank(outcome), chance) for outcome, chance in chances.items()])
