"""What the ace looks at in a position: named numbers, each of which has a fitted weight."""

from collections import Counter
from typing import NamedTuple

from racetui.engine.lineup import Side
from racetui.games.car.forecast.outcomes import Chances
from racetui.games.car.rules.fighting import toughness
from racetui.games.car.schema.gear import Shape
from racetui.games.car.state import Car, Race

Features = dict[str, float]

_FURTHEST = 12
"""How many sections ahead the ace looks, in judging whom the track suits."""


class Rival(NamedTuple):
    """Another car, as far as it matters. `pace` and `pace_next` are from `passing_dice`."""

    who: str
    is_enemy: bool
    pace: float
    pace_next: float
    firepower: float
    dice: int
    hull: int
    lengths: int


class Horizon(NamedTuple):
    """The track that is left."""

    sections: int
    at_checkpoint: bool
    checkpoint_to_come: bool
    curves: float
    curve_next: bool
    shapes_in_leg: frozenset[Shape | None]


def horizon_of(race: Race, this_section_done: bool) -> Horizon:
    """What lies ahead, from the start of this section or from the end of its Passing phase."""
    sections, done = race.setup.track.sections, int(this_section_done)
    if race.on_road:
        left, indices = race.to_destination - done, [race.here, race.ahead, *race.beyond][done:]
    else:
        left = race.to_go - done
        indices = [(race.here + done + n) % len(sections) for n in range(min(left, _FURTHEST) or 1)]
    shapes = [sections[index].shape for index in indices]
    leg = race.to_checkpoint(done) or left
    return Horizon(
        left,
        this_section_done and race.to_checkpoint() == 1,
        race.to_checkpoint(done) > 0,
        shapes.count(Shape.CURVE) / len(shapes),
        shapes[0] is Shape.CURVE,
        frozenset([None, *shapes[:leg]]),
    )


def table_name(car: Car, horizon: Horizon, ahead: list[Rival]) -> str:
    """Which table of weights applies: there is one for each stage of a race and each role."""
    if car.side:
        return f"{car.side}/{'behind' if any(each.is_enemy for each in ahead) else 'ahead'}"
    if horizon.at_checkpoint:
        stage = "last-checkpoint" if horizon.sections <= 4 else "checkpoint"
    elif horizon.sections <= 4:
        stage = f"{horizon.sections}-to-go"
    else:
        stage = "middle" if horizon.sections <= 8 else "early"
    return f"{stage}/{('leader', 'second', 'pack')[min(len(ahead), 2)]}"


def passing_dice(car: Car, curves: float, crippled: bool) -> float:
    """A car's Passing roll in dice, an Auto Success being two, with this share of curves."""
    kit = car.kit
    on_curves, on_straights = 2 * car.tech + kit.curves, 2 * car.speed + kit.straights
    habits = (kit.passing + kit.blocking + kit.outside / 2) / 2
    return car.savvy + curves * on_curves + (1 - curves) * on_straights + habits - 2 * crippled


def firepower(race: Race, car: Car) -> float:
    """The dice of a car's best attack."""
    guns = car.ready(car.kit.forward)
    shot = car.tech + car.kit.gunnery + race.rules.item(guns[0]).dice if guns else 0
    return max(shot, car.savvy + car.size - 2 + car.kit.bash)


def rival_of(race: Race, car: Car, other: Car, horizon: Horizon) -> Rival:
    return Rival(
        other.who,
        car.is_rival(other),
        passing_dice(other, horizon.curves, other.crippled),
        passing_dice(other, horizon.curve_next, other.crippled),
        firepower(race, other),
        other.dice,
        toughness(race, other),
        other.lengths,
    )


