"""R24 and R25: perks, which answer what a car does, and the dice that a grudge adds."""

from typing import Any

from racetui.dice.d6 import Successes
from racetui.engine.events import Event
from racetui.engine.questions import Steps
from racetui.games.car.choices import Call
from racetui.games.car.events import EventKind
from racetui.games.car.rules.lengths import gain_lengths
from racetui.games.car.schema.manoeuvres import Prize
from racetui.games.car.schema.perks import Perk, Tally, Trigger
from racetui.games.car.state import Car, Race


def with_perks(race: Race, steps: Steps[None]) -> Steps[None]:
    """Runs a piece of the rules, and pays the perks that each of its events sets off."""
    return _watching(race, steps) if race.rules.perks else steps


def _watching(race: Race, steps: Steps[None]) -> Steps[None]:
    answer: Any = None
    while True:
        try:
            asked = steps.send(answer)
        except StopIteration:
            return
        answer = yield asked
        if type(asked) is not Event:
            continue
        for trigger, who, other in _triggers(race, asked):
            for perk in race.rules.perks:
                if perk.when is trigger and who in race.pack and perk.item in race.cars[who].items:
                    yield from _watching(race, _pay(race, race.cars[who], perk, other))


def _triggers(race: Race, event: Event) -> list[tuple[Trigger, str, str]]:
    """What an event sets off: each trigger, with the letters of its car and of the other one."""
    who, other = event.who, event.other
    match event.kind:
        case EventKind.GRID:
            return [(Trigger.START, each, "") for each in race.pack]
        case EventKind.CHECKPOINT:
            return [(Trigger.CHECKPOINT, each, "") for each in race.pack]
        case EventKind.DRAFT:
            return [(Trigger.HOLD, who, other)]
        case EventKind.CALL if event.detail == Call.HOLD:
            return [(Trigger.HOLD, who, "")]
        case EventKind.MANOEUVRE:
            return [(Trigger.MANOEUVRE, who, "")]
        case EventKind.LENGTHS | EventKind.PUSH if event.amount:
            return [(Trigger.LENGTHS, who, "")]
        case EventKind.OVERTAKE:
            return [(Trigger.OVERTAKE, who, other)]
        case EventKind.HELD_OFF | EventKind.SIDE_BY_SIDE:
            return [(Trigger.DEFENCE, other, who)]
        case EventKind.SHOT if event.amount > 0:
            return [(Trigger.HIT, who, other)]
        case EventKind.BASH if event.amount:
            return [(Trigger.BASH, who, other) if event.amount > 0 else (Trigger.BASH, other, who)]
        case EventKind.DAMAGE if race.cars[who].hull:
            return [(Trigger.DAMAGE, who, other)]
    return []


def _pay(race: Race, car: Car, perk: Perk, other: str) -> Steps[None]:
    """Gives a car what a perk pays. A perk that changes nothing is not reported."""
    rules, before = race.rules, car.copy()
    car.gain_dice(perk.dice)
    car.hand, car.played = car.hand + car.played[: perk.regain], car.played[perk.regain :]
    car.hull = min(car.hull + perk.mend, car.max_hull)
    for item, left in car.uses.items():
        car.uses[item] = max(left, min(left + perk.reload, rules.item(item).uses))
    name = rules.item(perk.item).name
    car.award(Prize(name=name, savvy=perk.savvy, tech=perk.tech, speed=perk.speed))
    drained = 0
    if rival := race.cars.get(other):
        drained = min(perk.drain, rival.dice)
        rival.dice -= drained
    if car != before or drained or (perk.lengths and car.lengths < rules.lengths.most):
        effects = perk.model_copy(update={"lengths": 0}).effects()  # Lengths have their own event.
        detail = f"{name}: {effects}" if effects else f"{name} pays off"
        yield Event(EventKind.PERK, "R24", car.who, other, detail=detail)
    yield from gain_lengths(race, car, perk.lengths)


def with_tallies(race: Race, passer: Car, defender: Car, pool: Successes) -> Successes:
    """R24: a passer's pool, with a die for each thing that its perks count."""
    rules = race.rules
    for perk in rules.perks:
        is_counting = perk.item in passer.items
        if is_counting and perk.per and (dice := _count(race, perk.per, passer, defender)):
            pool = pool.plus(rules.item(perk.item).name, dice)
    return pool


def _count(race: Race, tally: Tally, passer: Car, defender: Car) -> int:
    match tally:
        case Tally.LENGTHS:
            return passer.lengths
        case Tally.PLAYED:
            return len(passer.played) - (passer.play in passer.played)
        case Tally.DAMAGE:
            return passer.max_hull - passer.hull
        case Tally.RIVAL_DAMAGE:
            return defender.max_hull - defender.hull
        case Tally.CARS_AHEAD:
            return race.pack.index(defender.who)


def with_grudge(race: Race, car: Car, rival: Car, pool: Successes) -> Successes:
    """R25: a car's Passing pool, with more dice if it has a grudge against this rival."""
    dice = race.rules.grudges.dice
    return pool.plus("grudge", dice) if dice and car.grudge == rival.who else pool
