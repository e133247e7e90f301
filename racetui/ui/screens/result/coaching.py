"""The coach's review: the chance of winning over the game, and the decisions that cost most."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from racetui.engine.prompts import percent
from racetui.engine.review import Blunder, Review
from racetui.ui.drawing.canvas import Canvas
from racetui.ui.drawing.chart import Axis

MOST_BLUNDERS = 3
_HEIGHTS = "▁▂▃▄▅▆▇█"


@dataclass
class Coaching:
    """The review as it is drawn. `work` fills it in by steps, so the screen never waits for it."""

    review: Review
    chances: list[float | None] = field(default_factory=list)
    blunders: list[Blunder] = field(default_factory=list)
    is_done: bool = False

    def work(self) -> Iterator[None]:
        for chance in self.review.chances():
            self.chances.append(chance)
            yield
        for blunder in self.review.blunders():
            self.blunders += [blunder] if blunder else []
            yield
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

    def paint_blunders(self, canvas: Canvas, y: int) -> None:
        palette, word = canvas.palette, self.review.game.mode.turn_word
        if not self.is_done:
            canvas.text(1, y, "The coach is going over your decisions…", palette.dim)
        elif not self.blunders:
            canvas.text(1, y, "The coach found no decision that cost you a point.", palette.good)
        costliest = sorted(self.blunders, key=lambda blunder: -blunder.cost)[:MOST_BLUNDERS]
        for row, blunder in enumerate(costliest if self.is_done else [], y):
            x = canvas.text(1, row, f"{-blunder.cost:>4.0%}", palette.bad, bold=True)
            verdict = f"{word} {blunder.turn}: {blunder.played}. Better: {blunder.better}."
            canvas.text(x + 1, row, verdict, width=canvas.width - x - 2)
