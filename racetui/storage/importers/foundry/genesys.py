"""The reader for actors of Foundry's `genesys` system, which keeps skills as items."""

from racetui.games.three_roll.schema.character import CharacterType
from racetui.games.three_roll.schema.skills import Characteristic
from racetui.storage.importers.foundry.actor import (
    Actor,
    effects_of,
    system_of,
    transferred_effects,
)
from racetui.storage.importers.stat_block import Entry, GivenDamage, GivenSkill, StatBlock
from racetui.storage.importers.values import get, whole_number


def read_genesys(actor: Actor) -> Entry:
    block = StatBlock.named(get(actor.document, "name"))
    actor.notes = block.notes
    _add_effects(actor)
    if actor.kind is None:
        return block.vehicle(
            actor.number("systemStrain", "max"),
            actor.number("systemStrain", "value"),
            **{key: actor.number(key) for key in ("silhouette", "speed", "handling")},
        )
    is_minion = actor.kind is CharacterType.MINION
    skills = [
        GivenSkill(
            str(get(item, "name")),
            1 if is_minion else get(system_of(item), "rank") or 0,
            get(system_of(item), "characteristic"),
        )
        for item in actor.items("skill")
    ]
    wounds, strain = actor.number("wounds", "value"), actor.number("strain", "value")
    return block.character(
        actor.kind,
        {name: actor.number("characteristics", name) for name in Characteristic},
        skills,
        wound_threshold=actor.number("wounds", "threshold" if is_minion else "max"),
        strain_threshold=actor.number("strain", "max") if actor.kind.has_strain else None,
        damage=GivenDamage(wounds, strain, len(actor.items("injury"))),
        group_size=actor.number("groupSize"),
    )


def _add_effects(actor: Actor) -> None:
    """Counts each effect once, or once for each rank if it comes from a talent.

    The system copies an item's effects onto the actor, and it is the copy that is switched off.
    """
    ranks = {str(get(item, "_id")): _times(item) for item in actor.items()}
    copied = set()
    for effect in effects_of(actor.document):
        item_id = str(get(effect, "origin")).partition(".Item.")[2]
        copied.add(item_id)
        actor.add_effects([effect], ranks.get(item_id, 1))
    for item in actor.items():
        if str(get(item, "_id")) not in copied:
            actor.add_effects(transferred_effects(item), _times(item))


def _times(item: object) -> int:
    rank = whole_number(get(system_of(item), "rank"))
    return rank if rank is not None and get(item, "type") == "talent" else 1
