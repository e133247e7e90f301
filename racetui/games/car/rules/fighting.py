"""R9 to R11: shooting, bashing, losing control and wrecks.

Where a rule has several effects, hull comes first, then forcing back, then Control. `by` is the
letter of the car to blame, if there is one.
"""

from racetui.engine.events import Event
from racetui.engine.questions import Steps
from racetui.games.car.choices import Attempt, PendingRoll, RollKind
from racetui.games.car.events import EventKind
from racetui.games.car.rules import pools
from racetui.games.car.rules.rolling import close_gap, contest, gain_momentum, lengths_closed, roll
from racetui.games.car.state import Car, Race
from racetui.games.car.view import Status


def shoot(race: Race, gunner: Car, target: Car, weapon: str, run: int = 0) -> Steps[None]:
    """R9: a hit forces the target back, and a clear hit also damages it."""
    rules = race.rules
    aim, dodge = pools.gunnery(race, gunner, weapon, run), pools.evasion(race, target)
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


def shot_damage(race: Race, margin: int) -> int:
    """R9: the margin less one, up to two."""
    rules = race.rules.shoot
    return min(margin - rules.harmless_margin, rules.most_damage)


def bash(race: Race, attacker: Car, target: Car, run: int = 0) -> Steps[None]:
    """R10: the loser, who may be the attacker, is shaken and perhaps damaged."""
    momentum = race.rules.momentum
    blow, brace = pools.bashing(race, attacker, True, run), pools.bashing(race, target, False)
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


def bash_damage(race: Race, margin: int) -> int:
    """R10: the hull that a car loses with a Bash that it lost by this margin."""
    rules = race.rules.bash
    return rules.damage if margin >= rules.damage_margin else 0


def bash_control(race: Race, margin: int, lane: int) -> int:
    """R10: the Control that the loser of a Bash takes, which is more at the edge of the road."""
    rules = race.rules.bash
    at_edge = lane in (1, race.lanes)
    return min(margin, rules.most_control) + rules.edge_control * at_edge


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


def skid_cost(race: Race, short: int) -> tuple[int, int] | None:
    """R11: the hull and spots lost with a Control roll that is so far short. None is a wreck."""
    rules = race.rules.control
    if short >= rules.wreck_short_by:
        return None
    if short >= rules.spin_short_by:
        return rules.spin_damage, rules.spin_spots
    return 0, rules.skid_spots


def toughness(race: Race, car: Car) -> int:
    """The damage that would wreck a car."""
    return car.speed if race.rules.switches.hits_cost_speed else car.hull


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
    if car.call:
        car.call, car.acted = "", True
    yield Event(EventKind.FORCED_BACK, rule, car.who, amount=lost)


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
