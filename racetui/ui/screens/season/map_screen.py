"""A season between its races: the map, or what has just happened, over the open choice."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.geometry import Region

from racetui.career.season import choices
from racetui.career.season.autopilot import best_option
from racetui.career.season.choices import RefusedError
from racetui.career.season.progress import Progress
from racetui.career.season.rules import Deal
from racetui.career.season.state import Phase, Season, Stop
from racetui.career.season.storage import OpenSeason
from racetui.storage.errors import FileError
from racetui.text.season import words
from racetui.text.season.words import dollars
from racetui.ui.drawing.canvas import Canvas
from racetui.ui.drawing.spans import Line, Span, column
from racetui.ui.key_labels import KeyLabels
from racetui.ui.screens.base_screen import BaseScreen
from racetui.ui.screens.garage.car_preview import paint_on_road
from racetui.ui.screens.message_card import MessageCard, confirm
from racetui.ui.screens.season import panels
from racetui.ui.screens.season.drivers_screen import DriversScreen
from racetui.ui.screens.season.end_screen import TALL, EndScreen
from racetui.ui.screens.season.map_picture import paint_map
from racetui.ui.screens.season.panels import paint_heading
from racetui.ui.screens.season.race import SeasonRaceScreen
from racetui.ui.theme.palette import Palette
from racetui.ui.widgets.canvas_widget import CanvasWidget
from racetui.ui.widgets.item_list import ItemList
from racetui.ui.widgets.key_bar import KeyBar
from racetui.ui.widgets.title_bar import TitleBar

_PICTURE_WIDTH = 34


class MapScreen(BaseScreen[None]):
    """The screen of every choice between races. It closes the season when it is left.

    On a short terminal the map and the story share one place, and `m` swaps them.
    """

    CSS_PATH = "season.tcss"
    VERTICAL_BREAKPOINTS = TALL
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("m", "swap", "map", tooltip="Show or hide the map"),
        Binding("c,i", "drivers", "cars", tooltip="Your car, the rivals and the champion"),
        Binding("u", "take_back", "take back", tooltip="Take back the last choice"),
        Binding("x", "retire", "retire", tooltip="Give up this season"),
        Binding("question_mark,f1", "help", "help"),
    ]

    def __init__(self, opened: OpenSeason) -> None:
        super().__init__()
        self.opened = opened
        self._save_error = ""
        self._title = TitleBar("Season")
        self._list = ItemList(self._lines)

    @property
    def season(self) -> Season:
        return self.opened.season

    @property
    def _option(self) -> choices.Option | None:
        """What the cursor is on. In a race, the one row that leads back to it is no option."""
        offered = choices.options(self.season)
        return offered[min(self._list.cursor, len(offered) - 1)] if offered else None

    def compose(self) -> ComposeResult:
        yield self._title
        yield CanvasWidget(self._paint_map, "map")
        yield CanvasWidget(self._paint_story, "story")
        yield CanvasWidget(self._paint_question, "question")
        yield self._list
        yield CanvasWidget(self._paint_about, "about")
        with Horizontal(id="cards"):
            yield CanvasWidget(self._paint_car)
            yield CanvasWidget(lambda canvas: panels.paint_table(canvas, self.season))
        yield KeyBar()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "swap":
            return bool(words.story(self.season)) and self.app.size.height < TALL[-1][0]
        return action != "take_back" or self.opened.can_take_back

    def key_labels(self) -> KeyLabels:
        return {"cursor_up": "", "cursor_down": "", "select": "choose", "leave": ("q", "quit")}

    def on_mount(self) -> None:
        self._show()

    def leave(self, result: None = None) -> None:
        """Closes the season before leaving, since the next key may open it again."""
        if self.is_active:
            self.opened.close()
        super().leave(result)

    def on_unmount(self) -> None:
        self.opened.close()

    def _show(self, cursor: int = 0) -> None:
        """Brings every part up to date. A season that is watched points at its own choice."""
        season, offered = self.season, choices.options(self.season)
        self._title.show(
            "Season",
            [f"Next: {words.stage(season).lower()}", words.rung_title(season)],
            f"seed {season.seed}",
        )
        self.set_class(not words.story(season), "-map")
        self.set_class(
            season.phase is Phase.SCRAPYARD or choices.is_overloaded(season), "-long-list"
        )
        self._list.styles.height = max(len(offered), 1)
        if self.opened.watching and offered:
            cursor = offered.index(best_option(season))
        self._list.update(cursor)
        self.on_option_list_option_highlighted()
        self.refresh_bindings()
        if self.opened.save_error not in ("", self._save_error):
            self.racetui.toast(self.opened.save_error)
        self._save_error = self.opened.save_error
        if season.is_over:
            end = EndScreen(season, Progress.of(self.opened.home), self.opened.started)
            self.app.push_screen(end, self._after_the_end)

    def on_option_list_option_highlighted(self) -> None:
        for widget in self.query(CanvasWidget):
            widget.repaint()

    # Acting

    def on_option_list_option_selected(self) -> None:
        before, cursor = self.season, self._list.cursor
        if option := self._option:
            try:
                self.opened.take(option)
            except RefusedError as error:
                self.racetui.toast(error, "information")
                return
            # After a purchase the cursor goes to Drive on, so that a second Enter buys nothing.
            is_again = option in choices.options(self.season) and self.season.phase is before.phase
            self._show(cursor if is_again else 0)
        if self.season.phase is Phase.RACE:
            self._race()

    def _race(self) -> None:
        try:
            game = self.opened.open_round()
        except FileError as error:
            self.racetui.toast(error)
            return

        def come_back(_: object) -> None:
            self.opened.close_round(game)
            self._show()

        self.app.push_screen(SeasonRaceScreen(game, self.season), come_back)

    def _after_the_end(self, wants_another: bool | None) -> None:
        is_alone = len(self.app.screen_stack) <= 2
        self.call_later(self._offer_another if wants_another and is_alone else self.leave)

    def _offer_another(self) -> None:
        """Opens the screen that starts a season, where that does not lie under this one."""
        from racetui.ui.screens.season.screen import SeasonsScreen

        self.opened.close()
        self.app.switch_screen(SeasonsScreen(self.racetui))

    def action_swap(self) -> None:
        self.toggle_class("-map")

    def action_drivers(self) -> None:
        self.app.push_screen(DriversScreen(self.season))

    def action_take_back(self) -> None:
        self.opened.take_back()
        self._show()

    def action_retire(self) -> None:
        def retire() -> None:
            self.opened.retire()
            self._show()

        told = ["It ends here, with no title. What you have done counts towards feats."]
        confirm(self, "Retire from this season?", told, retire, yes="retire", no="race on")

    def action_help(self) -> None:
        self.app.push_screen(MessageCard("A season", words.how_to_play(self.season)))

    # Painting

    def _lines(self, palette: Palette, width: int) -> list[Line]:
        season = self.season
        if season.phase is Phase.RACE:
            return [
                [Span(f"Back to {season.place_name(season.stop)} »", palette.accent, bold=True)]
            ]
        return [self._line(option, palette, width) for option in choices.options(season)]

    def _line(self, option: choices.Option, palette: Palette, width: int) -> Line:
        season, is_refused = self.season, bool(choices.objection(self.season, option))
        offered = choices.options(season)
        room = 2 + max(len(words.label(season, each)) for each in offered)
        widest = max(len(words.price(each)) if words.gist(season, each) else 0 for each in offered)
        mark, price = Span("  ", palette.dim), words.price(option)
        if isinstance(option, Deal) and (part := option.part or option.lose):
            colour = panels.family_colour(season, part, palette)
            mark = Span("★ " if season.parts[part].rare else "■ ", colour)
        colour = palette.bad if is_refused else palette.good if "+" in price else palette.text
        cost = f"{price:>{widest}}  " if widest else price
        return [
            mark,
            column(words.label(season, option), room, palette.dim if is_refused else palette.text),
            Span(cost, colour),
            column(words.gist(season, option), width - room - 2 - len(cost), palette.dim),
        ]

    def _paint_map(self, canvas: Canvas) -> None:
        option = self._option
        paint_map(canvas, self.season, option if isinstance(option, Stop) else None)

    def _paint_story(self, canvas: Canvas) -> None:
        """Where there is room, a car stands beside the words: the champion's if they are its."""
        season, left, told = self.season, 2, words.story(self.season)
        if self.has_class("-tall"):
            picture = Canvas(_PICTURE_WIDTH, 5, canvas.palette)
            team = season.player if told else season.champion or season.player
            paint_on_road(picture, team.car, season.build(team), team.who)
            canvas.paste(2, 0, picture)
            left += _PICTURE_WIDTH + 2
            told = told or words.about_champion(season)
        top = int(canvas.height > 4 and left == 2 and len(told) < 3)
        area = Region(left, top, canvas.width - left - 2, canvas.height - top)
        panels.paint_text(canvas, area, told, season)

    def _paint_question(self, canvas: Canvas) -> None:
        paint_heading(canvas, 0, words.question(self.season), is_lit=True)
        money = f" {dollars(self.season.player.money)} "
        x = canvas.width - len(money) - 1
        canvas.text(x - 10, 0, " You have ", canvas.palette.dim)
        canvas.badge(x, 0, money, canvas.palette.good)

    def _paint_about(self, canvas: Canvas) -> None:
        if option := self._option:
            top = int(canvas.height > 4)
            area = Region(2, top, canvas.width - 4, canvas.height - top)
            told = words.about(self.season, option)
            panels.paint_text(canvas, area, told if top else [" ".join(told)], self.season)

    def _paint_car(self, canvas: Canvas) -> None:
        option = self._option
        changed = choices.after(self.season, option) if isinstance(option, Deal) else None
        panels.paint_car(canvas, self.season, changed)
