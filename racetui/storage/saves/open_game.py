"""Starting and resuming games that save themselves."""

import os
import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Self

from racetui import __version__
from racetui.engine.game import Game
from racetui.engine.journal import Record, Rollers, Seating
from racetui.engine.mode import Drivers
from racetui.games.modes import ModeInfo
from racetui.storage.content.game_request import Prepared
from racetui.storage.decoding import read_bytes
from racetui.storage.errors import FileError, cause_of
from racetui.storage.paths import Home
from racetui.storage.saves.appending import SaveFile
from racetui.storage.saves.compression import SAVE_LIMIT, is_compressed, lines_of, read_save
from racetui.storage.saves.format import Header, header_line
from racetui.storage.saves.loading import DAMAGE, Save, load_save
from racetui.storage.writing import create_whole, id_for, unused_path

TABLE_TAG = "table"
"""The tag of a game that follows miniatures on a table."""


@dataclass(slots=True)
class OpenGame:
    """A game being played, and the file that it is saved to. `notices` are for the player.

    A table game that `has_left_the_table` no longer waits for its miniatures to be moved.
    Closing a finished game compresses its save, unless told to `keep_plain`.
    """

    game: Game
    info: ModeInfo
    header: Header
    file: SaveFile | None = None
    notices: list[str] = field(default_factory=list)
    has_left_the_table: bool = False
    keep_plain: bool = False

    @property
    def save_error(self) -> str:
        """Why the game is not being saved, if it should be and is not."""
        return self.file.save_error if self.file else ""

    def take_file_notices(self) -> list[str]:
        """What has happened to the save since this was last asked, such as its being removed."""
        if self.file is None:
            return []
        notices, self.file.notices = self.file.notices, []
        return notices

    def close(self) -> None:
        if self.file:
            self.file.close(compress=self.game.result is not None and not self.keep_plain)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def new_seed() -> int:
    """A seed short enough to tell a friend."""
    return secrets.randbelow(1_000_000)


def start(
    prepared: Prepared,
    seed: int | None = None,
    save_to: Path | Home | None = None,
    rollers: Rollers = Rollers.PROGRAM,
    tags: Mapping[str, str] | None = None,
    custom_drivers: Drivers | None = None,
    keep_plain: bool = False,
) -> OpenGame:
    """A new game, saved to a path that is not yet taken, or among a player's saves, or nowhere.

    `keep_plain` is for a file that a person named, and may mean to read with other programs.
    """
    seed = new_seed() if seed is None else seed
    now = datetime.now().astimezone()
    title, started = prepared.setup.track.name, now.isoformat(timespec="seconds")
    info = prepared.info
    header = Header(info.kind, info.edition, title, seed, started, __version__, dict(tags or {}))
    if isinstance(save_to, Home):
        stem = f"{now:%Y-%m-%d-%H%M%S}-{id_for(title)[:30]}-{secrets.token_hex(2)}"
        save_to = unused_path(save_to.saves, stem, ".jsonl")
    elif save_to and os.path.lexists(save_to):
        raise FileError(save_to, "this file exists already. Resume it, or choose another name")
    file = SaveFile(save_to, header_line(header, prepared.setup)) if save_to else None
    seating = Seating(dict(prepared.seats), rollers)
    game = Game(prepared.mode, prepared.setup, seed, seating, file, custom_drivers)
    warnings = prepared.mode.warnings(prepared.setup)
    return OpenGame(game, prepared.info, header, file, warnings, keep_plain=keep_plain)


def rematch(opened: OpenGame, home: Home) -> OpenGame:
    """The same game again with new dice. Of its tags, only that it is on a table carries over."""
    game = opened.game
    seating = game.journal.checkpoints()[0].seating
    prepared = Prepared(opened.info, game.mode, game.setup, [], seating.seats)
    tags = {tag: value for tag, value in opened.header.tags.items() if tag == TABLE_TAG}
    return start(prepared, None, home if opened.file else None, seating.rollers, tags)


def resume(path: Path, custom_drivers: Drivers | None = None, keep_plain: bool = False) -> OpenGame:
    """Resumes a save at the question where it stopped. Raises `FileError`.

    If the rules have changed so that its last turn no longer fits, that turn starts again.
    """
    file = SaveFile(path)
    file.open()
    try:
        stored = read_bytes(path, SAVE_LIMIT)
        save = load_save(path, lines_of(path, stored))
        new_records: list[Record] = []
        game = _carry_on(save, new_records, custom_drivers)
    except FileError:
        file.close()
        raise
    notices = [f"{_why_restarted(game)} {_keep_original(path, stored)}"] if game.dropped else []
    file.carry_on_from(save, stored, new_records)
    game.sink = file
    keep_plain = keep_plain and not is_compressed(stored)
    return OpenGame(game, save.info, save.header, file, notices, keep_plain=keep_plain)


def inspect_save(path: Path) -> tuple[str, list[str]]:
    """A save's title, and what resuming it would lose. It changes nothing. Raises `FileError`."""
    lines = read_save(path)
    save = load_save(path, lines)
    notes = []
    if len(save.whole_lines) < len(lines):
        notes.append("Its last line was cut off, so it resumes from the step before.")
    if (game := _carry_on(save, [], None)).dropped:
        notes.append(_why_restarted(game))
    return save.header.title, notes


def _carry_on(save: Save, new_records: list[Record], custom_drivers: Drivers | None) -> Game:
    try:
        last = save.journal.checkpoints()[-1]
        if not last.result and (broken := save.mode.broken_invariants(last.state)):
            raise FileError(save.path, f"the save is damaged: {broken[0]}")
        return Game(
            save.mode,
            save.setup,
            save.header.seed,
            save.journal,
            new_records.append,
            custom_drivers,
        )
    except DAMAGE:
        raise FileError(save.path, "the save's last turn is damaged") from None


def _why_restarted(game: Game) -> str:
    turn = f"{game.mode.turn_word.lower()} {game.turn}" if game.turn else "it"
    return (
        f"The rules have changed since this game was saved, so {turn} starts again, "
        "and undo stops there."
    )


def _keep_original(path: Path, stored: bytes) -> str:
    original = unused_path(path.parent, path.name, ".original")
    try:
        create_whole(original, stored)
    except OSError as error:
        return f"No copy could be made ({cause_of(error)}), but the save still holds the old steps."
    return f"The save as it was is kept as {original.name}."
