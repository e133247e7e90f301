"""The house rules that a player keeps in their `rules` folder."""

from pathlib import Path

from racetui.games.modes import EDITIONS, ModeInfo
from racetui.storage.content.folders import content_in
from racetui.storage.content.library import Library
from racetui.storage.errors import FileError


def house_rules(library: Library, info: ModeInfo) -> tuple[dict[str, Path], list[FileError]]:
    """The files that suit this mode, by name, and the mistakes in any that suit no mode."""
    found: dict[str, Path] = {}
    errors: list[FileError] = []
    for path in content_in(library.home.rules) if library.allow_paths else ():
        if _refusal(library, info, path) is None:
            found[path.stem] = path
            continue
        refusals = [error for each in EDITIONS if (error := _refusal(library, each, path))]
        if len(refusals) == len(EDITIONS):
            errors.append(min(refusals, key=_how_far_off))
    return found, errors


def _refusal(library: Library, info: ModeInfo, path: Path) -> FileError | None:
    try:
        library.rules(info, path)
    except FileError as error:
        return error
    return None


def _how_far_off(error: FileError) -> tuple[int, int]:
    """Ranks a game's errors on a file. The intended game finds the fewest unknown keys."""
    return sum("unknown key" in each.cause for each in error.mistakes), len(error.mistakes)
