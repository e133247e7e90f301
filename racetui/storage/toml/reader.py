"""The one reader for every TOML file that a person writes."""

import re
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, TypeVar

from pydantic import ValidationError

from racetui.migrations.format import Format, Plain
from racetui.schema import FileModel, find_word
from racetui.storage.decoding import UNREADABLE, read_text, require_unicode
from racetui.storage.errors import FileError
from racetui.storage.toml.line_numbers import Lines
from racetui.storage.toml.repair import UnparsableError, parse
from racetui.storage.toml.tokens import with_spellings, without_comments
from racetui.storage.toml.validation_errors import mistakes_in
from racetui.storage.versions import stored_version

ModelT = TypeVar("ModelT", bound=FileModel)

DEEPEST = 20
WIDEST = 1000

_TOO_DEEP = f"tables and lists are nested more than {DEEPEST} deep"
# The parser's time grows with the square of a dotted key's length.
_ENDLESS_KEY = re.compile(r"""(?:\.\s*+(?:[\w-]++|"[^"\n]*+"|'[^'\n]*+')\s*+){100}""")


@dataclass(slots=True)
class Document:
    """A parsed TOML file, before it is validated.

    `repairs` holds, by number, each line that was not standard TOML, as it has been read.
    """

    path: Path
    text: str
    data: Plain
    repairs: dict[int, str] = field(default_factory=dict)

    def get(self, key: str) -> Any:
        found = find_word(key, self.data)
        return None if found is None else self.data[found]

    def line_of(self, key: str) -> int | None:
        return Lines(self.text).of([key])

    def likeness(self, model_type: type[FileModel]) -> int:
        """How many of its keys a model has."""
        return sum(find_word(key, self.data) is not None for key in model_type.model_fields)

    def count_mistakes(self, model_type: type[FileModel]) -> int:
        try:
            model_type.model_validate(self.data)
        except ValidationError as error:
            return error.error_count()
        return 0

    def as_model(self, model_type: type[ModelT], rules: FileModel | None = None) -> ModelT:
        """Validates the file as a model. Raises `FileError` with all of its mistakes."""
        try:
            return model_type.model_validate(self.data, context=rules)
        except ValidationError as error:
            raise FileError(
                self.path, *mistakes_in(error, self.data, self.text, model_type)
            ) from None


class SyntaxMistakesError(FileError):
    """A file is not TOML. `rest` is the file without its bad lines, if that much could be read."""

    rest: Document | None = None


def read_document(path: Path) -> Document:
    return _document(path, read_text(path))


def _document(path: Path, text: str) -> Document:
    if _ENDLESS_KEY.search(text):
        raise FileError(path, _TOO_DEEP)
    if re.match(r'\s*\[?\s*\{\s*"', text):
        raise FileError(path, "this is JSON, where a TOML file was expected")
    if text.startswith("{\\rtf"):
        raise FileError(path, "this is rich text; save it again as plain text")
    _require_unicode_outside_comments(path, text)
    try:
        repaired, data = parse(text)
    except UnparsableError as unparsable:
        error = SyntaxMistakesError(path, *unparsable.mistakes)
        error.rest = None if unparsable.rest is None else _document(path, unparsable.rest)
        raise error from None
    except RecursionError:
        raise FileError(path, _TOO_DEEP) from None
    except ValueError:
        raise FileError(path, "a number in it is far too long") from None
    if excess := _excess(data, DEEPEST):
        raise FileError(path, excess)
    _require_unicode_outside_comments(path, repaired)  # The # of `Car #5` starts no comment.
    pairs = zip(text.split("\n"), repaired.split("\n"), strict=True)
    repairs = {number: new for number, (old, new) in enumerate(pairs, 1) if old != new}
    return Document(path, repaired, with_spellings(repaired, data), repairs)


def _require_unicode_outside_comments(path: Path, text: str) -> None:
    if UNREADABLE in text:
        require_unicode(path, without_comments(text))


def _excess(value: object, depth: int, name: str = "the file") -> str:
    """Which limit of size a value is past, so that no time is spent on validating it."""
    if not isinstance(value, dict | list):
        return ""
    if not depth:
        return _TOO_DEEP
    if len(value) > WIDEST:
        return f"{name[:60]} has {len(value)} entries, and nothing may have over {WIDEST}"
    parts = value.items() if isinstance(value, dict) else ((name, part) for part in value)
    return next(filter(None, (_excess(part, depth - 1, key) for key, part in parts)), "")


def read_versioned(path: Path, stored: Format[Plain]) -> Document:
    """A file that racetui wrote, upgraded to the present version of its format."""
    document = read_document(path)
    version = stored_version(path, stored, document.get("version"))
    return replace(document, data=stored.upgrade(document.data, version))
