"""The reader for actors of Foundry's `starwarsffg` system, with any of its lists of skills."""

import re
from collections.abc import Iterator

from racetui.games.three_roll.schema.character import CharacterType
from racetui.games.three_roll.schema.skills import Characteristic
from racetui.storage.importers.foundry.actor import (
    Actor,
    Change,
    effects_of,
    system_of,
    transferred_effects,
)
from racetui.storage.importers.stat_block import Entry, GivenDamage, GivenSkill, StatBlock
from racetui.storage.importers.values import get, table, whole_number

_FIRST_WITH_EFFECTS = (1, 907)
"""Before this version, the system kept base values and modifiers in `attributes`."""

_STATS = {
    "Wounds": "stats.wounds.max",
    "Strain": "stats.strain.max",
    "Systemstrain": "stats.systemStrain.max",
    "Silhouette": "stats.silhouette.value",
    "Speed": "stats.speed.max",
    "Handling": "stats.handling.value",
}


def read_starwarsffg(actor: Actor) -> Entry:
    block = StatBlock.named(get(actor.document, "name"))
    actor.notes = block.notes
    effects = list(effects_of(actor.document))
    effects += [effect for item in actor.items() for effect in transferred_effects(item)]
    version = re.findall("[0-9]{1,9}", str(actor.exported("systemVersion")))
    is_old = tuple(map(int, version)) < _FIRST_WITH_EFFECTS if version else not effects
    if is_old:
        _add_attributes(actor)
    actor.add_effects(effects)
    if actor.kind is None:
        return block.vehicle(
            actor.number("stats", "systemStrain", "max"),
            actor.number("stats", "systemStrain", "value"),
            silhouette=actor.number("stats", "silhouette", "value"),
            speed=actor.number("stats", "speed", "max"),
            handling=actor.number("stats", "handling", "value"),
        )
    is_minion = actor.kind is CharacterType.MINION
    threshold = ("unit_wounds", "value") if is_minion else ("stats", "wounds", "max")
    wounds, strain = (actor.number("stats", key, "value") for key in ("wounds", "strain"))
    return block.character(
        actor.kind,
        {name: actor.number("characteristics", name.title(), "value") for name in Characteristic},
        [_skill(actor, name, skill) for name, skill in table(get(actor.system, "skills")).items()],
        wound_threshold=actor.number(*threshold),
        strain_threshold=actor.number("stats", "strain", "max") if actor.kind.has_strain else None,
        damage=GivenDamage(wounds, strain, len(actor.items("criticalinjury"))),
        group_size=actor.number("quantity", "max"),
    )


def _skill(actor: Actor, name: str, skill: object) -> GivenSkill:
    rank = actor.number("skills", name, "rank") or 0
    if actor.kind is CharacterType.MINION:
        if rank and not get(skill, "groupskill"):
            actor.notes.append(f"its rank in {name[:40]} was left out: that is no group skill")
        rank = 1 if get(skill, "groupskill") else 0
    return GivenSkill(name, rank, get(skill, "characteristic"))


def _add_attributes(actor: Actor) -> None:
    """Works out an old actor's numbers as its version did: a base, plus its items' modifiers."""
    paths = {name.title(): f"characteristics.{name.title()}.value" for name in Characteristic}
    paths |= {name: f"skills.{name}.rank" for name in table(get(actor.system, "skills"))}
    paths |= _STATS
    bases = table(get(actor.system, "attributes"))
    for name, path in paths.items():
        if name in bases:
            actor.add_change(path, Change("override", get(bases[name], "value"), priority=0))
    from_species = dict.fromkeys(paths, 0)
    for item in actor.items():
        for modifier, times in _modifiers(item):
            name, value = str(get(modifier, "mod")), get(modifier, "value")
            if name in paths and get(modifier, "modtype") in (
                "Characteristic",
                "Stat",
                "Skill Rank",
            ):
                actor.add_change(paths[name], Change("add", value, priority=1, times=times))
                if get(item, "type") == "species":
                    from_species[name] += whole_number(value) or 0
    # A threshold whose base is 0 includes the characteristic as it was at character creation.
    for threshold, characteristic in (("Wounds", "Brawn"), ("Strain", "Willpower")):
        if get(bases, threshold, "value") == 0:
            bought = whole_number(get(bases, characteristic, "value")) or 0
            start = bought + from_species[characteristic]
            actor.add_change(paths[threshold], Change("add", start, priority=1))


def _modifiers(item: object) -> Iterator[tuple[object, int]]:
    """Each modifier that an old item gives its owner, and how many times it counts."""
    data, kind = system_of(item), get(item, "type")
    times: object
    if kind in ("armour", "weapon"):
        times = 1 if get(data, "equippable", "equipped") else 0
    elif kind == "talent":
        times = get(data, "ranks", "current") if get(data, "ranks", "ranked") else 1
    else:
        times = get(data, "quantity", "value")
    count = whole_number(times)
    for modifier in table(get(data, "attributes")).values():
        yield modifier, 1 if count is None else count
    for box in table(get(data, "talents") or get(data, "upgrades")).values():
        if get(box, "islearned"):
            yield from ((modifier, 1) for modifier in table(get(box, "attributes")).values())
