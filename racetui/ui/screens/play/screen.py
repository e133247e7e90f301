"""The play screen: what each key and click does in a game, and the screens that they open."""

from collections.abc import Iterator
from time import monotonic
from typing import ClassVar, cast

from textual import events
from textual.binding import BindingType

from racetui.engine.corrections import Correction
from racetui.engine.prompts import Prompt
from racetui.games.car.schema.setup import RaceSetup
from racetui.games.car.view import RaceView
from racetui.session.dice_form import DiceForm
from racetui.session.local import LocalSession
from racetui.session.session import Session
from racetui.storage.saves.open_game import OpenGame
from racetui.ui.boards.board import Scene
from racetui.ui.key_labels import KeyLabels
from racetui.ui.screens.message_card import confirm
from racetui.ui.screens.play import keys
from racetui.ui.screens.play.help_screen import HelpScreen
from racetui.ui.screens.play.history_move import HistoryMove, MoveKind
from racetui.ui.screens.play.journal_screen import AT_ONCE
from racetui.ui.screens.play.log_screen import LogScreen
from racetui.ui.screens.play.prompt_view import PromptView
from racetui.ui.screens.play.question_screen import QuestionScreen
from racetui.ui.screens.play.rivals_screen import RivalsScreen
from racetui.ui.screens.result.screen import Next, ResultScreen
from racetui.ui.screens.table.edit_screen import EditScreen
from racetui.ui.screens.table.enter_guard import EnterGuard

_SIGNS = ("+", "-", "=")
"""Where dice are typed, these are part of them, and never change the animation's speed."""


