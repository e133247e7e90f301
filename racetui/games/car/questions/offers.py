"""The offers and phrases that several questions share."""

from rich.cells import cell_len

from racetui.dice.d6 import dice_in_words
from racetui.engine.prompts import Offer, percent
from racetui.engine.questions import Option
from racetui.games.car.choices import (
    Attempt,
    Direction,
    PendingRoll,
    RollKind,
    split,
)
from racetui.games.car.forecast import odds
from racetui.games.car.rules.consequences import carried_speed
from racetui.games.car.state import Car, Race
from racetui.games.car.text.phrases import short
from racetui.games.car.text.words import (
    uses_left,
)

NOTE_WIDTH = 42
ASSUMING = "Odds are before any Bonus Dice, against a rival on the NPC rules."


def fitting(*notes: str) -> str:
    """As many of these notes as fit on an option's line, the first mattering most."""
    kept = list(filter(None, notes))
    while len(kept) > 1 and cell_len("; ".join(kept)) > NOTE_WIDTH:
        kept.pop()
    return "; ".join(kept)


def all_in(car: Car, chance: float) -> str:
    if not car.dice:
        return ""
    return f"{percent(chance)} with {dice_in_words(car.dice)}"


def earns(dice: int) -> str:
    return f"earns {dice_in_words(dice)}" if dice else ""


def contest_offer(race: Race, car: Car, option: Option, pending: PendingRoll, *notes: str) -> Offer:
    with_dice = all_in(car, odds.success(race, car, pending, car.dice))
    return Offer(option, "", odds.success(race, car, pending), fitting(*notes, with_dice))


def pass_offer(race: Race, option: Option, attempt: Attempt) -> Offer:
    car = attempt.passer
    chance, side = odds.best_pass(race, attempt)
    with_dice = all_in(car, odds.pass_chance(race, attempt, side, car.dice))
    gain = earns(carried_speed(race, attempt.wide, side is Direction.INSIDE))
    return Offer(
        option, "", chance, fitting("no fights" if attempt.wide else side, gain, with_dice)
    )


def attack_offer(race: Race, car: Car, target: Car, option: Option, run: int = 0) -> Offer:
    weapon, momentum = split(option)[1], race.rules.momentum
    pending = odds.pending_attack(race, car, target, str(option), run)
    if weapon:
        return contest_offer(
            race, car, option, pending, earns(momentum.shot), uses_left(car, weapon)
        )
    backfires = 1 - odds.at_least(odds.margins(race, car, pending), 0)
    risk = f"backfires {percent(backfires)}"
    return contest_offer(race, car, option, pending, earns(momentum.bash), risk)


def roll_in_words(pending: PendingRoll) -> tuple[str, str, str]:
    """What a roll is for, what its chance is of, and what it is up against."""
    rival = short(pending.rival.name) if pending.rival else ""
    if pending.kind is RollKind.START:
        return "The start", "Pole", "Highest starts in front. Odds assume the others roll as NPCs."
    if pending.kind is RollKind.CONTROL:
        needed = f"Successes needed: {pending.against}. The further short, the worse the skid."
        return "Keep control", "Safe", needed
    if pending.kind is RollKind.PUSH:
        return "Pull away", "Gain", "The more successes, the more lengths."
    if pending.rival and pending.rival_pool:
        title, chance_of = _CHALLENGES[pending.kind]
        versus = f"{rival}: {pending.rival_pool.describe()}"
        if pending.rival.dice:
            versus += f" + up to {pending.rival.dice}"
        return title.format(rival), chance_of, versus
    title, chance_of = _DEFENCES[pending.kind]
    return title.format(rival), chance_of, f"{rival} has {pending.against}. A tie is enough."


_CHALLENGES = {
    RollKind.PASSING: ("Pass {}", "Win"),
    RollKind.SHOOT: ("Shoot {}", "Hit"),
    RollKind.BASH: ("Bash {}", "Win"),
    RollKind.DROP_BACK: ("Drop behind {}", "Win"),
}
_DEFENCES = {
    RollKind.PASSING: ("Keep {} behind", "Hold"),
    RollKind.SHOOT: ("Dodge fire from {}", "Dodge"),
    RollKind.BASH: ("Brace for {}", "Safe"),
    RollKind.DROP_BACK: ("Keep {} ahead", "Hold"),
}
