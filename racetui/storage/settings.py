"""The player's settings."""

from typing import Annotated

from pydantic import Field

from racetui.migrations.preferences import SETTINGS
from racetui.schema import FileModel, Word, number
from racetui.storage.decoding import is_zero_filled
from racetui.storage.errors import FileError
from racetui.storage.paths import Home
from racetui.storage.toml.reader import read_versioned
from racetui.storage.writing import set_aside, write_toml


class Theme(Word):
    """The colour themes."""

    DARK = "dark"
    LIGHT = "light"
    HIGH_CONTRAST = "high-contrast"


class Speed(Word):
    """How fast the board is animated."""

    SLOW = "slow"
    NORMAL = "normal"
    FAST = "fast"
    FASTEST = "fastest"
    OFF = "off"


class Detail(Word):
    """How much the log says."""

    BRIEF = "brief"
    NORMAL = "normal"
    FULL = "full"


class Difficulty(Word):
    """How hard a Quick race's field is."""

    EASIER = "easier"
    EVEN = "even"
    HARDER = "harder"


class Settings(FileModel):
    """The contents of settings.toml."""

    version: Annotated[int, Field(ge=1, le=SETTINGS.version), number] = SETTINGS.version
    theme: Theme = Theme.DARK
    animation: Speed = Speed.NORMAL
    ascii: bool = False
    log: Detail = Detail.NORMAL
    field: Difficulty = Difficulty.EVEN
    """The field that was last chosen for a Quick race."""
    dice_as_numbers: bool | None = None
    """Whether narrative dice are typed as two numbers. Unless set, only in a chase on the spot."""
    briefed: tuple[str, ...] = ()
    """The modes whose opening card has been shown."""


def load_settings(home: Home) -> tuple[Settings, FileError | None]:
    """The settings, or the defaults and the reason. A bad file never stops the game."""
    try:
        if home.settings.exists() and not is_zero_filled(home.settings):
            return read_versioned(home.settings, SETTINGS).as_model(Settings), None
    except FileError as error:
        return Settings(), error
    except OSError:
        pass
    return Settings(), None


def save_settings(home: Home, settings: Settings) -> None:
    """Saves the settings. Raises `FileError`, and leaves the file alone, if it has mistakes."""
    if error := load_settings(home)[1]:
        raise error
    if is_zero_filled(home.settings):
        set_aside(home.settings, ".damaged")
    write_toml(home.settings, settings.model_dump(mode="json"))
