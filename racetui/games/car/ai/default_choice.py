"""The option that a prompt highlights. It prefers to save dice, pass inside and attack late."""

from collections.abc import Callable
from math import fsum

from racetui.engine.lineup import Side
from racetui.engine.questions import Choice, Option
from racetui.games.car.choices import (
    NO,
    YES,
    Act,
    Attempt,
    Call,
    ChoiceKind,
    Direction,
    PendingRoll,
    RollKind,
    split,
)
from racetui.games.car.forecast import odds
from racetui.games.car.rules.calls import draft_dice
from racetui.games.car.rules.fighting import toughness
from racetui.games.car.rules.lanes import hazard_ahead, lane_after
from racetui.games.car.state import Car, Race

LATE = 4
"""With this many sections to go, it is time to spend what has been saved."""
WRECK = 10.0
"""What a wreck is taken to cost, in spots."""


def sensible(race: Race, choice: Choice) -> Option:
    if len(choice.options) == 1:
        return choice.options[0]
    return _DEFAULTS[choice.purpose](race, race.cars[choice.who], choice)


def _best(choice: Choice, worth: Callable[[Option], float]) -> Option:
    """The first of the options that are worth most."""
    return max(choice.options, key=lambda option: round(worth(option), 9))


def _is_late(race: Race) -> bool:
    return race.on_road or race.to_go <= LATE


def _is_worth_a_try(race: Race, car: Car) -> bool:
    """A pass is worth calling if it is likely with the dice that the car would put into it."""
    rival = race.rival_ahead(car)
    assert rival is not None
    if race.to_go == 1:
        return True
    if draft_dice(race, car) and not _is_late(race):
        return False
    return odds.best_pass(race, Attempt(car, rival), car.dice * 2 // 3)[0] >= 0.5


def _call(race: Race, car: Car, choice: Choice) -> Option:
    calls: dict[str, Option] = {}
    for option in choice.options:
        calls.setdefault(split(option)[0], option)
    liking: tuple[Call, ...]
    if car.side is Side.PURSUED:
        liking = (Call.TAIL_GUN, Call.MISSILES)
    elif car.side is Side.PURSUER:
        liking = (Call.MISSILES, Call.PASS, Call.TAIL_GUN, Call.DROP_BACK)
    elif Call.PASS not in calls or _is_worth_a_try(race, car):
        liking = (Call.PASS, Call.TAIL_GUN)
    else:
        liking = ()
    return next((calls[call] for call in liking if call in calls), Call.HOLD)


def _lane(race: Race, car: Car, choice: Choice) -> Option:
    def worth(way: Option) -> float:
        lane = lane_after(car.lane, way)
        return -lane - 3 * bool(hazard_ahead(race, lane))

    return _best(choice, worth)


def _side(race: Race, car: Car, choice: Choice) -> Option:
    attempt: Attempt = choice.facts

    def worth(way: Option) -> float:
        hazard = hazard_ahead(race, lane_after(attempt.defender.lane, way, attempt.gap))
        risk = 0.15 * hazard.severity**2 if hazard else 0
        return odds.pass_chance(race, attempt, Direction(str(way)), min(car.dice, 2)) - risk

    return _best(choice, worth)


def _drop(race: Race, car: Car, choice: Choice) -> Option:
    item = str(choice.options[1])
    return item if _is_late(race) or car.uses.get(item, race.to_go) * 2 >= race.to_go else NO


def _boost(race: Race, car: Car, choice: Choice) -> Option:
    pending: PendingRoll = choice.facts
    item = str(choice.options[1])
    gain = odds.success(race, car, odds.boosted(race, pending, item))
    gain -= odds.success(race, car, pending)
    worthwhile = gain > (0.01 if race.to_go in (1, 2) else 0.2)
    return item if item not in car.uses or (_is_late(race) and worthwhile) else NO


def _price_of_a_die(race: Race, car: Car, pending: PendingRoll) -> float:
    """What a Bonus Die is worth keeping for, in spots."""
    if race.to_go == 1:
        if pending.against is not None:
            return 0.005
        more_to_pass = race.pack.index(car.who) > 1
        return 0.08 if more_to_pass else 0.03
    if pending.kind is RollKind.PASSING and pending.against is None:
        return 0.07  # A pass that has been called is worth backing, and may earn its dice again.
    if _is_late(race):
        return 0.08
    return 0.1 if car.dice > car.max_dice - 3 else 0.2


def _worth_of_a_hit(race: Race, car: Car, margin: int) -> float:
    """What a hit is worth, in spots: most to a pursuer, and least to the pursued."""
    if car.side is Side.PURSUER:
        return 1 + min(margin, 4) / 4
    return 0.6 if race.on_road else 1.0


def _worth_of_margin(race: Race, car: Car, pending: PendingRoll, margin: int) -> float:
    """Roughly what a roll's margin wins or loses, in spots."""
    if pending.kind is RollKind.CONTROL:
        wrecked = -margin >= race.rules.control.wreck_short_by
        return -WRECK if wrecked else min(margin, 0)
    if pending.kind in (RollKind.PASSING, RollKind.DROP_BACK):
        return float(margin >= (1 if pending.against is None else 0))
    if margin >= 0:
        return _worth_of_a_hit(race, car, margin) if pending.against is None and margin else 0.0
    if pending.kind is RollKind.SHOOT and pending.against is None:
        return 0.0
    wrecked = pending.kind is RollKind.SHOOT and -margin > toughness(race, car)
    return -WRECK if wrecked else margin / 2 - 0.5


def _bonus(race: Race, car: Car, choice: Choice) -> Option:
    pending: PendingRoll = choice.facts
    if pending.kind is RollKind.START:
        return 0
    price = _price_of_a_die(race, car, pending)

    def worth(spent: Option) -> float:
        margins = odds.margins(race, pending, int(spent)).items()
        expected = fsum(chance * _worth_of_margin(race, car, pending, m) for m, chance in margins)
        return expected - price * int(spent)

    return _best(choice, worth)


def _act(race: Race, car: Car, choice: Choice) -> Option:
    """What to do with a won Passing roll.

    In a Race, take the spot, or a free shot. On the Road, fight when the odds are good.
    """
    attempt: Attempt = choice.facts
    target = attempt.defender if car is attempt.passer else attempt.passer

    def worth(option: Option) -> float:
        act, weapon = split(option)
        if act == Act.PASS:
            return 0.3 if car.side is Side.PURSUER else 1.0
        if act == Act.HOLD_OFF:
            return 0.4
        chance = odds.success(
            race, car, odds.pending_attack(race, car, target, weapon, attempt.run)
        )
        return chance if weapon else chance - (0.2 if race.on_road else 0.5)

    return _best(choice, worth)


def _press_on(race: Race, car: Car, choice: Choice) -> Option:
    chance, _ = odds.best_pass(race, choice.facts, car.dice if _is_late(race) else 0)
    return YES if chance >= (0.25 if race.to_go == 1 else 0.5) else NO


def _first(race: Race, car: Car, choice: Choice) -> Option:
    return choice.options[0]


_DEFAULTS: dict[str, Callable[[Race, Car, Choice], Option]] = {
    ChoiceKind.CALL: _call,
    ChoiceKind.LANE: _lane,
    ChoiceKind.SIDE: _side,
    ChoiceKind.DROP: _drop,
    ChoiceKind.BOOST: _boost,
    ChoiceKind.BONUS: _bonus,
    ChoiceKind.WON: _act,
    ChoiceKind.HELD: _act,
    ChoiceKind.PRESS_ON: _press_on,
    ChoiceKind.TARGET: _first,
    ChoiceKind.PUNISH: _first,
}
