"""Every kind of TOML file that a player writes, and telling which one a file is."""

from dataclasses import dataclass
from enum import Enum, auto
from functools import cache

from racetui.games.modes import MODES, ModeInfo
from racetui.games.three_roll.schema.vehicle import VehicleFile
from racetui.schema import FileModel, find_word
from racetui.storage.content.library import RUNNER_KINDS, runner_kind
from racetui.storage.content.parties import Party
from racetui.storage.settings import Settings
from racetui.storage.toml.reader import Document


class Role(Enum):
    """What a kind of file is for."""

    TRACK = auto()
    RUNNER = auto()
    RULES = auto()
    PARTY = auto()
    VEHICLE = auto()
    SETTINGS = auto()


@dataclass(frozen=True, slots=True)
class Kind:
    """A kind of TOML file, and the model that reads it.

    `name` is also that of its JSON Schema. `info` is the first mode that uses such files.
    """

    name: str
    role: Role
    model_type: type[FileModel]
    info: ModeInfo | None = None


@cache
def kinds() -> tuple[Kind, ...]:
    games = {info.package: info for info in reversed(MODES.values())}
    return (
        *(Kind(k, Role.RUNNER, i.load().runner_type, i) for k, i in reversed(RUNNER_KINDS.items())),
        *(Kind(k, Role.TRACK, i.load().track_type, i) for k, i in MODES.items()),
        *(Kind(i.rules_kind, Role.RULES, i.load().rules_type, i) for i in games.values()),
        Kind("party", Role.PARTY, Party),
        Kind("vehicle", Role.VEHICLE, VehicleFile),
        Kind("settings", Role.SETTINGS, Settings),
    )


def kind_of(document: Document) -> Kind | None:
    """The kind that a file says it is, or else the one that has most of its keys."""
    named = {kind.name: kind for kind in kinds() if "kind" in kind.model_type.model_fields}
    if declared := find_word(str(document.get("kind")), named):
        return named[declared]

    def fit(kind: Kind) -> tuple[int, int]:
        fields = kind.model_type.model_fields
        missing = [key for key, field in fields.items() if field.is_required()]
        missing = [] if kind.role is Role.RULES else [k for k in missing if not document.get(k)]
        return document.likeness(kind.model_type), -len(missing)

    best = max(kinds(), key=fit)
    if best.role is Role.RUNNER and best.info:
        return named[runner_kind(document, best.info)] if fit(best)[0] else None
    return best if fit(best)[0] else None
