"""What a player last chose on the set-up screen."""

import os
from pathlib import Path
from typing import Annotated

from pydantic import Field

from racetui.engine.drivers import NPC
from racetui.engine.journal import Rollers
from racetui.engine.lineup import LARGEST_GROUP, LETTERS, Side
from racetui.migrations.preferences import LAST_SETUP
from racetui.schema import FileModel
from racetui.storage.errors import FileError
from racetui.storage.paths import Home
from racetui.storage.toml.edit import rewritten
from racetui.storage.toml.reader import read_versioned
from racetui.storage.versions import TooNewError
from racetui.storage.writing import write_whole

SEED_DIGITS = 18


class Seat(FileModel):
    """A place in the field. `runner` is an id or, if it is `of_track`, the track's name for it."""

    runner: str
    of_track: bool = False
    side: Side | None = None
    driver: str = NPC
    count: Annotated[int, Field(ge=1, le=LARGEST_GROUP)] = 1
    reserve: bool = False
    tuned_to: Annotated[int, Field(ge=-999, le=999)] | None = None


class Plan(FileModel):
    """The choices for one mode. What is None is as usual."""

    track: str
    edition: int | None = None
    laps: int | None = None
    variant: bool | None = None
    rivals: str = NPC
    rules: str = ""
    seed: Annotated[int, Field(ge=0, lt=10**SEED_DIGITS)] | None = None
    seats: Annotated[tuple[Seat, ...], Field(max_length=len(LETTERS))] = ()


class LastSetup(FileModel):
    """The contents of setup.toml.

    `plans` are by the kind of mode. `rollers` matters only at a table.
    """

    version: int = LAST_SETUP.version
    mode: str = ""
    rollers: Rollers = Rollers.OWN
    plans: dict[str, Plan] = Field(default_factory=dict)


def choices_file(home: Home, at_table: bool) -> Path:
    """The file of the last set-up. A table game has its own, so as not to disturb a solo game's."""
    return home.root / ("setup-table.toml" if at_table else "setup.toml")


def load_last_setup(path: Path) -> tuple[LastSetup, str]:
    """The last choices, or else none and a sentence that says why."""
    if not os.path.lexists(path):
        return LastSetup(), ""
    try:
        return read_versioned(path, LAST_SETUP).as_model(LastSetup), ""
    except TooNewError:
        return LastSetup(), f"{path.name} is from a newer racetui, so it is not used or changed."
    except FileError as error:
        return LastSetup(), f"Your last choices cannot be read: {error.mistakes[0].cause}"


def save_last_setup(path: Path, choices: LastSetup) -> None:
    """Saves the choices. Raises `FileError` if the file cannot be written."""
    data = choices.model_dump(mode="json", exclude_defaults=True)
    text = rewritten("", {"version": LAST_SETUP.version, **data})
    if text and not _is_newer(path):
        write_whole(path, text)


def _is_newer(path: Path) -> bool:
    try:
        read_versioned(path, LAST_SETUP)
    except FileError as error:
        return isinstance(error, TooNewError)
    return False
