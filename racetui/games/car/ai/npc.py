"""The `npc` driver: it finds the facts of a choice, and applies the rules in `npc_rules.py`.

`rule(*facts)` does what `rule(*facts)` does, in a form that simulations run faster.
"""

from collections.abc import Callable, Iterable, Sequence

from racetui.engine.lineup import Side
from racetui.engine.questions import Choice, Option, Reason, Thinking
from racetui.games.car.ai import npc_rules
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
    armed,
    split,
)
from racetui.games.car.schema.cars import Behaviour
from racetui.games.car.schema.rules import NpcRules, RaceRules
from racetui.games.car.state import Car, Race

Stock = tuple[tuple[str, int | None], ...]
"""Items, each with the uses that it has left, or None if it is unlimited."""

_PASSING_ROLL = RollKind.PASSING
_OUTSIDE_N1 = (RollKind.START, RollKind.DROP_BACK, RollKind.PUSH)
_USUAL_CALLS = {Call.HOLD, Call.PASS, Call.WIDE}


def drive(race: Race, choice: Choice) -> Thinking[Option]:
    return _DECISIONS[choice.purpose](race, race.cars[choice.who], choice)


def pick_item(race: Race, car: Car, items: Sequence[str]) -> Thinking[str | None]:
    """N5: tests its limited items, strongest first, and then falls back on an unlimited one."""
    return _pick(race.rules, car.who, _stock(car, items), race.to_go)


def _stock(car: Car, items: Iterable[Option]) -> Stock:
    return tuple([(item, car.uses.get(item)) for item in map(str, items)])


def _pick(rules: RaceRules, who: str, stock: Stock, to_go: int) -> Thinking[str | None]:
    for item, uses in stock:
        if uses is not None:
            name = f"the {rules.item(item).name}"
            if (yield from npc_rules.expendable(rules.npc, who, uses, to_go or None, name)):
                return item
    return next((item for item, uses in stock if uses is None), None)


def _weapons(options: Sequence[Option], act: Call | Act) -> list[str]:
    return [weapon for each, weapon in map(split, options) if each == act]


def _call(race: Race, car: Car, choice: Choice) -> Thinking[Option]:
    who, loner, calls = car.who, car.kit.loner, tuple(choice.options)
    may_be_unusual = car.side or car.kit.rear or car.kit.missiles
    if not may_be_unusual or _USUAL_CALLS.issuperset(calls):
        return _position(race.npc_rules, who, loner, race.to_go == 1, calls)
    leads_the_pursued = car.side is Side.PURSUER and Call.PASS not in calls
    primary = car.behaviours[0] if leads_the_pursued and Call.DROP_BACK in calls else None
    stock = _stock(car, car.kit.rear + car.kit.missiles)
    return _unusual_call(race.rules, who, loner, race.to_go, calls, stock, primary)


def _unusual_call(
    rules: RaceRules,
    who: str,
    loner: bool,
    to_go: int,
    calls: Sequence[Option],
    stock: Stock,
    primary: Behaviour | None,
) -> Thinking[Option]:
    """N7 comes first, then N6 for a Tail Gun and for Missiles, and then the position roll.

    Only a car that may drop back is given its `primary` behaviour.
    """
    if primary and (yield from npc_rules.drop_back(rules.npc, who, primary)):
        return Call.DROP_BACK
    uses = dict(stock)
    for call, kind in ((Call.TAIL_GUN, "Tail Gun"), (Call.MISSILES, "Missiles")):
        weapons = tuple((weapon, uses[weapon]) for weapon in _weapons(calls, call))
        if weapons and (yield from npc_rules.special(rules.npc, who, kind)):
            weapon = yield from _pick(rules, who, weapons, to_go)
            if weapon:
                return armed(call, weapon)
    return (yield from _position(rules.npc, who, loner, to_go == 1, calls))


def _position(
    rules: NpcRules, who: str, loner: bool, last_section: bool, calls: Sequence[Option]
) -> Thinking[Call]:
    can_pass, can_go_wide = Call.PASS in calls, Call.WIDE in calls
    return npc_rules.position(rules, who, loner, last_section, can_pass, can_go_wide)


def _lane(race: Race, car: Car, choice: Choice) -> Thinking[Option]:
    return _way(race.npc_rules, car.who, tuple(choice.options[1:]))


