"""`FileModel`, the base of the model of every file and of every table in a file."""

from dataclasses import dataclass
from typing import Any, Literal, get_args, get_origin

from pydantic import BaseModel, ConfigDict, model_validator

from racetui.schema.words import find_word


@dataclass(slots=True)
class UnknownKey:
    """Stands in for an unknown key's value, so that the error can name the keys that exist."""

    known: tuple[str, ...]


class RepeatedKey:
    """Stands in for the value of a key that another spelling has already given."""


class FileModel(BaseModel):
    """A frozen pydantic model of something that people write by hand.

    Keys are found however they are typed, and an unknown key is an error.

    A validator raises `ValueError` with a plain sentence; the reader adds the file and the place.
    When a file is read, `info.context` is the rules of its game, against which names of gear and
    the like are checked. It is None when a model comes back from a save.
    """

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _find_keys(cls, data: Any) -> Any:
        known = cls.model_fields
        if not isinstance(data, dict):
            return data
        if all(key in known for key in data):
            return cls._find_kind(data)
        found: dict[str, Any] = {}
        for typed, value in data.items():
            key = find_word(str(typed), known) or typed
            if key not in known:
                found[key] = UnknownKey(tuple(known))
            elif key != typed and (key in found or key in data):
                found[typed] = RepeatedKey()
            else:
                found[key] = value
        return cls._find_kind(found)

    @classmethod
    def _find_kind(cls, data: dict[str, Any]) -> dict[str, Any]:
        """Corrects the spelling of `kind`, which pydantic would take only as the model has it."""
        typed, field = data.get("kind"), cls.model_fields.get("kind")
        if field and isinstance(typed, str) and get_origin(field.annotation) is Literal:
            return {**data, "kind": find_word(typed, get_args(field.annotation)) or typed}
        return data
