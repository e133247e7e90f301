"""Looking up values in parsed data that may have any shape."""

import re

from racetui.schema import find_word, printable

_MOST_KEYS_SEARCHED = 200
"""A larger object is no stat block, and looking through it for other spellings would be slow."""


def get(value: object, *path: str) -> object:
    """The value under these nested keys, however they are spelt, or None if there is none."""
    for name in path:
        if not isinstance(value, dict):
            return None
        is_searched = name not in value and len(value) <= _MOST_KEYS_SEARCHED
        value = value.get(find_word(name, value) if is_searched else name)
    return value


def table(value: object) -> dict[str, object]:
    """`value` if it is a JSON object, and otherwise an empty one."""
    return value if isinstance(value, dict) else {}


def items(value: object) -> list[object]:
    """`value` if it is a list, and otherwise an empty one."""
    return value if isinstance(value, list) else []


def whole_number(value: object) -> int | None:
    """The integer that a value stands for, such as 3 for `3.0` or `"+3"`."""
    if isinstance(value, str) and re.fullmatch(r"\s*[-+−–]?[0-9]{1,9}(\.0+)?\s*", value):
        value = float(re.sub("[−–]", "-", value))
    if isinstance(value, float) and value.is_integer():
        return int(value)
    return value if type(value) is int else None


def quoted(value: object) -> str:
    """A value from a file, made short and safe to show in a message."""
    return f'"{printable(str(value))[:40]}"'
