"""R7: one car's attempts to get past another."""

from racetui.dice.d6 import Successes
from racetui.engine.events import Event
from racetui.engine.questions import ACTION_BOUNDARY, Choice, Steps
from racetui.games.car.choices import (
    NO,
    YES,
    Act,
    Attempt,
    Call,
    ChoiceKind,
    PendingRoll,
    RollKind,
    armed,
    split,
)
from racetui.games.car.events import EventKind
from racetui.games.car.rules import pools
from racetui.games.car.rules.fighting import bash, force_back, shoot, take_control
from racetui.games.car.rules.lanes import lane_after, open_sides
from racetui.games.car.rules.manoeuvres import gain_lengths, in_play, second_car
from racetui.games.car.rules.perks import with_grudge, with_tallies
from racetui.games.car.rules.rolling import close_gap, gain_momentum, lengths_closed, roll
from racetui.games.car.schema.manoeuvres import Manoeuvre, ManoeuvreCall
from racetui.games.car.state import Car, Race

# Python 3.11 is slow to find an enum's member, so the commonest are found once.
_PASSING_ROLL = RollKind.PASSING
_PASS, _PASS_OR_BASH = (Act.PASS,), (Act.PASS, Act.BASH)
_HOLD_OFF, _HOLD_OFF_OR_BASH = (Act.HOLD_OFF,), (Act.HOLD_OFF, Act.BASH)


def ready_boosts(race: Race, car: Car) -> list[str]:
    """R12: the items such as Nitro that a car could use in this section."""
    if not (ready := car.ready(car.kit.boosts)):
        return []
    return [each for each in ready if race.rules.item(each).boost_on in (None, race.section.shape)]


def carried_speed(race: Race, wide: bool, inside: bool) -> int:
    """R16: the Bonus Dice that an overtake earns on this line."""
    momentum = race.rules.momentum
    if wide:
        return momentum.wide
    return 0 if inside else momentum.outside


def attack_at_once(race: Race, car: Car, rival: Car, card: Manoeuvre) -> Steps[bool]:
    """R20: a Ram or a Strafe needs no Passing roll. Returns whether there was one."""
    if card.call is ManoeuvreCall.BASH:
        yield from close_up(race, car, rival)
        yield from bash(race, car, rival, card.run)
        return True
    if card.call is ManoeuvreCall.SHOOT:
        options = (*shots(car, car.kit.forward), NO)
        chosen: str = yield Choice(car.who, ChoiceKind.WEAPON, options, rival)
        if chosen != NO:
            yield from close_up(race, car, rival)
            yield from shoot(race, car, rival, split(chosen)[1], card.run)
            return True
    return False


def challenge(race: Race, attempt: Attempt, card: Manoeuvre | None = None) -> Steps[None]:
    """R7: an attempt, and any pressing on. A manoeuvre counts only against the first car."""
    who = attempt.passer.who
    while passed := (yield from _attempt(race, attempt, card)):
        if attempt.wide:
            return
        yield ACTION_BOUNDARY
        car = race.cars[who]
        rival = race.rival_ahead(car) if who in race.pack else None
        if rival is None:
            return
        attempt, card = Attempt(car, rival, pressed=attempt.pressed + passed), None
        if (yield Choice(who, ChoiceKind.PRESS_ON, (YES, NO), attempt)) == NO:
            return


def _attempt(race: Race, attempt: Attempt, card: Manoeuvre | None) -> Steps[int]:
    """Returns how many cars the passer overtook."""
    passer, defender = attempt.passer, attempt.defender
    attempt.line = card.line if card else None
    if not (yield from pull_out(race, attempt)):
        return 0
    inside, guard = passer.lane < defender.lane, in_play(race, defender.play)
    attack, defence = passing_pools(race, attempt, inside, card, guard)
    second = second_car(race, passer, defender)
    attempt.feint = card is not None and card.feint
    attempt.ignores_lengths = ignores_lengths(attempt, card)
    if not (yield from passing_roll(race, attempt, attack, defence)):
        return 0
    defender.lengths, passed = 0, 1
    if card and card.second_car and second and attempt.margin >= margin_for_two(card, second):
        race.place(passer, race.pack.index(second.who))
        second.lengths, passed = 0, 2
        yield Event(EventKind.OVERTAKE, "R20", passer.who, second.who)
    yield from gain_lengths(race, passer, lengths_earned(race, attempt.wide))
    return passed


def passing_pools(
    race: Race, attempt: Attempt, inside: bool, card: Manoeuvre | None, guard: Manoeuvre | None
) -> tuple[Successes, Successes]:
    """The pools of R7, with the passer's `card` and the defender's `guard`."""
    attack, defence = pools.passing(race, attempt, inside)
    passer, defender = attempt.passer, attempt.defender
    attack = with_grudge(race, passer, defender, with_tallies(race, passer, defender, attack))
    defence = with_grudge(race, defender, passer, defence)
    if card and card.boost:
        attack = attack.plus_auto(card.name, card.boost)
    if guard and guard.block and not attempt.wide:
        defence = defence.plus_auto(guard.name, guard.block)
    return attack, defence


def ignores_lengths(attempt: Attempt, card: Manoeuvre | None) -> bool:
    """R19 and R20: whether a passer need not win back the defender's lengths."""
    return attempt.wide or (card is not None and card.ignores_lengths)


def margin_for_two(card: Manoeuvre, second: Car) -> int:
    """R20: the margin by which a Slingshot takes the second car too, across that car's lengths."""
    return card.second_car + second.lengths


def lengths_earned(race: Race, wide: bool) -> int:
    """R19: what an overtake earns."""
    rules = race.rules.lengths
    return rules.wide if wide else rules.overtake


