"""Writing a player's files so that nothing of theirs is ever lost."""

import os
import shutil
from collections.abc import MutableMapping
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any

from racetui.files.errors import FileError, cause_of
from racetui.files.reader import read_document
from racetui.sheets import find_word


def write_whole(path: Path, text: str) -> None:
    """Replaces a file in one step: a crash leaves either the old text or the new."""
    target = path.resolve()
    draft = target.with_name(f".{target.name}.{os.getpid()}.tmp")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("w", encoding="utf-8", newline="\n") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise FileError(path, f"cannot be written: {cause_of(error)}") from None


def write_toml(path: Path, data: dict[str, Any]) -> None:
    """Makes a TOML file hold `data`, keeping the comments, order and spelling that it has."""
    import tomlkit

    document = tomlkit.parse(read_document(path).text) if path.exists() else tomlkit.document()
    _update(document, data)
    write_whole(path, tomlkit.dumps(document))


def _update(table: MutableMapping[str, Any], data: dict[str, Any]) -> None:
    wanted = {find_word(key, table) or key: value for key, value in data.items()}
    for key in [key for key in table if wanted.get(key) is None]:
        del table[key]
    for key, value in wanted.items():
        held = table.get(key)
        if isinstance(value, dict) and isinstance(held, MutableMapping):
            _update(held, value)
        elif isinstance(value, list) and isinstance(held, list):
            _update_list(held, value)
        elif value is not None and held != value:
            table[key] = value


def _update_list(held: list[Any], wanted: list[Any]) -> None:
    """Changes a list item by item, since each may have a comment beside it."""
    for index in reversed(range(len(held))):
        if held[index] not in wanted:
            del held[index]
    for index, value in enumerate(wanted):
        if index == len(held) or held[index] != value:
            held.insert(index, value)
    for index in reversed(range(len(wanted), len(held))):
        del held[index]


def unused_path(folder: Path, stem: str, suffix: str) -> Path:
    """`stem` in the folder, numbered if that name is taken."""
    names = (f"{stem}{suffix}" if n == 1 else f"{stem}-{n}{suffix}" for n in count(1))
    return next(folder / name for name in names if not os.path.lexists(folder / name))
