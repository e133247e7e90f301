"""The readers for actors that are exported from Foundry VTT, one for each game system."""

from racetui.storage.importers.foundry.actor import Actor
from racetui.storage.importers.foundry.genesys import read_genesys
from racetui.storage.importers.foundry.starwarsffg import read_starwarsffg
from racetui.storage.importers.stat_block import Entry, EntryError
from racetui.storage.importers.values import get, quoted


def is_foundry_document(entry: object) -> bool:
    has_data = isinstance(get(entry, "system") or get(entry, "data"), dict)
    return has_data and get(entry, "type") is not None and get(entry, "characteristics") is None


def read_actor(entry: object) -> Entry:
    actor = Actor(entry)
    system = actor.exported("system")
    if system not in (None, "genesys", "starwarsffg"):
        raise EntryError(
            f"it is from Foundry's {quoted(system)} system; only genesys and starwarsffg are read"
        )
    if actor.kind is None and not actor.is_vehicle:
        what = f"{quoted(get(entry, 'name'))} is of the Foundry type {quoted(get(entry, 'type'))}"
        raise EntryError(f"{what}, which is no character or vehicle")
    # The shape tells the systems apart, since a file from a compendium names neither.
    is_wrapped = isinstance(get(actor.system, "characteristics", "brawn"), dict)
    if is_wrapped or get(actor.system, "stats") is not None:
        return read_starwarsffg(actor)
    return read_genesys(actor)
