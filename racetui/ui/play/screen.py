"""Playing a game: the stage, with a person's questions in its panel."""

from time import monotonic
from typing import ClassVar

from textual import events
from textual.binding import Binding, BindingType
from textual.geometry import Region

from racetui.engine.game import HINT_MARK
from racetui.engine.questions import Option
from racetui.files.saves.sitting import Sitting
from racetui.ui.bars import Keys
from racetui.ui.canvas import Canvas
from racetui.ui.card import Card
from racetui.ui.play.asking import Asking
from racetui.ui.play.stage import AT_ONCE, Stage

THINKING_SLICE = 0.04
"""The longest that drivers may keep the screen from a key, in seconds, plus one decision."""

TIME_TO_NOTICE = 0.25
"""A key this soon after an animation ends was meant to skip it, not to answer."""

ARROWS = ("left", "right", "up", "down")


class PlayScreen(Stage):
    """Serves every mode. It closes its sitting when it is left."""

    AGAIN: ClassVar[str] = "rematch"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("u", "undo"),
        Binding("U", "redo"),
        Binding("w,l", "why"),
        Binding("h", "hint"),
        Binding("question_mark,f1", "help"),
    ]

    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting.info, sitting.header, sitting.game.setup, sitting.game.journal)
        self.sitting = sitting
        self.game = sitting.game
        self.asking: Asking | None = None
        self.paused = False
        self._hurrying = False
        self._seen_from = 0.0
        self._is_result_due = True
        self._trouble = ""

    def on_mount(self) -> None:
        self.racetui.saving_to = str(self.sitting.file.path) if self.sitting.file else ""
        for notice in self.sitting.notices:
            self.racetui.tell(notice)
        self.play_on()
        self._brief_newcomer()

    def _brief_newcomer(self) -> None:
        """Shows a mode's opening card the first time. The Race has a guided lesson instead."""
        briefed = self.racetui.settings.briefed
        if self.info.has_card and self.info.kind not in briefed and not self.is_watching:
            self.racetui.change_settings(briefed=(*briefed, self.info.kind))
            briefing = self.game.mode.briefing(self.game.setup)
            self.app.push_screen(Card(self.info.title, briefing))

    def on_unmount(self) -> None:
        self.sitting.close()

    def on_screen_resume(self) -> None:
        if not self.asking:
            self.start_clock()

    # Going forward

    def play_on(self) -> None:
        """Lets the game run from wherever it now stands."""
        self.asking = None
        self.playback.people = tuple(self.game.people)
        if self.tick(AT_ONCE if self.pace == AT_ONCE else 0.0):
            self.start_clock()
        self.redraw()

    def tick(self, seconds: float) -> bool:
        if self.paused or self.asking:
            return False
        is_animated = seconds not in (0.0, AT_ONCE) and not self._hurrying
        seconds = AT_ONCE if self._hurrying else seconds
        deadline = monotonic() + THINKING_SLICE
        while True:
            seconds = self.playback.advance(seconds)
            if not self.playback.is_caught_up or monotonic() > deadline:
                return True
            if not self.game.step():
                self._hurrying = False
                self._seen_from = monotonic() + TIME_TO_NOTICE * is_animated
                self.arrive()
                return False

    def arrive(self) -> None:
        """Everything has been shown, and the game is over or needs a person."""
        if self.sitting.trouble not in ("", self._trouble):
            self.racetui.tell(self.sitting.trouble)
        self._trouble = self.sitting.trouble
        if self.game.choice:
            self.asking = Asking(self.game.prompt())
        elif self.game.result and self._is_result_due:
            self._is_result_due = False
            self.show_result()

    def answer(self, option: Option) -> None:
        self.playback.news = len(self.playback.story.paragraphs) - self._is_mid_paragraph()
        self.game.choose(option)
        self.play_on()

    def show_result(self) -> None:
        from racetui.ui.result.screen import Next, ResultScreen

        def go_on(wanted: Next | None) -> None:
            if wanted is Next.AGAIN:
                self.call_later(self.again)
            elif wanted is not Next.BOARD:
                self.call_later(self.leave)

        self.app.push_screen(ResultScreen(self.sitting, self.AGAIN), go_on)

    def again(self) -> None:
        """What Enter on the result screen leads to."""
        from racetui.files.saves.sitting import rematch

        self.app.switch_screen(PlayScreen(rematch(self.sitting, self.racetui.library.home)))

    def _is_mid_paragraph(self) -> bool:
        latest = self.playback.latest
        return (latest.turn, latest.action) == (self.game.turn, self.game.action)

    @property
    def is_watching(self) -> bool:
        """Whether no person has a runner left in the game."""
        people = self.playback.people
        return not any(
            each.who in people and not each.out for each in self.playback.view.standings()
        )

    # Keys

    def on_key(self, event: events.Key) -> None:
        if event.key in self.active_bindings and event.key not in ("tab", "shift+tab"):
            return
        event.stop()
        if self.asking:
            if event.time >= self._seen_from:
                self._key_for_question(self.asking, event.key)
        elif self.game.result and self.playback.is_caught_up:
            self.show_result()
        elif self.paused or (event.key == "space" and self.is_watching):
            self.paused = not self.paused
            self.play_on()
        elif not self.is_watching or event.key == "s":
            self._hurrying = True
            self.play_on()

    def _key_for_question(self, asking: Asking, key: str) -> None:
        if key in ARROWS:
            asking.move(key)
            self.panel.repaint()
        elif (option := asking.option if key == "enter" else asking.typed(key)) is not None:
            self.answer(option)

    def on_click(self, event: events.Click) -> None:
        x, y = event.screen_offset - self.panel.region.offset
        if self.asking and (option := self.asking.clicked(x, y)) is not None:
            self.answer(option)
        elif event.widget and event.widget.id == "log":
            self.action_why()

    def action_undo(self) -> None:
        self.after_time_travel(self.game.undo(), "There is nothing to undo.")

    def action_redo(self) -> None:
        self.after_time_travel(self.game.redo(), "There is nothing to redo.")

    def after_time_travel(self, has_moved: bool, otherwise: str = "") -> None:
        if has_moved:
            self.playback.jump(len(self.game.journal.entries))
            self._is_result_due = True
            self.paused = self._hurrying = False
            self.play_on()
        elif otherwise:
            self.racetui.tell(otherwise, "information")

    def action_hint(self) -> None:
        if not (self.asking and self.game.choice):
            return
        if self.asking.advice:
            self.asking.advice = None
        elif advice := self.game.mode.advise(self.game.state, self.game.choice):
            self.game.mark(HINT_MARK)
            self.asking.advice = advice
            self.asking.point_at(advice.option)
        self.redraw()

    def action_why(self) -> None:
        from racetui.ui.play.log_screen import LogScreen

        prompt = self.asking.prompt if self.asking else None
        self.app.push_screen(LogScreen(self.info, self.game.journal, self.playback.shown, prompt))

    def action_help(self) -> None:
        from racetui.ui.play.help_screen import HelpScreen

        self.app.push_screen(
            HelpScreen(self.info, self.game.mode.briefing(self.game.setup), self.board)
        )

    # The panel

    def asked(self) -> str:
        return self.game.choice.who if self.asking and self.game.choice else ""

    def is_waiting(self) -> bool:
        return self.asking is not None

    def panel_rows(self, width: int, spare: int) -> int:
        return self.asking.rows_needed(width, spare) if self.asking else spare

    def paint_panel(self, canvas: Canvas, area: Region) -> tuple[str, str]:
        if not self.asking:
            title, _ = super().paint_panel(canvas, area)
            return title, "Paused" if self.paused else ""
        self.asking.paint(canvas, area)
        prompt = self.asking.prompt
        whose = f"{self.game.name_of(self.asked())}: " if len(self.game.people) > 1 else ""
        chance = "" if prompt.is_amount else self.asking.chance_of
        return whose + prompt.title, "  ".join(
            filter(None, [chance and f"% {chance}", prompt.rule])
        )

    def keys(self) -> Keys:
        last = [("?", "help"), ("q", "quit")]
        if self.asking:
            prompt = self.asking.prompt
            numbers = [
                number for offer in prompt.offers if len(number := prompt.number(offer)) == 1
            ]
            choose = [(f"{numbers[0]}-{numbers[-1]}", "choose")] if numbers else []
            common = [("u", "undo"), ("w", "why"), ("h", "hint"), ("e", "edit")]
            return [*choose, ("enter", "highlighted"), *common, *last]
        if self.game.result and self.playback.is_caught_up:
            return [("enter", "result"), ("u", "undo"), ("w", "why"), *last]
        if self.paused:
            return [("space", "carry on"), ("w", "why"), *last]
        if self.is_watching:
            return [
                ("space", "pause"),
                ("s", "skip to the result"),
                ("+ -", "speed"),
                ("w", "why"),
                *last,
            ]
        return [("space", "skip"), ("+ -", "speed"), ("u", "undo"), ("w", "why"), *last]
