"""Matching the skill names of other tools to racetui's skills."""

import re
from typing import NamedTuple

from racetui.games.three_roll.schema.skills import SKILLS, Characteristic, family_of
from racetui.schema import find_word, slug

_LONGEST_ID = 60
_BRACKET = re.compile(r"[(\[]([^()\[\]]*)[)\]]")
_FIELDS_OF_KNOWLEDGE = (
    "core-worlds",
    "education",
    "lore",
    "outer-rim",
    "underworld",
    "warfare",
    "xenology",
)
PUBLISHED_SKILLS = {
    "alchemy": Characteristic.INTELLECT,
    "arcana": Characteristic.INTELLECT,
    "astrocartography": Characteristic.INTELLECT,
    "cybernetics": Characteristic.INTELLECT,
    "divine": Characteristic.WILLPOWER,
    "primal": Characteristic.CUNNING,
    "runes": Characteristic.INTELLECT,
    "verse": Characteristic.PRESENCE,
}
"""Skills of Genesys and Star Wars that no chase rolls. They are kept as a character's own."""

_OTHER_FORMS = {
    "athletic": "athletics",
    "brawling": "brawl",
    "coerce": "coercion",
    "deceit": "deception",
    "deceive": "deception",
    "drive": "driving",
    "negotiate": "negotiation",
    "operate": "operating",
    "pilot": "piloting",
    "ride": "riding",
}


class SkillName(NamedTuple):
    """A skill's id, and the characteristic in its bracket, as in "Stealth (Cunning)"."""

    id: str
    characteristic: Characteristic | None


def read_skill_name(typed: str) -> SkillName:
    words, characteristic = typed[:200], None
    for bracket in _BRACKET.finditer(words):
        if found := find_word(bracket[1], Characteristic):
            words, characteristic = words.replace(bracket[0], " "), Characteristic(found)
    if field := find_word(words, _FIELDS_OF_KNOWLEDGE):
        return SkillName(f"knowledge-{field}", characteristic)
    skill = find_word(words, SKILLS) or slug(words)[:_LONGEST_ID].strip("-")
    return SkillName(skill, characteristic)


def usual_characteristic(skill: str) -> Characteristic | None:
    return SKILLS.get(family_of(skill)) or PUBLISHED_SKILLS.get(skill)


def corrected(skill: str) -> str | None:
    """The skill that an unknown id is another form of, or is one slip of the hand away from."""
    first, _, kind = skill.partition("-")
    slips = (known for known in (*SKILLS, *PUBLISHED_SKILLS) if _is_slip(first, known))
    known = _OTHER_FORMS.get(first) or next(slips, None)
    if known is None or not kind:
        return known
    with_kind = f"{known}-{kind}"[:_LONGEST_ID].strip("-")
    if family_of(with_kind) == known:
        return with_kind
    # "Driving (Boats)" is Driving, but "Drive Off Spirits" is not.
    return known if first == known else None


def _is_slip(typed: str, known: str) -> bool:
    """Whether one letter is added, lost, changed or swapped with the next.

    One letter makes another word of a short name (Diving, Hiding), so that must keep its letters.
    """
    if len(known) <= len("driving") and set(typed) != set(known):
        return False
    while typed and typed[:1] == known[:1]:
        typed, known = typed[1:], known[1:]
    swapped = typed[1:2] + typed[:1] + typed[2:]
    return known in (typed[1:], swapped) or known[1:] in (typed, typed[1:])
