"""Reading a save. Nothing here changes a file or runs a rule."""

import json
from dataclasses import dataclass, field
from pathlib import Path

from racetui.engine.journal import Checkpoint, Journal, Record, Undone
from racetui.engine.mode import AnyMode
from racetui.engine.state import Setup, Track
from racetui.games.modes import MODES, ModeInfo
from racetui.migrations.format import Plain
from racetui.migrations.plain_save import PlainSave
from racetui.migrations.saves import SAVE
from racetui.storage.decoding import MEGABYTE, read_bytes
from racetui.storage.errors import FileError, Mistake
from racetui.storage.saves.checksum import RunningCrc
from racetui.storage.saves.format import FORMAT, Decoder, Header, adapter, with_whole_views
from racetui.storage.versions import stored_edition, stored_version

SAVE_LIMIT = 500 * MEGABYTE

DAMAGE = (ValueError, TypeError, LookupError, AttributeError, ArithmeticError, RecursionError)
"""What reading, or playing on from, a line that has been tampered with can raise."""

_DAMAGED = "the save is damaged here, and has been left as it is"


@dataclass(slots=True)
class TrackOnly:
    """The part of a set-up that a board draws."""

    track: Track


@dataclass(slots=True)
class Save:
    """A saved game. `whole` of its bytes are whole lines, and the last of those has `check`."""

    path: Path
    header: Header
    info: ModeInfo
    mode: AnyMode
    setup: Setup
    journal: Journal
    whole: int
    check: int = 0
    version: int = SAVE.version
    records: list[Record] = field(default_factory=list)


def load_save(path: Path, data: bytes | None = None) -> Save:
    """Reads all of a save, to play on from it. `data` is its bytes, if the caller has them.

    Raises `FileError` for a file that is no save, is damaged, or is from a newer racetui.
    """
    return _load(path, read_bytes(path, SAVE_LIMIT) if data is None else data, with_rules=True)


def load_recording(path: Path) -> Save:
    """Reads only what a replay shows: the track, the views and the words. Raises `FileError`.

    Its journal has no states and its set-up no rules, so no change of rules can spoil it.
    """
    return _load(path, read_bytes(path, SAVE_LIMIT), with_rules=False)


def _load(path: Path, data: bytes, with_rules: bool) -> Save:
    *lines, last = data.split(b"\n")
    whole = len(data)
    if _is_whole(last):
        lines.append(last)
    else:
        whole -= len(last)
    crc = RunningCrc()
    header, first = read_header(path, lines[0] if lines else last, crc)
    info = MODES[header.mode].at(header.edition)
    mode = info.load()
    journal = Journal()
    number, version, records = 1, first["version"], []
    try:
        numbers, plain_records = [], []
        for number, line in enumerate(lines[1:], 2):
            if line.strip():
                numbers.append(number)
                plain_records.append(crc.verify(line))
        number = 1
        if version < SAVE.version:
            upgraded = SAVE.upgrade(PlainSave(first, with_whole_views(plain_records)), version)
            first, plain_records = upgraded.header, upgraded.records
        if with_rules:
            setup = adapter(mode.setup_type).validate_python(first["setup"])
        else:
            setup = TrackOnly(adapter(mode.track_type).validate_python(first["setup"]["track"]))
        decoder = Decoder(mode, setup if with_rules else None)
        for index, plain in enumerate(plain_records):
            number = numbers[min(index, len(numbers) - 1)]
            records.append(decoder.record(plain))
            _take(journal, records[-1])
    except DAMAGE:
        raise FileError(path, Mistake(_DAMAGED, number)) from None
    if not journal.entries:
        raise FileError(path, "the save was cut off before its first step")
    return Save(path, header, info, mode, setup, journal, whole, crc.check, version, records)


def read_header(path: Path, line: bytes, crc: RunningCrc | None = None) -> tuple[Header, Plain]:
    """A save's first line: the header, and the whole line as plain data."""
    try:
        plain = json.loads(line)
        is_save = plain["format"] == FORMAT and "version" in plain
    except DAMAGE:
        is_save = False
    if not is_save:
        raise FileError(path, "this is not a racetui save, or it was cut off in its first line")
    version = stored_version(path, SAVE, plain["version"], plain.get("program"))
    try:
        plain = (crc or RunningCrc()).verify(line)
        upgraded = SAVE.upgrade(PlainSave(json.loads(line), []), version)
        header: Header = adapter(Header).validate_python(upgraded.header)
    except DAMAGE:
        raise FileError(path, Mistake(_DAMAGED, 1)) from None
    if header.mode not in MODES:
        raise FileError(path, f'this racetui has no mode called "{header.mode}"')
    stored_edition(path, MODES[header.mode], header.edition)
    return header, {**plain, "version": version}


def _take(journal: Journal, record: Record) -> None:
    if isinstance(record, Undone) and not 0 <= record.keep <= len(journal.entries):
        raise ValueError("it undoes entries that are not there")
    journal.take(record)
    if journal.entries and not isinstance(journal.entries[0], Checkpoint):
        raise ValueError("a game begins with a checkpoint")


def _is_whole(line: bytes) -> bool:
    """Whether a last line with no line end is complete. A torn one is dropped."""
    try:
        return isinstance(json.loads(line), dict)
    except DAMAGE:
        return False
