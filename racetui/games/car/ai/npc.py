"""The `npc` driver: it finds the facts of a choice, and applies the rules in `npc_rules.py`.

`tree_of(rule, *facts)` does what `rule(*facts)` does, in a form that simulations run faster.
"""

from collections.abc import Callable, Sequence

from racetui.engine.decision_tree import Decision, tree_of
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
from racetui.games.car.schema.rules import NpcRules
from racetui.games.car.state import Car, Race

_OUTSIDE_N1 = (RollKind.START, RollKind.DROP_BACK, RollKind.PUSH)
_USUAL_CALLS = {Call.HOLD, Call.PASS, Call.WIDE}


def drive(race: Race, choice: Choice) -> Decision[Option]:
    return _DECISIONS[choice.purpose](race, race.cars[choice.who], choice)


def pick_item(race: Race, car: Car, items: Sequence[str]) -> Thinking[str | None]:
    """N5: tests its limited items, strongest first, and then falls back on an unlimited one."""
    rules = race.rules
    for item in items:
        if item in car.uses:
            name, sections = f"the {rules.item(item).name}", race.to_go or None
            if (
                yield from npc_rules.expendable(rules.npc, car.who, car.uses[item], sections, name)
            ):
                return item
    return next((item for item in items if item not in car.uses), None)


def _weapons(choice: Choice, act: Call | Act) -> list[str]:
    return [weapon for each, weapon in map(split, choice.options) if each == act]


def _call(race: Race, car: Car, choice: Choice) -> Decision[Option]:
    if not _USUAL_CALLS.issuperset(choice.options):
        return _unusual_call(race, car, choice)
    return _position(race, car, choice)


def _unusual_call(race: Race, car: Car, choice: Choice) -> Thinking[Option]:
    """N7 comes first, then N6 for a Tail Gun and for Missiles, and then the position roll."""
    rules = race.rules.npc
    leads_the_pursued = car.side is Side.PURSUER and Call.PASS not in choice.options
    may_drop_back = leads_the_pursued and Call.DROP_BACK in choice.options
    if may_drop_back and (yield from npc_rules.drop_back(rules, car.who, car.behaviours[0])):
        return Call.DROP_BACK
    for call, kind in ((Call.TAIL_GUN, "Tail Gun"), (Call.MISSILES, "Missiles")):
        weapons = _weapons(choice, call)
        if weapons and (yield from npc_rules.special(rules, car.who, kind)):
            weapon = yield from pick_item(race, car, weapons)
            if weapon:
                return armed(call, weapon)
    return (yield from _position(race, car, choice))


def _position(race: Race, car: Car, choice: Choice) -> Decision[Option]:
    calls = tuple(choice.options)
    return tree_of(_position_among, race.rules.npc, car.who, car.kit.loner, race.to_go == 1, calls)


def _position_among(
    rules: NpcRules, who: str, loner: bool, last_section: bool, calls: Sequence[Option]
) -> Thinking[Call]:
    can_pass, can_go_wide = Call.PASS in calls, Call.WIDE in calls
    return npc_rules.position(rules, who, loner, last_section, can_pass, can_go_wide)


def _lane(race: Race, car: Car, choice: Choice) -> Decision[Option]:
    return tree_of(_way, race.rules.npc, car.who, tuple(choice.options[1:]))


def _way(rules: NpcRules, who: str, sides: Sequence[Option]) -> Thinking[Direction]:
    """N8, and then N9 for the side."""
    if not (yield from npc_rules.change_lane(rules, who)):
        return Direction.STAY
    return (yield from npc_rules.side(rules, who, [Direction(str(side)) for side in sides]))


def _side(race: Race, car: Car, choice: Choice) -> Decision[Option]:
    sides: Sequence[Direction] = choice.options  # type: ignore[assignment]
    return tree_of(npc_rules.side, race.rules.npc, car.who, tuple(sides))


def _item(race: Race, car: Car, choice: Choice) -> Thinking[Option]:
    item = yield from pick_item(race, car, [str(each) for each in choice.options[1:]])
    if item and item not in car.uses:
        yield Reason("N5", "It cannot run out, so it is always used.")
    return item or NO


def _bonus(race: Race, car: Car, choice: Choice) -> Decision[Option]:
    pending: PendingRoll = choice.facts
    rules, last_section, pool = race.rules.npc, race.to_go == 1, pending.pool
    if pending.against is not None and pending.kind is RollKind.PASSING:
        passer = pending.against
        return tree_of(
            npc_rules.defend, rules, car.who, car.dice, passer, pool.auto, pool.dice, last_section
        )
    if pending.kind in _OUTSIDE_N1:
        return tree_of(npc_rules.usual_roll, rules, car.who, car.dice, False)
    return tree_of(npc_rules.bonus, rules, car.who, car.dice, last_section)


def _after_passing_roll(race: Race, car: Car, choice: Choice) -> Decision[Option]:
    """N3 or N4."""
    attempt: Attempt = choice.facts
    decide = npc_rules.won if car is attempt.passer else npc_rules.held
    has_gun = len(choice.options) > 2
    act = tree_of(decide, race.rules.npc, car.who, car.behaviours, attempt.wide, has_gun)
    return _with_weapon(race, car, choice, act) if has_gun else act


def _with_weapon(race: Race, car: Car, choice: Choice, deciding: Decision[Act]) -> Thinking[Option]:
    """N5: picks the weapon if the act is Shoot. With none, it takes the first, peaceful, option."""
    act = yield from deciding
    if act is not Act.SHOOT:
        return act
    if weapon := (yield from pick_item(race, car, _weapons(choice, Act.SHOOT))):
        return armed(Act.SHOOT, weapon)
    instead = "passes" if choice.purpose == ChoiceKind.WON else "Holds Off"
    yield Reason("N5", "With nothing else to fire, it {}.", (instead,))
    return choice.options[0]


def _press_on(race: Race, car: Car, choice: Choice) -> Decision[Option]:
    return tree_of(_yes_to_press_on, race.rules.npc, car.who, race.to_go == 1)


def _yes_to_press_on(rules: NpcRules, who: str, last_section: bool) -> Thinking[str]:
    return YES if (yield from npc_rules.press_on(rules, who, last_section)) else NO


def _target(race: Race, car: Car, choice: Choice) -> Thinking[Option]:
    yield Reason("N6", "It aims at the target that is furthest forward.")
    return choice.options[0]


def _punish(race: Race, car: Car, choice: Choice) -> Thinking[Option]:
    yield Reason("R14", "It always takes the free shot.")
    weapon = yield from pick_item(race, car, _weapons(choice, Act.SHOOT))
    return armed(Act.SHOOT, weapon) if weapon else NO


_DECISIONS: dict[str, Callable[[Race, Car, Choice], Decision[Option]]] = {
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
