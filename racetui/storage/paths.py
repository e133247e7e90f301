"""Where shipped content and a player's own files live."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from platformdirs import user_data_path

from racetui.games.modes import MODES, ModeInfo

_PACKAGE = Path(__file__).resolve().parent.parent


def shipped(folder: str) -> Path:
    """`tracks` or `docs/rules`: inside the package in a wheel, and beside it in a checkout."""
    packaged = _PACKAGE / "shipped" / folder
    return packaged if packaged.is_dir() else _PACKAGE.parent / folder


def game_data(info: ModeInfo) -> Path:
    """The folder of a game's rules file and shipped runners."""
    return _PACKAGE.joinpath(*info.package.split(".")[1:], "data")


def shipped_runners(info: ModeInfo) -> Path:
    return game_data(info) / info.runners


def shipped_namesakes(info: ModeInfo) -> list[Path]:
    """The shipped runners that a player's own could hide. Both chases share one folder of those."""
    return [shipped_runners(each) for each in MODES.values() if each.runners == info.runners]


@dataclass(frozen=True, slots=True)
class Home:
    """One player's folder. Nothing in it exists until it is first written."""

    root: Path

    @classmethod
    def default(cls) -> Self:
        if chosen := os.environ.get("RACETUI_HOME"):
            return cls(Path(chosen).expanduser())
        return cls(user_data_path("racetui", appauthor=False))

    @property
    def saves(self) -> Path:
        return self.root / "saves"

    @property
    def tracks(self) -> Path:
        return self.root / "tracks"

    @property
    def rules(self) -> Path:
        return self.root / "rules"

    @property
    def parties(self) -> Path:
        return self.root / "parties"

    @property
    def settings(self) -> Path:
        return self.root / "settings.toml"

    def runners(self, info: ModeInfo) -> Path:
        """`cars` or `characters`."""
        return self.root / info.runners
