"""What the ace looks at in a position: named numbers, each of which has a fitted weight."""

from collections import Counter
from collections.abc import Iterable
from math import fsum
from typing import NamedTuple

from racetui.engine.lineup import Side
from racetui.games.car.rules.consequences import toughness
from racetui.games.car.schema.cars import Behaviour
from racetui.games.car.schema.gear import Shape
from racetui.games.car.schema.manoeuvres import Manoeuvre
from racetui.games.car.state import Car, Race

Features = dict[str, float]

_FURTHEST = 12
"""How many sections ahead the ace looks. A road with no end counts as this long."""


class Rival(NamedTuple):
    """A car, as far as it matters. `pace` and `pace_next` are from `_passing_dice`."""

    who: str
    is_enemy: bool
    pace: float
    pace_next: float
    firepower: float
    fights: float
    """The chance that its behaviour is to Bash or Shoot."""
    dice: int
    hull: int
    max_hull: int
    lengths: int


class Horizon(NamedTuple):
    """The `sections` that are left. Bonus Dice come back after `to_refill` of them, or never."""

    sections: int
    to_refill: int | None
    curves: float
    curve_next: bool


def horizon_of(race: Race, this_section_done: bool) -> Horizon:
    """What lies ahead, from the start of this section or from the end of its Passing phase."""
    sections, done = race.setup.track.sections, int(this_section_done)
    left = race.sections_left - done if race.sections_left else _FURTHEST
    if race.on_road:
        indices = [race.here, race.ahead, *race.beyond][done:]
    else:
        indices = [(race.here + done + n) % len(sections) for n in range(min(left, _FURTHEST) or 1)]
    shapes = [sections[index].shape for index in indices]
    to_refill = race.to_refill() - done if race.to_refill() else None
    return Horizon(
        left, to_refill, shapes.count(Shape.CURVE) / len(shapes), shapes[0] is Shape.CURVE
    )


def table_name(race: Race, car: Car, horizon: Horizon, ahead: list[Rival]) -> str:
    """Which table of weights applies: there is one for each way of playing, stage and role."""
    way = "plans" if race.rules.switches.plans else "steps"
    if car.side:
        return f"{way}/{car.side}/{'behind' if any(each.is_enemy for each in ahead) else 'ahead'}"
    stage = (
        f"{horizon.sections}-to-go"
        if horizon.sections <= 4
        else "middle"
        if horizon.sections <= 8
        else "early"
    )
    return f"{way}/{stage}/{('leader', 'second', 'third', 'pack')[min(len(ahead), 3)]}"


def _passing_dice(car: Car, curves: float, crippled: bool) -> float:
    """A car's Passing roll in dice, an Auto Success being two, with this share of curves."""
    kit = car.kit
    on_curves, on_straights = 2 * car.tech + kit.curves, 2 * car.speed + kit.straights
    habits = (kit.passing + kit.blocking + kit.outside / 2) / 2
    return car.savvy + curves * on_curves + (1 - curves) * on_straights + habits - 2 * crippled


def _firepower(race: Race, car: Car) -> float:
    """The dice of a car's best attack."""
    guns = car.ready(car.kit.forward)
    shot = car.tech + car.kit.gunnery + race.rules.item(guns[0]).dice if guns else 0
    return max(shot, car.savvy + car.size - 2 + car.kit.bash)


def damaged(rival: Rival, damage: int) -> Rival:
    """A rival after some damage, which slows it if that cripples it (R1)."""
    hull = max(rival.hull - damage, 1)
    slowed = 2 * (2 * hull <= rival.max_hull < 2 * rival.hull)
    return rival._replace(hull=hull, pace=rival.pace - slowed, pace_next=rival.pace_next - slowed)


def rival_of(race: Race, car: Car, other: Car, horizon: Horizon) -> Rival:
    rows = zip(other.behaviours, race.npc_rules.behaviour.chances(), strict=True)
    return Rival(
        other.who,
        car.is_rival(other),
        _passing_dice(other, horizon.curves, other.crippled),
        _passing_dice(other, horizon.curve_next, other.crippled),
        _firepower(race, other),
        fsum(chance for behaviour, chance in rows if behaviour is not Behaviour.PASS),
        other.dice,
        toughness(race, other),
        other.max_hull,
        other.lengths,
    )


def in_a_race(me: Rival, ahead: list[Rival], behind: list[Rival], threats: list[Rival]) -> Features:
    """A car's place on a circuit. `threats` are those behind whose calls are still to come.

    Each list starts with the nearest rival.
    """
    others = ahead + behind
    features = {
        "base": 1.0,
        "further back": max(len(ahead) - 3, 0),
        "cars behind": min(len(behind), 5) / 2,
        "edge on the field": (me.pace - fsum(each.pace for each in others) / len(others)) / 2,
        "firepower": (me.firepower - 5) / 3,
        "hull of the field": fsum(each.hull**0.5 for each in others) / 4,
        "frail rivals": fsum(1 / each.hull for each in ahead[:2] + behind[:1]),
    }
    if ahead:
        features["edge on the next car"] = (me.pace_next - ahead[0].pace_next) / 2
        features["edge on the leader"] = (me.pace - ahead[-1].pace) / 2
        features["lengths ahead"] = sum(each.lengths for each in ahead) / 3
        features["lengths of the next car"] = ahead[0].lengths / 3
        features["dice of the next car"] = ahead[0].dice / 5
        features["dice ahead"] = sum(each.dice for each in ahead) / 10
    if behind:
        chaser = behind[0]
        features["edge on the car behind"] = (me.pace_next - chaser.pace_next) / 2
        features["dice of the car behind"] = chaser.dice / 5
        features["firepower behind"] = chaser.fights * chaser.firepower / 3
        features["dice behind"] = sum(each.dice for each in behind[:3]) / 10
    if threats:
        is_next = threats[0] is behind[0]
        features["threats"] = len(threats) ** 0.5
        features["threat right behind"] = is_next
        features["dice of the threat"] = threats[0].dice / 5 * (1 if is_next else 0.5)
    return features


