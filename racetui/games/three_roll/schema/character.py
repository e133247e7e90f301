"""The schema of a character's file: thresholds, characteristics, skills and a vehicle."""

from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, field_validator, model_validator

from racetui.engine.lineup import LARGEST_GROUP
from racetui.games.three_roll.schema.pools import read_skill_pool
from racetui.games.three_roll.schema.skills import (
    MAX_RATING,
    SKILLS,
    Characteristic,
    Training,
    family_of,
    strength,
    title,
)
from racetui.schema import (
    FileModel,
    Id,
    Name,
    Prose,
    Word,
    did_you_mean,
    find_word,
    listed,
    number,
    slug,
)

MAX_THRESHOLD = 200
MAX_SKILLS = 100
MAX_INJURIES = 20
ESSENTIAL_SKILLS = ("athletics", "resilience")

Rating = Annotated[int, Field(ge=0, le=MAX_RATING), number]
Threshold = Annotated[int, Field(ge=1, le=MAX_THRESHOLD), number]
Suffered = Annotated[int, Field(ge=0, le=MAX_THRESHOLD), number]


class CharacterType(Word):
    """A player's character, or one of the three grades of adversary."""

    PLAYER = "player"
    NEMESIS = "nemesis"
    RIVAL = "rival"
    MINION = "minion"

    @property
    def has_strain(self) -> bool:
        """Whether this type has a strain threshold. Rivals and minions take strain as wounds."""
        return self in (CharacterType.PLAYER, CharacterType.NEMESIS)


class Characteristics(FileModel):
    """The six ratings that skills are based on."""

    brawn: Rating = 2
    agility: Rating = 2
    intellect: Rating = 2
    cunning: Rating = 2
    willpower: Rating = 2
    presence: Rating = 2


class Vehicle(FileModel):
    """What a character drives in a vehicle chase."""

    name: Name = "Vehicle"
    strain_threshold: Threshold
    suffered: Suffered = 0


def _rank_or_pool(value: object) -> int | str:
    if isinstance(value, str) and value.strip().isdecimal() and len(value) < 9:
        value = int(value)
    if type(value) is int and 0 <= value <= MAX_RATING:
        return value
    if not isinstance(value, str):
        raise ValueError(f'Expected a rank from 0 to {MAX_RATING}, or a pool such as "yyg".')
    return read_skill_pool(value)


class Character(FileModel):
    """A person or a creature who can run in a three-roll chase.

    A skill is a pool such as "yyg", or a rank that is combined with its characteristic.
    With `characteristics`, a skill that is left out has rank 0. Without them it is unknown, and
    the game asks for it. `based_on` gives a skill another characteristic, or adds a new skill.
    `group_size` is the size of group that set-up offers for a minion. A group is trained in
    each of its `group_skills`, as well as in each skill that has a rank or a yellow die.
    """

    kind: Literal["character"] = "character"
    name: Name
    blurb: Prose = ""
    type: CharacterType = CharacterType.PLAYER
    strain_threshold: Threshold | None = None
    wound_threshold: Threshold | None = None
    suffered: Suffered = 0
    injuries: Annotated[int, Field(ge=0, le=MAX_INJURIES), number] = 0
    characteristics: Characteristics | None = None
    based_on: dict[Id, Characteristic] = Field(default={}, max_length=MAX_SKILLS)
    skills: dict[Id, Annotated[int | str, BeforeValidator(_rank_or_pool)]] = Field(
        default={}, max_length=MAX_SKILLS
    )
    vehicle: Vehicle | None = None
    group_size: Annotated[int, Field(ge=1, le=LARGEST_GROUP), number] | None = None
    group_skills: Annotated[tuple[Id, ...], Field(max_length=MAX_SKILLS), listed] = ()

    @field_validator("skills", mode="before")
    @classmethod
    def _by_id(cls, skills: object) -> object:
        """Keys the skills by id. A minion's may be a plain list.

        Two spellings of one skill must not hide one of them.
        """
        if isinstance(skills, list) and all(isinstance(skill, str) for skill in skills):
            skills = dict.fromkeys(skills, 1)
        if not isinstance(skills, dict) or len(skills) > MAX_SKILLS:
            return skills
        found: dict[str, object] = {}
        for typed, value in skills.items():
            skill = find_word(str(typed), SKILLS) or slug(str(typed))
            if skill in found:
                raise ValueError(f"{title(skill)} is given twice.")
            found[skill] = value
        return found

    @model_validator(mode="after")
    def _check_complete(self) -> Self:
        complaints = [
            f'There is no skill called "{skill}". {did_you_mean(skill, SKILLS)}'
            for skill in (*self.skills, *self.group_skills)
            if family_of(skill) not in SKILLS and skill not in self.based_on
        ]
        if self.characteristics is None and not complaints:
            # A player may know their own pools, and so need none written down.
            essential = () if self.type is CharacterType.PLAYER else ESSENTIAL_SKILLS
            complaints += [
                f'{title(skill)} needs a pool such as "yyg", or characteristics to go with a rank.'
                for skill in dict.fromkeys((*essential, *self.skills))
                if not isinstance(self.skills.get(skill), str)
            ]
        if not (self.strain_threshold if self.type.has_strain else self.wound_threshold):
            needed = "strain_threshold" if self.type.has_strain else "wound_threshold"
            complaints.append(f"A {self.type} needs a {needed}.")
        if complaints:
            raise ValueError(" ".join(complaints))
        return self

    @property
    def threshold(self) -> int:
        """What this character's strain is measured against."""
        threshold = self.strain_threshold if self.type.has_strain else self.wound_threshold
        assert threshold is not None
        return threshold

    def training(self) -> dict[str, Training]:
        """Every skill whose pool is known. A family, like Ranged, is as good as its best kind."""
        given = {skill: self._train(skill, value) for skill, value in self.skills.items()}
        untrained = (*SKILLS, *self.based_on) if self.characteristics else ()
        known = {skill: self._train(skill, 0) for skill in untrained} | given
        for skill in self.group_skills if self.type is CharacterType.MINION else ():
            if skill in known:
                known[skill] = given[skill] = known[skill]._replace(rank=1)
        for skill, training in given.items():
            family = family_of(skill)
            kinds = known.get(family, training), training
            known[family] = max(kinds, key=lambda kind: strength(kind.dice))
        return known

    def pools(self) -> dict[str, str]:
        """Each known skill's pool, by its title. A minion's is that of one, with no ranks."""
        pools = {}
        for skill, training in sorted(self.training().items()):
            rank = 0 if self.type is CharacterType.MINION else training.rank
            pools[title(skill)] = training._replace(rank=rank).dice.letters()
        return pools

    def _train(self, skill: str, value: int | str) -> Training:
        if isinstance(value, str):
            return Training.of(value)
        basis = self.based_on.get(skill) or SKILLS[family_of(skill)]
        return Training(getattr(self.characteristics, basis), value)
