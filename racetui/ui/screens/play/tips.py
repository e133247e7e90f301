"""Teaching a game a line at a time, above the cards."""

from collections.abc import Sequence

from racetui.engine.prompts import Prompt
from racetui.ui.drawing.spans import Line, Span, wrapped
from racetui.ui.theme.palette import Palette

Tip = tuple[str, str]
"""A title of a word or two, and a sentence."""


class Teacher:
    """Picks a line for each question of a first game: its own tip, or the briefing's next."""

    def __init__(self, briefing: Sequence[str]) -> None:
        self._briefing = briefing
        self._told: dict[str, str] = {}
        """Each line that has been shown, and the key of the question that it was shown at."""

    def tip_for(self, key: str, prompt: Prompt) -> Tip | None:
        for line in [prompt.tip] if prompt.tip else self._briefing:
            if self._told.setdefault(line, key) == key:
                return "Tip", line
        return None


def tip_lines(tip: Tip | None, width: int, palette: Palette) -> list[Line]:
    if tip is None:
        return []
    title, text = tip
    badge = Span(f" {title} ", palette.page, on=palette.good)
    return wrapped([badge, Span(f" {text}", palette.text)], width)
