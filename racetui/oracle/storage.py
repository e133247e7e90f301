"""Loading and saving the oracle's file, so that a game on a table can be carried on later."""

import json
import secrets
from pathlib import Path

from racetui.engine.lineup import LETTERS, Side
from racetui.games.car.schema.cars import CarSheet
from racetui.games.car.schema.rules import RaceRules
from racetui.games.modes import MODES, TABLE_EDITION
from racetui.migrations.oracle import ORACLE
from racetui.oracle.oracle import Memory, Oracle
from racetui.oracle.table import Piece, Table
from racetui.storage.content.folders import is_file
from racetui.storage.content.library import Library
from racetui.storage.decoding import MEGABYTE, read_text
from racetui.storage.errors import FileError, NotTextError
from racetui.storage.locks import Lock, lock_beside
from racetui.storage.paths import Home, shipped_runners
from racetui.storage.saves.format import adapter, to_plain
from racetui.storage.saves.loading import DAMAGE
from racetui.storage.toml.reader import read_document
from racetui.storage.versions import stored_version
from racetui.storage.writing import set_aside, write_whole

FORMAT = "racetui-oracle"
LIMIT = 20 * MEGABYTE

_FIRST_RIVALS = ("magpie", "ironside", "wasp", "tin-saint")


def oracle_path(home: Home) -> Path:
    return home.root / "oracle.json"


def lock_oracle(home: Home) -> Lock:
    """Takes the lock that an open oracle holds. Raises `FileError` if another oracle has it."""
    if lock := lock_beside(oracle_path(home)):
        return lock
    raise FileError("", "The oracle is open in another racetui. Close that one first.")


def load_oracle(library: Library) -> tuple[Oracle, str]:
    """The oracle as it was left, or a new one, and anything that the player should be told.

    A damaged file is set aside. One from a newer racetui raises `FileError`, and is left alone.
    """
    path, rules = oracle_path(library.home), library.rules(MODES["circuit"].at(TABLE_EDITION))
    notice = ""
    if is_file(path):
        if memory := _read(path):
            return Oracle(rules, memory), ""
        damaged = set_aside(path, ".damaged")
        notice = f"The oracle's file was damaged, and is kept as {damaged.name}."
    return Oracle(rules, Memory(_first_table(rules))), notice


def save_oracle(home: Home, oracle: Oracle) -> None:
    """Writes the oracle's file. Raises `FileError`."""
    plain = {
        "format": FORMAT,
        "version": ORACLE.version,
        **to_plain(oracle.memory, exclude_defaults=True),
    }
    if oracle.memory.book:
        plain["book"] = to_plain(oracle.memory.book)
    write_whole(oracle_path(home), json.dumps(plain, separators=(",", ":")) + "\n")


def players_piece(who: str, rules: RaceRules) -> Piece:
    """A player's car, of which the oracle needs nothing but a name."""
    sheet = CarSheet(name="Player", savvy=3, tech=3, speed=3)
    piece = Piece.of(who, sheet.name, sheet, rules)
    piece.is_player, piece.side = True, Side.PURSUED
    return piece


def _read(path: Path) -> Memory | None:
    try:
        plain = json.loads(read_text(path, LIMIT))
        if plain["format"] != FORMAT:
            return None
        plain = ORACLE.upgrade(plain, stored_version(path, ORACLE, plain["version"]))
        memory: Memory = adapter(Memory).validate_python(plain)
    except (NotTextError, *DAMAGE):
        return None
    return memory


def _first_table(rules: RaceRules) -> Table:
    """Four shipped cars and a player, so that there is something to try at once."""
    folder = shipped_runners(MODES["circuit"])
    cars = []
    for who, car in zip(LETTERS[1:], _FIRST_RIVALS, strict=False):
        sheet = read_document(folder / f"{car}.toml").as_model(CarSheet, rules)
        cars.append(Piece.of(who, sheet.name, sheet, rules))
    cars.insert(2, players_piece(LETTERS[0], rules))
    return Table(cars, seed=secrets.randbits(48))