class PlayScreen(QuestionScreen):
    """The screen on which a game of any mode is played."""

    AGAIN: ClassVar[str] = "rematch"
    """What Enter on the result screen is called. It leads to `again`."""
    OTHER: ClassVar[str] = ""
    """The same for a second way on, if there is one. It leads to `other`."""
    IF_UNSAVED: ClassVar[str] = "It is not saved, so it cannot be carried on."
    BINDINGS: ClassVar[list[BindingType]] = keys.BINDINGS

    def __init__(self, session: Session | OpenGame) -> None:
        super().__init__(session)
        self._enter_guard = EnterGuard()

    def show_result(self) -> None:
        def go_on(wanted: Next | None) -> None:
            ways = {Next.AGAIN: self.again, Next.OTHER: self.other, None: self.leave}
            if wanted is not Next.BOARD:
                self.call_later(ways[wanted])

        result = ResultScreen(self.session, self.AGAIN, self.OTHER, self.last_word())
        self.app.push_screen(result, go_on)

    def last_word(self) -> str:
        """A remark for the result screen."""
        return ""

    def other(self) -> None:
        raise NotImplementedError

    def again(self) -> None:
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
        question, form = self.questions.question, self.questions.dice_form
        prompt = question.prompt if question else None
        if form:
            roll = form.blank.asked.roll
            prompt = Prompt(roll.purpose, [], "", roll.rule)
        log = LogScreen(self.session, self.playback.shown, prompt, self.session.history)
        self.app.push_screen(log, self.move_in_history)

    # Keys

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return self._key_state().allows(action)

    def key_labels(self) -> KeyLabels:
        return self._key_state().labels(self._bound_actions())

    def _bound_actions(self) -> Iterator[str]:
        """The actions that have keys, found lazily since that is slow and seldom needed."""
        for each in self.active_bindings.values():
            yield each.binding.action

    def on_key(self, event: events.Key) -> None:
        """Gives the open question or dice form its keys, and leaves the others to the bindings."""
        key, character = event.key, event.character if event.is_printable else None
        if key != "space":
            self._make_ready_for_dice(is_dice=self._is_typing(key, character))
        is_spare_enter = self._enter_guard.swallows(
            key, event.time, bool(self.questions.form_in_front)
        )
        if key in self.active_bindings and not self._is_for_the_question(key, character):
            return
        event.stop()
        # Where dice are typed, keys count however early they come.
        is_too_soon = event.time < self._seen_from and not self.session.takes_real_dice
        if not (self.is_waiting() and (is_spare_enter or is_too_soon)):
            self._press(key, character, event.time)

    def on_paste(self, event: events.Paste) -> None:
        self._make_ready_for_dice(is_dice=True)
        self.questions.paste(event.text)
        self.redraw()

    def on_click(self, event: events.Click) -> None:
        if event.widget is self.picture and not self.is_watching and self._key_state().is_running:
            self.action_skip()

    def action_press(self, key: str) -> None:
        self._press(key, key if len(key) == 1 else None, monotonic())

    def _is_typing(self, key: str, character: str | None) -> bool:
        """Whether a key is one that has no use but to be typed."""
        return character in _SIGNS or (character is not None and key not in self.active_bindings)

    def _make_ready_for_dice(self, is_dice: bool) -> None:
        """Where people throw dice, goes to the point at which a slower typist would have typed.

        A key that can only be dice also takes any moves that stand in its way as made.
        """
        if not self.session.takes_real_dice:
            return
        if self._key_state().is_running:
            self.catch_up()
        while is_dice and self.questions.moves_layout.alone and not self.questions.question:
            self._moves_made()
            self.catch_up()

    def _is_for_the_question(self, key: str, character: str | None) -> bool:
        if key in (*keys.FOR_THE_QUESTION, "shift+tab"):
            return True
        if view := self.questions.view_in_front:
            return view.takes(key, character) or self._is_sign_of_dice(character)
        if form := self.questions.form_in_front:
            # No entry begins with a bound key. Once one is begun, it takes every key.
            is_letter = form.is_mostly_nothing and character in self.playback.running
            return bool(form.blank.typed) or is_letter or character in _SIGNS
        return self._is_sign_of_dice(character)

    def _is_sign_of_dice(self, character: str | None) -> bool:
        return character in _SIGNS and self.session.takes_real_dice

    def _press(self, key: str, character: str | None, time: float) -> None:
        if form := self.questions.form_in_front:
            if self._key_for_dice(form, key, character):
                self._enter_guard.entry_taken(time)
        elif view := self.questions.view_in_front:
            self._key_for_view(view, key, character, time)
        elif not self.is_waiting():
            self._any_key()
        elif key == "enter":
            self._moves_made()

    def _key_for_view(self, view: PromptView, key: str, character: str | None, time: float) -> None:
        if correction := view.prompt.shortcuts.get(key):
            self._correct(correction)
            return
        option = view.option if key == "enter" else view.press(key, character)
        if option is None:
            self.show_choice()
            return
        if key != "enter" and self.session.is_on_table:
            self._enter_guard.entry_taken(time)
        self.answer(option)

    def _correct(self, correction: Correction) -> None:
        if editor := self.session.editor(self.racetui.library):
            editor.correct(correction)
            self.playback.advance(AT_ONCE)
            self.play_on()

    def action_space(self) -> None:
        if self.questions.moves_layout.alone:
            self._moves_made()
        elif self.is_watching and self._key_state().is_running:
            self.session.is_paused = True
            self.play_on()
        else:
            self._any_key()

    def action_skip(self) -> None:
        self._is_skipping = True
        self.play_on()

    def action_escape(self) -> None:
        """Closes the hint or the list of every move, and otherwise asks before leaving the game."""
        view = self.questions.hand_in_front
        if view and view.advice:
            self.action_hint()
        elif view and view.hand.is_unfolded and not self.session.is_on_table:
            view.hand.unfold()
            self.redraw()
        else:
            self._ask_to_leave()

    @property
    def is_changed(self) -> bool:
        """Whether someone has played in a game that is unfinished, and is not being saved."""
        session = self.session
        if not isinstance(session, LocalSession) or session.save_path or session.journal.result:
            return False
        return session.game.last_by_person() is not None

    def action_leave(self) -> None:
        if self.is_changed:
            self._ask_to_leave()
        else:
            self.leave()

    def _ask_to_leave(self) -> None:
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

    def action_inspect(self) -> None:
        if isinstance(setup := self.session.setup, RaceSetup):
            self.app.push_screen(RivalsScreen(cast("Scene[RaceView]", self._scene()), setup.rules))

    def action_hint(self) -> None:
        if view := self.questions.hand_in_front:
            view.advice = None if view.advice else self.session.advice()
            if view.advice:
                view.point_at(view.advice.option)
            self.redraw()

    def action_help(self) -> None:
        self.app.push_screen(HelpScreen(self.session, self.board))
