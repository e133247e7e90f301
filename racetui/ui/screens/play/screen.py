"""Playing a game: moving it on, and taking a person's keys."""

from time import monotonic
from typing import ClassVar

from textual import events
from textual.binding import Binding, BindingType

from racetui.engine.game import HINT_MARK
from racetui.engine.questions import Option
from racetui.session.dice_form import DiceForm
from racetui.storage.saves.open_game import OpenGame
from racetui.ui.screens.message_card import MessageCard
from racetui.ui.screens.play.journal_screen import AT_ONCE
from racetui.ui.screens.play.long_games import Archive
from racetui.ui.screens.play.prompt_view import PromptView
from racetui.ui.screens.play.revising import Revising

THINKING_SLICE = 0.04
"""The longest that drivers may keep the screen from a key, in seconds, plus one decision."""

TIME_TO_NOTICE = 0.25
"""A key this soon after an animation ends was meant to skip it, not to answer."""

ARROWS = ("left", "right", "up", "down")
TABS = ("tab", "shift+tab")


class PlayScreen(Revising):
    """Serves every mode. It closes its sitting when it is left."""

    AGAIN: ClassVar[str] = "rematch"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("u", "undo"),
        Binding("U", "redo"),
        Binding("w,l", "why"),
        Binding("h", "hint"),
        Binding("e", "edit"),
        Binding("question_mark,f1", "help"),
    ]

    def __init__(self, opened: OpenGame) -> None:
        super().__init__(opened)
        self._hurrying = False
        self._seen_from = 0.0
        self._is_result_due = True
        self._save_error = ""
        self._archive = Archive(self.game.journal)

    def on_mount(self) -> None:
        self.racetui.saving_to = str(self.opened.file.path) if self.opened.file else ""
        for notice in self.opened.notices:
            self.racetui.toast(notice)
        self.play_on()
        self._brief_newcomer()

    def _brief_newcomer(self) -> None:
        """Shows a mode's opening card the first time. The Race has a guided lesson instead."""
        briefed = self.racetui.settings.briefed
        if self.info.has_card and self.info.kind not in briefed and not self.is_watching:
            self.racetui.change_settings(briefed=(*briefed, self.info.kind))
            self.app.push_screen(MessageCard(self.info.title, self.briefing))

    def leave(self, result: None = None) -> None:
        """Lets go of the save at once: the very next key may open it again."""
        if self.is_active:
            self.opened.close()
        super().leave(result)

    def on_unmount(self) -> None:
        self.opened.close()
        self._archive.close()

    def on_screen_resume(self) -> None:
        if not self.is_waiting():
            self.start_clock()

    # Going forward

    def play_on(self) -> None:
        """Lets the game run from wherever it now stands."""
        self._archive.keep_up()
        self.asking = self.rolling = None
        self.miniatures.moves = []
        self.playback.people = tuple(self.game.people)
        if self.paused:
            self.miniatures.update()
        if self.tick(AT_ONCE if self.pace == AT_ONCE else 0.0):
            self.start_clock()
        self.redraw()

    def tick(self, seconds: float) -> bool:
        if self.paused or self.is_waiting():
            return False
        is_animated = seconds not in (0.0, AT_ONCE) and not self._hurrying
        seconds = AT_ONCE if self._hurrying else seconds
        deadline = monotonic() + THINKING_SLICE
        while True:
            seconds = self.playback.advance(seconds)
            if not self.playback.is_caught_up or monotonic() > deadline:
                return True
            must_stop = not self._hurrying and self.miniatures.must_stop()
            if must_stop or not self.game.step():
                self._hurrying = False
                self._seen_from = monotonic() + TIME_TO_NOTICE * is_animated
                self.arrive()
                return False

    def arrive(self) -> None:
        """All has been shown, and the game is over, needs a person or waits for the table."""
        if self.opened.save_error not in ("", self._save_error):
            self.racetui.toast(self.opened.save_error)
        self._save_error = self.opened.save_error
        self._archive.keep_up()
        moves = self.miniatures.update()
        if self.game.needs_person():
            if self.game.rolls:
                self.rolling = DiceForm(self.game)
            else:
                self.asking = PromptView(self.game.prompt())
        elif self.game.result and self._is_result_due and not moves:
            self._is_result_due = False
            self.show_result()

    def answer(self, option: Option) -> None:
        turn, news = self.game.turn, self._first_news()
        self.game.choose(option)
        self._answered(turn, news)

    def _answered(self, turn: int, news: int) -> None:
        self.miniatures.answered(turn)
        self.playback.news = news
        self.paused = False
        self.play_on()

    def _first_news(self) -> int:
        return len(self.playback.story.paragraphs) - self._is_mid_paragraph()

    def after_time_travel(self, has_moved: bool, otherwise: str = "") -> None:
        if has_moved:
            self._is_result_due, self._hurrying = True, False
        super().after_time_travel(has_moved, otherwise)

    def show_result(self) -> None:
        from racetui.ui.screens.result.screen import Next, ResultScreen

        def go_on(wanted: Next | None) -> None:
            if wanted is Next.AGAIN:
                self.call_later(self.again)
            elif wanted is not Next.BOARD:
                self.call_later(self.leave)

        self.app.push_screen(ResultScreen(self.opened, self.AGAIN), go_on)

    def again(self) -> None:
        """What Enter on the result screen leads to."""
        from racetui.storage.saves.open_game import rematch

        self.app.switch_screen(PlayScreen(rematch(self.opened, self.racetui.library.home)))

    def _is_mid_paragraph(self) -> bool:
        latest = self.playback.latest
        return (latest.turn, latest.action) == (self.game.turn, self.game.action)

    # Keys

    def on_key(self, event: events.Key) -> None:
        # No entry begins with a shared key. Once one is begun, it takes every key.
        is_typing = self.rolling is not None and bool(self.rolling.blank.typed)
        if event.key in self.active_bindings and not (is_typing or event.key in TABS):
            return
        event.stop()
        if self.is_waiting():
            if event.time >= self._seen_from:
                self._key_for_panel(event)
        elif self.game.result and self.playback.is_caught_up:
            self.show_result()
        elif self.paused and event.key == "o":
            self.overrule(len(self.game.journal.entries))
        elif self.paused or (event.key == "space" and self.is_watching):
            self.paused = not self.paused
            self.play_on()
        elif not self.is_watching or event.key == "s":
            self._hurrying = True
            self.play_on()

    def _key_for_panel(self, event: events.Key) -> None:
        key = event.key
        if self.moves_layout.alone:
            if key in ("enter", "space"):
                self._moves_made()
        elif self.rolling:
            self._key_for_dice(self.rolling, event)
        elif asking := self.asking:
            if key in ARROWS:
                asking.move(key)
                self.panel.repaint()
            elif (option := asking.option if key == "enter" else asking.typed(key)) is not None:
                self.answer(option)

    def _moves_made(self) -> None:
        self.miniatures.acknowledge(self.moves_layout.count)
        if self.is_waiting():
            self.redraw()
        else:
            self.play_on()

    def _key_for_dice(self, form: DiceForm, event: events.Key) -> None:
        turn, news, left = self.game.turn, self._first_news(), len(form.unanswered)
        form.press(event.key, event.character if event.is_printable else None)
        if not form.unanswered:
            self._answered(turn, news)
            return
        if len(form.unanswered) < left:
            self.playback.advance(AT_ONCE)
        self.redraw()

    def on_click(self, event: events.Click) -> None:
        x, y = event.screen_offset - self.panel.region.offset
        asking = None if self.moves_layout.alone else self.asking
        if asking and (option := asking.clicked(x, y)) is not None:
            self.answer(option)
        elif event.widget and event.widget.id == "log":
            self.action_why()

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

    def action_help(self) -> None:
        from racetui.ui.screens.play.help_screen import HelpScreen

        self.app.push_screen(HelpScreen(self.info, self.briefing, self.board))
