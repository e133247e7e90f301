"""A prompt whose options have several parts, shown with one row for each part."""

from dataclasses import dataclass

from rich.cells import cell_len
from textual.geometry import Region

from racetui.engine.prompts import Offer, percent
from racetui.engine.questions import Option
from racetui.session.plan import alternatives
from racetui.ui.drawing.canvas import Canvas
from racetui.ui.key_labels import KeyLabels
from racetui.ui.screens.play.prompt_view import PromptView, heat


@dataclass
class PlanView(PromptView):
    """Up and down pick a row. Left, right, a digit or a click change it. Enter plays the plan."""

    row: int = 0

    def key_labels(self) -> KeyLabels:
        rows = {"move('up')": "row", "move('down')": "row"}
        return {**rows, "move('left')": "change", "move('right')": "change", "enter": "go"}

    def typed(self, key: str) -> Option | None:
        for number, offer in enumerate(self._alternatives(self.row), 1):
            value = offer.parts[self.row]
            if key == (value if value.isdecimal() else str(number)):
                self.point_at(offer.option)
        return None

    def clicked(self, x: int, y: int) -> Option | None:
        """A click changes a row. A click on what is already chosen plays the plan."""
        option = super().clicked(x, y)
        if option is None or option == self.option:
            return option
        self.point_at(option)
        return None

    def move(self, key: str) -> None:
        if key in ("up", "down"):
            self.row = (self.row + (1 if key == "down" else -1)) % len(self.prompt.parts)
            return
        offers = self._alternatives(self.row)
        index = offers.index(self.offer) + (1 if key == "right" else -1)
        self.point_at(offers[max(min(index, len(offers) - 1), 0)].option)

    def rows_needed(self, width: int, spare: int) -> int:
        return len(self._details()) + len(self.prompt.parts) + 1

    def paint(self, canvas: Canvas, area: Region) -> None:
        area = self._paint_details(canvas, area)
        indent = max(map(cell_len, self.prompt.parts)) + 1
        for row, name in enumerate(self.prompt.parts):
            colour = canvas.palette.accent if row == self.row else canvas.palette.dim
            canvas.text(area.x - 1, area.y + row, "▶" if row == self.row else " ", colour)
            canvas.text(area.x, area.y + row, name, colour, bold=row == self.row)
            self._paint_row(
                canvas, Region(area.x + indent, area.y + row, area.width - indent, 1), row
            )
        y = area.y + len(self.prompt.parts)
        canvas.text(area.x, y, self._consequences(), width=area.width)

    def _alternatives(self, row: int) -> list[Offer]:
        return alternatives(self.prompt, self.offer, row)

    def _paint_row(self, canvas: Canvas, place: Region, row: int) -> None:
        palette, offers, x = canvas.palette, self._alternatives(row), place.x
        cells = [(f" {offer.parts[row]} ", self._odds(offer)) for offer in offers]
        first, chosen = 0, offers.index(self.offer)
        widths = [cell_len(value + odds) for value, odds in cells]
        while first < chosen and sum(widths[first : chosen + 1]) >= place.width:
            first += 1
        if first:
            canvas.text(x - 1, place.y, "◀", palette.accent)
        for offer, (value, odds) in zip(offers[first:], cells[first:], strict=True):
            width = cell_len(value + odds)
            if x + width > place.right:
                canvas.text(place.right, place.y, "▶", palette.accent)
                break
            self._places.append((Region(x, place.y, width, 1), offer))
            if offer is self.offer:
                canvas.badge(x, place.y, value + odds, palette.accent)
            else:
                end = canvas.text(x, place.y, value)
                canvas.text(end, place.y, odds, heat(self._chance(offer) or 0, palette))
            x += width

    def _odds(self, offer: Offer) -> str:
        chance = self._chance(offer)
        return "" if chance is None else f"{percent(chance)} "