def _way(rules: NpcRules, who: str, sides: Sequence[Option]) -> Thinking[Direction]:
    """N8, and then N9 for the side."""
    if not (yield from npc_rules.change_lane(rules, who)):
        return Direction.STAY
    return (yield from npc_rules.side(rules, who, [Direction(str(side)) for side in sides]))


def _side(race: Race, car: Car, choice: Choice) -> Thinking[Option]:
    sides: Sequence[Direction] = choice.options  # type: ignore[assignment]
    return npc_rules.side(race.npc_rules, car.who, tuple(sides))


def _item(race: Race, car: Car, choice: Choice) -> Thinking[Option]:
    return _item_or_no(race.rules, car.who, _stock(car, choice.options[1:]), race.to_go)


def _item_or_no(rules: RaceRules, who: str, stock: Stock, to_go: int) -> Thinking[str]:
    item = yield from _pick(rules, who, stock, to_go)
    if (item, None) in stock:
        yield Reason("N5", "It cannot run out, so it is always used.")
    return item or NO


def _bonus(race: Race, car: Car, choice: Choice) -> Thinking[Option]:
    pending: PendingRoll = choice.facts
    rules, last_section = race.npc_rules, race.to_go == 1
    if pending.against is not None and pending.kind is _PASSING_ROLL:
        passer, auto, dice = pending.against, pending.pool.auto, pending.pool.dice
        return npc_rules.defend(rules, car.who, car.dice, passer, auto, dice, last_section)
    if pending.kind in _OUTSIDE_N1:
        return npc_rules.usual_roll(rules, car.who, car.dice, False)
    return npc_rules.bonus(rules, car.who, car.dice, last_section)


def _after_passing_roll(race: Race, car: Car, choice: Choice) -> Thinking[Option]:
    """N3 or N4. A third option is to Shoot, which is never on offer after a wide pass."""
    attempt: Attempt = choice.facts
    is_passer = car is attempt.passer
    if len(choice.options) > 2:
        guns = _stock(car, _weapons(choice.options, Act.SHOOT))
        return _with_guns(race.rules, car.who, car.behaviours, is_passer, guns, race.to_go)
    decide = npc_rules.won if is_passer else npc_rules.held
    return decide(race.npc_rules, car.who, car.behaviours, attempt.wide, False)


def _with_guns(
    rules: RaceRules,
    who: str,
    behaviours: Sequence[Behaviour],
    is_passer: bool,
    guns: Stock,
    to_go: int,
) -> Thinking[Option]:
    """N3 or N4, and then N5 for the weapon if it is to Shoot. With none, it stays peaceful."""
    decide = npc_rules.won if is_passer else npc_rules.held
    act = yield from decide(rules.npc, who, behaviours, False, True)
    if act is not Act.SHOOT:
        return act
    if weapon := (yield from _pick(rules, who, guns, to_go)):
        return armed(Act.SHOOT, weapon)
    instead = "passes" if is_passer else "Holds Off"
    yield Reason("N5", "With nothing else to fire, it {}.", (instead,))
    return Act.PASS if is_passer else Act.HOLD_OFF


def _press_on(race: Race, car: Car, choice: Choice) -> Thinking[Option]:
    return _yes_to_press_on(race.npc_rules, car.who, race.to_go == 1)


def _yes_to_press_on(rules: NpcRules, who: str, last_section: bool) -> Thinking[str]:
    return YES if (yield from npc_rules.press_on(rules, who, last_section)) else NO


def _target(race: Race, car: Car, choice: Choice) -> Thinking[Option]:
    yield Reason("N6", "It aims at the target that is furthest forward.")
    return choice.options[0]


def _punish(race: Race, car: Car, choice: Choice) -> Thinking[Option]:
    yield Reason("R14", "It always takes the free shot.")
    weapon = yield from pick_item(race, car, _weapons(choice.options, Act.SHOOT))
    return armed(Act.SHOOT, weapon) if weapon else NO


_DECISIONS: dict[str, Callable[[Race, Car, Choice], Thinking[Option]]] = {
    ChoiceKind.CALL: _call,
    ChoiceKind.LANE: _lane,
    ChoiceKind.SIDE: _side,
    ChoiceKind.DROP: _item,
    ChoiceKind.BOOST: _item,
    ChoiceKind.BONUS: _bonus,
    ChoiceKind.WON: _after_passing_roll,
    ChoiceKind.HELD: _after_passing_roll,
    ChoiceKind.PRESS_ON: _press_on,
    ChoiceKind.TARGET: _target,
    ChoiceKind.PUNISH: _punish,
}
