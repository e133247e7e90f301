"""Checking any file as a game would read it, and finding all of its mistakes at once."""

import codecs
import os
import tomllib
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Annotated, Any

from pydantic import TypeAdapter, ValidationError

from racetui.engine.lineup import LETTERS, SetupError, Slot
from racetui.games.modes import ModeInfo
from racetui.schema import FileModel, did_you_mean, find_word, slug
from racetui.storage.content.folders import is_file
from racetui.storage.content.game_request import Request, prepare
from racetui.storage.content.game_rules import read_rules
from racetui.storage.content.kinds import Kind, Role, kind_of
from racetui.storage.content.library import RUNNER_KINDS, Item, Library
from racetui.storage.decoding import CONTENT_LIMIT, read_bytes
from racetui.storage.errors import FileError, Mistake
from racetui.storage.saves.compression import is_compressed
from racetui.storage.saves.open_game import inspect_save
from racetui.storage.scanning import files_matching, folder_error
from racetui.storage.toml.line_numbers import line_with
from racetui.storage.toml.reader import Document, SyntaxMistakesError, read_document
from racetui.storage.toml.validation_errors import MISSING

_MOST_SALVAGED = len(LETTERS)
_MOST_REPAIRS_SHOWN = 10
_REMEMBERED_CHOICES = ("setup.toml", "setup-table.toml", "setup-chase.toml")
"""The files in a player's folder that only the set-up screens write."""


@dataclass(slots=True)
class Findings:
    """What a file turned out to be. `errors` may include those of the files that it names."""

    path: Path
    kind: str = ""
    name: str = ""
    errors: list[FileError] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)


def check_file(library: Library, path: Path, house: Path | None = None) -> Findings:
    """Finds a file's mistakes, and changes nothing.

    `house` is used for the files of whichever game it is written for.
    """
    found = Findings(path)
    try:
        if os.path.isdir(path):  # noqa: PTH112 - never raises
            empty = FileError(path, "there is no .toml or .jsonl file in this folder")
            raise folder_error(path) or empty
        if _is_save(path):
            found.kind = "save"
            found.name, found.warnings = inspect_save(path)
        else:
            document = read_document(path)
            _Checker(library, found, house).check(document)
            found.warnings += _departures_from_toml(document)
    except SyntaxMistakesError as error:
        found.errors = [_with_the_rest(library, error, house)]
    except FileError as error:
        found.errors.insert(0, error)
    return found


def files_under(path: Path) -> list[Path]:
    """The content and saves anywhere in a folder or, for any other path, that path."""
    found = sorted(files_matching(path, "**/[!.]*"))
    remembered = [path / name for name in _REMEMBERED_CHOICES]
    found = [each for each in found if each not in remembered]
    return [each for each in found if each.suffix.lower() in (".toml", ".jsonl")] or [path]


def _departures_from_toml(document: Document) -> list[str]:
    """Notes on a file that racetui reads, but that other TOML programs would refuse."""
    notes = [
        f"Line {number} is not standard TOML 1.0, and is read as: {line.strip()[:80] or 'blank'}"
        for number, line in document.repairs.items()
    ]
    if len(notes) > _MOST_REPAIRS_SHOWN:
        notes[_MOST_REPAIRS_SHOWN:] = [f"Lines like these: {len(notes)} in all."]
    if not notes and is_file(document.path):
        try:
            tomllib.loads(read_bytes(document.path, CONTENT_LIMIT).decode("utf-8"))
        except ValueError:
            notes.append("It is not standard TOML 1.0: plain UTF-8, with LF or CRLF line ends.")
    return notes


def _is_save(path: Path) -> bool:
    with suppress(OSError, ValueError):
        if path.is_file():
            with path.open("rb") as file:
                opening = file.read(40).removeprefix(codecs.BOM_UTF8)
            return (
                path.suffix.lower() == ".jsonl"
                or b'"racetui-save"' in opening
                or is_compressed(opening)
            )
    return False


def _with_the_rest(library: Library, error: SyntaxMistakesError, house: Path | None) -> FileError:
    """A file's syntax mistakes, with those mistakes in its other lines that they do not cause."""
    mistakes = list(error.mistakes)
    try:
        if error.rest and (kind := kind_of(error.rest)):
            _Checker(library, Findings(error.rest.path), house).read(error.rest, kind)
    except FileError as more:
        if more.path == error.path:
            mistakes += [each for each in more.mistakes if each.line and each.cause != MISSING]
    return FileError(error.path, *sorted(mistakes, key=lambda each: each.line or 0))


