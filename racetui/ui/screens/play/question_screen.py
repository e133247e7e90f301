"""The flow of the play screen: it animates a session, stops at its questions and draws them."""

from collections.abc import Callable
from time import monotonic
from typing import ClassVar

from textual.geometry import Region

from racetui.engine.game import Game
from racetui.engine.prompts import Prospect
from racetui.engine.questions import Option
from racetui.games.car.text.recap import MOST_LINES
from racetui.session.local import LocalSession, session_of
from racetui.session.recap import recap_for
from racetui.session.session import Session
from racetui.storage.saves.open_game import OpenGame
from racetui.ui.drawing.canvas import Canvas
from racetui.ui.screens.play import keys
from racetui.ui.screens.play.hand_view import HandView
from racetui.ui.screens.play.heading import Heading
from racetui.ui.screens.play.history_move import HistoryMove
from racetui.ui.screens.play.journal_screen import (
    AT_ONCE,
    FRAME_ROWS,
    LEAST_BOARD_ROWS,
    JournalScreen,
)
from racetui.ui.screens.play.log_panel import paint_log
from racetui.ui.screens.play.question_panel import QuestionPanel
from racetui.ui.screens.play.race_foot import Foot, paint_played, paint_question, paint_recap
from racetui.ui.screens.play.tips import Teacher, Tip, tip_lines
from racetui.ui.widgets.too_small import STANDARD

TIME_TO_NOTICE = 0.25
"""A key this soon after an animation ends was meant to skip it, not to answer."""

LEAST_ROSTER_ROWS = 3
_LEAST_ROAD_ROWS = 9


