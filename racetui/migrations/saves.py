"""The versions of a saved game."""

from collections.abc import Callable

from racetui.migrations import car_saves, staged_saves, three_roll_saves
from racetui.migrations.format import Format
from racetui.migrations.plain_save import PlainSave

_MODES_TO_VERSION_2: dict[str, Callable[[PlainSave], None]] = {
    "circuit": car_saves.upgrade,
    "road": car_saves.upgrade,
    "three-roll": three_roll_saves.upgrade,
    "staged": staged_saves.upgrade,
}
"""What changed in each mode's set-up, states and views. Each function works in place."""


def _to_version_2(save: PlainSave) -> PlainSave:
    save.header.setdefault("edition", 1)
    if upgrade_mode := _MODES_TO_VERSION_2.get(save.header["mode"]):
        upgrade_mode(save)
    return save


SAVE = Format("save", (_to_version_2,))
