"""The coach's review: the chance of winning over the game, and the decisions that cost most."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from racetui.engine import review
from racetui.engine.game import Game
from racetui.engine.prompts import percent
from racetui.ui.drawing.canvas import Canvas
from racetui.ui.drawing.chart import Axis

MOST_SLIPS = 3
_HEIGHTS = "▁▂▃▄▅▆▇█"


@dataclass
class Coaching:
    """Filled in a little at a time by `work`, so that the screen never waits for the ace."""

    game: Game
    who: str
    chances: list[float | None] = field(default_factory=list)
    blunders: list[review.Blunder] = field(default_factory=list)
    is_done: bool = False

    def work(self) -> Iterator[None]:
        for chance in review.chances(self.game, self.who):
            self.chances.append(chance)
            yield
        for slip in review.blunders(self.game, self.who):
            self.blunders += [slip] if slip else []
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
                canvas.text(x - 1, y, bar, palette.ink(self.who))
                canvas.text(x - 1, y + 1, percent(chance) if axis.step > 3 else "", palette.dim)

    def paint_slips(self, canvas: Canvas, y: int) -> None:
        palette, word = canvas.palette, self.game.mode.turn_word
        if not self.is_done:
            canvas.text(1, y, "The coach is going over your decisions…", palette.dim)
        elif not self.blunders:
            canvas.text(1, y, "The coach found no decision that cost you a point.", palette.good)
        costliest = sorted(self.blunders, key=lambda slip: -slip.cost)[:MOST_SLIPS]
        for row, slip in enumerate(costliest if self.is_done else [], y):
            x = canvas.text(1, row, f"{-slip.cost:>4.0%}", palette.bad, bold=True)
            verdict = f"{word} {slip.turn}: {slip.played}. Better: {slip.better}."
            canvas.text(x + 1, row, verdict, width=canvas.width - x - 2)
