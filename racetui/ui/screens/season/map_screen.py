"""A season between its races: the map, or what has just happened, over the open choice."""

from collections.abc import Callable
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from racetui.career.season import choices
from racetui.career.season.autopilot import best_option
from racetui.career.season.progress import Progress
from racetui.career.season.state import Phase, Season, Stop
from racetui.career.season.storage import OpenSeason
from racetui.storage.errors import FileError
from racetui.text.season import words
from racetui.ui.drawing.canvas import Canvas
from racetui.ui.drawing.spans import Span, length, write
from racetui.ui.key_labels import KeyLabels
from racetui.ui.screens.base_screen import BaseScreen
from racetui.ui.screens.message_card import MessageCard, confirm
from racetui.ui.screens.season import panels
from racetui.ui.screens.season.drivers_screen import DriversScreen
from racetui.ui.screens.season.end_screen import EndScreen
from racetui.ui.screens.season.offers import Offers, offered
from racetui.ui.screens.season.race import SeasonRaceScreen
from racetui.ui.screens.season.stage import Stage
from racetui.ui.widgets.canvas_widget import CanvasWidget
from racetui.ui.widgets.cards.hand import CardHand
from racetui.ui.widgets.key_bar import KeyBar
from racetui.ui.widgets.title_bar import TitleBar
from racetui.ui.widgets.too_small import NARROW


class MapScreen(BaseScreen[None]):
    """The screen of every choice between races. It closes the season when it is left.

    `after` gives the screen that takes its place if the season ends and the player wants another.
    """

    SMALLEST = NARROW
    DEFAULT_CSS = "MapScreen #question { height: 1; }"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("m", "swap", "map", tooltip="Swap the map for the table and your car"),
        Binding("c,i", "drivers", "cars", tooltip="Your car, the rivals and the champion"),
        Binding("u", "take_back", "take back", tooltip="Take back the last choice"),
        Binding("x", "retire", "retire", tooltip="Give up this season"),
        Binding("pagedown,right_square_bracket", "look(1)", show=False, tooltip="Look ahead"),
        Binding("pageup,left_square_bracket", "look(-1)", show=False, tooltip="Look back"),
        Binding("question_mark,f1", "help", "help"),
    ]

    def __init__(self, opened: OpenSeason, after: Callable[[Season], BaseScreen[None]]) -> None:
        super().__init__()
        self.opened = opened
        self._after = after
        self._save_error = ""
        self._title = TitleBar("Season")
        self._stage = Stage(opened.season, self._point_at)
        self._question = CanvasWidget(self._paint_question, "question")
        self._offers = Offers(lambda: self.season)

    @property
    def season(self) -> Season:
        return self.opened.season

    @property
    def _option(self) -> choices.Option | None:
        """What the cursor is on. In a race, the one card that leads back to it is no option."""
        options = offered(self.season)
        return options[min(self._offers.cursor, len(options) - 1)] if options else None

    def compose(self) -> ComposeResult:
        yield from (self._title, self._stage, self._question, self._offers, KeyBar())

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "swap":
            return not self._stage.has_room_for_both
        return action != "take_back" or self.opened.can_take_back

    def key_labels(self) -> KeyLabels:
        hidden = "story" if words.story(self.season) else "table"
        swap = hidden if self._stage.prefers_map else "map"
        return {"move": "", "choose": "", "swap": swap, "leave": ("q", "quit")}

    def on_mount(self) -> None:
        self._show()

    def on_resize(self) -> None:
        self._offers.update()
        self.call_after_refresh(self.refresh_bindings)

    def leave(self, result: None = None) -> None:
        """Closes the season before leaving, since the next key may open it again."""
        if self.is_active:
            self.opened.close()
        super().leave(result)

    def on_unmount(self) -> None:
        self.opened.close()

    def _show(self, at: choices.Option | None = None) -> None:
        """Brings every part up to date, with the cursor `at` an option or else on the default."""
        season, options = self.season, offered(self.season)
        phrases = [words.stage(season), words.standing(season)]
        self._title.show(
            "Season", list(filter(None, phrases)), f"{words.rung_title(season)}  seed {season.seed}"
        )
        if options:
            at = best_option(season) if self.opened.watching else at or choices.options(season)[0]
        self._offers.update(options.index(at) if at else 0)
        self.on_card_hand_highlighted()
        self.call_after_refresh(self.refresh_bindings)
        if self.opened.save_error not in ("", self._save_error):
            self.racetui.toast(self.opened.save_error)
        self._save_error = self.opened.save_error
        if season.is_over:
            end = EndScreen(season, Progress.of(self.opened.home), self.opened.started)
            self.app.push_screen(end, self._after_the_end)

    def on_card_hand_highlighted(self) -> None:
        self._offers.button_label = words.verb(self.season, self._option)
        self._offers.repaint()
        self._stage.show(self.season, self._option)
        self._question.repaint()

    def _point_at(self, stop: Stop) -> None:
        self._offers.update(offered(self.season).index(stop))
        self.on_card_hand_highlighted()

    def _paint_question(self, canvas: Canvas) -> None:
        """The question, or why a card cannot be taken, and the player's hull and money."""
        palette, team = canvas.palette, self.season.player
        if objection := self._option and choices.objection(self.season, self._option):
            panels.paint_heading(canvas, 0, objection, palette.bad)
        else:
            panels.paint_heading(canvas, 0, words.question(self.season), palette.accent)
        purse = [
            Span(" Hull ", palette.dim),
            *panels.hull_line(self.season, team, palette),
            Span(f" {words.dollars(team.money)} ", palette.good, bold=True),
        ]
        write(canvas, canvas.width - length(purse), 0, purse)

    # Acting

    def on_card_hand_chosen(self, _: CardHand.Chosen) -> None:
        if not self.is_active or self.season.is_over:
            return
        if option := self._option:
            phase = self.season.phase
            try:
                self.opened.take(option)
            except choices.RefusedError as error:
                self.racetui.toast(error, "information")
                return
            # After a purchase the cursor goes to Drive on, so that a second Enter buys nothing.
            is_again = option in offered(self.season) and self.season.phase is phase
            self._show(option if is_again else None)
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
        self.call_later(self._offer_another if wants_another else self.leave)

    def _offer_another(self) -> None:
        self.opened.close()
        self.app.switch_screen(self._after(self.season))

    def action_swap(self) -> None:
        self._stage.prefers_map = not self._stage.prefers_map
        self._stage.repaint()
        self.refresh_bindings()

    def action_look(self, by: int) -> None:
        self._stage.look(by)
        self.refresh_bindings()

    def action_drivers(self) -> None:
        self.app.push_screen(DriversScreen(self.season))

    def action_take_back(self) -> None:
        self.opened.take_back()
        self._show()

    def action_retire(self) -> None:
        def retire() -> None:
            self.opened.retire()
            self._show()

        told = ["It ends here, with no title. What you have done counts towards new cars."]
        confirm(self, "Retire from this season?", told, retire, yes="retire", no="race on")

    def action_help(self) -> None:
        self.app.push_screen(MessageCard("A season", words.how_to_play(self.season)))
