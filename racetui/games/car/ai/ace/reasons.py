"""Why the ace chose as it did, in one sentence of at most 70 columns."""

from collections.abc import Callable

from racetui.dice.d6 import dice_in_words
from racetui.engine.lineup import Side
from racetui.engine.prompts import percent
from racetui.engine.questions import Choice, Option
from racetui.games.car.choices import (
    NO,
    Act,
    Attempt,
    Call,
    ChoiceKind,
    Direction,
    PendingRoll,
    RollKind,
    split,
)
from racetui.games.car.forecast import odds
from racetui.games.car.rules import calls
from racetui.games.car.rules.fighting import toughness
from racetui.games.car.rules.lanes import hazard_ahead, lane_after
from racetui.games.car.rules.passing import carried_speed
from racetui.games.car.state import Car, Race
from racetui.games.car.text.phrases import short


def explain(race: Race, choice: Choice, option: Option) -> str:
    return _REASONS[choice.purpose](race, race.cars[choice.who], choice, option)


def _hold(race: Race, car: Car) -> str:
    rival, gain = race.rival_ahead(car), calls.draft_dice(race, car)
    if race.pack[0] == car.who:
        return "Stay in front, and keep the dice for defence."
    if gain and race.to_go != 1:
        later = "a later attack" if car.side is not Side.PURSUED else "dodging"
        return f"Drafting banks {dice_in_words(gain)} for {later}."
    if rival is None:
        return "There is nobody to pass, and no better use for the turn."
    return f"A try at {short(rival.name)} now would risk more than it gains."


def _call(race: Race, car: Car, choice: Choice, option: Option) -> str:
    call, rival = split(option)[0], race.rival_ahead(car)
    if call == Call.HOLD:
        return _hold(race, car)
    if call == Call.TAIL_GUN:
        return "A shot astern risks nothing, and a hit stops that car's move."
    if call == Call.MISSILES:
        return "A missile needs no Passing roll, and nobody can hit back."
    if call == Call.DROP_BACK or rival is None:
        if car.side is Side.PURSUED:
            return "It is safer behind their guns than in front of them."
        return "Get back behind them, where the attack can start again."
    name = short(rival.name)
    if call == Call.WIDE:
        if race.to_go != 1 and (speed := carried_speed(race, wide=True, inside=False)):
            return f"Wide, {name} cannot fight, and a pass earns {dice_in_words(speed)}."
        return f"Going wide keeps clear of all that {name} could do."
    if race.to_go == 1:
        return "It is the last section: now or never."
    if car.dice >= car.max_dice - 1 or car.kit.loner:
        return f"Drafting would add little, so go for {name}."
    return f"Go for {name}, with {car.dice} Bonus Dice to its {rival.dice}."


def _lane(race: Race, car: Car, choice: Choice, option: Option) -> str:
    lane = lane_after(car.lane, option)
    hazards = [hazard_ahead(race, lane_after(car.lane, way)) for way in choice.options]
    if not hazard_ahead(race, lane) and (hazard := next(filter(None, hazards), None)):
        return f"Lane {lane} misses the {short(hazard.kind)} ahead."
    if lane == 1:
        return "In lane 1, nobody can pass on the inside."
    if option == Direction.INSIDE:
        return "Work inward, to shut the inside line."
    return (
        "No other lane in reach is safer."
        if option == Direction.STAY
        else "It is safer further out."
    )


def _side(race: Race, car: Car, choice: Choice, option: Option) -> str:
    if len(choice.options) == 1:
        return f"Only the {option} is open."
    attempt: Attempt = choice.facts
    taken, other = (
        hazard_ahead(race, lane_after(attempt.defender.lane, way, attempt.gap))
        for way in sorted(choice.options, key=lambda way: way != option)
    )
    if other and not taken:
        return f"The {option} misses the {short(other.kind)} ahead."
    if option == Direction.INSIDE:
        return "The inside die is worth more here than the outside's speed."
    if speed := carried_speed(race, attempt.wide, inside=False):
        return f"The outside is harder, but a pass there earns {dice_in_words(speed)}."
    return "The outside leaves the car better placed afterwards."


def _drop(race: Race, car: Car, choice: Choice, option: Option) -> str:
    passer: Car = choice.facts.passer
    if option == NO:
        return "Keep it for an attack that matters more."
    stops = percent(odds.drop_chance(race, passer, str(option)))
    return f"It stops {short(passer.name)} {stops} of the time, and costs no dice."