@dataclass(slots=True)
class _Checker:
    """Checks one TOML file and those that it names, and adds what it finds to `found`."""

    library: Library
    found: Findings
    house: Path | None

    def check(self, document: Document) -> None:
        kind = kind_of(document)
        if kind is None:
            what = "has no key of a track, runner, party, vehicle, house rules or settings"
            raise FileError(document.path, f"this file {what if document.data else 'is empty'}")
        self.found.kind = kind.name
        if kind.role is Role.TRACK and kind.info:
            self._check_field(document, kind, kind.info)
        sheet = self.read(document, kind)
        self.found.name = getattr(sheet, "name", "")
        if kind.role is Role.PARTY:
            self._check_members(document, sheet.members)
        elif kind.role is Role.TRACK and kind.info and not self.found.errors:
            self._check_game(document.path, kind.info, sheet)

    def read(self, document: Document, kind: Kind) -> Any:
        info = kind.info
        if info is None:
            return document.as_model(kind.model_type)
        if kind.role is Role.RULES:
            return read_rules(info, kind.model_type, document)
        if kind.role is Role.TRACK:
            return self.library.track_from(
                document, self._house_for(info), self._edition(info)
            ).sheet
        return self.library.runner_from(info, document, self._rules(info)).sheet

    def _house_for(self, info: ModeInfo) -> Path | None:
        kind = kind_of(read_document(self.house)) if self.house else None
        is_for_another = kind and kind.info and kind.info.package != info.package
        return None if is_for_another else self.house

    def _edition(self, info: ModeInfo) -> int:
        """The first edition that the house rules suit, or else the newest."""
        for each in info.editions[:-1]:
            with suppress(FileError):
                self.library.rules(each, self._house_for(info))
                return each.edition
        return info.editions[-1].edition

    def _rules(self, info: ModeInfo) -> FileModel:
        rules: FileModel = self.library.rules(info.at(self._edition(info)), self._house_for(info))
        return rules

    def _check_field(self, document: Document, kind: Kind, info: ModeInfo) -> None:
        """Looks up every runner that a track names, even if the rest of the track is wrong."""
        rules = self._rules(info)
        track = Item("", info, _sound_parts(document, kind, rules), document.path, False)
        slots: list[Slot] = info.load().field(track.sheet)
        for name in dict.fromkeys(slot.runner for slot in slots if isinstance(slot.runner, str)):
            try:
                self.library.runner(info, name, rules, near=track)
            except FileError as error:
                is_unknown = error.path == name
                cause = error.mistakes[0].cause if is_unknown else "its own file has mistakes"
                self.found.errors.append(_at_mention(document, name, "in its field", cause))
                self.found.errors += [] if is_unknown else [error]

    def _check_game(self, path: Path, info: ModeInfo, track: Any) -> None:
        if not info.load().field(track):
            self.found.warnings.append("It has no field, so runners must be entered to play it.")
            return
        request = Request(
            str(path.absolute()), rules=self._house_for(info), edition=self._edition(info)
        )
        try:
            ready = prepare(self.library, request)
        except SetupError as error:
            raise FileError(path, f"its field cannot play: {error}") from None
        self.found.warnings += ready.mode.warnings(ready.setup)

    def _check_members(self, document: Document, members: tuple[str, ...]) -> None:
        listings = [self.library.runners(info, self._rules(info)) for info in RUNNER_KINDS.values()]
        known = [item.id for listing in listings for item in listing.items]
        broken = {
            slug(Path(error.path).stem): error for listing in listings for error in listing.errors
        }
        for member in dict.fromkeys(members):
            if not find_word(member, known):
                cause = f"there is no runner of this name. {did_you_mean(member, known)}"
                unknown = _at_mention(document, member, "in its members", cause)
                self.found.errors.append(broken.get(member, unknown))


def _sound_parts(document: Document, kind: Kind, rules: Any) -> Any:
    """A sheet with only those of the file's keys that have no mistakes in them."""
    with suppress(FileError):
        return replace(document, text="").as_model(kind.model_type, rules)
    parts = {}
    for key, about in kind.model_type.model_fields.items():
        value = document.get(key)
        annotation: Any = Annotated[about.annotation, *about.metadata, key]
        adapter: TypeAdapter[Any] = TypeAdapter(annotation)
        if isinstance(value, list):
            value = [item for item in value[:_MOST_SALVAGED] if _is_sound(adapter, [item], rules)]
        if _is_sound(adapter, value, rules):
            parts[key] = adapter.validate_python(value, context=rules)
    return kind.model_type.model_construct(**parts)


def _is_sound(adapter: TypeAdapter[Any], value: Any, rules: Any) -> bool:
    try:
        adapter.validate_python(value, context=rules)
    except ValidationError:
        return False
    return True


def _at_mention(document: Document, name: str, where: str, cause: str) -> FileError:
    mistake = Mistake(cause, line_with(document.text, name), f'"{name}" {where}')
    return FileError(document.path, mistake)
