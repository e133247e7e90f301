"""The dice that a car rolls for each purpose, before Bonus Dice. Rules and odds share them."""

from functools import lru_cache

from racetui.dice.d6 import Faces, Parts, Successes, shared_successes
from racetui.games.car.choices import Act, Attempt, split
from racetui.games.car.rules.manoeuvres import in_play
from racetui.games.car.rules.perks import with_grudge, with_tallies
from racetui.games.car.state import Car, Race

BONUS = "Bonus"
STAKED = "staked"
MODIFIER = "modifier"


def _pool(race: Race, car: Car, parts: Parts, autos: Parts = ()) -> Successes:
    if car.modifier:
        parts += ((MODIFIER, car.modifier),)
    return shared_successes(parts, autos, race.success)


def _crippled(race: Race, car: Car) -> int:
    return -race.rules.cars.crippled_penalty if car.crippled else 0


def start(race: Race, car: Car) -> Successes:
    """R4: Savvy dice, with Speed as Auto Successes."""
    autos = (("Speed", car.speed), ("crippled", _crippled(race, car)))
    return _pool(race, car, (("Savvy", car.savvy), ("gear", car.kit.start)), autos)


def passing(race: Race, attempt: Attempt, inside: bool, guard: str) -> tuple[Successes, Successes]:
    """R7: the passer's pool and the defender's, when the passer is on the `inside` or is not.

    `guard` is what the defender has played.
    """
    passer, defender, card = attempt.passer, attempt.defender, attempt.card
    gear, wide, pressing = passer.kit.passing, 0, 0
    if attempt.wide and not passer.kit.loner:
        wide = race.rules.passing.wide_penalty
    if attempt.pressed:
        gear += passer.kit.pressing
        pressing = race.rules.passing.press_on_penalty * attempt.pressed
    attack = _charging(race, attempt, _passing(race, passer, inside, gear, wide, pressing))
    attack = with_grudge(race, passer, defender, with_tallies(race, passer, defender, attack))
    if card and card.boost:
        attack = attack.plus_auto(card.name, card.boost)
    defence = _passing(race, defender, not inside, defender.kit.blocking, 0, 0)
    return attack, guarded(race, with_grudge(race, defender, passer, defence), guard)


def _charging(race: Race, attempt: Attempt, pool: Successes) -> Successes:
    """R17: a declared attack adds the weapon's dice, or the car's weight, to the Passing roll."""
    act, weapon = split(attempt.act)
    if weapon:
        return pool.plus(race.rules.item(weapon).name, race.rules.item(weapon).dice)
    if act == Act.BASH:
        car = attempt.passer
        return pool.plus("weight", car.size - race.rules.bash.even_size + car.kit.bash)
    return pool


def guarded(race: Race, pool: Successes, play: str) -> Successes:
    """R20: a defender's pool, with any Block that it has played."""
    card = in_play(race, play)
    return pool.plus_auto(card.name, card.block) if card and card.block else pool


def _passing(race: Race, car: Car, inside: bool, gear: int, wide: int, pressing: int) -> Successes:
    kit, curve, hits = car.kit, race.on_curve, race.success
    gear += (kit.curves if curve else kit.straights) + (0 if inside else kit.outside)
    line = race.rules.passing.inside_dice if inside else 0
    auto, crippled = car.tech if curve else car.speed, _crippled(race, car)
    return _passing_pool(
        hits, curve, auto, crippled, car.savvy, line, -wide, -pressing, gear, car.modifier
    )


@lru_cache(maxsize=2048)
def _passing_pool(hits: Faces, curve: bool, auto: int, crippled: int, *dice: int) -> Successes:
    """A Passing pool from its numbers. It is cached, because it is the commonest pool of all."""
    names = ("Savvy", "inside", "wide", "pressing on", "gear", MODIFIER)
    autos = (("Tech" if curve else "Speed", auto), ("crippled", crippled))
    return Successes(tuple(zip(names, dice, strict=True)), autos, hits)


def ready_boosts(race: Race, car: Car) -> list[str]:
    """R12: the items such as Nitro that a car could use in this section."""
    ready = car.ready(car.kit.boosts)
    return [each for each in ready if race.rules.item(each).boost_on in (None, race.section.shape)]


def boosted(race: Race, pool: Successes, item_id: str) -> Successes:
    """R12: a Passing roll with Nitro or the like."""
    item = race.rules.item(item_id)
    return pool.plus_auto(item.name, item.boost)


def _gunnery(race: Race, car: Car, weapon_id: str, run: int = 0) -> Successes:
    """R9: Tech and the weapon's dice."""
    weapon = race.rules.item(weapon_id)
    parts = (("Tech", car.tech), (weapon.name, weapon.dice), ("gear", car.kit.gunnery))
    return _pool(race, car, (*parts, ("run", run)))


def _evasion(race: Race, car: Car) -> Successes:
    """R9: Savvy and armour."""
    return _pool(race, car, (("Savvy", car.savvy), ("armour", car.kit.armour)))


def _bashing(race: Race, car: Car, attacking: bool, run: int = 0) -> Successes:
    """R10: Savvy, size and bash gear, and a die for the attacker."""
    rules = race.rules.bash
    parts = (
        ("Savvy", car.savvy),
        ("size", car.size - rules.even_size),
        ("gear", car.kit.bash),
        ("attacker", rules.attacker_dice * attacking),
        ("run", run),
    )
    return _pool(race, car, parts)


def fighting(
    race: Race, attacker: Car, target: Car, weapon: str, run: int, guard: str
) -> tuple[Successes, Successes]:
    """The pools of a shot with this weapon, or with no weapon of a Bash."""
    if weapon:
        attack, defence = _gunnery(race, attacker, weapon, run), _evasion(race, target)
    else:
        attack, defence = _bashing(race, attacker, True, run), _bashing(race, target, False)
    return attack, guarded(race, defence, guard)


def control(race: Race, car: Car, hazard: bool = False) -> Successes:
    """R11: Tech + 1, one fewer on a curve."""
    rules = race.rules.control
    parts = (
        ("Tech", car.tech),
        ("Control", rules.dice),
        ("curve", -rules.curve_penalty * race.on_curve),
        ("gear", car.kit.control + car.kit.hazards * hazard),
    )
    return _pool(race, car, parts)


def pushing(race: Race, car: Car) -> Successes:
    """R19: Speed on a straight, and Tech on a curve."""
    return _pool(race, car, (("Tech", car.tech) if race.on_curve else ("Speed", car.speed),))


def dropping_back(race: Race, car: Car, enemy: Car) -> tuple[Successes, Successes]:
    """R14: Savvy + 1 against Savvy."""
    braking = ("braking", race.rules.road.drop_back_dice)
    return (
        _pool(race, car, (("Savvy", car.savvy), braking)),
        _pool(race, enemy, (("Savvy", enemy.savvy),)),
    )
