"""The coach's review: the chance of winning over the game, and the decisions that cost most."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from racetui.engine.prompts import percent
from racetui.engine.review import ASSUMPTION, NO_BLUNDER, Blunder, Review, Setback, costliest
from racetui.ui.drawing.canvas import Canvas
from racetui.ui.drawing.chart import Axis
from racetui.ui.drawing.spans import Line, Span, wrapped, write
from racetui.ui.theme.palette import Palette

VERDICT_ROWS = 6
"""The rows that the verdicts need, if none of them wraps."""
_HEIGHTS = "▁▂▃▄▅▆▇█"


@dataclass
class Coaching:
    """The review as it is drawn. `work` fills it in by steps, so the screen never waits for it."""

    review: Review
    chances: list[float | None] = field(default_factory=list)
    blunders: list[Blunder] = field(default_factory=list)
    setback: Setback | None = None
    is_done: bool = False

    def work(self) -> Iterator[None]:
        for chance in self.review.chances():
            self.chances.append(chance)
            yield
        for blunder in self.review.blunders():
            self.blunders += [blunder] if blunder else []
            yield
        self.setback = self.review.setback(self.chances)
        self.is_done = True

    def paint_chances(self, canvas: Canvas, y: int, axis: Axis) -> None:
        """One row of bars and one of figures, under the chart's own columns."""
        palette = canvas.palette
        canvas.text(1, y, "Win", palette.dim)
        for moment, x in zip(axis.moments, axis.columns(), strict=True):
            chance = self.chances[moment] if moment < len(self.chances) else None
            if chance is not None:
                bar = _HEIGHTS[min(int(chance * 8), 7)] * min(axis.step, 4)
                canvas.text(x - 1, y, bar, palette.ink(self.review.who))
                canvas.text(x - 1, y + 1, percent(chance) if axis.step > 3 else "", palette.dim)

    def paint_verdicts(self, canvas: Canvas, y: int) -> None:
        """The costliest decisions that fit, the worst turn, and what the coach assumes."""
        palette, width = canvas.palette, canvas.width - 2
        if not self.is_done:
            canvas.text(1, y, "The coach is going over your decisions…", palette.dim)
            return
        verdicts = [wrapped(each, width, indent=5) for each in self._decisions(palette)]
        if setback := self.setback:
            line = _verdict(
                setback.cost, setback.in_words(self.review.game.mode.turn_word), palette
            )
            verdicts.insert(1, wrapped(line, width, indent=5))
        lines: list[Line] = []
        assumption = wrapped([Span(ASSUMPTION, palette.dim)], width)
        for verdict in verdicts:
            if not lines or y + len(lines) + len(verdict) + len(assumption) <= canvas.height:
                lines += verdict
        for row, line in enumerate([*lines, *assumption], y):
            write(canvas, 1, row, line, width)

    def _decisions(self, palette: Palette) -> list[Line]:
        lines = []
        for blunder in costliest(self.blunders):
            played = blunder.in_words(self.review.game.mode.turn_word)
            line = _verdict(blunder.cost, f"{played} ", palette)
            lines.append([*line, Span(f"Better: {blunder.better}.", palette.good, is_whole=True)])
        return lines or [[Span(NO_BLUNDER, palette.good)]]


def _verdict(cost: float, text: str, palette: Palette) -> Line:
    return [Span(f"{-cost:>4.0%} ", palette.bad, bold=True), Span(text, palette.text)]
