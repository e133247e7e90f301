"""The `npc` driver of edition 2: edition 1's rules unchanged, with B5 to B11 for what is new."""

from collections.abc import Callable, Sequence

from racetui.dice.d6 import D6
from racetui.engine.lineup import Side
from racetui.engine.questions import Choice, Option, Reason, Roll, Thinking
from racetui.games.car.ai import npc, npc_rules
from racetui.games.car.choices import NO, Act, Call, ChoiceKind, armed, split
from racetui.games.car.rules.journey import EscortOrder, order_for
from racetui.games.car.rules.lanes import open_sides
from racetui.games.car.rules.plans import Move, Plan, legal_calls, option_of
from racetui.games.car.schema.rules import BehaviourTable, NpcRules
from racetui.games.car.state import Car, Race


def drive(race: Race, choice: Choice) -> Thinking[Option]:
    decide = _DECISIONS.get(choice.purpose)
    return decide(race, race.cars[choice.who], choice) if decide else npc.drive(race, choice)


def manoeuvre(
    rules: NpcRules, who: str, names: Sequence[str], last_chance: bool
) -> Thinking[int | None]:
    """B5: which of the manoeuvres that suit its call it plays, or None if it saves them."""
    face: int = yield Roll(who, "Manoeuvre", "B5", D6)
    if face in rules.manoeuvre.save and not last_chance:
        yield Reason("B5", "Rolled {}: it saves its manoeuvres.", (face,))
        return None
    index = 1 if face in rules.manoeuvre.second and len(names) > 1 else 0
    why = "with nothing left to save it for, " if face in rules.manoeuvre.save else ""
    yield Reason("B5", "Rolled {}: {}it plays {}.", (face, why, names[index]))
    return index


def one_of_three(
    table: BehaviourTable, who: str, rule: str, purpose: str, names: Sequence[str]
) -> Thinking[int]:
    """B6, B9 and B10: it takes the first on 1-3, the second on 4-5 and the third on 6."""
    if len(names) == 1:
        yield Reason(rule, "Only one is left: {}.", (names[0],))
        return 0
    face: int = yield Roll(who, purpose, rule, D6)
    index = min(npc_rules.rank_of(table, face), len(names) - 1)
    yield Reason(rule, "Rolled {}: {}.", (face, names[index]))
    return index


def push(rules: NpcRules, who: str) -> Thinking[bool]:
    """B7: a car that Holds because no rival is ahead may Push instead."""
    return npc_rules.yes_or_no(who, "Push", "B7", rules.push, "it pushes on", "it eases off")


def _call(race: Race, car: Car, choice: Choice) -> Thinking[Option]:
    call = yield from npc.drive(race, choice)
    if call == Call.HOLD and race.rules.switches.plans and _gives_chase(race, car):
        yield Reason("B11", "With its target ahead and dice in hand, it passes instead.")
        return Call.PASS
    if call == Call.HOLD and _may_hunt(race, car, choice):
        faces, yes, no = race.rules.npc.hunt, "it drops back to hunt", "it bides its time"
        if (yield from npc_rules.yes_or_no(car.who, "Hunt", "B10", faces, yes, no)):
            return Call.DROP_BACK
    may_push = call == Call.HOLD and Call.PUSH in choice.options
    return Call.PUSH if may_push and (yield from push(race.rules.npc, car.who)) else call


def _gives_chase(race: Race, car: Car) -> bool:
    """B11: a pursuer, or the second car in a Race, does not Hold while it has dice to chase."""
    if race.on_road:
        is_chasing = car.side is Side.PURSUER and race.rival_ahead(car) is not None
    else:
        is_chasing = race.pack.index(car.who) == 1
    return is_chasing and not car.kit.loner and car.dice >= race.rules.npc.chase_dice


def _may_hunt(race: Race, car: Car, choice: Choice) -> bool:
    """B10: an escort under that order, with no enemy ahead. A Loner takes no orders."""
    is_in_front = Call.DROP_BACK in choice.options and Call.PASS not in choice.options
    return is_in_front and not car.kit.loner and order_for(race, car) == EscortOrder.HUNT


