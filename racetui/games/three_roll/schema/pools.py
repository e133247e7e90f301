"""The pools that a skill can have, and reading a skill or a difficulty as it is typed."""

from racetui.dice.narrative import Dice, read_pool
from racetui.games.three_roll.schema.skills import MAX_RATING

SKILL_POOLS = [
    "y" * yellow + "g" * (size - yellow)
    for size in range(1, MAX_RATING + 1)
    for yellow in range(size + 1)
]
"""Every pool that a skill can have."""

NO_DICE = "0"


def read_skill_pool(typed: str) -> str:
    """A skill's pool in its usual letters, such as `yyg` or `yyg -1k`. Raises `ValueError`."""
    # Beside ability dice p must be proficiency, since a skill has no difficulty dice.
    dice = read_pool(typed, p_is_proficiency=True if "a" in typed.lower() else None)
    if dice.thrown().letters() not in SKILL_POOLS:
        raise ValueError(f'A skill\'s pool is 1 to {MAX_RATING} yellow and green dice, like "yyg".')
    return dice.letters()


def dice_of(typed: str) -> Dice:
    """The dice of a pool, or of a number of purple dice. Raises `ValueError`."""
    typed = typed.strip()
    return Dice(purple=int(typed)) if len(typed) == 1 and typed.isdecimal() else read_pool(typed)


def read_difficulty(typed: str) -> str:
    """A pool or a number of purple dice, in its usual letters. Raises `ValueError`."""
    dice = dice_of(typed)
    if dice == Dice(dice.yellow, dice.green) and any(dice):
        return read_skill_pool(typed)
    return dice.letters() if any(dice.thrown()) else NO_DICE
