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
from racetui.migrations.saves import SAVE
from racetui.storage.content.game_request import Prepared
from racetui.storage.errors import FileError, cause_of
from racetui.storage.paths import Home
from racetui.storage.saves.appending import SaveFile
from racetui.storage.saves.checksum import RunningCrc
from racetui.storage.saves.format import Encoder, Header, header_line
from racetui.storage.saves.loading import DAMAGE, Save, load_save
from racetui.storage.writing import id_for, unused_path, write_whole

TABLE_TAG = "table"
"""The tag of a game that follows miniatures on a table."""


@dataclass(slots=True)
class OpenGame:
    """A game being played, and the file that it is saved to. `notices` are for the player.

    A table game that `has_left_the_table` no longer waits for its miniatures to be moved.
    """

    game: Game
    info: ModeInfo
    header: Header
    file: SaveFile | None = None
    notices: list[str] = field(default_factory=list)
    has_left_the_table: bool = False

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
            self.file.close()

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
    postpone_saving: bool = False,
) -> OpenGame:
    """A new game, saved to a path that is not yet taken, or among a player's saves, or nowhere.

    With `postpone_saving`, nothing is written until its file is told to `catch_up`.
    """
    seed = new_seed() if seed is None else seed
    now = datetime.now().astimezone()
    title, started = prepared.setup.track.name, now.isoformat(timespec="seconds")
    info = prepared.info
    header = Header(info.kind, title, seed, started, __version__, dict(tags or {}), info.edition)
    if isinstance(save_to, Home):
        stem = f"{now:%Y-%m-%d-%H%M%S}-{id_for(title)[:30]}-{secrets.token_hex(2)}"
        save_to = unused_path(save_to.saves, stem, ".jsonl")
    elif save_to and os.path.lexists(save_to):
        raise FileError(save_to, "this file exists already. Resume it, or choose another name")
    file = SaveFile(save_to, header_line(header, prepared.setup)) if save_to else None
    if file and postpone_saving:
        file.postpone()
    seating = Seating(dict(prepared.seats), rollers)
    game = Game(prepared.mode, prepared.setup, seed, seating, file, custom_drivers)
    return OpenGame(game, prepared.info, header, file, prepared.mode.warnings(prepared.setup))


def rematch(opened: OpenGame, home: Home) -> OpenGame:
    """The same game again with new dice. Of its tags, only that it is on a table carries over."""
    game = opened.game
    seating = game.journal.checkpoints()[0].seating
    prepared = Prepared(opened.info, game.mode, game.setup, [], seating.seats)
    tags = {tag: value for tag, value in opened.header.tags.items() if tag == TABLE_TAG}
    return start(prepared, None, home if opened.file else None, seating.rollers, tags)


def resume(path: Path, custom_drivers: Drivers | None = None) -> OpenGame:
    """Resumes a save at the question where it stopped. Raises `FileError`."""
    file = SaveFile(path)
    file.open()
    try:
        data = file.read()
        save = load_save(path, data)
        new_records: list[Record] = []
        game = _carry_on(save, new_records, custom_drivers)
        notices = [_keep_original(path, data, game.dropped)] if game.dropped else []
    except FileError:
        file.close()
        raise
    whole_lines, check = data[: save.whole], save.check
    if save.version < SAVE.version:
        crc, encoder = RunningCrc(), Encoder()
        lines = [header_line(save.header, save.setup), *map(encoder.line, save.records)]
        whole_lines, check = b"".join(map(crc.add_check, lines)), crc.check
        file.close()
        write_whole(path, whole_lines)
        file = SaveFile(path)
        file.open()
    file.carry_on_from(whole_lines, check)
    for record in new_records:
        file(record)
    game.sink = file
    return OpenGame(game, save.info, save.header, file, notices)


def inspect_save(path: Path) -> tuple[str, list[str]]:
    """A save's title, and what resuming it would lose. It changes nothing. Raises `FileError`."""
    save = load_save(path)
    notes = []
    if save.whole < path.stat().st_size:
        notes.append("Its last line was cut off, so it resumes from the step before.")
    if dropped := _carry_on(save, [], None).dropped:
        notes.append(f"Steps at its end that no longer fit the rules: {dropped}.")
    return save.header.title, notes


def _carry_on(save: Save, new_records: list[Record], custom_drivers: Drivers | None) -> Game:
    try:
        if broken_invariants := save.mode.broken_invariants(save.journal.checkpoints()[-1].state):
            raise FileError(save.path, f"the save is damaged: {broken_invariants[0]}")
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


def _keep_original(path: Path, data: bytes, dropped: int) -> str:
    original = unused_path(path.parent, path.name, ".original")
    try:
        original.write_bytes(data)
        kept = f"The save as it was is kept as {original.name}."
    except OSError as error:
        kept = f"No copy could be made ({cause_of(error)}), but the save still holds them."
    steps = "step does" if dropped == 1 else f"{dropped} steps do"
    return (
        f"The rules have changed since this game was saved. Its last {steps} not fit them, "
        f"so play resumes from just before. {kept}"
    )
