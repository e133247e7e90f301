"""A row of buttons on a canvas, each of which presses a key."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.cells import cell_len
from textual.geometry import Region

from racetui.ui.drawing.canvas import Canvas
from racetui.ui.widgets.canvas_widget import CanvasWidget

_GAP = 2
_NAMES = {"enter": "Enter", "escape": "Esc"}


class Button(NamedTuple):
    """A key and what it does. Enter's button stands out from the rest."""

    key: str
    label: str

    @property
    def text(self) -> str:
        return f" {_NAMES.get(self.key, self.key)} {self.label} "


def button_rows(buttons: Sequence[Button], width: int) -> list[list[Button]]:
    """The buttons in as few rows as hold them."""
    rows: list[list[Button]] = []
    for button in buttons:
        if rows and _width([*rows[-1], button]) <= width:
            rows[-1].append(button)
        else:
            rows.append([button])
    return rows


def paint_buttons(widget: CanvasWidget, canvas: Canvas, y: int, buttons: Sequence[Button]) -> None:
    """Centres the buttons from row `y` of the widget's own canvas, and makes them take clicks."""
    palette = canvas.palette
    for row, together in enumerate(button_rows(buttons, canvas.width - 2), y):
        x = (canvas.width - _width(together)) // 2
        for button in together:
            widget.button(Region(x, row, cell_len(button.text), 1), button.key)
            widget.button_labels[button.key] = button.label
            if button.key == "enter":
                canvas.badge(x, row, button.text, palette.accent)
            else:
                is_plain = palette.monochrome or palette.panel == palette.page
                words = f"[{button.text[1:-1]}]" if is_plain else button.text
                canvas.text(x, row, words, on=palette.panel)
                canvas.text(x + 1, row, button.text.split()[0], palette.accent, bold=True)
            x += cell_len(button.text) + _GAP


def paint_tab(canvas: Canvas, x: int, y: int, label: str, is_chosen: bool) -> Region:
    """Paints one of a row of alternatives, and returns its place."""
    palette = canvas.palette
    if is_chosen:
        end = canvas.badge(x, y, f" {label} ", palette.text, palette.page)
    else:
        end = canvas.text(x, y, f" {label} ", palette.dim, palette.panel)
    return Region(x, y, end - x, 1)


def _width(buttons: Sequence[Button]) -> int:
    return sum(cell_len(each.text) + _GAP for each in buttons) - _GAP
