"""Reading entrants as they are typed: `NAME`, `NAME:DRIVER` or `NAME*4`."""

import re
from collections.abc import Sequence

from racetui.engine.lineup import LARGEST_GROUP, SetupError, Side, Slot

# A driver is one bare word, so the colon of `C:\cars\mine.toml` is left alone.
_ENTRANT = re.compile(r"(.*?)(?:\s*\*\s*(\d{1,9}))?(?:\s*:\s*([\w-]+))?", re.S)


def slots(
    cars: Sequence[str] | None, pursued: Sequence[str] | None, pursuers: Sequence[str] | None
) -> list[Slot]:
    """The field in order: cars, then the pursued, then the pursuers."""
    sides = ((cars, None), (pursued, Side.PURSUED), (pursuers, Side.PURSUER))
    for entered, _ in sides:
        if isinstance(entered, str):
            raise SetupError(f'Entrants come in a list, even one alone: ["{entered}"].')
    return [_slot(typed, side) for entered, side in sides for typed in entered or ()]


def _slot(typed: str, side: Side | None) -> Slot:
    parts = _ENTRANT.fullmatch(typed.strip())
    if not parts or not parts[1]:
        raise SetupError(f'"{typed}" names nobody. Write NAME or NAME:DRIVER.')
    count = int(parts[2] or 1)
    if not 1 <= count <= LARGEST_GROUP:
        raise SetupError(f"A group has 1 to {LARGEST_GROUP} members, not {count}.")
    return Slot(parts[1], side, count, driver=parts[3])