def _boost(race: Race, car: Car, choice: Choice, option: Option) -> str:
    if option == NO:
        return "Keep the boost for a roll that needs it more."
    pending: PendingRoll = choice.facts
    boosted = odds.success(race, car, odds.boosted(race, pending, str(option)))
    plain = odds.success(race, car, pending)
    return f"It lifts this roll from {percent(plain)} to {percent(boosted)}."


def _bonus(race: Race, car: Car, choice: Choice, option: Option) -> str:
    pending: PendingRoll = choice.facts
    spent = int(option)
    if pending.already_won:
        return "Auto Successes have won this already."
    if pending.kind is RollKind.START:
        if spent:
            return f"A better spot on the grid is worth {dice_in_words(spent)}."
        return "Dice will do more in the race than on the grid."
    chance = odds.success(race, car, pending, spent)
    if not spent:
        if chance >= 0.5:
            return f"It is {percent(chance)} with no help, so save the dice."
        return f"Only {percent(chance)}, but the dice will do more good later."
    if pending.kind is RollKind.PASSING and odds.success(race, car, pending) > 0.95:
        return f"Spend {spent} to win by more, and have the run for an attack."
    rest = "leave nothing back" if spent == car.dice else f"keep {car.dice - spent} for later"
    return f"Spend {spent} to make it {percent(chance)}, and {rest}."


def _attack(race: Race, car: Car, target: Car, option: Option, run: int) -> str:
    weapon, name = split(option)[1], short(target.name)
    hit = percent(odds.success(race, car, odds.pending_attack(race, car, target, weapon, run)))
    momentum = race.rules.momentum
    verb, gain = ("A shot", momentum.shot) if weapon else ("A Bash", momentum.bash)
    if toughness(race, target) <= 2:
        return f"{verb} is {hit} before dice, and could wreck {name}."
    if min(gain, car.max_dice - car.dice) and not race.on_road and race.to_go != 1:
        return f"{verb} is {hit} before dice, and a hit earns {dice_in_words(gain)}."
    return f"{verb} is {hit} before dice, and sets {name} back."


def _won(race: Race, car: Car, choice: Choice, option: Option) -> str:
    attempt: Attempt = choice.facts
    if option != Act.PASS:
        return _attack(race, car, attempt.defender, option, attempt.run)
    if attempt.wide:
        return "A wide pass can only go by."
    if speed := carried_speed(race, wide=False, inside=car.lane < attempt.defender.lane):
        return f"A sure spot and {dice_in_words(speed)} beat the gamble of a fight."
    return "A sure spot beats the gamble of a fight."


def _held(race: Race, car: Car, choice: Choice, option: Option) -> str:
    attempt: Attempt = choice.facts
    if option != Act.HOLD_OFF:
        return _attack(race, car, attempt.passer, option, attempt.run)
    if attempt.margin >= race.rules.passing.fall_back_margin:
        return f"Holding Off forces {short(attempt.passer.name)} back, at no risk."
    return "The spot is safe, and a fight could backfire."


def _press_on(race: Race, car: Car, choice: Choice, option: Option) -> str:
    attempt: Attempt = choice.facts
    name = short(attempt.defender.name)
    if option == NO:
        return f"Keep the spot: a try at {name} could lose it again."
    return f"Keep going: {name} has {dice_in_words(attempt.defender.dice)} to defend with."


def _target(race: Race, car: Car, choice: Choice, option: Option) -> str:
    return _attack(race, car, race.cars[str(option)], f"{Act.SHOOT}:{choice.facts}", 0)


def _punish(race: Race, car: Car, choice: Choice, option: Option) -> str:
    if option == NO:
        return "A hit now would help it more than hurt it."
    return _attack(race, car, choice.facts, option, 0)


_REASONS: dict[str, Callable[[Race, Car, Choice, Option], str]] = {
    ChoiceKind.CALL: _call,
    ChoiceKind.LANE: _lane,
    ChoiceKind.SIDE: _side,
    ChoiceKind.DROP: _drop,
    ChoiceKind.BOOST: _boost,
    ChoiceKind.BONUS: _bonus,
    ChoiceKind.WON: _won,
    ChoiceKind.HELD: _held,
    ChoiceKind.PRESS_ON: _press_on,
    ChoiceKind.TARGET: _target,
    ChoiceKind.PUNISH: _punish,
}
