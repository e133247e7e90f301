"""Making a character or a vehicle of the values that a format's reader found."""

from dataclasses import dataclass, field

from racetui.engine.lineup import LARGEST_GROUP
from racetui.games.three_roll.schema.character import (
    MAX_INJURIES,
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
from racetui.games.three_roll.schema.vehicle import MAX_PROFILE, VehicleFile
from racetui.schema import find_word, printable
from racetui.storage.decoding import NOT_UNICODE, UNREADABLE
from racetui.storage.importers.skill_names import corrected, read_skill_name, usual_characteristic
from racetui.storage.importers.values import quoted, whole_number

_LONGEST_NAME = 60
_USUAL_CHARACTERISTIC = 2
_USUAL_WOUNDS = 10
_USUAL_MINION_WOUNDS = 5
_USUAL_SYSTEM_STRAIN = 8


class EntryError(ValueError):
    """An entry of a file cannot be imported. The message says why."""


class UnreadableError(EntryError):
    """A `value` that would be kept has a byte in it that is not Unicode."""

    def __init__(self, value: str) -> None:
        super().__init__(f"{NOT_UNICODE}: {quoted(value)}")
        self.value = value


@dataclass(slots=True)
class Entry:
    """A character or a vehicle that has been read. `notes` says what was guessed or left out."""

    content: Character | VehicleFile
    notes: list[str]


@dataclass(slots=True)
class GivenSkill:
    """A skill as a file has it. For a minion, any rank above 0 marks a group skill."""

    name: str
    rank: object
    characteristic: object = None


@dataclass(slots=True)
class GivenDamage:
    """What a file says that a character has already suffered."""

    wounds: object = None
    strain: object = None
    injuries: int = 0


@dataclass(slots=True)
class StatBlock:
    """One entry that is being read. Values are taken as the file has them, and checked here."""

    name: str
    notes: list[str] = field(default_factory=list)

    @classmethod
    def named(cls, given: object) -> "StatBlock":
        name = " ".join(printable(str(given)).split()) if type(given) in (str, int) else ""
        if not name:
            raise EntryError("it has no name")
        if UNREADABLE in name:
            raise UnreadableError(str(given))
        block = cls(name[:_LONGEST_NAME])
        if len(name) > _LONGEST_NAME:
            block.notes.append(f"the name was cut to {_LONGEST_NAME} letters")
        return block

    def vehicle(self, system_strain: object, suffered: object, **profile: object) -> Entry:
        """The entry as a vehicle. `profile` is its silhouette, speed and handling."""
        what, given = "the system strain threshold", system_strain or None
        values = {
            "name": self.name,
            "strain_threshold": self._number(what, given, 1, MAX_THRESHOLD, _USUAL_SYSTEM_STRAIN),
            "suffered": self._number("the system strain taken", suffered or 0, 0, MAX_THRESHOLD, 0),
        }
        for key, value in profile.items():
            if (number := whole_number(value)) is not None:
                lowest = -MAX_PROFILE if key == "handling" else 0
                values[key] = self._number(f"the {key}", number, lowest, MAX_PROFILE, 0)
            elif value is not None:
                self.notes.append(f"the {key}, {quoted(value)}, was left out")
        return Entry(VehicleFile.model_validate(values), self.notes)

    def character(
        self,
        kind: CharacterType,
        characteristics: dict[Characteristic, object],
        skills: list[GivenSkill],
        wound_threshold: object,
        strain_threshold: object,
        damage: GivenDamage | None = None,
        group_size: object = None,
        needs_ratings: bool = True,
    ) -> Entry:
        """The entry as a character. A minion's `wound_threshold` is that of one member."""
        if needs_ratings and all(rating is None for rating in characteristics.values()):
            raise EntryError(f"{quoted(self.name)} has no characteristics")
        values: dict[str, object] = {"name": self.name, "type": kind}
        values |= self._thresholds(kind, wound_threshold, strain_threshold)
        values |= self._damage(kind, damage or GivenDamage())
        if kind is CharacterType.MINION and group_size is not None:
            values["group_size"] = self._number("the group's size", group_size, 1, LARGEST_GROUP, 1)
        values["characteristics"] = {
            name.value: self._number(name.title(), given, 0, MAX_RATING, _USUAL_CHARACTERISTIC)
            for name, given in characteristics.items()
        }
        values["skills"], values["based_on"] = self._skills(kind, skills)
        return Entry(Character.model_validate(values), self.notes)

    def _number(self, what: str, given: object, lowest: int, highest: int, otherwise: int) -> int:
        number = whole_number(given)
        if number is None:
            fault = "is missing" if given in (None, "") else f"is {quoted(given)}"
            self.notes.append(f"{what} {fault}; taken as {otherwise}")
            return otherwise
        bounded = min(max(number, lowest), highest)
        if bounded != number:
            self.notes.append(f"{what} is {quoted(number)}; taken as {bounded}")
        return bounded

    def _thresholds(self, kind: CharacterType, wounds: object, strain: object) -> dict[str, int]:
        usual = _USUAL_MINION_WOUNDS if kind is CharacterType.MINION else _USUAL_WOUNDS
        threshold = self._number("the wound threshold", wounds, 1, MAX_THRESHOLD, usual)
        if kind.has_strain:
            most = self._number("the strain threshold", strain or None, 1, MAX_THRESHOLD, threshold)
            return {"strain_threshold": most, "wound_threshold": threshold}
        if strain:
            self.notes.append(f"its strain threshold was left out: a {kind} takes strain as wounds")
        return {"wound_threshold": threshold}

    def _damage(self, kind: CharacterType, damage: GivenDamage) -> dict[str, int]:
        suffered = self._number("the wounds taken", damage.wounds or 0, 0, MAX_THRESHOLD, 0)
        if kind.has_strain:
            if suffered:
                self.notes.append(f"wounds taken ({suffered}) were left out: a chase costs strain")
            suffered = self._number("the strain taken", damage.strain or 0, 0, MAX_THRESHOLD, 0)
        injuries = self._number("the count of injuries", damage.injuries, 0, MAX_INJURIES, 0)
        return {"suffered": suffered, "injuries": injuries}

    def _skills(
        self, kind: CharacterType, given: list[GivenSkill]
    ) -> tuple[dict[str, int], dict[str, Characteristic]]:
        """The ranks above 0, and each characteristic that a character's file must name."""
        ranks: dict[str, int] = {}
        based_on: dict[str, Characteristic] = {}
        if len(given) > MAX_SKILLS:
            self.notes.append(f"all but its first {MAX_SKILLS} skills were left out")
        for each in given[:MAX_SKILLS]:
            if (found := self._identify(each)) is None:
                continue
            skill, characteristic = found
            rank = self._number(f"the rank of {title(skill)}", each.rank, 0, MAX_RATING, 1)
            if kind is CharacterType.MINION:
                rank = min(rank, 1)
            if rank and ranks.get(skill):
                self.notes.append(f"{title(skill)} is listed twice; the higher rank was kept")
            if rank > ranks.get(skill, -1):
                ranks[skill], based_on[skill] = rank, characteristic
        return (
            {skill: rank for skill, rank in ranks.items() if rank},
            {skill: on for skill, on in based_on.items() if on != SKILLS.get(family_of(skill))},
        )

    def _identify(self, given: GivenSkill) -> tuple[str, Characteristic] | None:
        """A skill's id and characteristic. A name with a stored characteristic is trusted."""
        skill, characteristic = read_skill_name(given.name)
        if stored := find_word(str(given.characteristic), Characteristic):
            characteristic = Characteristic(stored)
        usual = usual_characteristic(skill)
        if usual is None and not stored and (guess := corrected(skill)):
            self.notes.append(f"the skill {quoted(given.name)} was read as {title(guess)}")
            skill, usual = guess, usual_characteristic(guess)
        characteristic = characteristic or usual
        if not skill or characteristic is None:
            if given.rank != 0:
                self.notes.append(f"the skill {quoted(given.name)} is unknown and was left out")
            return None
        if UNREADABLE in given.name:
            raise UnreadableError(given.name)
        if usual is None and stored and given.rank:
            self.notes.append(
                f"{quoted(given.name)} was kept as a skill of its own, on {characteristic.title()}"
            )
        return skill, characteristic
