"""The one reader for every TOML file that a person writes."""

import re
import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from pydantic import ValidationError

from racetui.files.decoding import read_text
from racetui.files.errors import FileError, Mistake
from racetui.sheets import Sheet, find_word

SheetT = TypeVar("SheetT", bound=Sheet)

DEEPEST = 20

# What word processors and web pages put in place of quotes and spaces.
_TYPOGRAPHY = str.maketrans("“”„‘’\u00a0−", '"""\'\' -', "\u200b")
_PARSER_PLACE = re.compile(r"(.*) \(at (?:line (\d+), column \d+|end of document)\)", re.S)
_BARE_WORDS = re.compile(r"""^(\s*[\w-]+\s*=\s*)([^\W\d_][^"#=\[\]{}\\]*?)(\s*(?:#.*)?)$""")
# The parser's time grows with the square of a dotted key's length.
_ENDLESS_KEY = re.compile(r"""(?:\.\s*+(?:[\w-]++|"[^"\n]*+"|'[^'\n]*+')\s*+){100}""")


@dataclass(slots=True)
class Document:
    """A parsed file that is not yet known to be any kind of sheet."""

    path: Path
    text: str
    data: dict[str, Any]

    def get(self, key: str) -> Any:
        found = find_word(key, self.data)
        return None if found is None else self.data[found]

    def as_sheet(self, sheet_type: type[SheetT], rules: Sheet | None = None) -> SheetT:
        """Raises `FileError` with all of the file's mistakes."""
        try:
            return sheet_type.model_validate(self.data, context=rules)
        except ValidationError as error:
            from racetui.files.mistakes import mistakes_in

            raise FileError(self.path, *mistakes_in(error, self.data, self.text)) from None


def read_document(path: Path) -> Document:
    text = read_text(path)
    too_deep = FileError(path, f"tables and lists are nested more than {DEEPEST} deep")
    if _ENDLESS_KEY.search(text):
        raise too_deep
    try:
        text, data = _parse(text)
    except tomllib.TOMLDecodeError as error:
        raise FileError(path, _syntax_mistake(error, text)) from None
    except RecursionError:
        raise too_deep from None
    except ValueError:
        raise FileError(path, "a number in it is far too long") from None
    if not _is_shallow(data, DEEPEST):
        raise too_deep
    return Document(path, text, data)


def _parse(text: str) -> tuple[str, dict[str, Any]]:
    """Parses the text as it is or, failing that, with the slips that have one meaning mended."""
    try:
        return text, tomllib.loads(text)
    except tomllib.TOMLDecodeError:
        mended = "\n".join(_mend(line) for line in text.split("\n"))
        return mended, tomllib.loads(mended)


def _mend(line: str) -> str:
    if len(line) > 1000:
        return line
    if '"' not in line or line.startswith("\u00a0"):
        line = line.translate(_TYPOGRAPHY)
    if bare := _BARE_WORDS.match(line):
        key, words, comment = bare.groups()
        value = words.lower() if words.lower() in ("true", "false") else f'"{words}"'
        return f"{key}{value}{comment}"
    return line


def _syntax_mistake(error: tomllib.TOMLDecodeError, text: str) -> Mistake:
    lines = text.rstrip("\n").split("\n")
    found = _PARSER_PLACE.fullmatch(str(error))
    number = min(int(found[2]), len(lines)) if found and found[2] else len(lines)
    cause = found[1] if found else str(error)
    if "overwrite" in cause or "twice" in cause:
        cause = "this is given twice"
    cause = f"{cause[:1].lower()}{cause[1:200]}"
    return Mistake(f"not valid TOML ({cause}): {lines[number - 1].strip()[:60]}", number)


def _is_shallow(value: Any, depth: int) -> bool:
    if not isinstance(value, dict | list):
        return True
    parts = value.values() if isinstance(value, dict) else value
    return depth > 0 and all(_is_shallow(part, depth - 1) for part in parts)
