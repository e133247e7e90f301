"""What a worker does for a finger: it has the page make buttons of keys, and forgives near misses.

A row of the terminal is about 16 pixels high, and a finger needs 44.
"""

import json
from typing import Any

from textual import events
from textual.errors import NoWidget
from textual.geometry import Offset
from textual.keys import key_to_character
from textual.screen import Screen

from racetui.ui.key_labels import labelled_keys
from racetui.ui.widgets.canvas_widget import CanvasWidget

KEYS_OSC = 7223
"""The number of racetui's own escape sequence, which the page's `touch.js` reads."""

TAPS = (events.MouseDown, events.MouseUp)

_ALWAYS_THERE = ("escape", "enter", "up", "down", "left", "right")
_SEQUENCES = {
    "escape": "\x1b[27u",  # Unlike a bare Escape, it cannot be taken for the start of the next key.
    "enter": "\r",
    "tab": "\t",
    "minus": "-",
    "plus": "+",
    "backspace": "\x7f",
    "up": "\x1b[A",
    "down": "\x1b[B",
    "right": "\x1b[C",
    "left": "\x1b[D",
    "home": "\x1b[H",
    "end": "\x1b[F",
    "delete": "\x1b[3~",
    "pageup": "\x1b[5~",
    "pagedown": "\x1b[6~",
    "shift+tab": "\x1b[Z",
}


def keys_for_the_page(screen: Screen[Any]) -> str:
    """An escape sequence that lists the screen's keys, with what each types and what it does."""
    offered = [each for each in labelled_keys(screen) if each.node is not screen.app]
    used = [each.label for each in offered]
    labels = dict.fromkeys(_ALWAYS_THERE, "")
    for each in sorted(offered, key=lambda each: each.binding.key == "q"):
        is_clear = each.binding.key in _ALWAYS_THERE or used.count(each.label) == 1
        labels[each.binding.key] = each.label if is_clear else f"{each.label} {each.name}"
    labels |= button_labels(screen)
    keys = [{"key": key, "typed": typed_by(key), "label": label} for key, label in labels.items()]
    return f"\x1b]{KEYS_OSC};{json.dumps(keys)}\a"


def button_labels(screen: Screen[Any]) -> dict[str, str]:
    """By key, the buttons that a screen paints. Its key bar often leaves those keys out."""
    canvases = (each for each in screen.walk_children(CanvasWidget) if each.display)
    return {key: label for each in canvases for key, label in each.button_labels.items()}


def typed_by(key: str) -> str:
    """What a terminal sends for a key."""
    if key.startswith("ctrl+"):
        return chr(ord(key[-1].upper()) - ord("@"))
    return _SEQUENCES.get(key) or key_to_character(key) or ""


def aimed(tap: events.MouseEvent, screen: Screen[Any]) -> events.MouseEvent:
    """The tap, moved onto a button if it hit nothing and there is one a row above or below."""
    for rows in (0, -1, 1):
        if _takes_taps(screen, tap.screen_offset + Offset(0, rows)):
            x, y = tap.screen_x, tap.screen_y + rows
            return type(tap)(None, x, y, 0, 0, tap.button, tap.shift, tap.meta, tap.ctrl)
    return tap


def _takes_taps(screen: Screen[Any], point: Offset) -> bool:
    try:
        widget, _ = screen.get_widget_at(*point)
    except NoWidget:
        return False
    if isinstance(widget, CanvasWidget):
        return widget.button_at(point) is not None
    return widget.can_focus or "@click" in screen.get_style_at(*point).meta