def _manoeuvre(race: Race, car: Car, choice: Choice) -> Thinking[Option]:
    rules, cards = race.rules, choice.options[1:]
    names = [rules.manoeuvres[str(each)].name for each in cards]
    last_chance = race.sections_left == 1 or race.to_checkpoint() == 1
    index = yield from manoeuvre(rules.npc, car.who, names, last_chance)
    return NO if index is None else cards[index]


def _prize(race: Race, car: Car, choice: Choice) -> Thinking[Option]:
    names = [race.rules.prizes[str(each)].name for each in choice.options]
    index = yield from one_of_three(race.rules.npc.prize, car.who, "B6", "Prize", names)
    return choice.options[index]


def _fork(race: Race, car: Car, choice: Choice) -> Thinking[Option]:
    """B9: it likes the quickest way best, or the safest if it is crippled."""
    ways = choice.options[::-1] if car.crippled else choice.options
    names = [race.rules.forks[str(each)].name for each in ways]
    return ways[(yield from one_of_three(race.rules.npc.fork, car.who, "B9", "Fork", names))]


def _order(race: Race, car: Car, choice: Choice) -> Thinking[Option]:
    names = [str(each).title() for each in choice.options]
    index = yield from one_of_three(race.rules.npc.order, car.who, "B10", "Order", names)
    return choice.options[index]


def _weapon(race: Race, car: Car, choice: Choice) -> Thinking[Option]:
    """N5: the gun for a Strafe. If it saves them all, it makes a normal pass."""
    weapon = yield from npc.pick_item(race, car, [split(each)[1] for each in choice.options[:-1]])
    if weapon is None:
        yield Reason("N5", "With nothing else to fire, it passes.")
        return NO
    if weapon not in car.uses:
        yield Reason("N5", "It fires the gun that cannot run out.")
    return armed(Act.SHOOT, weapon)


def _plan(race: Race, car: Car, choice: Choice) -> Thinking[Option]:
    """B8: an NPC that takes over a car whose call is already secret rolls up a plain plan."""
    rules = race.rules.npc
    calling = Choice(car.who, ChoiceKind.CALL, legal_calls(race, car))
    call, weapon = split((yield from _call(race, car, calling)))
    if call == Call.PASS and (rival := race.rival_ahead(car)):
        call = yield from npc_rules.side(rules, car.who, open_sides(race, rival.lane, 1))
    dice = 0
    if call != Call.HOLD:
        dice = yield from npc_rules.usual_roll(rules, car.who, car.dice, race.to_go == 1)
    plans = (option_of(Plan(Move(call), weapon, "", stake)) for stake in range(dice, -1, -1))
    yield Reason("B8", "It makes a plan of that, with no manoeuvre.")
    # A leader that cannot be caught is offered only Hold.
    return next((each for each in plans if each in choice.options), Move.HOLD)


def _bonus(race: Race, car: Car, choice: Choice) -> Thinking[Option]:
    deciding = npc.drive(race, choice)
    return _rounded_down(deciding, choice) if car.plan else deciding


def _rounded_down(deciding: Thinking[Option], choice: Choice) -> Thinking[Option]:
    """B8: a car with a plan is offered only some amounts, so it rounds down."""
    dice = int((yield from deciding))
    return max(each for each in choice.options if int(each) <= dice)


_DECISIONS: dict[str, Callable[[Race, Car, Choice], Thinking[Option]]] = {
    ChoiceKind.CALL: _call,
    ChoiceKind.MANOEUVRE: _manoeuvre,
    ChoiceKind.PRIZE: _prize,
    ChoiceKind.FORK: _fork,
    ChoiceKind.ORDER: _order,
    ChoiceKind.WEAPON: _weapon,
    ChoiceKind.PLAN: _plan,
    ChoiceKind.BONUS: _bonus,
}
