"""A prompt whose answer is typed out, such as a pool of dice."""

from dataclasses import dataclass

from textual.geometry import Region

from racetui.engine.questions import Option
from racetui.ui.drawing.canvas import Canvas
from racetui.ui.key_labels import KeyLabels
from racetui.ui.screens.play.prompt_view import PromptView

LONGEST_TEXT = 24


@dataclass
class TypedView(PromptView):
    """Shows the text and the option that it means. Enter waits until it means one."""

    text: str = ""

    def key_labels(self) -> KeyLabels:
        return {"enter": "done"}

    def typed(self, key: str) -> Option | None:
        if key == "backspace":
            self.text = self.text[:-1]
        elif len(key) == 1:
            self.text = (self.text + key)[:LONGEST_TEXT]
        self.refusal = ""
        assert self.prompt.reader is not None
        try:
            self.point_at(self.prompt.reader(self.text) if self.text else self.prompt.default)
        except ValueError as error:
            self.refusal = str(error)
        return None

    def move(self, key: str) -> None:
        """Does nothing, since there is no list to move in."""

    def rows_needed(self, width: int, spare: int) -> int:
        return len(self._details()) + 2

    def paint(self, canvas: Canvas, area: Region) -> None:
        palette, area = canvas.palette, self._paint_details(canvas, area)
        x = canvas.text(area.x, area.y, "▶ ", palette.accent)
        x = canvas.badge(canvas.text(x, area.y, self.text, bold=True), area.y, " ", palette.accent)
        meaning = self.offer.note if self.text else f"Enter alone takes {self.offer.label}."
        colour = palette.bad if self.refusal else palette.dim
        canvas.text(area.x, area.y + 1, self.refusal or meaning, colour, width=area.width)
