"""Changing what has happened: undo, redo, going back, corrections and overruling."""

from __future__ import annotations

from typing import TYPE_CHECKING

from racetui.engine.drivers import HUMAN
from racetui.engine.prompts import Prompt
from racetui.session import history
from racetui.ui.screens.play.desk import Desk
from racetui.ui.screens.play.journal_screen import AT_ONCE
from racetui.ui.screens.play.prompt_view import PromptView

if TYPE_CHECKING:
    from racetui.ui.screens.play.log_screen import Travel


class Revising(Desk):
    """After going back to a step that needs no person, the game holds until it is told to go on."""

    def action_undo(self) -> None:
        label = history.undo_label(self.game)
        self._travel(self.game.undo(), f"Undone: {label}", "There is nothing to undo.")

    def action_redo(self) -> None:
        label = history.redo_label(self.game)
        self._travel(self.game.redo(), f"Redone: {label}", "There is nothing to redo.")

    def go_back(self, keep: int, label: str) -> None:
        self._travel(self.game.rewind(keep), f"Back to: {label}", "Nothing has happened since.")

    def _travel(self, has_moved: bool, news: str, otherwise: str) -> None:
        self.app.clear_notifications()
        if has_moved:
            self.racetui.toast(news[:140], "information")
        self.after_time_travel(has_moved, otherwise)

    def after_time_travel(self, has_moved: bool, otherwise: str = "") -> None:
        if has_moved:
            self.playback.jump(len(self.game.journal.entries))
            self.paused = history.is_held(self.game)
            self.play_on()
        elif otherwise:
            self.racetui.toast(otherwise, "information")

    def overrule(self, keep: int) -> None:
        """Goes back to the driver's choice that follows `keep` entries, and asks a person."""
        self.after_time_travel(self.game.rewind(keep))
        choice = self.game.choice
        if not (choice and len(choice.options) > 1):
            self.racetui.toast("There is no decision to make here. Pick one from the log: w.")
            return
        self.playback.advance(AT_ONCE)
        self.paused, self.rolling = True, None
        prompt = self.game.prompt()
        if self.game.driver_of(choice.who) != HUMAN:
            prompt = prompt.for_overruling(self.game.name_of(choice.who))
        self.asking = PromptView(prompt)
        self.redraw()

    def action_edit(self) -> None:
        from racetui.session.edits import Editor
        from racetui.ui.screens.table.edit_screen import EditScreen

        if self.game.result:
            refusal = "The game is over. Undo, or go back from the log, to edit it."
            self.racetui.toast(refusal, "information")
            return
        self.playback.advance(AT_ONCE)
        self.miniatures.update()
        length, was_overruling = len(self.game.journal.entries), self.paused and self.asking

        def go_on(keep: int | None) -> None:
            if len(self.game.journal.entries) > length:
                self.miniatures.corrected()
                self.playback.advance(AT_ONCE)
            elif keep is None and (was_overruling or self.rolling):
                return
            if keep is None:
                self.paused = self.paused and not (self.game.result or self.game.needs_person())
                self.play_on()
            else:
                self.overrule(keep)

        who = self.asked() or next(iter(self.game.people), "")
        self.app.push_screen(EditScreen(Editor(self.opened, self.racetui.library), who), go_on)

    def action_why(self) -> None:
        from racetui.ui.screens.play.log_screen import LogScreen

        prompt = self.asking.prompt if self.asking else None
        if self.rolling:
            roll = self.rolling.blank.asked.roll
            prompt = Prompt(roll.purpose, [], "", roll.rule)
        log = LogScreen(self.info, self.game.journal, self.playback.shown, prompt, self.game)
        self.app.push_screen(log, self._go)

    def _go(self, travel: Travel | None) -> None:
        from racetui.ui.screens.play.log_screen import Way

        if travel is None:
            return
        match travel.way:
            case Way.UNDO:
                self.action_undo()
            case Way.REDO:
                self.action_redo()
            case Way.BACK:
                self.go_back(travel.keep, travel.label)
            case Way.OVERRULE:
                self.overrule(travel.keep)
