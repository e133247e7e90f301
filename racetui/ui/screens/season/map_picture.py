"""The map of a season, drawn from left to right."""

from racetui.career.season.rules import Kind
from racetui.career.season.state import PLAYER, Season, Stop
from racetui.engine.prompts import ordinal
from racetui.ui.drawing.canvas import Canvas
from racetui.ui.theme.palette import Colour, Palette

_WIDEST_PITCH = 13
_LABEL = 5
_NAMED_FROM = 10
"""From this many columns a stop, and with a spare row, each has its track's name below it."""


def paint_map(canvas: Canvas, season: Season, pointed_at: Stop | None = None) -> None:
    """Paints the map.

    Stops that are out of reach shrink to dots. Those that `pointed_at` leads to are bright.
    """
    _MapPainter(canvas, season, pointed_at).paint()


def _onward(season: Season, stops: list[Stop]) -> set[tuple[int, int]]:
    """The column and row of these stops, and of all that they lead to."""
    found: set[tuple[int, int]] = set()
    while stops:
        found |= {(stop.column, stop.row) for stop in stops}
        following = (each for stop in stops for each in season.stops_after(stop))
        stops = list({each.row: each for each in following}.values())
    return found


def _colour_of(kind: Kind, palette: Palette) -> Colour:
    colours = {Kind.SCRAPYARD: palette.good, Kind.CONVOY: palette.ink("G"), Kind.DUEL: palette.bad}
    colours |= {Kind.RICH: palette.ink("A"), Kind.EVENT: palette.ink("C"), Kind.FINAL: palette.bad}
    return colours.get(kind, palette.text)


class _MapPainter:
    """Lays one map out for one canvas. A stop is known by its column and row."""

    def __init__(self, canvas: Canvas, season: Season, pointed_at: Stop | None) -> None:
        self.canvas, self.season, self.pointed_at = canvas, season, pointed_at
        self.pitch = min((canvas.width - 2) // len(season.columns), _WIDEST_PITCH)
        self.left = (canvas.width - self.pitch * (len(season.columns) - 1) - _LABEL) // 2
        self.rise = max((canvas.height - 1) // max(season.rules.rows - 1, 1), 2)
        self.taken = set(enumerate(season.path))
        self.open = set() if season.is_over else _onward(season, season.next_stops())
        self.bright = _onward(season, [pointed_at]) if pointed_at else self.open

    def paint(self) -> None:
        stops = [stop for column in self.season.columns for stop in column]
        for stop in stops:
            for following in self.season.stops_after(stop):
                self._paint_road(stop, following)
        for stop in stops:
            self._paint_stop(stop)

    def _at(self, stop: Stop) -> tuple[int, int]:
        """Where a stop's label begins."""
        middle = self.rise * (self.season.rules.rows - 1) // 2
        y = middle if stop.kind is Kind.FINAL else self.rise * stop.row
        return self.left + self.pitch * stop.column, y

    def _paint_road(self, stop: Stop, following: Stop) -> None:
        canvas, palette = self.canvas, self.canvas.palette
        start, end = (stop.column, stop.row), (following.column, following.row)
        is_driven = start in self.taken and end in self.taken
        is_next = start in self.taken and stop.column == len(self.season.path) - 1
        if not (is_driven or start in self.open or (is_next and end in self.open)):
            return
        is_bright = end in self.bright and (start in self.bright or is_next)
        colour = palette.accent if is_driven else palette.dim if is_bright else palette.line
        (x, y), (_, end_y) = self._at(stop), self._at(following)
        gap, x = self.pitch - _LABEL, x + _LABEL
        if y == end_y:
            canvas.text(x - 1, y, "─" * (gap + 1), colour)
        elif following.kind is Kind.FINAL:
            self._paint_slip_road(x, y, x + gap - 2, end_y, colour)
        else:
            step, rows = (1, "╲") if end_y > y else (-1, "╱")
            for n, row in enumerate(range(y + step, end_y, step)):
                column = x + (gap - self.rise + 1) // 2 + n
                is_crossing = canvas.rows[row][column][0] not in (" ", rows)
                canvas.text(column, row, "╳" if is_crossing else rows, colour)

    def _paint_slip_road(self, x: int, y: int, turn: int, end_y: int, colour: Colour) -> None:
        """Paints the upright line in which the roads to the final meet."""
        canvas, step = self.canvas, 1 if end_y > y else -1
        canvas.text(x - 1, y, "─" * (turn - x + 1), colour)
        is_joined = canvas.rows[y][turn][0] != " "
        canvas.text(turn, y, "┤" if is_joined else "╮" if step > 0 else "╯", colour)
        for row in range(y + step, end_y, step):
            canvas.text(turn, row, "│" if canvas.rows[row][turn][0] in " │" else "┤", colour)
        canvas.text(turn, end_y, "├─", colour)

    def _paint_stop(self, stop: Stop) -> None:
        canvas, palette, season = self.canvas, self.canvas.palette, self.season
        (x, y), place = self._at(stop), (stop.column, stop.row)
        label = season.rules_of(stop).name.split()[-1][:_LABEL]
        label = label.center(_LABEL - 1) if len(label) < _LABEL else label
        if stop == self.pointed_at:
            canvas.text(x - 1, y, "▶", palette.accent)
            canvas.badge(x, y, label, palette.accent)
        elif place in self.taken:
            canvas.badge(x, y, self._outcome(stop) or label, palette.panel, palette.accent)
        elif place in self.bright:
            canvas.text(x, y, label, _colour_of(stop.kind, palette), bold=True)
        elif place in self.open:
            canvas.text(x, y, label, palette.line)
        else:
            canvas.text(x + 1, y, "·", palette.line)
            return
        if stop.course and self.pitch >= _NAMED_FROM and self.rise > 2:
            name = season.place_name(stop).split()[0]
            colour = palette.dim if place in self.bright else palette.line
            canvas.text(x, y + 1, name if len(name) <= _LABEL + 1 else name[:_LABEL], colour)

    def _outcome(self, stop: Stop) -> str:
        """How a race went, in four columns."""
        for report in self.season.races_run():
            if report.stop == stop:
                return " ×  " if report.own.wrecked else f"{ordinal(report.place(PLAYER))} "
        return ""
