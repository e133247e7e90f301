"""What is shown above a season's cards: the map, the story so far, the car and the table."""

from collections.abc import Callable
from functools import partial

from textual import events
from textual.geometry import Region

from racetui.career.season import choices
from racetui.career.season.rules import Deal
from racetui.career.season.state import Phase, Season, Stop
from racetui.text.season import words
from racetui.ui.drawing.canvas import Canvas
from racetui.ui.screens.season import panels, pictures
from racetui.ui.screens.season.map_picture import MapPicture, columns_in_view
from racetui.ui.widgets.canvas_widget import CanvasWidget

_PANEL_WIDTH, _PANEL_ROWS = 38, 9
_MAP_ROWS = range(9, 19)
"""The heights of a map that has the panels under it."""
_PICTURE_ROWS = 4


class Stage(CanvasWidget):
    """The map over as many panels as fit. A short one has the map or the panels.

    `point_at` is called with a stop that is clicked, if the player can go there next.
    """

    DEFAULT_CSS = "Stage { height: 1fr; }"

    def __init__(self, season: Season, point_at: Callable[[Stop], None]) -> None:
        super().__init__()
        self._point_at = point_at
        self._season = season
        self._option: choices.Option | None = None
        self._first_column = 0
        self.prefers_map = False

    @property
    def has_room_for_both(self) -> bool:
        return self.size.height >= _MAP_ROWS[0] + _PANEL_ROWS

    def show(self, season: Season, option: choices.Option | None) -> None:
        """Shows a season, with the option that is at the cursor."""
        if season is not self._season or self._option is None:
            self.prefers_map = not words.story(season)
        self._season, self._option, self._first_column = season, option, len(season.path)
        self.repaint()

    def look(self, by: int) -> None:
        """Moves the map by so many columns of stops."""
        last = len(self._season.columns) - columns_in_view(self.size.width)
        self._first_column = max(min(min(self._first_column, last) + by, last), 0)
        self.prefers_map = True
        self.repaint()

    def on_mouse_scroll_down(self, _: events.MouseScrollDown) -> None:
        self.look(1)

    def on_mouse_scroll_up(self, _: events.MouseScrollUp) -> None:
        self.look(-1)

    def paint(self, canvas: Canvas) -> None:
        rows = canvas.height if self.prefers_map else 0
        if self.has_room_for_both:
            rows = min(canvas.height - _PANEL_ROWS, _MAP_ROWS[-1])
        if rows:
            self._paint_map(canvas, rows)
        if rows < canvas.height:
            self._paint_panels(canvas, rows)

    def _paint_map(self, canvas: Canvas, rows: int) -> None:
        page, season = Canvas(canvas.width, rows, canvas.palette), self._season
        pointed_at = self._option if isinstance(self._option, Stop) else None
        picture = MapPicture(page, season, self._first_column, pointed_at)
        picture.paint()
        canvas.paste(0, 0, page)
        for stop in season.next_stops() if pointed_at else ():
            self.button(picture.place_of(stop).grow((0, 0, 1, 0)), partial(self._point_at, stop))
        if picture.first > len(season.path):
            self._paint_arrow(canvas, 0, " ◀ back ", -1)
        if picture.has_more:
            self._paint_arrow(canvas, canvas.width - 9, " ahead ▶ ", 1)

    def _paint_arrow(self, canvas: Canvas, x: int, label: str, direction: int) -> None:
        canvas.text(x, 0, label, canvas.palette.accent, canvas.palette.panel, bold=True)
        page = max(columns_in_view(canvas.width) - 1, 1)
        self.button(Region(x, 0, len(label), 1), partial(self.look, direction * page))

    def _paint_panels(self, canvas: Canvas, top: int) -> None:
        """The panels that matter most just now, side by side."""
        season, option = self._season, self._option
        changed = choices.after(season, option) if isinstance(option, Deal) else None
        car = partial(panels.paint_car, season=season, changed=changed)
        table = partial(panels.paint_table, season=season)
        wanted: list[Callable[[Canvas], None]] = [self._paint_story, car, table]
        if season.phase is Phase.PRIZE and canvas.height - top > len(season.teams):
            wanted = [self._paint_story, table, car]
        if not words.story(season):
            wanted = [table, car, self._paint_story]
        shown = wanted[: canvas.width // _PANEL_WIDTH]
        width = canvas.width // len(shown)
        for column, paint in enumerate(shown):
            panel = Canvas(width, canvas.height - top, canvas.palette)
            paint(panel)
            canvas.paste(column * width, top, panel)

    def _paint_story(self, canvas: Canvas) -> None:
        """What has just happened, under a picture of the place if there is room."""
        season = self._season
        title, *told = words.story(season) or ["In the final", *words.about_champion(season)]
        panels.paint_heading(canvas, 0, title)
        picture = {Phase.SCRAPYARD: "scrapyard", Phase.EVENT: "roadside"}.get(season.phase)
        top = 1
        if picture and pictures.has_pictures(canvas.palette) and canvas.height >= _PICTURE_ROWS + 4:
            pictures.paint_picture(canvas, canvas.width // 2, top, picture)
            top += _PICTURE_ROWS
        area = Region(2, top, canvas.width - 3, canvas.height - top)
        panels.paint_text(canvas, area, told, season)
