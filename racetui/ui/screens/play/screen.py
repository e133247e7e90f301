"""The play screen: it animates a session, and gives it a person's answers."""

from __future__ import annotations

from time import monotonic
from typing import TYPE_CHECKING, ClassVar

from textual import events
from textual.binding import Binding, BindingType
from textual.geometry import Region

from racetui.engine.game import Game
from racetui.engine.prompts import Prompt
from racetui.engine.questions import Option
from racetui.session.dice_form import DiceForm
from racetui.session.local import LocalSession, session_of
from racetui.session.session import Session
from racetui.storage.saves.open_game import OpenGame
from racetui.ui.drawing.canvas import Canvas
from racetui.ui.screens.message_card import MessageCard
from racetui.ui.screens.play import keys
from racetui.ui.screens.play.journal_screen import AT_ONCE, JournalScreen
from racetui.ui.screens.play.log_panel import paint_log
from racetui.ui.screens.play.long_games import GcFreezer
from racetui.ui.screens.play.moves_layout import Heading
from racetui.ui.screens.play.question_panel import QuestionPanel
from racetui.ui.widgets.bars import Keys

if TYPE_CHECKING:
    from racetui.ui.screens.play.log_screen import Travel

TIME_TO_NOTICE = 0.25
"""A key this soon after an animation ends was meant to skip it, not to answer."""

FRAME_ROWS = 3
"""The title line and the panel's borders."""

LEAST_ROSTER_ROWS = 2
ARROWS = ("left", "right", "up", "down")
TABS = ("tab", "shift+tab")