def on_the_road(
    race: Race, horizon: Horizon, me: Rival, ahead: list[Rival], behind: list[Rival]
) -> Features:
    """A car's place on the Road."""
    enemies = [each for each in ahead + behind if each.is_enemy]
    allies = [each for each in ahead + behind if not each.is_enemy]
    pack = [*ahead[::-1], me._replace(is_enemy=False), *behind]
    is_pursued = race.cars[me.who].side is Side.PURSUED
    prey = [each for each in pack if each.is_enemy != is_pursued]
    hunters_behind = pack[pack.index(prey[0]) :]
    return {
        "base": 1.0,
        "distance": min(horizon.sections, 16) ** 0.5,
        "last section": horizon.sections == 1,
        "fork next": horizon.to_refill == 0,
        "cut off": pack[0] not in prey,
        "hunters in position": sum(each not in prey for each in hunters_behind) ** 0.5,
        "lengths of the last prey": prey[-1].lengths / 3,
        "hull of the first prey": min(prey[0].hull, 9) ** 0.5,
        "shielded": is_pursued and prey[-1].who != me.who,
        "clock": max(min(race.clock, 10), -8) / 4,
        "enemies": len(enemies) ** 0.5,
        "enemy hull": sum(each.hull for each in enemies) ** 0.5,
        "enemy dice": sum(each.dice for each in enemies) / len(enemies) / 5,
        "enemy firepower": fsum(each.firepower for each in enemies) / len(enemies) / 3,
        "enemies behind": sum(each.is_enemy for each in behind) ** 0.5,
        "enemy lengths": sum(each.lengths for each in ahead if each.is_enemy) / 3,
        "allies": len(allies) ** 0.5,
        "allied hull": sum(each.hull for each in allies) ** 0.5,
        "edge on the field": (me.pace - fsum(each.pace for each in enemies) / len(enemies)) / 2,
        "firepower": (me.firepower - 5) / 3,
    }


def condition(
    car: Car, dice: int, refill: int, hull: int, lengths: int, lane: int, threat: float
) -> Features:
    """What a car has left that a turn's rolls can change. It is about to take `refill` dice.

    `threat` is 1 if the car behind is about to attack, and less if one further back may.
    """
    coming = min(dice + refill, car.max_dice, 16)
    return {
        "dice": coming / 5,
        "first dice": min(coming, 4) / 4,
        "last dice": max(coming - car.max_dice + 3, 0) / 3,
        "dice to defend": threat * min(dice, 6) / 4,
        "first dice to defend": threat * min(dice, 2) / 2,
        "lengths": min(lengths, 6) / 3,
        "inside shut": lane == 1,
        "frail": 1 / hull,
        "crippled": hull * 2 <= car.max_hull,
    }


def supplies(race: Race, car: Car, horizon: Horizon, used: Iterable[str] = ()) -> Features:
    """The manoeuvres and uses that a car will have to hand, once it has `used` some."""
    rules, hand, uses = race.rules, Counter(car.hand), Counter(car.uses)
    if horizon.to_refill == 0 and rules.switches.checkpoints:
        prizes = (rules.prizes[each].manoeuvre for each in race.prizes[:1])
        hand.update([*car.played, *filter(None, prizes)])
    else:
        hand.subtract(used)
    uses.subtract(each for each in used if each in uses)
    strengths = Counter[str]()
    for card_id, count in (+hand).items():
        for name, strength in _strengths(rules.manoeuvres[card_id], horizon).items():
            strengths[name] += count * strength
    for item_id, left in (+uses).items():
        item = rules.item(item_id)
        of_use = min(left, horizon.sections + 1)
        strengths.update(
            boosts=of_use * item.boost, drops=of_use * item.drop, shots=of_use * item.dice
        )
    return {name: max(strength, 0) ** 0.5 / 2 for name, strength in strengths.items()}


def _strengths(card: Manoeuvre, horizon: Horizon) -> dict[str, int]:
    """What a manoeuvre is good for, judged by its effects, so that any card can be valued."""
    suiting = {None: 1.0, Shape.CURVE: horizon.curves, Shape.STRAIGHT: 1 - horizon.curves}
    if not suiting[card.on]:
        return {}
    return {
        "passing cards": card.boost + card.feint + card.ignores_lengths + bool(card.second_car),
        "attack cards": card.strikes_at_once * 2 + card.run // 2,
        "defence cards": card.block + card.lengths,
        "other cards": card.tow // 2 + card.ignores_limit,
    }
