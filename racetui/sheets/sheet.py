"""The model that every file, and every table in a file, is read into."""

from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel, ConfigDict, model_validator

from racetui.sheets.words import find_word


@dataclass(slots=True)
class UnknownKey:
    """Stands in for an unknown key's value, so that the error can name the keys that exist."""

    known: tuple[str, ...]


class Sheet(BaseModel):
    """Keys are found however they are typed, and an unknown key is an error.

    A validator raises `ValueError` with a plain sentence; the reader adds the file and the place.
    When a file is read, `info.context` is the rules of its game, against which names of gear and
    the like are checked. It is None when a sheet comes back from a save.
    """

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _find_keys(cls, data: Any) -> Any:
        known = cls.model_fields
        if not isinstance(data, dict) or all(key in known for key in data):
            return data
        found: dict[str, Any] = {}
        for typed, value in data.items():
            key = find_word(str(typed), known) or typed
            if key in found:
                raise ValueError(f'"{key}" is given twice')
            found[key] = value if key in known else UnknownKey(tuple(known))
        return found
