"""Playing in plain lines on standard input and output, for screen readers and pipes."""

import sys
from collections.abc import Callable
from functools import partial

from racetui.engine.questions import TABLE
from racetui.schema import printable
from racetui.session.dice_form import DiceForm
from racetui.session.history import History
from racetui.session.local import session_of
from racetui.session.recap import recap_for
from racetui.session.session import Question, Session
from racetui.storage.content.library import Library
from racetui.storage.paths import Home
from racetui.storage.rulebook import find_rule
from racetui.storage.saves.open_game import OpenGame
from racetui.storage.settings import load_settings
from racetui.text import corrections
from racetui.text.dice_entry import form_lines, take_line
from racetui.text.narration import Narrator, result_lines, review_lines
from racetui.text.printing import printer
from racetui.text.prompts import hint_lines, prompt_lines, typed_option

_RECAP_WIDTH = 100
HELP = (
    "Type an option's number, or Enter for the default. Or: b board, w why (or w N4 for a rule), "
    "h hint, u undo, U redo, turn to begin the turn again, back to go to a line of the log, "
    "e edit, o overrule an NPC, ? help, q quit."
)


class TextPlay:
    """Plays a session in text mode. The end of input, like `q`, leaves it at its open question."""

    def __init__(self, session: Session | OpenGame, ascii_only: bool = False) -> None:
        settings, _ = load_settings(Home.default())
        self.session = session = session_of(session)
        self.say = printer(ascii_only or settings.ascii)
        self._detail = settings.log
        self._narrator = self._from_this_turn()
        self._board_shown_at = -1
        self._last_asked = ""
        self._lists_every_move = False
        self._tips_told: set[str] = set()
        self._commands: dict[str, Callable[[str], None]] = {
            "b": self._board,
            "board": self._board,
            "w": self._why,
            "h": self._hint,
            "e": self._edit,
            "?": lambda _: self.say(*session.briefing, HELP),
        }
        if history := session.history:
            self._commands |= {
                "u": partial(self._undo, history),
                "U": partial(self._redo, history),
                "turn": partial(self._begin_turn_again, history),
                "back": partial(self._back, history),
                "o": partial(self._overrule, history),
            }

    def run(self) -> None:
        session = self.session
        self.say(f"{session.header.title}, {session.seed_note}", *session.take_notices())
        if session.seats:
            names = {each.who: each.name for each in session.journal.view_after().standings()}
            self.say(f"You play {', '.join(names[who] for who in session.seats)}.", HELP)
        elif not session.is_on_table:
            session.carry_on()
        try:
            while self._play_on():
                self._ask()
        except (EOFError, KeyboardInterrupt):
            self.say("", f"Saved in {session.save_path}." if session.save_path else "Not saved.")
            return
        self.say(*result_lines(session.journal, session.is_on_table))
        if own := session.review():
            self.say(*review_lines(own))

    def _from_this_turn(self) -> Narrator:
        journal = self.session.journal
        start = journal.turn_start() if journal.turn > 1 else 0
        return Narrator(journal, self.session.mode.turn_word, self._detail, start)

    def _play_on(self) -> bool:
        """Tells the game until it needs a person. False once it is over."""
        session = self.session
        while session.step():
            pass
        session.keep_learned_skills(Library())
        self.say(*self._narrator.news(session.seats))
        if session.moves:
            self.say("", "On the table:", *(f"  {move}" for move in session.moves))
        for notice in session.take_notices():
            print(f"Warning: {printable(notice)}", file=sys.stderr)
        return session.journal.result is None

    def _read(self, question: str, is_answer: Callable[[str], object] | None = None) -> str | None:
        """A line for the open question, or None if it was a command, which has been obeyed.

        A line that `is_answer` is no command, whatever word it begins with.
        """
        self.say(question)
        typed = input("> ").strip()
        word, _, rest = typed.partition(" ")
        if is_answer and is_answer(typed):
            return typed
        if word in ("q", "quit"):
            raise EOFError
        if word not in self._commands:
            return typed
        self._commands[word](rest.strip())
        return None

    def _ask(self) -> None:
        session = self.session
        if self._board_shown_at != session.journal.turn:
            self._board()
        if form := session.dice_form():
            self._ask_for_roll(form)
        elif question := session.question:
            self._ask_for_choice(question)
        else:
            history = session.history
            held = f"Held. {history.next_step()} " if history and session.is_paused else ""
            session.is_paused = True  # A correction made here must not set the game going.
            if self._read(f"{held}Enter carries on.") is not None:
                session.carry_on()

    def _ask_for_choice(self, question: Question) -> None:
        prompt = question.prompt
        is_named = question.is_overruling or question.who == TABLE
        title = prompt.title if is_named else prompt.addressed_to(question.name)
        if question.key != self._last_asked:
            self._last_asked, self._lists_every_move = question.key, False
            self._introduce(question)
        self.say("", f"{title} ({prompt.rule})" if prompt.rule else title, *prompt.details)
        *lines, request = prompt_lines(prompt, self._lists_every_move)
        self.say(*lines)
        if (typed := self._read(request, lambda line: prompt.reader and " " in line)) is None:
            return
        if typed == "m" and prompt.parts:
            self._lists_every_move = True
        elif typed in prompt.shortcuts and (editor := self.session.editor(Library())):
            editor.correct(prompt.shortcuts[typed])
        elif (option := typed_option(prompt, typed)) is None:
            self.say(f'"{typed[:40]}" is not one of the options. Type ? for help.')
        else:
            self.session.answer(question.key, option)

    def _introduce(self, question: Question) -> None:
        """Tells the recap before a plan, and a tip the first time that it is met."""
        prompt = question.prompt
        recap = recap_for(self.session.journal, question.who) if prompt.parts else None
        if recap and (lines := recap.lines(_RECAP_WIDTH)):
            self.say("", "Recap:", *(f"  {line}" for line in lines))
        if prompt.tip and prompt.tip not in self._tips_told:
            self._tips_told.add(prompt.tip)
            self.say("", f"Tip: {prompt.tip}")

    def _ask_for_roll(self, form: DiceForm) -> None:
        *lines, question = form_lines(form)
        self.say("", *lines)
        pool = form.blank.pool
        typed = self._read(
            question, lambda line: form.takes_numbers and pool.from_numbers(line.partition(" ")[0])
        )
        if typed is not None and (refusal := take_line(form, typed)):
            self.say(refusal)

    def _board(self, _: str = "") -> None:
        journal = self.session.journal
        self._board_shown_at, view = journal.turn, journal.view_after()
        self.say("", ", ".join(view.status()), *view.in_words(), *self.banner())

    def banner(self) -> list[str]:
        """What is at stake in this game, for a subclass to tell after the board."""
        return []

    def _why(self, rule: str) -> None:
        if rule:
            section = find_rule(self.session.info, rule.upper())
            self.say(*section.text.split("\n") if section else [f"There is no rule {rule[:20]}."])
            return
        story = self._narrator.story
        for told in [each for each in story.paragraphs if each.answers][-3:]:
            self.say(story.text(told))
            self.say(*(f"    {line}" for answer in told.answers for line in story.explain(answer)))

    def _hint(self, _: str) -> None:
        question, advice = self.session.question, self.session.advice()
        if not (question and advice):
            self.say("The ace has no advice here.")
            return
        self.say(*hint_lines(question.prompt, advice))

    def _edit(self, _: str) -> None:
        if editor := self.session.editor(Library()):
            corrections.edit(self.say, editor)
            if editor.has_changed:
                self._board_shown_at = -1

    def _overrule(self, history: History, _: str) -> None:
        if (keep := corrections.pick_decision(self.say, history)) is not None:
            self._gone_back(history.overrule(keep), "Back to that decision.", "")

    def _undo(self, history: History, _: str) -> None:
        label = history.undo_label()
        self._gone_back(history.undo(), f"Undone: {label}", "There is nothing to undo.")

    def _redo(self, history: History, _: str) -> None:
        label = history.redo_label()
        self._gone_back(history.redo(), f"Redone: {label}", "There is nothing to redo.")

    def _begin_turn_again(self, history: History, _: str) -> None:
        keep, turn = history.start_of_turn()
        self._gone_back(history.go_back(keep), f"Back to: {turn}", "Nothing has happened yet.")

    def _back(self, history: History, count: str) -> None:
        if (keep := corrections.pick_line(self.say, history, count)) is not None:
            self._gone_back(history.go_back(keep), "Gone back.", "Nothing has happened since.")

    def _gone_back(self, has_moved: bool, news: str, otherwise: str) -> None:
        if has_moved:
            self._narrator, self._board_shown_at = self._from_this_turn(), -1
        self.say(news if has_moved else otherwise)
