"""A list with a cursor, one line to a row."""

from collections.abc import Callable, Sequence
from typing import ClassVar

from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.geometry import Region
from textual.strip import Strip
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from racetui.ui.app import app_of
from racetui.ui.drawing.content import as_content
from racetui.ui.drawing.spans import Line
from racetui.ui.theme.palette import Palette

Rows = Callable[[Palette, int], Sequence[Line]]
"""Gives every row, for a palette and the columns that a row may take."""

LEFT_MARGIN, RIGHT_MARGIN = 2, 1
"""The columns for the cursor's mark, and for the scroll bar."""

_LEAST_WIDTH = 20


class ItemList(OptionList):
    """Textual's OptionList, with rows that are laid out again when the width or theme changes.

    The cursor has a mark as well as a colour, and stops at the ends. A click moves the cursor, and
    a second click selects.
    """

    DEFAULT_CSS = """
    ItemList, ItemList:focus {
        height: 1fr;
        background-tint: transparent;
        scrollbar-size-vertical: 1;
        text-wrap: nowrap;
        text-overflow: ellipsis;

        & > .option-list--option-highlighted {
            color: $foreground;
            background: $panel;
            text-style: bold;
        }

        & > .option-list--option-hover {
            background: $panel 50%;
        }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "cursor_up", "move"),
        Binding("down", "cursor_down", "move"),
    ]

    def __init__(self, rows: Rows, cursor: int = 0, id: str | None = None) -> None:  # noqa: A002
        super().__init__(id=id, compact=True)
        self._rows = rows
        self._first_cursor = cursor
        self._height = 0
        self._has_selected = False
        self._lines_shown: Sequence[Line] = []
        self._laid_out_for: tuple[Palette, int] | None = None

    @property
    def cursor(self) -> int:
        """The index of the row that the cursor is on, or 0 in an empty list."""
        return self._first_cursor if self.highlighted is None else self.highlighted

    @property
    def shows_cursor(self) -> bool:
        return True

    def on_mount(self) -> None:
        self.update()

    def on_resize(self) -> None:
        """At a new height, scrolls no further than the cursor needs."""
        if self._height != self.size.height:
            self._height = self.size.height
            self.scroll_to(y=0, animate=False, immediate=True, force=True)
            self.scroll_to_highlight()

    def update(self, cursor: int | None = None) -> None:
        """Asks for the rows again, and moves the cursor if a row is given."""
        cursor = self.cursor if cursor is None else cursor
        self._lay_out()
        self._first_cursor = 0
        self.highlighted = cursor

    def move(self, by: int) -> None:
        self.highlighted = self.cursor + by

    def action_cursor_up(self) -> None:
        self.move(-1)

    def action_cursor_down(self) -> None:
        self.move(1)

    def action_page_up(self) -> None:
        self.move(-self.size.height)

    def action_page_down(self) -> None:
        self.move(self.size.height)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """Leaves Left and Right to the screen, since nothing scrolls sideways."""
        return not action.startswith("scroll_")

    def row_at(self, event: events.MouseEvent) -> int | None:
        """The index of the row under the mouse, if there is one."""
        area = self.scrollable_content_region
        index = event.screen_y - area.y + self.scroll_offset.y
        return (
            index
            if area.contains_point(event.screen_offset) and index < self.option_count
            else None
        )

    def on_click(self, event: events.Click) -> None:
        event.prevent_default()
        index = self.row_at(event)
        # The first half of a double click may have filled the list afresh.
        is_stray, self._has_selected = event.chain > 1 and self._has_selected, False
        if is_stray:
            return
        if index == self.cursor:
            self._has_selected = True
            self.action_select()
        elif index is not None:
            self.highlighted = index

    def render_lines(self, crop: Region) -> list[Strip]:
        if self._laid_out_for != self._layout_now():
            self._lay_out()
        return super().render_lines(crop)

    def render_line(self, y: int) -> Strip:
        line = super().render_line(y)
        if y + self.scroll_offset.y != self.highlighted or not self.shows_cursor:
            return line
        row = self.get_visual_style("option-list--option-highlighted").rich_style
        mark = Segment("▶", row + Style(color=app_of(self).palette.accent, bold=False))
        return Strip.join([Strip([mark], 1), line.crop(1)])

    def _layout_now(self) -> tuple[Palette, int]:
        width = max(self.size.width - LEFT_MARGIN - RIGHT_MARGIN, _LEAST_WIDTH)
        return app_of(self).palette, width

    def _lay_out(self) -> None:
        is_restyled = not self._laid_out_for or self._laid_out_for[0] != app_of(self).palette
        palette, width = self._laid_out_for = self._layout_now()
        old, new = self._lines_shown, self._rows(palette, width)
        self._lines_shown = new
        if len(old) == len(new):
            for index, line in enumerate(new):
                if line != old[index] or is_restyled:
                    self.replace_option_prompt_at_index(index, _prompt(line, palette))
            return
        cursor, top = self.highlighted, self.scroll_y
        self.set_options(Option(_prompt(line, palette)) for line in new)
        self.scroll_y, self.highlighted = top, cursor
        self.refresh()


def _prompt(line: Line, palette: Palette) -> Content:
    return as_content(line, palette).pad_left(LEFT_MARGIN)
