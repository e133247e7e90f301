"""The least size of terminal for a screen, and the notice that covers it in a smaller one."""

from textual.content import Content
from textual.geometry import Size
from textual.widget import Widget

NARROW = Size(44, 24)
"""A phone's terminal, which the screens of ordinary play fit."""
STANDARD = Size(80, 24)
"""What a screen needs unless its `SMALLEST` says otherwise."""


def smallest_for(screen: Widget) -> Size:
    return getattr(screen, "SMALLEST", STANDARD)


def fits(size: Size, smallest: Size) -> bool:
    return size.width >= smallest.width and size.height >= smallest.height


def at_least(size: Size, smallest: Size) -> Size:
    """The size to lay a screen out at. Textual's widgets fail when they are given no columns."""
    return Size(max(size.width, smallest.width), max(size.height, smallest.height))


class TooSmall(Widget):
    """Asks for a larger terminal, and offers the way back if other screens would fit."""

    def render(self) -> Content:
        size, needed = self.app.size, smallest_for(self.screen)
        notice = (
            f"Enlarge to {needed.width}x{needed.height}; this is {size.width}x{size.height}. "
            "Nothing is lost."
        )
        back = "\n\n[@click=app.simulate_key('escape')]esc back[/]"
        return Content.from_markup(notice + back if fits(size, NARROW) else notice)
