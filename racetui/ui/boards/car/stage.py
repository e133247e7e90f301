"""`Stage`: one frame of the road while it is being painted."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from racetui.games.car.view import RaceView
from racetui.ui.boards.board import Scene
from racetui.ui.boards.car.pack import Pack, Placed
from racetui.ui.boards.car.space import Space
from racetui.ui.drawing.canvas import Canvas, cut
from racetui.ui.drawing.spans import Span
from racetui.ui.theme.palette import BLACK, WHITE, Colour, blend

ALARM, FLAME, SPARK, SMOKE, ICE = "#e02a1c", "#ff8a1f", "#ffe14a", "#b8b8c0", "#5fe0ff"
GAIN = "#6fe86f"
LONGEST_NAME = 14


@dataclass(slots=True)
class Stage:
    """What every part of the picture paints with."""

    canvas: Canvas
    scene: Scene[RaceView]
    pack: Pack
    space: Space
    tarmac: Colour

    def seen(self, who: str) -> Placed | None:
        return self.pack.placed[who] if self.pack.is_in_sight(who) else None

    def name(self, who: str) -> str:
        """What the picture calls a car in the middle of a phrase."""
        car = self.scene.view.cars.get(who)
        return "you" if who == self.scene.you else cut(car.name, LONGEST_NAME) if car else ""

    def ink(self, who: str) -> Colour:
        """A car's colour for words on the road."""
        paint = self.canvas.palette.paint(who)
        return paint if self.canvas.palette.is_stark else blend(paint, WHITE, 0.2)

    def faded(self, colour: Colour, share: float) -> Colour:
        """A colour that has sunk some way into the road, where the terminal has such shades."""
        return colour if self.canvas.palette.is_stark else blend(colour, self.tarmac, share)

    def rows(
        self, car: Placed, lines: int = 1, is_below: bool = False, reach: int = 3
    ) -> Sequence[int]:
        """The rows where so many lines about a car could start: the nearest on the tarmac first."""
        tarmac = self.pack.course.rows_across(max(min(car.x, self.canvas.width), 0))
        return _rows_near(car.y, tarmac, lines, is_below, reach)

    def shout(self, car: Placed, wordings: Sequence[str], on: Colour) -> None:
        """Writes words on a block of colour: beside a car if any wording fits there, or near it."""
        ink = WHITE if on == ALARM else BLACK
        lines = [[[Span(f" {each} ", ink, on=on)]] for each in wordings]
        x = max(min(car.x, self.canvas.width), 0)
        if not self.space.write(lines, x, self.rows(car, is_below=True, reach=3), slack=4):
            anywhere = sorted(range(self.canvas.height), key=lambda y: abs(y - car.y))
            self.space.write(lines, x, anywhere, slack=self.canvas.width // 3)


@lru_cache(maxsize=256)
def _rows_near(row: int, tarmac: range, lines: int, is_below: bool, reach: int) -> tuple[int, ...]:
    rows = {}
    for step in range(reach):
        for y, is_wanted in ((row - 1 - lines - step, not is_below), (row + 2 + step, is_below)):
            is_off_road = y not in tarmac or y + lines - 1 not in tarmac
            rows[y] = step + 0.4 * (not is_wanted) + 1.5 * is_off_road * (len(tarmac) > 7)
    return tuple(sorted(rows, key=rows.__getitem__))
