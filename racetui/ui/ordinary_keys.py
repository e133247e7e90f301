"""Making a key the same whatever the terminal, the keyboard's layout and Caps Lock."""

import re

from textual import events
from textual.keys import Keys

_KEYPAD = {
    "add": ("plus", "+"),
    "subtract": ("minus", "-"),
    "multiply": ("asterisk", "*"),
    "divide": ("slash", "/"),
    "decimal": ("full_stop", "."),
    "separator": ("comma", ","),
    "equal": ("equals_sign", "="),
}
"""The kitty keyboard protocol's names for the keypad, and the keys that other terminals send."""

_SILENT = re.compile(
    r"(left|right)_(shift|control|alt|super|hyper|meta)|iso_level\d_shift|(caps|num|scroll)_lock"
    r"|media_\w+|\w+_volume|print_screen|pause|menu|kp_begin"
)
"""Keys that only the kitty protocol reports."""

_LATIN = {
    **dict(zip("йцукенгшщзфывапролдячсмить", "qwertyuiopasdfghjklzxcvbnm", strict=True)),
    **dict(zip("ςερτυθιοπασδφγηξκλζχψωβνμ", "wertyuiopasdfghjklzxcvbnm", strict=True)),
    "і": "s",
}
"""The Latin letter on the same key, for the Russian, Ukrainian and Greek layouts."""


def ordinary_key(event: events.Key) -> events.Key | None:
    """The key as bindings name it, or None if most terminals would send nothing.

    A letter's `key` becomes lower-case and Latin. Its `character` stays, for whatever takes text.
    """
    modifiers, plus, name = event.key.rpartition("+")
    if event.key == Keys.Ignore or _SILENT.fullmatch(name):
        return None
    if event.key in _KEYPAD:
        key = events.Key(*_KEYPAD[event.key])
    elif len(name) == 1 and (latin := _LATIN.get(name.lower(), name.lower())) != name:
        key = events.Key(modifiers + plus + latin, event.character)
    else:
        return event
    key.time = event.time
    return key


def is_foreign_letter(key: events.Key) -> bool:
    """Whether an ordinary key is a letter that no binding can have."""
    return len(key.key) == 1 and key.key.isalpha() and not key.key.isascii()
