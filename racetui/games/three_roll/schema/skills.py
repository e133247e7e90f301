"""The skills, and the characteristic that each is based on."""

from functools import lru_cache
from typing import Annotated, NamedTuple

from pydantic import AfterValidator, Field

from racetui.dice.narrative import Dice, read_pool
from racetui.schema import Word, did_you_mean, find_word

MAX_RATING = 10
"""The most that a characteristic or a rank may be."""


class Characteristic(Word):
    """The name of one of a character's six ratings."""

    BRAWN = "brawn"
    AGILITY = "agility"
    INTELLECT = "intellect"
    CUNNING = "cunning"
    WILLPOWER = "willpower"
    PRESENCE = "presence"


_BY_CHARACTERISTIC = {
    Characteristic.BRAWN: "athletics resilience brawl melee lightsaber",
    Characteristic.AGILITY: "coordination stealth ranged piloting driving riding gunnery",
    Characteristic.INTELLECT: "mechanics computers operating astrogation medicine knowledge",
    Characteristic.CUNNING: "deception perception skulduggery streetwise survival",
    Characteristic.WILLPOWER: "coercion discipline vigilance",
    Characteristic.PRESENCE: "cool leadership charm negotiation",
}

SKILLS = dict(
    sorted((skill, basis) for basis, names in _BY_CHARACTERISTIC.items() for skill in names.split())
)
"""Every skill in alphabetical order, with its usual characteristic."""

FAMILIES = ("ranged", "piloting", "melee", "knowledge", "computers")
"""Skills that come in kinds, such as `ranged-light`. A check uses the best kind."""


class Training(NamedTuple):
    """The numbers that make a skill's pool, and the setback dice that a talent `removes`."""

    characteristic: int
    rank: int = 0
    removes: int = 0

    @classmethod
    def of(cls, pool: str) -> "Training":
        """The numbers that give a pool such as `yyg` or `yyg -1k`."""
        dice = read_pool(pool)
        return cls(dice.yellow + dice.green, dice.yellow, -dice.black)

    @property
    def dice(self) -> Dice:
        dice = Dice.for_skill(self.characteristic, self.rank)
        return dice._replace(black=-self.removes) if self.removes else dice


def strength(dice: Dice) -> int:
    """The Successes to expect of a skill's dice, in 24ths."""
    return 20 * dice.yellow + 15 * dice.green


def family_of(skill: str) -> str:
    """The skill that `skill` is a kind of, or else `skill` itself."""
    first = skill.partition("-")[0]
    return first if first in FAMILIES else skill


@lru_cache(maxsize=256)
def title(skill: str) -> str:
    """A skill as players write it: `ranged-light` is "Ranged (Light)"."""
    family = family_of(skill)
    kind = skill.removeprefix(family).replace("-", " ").strip().title()
    return family.replace("-", " ").title() + (f" ({kind})" if kind else "")


def _known_skill(typed: str) -> str:
    if found := find_word(typed, SKILLS):
        return found
    raise ValueError(f'There is no skill called "{typed}". {did_you_mean(typed, SKILLS)}')


Skill = Annotated[str, Field(max_length=60), AfterValidator(_known_skill)]
