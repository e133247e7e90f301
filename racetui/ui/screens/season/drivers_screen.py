"""The screen that tells all about the player's car, each rival and the champion."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import Static

from racetui.career.season.state import Season
from racetui.schema import printable
from racetui.text.season import words
from racetui.ui.drawing.spans import Line
from racetui.ui.screens.base_screen import BaseScreen
from racetui.ui.screens.season import panels
from racetui.ui.theme.palette import Palette
from racetui.ui.widgets.item_list import ItemList
from racetui.ui.widgets.key_bar import KeyBar
from racetui.ui.widgets.title_bar import TitleBar
from racetui.ui.widgets.too_small import NARROW


class DriversScreen(BaseScreen[None]):
    """The table, over what is known of the driver at the cursor."""

    SMALLEST = NARROW
    DEFAULT_CSS = """
    DriversScreen ItemList, DriversScreen ItemList:focus { height: auto; margin-bottom: 1; }
    DriversScreen Static { max-width: 90; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [Binding("c", "leave")]

    def __init__(self, season: Season) -> None:
        super().__init__()
        self._season = season
        waiting = [team for team in words.opponents(season) if team.who not in season.teams]
        self._teams = [*season.table(), *waiting]
        self._list = ItemList(self._lines, self._teams.index(season.player))
        self._about = Static()

    def compose(self) -> ComposeResult:
        yield TitleBar("Season", ["Cars and drivers"])
        yield self._list
        yield VerticalScroll(self._about, classes="reading", can_focus=False)
        yield KeyBar()

    def on_option_list_option_highlighted(self) -> None:
        lines = words.describe_driver(self._season, self._teams[self._list.cursor])
        self._about.update(Content("\n\n".join(map(printable, lines))))

    def _lines(self, palette: Palette, width: int) -> list[Line]:
        return [panels.table_line(self._season, team, width, palette) for team in self._teams]
