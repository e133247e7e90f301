"""The leaderboard screen: its four tables, and a replay of any race that they list."""

from datetime import date
from pathlib import Path
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Static, Tab, Tabs

from racetui.engine.lineup import LETTERS
from racetui.engine.views import Result, Standing
from racetui.server.leaderboard.tables import Tables
from racetui.server.leaderboard.text import Row, tables_in_words
from racetui.server.rooms import messages as m
from racetui.server.rooms.public_journal import JournalReader
from racetui.server.worker.online.base import OFFLINE, OnlineApp, RoomsNews, online_app
from racetui.server.worker.online.dialogs import STYLES
from racetui.session.session import Permission
from racetui.storage.saves.loading import Save
from racetui.ui.drawing.canvas import Canvas
from racetui.ui.drawing.spans import Line, Span
from racetui.ui.key_labels import KeyLabels
from racetui.ui.screens.base_screen import BaseScreen
from racetui.ui.screens.replay import ReplayScreen
from racetui.ui.screens.result.podium import PODIUM_WIDTH, paint_podium
from racetui.ui.theme.palette import Palette
from racetui.ui.widgets.canvas_widget import CanvasWidget
from racetui.ui.widgets.item_list import ItemList
from racetui.ui.widgets.key_bar import KeyBar
from racetui.ui.widgets.title_bar import TitleBar
from racetui.ui.widgets.too_small import NARROW

DAILY_RACE, TODAY, ALL_TIME, RACES = range(4)

_FRIENDLY = "There are no accounts, so this is a friendly board."


class LeaderboardScreen(BaseScreen[None]):
    """Shows one table at a time, with the visitor's own rows picked out."""

    CSS_PATH = STYLES
    SMALLEST = NARROW
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("tab,right", "change_table(1)", "next table"),
        Binding("shift+tab,left", "change_table(-1)"),
        Binding("e", "earlier", "earlier day"),
        Binding("n", "later", "next day"),
    ]

    def __init__(self, table: int = TODAY, day: str = "") -> None:
        super().__init__()
        self._shown = Tables(day or str(date.today()), [], [], [], [])
        self._tables = tables_in_words(self._shown)
        self._title = TitleBar("Leaderboard", note=_FRIENDLY)
        self._index = table
        tabs = [Tab(each.title, id=f"table-{n}") for n, each in enumerate(self._tables)]
        self._tabs = Tabs(*tabs, active=f"table-{table}")
        self._tabs.can_focus = False
        self._podium = CanvasWidget(self._paint_podium, "podium")
        self._headings = Static(classes="headings", markup=False)
        self._list = ItemList(self._lines)
        self._about = Static(classes="about", markup=False)

    def compose(self) -> ComposeResult:
        yield self._title
        yield self._tabs
        yield self._podium
        yield self._headings
        yield self._list
        yield self._about
        yield KeyBar()

    def on_mount(self) -> None:
        online_app(self).rooms.send(m.AskLeaderboard(self._shown.day))
        self._show_table()

    def on_rooms_news(self, news: RoomsNews) -> None:
        for update in news.updates:
            if isinstance(update, Tables):
                self._shown, self._tables = update, tables_in_words(update)
                self._show_table()
            elif isinstance(update, m.Replay) and self.is_active:
                self.app.push_screen(_replay_screen(update))
        if not news.updates:
            self.on_mount()

    def on_tabs_tab_activated(self, activated: Tabs.TabActivated) -> None:
        self._index = int(str(activated.tab.id).removeprefix("table-"))
        self._show_table()

    def action_change_table(self, by: int) -> None:
        self._tabs.active = f"table-{(self._index + by) % len(self._tables)}"

    def action_earlier(self) -> None:
        online_app(self).rooms.send(m.AskLeaderboard(self._shown.earlier))

    def action_later(self) -> None:
        online_app(self).rooms.send(m.AskLeaderboard(self._shown.later))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        days = {"earlier": self._shown.earlier, "later": self._shown.later}
        return action not in days or (bool(days[action]) and self._index in (DAILY_RACE, TODAY))

    def on_option_list_option_highlighted(self) -> None:
        if self._index == RACES and (row := self._row):  # A narrow row has no room for them.
            self._about.update(row.cells[-1], layout=False)

    def on_option_list_option_selected(self) -> None:
        if (row := self._row) and row.game:
            online_app(self).rooms.send(m.AskReplay(row.game))

    def key_labels(self) -> KeyLabels:
        return {"select": "replay" if self._row and self._row.game else ""}

    @property
    def _row(self) -> Row | None:
        rows = self._tables[self._index].rows
        return rows[self._list.cursor] if self._list.cursor < len(rows) else None

    def _show_table(self) -> None:
        table, rooms = self._tables[self._index], online_app(self).rooms
        self._title.show("Leaderboard", [self._shown.day], _FRIENDLY)
        self._tabs.query_one(f"#table-{TODAY}", Tab).label = self._tables[TODAY].title
        self._headings.update(table.lines()[0] if table.rows else "Nobody is here yet.")
        own = (n for n, row in enumerate(table.rows) if rooms.nickname in row.names)
        self._list.update(next(own, 0))
        self._about.update(table.about if rooms.is_connected else OFFLINE)
        self.on_option_list_option_highlighted()
        self._podium.display = self._index != RACES and bool(table.rows)
        self._podium.repaint()
        self.refresh_bindings()

    def _paint_podium(self, canvas: Canvas) -> None:
        names = [row.names[0] for row in self._tables[self._index].rows[:3]]
        standings = [Standing(_initial(name), name, 0) for name in names]
        page = Canvas(PODIUM_WIDTH, canvas.height, canvas.palette)
        paint_podium(page, 0, canvas.height, Result("", standings))
        canvas.paste((canvas.width - PODIUM_WIDTH) // 2, 0, page)

    def _lines(self, palette: Palette, width: int) -> list[Line]:
        table, nickname = self._tables[self._index], online_app(self).rooms.nickname
        return [
            [Span(line, palette.accent if nickname in row.names else palette.text)]
            for line, row in zip(table.lines()[1:], table.rows, strict=True)
        ]


def _initial(name: str) -> str:
    return next((letter for letter in name.upper() if letter in LETTERS), LETTERS[-1])


def _replay_screen(replay: m.Replay) -> ReplayScreen:
    game = JournalReader(replay.header, replay.entries)
    save = Save(Path(), game.header, game.info, game.info.load(), game.setup, game.journal)
    screen = ReplayScreen(save)
    screen.session.permissions = Permission.NONE
    return screen


def screen(app: OnlineApp) -> LeaderboardScreen:
    return LeaderboardScreen()
