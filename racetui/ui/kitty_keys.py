"""Making keys from terminals with the kitty keyboard protocol look like those from any other."""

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
_SILENT = re.compile(
    r"(left|right)_(shift|control|alt|super|hyper|meta)|iso_level\d_shift|(caps|num|scroll)_lock"
    r"|media_\w+|\w+_volume|print_screen|pause|menu|kp_begin"
)
"""Keys that other terminals do not report at all."""


def ordinary_key(event: events.Key) -> events.Key | None:
    """The key as any terminal would send it, or None if it would send nothing."""
    if event.key == Keys.Ignore or _SILENT.fullmatch(event.key.rpartition("+")[2]):
        return None
    if event.key not in _KEYPAD:
        return event
    key = events.Key(*_KEYPAD[event.key])
    key.time = event.time
    return key
