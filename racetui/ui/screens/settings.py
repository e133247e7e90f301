"""The settings screen."""

from dataclasses import dataclass
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from racetui.storage.settings import Detail, Speed, Theme
from racetui.ui.app import RacetuiApp, app_of
from racetui.ui.drawing.canvas import Canvas, pad
from racetui.ui.drawing.logo import paint_pack
from racetui.ui.drawing.spans import Line, Span
from racetui.ui.key_labels import KeyLabels
from racetui.ui.screens.base_screen import BaseScreen
from racetui.ui.theme.palette import Palette
from racetui.ui.widgets.canvas_widget import CanvasWidget
from racetui.ui.widgets.item_list import LEFT_MARGIN, ItemList
from racetui.ui.widgets.key_bar import KeyBar
from racetui.ui.widgets.title_bar import TitleBar

_LABEL_WIDTH = 13


@dataclass(frozen=True, slots=True)
class Setting:
    """One row: a `field` of the stored settings, and the values that it can have."""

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


class SettingList(ItemList):
    """The settings, each with all of its values side by side. A click on a value chooses it."""

    DEFAULT_CSS = """
    SettingList, SettingList:focus {
        height: 5;
        margin-top: 1;
    }
    """

    def __init__(self) -> None:
        super().__init__(lambda palette, _: [self._line(each, palette) for each in SETTINGS])

    def change(self, by: int) -> None:
        setting = SETTINGS[self.cursor]
        index = setting.values.index(getattr(app_of(self).settings, setting.field)) + by
        self._choose(setting, setting.values[index % len(setting.values)])

    def on_click(self, event: events.Click) -> None:
        event.prevent_default()
        if (row := self.row_at(event)) is None:
            return
        self.highlighted, x = row, event.x - LEFT_MARGIN - _LABEL_WIDTH
        for value in SETTINGS[row].values:
            if 0 <= x < len(_in_words(value)):
                self._choose(SETTINGS[row], value)
            x -= len(_in_words(value)) + 1

    def _choose(self, setting: Setting, value: str | bool) -> None:
        app_of(self).change_settings(**{setting.field: value})
        self.update()

    def _line(self, setting: Setting, palette: Palette) -> Line:
        line = [Span(pad(setting.label, _LABEL_WIDTH), palette.text, bold=True)]
        for value in setting.values:
            if value == getattr(app_of(self).settings, setting.field):
                line.append(Span(_in_words(value), palette.on_accent, on=palette.accent))
            else:
                line.append(Span(_in_words(value), palette.dim))
            line.append(Span(" ", palette.text))
        return line


class SettingsScreen(BaseScreen[None]):
    """The settings over a sample of the look."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "change(-1)", "change"),
        Binding("right,space", "change(1)", "change"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._list = SettingList()
        self._sample = CanvasWidget(self._paint_sample, "sample")

    def compose(self) -> ComposeResult:
        yield TitleBar("Settings", ["Changes are kept at once"])
        yield self._list
        yield self._sample
        yield KeyBar()

    def key_labels(self) -> KeyLabels:
        return {"cursor_up": "setting", "cursor_down": "setting"}

    def on_option_list_option_highlighted(self) -> None:
        self._sample.repaint()

    def on_option_list_option_selected(self) -> None:
        self._list.change(1)

    def action_change(self, by: int) -> None:
        self._list.change(by)

    def _paint_sample(self, canvas: Canvas) -> None:
        canvas.text(2, 0, SETTINGS[self._list.cursor].meaning, canvas.palette.dim)
        road = Canvas(canvas.width, max(canvas.height - 2, 1), canvas.palette)
        paint_pack(road)
        canvas.paste(0, 2, road)


def _in_words(value: str | bool) -> str:
    if isinstance(value, bool):
        return " yes " if value else " no "
    return f" {value.replace('-', ' ')} "


def screen(app: RacetuiApp) -> SettingsScreen:
    return SettingsScreen()
