"""Reading a save. Nothing here changes a file or runs a rule."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from racetui.engine.journal import Checkpoint, Journal, Undone
from racetui.engine.mode import Mode
from racetui.games.modes import MODES, ModeInfo
from racetui.storage.decoding import MEGABYTE, read_bytes
from racetui.storage.errors import FileError, Mistake
from racetui.storage.saves.checksum import RunningCrc
from racetui.storage.saves.format import FORMAT, VERSION, Decoder, Header, Plain, adapter

SAVE_LIMIT = 500 * MEGABYTE

DAMAGE = (ValueError, TypeError, LookupError, AttributeError, ArithmeticError, RecursionError)
"""What reading, or playing on from, a line that has been tampered with can raise."""

_DAMAGED = "the save is damaged here, and has been left as it is"


@dataclass(slots=True)
class Save:
    """A saved game. `whole` of its bytes are whole lines, and the last of those has `check`."""

    path: Path
    header: Header
    info: ModeInfo
    mode: Mode[Any]
    setup: Any
    journal: Journal
    whole: int
    check: int = 0


def load_save(path: Path) -> Save:
    """Raises `FileError` for a file that is no save, is damaged, or is from a newer racetui."""
    data = read_bytes(path, SAVE_LIMIT)
    *lines, last = data.split(b"\n")
    whole = len(data)
    if _is_whole(last):
        lines.append(last)
    else:
        whole -= len(last)
    crc = RunningCrc()
    header, plain_setup = read_header(path, lines[0] if lines else last, crc)
    info = MODES[header.mode]
    mode = info.load()
    journal = Journal()
    number = 1
    try:
        setup = adapter(mode.setup_type).validate_python(plain_setup)
        decoder = Decoder(mode, setup)
        for line in lines[1:]:
            number += 1
            if line.strip():
                _take(journal, decoder, crc.open(line))
    except DAMAGE:
        raise FileError(path, Mistake(_DAMAGED, number)) from None
    if not journal.entries:
        raise FileError(path, "the save was cut off before its first step")
    return Save(path, header, info, mode, setup, journal, whole, crc.check)


def read_header(path: Path, line: bytes, crc: RunningCrc | None = None) -> tuple[Header, Plain]:
    """A save's first line: the header, and the setup as plain data."""
    try:
        plain = json.loads(line)
        is_save, version = plain["format"] == FORMAT, plain["version"]
    except DAMAGE:
        is_save = False
    if not is_save:
        raise FileError(path, "this is not a racetui save, or it was cut off in its first line")
    if isinstance(version, int) and version > VERSION:
        raise FileError(
            path,
            f"this save is in format {version}, from a newer racetui ({plain.get('program')}); "
            f"this one reads format {VERSION}. Upgrade racetui to open it",
        )
    try:
        header: Header = adapter(Header).validate_python((crc or RunningCrc()).open(line))
        setup = plain["setup"]
    except DAMAGE:
        raise FileError(path, Mistake(_DAMAGED, 1)) from None
    if header.mode not in MODES:
        raise FileError(path, f'this racetui has no mode called "{header.mode}"')
    return header, setup


def _take(journal: Journal, decoder: Decoder, plain: Plain) -> None:
    record = decoder.record(plain)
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
