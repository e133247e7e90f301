"""A run between its races: the map, or what has just happened, over the open choice."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.geometry import Region

from racetui.career.run import choices
from racetui.career.run.autopilot import best_option
from racetui.career.run.progress import Progress
from racetui.career.run.rules import Deal
from racetui.career.run.state import Phase, Run, Stop
from racetui.career.run.storage import OpenRun
from racetui.career.season.shop import RefusedError
from racetui.storage.errors import FileError
from racetui.text.career.words import dollars
from racetui.text.run import words
from racetui.ui.drawing.canvas import Canvas
from racetui.ui.drawing.spans import Line, Span, column
from racetui.ui.key_labels import KeyLabels
from racetui.ui.screens.base_screen import BaseScreen
from racetui.ui.screens.garage.car_preview import paint_on_road
from racetui.ui.screens.message_card import MessageCard, confirm
from racetui.ui.screens.run import panels
from racetui.ui.screens.run.drivers_screen import DriversScreen
from racetui.ui.screens.run.end_screen import TALL, EndScreen
from racetui.ui.screens.run.map_picture import paint_map
from racetui.ui.screens.run.race import RunRaceScreen
from racetui.ui.screens.season.panels import paint_heading
from racetui.ui.theme.palette import Palette
from racetui.ui.widgets.canvas_widget import CanvasWidget
from racetui.ui.widgets.item_list import ItemList
from racetui.ui.widgets.key_bar import KeyBar
from racetui.ui.widgets.title_bar import TitleBar

_PICTURE_WIDTH = 34


class MapScreen(BaseScreen[None]):
    """The screen of every choice between races. It closes the run when it is left.

    On a short terminal the map and the story share one place, and `m` swaps them.
    """

    CSS_PATH = "run.tcss"
    VERTICAL_BREAKPOINTS = TALL
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("m", "swap", "map", tooltip="Show or hide the map"),
        Binding("c,i", "drivers", "cars", tooltip="Your car, the rivals and the champion"),
        Binding("u", "take_back", "take back", tooltip="Take back the last choice"),
        Binding("x", "retire", "retire", tooltip="Give up this run"),
        Binding("question_mark,f1", "help", "help"),
    ]

    def __init__(self, opened: OpenRun) -> None:
        super().__init__()
        self.opened = opened
        self._save_error = ""
        self._title = TitleBar("Run")
        self._list = ItemList(self._lines)

    @property
    def run(self) -> Run:
        return self.opened.season

    @property
    def _option(self) -> choices.Option | None:
        """What the cursor is on. In a race, the one row that leads back to it is no option."""
        offered = choices.options(self.run)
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
            yield CanvasWidget(lambda canvas: panels.paint_table(canvas, self.run))
        yield KeyBar()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "swap":
            return bool(words.story(self.run)) and self.app.size.height < TALL[-1][0]
        return action != "take_back" or self.opened.can_take_back

    def key_labels(self) -> KeyLabels:
        return {"cursor_up": "", "cursor_down": "", "select": "choose", "leave": ("q", "quit")}

    def on_mount(self) -> None:
        self._show()

    def leave(self, result: None = None) -> None:
        """Closes the run before leaving, since the next key may open it again."""
        if self.is_active:
            self.opened.close()
        super().leave(result)

    def on_unmount(self) -> None:
        self.opened.close()

    def _show(self, cursor: int = 0) -> None:
        """Brings every part up to date. A run that is watched points at its own choice."""
        run, offered = self.run, choices.options(self.run)
        self._title.show(
            "Run", [f"Next: {words.stage(run).lower()}", words.rung_title(run)], f"seed {run.seed}"
        )
        self.set_class(not words.story(run), "-map")
        self.set_class(run.phase is Phase.SCRAPYARD or choices.is_overloaded(run), "-long-list")
        self._list.styles.height = max(len(offered), 1)
        if self.opened.watching and offered:
            cursor = offered.index(best_option(run))
        self._list.update(cursor)
        self.on_option_list_option_highlighted()
        self.refresh_bindings()
        if self.opened.save_error not in ("", self._save_error):
            self.racetui.toast(self.opened.save_error)
        self._save_error = self.opened.save_error
        if run.is_over:
            end = EndScreen(run, Progress.of(self.opened.home), self.opened.started)
            self.app.push_screen(end, self._after_the_end)

    def on_option_list_option_highlighted(self) -> None:
        for widget in self.query(CanvasWidget):
            widget.repaint()

    # Acting

    def on_option_list_option_selected(self) -> None:
        before, cursor = self.run, self._list.cursor
        if option := self._option:
            try:
                self.opened.take(option)
            except RefusedError as error:
                self.racetui.toast(error, "information")
                return
            # After a purchase the cursor goes to Drive on, so that a second Enter buys nothing.
            is_again = option in choices.options(self.run) and self.run.phase is before.phase
            self._show(cursor if is_again else 0)
        if self.run.phase is Phase.RACE:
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

        self.app.push_screen(RunRaceScreen(game, self.run), come_back)

    def _after_the_end(self, wants_another: bool | None) -> None:
        is_alone = len(self.app.screen_stack) <= 2
        self.call_later(self._offer_another if wants_another and is_alone else self.leave)

    def _offer_another(self) -> None:
        """Opens the screen that starts a run, where that does not lie under this one."""
        from racetui.ui.screens.run.screen import RunsScreen

        self.opened.close()
        self.app.switch_screen(RunsScreen(self.racetui))

    def action_swap(self) -> None:
        self.toggle_class("-map")

    def action_drivers(self) -> None:
        self.app.push_screen(DriversScreen(self.run))

    def action_take_back(self) -> None:
        self.opened.take_back()
        self._show()

    def action_retire(self) -> None:
        def retire() -> None:
            self.opened.retire()
            self._show()

        told = ["It ends here, with no title. What you have done counts towards feats."]
        confirm(self, "Retire from this run?", told, retire, yes="retire", no="race on")

    def action_help(self) -> None:
        self.app.push_screen(MessageCard("A run", words.how_to_play(self.run)))

    # Painting

    def _lines(self, palette: Palette, width: int) -> list[Line]:
        run = self.run
        if run.phase is Phase.RACE:
            return [[Span(f"Back to {run.place_name(run.stop)} »", palette.accent, bold=True)]]
        return [self._line(option, palette, width) for option in choices.options(run)]

    def _line(self, option: choices.Option, palette: Palette, width: int) -> Line:
        run, is_refused = self.run, bool(choices.objection(self.run, option))
        offered = choices.options(run)
        room = 2 + max(len(words.label(run, each)) for each in offered)
        widest = max(len(words.price(each)) if words.gist(run, each) else 0 for each in offered)
        mark, price = Span("  ", palette.dim), words.price(option)
        if isinstance(option, Deal) and (part := option.part or option.lose):
            colour = panels.family_colour(run, part, palette)
            mark = Span("★ " if run.parts[part].rare else "■ ", colour)
        colour = palette.bad if is_refused else palette.good if "+" in price else palette.text
        cost = f"{price:>{widest}}  " if widest else price
        return [
            mark,
            column(words.label(run, option), room, palette.dim if is_refused else palette.text),
            Span(cost, colour),
            column(words.gist(run, option), width - room - 2 - len(cost), palette.dim),
        ]

    def _paint_map(self, canvas: Canvas) -> None:
        option = self._option
        paint_map(canvas, self.run, option if isinstance(option, Stop) else None)

    def _paint_story(self, canvas: Canvas) -> None:
        """Where there is room, a car stands beside the words: the champion's if they are its."""
        run, left, told = self.run, 2, words.story(self.run)
        if self.has_class("-tall"):
            picture = Canvas(_PICTURE_WIDTH, 5, canvas.palette)
            team = run.player if told else run.champion
            paint_on_road(picture, team.car, run.build(team), team.who)
            canvas.paste(2, 0, picture)
            left += _PICTURE_WIDTH + 2
            told = told or [f"In the final: {words.about_champion(run)}"]
        top = int(canvas.height > 4 and left == 2 and len(told) < 3)
        area = Region(left, top, canvas.width - left - 2, canvas.height - top)
        panels.paint_text(canvas, area, told, run)

    def _paint_question(self, canvas: Canvas) -> None:
        paint_heading(canvas, 0, words.question(self.run), is_lit=True)
        money = f" {dollars(self.run.player.money)} "
        x = canvas.width - len(money) - 1
        canvas.text(x - 10, 0, " You have ", canvas.palette.dim)
        canvas.badge(x, 0, money, canvas.palette.good)

    def _paint_about(self, canvas: Canvas) -> None:
        if option := self._option:
            top = int(canvas.height > 4)
            area = Region(2, top, canvas.width - 4, canvas.height - top)
            told = words.about(self.run, option)
            panels.paint_text(canvas, area, told if top else [" ".join(told)], self.run)

    def _paint_car(self, canvas: Canvas) -> None:
        option = self._option
        changed = choices.after(self.run, option) if isinstance(option, Deal) else None
        panels.paint_car(canvas, self.run, changed)
