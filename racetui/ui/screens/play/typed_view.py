"""A prompt whose answer is typed out, such as a pool of dice."""

from textual.geometry import Region

from racetui.engine.prompts import Prompt
from racetui.engine.questions import Option
from racetui.session.dice_form import LONGEST_ENTRY
from racetui.ui.drawing.canvas import Canvas
from racetui.ui.drawing.spans import write
from racetui.ui.screens.play.prompt_view import AddButton, PromptView
from racetui.ui.theme.palette import Palette
from racetui.ui.widgets.cards.hand import paint_button


class TypedView(PromptView):
    """Shows the text and the option that it means. Enter waits until it means one."""

    def __init__(self, prompt: Prompt) -> None:
        super().__init__(prompt)
        self.text = ""

    @property
    def option(self) -> Option | None:
        return self._read()[0]

    def takes(self, key: str, character: str | None) -> bool:
        return character is not None or (key == "escape" and bool(self.text))

    def press(self, key: str, character: str | None) -> Option | None:
        if key in ("backspace", "escape"):
            self.text = self.text[:-1] if key == "backspace" else ""
        elif character:
            self.text = (self.text + character).lstrip()[:LONGEST_ENTRY]
        return None

    def rows_needed(self, room: Region) -> int:
        return len(self.detail_lines(room.width, Palette())) + 2

    def paint(self, canvas: Canvas, area: Region, button: AddButton) -> None:
        palette, y = canvas.palette, area.y
        for line in self.detail_lines(area.width, palette):
            write(canvas, area.x, y, line, area.width)
            y += 1
        go = paint_button(canvas, area.right, y, "done")
        button(go, "enter")
        x = canvas.text(area.x, y, "▶ ", palette.accent)
        x = canvas.text(x, y, self.text[x + 2 - go.x :], bold=True)
        canvas.badge(x, y, " ", palette.accent)
        option, meaning = self._read()
        colour = palette.bad if option is None else palette.dim
        canvas.text(area.x, y + 1, meaning, colour, width=area.width)

    def _read(self) -> tuple[Option | None, str]:
        """The option that the text means and a note on it, or else None and the reason."""
        prompt = self.prompt
        assert prompt.reader is not None
        if not self.text:
            return prompt.default, f"Enter alone takes {prompt.default_offer.label}."
        try:
            option = prompt.reader(self.text)
        except ValueError as error:
            return None, str(error)
        return option, next((each.note for each in prompt.offers if each.option == option), "")
