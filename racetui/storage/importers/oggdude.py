"""The reader for the XML of OggDude's Character Generator: characters, adversaries and vehicles."""

from dataclasses import dataclass
from xml.etree.ElementTree import Element

from racetui.games.three_roll.schema.character import CharacterType
from racetui.games.three_roll.schema.skills import Characteristic
from racetui.schema import find_word
from racetui.storage.importers.stat_block import Entry, GivenSkill, StatBlock
from racetui.storage.importers.values import quoted, whole_number

ROOTS = ("Character", "Adversary", "Vehicle", "CharVehicle")

_CHARACTERISTICS = dict(zip(("BR", "AG", "INT", "CUN", "WIL", "PR"), Characteristic, strict=True))
_SKILLS = {
    "ASTRO": "Astrogation",
    "ATHL": "Athletics",
    "COERC": "Coercion",
    "COMP": "Computers",
    "COORD": "Coordination",
    "CORE": "Core Worlds",
    "DECEP": "Deception",
    "DISC": "Discipline",
    "EDU": "Education",
    "GUNN": "Gunnery",
    "LEAD": "Leadership",
    "LTSABER": "Lightsaber",
    "MECH": "Mechanics",
    "MED": "Medicine",
    "NEG": "Negotiation",
    "OUT": "Outer Rim",
    "PERC": "Perception",
    "PILOTPL": "Piloting (Planetary)",
    "PILOTSP": "Piloting (Space)",
    "RANGHVY": "Ranged (Heavy)",
    "RANGLT": "Ranged (Light)",
    "RESIL": "Resilience",
    "SKUL": "Skulduggery",
    "STEAL": "Stealth",
    "SURV": "Survival",
    "SW": "Streetwise",
    "UND": "Underworld",
    "VIGIL": "Vigilance",
    "WARF": "Warfare",
    "XEN": "Xenology",
}
"""The keys that are not simply the skill's name, as BRAWL is."""


@dataclass(slots=True)
class OwnedVehicle:
    """A player's own vehicle. It has no numbers, only the key of a vehicle in the data set."""

    name: str
    key: str


def key_of(element: Element) -> str:
    return _text(element, "Key")


def read_element(element: Element) -> Entry | OwnedVehicle:
    """Reads an element whose tag is one of `ROOTS`."""
    name = _text(element, "Description/CharName") or _text(element, "Name")
    if element.tag == "CharVehicle":
        return OwnedVehicle(name, _text(element, "ItemKey"))
    block = StatBlock.named(name)
    if element.tag == "Vehicle":
        # The generator leaves out a number that is 0.
        tags = ("Silhouette", "Speed", "Handling")
        profile = {tag.lower(): _text(element, tag) or 0 for tag in tags}
        return block.vehicle(_text(element, "SystemStrain"), suffered=0, **profile)
    kind = _type(element, block.notes)
    characteristics = element.iterfind("Characteristics/CharCharacteristic")
    ratings = {key_of(each): _total(each.find("Rank")) for each in characteristics}
    strain = _total(element.find("Attributes/StrainThreshold"))
    return block.character(
        kind,
        {name: ratings.get(key) for key, name in _CHARACTERISTICS.items()},
        [_skill(each, kind) for each in element.iterfind("Skills/CharSkill")],
        wound_threshold=_total(element.find("Attributes/WoundThreshold")),
        strain_threshold=strain if kind.has_strain else None,
    )


def _type(element: Element, notes: list[str]) -> CharacterType:
    given = _text(element, "Type")
    if found := find_word(given, CharacterType):
        return CharacterType(found)
    if element.tag == "Character":
        return CharacterType.PLAYER
    fault = f"the type {quoted(given)} is unknown" if given else "it has no type"
    notes.append(f"{fault}; taken as a rival")
    return CharacterType.RIVAL


def _skill(element: Element, kind: CharacterType) -> GivenSkill:
    """Reads one skill. A minion lists only its group skills, and they have no rank."""
    key = key_of(element)
    rank = 1 if kind is CharacterType.MINION else _total(element.find("Rank")) or 0
    characteristic = _CHARACTERISTICS.get(_text(element, "CharKeyOverride"))
    return GivenSkill(_SKILLS.get(key, key), rank, characteristic)


def _total(element: Element | None) -> int | str | None:
    """The sum of the ranks from each source, or the text of one that is no number."""
    if element is None:
        return None
    # NonCareerRanks only says how many of the purchased ranks cost extra.
    parts = [part for part in element if part.tag != "NonCareerRanks"] or [element]
    total = 0
    for text in ((part.text or "").strip() for part in parts):
        number = whole_number(text or 0)
        if number is None:
            return text
        total += number
    return total


def _text(element: Element, path: str) -> str:
    return element.findtext(path, "").strip()
