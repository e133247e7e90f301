"""The map of a season: signposts in a desert, joined by roads from left to right."""

from enum import IntEnum
from random import Random

from textual.geometry import Region

from racetui.career.season.rules import Kind
from racetui.career.season.state import PLAYER, Season, Stop
from racetui.engine.prompts import ordinal
from racetui.ui.boards.car import cars
from racetui.ui.drawing.canvas import Canvas, cut
from racetui.ui.screens.season.pictures import STOP_LETTERS, has_pictures, paint_picture
from racetui.ui.theme.palette import BLACK, Colour, blend

SIGN_WIDTH = 13
_LEAST_GAP, _USUAL_GAP, _WIDEST_GAP = 4, 8, 10
_MOST_RISE = 4
_CAR_WIDTH = 9
"""The columns before the first stop in view, in which the car stands."""
_BLANK_BRAILLE = 0x2800
_BRAILLE_DOTS = ((0x01, 0x02, 0x04, 0x40), (0x08, 0x10, 0x20, 0x80))
"""The bit for each dot of a character, by its column and row."""


class _Road(IntEnum):
    """What a road is to the player. Where two cross, the later of these is on top."""

    CLOSED = 0
    OPEN = 1
    POINTED_AT = 2
    DRIVEN = 3


def columns_in_view(width: int) -> int:
    """How many columns of stops are whole in a map of this width."""
    return max((width - _CAR_WIDTH) // (SIGN_WIDTH + _USUAL_GAP), 2)


class MapPicture:
    """One map, laid out for one canvas. `first` is the first column of stops to have in view.

    The roads that go on from the stop that is `pointed_at` are bright.
    """

    def __init__(
        self, canvas: Canvas, season: Season, first: int, pointed_at: Stop | None = None
    ) -> None:
        self._canvas, self._season, self._pointed_at = canvas, season, pointed_at
        in_view, columns = columns_in_view(canvas.width), len(season.columns)
        self.first = max(min(first, columns - in_view), 0)
        self.has_more = self.first + in_view < columns
        pitch = (canvas.width - _CAR_WIDTH - 1) // min(in_view, columns)
        self._gap = max(min(pitch - SIGN_WIDTH, _WIDEST_GAP), _LEAST_GAP)
        steps = season.rules.rows - 1
        self._rise = max(min((canvas.height - 3) // max(steps, 1), _MOST_RISE), 2)
        self._top = max((canvas.height - self._rise * steps) // 2, 0)
        self._taken = set(enumerate(season.path))
        self._open = set() if season.is_over else self._onward(season.next_stops())
        self._bright = self._onward([pointed_at]) if pointed_at else self._open
        self._ground = canvas.palette.page
        if has_pictures(canvas.palette):
            self._ground = blend(canvas.palette.ground, canvas.palette.page, 0.45)

    def paint(self) -> None:
        season = self._season
        self._paint_ground()
        stops = [stop for column in season.columns for stop in column]
        roads = [(start, end) for start in (None, *stops) for end in season.stops_after(start)]
        for start, end in sorted(roads, key=lambda road: self._kind_of_road(*road)):
            self._paint_road(start, end)
        for stop in stops:
            self._paint_stop(stop)
        self._paint_car()

    def place_of(self, stop: Stop | None) -> Region:
        """Where a stop's sign is. The start, which is no stop, is before the first column."""
        column = stop.column if stop else -1
        x = _CAR_WIDTH + self._gap + (column - self.first) * (SIGN_WIDTH + self._gap)
        is_middle = stop is None or stop.kind is Kind.FINAL
        row = (self._season.rules.rows - 1) / 2 if is_middle or not stop else stop.row
        return Region(x, self._top + int(self._rise * row), SIGN_WIDTH, 1)

    def _onward(self, stops: list[Stop]) -> set[tuple[int, int]]:
        """The column and row of these stops, and of all that they lead to."""
        found: set[tuple[int, int]] = set()
        while stops:
            found |= {(stop.column, stop.row) for stop in stops}
            following = (each for stop in stops for each in self._season.stops_after(stop))
            stops = list({each.row: each for each in following}.values())
        return found

    def _kind_of_road(self, start: Stop | None, end: Stop) -> _Road:
        here, there = start and (start.column, start.row), (end.column, end.row)
        has_been_here = here is None or here in self._taken
        if has_been_here and there in self._taken:
            return _Road.DRIVEN
        for kind, stops in ((_Road.POINTED_AT, self._bright), (_Road.OPEN, self._open)):
            if there in stops and (has_been_here or here in stops):
                return kind
        return _Road.CLOSED

    def _paint_ground(self) -> None:
        """Specks, which belong to a column of stops and so move with the map."""
        canvas, palette = self._canvas, self._canvas.palette
        canvas.fill(0, 0, canvas.width, canvas.height, self._ground)
        if not has_pictures(palette):
            return
        speck, pitch = blend(self._ground, palette.scrub, 0.12), SIGN_WIDTH + self._gap
        for column, left in enumerate(range(0, canvas.width, pitch), self.first):
            random = Random(f"{self._season.seed}/{column}")
            for _ in range(canvas.height):
                x, y = left + random.randrange(pitch), random.randrange(canvas.height * 2)
                canvas.half(x, y // 2, speck, is_upper=y % 2 == 0)

    def _paint_road(self, start: Stop | None, end: Stop) -> None:
        palette, kind = self._canvas.palette, self._kind_of_road(start, end)
        here, there = self.place_of(start), self.place_of(end)
        if kind is _Road.CLOSED or there.x < 0 or here.right >= self._canvas.width:
            return
        faint = blend(self._ground, palette.text, 0.35) if has_pictures(palette) else palette.line
        colours = {_Road.OPEN: faint, _Road.POINTED_AT: palette.text, _Road.DRIVEN: palette.accent}
        if has_pictures(palette):
            self._paint_trail(here, there, colours[kind])
        else:
            self._draw_line(here, there, colours[kind])

    def _paint_trail(self, here: Region, there: Region, colour: Colour) -> None:
        """An S-bend of Braille dots, which are finer than any other character."""
        canvas, steps = self._canvas, 4 * self._gap
        for step in range(steps):
            along = step / (steps - 1)
            across = here.y + (there.y - here.y) * along * along * (3 - 2 * along)
            x, column = divmod(2 * here.right + step // 2, 2)
            for dot in (1, 2):
                y, row = divmod(round(4 * across) + dot, 4)
                if 0 <= x < canvas.width and y < canvas.height:
                    dots = ord(canvas.rows[y][x][0] or " ") - _BLANK_BRAILLE
                    dots = (dots if 0 <= dots <= 0xFF else 0) | _BRAILLE_DOTS[column][row]
                    canvas.text(x, y, chr(_BLANK_BRAILLE + dots), colour, self._ground)

    def _draw_line(self, here: Region, there: Region, colour: Colour) -> None:
        """A road in line art: level, then a diagonal, then level again."""
        canvas, fall = self._canvas, there.y - here.y
        step, stroke = (1, "╲") if fall > 0 else (-1, "╱")
        turn = here.right + max((self._gap - abs(fall) + 1) // 2, 0)
        rejoin = min(turn + max(abs(fall) - 1, 0), there.x)
        canvas.text(here.right, here.y, "─" * (turn - here.right), colour)
        canvas.text(rejoin, there.y, "─" * (there.x - rejoin), colour)
        for rows in range(1, abs(fall)):
            x, y = turn + rows - 1, here.y + rows * step
            is_crossing = (
                0 <= x < canvas.width
                and y < canvas.height
                and canvas.rows[y][x][0] in "╲╱╳".replace(stroke, "")
            )
            canvas.text(x, y, "╳" if is_crossing else stroke, colour)

    def _paint_stop(self, stop: Stop) -> None:
        canvas, palette, season = self._canvas, self._canvas.palette, self._season
        (x, y, width, _), place = self.place_of(stop), (stop.column, stop.row)
        if x < 0 and place not in self._taken:
            return
        name = cut(self._outcome(stop) or season.rules_of(stop).name, width).center(width)
        letter = STOP_LETTERS[stop.kind]
        if stop == self._pointed_at:
            canvas.badge(x, y, name, palette.accent)
            canvas.text(x - 1, y, "▶", palette.accent, self._ground)
        elif place in self._taken:
            canvas.text(x, y, name, palette.accent, palette.panel, bold=True)
        elif place in self._bright and palette.blocks:
            canvas.badge(x, y, name, blend(palette.paint(letter), self._ground, 0.2), BLACK)
        elif place in self._open:
            is_bright = place in self._bright
            canvas.text(x, y, name, palette.ink(letter), palette.panel, bold=is_bright)
        elif has_pictures(palette) and (stop.column + stop.row) % 2:
            self._paint_scenery(stop)

    def _paint_scenery(self, stop: Stop) -> None:
        """A cactus or a rock, in place of a stop that is out of reach."""
        palette, place = self._canvas.palette, self.place_of(stop)
        random = Random(f"{self._season.seed}/{stop.column}/{stop.row}")
        name, colour = random.choice((("cactus", palette.good), ("mesa", palette.scrub)))
        x = place.x + random.randrange(4, SIGN_WIDTH - 4)
        paint_picture(self._canvas, x, place.y, name, blend(self._ground, colour, 0.35))

    def _outcome(self, stop: Stop) -> str:
        """How a race went, if it is over."""
        for report in self._season.races_run():
            if report.stop == stop:
                return "Wrecked" if report.own.wrecked else ordinal(report.place(PLAYER))
        return ""

    def _paint_car(self) -> None:
        """The player's car, which stands in place of the sign of the stop that it is at."""
        canvas, palette, season = self._canvas, self._canvas.palette, self._season
        if season.is_over:
            return
        place = self.place_of(season.stop if season.path else None)
        canvas.fill(*place, self._ground)
        sprite = cars.sprites_for(palette, is_roomy=False)[season.player.car.size - 1]
        x = place.right - 1 - sprite.length // 2
        cars.paint_car(canvas, x, place.y, sprite, " ", palette.paint(PLAYER))
