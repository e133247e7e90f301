"""Foundry VTT's compendium packs: a `.db` file of JSON lines, or a LevelDB folder."""

import os
from collections.abc import Iterable
from pathlib import Path

from racetui.storage.importers.values import table

LEVELDB = (
    "this is a Foundry pack in LevelDB, which racetui cannot read. "
    "In Foundry, right-click each actor and choose Export Data"
)


def documents_in(lines: Iterable[object]) -> list[object]:
    """What a `.db` pack holds. A later line replaces, or deletes, an earlier one of its `_id`."""
    documents: dict[str, object] = {}
    for line in lines:
        keys = table(line)
        if keys.get("$$deleted") is True:
            documents.pop(str(keys.get("_id")), None)
        elif "_id" in keys:  # The other lines describe the database's indexes.
            documents[str(keys["_id"])] = line
    return list(documents.values())


def is_pack_line(line: object) -> bool:
    return "_id" in table(line) or "$$indexCreated" in table(line)


def is_in_leveldb(path: Path) -> bool:
    """Whether a file is one of those that a LevelDB database is made of."""
    is_named_so = path.suffix in (".ldb", ".log") or path.name.startswith(("MANIFEST-", "CURRENT"))
    return is_named_so and os.path.lexists(path.with_name("CURRENT"))
