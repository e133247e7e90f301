"""The last two sections of a race, for someone who has never seen the rules."""

from dataclasses import replace
from time import monotonic
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from racetui.engine import review
from racetui.engine.game import Game
from racetui.engine.prompts import ordinal
from racetui.ui.drawing.canvas import Canvas, pad
from racetui.ui.drawing.logo import LOGO_HEIGHT, paint_logo
from racetui.ui.screens import quick_race
from racetui.ui.screens.base_screen import BaseScreen
from racetui.ui.screens.play.screen import PlayScreen
from racetui.ui.screens.result.podium import paint_podium, paint_standings
from racetui.ui.screens.result.screen import TIME_TO_LOOK
from racetui.ui.screens.welcome.races import WelcomeRaces, in_plain_words
from racetui.ui.widgets.canvas_widget import CanvasWidget
from racetui.ui.widgets.key_bar import KeyBar
from racetui.ui.widgets.title_bar import TitleBar

_OFFERS = (
    ("enter", "Race from the grid", "A whole race, in a car of your choice."),
    ("r", "Try that finish again", "New dice."),
    ("m", "Menu", "Road wars, chases, a season and a garage."),
)


class FinishScreen(PlayScreen):
    """The play screen for the short finish, with the coach's move highlighted."""

    def __init__(self, races: WelcomeRaces) -> None:
        super().__init__(races.finish_to_drive())
        self._races = races

    def arrive(self) -> None:
        super().arrive()
        if question := self.questions.question:
            self.questions.show(replace(question, prompt=in_plain_words(self.game)))

    def show_result(self) -> None:
        self.app.switch_screen(FlagScreen(self._races, self.game))


class FlagScreen(BaseScreen[None]):
    """How the finish went, and what there is to do next."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "full_race", "full race"),
        Binding("r", "again", "again"),
        Binding("m", "leave", "menu"),
    ]

    def __init__(self, races: WelcomeRaces, game: Game) -> None:
        super().__init__()
        assert game.result is not None
        self._races = races
        self._result = game.result
        self._people = game.people
        self._luck = review.luck(game.journal)
        self._shown_at = monotonic()

    def compose(self) -> ComposeResult:
        yield TitleBar("Chequered flag", [self._result.headline])
        yield CanvasWidget(self._paint, "result")
        yield KeyBar()

    def on_key(self, event: events.Key) -> None:
        if event.key == "enter" and event.time <= self._shown_at + TIME_TO_LOOK:
            event.stop()

    def action_full_race(self) -> None:
        self.app.switch_screen(quick_race.screen(self.racetui))

    def action_again(self) -> None:
        self.app.switch_screen(FinishScreen(self._races))

    def _verdict(self) -> str:
        standings = self._result.standings
        place, own = next((n, s) for n, s in enumerate(standings, 1) if s.who in self._people)
        if own.won:
            return "You win! And that was only the finish. Fancy the whole race?"
        if own.out:
            return "Wrecked in sight of the flag. Settle the score?"
        return f"You finish {ordinal(place)}. With a whole race to work in, it could be yours."

    def _paint(self, canvas: Canvas) -> None:
        palette, result = canvas.palette, self._result
        page = Canvas(min(canvas.width, 80), min(canvas.height, 22), palette)
        paint_logo(page, 1)
        top = LOGO_HEIGHT + 2
        page.centred(top, self._verdict(), palette.accent, bold=True)
        rows = range(top + 2, top + 3 + len(result.standings))
        paint_podium(page, rows.start, len(rows), result)
        paint_standings(page, rows, result.standings, self._luck, self._people)
        for index, (key, label, blurb) in enumerate(_OFFERS):
            y = rows.stop + 2 + index
            if index == 0:
                x = page.badge(3, y, pad(f" {key:>5}  {label}", 30), palette.accent)
            else:
                x = page.text(3, y, f" {key:>5}  ", palette.accent, bold=True)
                x = page.text(x, y, pad(label, 22))
            page.text(x + 2, y, blurb, palette.dim)
        canvas.paste((canvas.width - page.width) // 2, (canvas.height - page.height) // 2, page)
