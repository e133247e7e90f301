"""`PromptView`: the base class of the ways in which the play screen puts a question."""

from abc import ABC, abstractmethod
from collections.abc import Callable

from textual.geometry import Region

from racetui.engine.prompts import Prompt, Prospect
from racetui.engine.questions import Option
from racetui.ui.drawing.canvas import Canvas
from racetui.ui.drawing.spans import Line, Span, wrapped
from racetui.ui.key_labels import KeyLabels
from racetui.ui.theme.palette import Palette

AddButton = Callable[[Region, str | Callable[[], object]], None]
"""Makes a click on a place press a key, or call a function that changes what is chosen."""


class PromptView(ABC):
    """Draws a prompt, and keeps what the player has chosen so far."""

    def __init__(self, prompt: Prompt) -> None:
        self.prompt = prompt

    @property
    @abstractmethod
    def option(self) -> Option | None:
        """What Enter would answer, if anything."""

    @property
    def preview(self) -> Prospect | None:
        """Where that answer would lead, for the board to show."""
        return None

    @abstractmethod
    def press(self, key: str, character: str | None) -> Option | None:
        """Takes any key but Enter. Returns an option if the key is itself the answer."""

    def takes(self, key: str, character: str | None) -> bool:
        """Whether a key is this view's, whatever else the screen has it do."""
        return False

    def key_labels(self) -> KeyLabels:
        """What the key bar says of the arrows, and of the other keys that a view may use."""
        return {}

    @abstractmethod
    def rows_needed(self, room: Region) -> int:
        """How many rows of `room` it would fill."""

    @abstractmethod
    def paint(self, canvas: Canvas, area: Region, button: AddButton) -> None: ...

    def detail_lines(self, width: int, palette: Palette) -> list[Line]:
        lines = [[Span(detail, palette.dim)] for detail in self.prompt.details]
        return [row for line in lines for row in wrapped(line, width)]
