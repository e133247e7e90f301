"""Keeping the second half of a double click off whatever the first half brought up."""

from typing import Any

from textual import events
from textual.errors import NoWidget
from textual.screen import Screen
from textual.scrollbar import ScrollBar
from textual.widget import Widget
from textual.widgets import Input, OptionList

DOUBLE_CLICK_SECONDS = 0.4
_SLIP = 1
"""How many cells the pointer may move between the two halves."""


class DoubleClickGuard:
    """Drops a press that comes soon after a click in the same place, with its release.

    It lets one through to the widget that took the first, if that is a list, a text box, a scroll
    bar or a widget with `TAKES_DOUBLE_CLICKS`.
    """

    def __init__(self) -> None:
        self._first: tuple[events.MouseDown, Widget | None] | None = None
        self._is_dropping = False

    def drops(self, event: events.Event, screen: Screen[Any]) -> bool:
        if isinstance(event, events.MouseDown):
            widget = _widget_under(event, screen)
            self._is_dropping = self._is_stray(event, widget)
            if not self._is_dropping:
                self._first = event, widget
        return self._is_dropping

    def _is_stray(self, press: events.MouseDown, widget: Widget | None) -> bool:
        if self._first is None:
            return False
        first, first_widget = self._first
        slip = max(map(abs, press.screen_offset - first.screen_offset))
        is_double = press.time - first.time <= DOUBLE_CLICK_SECONDS and slip <= _SLIP
        return is_double and not (widget is first_widget and _takes_double_clicks(widget))


def _widget_under(event: events.MouseEvent, screen: Screen[Any]) -> Widget | None:
    try:
        return screen.get_widget_at(*event.screen_offset)[0]
    except NoWidget:
        return None


def _takes_double_clicks(widget: Widget | None) -> bool:
    is_stock = isinstance(widget, (OptionList, Input, ScrollBar))
    return is_stock or getattr(widget, "TAKES_DOUBLE_CLICKS", False)
