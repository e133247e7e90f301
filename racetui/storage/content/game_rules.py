"""Reading a game's rules file, with a player's house rules laid over it."""

from dataclasses import replace
from typing import Any

from racetui.games.car.schema.rules import RaceRules
from racetui.games.modes import ModeInfo
from racetui.migrations.car_saves import upgraded_house_rules
from racetui.schema import find_word
from racetui.storage.paths import game_data
from racetui.storage.toml.reader import Document, ModelT, read_document


def read_rules(info: ModeInfo, rules_type: type[ModelT], house: Document | None = None) -> ModelT:
    """Reads the rules. Raises `FileError`, with any mistakes placed in the house rules' file."""
    merged, *changes = (read_document(game_data(info) / name) for name in info.rules_files)
    if house and rules_type is RaceRules:
        house = replace(house, data=upgraded_house_rules(house.data, info.edition))
    for document in [*changes, house] if house else changes:
        merged = replace(document, data=_overlay(merged.data, document.data))
    return merged.as_model(rules_type)


def _overlay(base: dict[str, Any], changes: dict[str, Any]) -> dict[str, Any]:
    """Lays changes over a table.

    Tables merge key by key. Any other value, a list included, replaces the shipped one.
    """
    merged = dict(base)
    for typed, value in changes.items():
        key = find_word(typed, base) or typed
        both_tables = isinstance(value, dict) and isinstance(base.get(key), dict)
        merged[key] = _overlay(base[key], value) if both_tables else value
    return merged
