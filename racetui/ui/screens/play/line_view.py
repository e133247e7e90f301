"""A line of suggestions: Enter accepts them all, and each has a key that changes it."""

from collections.abc import Iterator

from rich.cells import cell_len
from textual.geometry import Region

from racetui.engine.prompts import Offer
from racetui.engine.questions import Option
from racetui.ui.drawing.canvas import Canvas, cut
from racetui.ui.drawing.spans import write
from racetui.ui.screens.play.prompt_view import AddButton, PromptView
from racetui.ui.theme.palette import Palette
from racetui.ui.widgets.cards.hand import paint_button


class LineView(PromptView):
    """Shows each suggestion as a small button, after the one that accepts them."""

    @property
    def option(self) -> Option:
        return self.prompt.default

    def press(self, key: str, character: str | None) -> Option | None:
        return next((offer.option for offer in self.prompt.offers if offer.key == key), None)

    def rows_needed(self, room: Region) -> int:
        below = max((place.bottom for _, place in self._places(room.width)), default=1)
        return len(self.detail_lines(room.width, Palette())) + below

    def paint(self, canvas: Canvas, area: Region, button: AddButton) -> None:
        palette, top = canvas.palette, area.y
        for line in self.detail_lines(area.width, palette):
            write(canvas, area.x, top, line, area.width)
            top += 1
        accept = self.prompt.default_offer.label.lower()
        button(paint_button(canvas, area.x + self._accept_width, top, accept), "enter")
        for offer, place in self._places(area.width):
            x, y = area.x + place.x, top + place.y
            button(place.translate((area.x, top)), offer.key)
            x = canvas.text(x, y, f" {offer.key} ", palette.accent, palette.panel, bold=True)
            canvas.text(x, y, f"{cut(offer.label, place.width - 4)} ", on=palette.panel)

    @property
    def _accept_width(self) -> int:
        return cell_len(f" Enter {self.prompt.default_offer.label} ")

    def _places(self, width: int) -> Iterator[tuple[Offer, Region]]:
        x, y = self._accept_width + 1, 0
        for offer in self.prompt.offers:
            if offer.option != self.prompt.default:
                columns = min(cell_len(offer.label) + 4, width)
                if x + columns > width:
                    x, y = 0, y + 1
                yield offer, Region(x, y, columns, 1)
                x += columns + 1
