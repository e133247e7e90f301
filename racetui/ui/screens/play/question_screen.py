"""The flow of the play screen: it animates a session, stops at its questions and draws them."""

from __future__ import annotations

from collections.abc import Sequence
from time import monotonic

from textual.geometry import Region

from racetui.engine.game import Game
from racetui.engine.questions import Option
from racetui.session.local import LocalSession, session_of
from racetui.session.session import Session
from racetui.storage.saves.open_game import OpenGame
from racetui.ui.drawing.canvas import Canvas
from racetui.ui.screens.message_card import MessageCard
from racetui.ui.screens.play import keys
from racetui.ui.screens.play.history_move import HistoryMove
from racetui.ui.screens.play.journal_screen import AT_ONCE, FRAME_ROWS, JournalScreen
from racetui.ui.screens.play.long_games import GcFreezer
from racetui.ui.screens.play.moves_layout import Heading
from racetui.ui.screens.play.question_panel import QuestionPanel
from racetui.ui.textual_internals import paint_now

TIME_TO_NOTICE = 0.25
"""A key this soon after an animation ends was meant to skip it, not to answer."""

LEAST_ROSTER_ROWS = 2


class QuestionScreen(JournalScreen):
    """A screen that plays a session and shows its questions. It closes the session when it is left.

    `PlayScreen` adds the keys and the mouse.
    """

    def __init__(self, session: Session | OpenGame) -> None:
        super().__init__(session_of(session))
        self.questions = QuestionPanel(self.session)
        self._is_skipping = False
        self._seen_from = 0.0
        self._is_result_due = True
        self._gc_freezer = GcFreezer(self.session.journal)

    @property
    def game(self) -> Game:
        """The game itself, if it runs in this process."""
        assert isinstance(self.session, LocalSession)
        return self.session.game

    def on_mount(self) -> None:
        self.questions.dice_as_numbers = self.racetui.settings.dice_as_numbers
        self._show_notices()
        self.play_on()
        self._brief_newcomer()
        self.app.call_later(self._start_saving)  # The app draws its first frame before this.

    def _start_saving(self) -> None:
        self.session.start_saving()
        self.racetui.saving_to = self.session.save_path
        self._show_notices()

    def _brief_newcomer(self) -> None:
        """Shows a mode's opening card the first time. The Race has a guided lesson instead."""
        info, briefed = self.session.info, self.racetui.settings.briefed
        if info.has_card and info.kind not in briefed and not self.is_watching:
            self.racetui.change_settings(briefed=(*briefed, info.kind))
            self.app.push_screen(MessageCard(info.title, self.session.briefing))

    def _show_notices(self) -> None:
        for notice in self.session.take_notices():
            self.racetui.toast(notice)

    def leave(self, result: None = None) -> None:
        """Closes the session before leaving, since the next key may open its save again."""
        if self.is_active:
            self.session.close()
        super().leave(result)

    def on_unmount(self) -> None:
        self.session.close()
        self._gc_freezer.close()

    def on_screen_resume(self) -> None:
        if not self.is_waiting():
            self.start_clock()

    @property
    def is_watching(self) -> bool:
        """Whether this viewer has no runner left in the game."""
        return self.playback.running.isdisjoint(self.playback.people)

    @property
    def is_over(self) -> bool:
        return self.session.journal.result is not None and self.playback.is_caught_up

    def _key_state(self) -> keys.KeyState:
        return keys.KeyState(self.session, self.questions, self.is_over, self.is_watching)

    # Going forward

    def play_on(self) -> None:
        """Lets the game run from wherever it now stands."""
        self.questions.clear()
        self.playback.people = tuple(self.session.seats)
        if self.session.is_paused:
            self.session.step()
            self.questions.open()
        elif self.tick(AT_ONCE if self.pace == AT_ONCE else 0.0):
            self.start_clock()
        self.redraw()

    def tick(self, seconds: float) -> bool:
        if self.session.is_paused or self.is_waiting():
            return False
        is_skipping = self._is_skipping
        if self.play_session(AT_ONCE if is_skipping else seconds, stop_for_moves=not is_skipping):
            return True
        was_animated = seconds not in (0.0, AT_ONCE) and not is_skipping
        self._seen_from = monotonic() + TIME_TO_NOTICE if was_animated else monotonic()
        self._is_skipping = False
        self.arrive()
        return False

    def arrive(self) -> None:
        """Called once all has been shown, and the game is over or waits for someone."""
        self.session.keep_learned_skills(self.racetui.library)
        self._show_notices()
        self._gc_freezer.keep_up()
        self.questions.open()
        if self.is_over and self._is_result_due and not self.session.moves:
            self._is_result_due = False
            self.show_result()

    def answer(self, option: Option) -> None:
        assert self.questions.question is not None
        if self.pace == AT_ONCE:
            # With no animation, nothing else is drawn until every rival has moved.
            self.questions.is_answered = True
            self.panel.repaint()
            paint_now(self.panel)
        self.session.answer(self.questions.question.key, option)
        self.session.keep_learned_skills(self.racetui.library)
        self._after_answer()

    def _after_answer(self) -> None:
        self.playback.mark_as_read()
        self.log_scroll = 0
        if self.pace == AT_ONCE or self.session.is_paused:
            self.play_on()
        else:
            self._animate_answer()

    def _animate_answer(self) -> None:
        """Closes the question at once, and leaves the rest to the animation's first frame."""
        self.questions.clear()
        if self.tick(0.0):
            self.start_clock()
            self.redraw_panel()
        else:
            self.redraw()

    def show_result(self) -> None:
        """Called once when the game is over and all of it has been shown."""
        raise NotImplementedError

    # Going back

    def move_in_history(self, move: HistoryMove | None) -> None:
        if move and (history := self.session.history):
            self.after_going_back(*move.make(history))

    def after_going_back(self, has_moved: bool, news: str = "", otherwise: str = "") -> None:
        self.app.clear_notifications()
        if message := news[:140] if has_moved else otherwise or news:
            self.racetui.toast(message, "information")
        if has_moved:
            self._is_result_due, self._is_skipping = True, False
            self.playback.jump(len(self.session.journal.entries))
            self.play_on()

    # Drawing

    def asked(self) -> str:
        return self.questions.who

    def is_waiting(self) -> bool:
        return self.questions.is_waiting

    def log_briefing(self) -> Sequence[str]:
        return self.session.briefing if self.playback.latest.turn <= 1 else ()

    def panel_rows(self, width: int, spare: int) -> int:
        height = self.app.size.height
        rows = height - self.board.height(height) - FRAME_ROWS - LEAST_ROSTER_ROWS
        names, palette = self.playback.story.names, self.racetui.palette
        return self.questions.lay_out(Region(0, 0, width, max(rows, 0)), spare, names, palette)

    def paint_panel(self, canvas: Canvas, area: Region) -> Heading:
        if self.is_waiting():
            return self.questions.paint(canvas, area)
        if (history := self.session.history) and self._key_state().is_held:
            lines = (history.next_step(), f"Redo: {history.redo_label()}")
            for y, line in enumerate(lines, area.y):
                canvas.text(area.x, y, line, bold=y == area.y, width=area.width)
            return "Held here until you carry on", ""
        title, _ = super().paint_panel(canvas, area)
        return title, "Paused" if self.session.is_paused else ""
