"""The reader for the JSON of the Star Wars Adversaries site, and of its Genesys counterparts."""

import re

from racetui.games.three_roll.schema.character import CharacterType
from racetui.games.three_roll.schema.skills import Characteristic
from racetui.schema import find_word, slug
from racetui.storage.importers.stat_block import Entry, EntryError, GivenSkill, StatBlock
from racetui.storage.importers.values import get, quoted, whole_number

_RANKED = re.compile(r"(.*\D)[\s:]([0-9]{1,2})")


def read_adversary(entry: object) -> Entry:
    """A character or, if it has a vehicle's characteristics and no Brawn, a vehicle."""
    block = StatBlock.named(get(entry, "name"))
    ratings, derived = get(entry, "characteristics"), get(entry, "derived")
    profile = {key: get(ratings, key) for key in ("silhouette", "speed", "handling")}
    if get(ratings, "brawn") is None and any(value is not None for value in profile.values()):
        return block.vehicle(get(derived, "system"), suffered=0, **profile)
    if not isinstance(ratings, dict):
        raise EntryError(f"{quoted(block.name)} has no characteristics")
    kind = _type(entry, block.notes)
    wounds = get(derived, "wounds")
    return block.character(
        kind,
        {name: get(ratings, name) for name in Characteristic},
        _skills(get(entry, "skills") or [], kind, block.notes),
        wound_threshold=get(derived, "wound") if wounds is None else wounds,
        strain_threshold=get(derived, "strain"),
        needs_ratings=False,
    )


def _type(entry: object, notes: list[str]) -> CharacterType:
    given = get(entry, "type")
    # The last word is enough, as it is for "Apex Nemesis".
    if found := find_word(slug(str(given)).rpartition("-")[2], CharacterType):
        return CharacterType(found)
    if isinstance(get(entry, "skills"), list):
        guess, why = CharacterType.MINION, "its skills are a list"
    elif whole_number(get(entry, "derived", "strain")):
        guess, why = CharacterType.NEMESIS, "it has a strain threshold"
    else:
        guess, why = CharacterType.RIVAL, "it has no strain threshold"
    fault = f"the type {quoted(given)} is unknown" if given else "it has no type"
    notes.append(f"{fault}; taken as a {guess}, since {why}")
    return guess


def _skills(given: object, kind: CharacterType, notes: list[str]) -> list[GivenSkill]:
    """Reads the skills, from a table of ranks or a list of names that may end in a rank."""
    is_minion = kind is CharacterType.MINION
    if isinstance(given, dict):
        if is_minion:
            notes.append("its ranks were left out: a minion's come from its group's size")
        return [GivenSkill(name, 1 if is_minion else rank) for name, rank in given.items()]
    if isinstance(given, str):
        given = [part for part in given.split(",") if part.strip()]
    if not isinstance(given, list):
        notes.append(f"its skills, {quoted(given)}, are no list and were left out")
        return []
    skills = []
    for each in given:
        name = str(each).strip()[:200]
        if ranked := _RANKED.fullmatch(name):
            skills.append(GivenSkill(ranked[1], 1 if is_minion else ranked[2]))
        else:
            skills.append(GivenSkill(name, 1 if is_minion else None))
    return skills
