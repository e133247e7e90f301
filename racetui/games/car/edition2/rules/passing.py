"""R7 under edition 2: passing, with lengths (R19) and manoeuvres (R20)."""

from racetui.dice.d6 import Successes
from racetui.engine.events import Event
from racetui.engine.questions import ACTION_BOUNDARY, Choice, Steps
from racetui.games.car.choices import (
    NO,
    YES,
    Attempt,
    Call,
    ChoiceKind,
    PendingRoll,
    RollKind,
    split,
)
from racetui.games.car.edition2.rules.manoeuvres import gain_lengths, in_play, second_car
from racetui.games.car.edition2.rules.perks import with_grudge, with_tallies
from racetui.games.car.edition2.schema import Manoeuvre, ManoeuvreCall
from racetui.games.car.edition2.state import Race2
from racetui.games.car.events import EventKind
from racetui.games.car.rules import calls, pools
from racetui.games.car.rules.fighting import bash, shoot
from racetui.games.car.rules.passing import close_up, passing_roll, pull_out, shots
from racetui.games.car.rules.rolling import roll
from racetui.games.car.state import Car


def resolve(race: Race2, car: Car) -> Steps[None]:
    """R7: a car's call takes on whoever is in reach by now. Only a pass differs from edition 1."""
    rival = race.rival_ahead(car)
    if car.call == Call.PUSH:
        yield from _push(race, car)
        return
    if rival is None or car.call not in (Call.PASS, Call.WIDE):
        yield from calls.resolve(race, car)
        return
    car.acted = True
    card = in_play(race, car.play)
    if not (card and (yield from _attack_at_once(race, car, rival, card))):
        yield from _challenge(race, Attempt(car, rival, car.call == Call.WIDE), card)
    elif car.who in race.pack and rival.who not in race.pack[: race.pack.index(car.who)]:
        yield from gain_lengths(race, car, card.lengths)


def _push(race: Race2, car: Car) -> Steps[None]:
    """R19: the leader rolls to pull away."""
    car.acted = True
    successes = yield from roll(race, car, PendingRoll(RollKind.PUSH, pools.pushing(race, car)))
    gained = lengths_pushed(race, car, successes)
    car.lengths += gained
    yield Event(EventKind.PUSH, "R19", car.who, amount=gained)


def lengths_pushed(race: Race2, car: Car, successes: int) -> int:
    """R19: the lengths that a Push roll gains, up to the most that a car can have."""
    rules = race.rules.lengths
    return max(min(successes // rules.push_successes, rules.most - car.lengths), 0)


def _attack_at_once(race: Race2, car: Car, rival: Car, card: Manoeuvre) -> Steps[bool]:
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


def _challenge(race: Race2, attempt: Attempt, card: Manoeuvre | None) -> Steps[None]:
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


def _attempt(race: Race2, attempt: Attempt, card: Manoeuvre | None) -> Steps[int]:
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
    race: Race2, attempt: Attempt, inside: bool, card: Manoeuvre | None, guard: Manoeuvre | None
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


def lengths_earned(race: Race2, wide: bool) -> int:
    """R19: what an overtake earns."""
    rules = race.rules.lengths
    return rules.wide if wide else rules.overtake
