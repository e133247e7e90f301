"""The key bar of the play screen, which is also the bottom border of its panel."""

from textual.content import Content

from racetui.ui.app import app_of
from racetui.ui.widgets.key_bar import KeyBar


class PanelKeyBar(KeyBar):
    """A key bar between the corners of a box. The border is lit while the panel waits for a key."""

    def __init__(self) -> None:
        super().__init__()
        self.is_lit = False
        self.styles.background = "transparent"

    def light(self, is_lit: bool) -> None:
        if is_lit != self.is_lit:
            self.is_lit = is_lit
            self.refresh()

    def render(self) -> Content:
        palette, width = app_of(self).palette, self.size.width - 2
        colour = palette.accent if self.is_lit else palette.line
        hints = self.hints(width)
        return Content.assemble(
            ("╰", colour), hints, ("─" * (width - hints.cell_length) + "╯", colour)
        )
