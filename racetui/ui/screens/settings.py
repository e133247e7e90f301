"""The settings screen."""

from dataclasses import dataclass
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from racetui.storage.settings import Detail, Speed, Theme
from racetui.ui.drawing.canvas import Canvas
from racetui.ui.drawing.logo import paint_pack
from racetui.ui.screens.base_screen import BaseScreen
from racetui.ui.widgets.bars import KeyBar, TitleBar
from racetui.ui.widgets.canvas_widget import CanvasWidget
from racetui.ui.widgets.row_list import RowList


@dataclass(frozen=True, slots=True)
class Setting:
    field: str
    label: str
    values: tuple[str | bool, ...]
    meaning: str


SETTINGS = (
    Setting("theme", "Theme", tuple(Theme), "High contrast uses only the 16 basic colours."),
    Setting("animation", "Animation", tuple(Speed), "In a game, + and - change this too."),
    Setting("ascii", "ASCII only", (False, True), "For fonts that have no box or block shapes."),
    Setting("log", "Log", tuple(Detail), "Brief tells only the drama; full shows every die."),
)


class SettingsScreen(BaseScreen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "change(-1)"),
        Binding("right,space", "change(1)"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._rows = RowList(self._paint_setting, len(SETTINGS))
        self._sample = CanvasWidget(self._paint_sample, "sample")

    def compose(self) -> ComposeResult:
        yield TitleBar("Settings", ["Changes are kept at once"])
        yield self._rows
        yield self._sample
        yield KeyBar([("↑↓", "setting"), ("←→", "change"), ("esc", "back")])

    def on_row_list_moved(self) -> None:
        self._sample.repaint()

    def on_row_list_picked(self) -> None:
        self.action_change(1)

    def action_change(self, by: int) -> None:
        setting = SETTINGS[self._rows.cursor]
        index = setting.values.index(getattr(self.racetui.settings, setting.field)) + by
        self.racetui.change_settings(**{setting.field: setting.values[index % len(setting.values)]})
        for picture in self.query(CanvasWidget):
            picture.repaint()

    def _paint_setting(self, canvas: Canvas, y: int, index: int) -> None:
        setting, palette = SETTINGS[index], canvas.palette
        canvas.text(2, y, setting.label, bold=True)
        x = 15
        for value in setting.values:
            words = ("no", "yes")[value] if isinstance(value, bool) else value.replace("-", " ")
            if value == getattr(self.racetui.settings, setting.field):
                x = canvas.badge(x, y, f" {words} ", palette.accent) + 1
            else:
                x = canvas.text(x, y, f" {words} ", palette.dim) + 1

    def _paint_sample(self, canvas: Canvas) -> None:
        canvas.text(2, 0, SETTINGS[self._rows.cursor].meaning, canvas.palette.dim)
        road = Canvas(canvas.width, max(canvas.height - 2, 1), canvas.palette)
        paint_pack(road)
        canvas.paste(0, 2, road)


def screen(app: object) -> SettingsScreen:
    return SettingsScreen()
