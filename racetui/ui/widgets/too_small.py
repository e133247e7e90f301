"""The least size of terminal, and the notice that covers a screen in a smaller one."""

from textual.geometry import Size
from textual.widget import Widget

SMALLEST = Size(80, 24)


def is_too_small(size: Size) -> bool:
    return size.width < SMALLEST.width or size.height < SMALLEST.height


def at_least_smallest(size: Size) -> Size:
    """The size to lay a screen out at. Textual's widgets fail when they are given no columns."""
    return Size(max(size.width, SMALLEST.width), max(size.height, SMALLEST.height))


class TooSmall(Widget):
    """Asks for a larger terminal."""

    def render(self) -> str:
        width, height = self.app.size
        needed = f"{SMALLEST.width}x{SMALLEST.height}"
        return f"Enlarge to {needed}; this is {width}x{height}. Nothing is lost."
