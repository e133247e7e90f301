"""R5: the calls that a car can make, and what comes of each in the Passing phase."""

from racetui.engine.events import Event
from racetui.engine.questions import Choice, Steps
from racetui.games.car.choices import (
    Attempt,
    Call,
    ChoiceKind,
    Direction,
    PendingRoll,
    RollKind,
    armed,
    split,
)
from racetui.games.car.events import EventKind
from racetui.games.car.rules import pools
from racetui.games.car.rules.fighting import shoot
from racetui.games.car.rules.lanes import open_sides
from racetui.games.car.rules.manoeuvres import gain_lengths, in_play
from racetui.games.car.rules.passing import attack_at_once, challenge
from racetui.games.car.rules.road import drop_back
from racetui.games.car.rules.rolling import gain_dice, roll
from racetui.games.car.state import Car, Race

_HOLD: tuple[str, ...] = (Call.HOLD,)
_PASS, _PASS_OR_WIDE = (Call.PASS,), (Call.PASS, Call.WIDE)


def tail_gun_target(race: Race, car: Car) -> Car | None:
    """R5 and R13: the car directly behind, unless it is an ally."""
    behind = race.neighbour(car, -1)
    return behind if behind and car.is_rival(behind) else None


def missile_targets(race: Race, car: Car) -> list[Car]:
    """R5 and R13: the rivals two or three spots ahead, furthest forward first."""
    rules = race.rules.shoot
    reach = range(rules.missiles_furthest, rules.missiles_nearest - 1, -1)
    in_reach = (race.neighbour(car, spots) for spots in reach)
    return [other for other in in_reach if other and car.is_rival(other)]


def legal_calls(race: Race, car: Car) -> list[str]:
    """R5: the calls that have a target as the pack stands now."""
    calls = [*_HOLD]
    if rival := race.rival_ahead(car):
        calls += _PASS_OR_WIDE if open_sides(race, rival.lane, 2) else _PASS
    kit = car.kit
    if kit.rear and tail_gun_target(race, car):
        calls += [armed(Call.TAIL_GUN, weapon) for weapon in car.ready(kit.rear)]
    if kit.missiles and missile_targets(race, car):
        calls += [armed(Call.MISSILES, weapon) for weapon in car.ready(kit.missiles)]
    if car.side and race.rival_behind(car):
        calls.append(Call.DROP_BACK)
    return calls


def draft_on_offer(race: Race, car: Car) -> int:
    """R5 and R12: the Bonus Dice that drafting brings a car with room for them."""
    return 0 if car.kit.loner else race.rules.dice.draft + car.kit.draft


def draft_dice(race: Race, car: Car, extra: int = 0) -> int:
    """R5 and R12: the Bonus Dice that drafting would bring a car now."""
    dice = draft_on_offer(race, car) + extra
    return max(min(dice, car.max_dice - car.dice), 0)


def hold(race: Race, car: Car, extra_draft: int = 0) -> Steps[None]:
    """R5: a car tucks in and drafts. The leader may change lane instead."""
    if ahead := race.neighbour(car, 1):
        car.lane = ahead.lane
        yield Event(
            EventKind.DRAFT,
            "R5",
            car.who,
            ahead.who,
            gain_dice(car, draft_dice(race, car, extra_draft)),
        )
    else:
        yield from change_lane(race, car, "R5")
        yield Event(EventKind.CALL, "R5", car.who, detail=Call.HOLD)


def change_lane(race: Race, car: Car, rule: str) -> Steps[None]:
    """R5 and R6: a car may move one lane either way."""
    way: str = yield Choice(
        car.who, ChoiceKind.LANE, (Direction.STAY, *open_sides(race, car.lane, 1)), rule
    )
    if way != Direction.STAY:
        car.lane += -1 if way == Direction.INSIDE else 1
        yield Event(EventKind.LANE, rule, car.who, amount=car.lane, detail=way)


def resolve(race: Race, car: Car) -> Steps[None]:
    """R7: a call takes on whoever is in reach by now, and lapses if nobody is."""
    car.acted = True
    call, weapon = split(car.call)
    if call == Call.PUSH:
        return _push(race, car)
    if call in _PASS_OR_WIDE:
        if rival := race.rival_ahead(car):
            return _pass(race, Attempt(car, rival, call == Call.WIDE))
    elif call == Call.DROP_BACK:
        if rival := race.rival_behind(car):
            return drop_back(race, car, rival)
    elif weapon in car.ready(car.kit.rear):
        if rival := tail_gun_target(race, car):
            return shoot(race, car, rival, weapon)
    elif weapon in car.ready(car.kit.missiles) and (targets := missile_targets(race, car)):
        return _fire_missile(race, car, targets, weapon)
    return _lapse(car, call)


def _pass(race: Race, attempt: Attempt) -> Steps[None]:
    car, rival = attempt.passer, attempt.defender
    card = in_play(race, car.play)
    if not (card and (yield from attack_at_once(race, car, rival, card))):
        yield from challenge(race, attempt, card)
    elif car.who in race.pack and rival.who not in race.pack[: race.pack.index(car.who)]:
        yield from gain_lengths(race, car, card.lengths)


def _push(race: Race, car: Car) -> Steps[None]:
    """R19: the leader rolls to pull away."""
    car.acted = True
    successes = yield from roll(race, car, PendingRoll(RollKind.PUSH, pools.pushing(race, car)))
    gained = lengths_pushed(race, car, successes)
    car.lengths += gained
    yield Event(EventKind.PUSH, "R19", car.who, amount=gained)


def lengths_pushed(race: Race, car: Car, successes: int) -> int:
    """R19: the lengths that a Push roll gains, up to the most that a car can have."""
    rules = race.rules.lengths
    return max(min(successes // rules.push_successes, rules.most - car.lengths), 0)


def _fire_missile(race: Race, car: Car, targets: list[Car], weapon: str) -> Steps[None]:
    target: str = yield Choice(car.who, ChoiceKind.TARGET, [each.who for each in targets], weapon)
    yield from shoot(race, car, race.cars[target], weapon)


def _lapse(car: Car, call: str) -> Steps[None]:
    yield Event(EventKind.LAPSE, "R7", car.who, detail=call)
