"""Making a character of one entry in an adversary file, and noting every guess."""

import re
from difflib import get_close_matches
from typing import Any

from racetui.games.three_roll.schema.character import (
    MAX_SKILLS,
    MAX_THRESHOLD,
    Character,
    CharacterType,
)
from racetui.games.three_roll.schema.skills import (
    MAX_RATING,
    SKILLS,
    Characteristic,
    family_of,
    title,
)
from racetui.schema import find_word, printable, slug

_AVERAGE = 2
_LONGEST_NAME = 60
_USUAL_THRESHOLD = {CharacterType.MINION: 5}
_BRACKET = re.compile(r"[(\[]([^()\[\]]*)[)\]]")
_RANKED = re.compile(r"(.*\D)[\s:]([0-9]{1,2})")
_FIELDS_OF_KNOWLEDGE = (
    "core-worlds",
    "education",
    "lore",
    "outer-rim",
    "underworld",
    "warfare",
    "xenology",
)


class NotAnAdversaryError(ValueError):
    """An entry has too little in it to be a character."""


def _get(table: Any, *names: str) -> Any:
    """The value of the first of these keys that a table has, however it is spelt."""
    keys = (find_word(name, table) for name in names) if isinstance(table, dict) else ()
    return next((table[key] for key in keys if key is not None), None)


def _whole(value: Any) -> int | None:
    if isinstance(value, str) and re.fullmatch(r"\s*-?[0-9]{1,9}\s*", value):
        return int(value)
    if isinstance(value, float) and value.is_integer():
        return int(value)
    return value if type(value) is int else None


def _quoted(value: Any) -> str:
    return f'"{printable(str(value))[:40]}"'


class Adversary:
    """One entry as a `character`. `notes` says what was guessed or left out."""

    def __init__(self, entry: Any) -> None:
        self.notes: list[str] = []
        self._entry = entry
        self._based_on: dict[str, str] = {}
        name = _get(entry, "name")
        name = " ".join(printable(str(name)).split()) if isinstance(name, str | int) else ""
        if not name:
            raise NotAnAdversaryError("it has no name")
        if not isinstance(_get(entry, "characteristics"), dict):
            raise NotAnAdversaryError(f"{_quoted(name)} has no characteristics")
        if len(name) > _LONGEST_NAME:
            self.notes.append(f"the name was cut to {_LONGEST_NAME} letters")
        kind = self._type()
        self.character = Character.model_validate(
            {
                "name": name[:_LONGEST_NAME],
                "type": kind,
                **self._thresholds(kind),
                "characteristics": self._characteristics(),
                "skills": self._skills(kind),
                "based_on": self._based_on,
            }
        )

    def _derived(self, *names: str) -> Any:
        return _get(_get(self._entry, "derived"), *names)

    def _type(self) -> CharacterType:
        given = _get(self._entry, "type")
        if found := find_word(str(given), CharacterType):
            return CharacterType(found)
        if isinstance(_get(self._entry, "skills"), list):
            guess, why = CharacterType.MINION, "its skills are a list"
        elif _whole(self._derived("strain")):
            guess, why = CharacterType.NEMESIS, "it has a strain threshold"
        else:
            guess, why = CharacterType.RIVAL, "it has no strain threshold"
        fault = f"the type {_quoted(given)} is unknown" if given else "it has no type"
        self.notes.append(f"{fault}; taken as a {guess}, since {why}")
        return guess

    def _number(self, what: str, given: Any, lowest: int, highest: int, otherwise: int) -> int:
        number = _whole(given)
        if number is None:
            fault = "is missing" if given in (None, "") else f"is {_quoted(given)}"
            self.notes.append(f"{what} {fault}; taken as {otherwise}")
            return otherwise
        bounded = min(max(number, lowest), highest)
        if bounded != number:
            self.notes.append(f"{what} is {_quoted(number)}; taken as {bounded}")
        return bounded

    def _thresholds(self, kind: CharacterType) -> dict[str, int]:
        usual, strain = _USUAL_THRESHOLD.get(kind, 10), self._derived("strain")
        given = self._derived("wounds", "wound")
        wounds = self._number("the wound threshold", given, 1, MAX_THRESHOLD, usual)
        if kind.has_strain:
            strain = self._number("the strain threshold", strain or None, 1, MAX_THRESHOLD, wounds)
            return {"strain_threshold": strain, "wound_threshold": wounds}
        if strain:
            self.notes.append(f"its strain threshold was left out: a {kind} takes strain as wounds")
        return {"wound_threshold": wounds}

    def _characteristics(self) -> dict[str, int]:
        given = _get(self._entry, "characteristics")
        return {
            name.value: self._number(name.title(), _get(given, name), 0, MAX_RATING, _AVERAGE)
            for name in Characteristic
        }

    def _skills(self, kind: CharacterType) -> dict[str, int]:
        skills: dict[str, int] = {}
        for typed, given in self._listed(kind):
            skill, basis = self._identify(typed)
            if not skill:
                continue
            rank = self._number(f"the rank of {title(skill)}", given, 0, MAX_RATING, 1)
            rank = 1 if kind is CharacterType.MINION else rank
            if skill in skills:
                self.notes.append(f"{title(skill)} is listed twice; the higher rank was kept")
            if rank > skills.get(skill, -1):
                skills[skill] = rank
                self._based_on.pop(skill, None)
                self._based_on |= {skill: basis} if basis else {}
        return skills

    def _listed(self, kind: CharacterType) -> list[tuple[str, Any]]:
        """Each skill as it is written, with its rank."""
        given = _get(self._entry, "skills") or []
        if isinstance(given, str):
            given = [part for part in given.split(",") if part.strip()]
        if not isinstance(given, dict | list):
            self.notes.append(f"its skills, {_quoted(given)}, are no list and were left out")
            return []
        if len(given) > MAX_SKILLS:
            self.notes.append(f"all but its first {MAX_SKILLS} skills were left out")
        if isinstance(given, dict):
            if kind is CharacterType.MINION:
                self.notes.append("its ranks were left out: a minion's come from its group's size")
            return list(given.items())[:MAX_SKILLS]
        unranked = 1 if kind is CharacterType.MINION else None
        names = [str(each).strip()[:200] for each in given[:MAX_SKILLS]]
        matches = [(name, _RANKED.fullmatch(name)) for name in names]
        return [(match[1], match[2]) if match else (name, unranked) for name, match in matches]

    def _identify(self, typed: str) -> tuple[str, str | None]:
        """A skill's id and any characteristic in its bracket. The id is empty if it is unknown."""
        words, basis = typed[:200], None
        for bracket in _BRACKET.finditer(words):
            if found := find_word(bracket[1], Characteristic):
                words, basis = words.replace(bracket[0], " "), str(found)
        skill = find_word(words, SKILLS) or slug(words)[:_LONGEST_NAME].strip("-")
        if family_of(skill) in SKILLS:
            return skill, basis
        if skill in _FIELDS_OF_KNOWLEDGE:
            return f"knowledge-{skill}", basis
        first, _, rest = skill.partition("-")
        for near in get_close_matches(first, SKILLS, n=1, cutoff=0.72):
            guess = f"{near}-{rest}"[:_LONGEST_NAME].strip("-")
            guess = guess if family_of(guess) == near else near
            self.notes.append(f"the skill {_quoted(typed)} was read as {title(guess)}")
            return guess, basis
        if skill and basis:
            return skill, basis
        self.notes.append(f"the skill {_quoted(typed)} is unknown and was left out")
        return "", None
