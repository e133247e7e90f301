"""R9 to R11: shooting, bashing, losing control and wrecks.

Where a rule has several effects, hull comes first, then forcing back, then Control. `by` is the
letter of the car to blame, if there is one.
"""

from racetui.engine.events import Event
from racetui.engine.questions import Steps
from racetui.games.car.choices import Attempt, PendingRoll, RollKind, split
from racetui.games.car.events import EventKind
from racetui.games.car.rules import pools
from racetui.games.car.rules.consequences import (
    bash_control,
    bash_damage,
    lengths_closed,
    shot_damage,
    skid_cost,
    toughness,
)
from racetui.games.car.rules.lengths import close_gap
from racetui.games.car.rules.rolling import contest, gain_momentum, roll
from racetui.games.car.state import Car, Race
from racetui.games.car.view import Status


def shoot(race: Race, gunner: Car, target: Car, weapon: str, run: int = 0) -> Steps[None]:
    """R9: a hit forces the target back, and a clear hit also damages it."""
    rules = race.rules
    aim, dodge = pools.fighting(race, gunner, target, weapon, run, target.play)
    margin = yield from contest(race, RollKind.SHOOT, gunner, aim, target, dodge)
    closed = lengths_closed(race.lengths_between(gunner, target), margin)
    margin -= closed
    gunner.use(weapon)
    yield Event(EventKind.SHOT, "R9", gunner.who, target.who, margin, rules.item(weapon).name)
    yield from close_gap(gunner, target, closed)
    if margin > 0:
        yield from gain_momentum(gunner, rules.momentum.shot, target, rules.momentum.shaken)
        yield from damage(race, target, shot_damage(race, margin), "R9", gunner.who)
        yield from force_back(race, target, 1, "R9")


def bash(race: Race, attacker: Car, target: Car, run: int = 0) -> Steps[None]:
    """R10: the loser, who may be the attacker, is shaken and perhaps damaged."""
    momentum = race.rules.momentum
    blow, brace = pools.fighting(race, attacker, target, "", run, target.play)
    margin = yield from contest(race, RollKind.BASH, attacker, blow, target, brace)
    closed = lengths_closed(race.lengths_between(attacker, target), margin)
    margin -= closed
    yield Event(EventKind.BASH, "R10", attacker.who, target.who, margin)
    yield from close_gap(attacker, target, closed)
    if margin == 0:
        return
    winner, loser = (attacker, target) if margin > 0 else (target, attacker)
    yield from gain_momentum(winner, momentum.bash, loser, momentum.shaken)
    yield from damage(race, loser, bash_damage(race, abs(margin)), "R10", winner.who)
    if loser is target:
        yield from force_back(race, target, 1, "R10")
    yield from take_control(race, loser, bash_control(race, abs(margin), loser.lane), winner.who)


def attack(race: Race, attacker: Car, target: Car, act: str, run: int) -> Steps[None]:
    """A shot, if the act names a weapon, and otherwise a Bash."""
    weapon = split(act)[1]
    return (
        shoot(race, attacker, target, weapon, run) if weapon else bash(race, attacker, target, run)
    )


def take_control(
    race: Race,
    car: Car,
    needed: int,
    by: str = "",
    hazard: bool = False,
    during: Attempt | None = None,
) -> Steps[bool]:
    """R11: the Out of Control roll. Returns whether the car came through untroubled."""
    if car.status is not Status.RUNNING:
        return False
    if needed <= 0:
        return True
    pending = PendingRoll(
        RollKind.CONTROL, pools.control(race, car, hazard), against=needed, attempt=during
    )
    short = needed - (yield from roll(race, car, pending))
    if short <= 0:
        yield Event(EventKind.STEADY, "R11", car.who, by)
        return True
    yield Event(EventKind.SKID, "R11", car.who, by, short)
    cost = skid_cost(race, short)
    if cost is None:
        yield from wreck(race, car, by)
    else:
        hull, spots = cost
        yield from damage(race, car, hull, "R11", by)
        yield from force_back(race, car, spots, "R11")
    return False


def damage(race: Race, car: Car, amount: int, rule: str, by: str) -> Steps[None]:
    """R1: damage costs hull, or Speed under that house rule. With none left, a car is wrecked."""
    amount = min(amount, toughness(race, car))
    if amount <= 0:
        return
    if race.rules.switches.hits_cost_speed:
        car.speed -= amount
    else:
        car.hull -= amount
    yield Event(EventKind.DAMAGE, rule, car.who, by, amount)
    if not toughness(race, car):
        yield from wreck(race, car, by)


def force_back(race: Race, car: Car, spots: int, rule: str) -> Steps[None]:
    """R4 and R7: a car falls back as far as there are cars behind it, and loses its call."""
    if car.status is not Status.RUNNING or not spots:
        return
    spot = race.pack.index(car.who)
    lost = min(spots, len(race.pack) - 1 - spot)
    race.place(car, spot + lost)
    car.lengths = 0
    aimed_at = car.target if car.call and not car.acted else ""
    if car.call:
        car.call, car.acted = "", True
    yield Event(EventKind.FORCED_BACK, rule, car.who, amount=lost)
    if aimed_at:
        yield Event(EventKind.CALL_LOST, "R4", car.who, aimed_at)


def wreck(race: Race, car: Car, by: str) -> Steps[None]:
    """R11: a wreck leaves the pack, lies on a circuit as a hazard, and endangers a follower."""
    rules = race.rules.control
    behind = race.neighbour(car, -1)
    race.retire(car, Status.WRECKED)
    car.wrecked_by = by
    if rules.wreck_severity and not race.on_road and (race.here, car.lane) not in race.wrecks:
        race.wrecks.append((race.here, car.lane))
    yield Event(EventKind.WRECK, "R11", car.who, by)
    if behind and rules.behind_wreck:
        yield Event(EventKind.PILE_UP, "R11", behind.who, car.who)
        yield from take_control(race, behind, rules.behind_wreck)
