"""The play screen: what each key and click does in a game, and the screens that they open."""

from __future__ import annotations

from collections.abc import Iterator
from time import monotonic
from typing import TYPE_CHECKING, ClassVar, cast

from textual import events
from textual.binding import BindingType

from racetui.engine.corrections import Correction
from racetui.engine.prompts import Prompt
from racetui.games.car.schema.setup import RaceSetup
from racetui.session.dice_form import DiceForm
from racetui.session.session import Session
from racetui.storage.saves.open_game import OpenGame
from racetui.ui.key_labels import KeyLabels
from racetui.ui.screens.message_card import confirm
from racetui.ui.screens.play import keys
from racetui.ui.screens.play.history_move import HistoryMove, MoveKind
from racetui.ui.screens.play.journal_screen import AT_ONCE
from racetui.ui.screens.play.question_screen import QuestionScreen
from racetui.ui.screens.table.enter_guard import EnterGuard

if TYPE_CHECKING:
    from racetui.games.car.view import RaceView
    from racetui.ui.boards.board import Scene

TABS = ("tab", "shift+tab")


class PlayScreen(QuestionScreen):
    """The screen on which a game of any mode is played."""

    AGAIN: ClassVar[str] = "rematch"
    IF_UNSAVED: ClassVar[str] = "It is not saved, so it cannot be carried on."
    BINDINGS: ClassVar[list[BindingType]] = keys.BINDINGS

    def __init__(self, session: Session | OpenGame) -> None:
        super().__init__(session)
        self._enter_guard = EnterGuard()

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
        self.move_in_history(HistoryMove(MoveKind.UNDO))

    def action_redo(self) -> None:
        self.move_in_history(HistoryMove(MoveKind.REDO))

    def action_overrule(self) -> None:
        self.move_in_history(HistoryMove(MoveKind.OVERRULE))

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
                self.move_in_history(HistoryMove(MoveKind.OVERRULE, keep))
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
        self.app.push_screen(log, self.move_in_history)

    # Keys

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return self._key_state().allows(action, parameters)

    def key_labels(self) -> KeyLabels:
        return self._key_state().labels(self._bound_actions())

    def _bound_actions(self) -> Iterator[str]:
        """The actions that have keys, found lazily since that is slow and seldom needed."""
        for each in self.active_bindings.values():
            yield each.binding.action

    def on_key(self, event: events.Key) -> None:
        """Takes the keys that no binding can: typed dice, options' numbers, and any key to skip."""
        form, view = self.questions.form_in_front, self.questions.view_in_front
        is_bound = event.key in self.active_bindings and event.key not in TABS
        if form and form.begins_entry(event.character):
            is_bound = False
        is_answer = event.key in ("enter", "space", *keys.ARROWS) or not is_bound
        is_spare_enter = self._enter_guard.swallows(event.key, event.time, form is not None)
        if self.is_waiting() and (is_spare_enter or (is_answer and event.time < self._seen_from)):
            event.stop()
        # No entry begins with a bound key. Once one is begun, it takes every key.
        elif form and (form.blank.typed or not is_bound):
            event.stop()
            if self._key_for_dice(form, event.key, event.character if event.is_printable else None):
                self._enter_guard.entry_taken(event.time)
        elif not is_bound:
            event.stop()
            if not view:
                self._any_key()
            elif correction := view.prompt.shortcuts.get(event.key):
                self._correct(correction)
            elif (option := view.typed(event.key)) is not None:
                if self.session.is_on_table:
                    self._enter_guard.entry_taken(event.time)
                self.answer(option)
            else:
                self.redraw()

    def _correct(self, correction: Correction) -> None:
        if editor := self.session.editor(self.racetui.library):
            editor.correct(correction)
            self.playback.advance(AT_ONCE)
            self.play_on()

    def on_paste(self, event: events.Paste) -> None:
        self.questions.paste(event.text)
        self.redraw()

    def action_enter(self) -> None:
        if form := self.questions.form_in_front:
            self._key_for_dice(form, "enter")
        elif view := self.questions.view_in_front:
            if not view.refusal:
                self.answer(view.option)
        elif self.is_waiting():
            self._moves_made()
        else:
            self._any_key()

    def action_space(self) -> None:
        if self.questions.moves_layout.alone:
            self._moves_made()
        elif self.is_watching and self._key_state().is_running:
            self.session.is_paused = True
            self.play_on()
        else:
            self._any_key()

    def action_move(self, arrow: str) -> None:
        if form := self.questions.form_in_front:
            self._key_for_dice(form, arrow)
        elif view := self.questions.view_in_front:
            view.move(arrow)
            self.panel.repaint()
        else:
            self._any_key()

    def action_finish_dice(self, key: str) -> None:
        if form := self.questions.form_in_front:
            self._key_for_dice(form, key, key)
            self._enter_guard.entry_taken(monotonic())

    def action_skip(self) -> None:
        self._is_skipping = True
        self.play_on()

    def action_escape(self) -> None:
        """Closes the hint if it is open, and otherwise asks before leaving the game."""
        if (view := self.questions.view_in_front) and view.advice:
            self.action_hint()
            return
        fate = "It is saved." if self.session.save_path else self.IF_UNSAVED
        confirm(self, "Leave this game?", [fate], self.leave, yes="leave", no="stay")

    def _any_key(self) -> None:
        """Shows the result, ends a pause, or finishes an animation that leads to a question."""
        if self.is_waiting():
            return
        if self.is_over:
            self.show_result()
        elif self.session.is_paused:
            self.session.carry_on()
            self.play_on()
        elif not self.is_watching:
            self.action_skip()

    def _moves_made(self) -> None:
        self.session.carry_on(self.questions.moves_layout.count)
        if self.is_waiting():
            self.redraw()
        else:
            self.play_on()

    def _key_for_dice(self, form: DiceForm, key: str, character: str | None = None) -> bool:
        """Gives the form a key. True if that ended an entry without Enter."""
        has_ended_entry = form.press(key, character)
        self.session.keep_learned_skills(self.racetui.library)
        if form.as_numbers != self.questions.dice_as_numbers:
            self.questions.dice_as_numbers = form.as_numbers
            self.racetui.change_settings(dice_as_numbers=form.as_numbers)
        if form.unanswered:
            self.playback.advance(AT_ONCE)
            self.redraw()
        else:
            self._after_answer()
        return has_ended_entry

    def on_click(self, event: events.Click) -> None:
        x, y = event.screen_offset - self.panel.region.offset
        view = self.questions.view_in_front
        if view and (option := view.clicked(x, y)) is not None:
            self.answer(option)
        elif event.widget and event.widget.id == "log":
            self.action_why()
        elif event.widget and event.widget.id == "roster":
            self.action_inspect(event.screen_y - event.widget.region.y)
        else:
            self.panel.repaint()

    def action_inspect(self, roster_row: int = 0) -> None:
        from racetui.ui.boards.car.roster import car_in_row
        from racetui.ui.screens.play.rivals_screen import RivalsScreen

        if isinstance(setup := self.session.setup, RaceSetup):
            scene = cast("Scene[RaceView]", self._scene())
            who = car_in_row(scene, roster_row, self._roster.size.height)
            self.app.push_screen(RivalsScreen(scene, setup.rules, who))

    def action_hint(self) -> None:
        if view := self.questions.prompt_view:
            view.advice = None if view.advice else self.session.advice()
            if view.advice:
                view.point_at(view.advice.option)
            self.redraw()

    def action_help(self) -> None:
        from racetui.ui.screens.play.help_screen import HelpScreen

        self.app.push_screen(HelpScreen(self.session.info, self.session.briefing, self.board))