def in_a_race(me: Rival, ahead: list[Rival], behind: list[Rival]) -> Features:
    """A car's place on a circuit. Each list starts with the nearest rival."""
    others = ahead + behind
    features = {
        "base": 1.0,
        "further back": max(len(ahead) - 2, 0),
        "cars behind": min(len(behind), 5) / 2,
        "edge on the field": (me.pace - sum(each.pace for each in others) / len(others)) / 2,
        "firepower": (me.firepower - 5) / 3,
    }
    if ahead:
        features["edge on the next car"] = (me.pace_next - ahead[0].pace_next) / 2
        features["edge on the leader"] = (me.pace - ahead[-1].pace) / 2
        features["lengths ahead"] = sum(each.lengths for each in ahead) / 3
        features["lengths of the next car"] = ahead[0].lengths / 3
        features["dice of the next car"] = ahead[0].dice / 5
        features["dice of the leader"] = ahead[-1].dice / 5
    if behind:
        features["edge on the car behind"] = (me.pace_next - behind[0].pace_next) / 2
        features["dice of the car behind"] = behind[0].dice / 5
        features["firepower behind"] = (behind[0].firepower - 5) / 3
    features["frail rivals"] = sum(1 / each.hull for each in ahead[:2] + behind[:1])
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
        "fork next": horizon.at_checkpoint,
        "hunting": race.escort_order == "hunt" and len(prey) > 1,
        "hunters in position": sum(each not in prey for each in hunters_behind) ** 0.5,
        "lengths of the last prey": prey[-1].lengths / 3,
        "hull of the first prey": min(prey[0].hull, 9) ** 0.5,
        "shielded": is_pursued and prey[-1].who != me.who,
        "clock": max(min(race.clock, 10), -8) / 4,
        "enemies": len(enemies) ** 0.5,
        "enemy hull": sum(each.hull for each in enemies) ** 0.5,
        "enemy dice": sum(each.dice for each in enemies) / len(enemies) / 5,
        "enemy firepower": sum(each.firepower for each in enemies) / len(enemies) / 3,
        "enemies behind": sum(each.is_enemy for each in behind) ** 0.5,
        "enemy lengths": sum(each.lengths for each in ahead if each.is_enemy) / 3,
        "allies": len(allies) ** 0.5,
        "allied hull": sum(each.hull for each in allies) ** 0.5,
        "edge on the field": (me.pace - sum(each.pace for each in enemies) / len(enemies)) / 2,
        "firepower": (me.firepower - 5) / 3,
    }


def condition(car: Car, dice: int, hull: int, lengths: int) -> Features:
    """What a car has left that a turn's rolls can change."""
    return {
        "dice": min(dice, 16) / 5,
        "first dice": min(dice, 4) / 4,
        "lengths": min(lengths, 6) / 3,
        "frail": 1 / hull,
        "crippled": hull * 2 <= car.max_hull,
    }


def supplies(race: Race, car: Car, horizon: Horizon, spending: tuple[str, ...] = ()) -> Features:
    """The manoeuvres and uses that a car will have to hand, after `spending` some."""
    rules = race.rules
    cards, uses = rules.manoeuvres, Counter(car.uses)
    uses.subtract(each for each in spending if each in uses)
    playing = [each for each in spending if each in car.hand]
    hand = Counter(car.hand) - Counter(playing)
    returning = [cards[each].becomes or each for each in (*car.played, *playing)]
    if horizon.at_checkpoint:
        hand.update(returning)
    features: Features = {}
    for card_id, count in hand.items():
        if cards[card_id].on in horizon.shapes_in_leg:
            name = f"holds {card_id.removesuffix('-plus')}"
            features[name] = features.get(name, 0.0) + count**0.5
    for_later = [*hand, *returning] if horizon.checkpoint_to_come else hand
    upgraded = {each for each in for_later if not cards[each].becomes}
    features["upgraded attacks"] = sum(cards[each].call != "hold" for each in upgraded)
    features["upgraded defences"] = sum(cards[each].call == "hold" for each in upgraded)
    features["tank"] = min(car.max_dice, 20) / 9
    for item_id, left in uses.items():
        item = rules.item(item_id)
        strengths = {"boosts": item.boost / 2, "drops": item.drop / 2, "shots": item.dice / 4}
        for name, strength in strengths.items():
            features[name] = features.get(name, 0.0) + max(left, 0) ** 0.5 * strength
    return features


def danger(chances: Chances) -> Features:
    """What the Control rolls in the next section are likely to cost, in spots."""
    costs = ((min(each.damage, 6) - each.spots) * chance for each, chance in chances.items())
    return {"skids": sum(costs)}
