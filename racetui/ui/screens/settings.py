"""The settings screen."""

from collections.abc import Iterable

from textual.app import ComposeResult

from racetui.storage.settings import Detail, Speed, Theme
from racetui.ui.app import RacetuiApp
from racetui.ui.drawing.canvas import Canvas
from racetui.ui.drawing.logo import paint_pack
from racetui.ui.drawing.spans import Span, wrapped, write
from racetui.ui.screens.base_screen import BaseScreen
from racetui.ui.screens.picker import Pickable
from racetui.ui.widgets.canvas_widget import CanvasWidget
from racetui.ui.widgets.fields import Field, PickField
from racetui.ui.widgets.form import Form
from racetui.ui.widgets.key_bar import KeyBar
from racetui.ui.widgets.title_bar import TitleBar
from racetui.ui.widgets.too_small import NARROW

_SETTINGS: tuple[tuple[str, str, Iterable[str | bool], str], ...] = (
    ("theme", "Theme", Theme, "High contrast uses only the 16 basic colours."),
    ("animation", "Animation", Speed, "In a game, < and > change this too."),
    ("ascii", "ASCII only", (False, True), "For fonts that have no box or block shapes."),
    ("log", "Log", Detail, "Brief tells only the drama; full shows every die."),
)
"""Each row's key in the stored settings, its label, its values and what it means."""

_ABOUT_ROWS = 3


class SettingsScreen(BaseScreen[None]):
    """The settings over a sample of the look."""

    SMALLEST = NARROW
    DEFAULT_CSS = "SettingsScreen Form { height: 5; margin-top: 1; }"

    def __init__(self, app: RacetuiApp) -> None:
        super().__init__()
        self._form = Form(lambda: [_row(app, *each) for each in _SETTINGS])
        self._sample = CanvasWidget(self._paint_sample, "sample")

    def compose(self) -> ComposeResult:
        yield TitleBar("Settings", ["Changes are kept at once"])
        yield self._form
        yield self._sample
        yield KeyBar()

    def on_form_changed(self) -> None:
        self._sample.repaint()

    def _paint_sample(self, canvas: Canvas) -> None:
        about = [Span(self._form.field.about, canvas.palette.dim)]
        for y, line in enumerate(wrapped(about, canvas.width - 4)):
            write(canvas, 2, y, line)
        road = Canvas(canvas.width, canvas.height - _ABOUT_ROWS, canvas.palette)
        paint_pack(road)
        canvas.paste(0, _ABOUT_ROWS, road)


def _row(app: RacetuiApp, key: str, label: str, values: Iterable[str | bool], about: str) -> Field:
    return PickField(
        label,
        about=about,
        value=getattr(app.settings, key),
        choices=[Pickable(each, _in_words(each)) for each in values],
        change=lambda value: app.change_settings(**{key: value}),
    )


def _in_words(value: str | bool) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return value.replace("-", " ")
