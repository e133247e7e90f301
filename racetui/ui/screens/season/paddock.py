"""The paddock: the table, the shop, and the way to the next round."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.geometry import Region

from racetui.career.season import shop
from racetui.career.season.state import PLAYER, Season, Team
from racetui.career.season.storage import OpenSeason
from racetui.storage.errors import FileError
from racetui.text.career import words
from racetui.ui.drawing.canvas import Canvas
from racetui.ui.key_labels import KeyLabels
from racetui.ui.screens.base_screen import BaseScreen
from racetui.ui.screens.message_card import MessageCard
from racetui.ui.screens.season import panels, pictures
from racetui.ui.screens.season.chart_screen import ChartScreen
from racetui.ui.screens.season.lists import Shop, Standings
from racetui.ui.screens.season.round import ReportScreen, RoundScreen
from racetui.ui.widgets.canvas_widget import CanvasWidget
from racetui.ui.widgets.key_bar import KeyBar
from racetui.ui.widgets.title_bar import TitleBar


class PaddockScreen(BaseScreen[None]):
    """The screen between a season's rounds. It closes the season when it is left."""

    CSS_PATH = "season.tcss"
    AUTO_FOCUS = "Shop"
    VERTICAL_BREAKPOINTS = [(0, "-short"), (32, "-tall")]  # noqa: RUF012 - Textual's own type
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("g", "go", "go", tooltip="Start the round"),
        Binding("u", "take_back", "take back", tooltip="Take back the last deal"),
        Binding("tab", "app.focus_next", "rivals", tooltip="Switch between shop and rivals"),
        Binding("left,right", "app.focus_previous"),
        Binding("c", "chart", "chart", tooltip="Chart the standings"),
        Binding("question_mark,f1", "help", "help"),
    ]

    def __init__(self, opened: OpenSeason) -> None:
        super().__init__()
        self.opened = opened
        self._save_error = ""
        self._is_away = False
        self._title = TitleBar("Season")
        self._standings = Standings(opened.season)
        self._shop = Shop(opened.season)

    @property
    def season(self) -> Season:
        return self.opened.season

    def compose(self) -> ComposeResult:
        yield self._title
        yield CanvasWidget(lambda canvas: pictures.paint_calendar(canvas, self.season), "calendar")
        yield CanvasWidget(lambda canvas: pictures.paint_scene(canvas, self.season), "pits")
        with Horizontal(id="floor"):
            with Vertical(classes="left"):
                yield CanvasWidget(self._standings.paint_heading, "table-heading")
                yield self._standings
                yield CanvasWidget(self._paint_talk, "talk")
            with Vertical(classes="right"):
                yield CanvasWidget(self._shop.paint_heading, "shop-heading")
                yield self._shop
                yield CanvasWidget(
                    lambda canvas: pictures.paint_rounds_ahead(canvas, self.season), "ahead"
                )
        with Horizontal(id="cards"):
            yield CanvasWidget(self._paint_car).add_class("left")
            yield CanvasWidget(self._paint_about).add_class("right")
        yield KeyBar()

    def key_labels(self) -> KeyLabels:
        return {"cursor_up": "", "cursor_down": "", "select": "choose", "leave": ("q", "quit")}

    def on_mount(self) -> None:
        self._show(has_arrived=True)

    def leave(self, result: None = None) -> None:
        """Closes the season before leaving, since the next key may open it again."""
        if self.is_active:
            self.opened.close()
        super().leave(result)

    def on_unmount(self) -> None:
        self.opened.close()

    def _show(self, has_arrived: bool = False) -> None:
        season = self.season
        phrases = [words.round_title(season), season.round.track.name]
        self._title.show("Season", phrases, f"{season.difficulty}  seed {season.seed}")
        self.set_class(season.round.is_ambush, "-ambush")
        self._standings.show(season)
        self._shop.show(season, has_arrived)
        self._repaint()
        if self.opened.save_error not in ("", self._save_error):
            self.racetui.toast(self.opened.save_error)
        self._save_error = self.opened.save_error

    def _repaint(self) -> None:
        for widget in self.query(CanvasWidget):
            widget.repaint()

    def on_option_list_option_highlighted(self) -> None:
        self._repaint()

    def on_descendant_focus(self) -> None:
        self._repaint()

    # Acting

    def on_option_list_option_selected(self) -> None:
        ware = self._shop.ware
        if self._standings.has_focus:
            self._shop.focus()
        elif ware is None:
            self.action_go()
        elif not ware.is_done:
            try:
                self.opened.make(ware.deal)
            except shop.RefusedError as error:
                self.racetui.toast(error, "information")
            self._show()

    def action_take_back(self) -> None:
        try:
            self.opened.take_back()
        except shop.RefusedError as error:
            self.racetui.toast(error, "information")
        self._show()

    def action_go(self) -> None:
        if self._is_away:
            return
        try:
            opened = self.opened.open_round()
        except FileError as error:
            self.racetui.toast(error)
            self._show()
            return

        def come_back(_: object) -> None:
            self._is_away = False
            if self.opened.close_round(opened):
                self.app.push_screen(ReportScreen(self.season), self._after_report)
            self._show(has_arrived=True)

        self._is_away = True
        self._show()
        self.app.push_screen(RoundScreen(opened, self.season), come_back)

    def _after_report(self, _: object) -> None:
        if self.season.is_over:
            self.app.push_screen(ChartScreen(self.season), self._after_chart)

    def _after_chart(self, _: object) -> None:
        self.call_later(self.leave)

    def action_chart(self) -> None:
        if self.season.leader:
            self.app.push_screen(ChartScreen(self.season))
        else:
            self.racetui.toast("The chart begins after the first race.", "information")

    def action_help(self) -> None:
        rules = self.season.rules
        points = "-".join(map(str, rules.prizes.points))
        paragraphs = [
            f"A race scores {points} points, and the finale ×{rules.prizes.finale_times}. "
            "A wreck scores nothing, and is towed in with 1 hull.",
            "Damage and used gear stay as they are until you pay. Gear over your free weight "
            "costs Speed.",
            "There is one of each item. You pick first, and then the rivals, from the bottom of "
            "the table up: a letter beside an item shows who would take it.",
            "The season is saved at every step, in a race too.",
        ]
        self.app.push_screen(MessageCard("The season", paragraphs))

    # Painting

    def _team_in_view(self) -> Team:
        return shop.team_now(
            self.season, self._standings.who if self._standings.has_focus else PLAYER
        )

    def _paint_talk(self, canvas: Canvas) -> None:
        season, area = self.season, Region(2, 1, canvas.width - 4, canvas.height - 1)
        if canvas.height > 2:
            lines = [words.bounty(season), *words.talk(season)]
            panels.paint_heading(canvas, 0, "Paddock talk")
            panels.paint_paragraphs(canvas, area, lines, season.names)
        elif words.bounty(season):
            prizes = season.rules.prizes
            hull, wreck = map(words.dollars, (prizes.bounty_for_hull, prizes.bounty_for_wreck))
            canvas.text(2, 0, f"Bounty: {hull} a hull, {wreck} a wreck", canvas.palette.bad)

    def _paint_car(self, canvas: Canvas) -> None:
        team, ware = self._team_in_view(), self._shop.ware
        is_shopping = not self._standings.has_focus
        changed = words.tried_on(self.season, team, ware) if ware and is_shopping else None
        panels.paint_car_card(canvas, self.season, team, changed)

    def _paint_about(self, canvas: Canvas) -> None:
        season, ware, team = self.season, self._shop.ware, self._team_in_view()
        if self._standings.has_focus:
            title = f"{team.name}, the {team.rival.style}" if team.rival else "You"
            lines = words.describe_driver(season, team)
        elif ware is None:
            title, lines = season.round.track.name, words.round_ahead(season)
        else:
            item = words.item_of(season, ware.deal)
            title, lines = item.name if item else ware.label, words.about(season, ware)
        area = panels.paint_frame(canvas, title)
        panels.paint_paragraphs(canvas, area, lines, season.names)
