"""Reading a save. Nothing here changes a file or runs a rule."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from racetui.engine.journal import Checkpoint, Journal, Record, Undone
from racetui.engine.mode import AnyMode
from racetui.engine.state import Setup, Track
from racetui.games.modes import MODES, ModeInfo
from racetui.migrations.format import Plain
from racetui.migrations.plain_save import PlainSave
from racetui.migrations.saves import SAVE
from racetui.storage.errors import FileError, Mistake
from racetui.storage.saves.checksum import RunningCrc
from racetui.storage.saves.compression import read_save
from racetui.storage.saves.format import FORMAT, Decoder, Header, adapter, with_whole_views
from racetui.storage.versions import stored_edition, stored_version

DAMAGE = (ValueError, TypeError, LookupError, AttributeError, ArithmeticError, RecursionError)
"""What reading, or playing on from, a line that has been tampered with can raise."""

_DAMAGED = "the save is damaged here, and has been left as it is"


@dataclass(slots=True)
class TrackOnly:
    """The part of a set-up that a board draws."""

    track: Track


@dataclass(slots=True)
class Save:
    """A saved game. Its `records` are all that built its journal, the undone ones too.

    `whole_lines` are the file's lines without a torn last one, and the last of them has `check`.
    They are in an old format if the save `is_upgraded`.
    """

    path: Path
    header: Header
    info: ModeInfo
    mode: AnyMode
    setup: Setup
    journal: Journal
    whole_lines: bytes = b""
    check: int = 0
    is_upgraded: bool = False
    records: list[Record] = field(default_factory=list)


def load_save(path: Path, lines: bytes | None = None) -> Save:
    """Reads all of a save, to play on from it. `lines` are its content, if the caller has that.

    Raises `FileError` for a file that is no save, is damaged, or is from a newer racetui.
    """
    return SaveReader(path, read_save(path) if lines is None else lines, with_rules=True).save


def load_recording(path: Path) -> Save:
    """Reads only what a replay shows: the track, the views and the words. Raises `FileError`.

    Its journal has no states and its set-up no rules, so no change of rules can spoil it.
    """
    return SaveReader(path, read_save(path), with_rules=False).save


class SaveReader:
    """Turns a save's lines into its `save`, and can then take more lines as the file grows."""

    def __init__(self, path: Path, data: bytes, with_rules: bool) -> None:
        """Raises `FileError`."""
        self._crc = RunningCrc()
        self._line_number = 1
        lines = whole_lines(data)
        first_line, *others = (lines or data).split(b"\n")
        header, version = read_header(path, first_line)
        info = MODES[header.mode].at(header.edition)
        mode = info.load()
        try:
            first = self._crc.verify(first_line)
            records: Iterable[Plain] = self._verified(others)
            if version < SAVE.version:
                old = PlainSave(first, with_whole_views(list(records)))
                self._line_number = 1
                new = SAVE.upgrade(old, version)
                first, records = new.header, self._numbered(new.records)
            setup = _setup_of(first, mode, with_rules)
            self._decoder = Decoder(mode, setup if with_rules else None)
            self.save = Save(path, header, info, mode, setup, Journal(), lines)
            self.save.is_upgraded = version < SAVE.version
            self._take(records)
        except DAMAGE:
            raise FileError(path, Mistake(_DAMAGED, self._line_number)) from None
        if not self.save.journal.entries:
            raise FileError(path, "the save was cut off before its first step")

    def add(self, lines: bytes) -> None:
        """Takes whole lines that follow those read. After a `FileError` it is of no more use."""
        try:
            self._take(self._verified(lines.splitlines()))
        except DAMAGE:
            raise FileError(self.save.path, Mistake(_DAMAGED, self._line_number)) from None

    def _verified(self, lines: Iterable[bytes]) -> Iterator[Plain]:
        for line in lines:
            self._line_number += 1
            if line.strip():
                yield self._crc.verify(line)

    def _numbered(self, records: Iterable[Plain]) -> Iterator[Plain]:
        for record in records:
            self._line_number += 1
            yield record

    def _take(self, records: Iterable[Plain]) -> None:
        journal = self.save.journal
        for plain in records:
            record = self._decoder.record(plain)
            if isinstance(record, Undone) and not 0 <= record.keep <= len(journal.entries):
                raise ValueError("it undoes entries that are not there")
            journal.take(record)
            if journal.entries and not isinstance(journal.entries[0], Checkpoint):
                raise ValueError("a game begins with a checkpoint")
            self.save.records.append(record)
        self.save.check = self._crc.check


def read_header(path: Path, line: bytes) -> tuple[Header, int]:
    """The header in a save's first line, and the save's version. Raises `FileError`."""
    try:
        plain = json.loads(line)
        is_save = plain["format"] == FORMAT and "version" in plain
    except DAMAGE:
        is_save = False
    if not is_save:
        raise FileError(path, "this is not a racetui save, or it was cut off in its first line")
    version = stored_version(path, SAVE, plain["version"], plain.get("program"))
    try:
        first = SAVE.upgrade(PlainSave(RunningCrc().verify(line), []), version).header
        header: Header = adapter(Header).validate_python(first)
    except DAMAGE:
        raise FileError(path, Mistake(_DAMAGED, 1)) from None
    if header.mode not in MODES:
        raise FileError(path, f'this racetui has no mode called "{header.mode}"')
    stored_edition(path, MODES[header.mode], header.edition)
    return header, version


def whole_lines(data: bytes) -> bytes:
    """The lines that are complete, each with its line end. A torn last one is dropped."""
    end = data.rfind(b"\n") + 1
    try:
        is_whole = isinstance(json.loads(data[end:]), dict)
    except DAMAGE:
        is_whole = False
    return data + b"\n" if is_whole else data[:end]


def _setup_of(first: Plain, mode: AnyMode, with_rules: bool) -> Setup:
    if with_rules:
        setup: Setup = adapter(mode.setup_type).validate_python(first["setup"])
        return setup
    return TrackOnly(adapter(mode.track_type).validate_python(first["setup"]["track"]))
