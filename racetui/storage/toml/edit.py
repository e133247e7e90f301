"""Changing the values in a TOML text while keeping what a person wrote around them."""

import tomllib
from collections import Counter
from collections.abc import Iterable, MutableMapping
from contextlib import suppress
from difflib import SequenceMatcher
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError

from racetui.schema import find_word
from racetui.storage.toml.tokens import TOKEN


def rewritten(text: str, data: dict[str, Any]) -> str | None:
    """The text edited to hold `data`, or None if no text reads back as that.

    A layout that cannot be edited in place is written afresh. Either way, a comment that has lost
    its line is kept at the end, with that line.
    """
    wanted = _spelt_as(tomllib.loads(text), data)
    for start in (text, ""):
        with suppress(TOMLKitError, ValueError, TypeError, LookupError):
            document = tomlkit.parse(start)
            _update(document, tomllib.loads(start), wanted)
            result = _with_lost_comments(text, tomlkit.dumps(document))
            if _is_same(tomllib.loads(result), wanted):
                return result
    return None


def without_nones(value: Any) -> Any:
    """The data without the keys that hold None, since TOML has no null."""
    if isinstance(value, dict):
        return {key: without_nones(each) for key, each in value.items() if each is not None}
    return [without_nones(each) for each in value] if isinstance(value, list | tuple) else value


def _spelt_as(held: dict[str, Any], data: dict[str, Any]) -> dict[str, Any]:
    """`data`, under the keys that the file already uses for it."""
    spelt: dict[str, Any] = {}
    for key, value in without_nones(data).items():
        free = (each for each in held if each not in data and each not in spelt)
        typed = key if key in held else find_word(key, free) or key
        are_tables = isinstance(value, dict) and isinstance(held.get(typed), dict)
        spelt[typed] = _spelt_as(held[typed], value) if are_tables else value
    return spelt


def _fingerprint(value: object) -> str:
    """A value as a string to compare. It tells `true` from 1, which `==` does not."""
    if isinstance(value, dict):
        return repr({str(key): _fingerprint(value[key]) for key in sorted(value)})
    if isinstance(value, list):
        return repr([_fingerprint(each) for each in value])
    return repr(str(value) if isinstance(value, str) else value)


def _is_same(one: object, other: object) -> bool:
    return _fingerprint(one) == _fingerprint(other)


def _update(table: MutableMapping[str, Any], held: dict[str, Any], wanted: dict[str, Any]) -> None:
    for key in held:
        if key not in wanted:
            del table[key]
    for key, value in wanted.items():
        old = held.get(key)
        if _is_same(old, value):
            continue
        if isinstance(value, dict) and isinstance(old, dict):
            _update(table[key], old, value)
        elif isinstance(value, list) and isinstance(old, list):
            _update_list(table[key], old, value)
        else:
            table[key] = value


def _update_list(items: list[Any], held: list[Any], wanted: list[Any]) -> None:
    """Changes only the items that differ, since each may have a comment beside it."""
    old, new = [_fingerprint(each) for each in held], [_fingerprint(each) for each in wanted]
    for change, start, end, first, last in reversed(SequenceMatcher(None, old, new).get_opcodes()):
        if change != "equal":
            for index in reversed(range(start, end)):
                del items[index]
            for index, value in enumerate(wanted[first:last], start):
                items.insert(index, value)


def _comments(text: str) -> Iterable[tuple[str, str]]:
    """Each comment, and the whole line that it ends."""
    for found in TOKEN.finditer(text):
        if found[0].startswith("#"):
            yield found[0].strip(), text[text.rfind("\n", 0, found.start()) + 1 : found.end()]


def _with_lost_comments(before: str, after: str) -> str:
    kept = Counter(comment for comment, _ in _comments(after))
    lines = [after.rstrip("\n")] if after.strip() else []
    for comment, line in _comments(before):
        kept[comment] -= 1
        if kept[comment] < 0:
            lines.append(comment if line.strip() == comment else f"# {line.strip()}")
    return "".join(f"{line}\n" for line in lines)