def close_up(race: Race, passer: Car, defender: Car) -> Steps[None]:
    """R13: on the Road, a car goes by any allies between it and its enemy."""
    if passer.side and race.neighbour(passer, 1) is not defender:
        race.place(passer, race.pack.index(defender.who) + 1)
        yield Event(EventKind.SLIP, "R13", passer.who, defender.who)


def pull_out(race: Race, attempt: Attempt) -> Steps[bool]:
    """R7: the passer takes its lane. Returns whether it got over anything that was dropped."""
    passer, defender = attempt.passer, attempt.defender
    if passer.side:
        yield from close_up(race, passer, defender)
    if attempt.wide and not open_sides(race, defender.lane, 2):
        attempt.wide = False
        yield Event(EventKind.NO_ROOM, "B4", passer.who)
    gap = attempt.gap
    sides = open_sides(race, defender.lane, gap)
    if attempt.line in sides:
        sides = (attempt.line,)
    side: str = yield Choice(passer.who, ChoiceKind.SIDE, sides, attempt)
    passer.lane = lane_after(defender.lane, side, gap)
    line = Call.WIDE if attempt.wide else side
    yield Event(EventKind.ATTEMPT, "R7", passer.who, defender.who, attempt.pressed, line)
    if attempt.wide or not defender.kit.drops:
        return True
    stopped = yield from _drop(race, attempt)
    return not stopped


def passing_roll(
    race: Race, attempt: Attempt, attack: Successes, defence: Successes
) -> Steps[bool]:
    """R7: the contest, and what its winner does. Returns whether the passer won and Passed."""
    passer, defender = attempt.passer, attempt.defender
    pending = PendingRoll(_PASSING_ROLL, attack, defender, defence, None, attempt)
    if passer.kit.boosts:
        yield from _boost(race, passer, pending)
    total = yield from roll(race, passer, pending)
    pending = PendingRoll(_PASSING_ROLL, defence, passer, None, total, attempt, attempt.feint)
    if defender.kit.boosts and not pending.already_won:
        yield from _boost(race, defender, pending)
    margin = total - (yield from roll(race, defender, pending))
    if not attempt.ignores_lengths and (closed := lengths_closed(defender.lengths, margin)):
        yield from close_gap(passer, defender, closed)
        margin -= closed
        if not margin:
            return False
    attempt.margin = abs(margin)
    attempt.run = min(attempt.margin, race.rules.passing.most_run)

    if margin > 0:
        return (yield from _passer_wins(race, attempt))
    if margin < 0:
        yield from _defender_wins(race, attempt)
    else:
        yield Event(EventKind.SIDE_BY_SIDE, "R7", passer.who, defender.who)
    return False


def _drop(race: Race, attempt: Attempt) -> Steps[bool]:
    """R12: the defender may drop something. Returns whether that ended the attempt."""
    passer, defender = attempt.passer, attempt.defender
    ready = defender.ready(defender.kit.drops)
    chosen: str = (
        (yield Choice(defender.who, ChoiceKind.DROP, (NO, *ready), attempt)) if ready else NO
    )
    if chosen == NO:
        return False
    item = race.rules.item(chosen)
    defender.use(chosen)
    yield Event(EventKind.DROP, "R12", defender.who, passer.who, item.drop, item.name)
    return not (yield from take_control(race, passer, item.drop, defender.who, during=attempt))


def _boost(race: Race, car: Car, pending: PendingRoll) -> Steps[None]:
    """R12: Nitro is decided before Bonus Dice."""
    ready = ready_boosts(race, car)
    chosen: str = (yield Choice(car.who, ChoiceKind.BOOST, (NO, *ready), pending)) if ready else NO
    if chosen != NO:
        item = race.rules.item(chosen)
        car.use(chosen)
        pending.pool = pools.boosted(race, pending.pool, chosen)
        yield Event(EventKind.NITRO, "R12", car.who, "", item.boost, item.name)


def shots(car: Car, weapons: tuple[str, ...]) -> list[str]:
    """An option to Shoot with each of these weapons that is not used up."""
    return [armed(Act.SHOOT, weapon) for weapon in car.ready(weapons)] if weapons else []


def _passer_wins(race: Race, attempt: Attempt) -> Steps[bool]:
    passer, defender = attempt.passer, attempt.defender
    options = _PASS if attempt.wide else (*_PASS_OR_BASH, *shots(passer, passer.kit.forward))
    chosen: str = yield Choice(passer.who, ChoiceKind.WON, options, attempt)
    if chosen == Act.PASS:
        race.place(passer, race.pack.index(defender.who))
        yield Event(EventKind.OVERTAKE, "R7", passer.who, defender.who)
        speed = carried_speed(race, attempt.wide, passer.lane < defender.lane)
        yield from gain_momentum(passer, speed)
        return True
    yield from _attack(race, passer, defender, chosen, attempt.run)
    return False


def _defender_wins(race: Race, attempt: Attempt) -> Steps[None]:
    passer, defender = attempt.passer, attempt.defender
    weapons = defender.kit.rear
    options = _HOLD_OFF if attempt.wide else (*_HOLD_OFF_OR_BASH, *shots(defender, weapons))
    chosen: str = yield Choice(defender.who, ChoiceKind.HELD, options, attempt)
    if chosen != Act.HOLD_OFF:
        yield from _attack(race, defender, passer, chosen, attempt.run)
        return
    yield Event(EventKind.HELD_OFF, "R7", passer.who, defender.who, attempt.margin)
    if attempt.margin >= race.rules.passing.fall_back_margin:
        yield from force_back(race, passer, 1, "R7")


def _attack(race: Race, attacker: Car, target: Car, option: str, run: int) -> Steps[None]:
    if option == Act.BASH:
        return bash(race, attacker, target, run)
    return shoot(race, attacker, target, split(option)[1], run)