class QuestionScreen(JournalScreen):
    """A screen that plays a session and shows its questions. It closes the session when it is left.

    `PlayScreen` adds the keys and the mouse.
    """

    KEEPS_ROSTER: ClassVar[bool] = False

    def __init__(self, session: Session | OpenGame) -> None:
        super().__init__(session_of(session))
        self.questions = QuestionPanel(self.session)
        self._is_skipping = False
        self._seen_from = 0.0
        self._is_result_due = True
        self._teacher: Teacher | None = None
        self._tip_rows = 0
        self._played: tuple[str, HandView] | None = None
        """Who answered last, and the hand that they played from."""

    @property
    def game(self) -> Game:
        """The game itself, if it runs in this process."""
        assert isinstance(self.session, LocalSession)
        return self.session.game

    def on_mount(self) -> None:
        self.questions.dice_as_numbers = self.racetui.settings.dice_as_numbers
        self.racetui.saving_to = self.session.save_path
        info, briefed = self.session.info, self.racetui.settings.briefed
        is_new = info.has_card and info.kind not in briefed
        if is_new and self.session.seats and not self.session.is_on_table:
            self._teacher = Teacher(self.session.briefing)
        self._show_notices()
        self.play_on()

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

    def on_screen_resume(self) -> None:
        if not self.is_waiting():
            self.start_clock()

    @property
    def tip(self) -> Tip | None:
        """A line above the cards, which lasts until the question is answered."""
        return self.questions.lesson

    @tip.setter
    def tip(self, tip: Tip | None) -> None:
        self.questions.lesson = tip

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

    def catch_up(self) -> None:
        """Finishes the animation, and goes to wherever the game would next have stopped."""
        while self.tick(AT_ONCE):
            pass
        self.redraw()

    def arrive(self) -> None:
        """Called once all has been shown, and the game is over or waits for someone."""
        self.session.keep_learned_skills(self.racetui.library)
        self._show_notices()
        self.questions.open()
        self._played = None if self.questions.question else self._played
        if self._teacher and (question := self.questions.question):
            self.tip = self._teacher.tip_for(question.key, question.prompt)
        if self.is_over and self._is_result_due and not self.session.moves:
            self._is_result_due = False
            if self._teacher:
                briefed = (*self.racetui.settings.briefed, self.session.info.kind)
                self._teacher = None
                self.racetui.change_settings(briefed=briefed)
            self.show_result()

    def answer(self, option: Option) -> None:
        assert self.questions.question is not None
        if view := self.questions.hand_in_front:
            view.point_at(option)
            self._played = self.questions.who, view
        self.session.answer(self.questions.question.key, option)
        self.session.keep_learned_skills(self.racetui.library)
        self._after_answer()

    def _after_answer(self) -> None:
        self.playback.mark_as_read()
        self.log_scroll = 0
        self.play_on()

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
            self._played = None
            self._is_result_due, self._is_skipping = True, False
            self.playback.jump(len(self.session.journal.entries))
            self.play_on()

    # Drawing

    def asked(self) -> str:
        return self.questions.who

    def is_waiting(self) -> bool:
        return self.questions.is_waiting

    def preview(self) -> Prospect | None:
        return view.preview if (view := self.questions.view_in_front) else None

    def show_choice(self) -> None:
        """Paints what can change when another card, or other dice, are chosen."""
        self.panel.repaint()
        self.picture.repaint()
        self.relabel_keys()

    def _button(self, place: Region, act: str | Callable[[], object]) -> None:
        def choose() -> None:
            assert callable(act)
            act()
            self.show_choice()

        self.panel.button(place, act if isinstance(act, str) else choose)

    def panel_rows(self, width: int, spare: int) -> int:
        height, palette = self.room.height - FRAME_ROWS - self.BANNER_ROWS, self.racetui.palette
        if not self.shows_roster:
            # A lesson's rows stay once they are needed, so that the road does not jump.
            self._tip_rows = max(self._tip_rows, len(tip_lines(self.tip, width, palette)))
            return min(sum(Foot.at(self.room)) + self._tip_rows - 1, height - _LEAST_ROAD_ROWS)
        rows = height - min(self.usual_board_rows, LEAST_BOARD_ROWS) - LEAST_ROSTER_ROWS
        names = self.playback.story.names
        return self.questions.lay_out(Region(0, 0, width, rows), spare, names, palette)

    def paint_panel(self, canvas: Canvas, area: Region) -> Heading:
        # Which arrows move between the cards depends on how they come to be laid out.
        self.call_later(self.relabel_keys)
        if self.is_waiting() and self.shows_roster:
            return self.questions.paint(canvas, area, self._button)
        if (
            (history := self.session.history)
            and self._key_state().is_held
            and not self.is_waiting()
        ):
            lines = (history.next_step(), f"Redo: {history.redo_label()}")
            for y, line in enumerate(lines, area.y):
                canvas.text(area.x, y, line, bold=y == area.y, width=area.width)
            return "Held here until you carry on", ""
        note = "Paused" if self.session.is_paused and not self.is_waiting() else ""
        if self.shows_roster:
            return super().paint_panel(canvas, area)[0], note
        self._paint_foot(canvas)
        return "", note

    def _paint_foot(self, canvas: Canvas) -> None:
        """Paints all that is under the road, with the map at its top right if there is room."""
        foot, questions = Foot.at(self.room), self.questions
        map_width, map_rows = self.board.map_size
        if canvas.width < STANDARD.width + map_width // 2 or foot.recap <= map_rows:
            map_width = 0
        width, recap = canvas.width - map_width - 2, None
        details: tuple[str, ...] = ()
        if view := questions.prompt_view:
            free = paint_question(canvas, foot, questions, self._button)
            recap, details = questions.recap, view.prompt.details if view.prompt.parts else ()
        elif self._played and self._played[0] in self.playback.running:
            who, played = self._played
            free = paint_played(canvas, foot, played)
            recap = recap_for(self.session.journal, who, self.playback.untold_beats)
        else:
            free, commentary = canvas.height, Canvas(width, canvas.height - 1, canvas.palette)
            paint_log(commentary, self.playback, self.racetui.settings.log, has_dice=False)
            canvas.paste(0, 1, commentary)
        if recap and free > 0:
            margin = int(min(foot.recap - 1, free) > MOST_LINES)
            paint_recap(canvas, Region(1, margin, width, free - margin), recap, details)
        if map_width and free >= max(map_rows, foot.recap - 1):
            inset = Canvas(map_width, map_rows, canvas.palette)
            self.board.paint_map(inset, self._scene())
            canvas.paste(canvas.width - map_width - 1, int(foot.recap > map_rows + 1), inset)