class PlayScreen(JournalScreen):
    """The screen on which a game of any mode is played. It closes its session when it is left."""

    AGAIN: ClassVar[str] = "rematch"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("u", "undo"),
        Binding("U", "redo"),
        Binding("w,l", "why"),
        Binding("h", "hint"),
        Binding("e", "edit"),
        Binding("question_mark,f1", "help"),
    ]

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
        self.racetui.saving_to = self.session.save_path
        self._show_notices()
        self.play_on()
        self._brief_newcomer()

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
        """Lets go of the save at once: the very next key may open it again."""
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
        running = [each.who for each in self.playback.view.standings() if not each.out]
        return not any(who in running for who in self.playback.people)

    @property
    def is_over(self) -> bool:
        return self.session.journal.result is not None and self.playback.is_caught_up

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
        self._show_notices()
        self._gc_freezer.keep_up()
        self.questions.open()
        if self.is_over and self._is_result_due and not self.session.moves:
            self._is_result_due = False
            self.show_result()

    def answer(self, option: Option) -> None:
        assert self.questions.question is not None
        self.session.answer(self.questions.question.key, option)
        self._after_answer()

    def _after_answer(self) -> None:
        self.playback.mark_as_read()
        self.play_on()

    def show_result(self) -> None:
        from racetui.ui.screens.result.screen import Next, ResultScreen

        def go_on(wanted: Next | None) -> None:
            if wanted is Next.AGAIN:
                self.call_later(self.again)
            elif wanted is not Next.BOARD:
                self.call_later(self.leave)

        self.app.push_screen(ResultScreen(self.session, self.AGAIN), go_on)

    def again(self) -> None:
        """What Enter on the result screen leads to."""
        if session := self.session.rematch(self.racetui.library.home):
            self.app.switch_screen(PlayScreen(session))

    # Going back

    def action_undo(self) -> None:
        if history := self.session.history:
            news = f"Undone: {history.undo_label()}"
            self.after_going_back(history.undo(), news, "There is nothing to undo.")

    def action_redo(self) -> None:
        if history := self.session.history:
            news = f"Redone: {history.redo_label()}"
            self.after_going_back(history.redo(), news, "There is nothing to redo.")

    def overrule(self, keep: int | None = None) -> None:
        """Goes back to the driver's choice that follows `keep` entries, and asks a person."""
        if history := self.session.history:
            is_open = history.overrule(keep)
            self.after_going_back(True)
            if not is_open:
                self.racetui.toast("There is no decision to make here. Pick one from the log: w.")

    def after_going_back(self, has_moved: bool, news: str = "", otherwise: str = "") -> None:
        self.app.clear_notifications()
        if message := news[:140] if has_moved else otherwise:
            self.racetui.toast(message, "information")
        if has_moved:
            self._is_result_due, self._is_skipping = True, False
            self.playback.jump(len(self.session.journal.entries))
            self.play_on()

    def action_edit(self) -> None:
        from racetui.ui.screens.table.edit_screen import EditScreen

        if self.session.journal.result:
            refusal = "The game is over. Undo, or go back from the log, to edit it."
            self.racetui.toast(refusal, "information")
            return
        editor, history = self.session.editor(self.racetui.library), self.session.history
        if not (editor and history):
            return
        self.playback.advance(AT_ONCE)

        def go_on(keep: int | None) -> None:
            if keep is not None:
                self.overrule(keep)
            elif editor.has_changed or not self.is_waiting():
                self.playback.advance(AT_ONCE)
                self.play_on()

        who = self.questions.who or next(iter(self.session.seats), "")
        self.app.push_screen(EditScreen(editor, history, who), go_on)

    def action_why(self) -> None:
        from racetui.ui.screens.play.log_screen import LogScreen

        question, form = self.questions.question, self.questions.dice_form
        prompt = question.prompt if question else None
        if form:
            roll = form.blank.asked.roll
            prompt = Prompt(roll.purpose, [], "", roll.rule)
        log = LogScreen(self.session, self.playback.shown, prompt, self.session.history)
        self.app.push_screen(log, self._travel)

    def _travel(self, travel: Travel | None) -> None:
        from racetui.ui.screens.play.log_screen import Way

        history = self.session.history
        if not (travel and history):
            return
        match travel.way:
            case Way.UNDO:
                self.action_undo()
            case Way.REDO:
                self.action_redo()
            case Way.BACK:
                news = f"Back to: {travel.label}"
                self.after_going_back(
                    history.go_back(travel.keep), news, "Nothing has happened since."
                )
            case Way.OVERRULE:
                self.overrule(travel.keep)

    # Keys

    def on_key(self, event: events.Key) -> None:
        # No entry begins with a shared key. Once one is begun, it takes every key.
        form = self.questions.dice_form
        is_typing = form is not None and bool(form.blank.typed)
        if event.key in self.active_bindings and not (is_typing or event.key in TABS):
            return
        event.stop()
        session = self.session
        if self.is_waiting():
            if event.time >= self._seen_from:
                self._key_for_panel(event)
        elif self.is_over:
            self.show_result()
        elif session.is_paused and event.key == "o":
            self.overrule()
        elif session.is_paused or (event.key == "space" and self.is_watching):
            session.is_paused = not session.is_paused
            self.play_on()
        elif not self.is_watching or event.key == "s":
            self._is_skipping = True
            self.play_on()

    def _key_for_panel(self, event: events.Key) -> None:
        key, questions = event.key, self.questions
        if questions.moves_layout.alone:
            if key in ("enter", "space"):
                self._moves_made()
        elif questions.dice_form:
            self._key_for_dice(questions.dice_form, event)
        elif view := questions.prompt_view:
            if key in ARROWS:
                view.move(key)
            elif (option := view.option if key == "enter" else view.typed(key)) is not None:
                self.answer(option)
                return
            self.panel.repaint()

    def _moves_made(self) -> None:
        self.session.carry_on(self.questions.moves_layout.count)
        if self.is_waiting():
            self.redraw()
        else:
            self.play_on()

    def _key_for_dice(self, form: DiceForm, event: events.Key) -> None:
        left = len(form.unanswered)
        form.press(event.key, event.character if event.is_printable else None)
        if not form.unanswered:
            self._after_answer()
            return
        if len(form.unanswered) < left:
            self.playback.advance(AT_ONCE)
        self.redraw()

    def on_click(self, event: events.Click) -> None:
        x, y = event.screen_offset - self.panel.region.offset
        view = None if self.questions.moves_layout.alone else self.questions.prompt_view
        if view and (option := view.clicked(x, y)) is not None:
            self.answer(option)
        elif event.widget and event.widget.id == "log":
            self.action_why()
        else:
            self.panel.repaint()

    def action_hint(self) -> None:
        if view := self.questions.prompt_view:
            view.advice = None if view.advice else self.session.advice()
            if view.advice:
                view.point_at(view.advice.option)
            self.redraw()

    def action_help(self) -> None:
        from racetui.ui.screens.play.help_screen import HelpScreen

        self.app.push_screen(HelpScreen(self.session.info, self.session.briefing, self.board))

    # Drawing

    def asked(self) -> str:
        return self.questions.who

    def is_waiting(self) -> bool:
        return self.questions.is_waiting

    def paint_log(self, canvas: Canvas) -> None:
        briefing = self.session.briefing if self.playback.latest.turn <= 1 else ()
        paint_log(canvas, self.playback, self.racetui.settings.log, briefing)

    def panel_rows(self, width: int, spare: int) -> int:
        height = self.app.size.height
        rows = height - self.board.height(height) - FRAME_ROWS - LEAST_ROSTER_ROWS
        names, palette = self.playback.story.names, self.racetui.palette
        return self.questions.lay_out(Region(0, 0, width, max(rows, 0)), spare, names, palette)

    def paint_panel(self, canvas: Canvas, area: Region) -> Heading:
        if self.is_waiting():
            return self.questions.paint(canvas, area)
        if (history := self.session.history) and self._is_held:
            lines = (history.next_step(), f"Redo: {history.redo_label()}")
            for y, line in enumerate(lines, area.y):
                canvas.text(area.x, y, line, bold=y == area.y, width=area.width)
            return "Held here until you carry on", ""
        title, _ = super().paint_panel(canvas, area)
        return title, "Paused" if self.session.is_paused else ""

    @property
    def _is_held(self) -> bool:
        history = self.session.history
        return self.session.is_paused and history is not None and bool(history.redo_label())

    def keys(self) -> Keys:
        questions = self.questions
        if questions.moves_layout.alone:
            return keys.MOVES
        if questions.dice_form:
            return keys.for_dice(questions.dice_form)
        if questions.question:
            return keys.for_choice(questions.question.prompt)
        if self.is_over:
            return keys.OVER
        if self.session.is_paused:
            return keys.HELD if self._is_held else keys.PAUSED
        return keys.WATCHING if self.is_watching else keys.RUNNING
