"""Playing in plain lines on standard input and output, for screen readers and pipes."""

import sys
from collections.abc import Callable, Iterable

from racetui.engine.drivers import HUMAN
from racetui.engine.game import HINT_MARK
from racetui.engine.prompts import Prompt, percent
from racetui.engine.questions import Option
from racetui.schema import find_word, printable
from racetui.session import history
from racetui.session.dice_form import DiceForm
from racetui.session.edits import Editor
from racetui.session.miniatures import Miniatures
from racetui.storage.content.library import Library
from racetui.storage.paths import Home
from racetui.storage.rulebook import find_rule
from racetui.storage.saves.open_game import OpenGame
from racetui.storage.settings import load_settings
from racetui.text import corrections
from racetui.text.asciify import asciify
from racetui.text.dice_entry import form_lines, take_line
from racetui.text.narration import Teller, result_lines

HELP = (
    "Type an option's number, or Enter for the default. Or: b board, w why (or w N4 for a rule), "
    "h hint, u undo, U redo, turn to begin the turn again, back to go to a line of the log, "
    "e edit, o overrule an NPC, ? help, q quit."
)


class TextPlay:
    """The end of input, like `q`, leaves the game saved at its open question."""

    def __init__(self, opened: OpenGame, ascii_only: bool = False) -> None:
        settings, _ = load_settings(Home.default())
        self.opened = opened
        self.game = opened.game
        self._detail = settings.log
        self._ascii = ascii_only or settings.ascii or "utf" not in sys.stdout.encoding.lower()
        self._teller = self._from_this_turn()
        self._board_shown_in = -1
        self._save_error = ""
        self._miniatures = Miniatures(opened)
        self._is_held = bool(self.game.people or self._miniatures.is_on_table)
        self._is_held &= history.is_held(self.game)
        self._is_overruling = False
        self._commands: dict[str, Callable[[str], None]] = {
            "b": self._board,
            "w": self._why,
            "h": self._hint,
            "u": self._undo,
            "U": self._redo,
            "turn": self._begin_turn_again,
            "back": self._back,
            "e": self._edit,
            "o": self._overrule,
            "?": lambda _: self.say(*self.game.mode.briefing(self.game.setup), HELP),
        }

    def run(self) -> None:
        game = self.game
        self.say(f"{self.opened.header.title}, seed {game.seed}", *self.opened.notices)
        if game.people:
            self.say(f"You play {', '.join(game.name_of(who) for who in game.people)}.", HELP)
        try:
            while self._play_on():
                self._ask()
        except (EOFError, KeyboardInterrupt):
            file = self.opened.file
            self.say("", f"Saved in {file.path}." if file and not file.save_error else "Not saved.")
            return
        self.say(*result_lines(game.journal))

    def say(self, *lines: str) -> None:
        for line in map(printable, lines):
            print(asciify(line) if self._ascii else line)

    def _from_this_turn(self) -> Teller:
        journal = self.game.journal
        start = journal.turn_start() if self.game.turn > 1 else 0
        return Teller(journal, self.game.mode.turn_word, self._detail, start)

    def _play_on(self) -> bool:
        """Tells the game until it needs a person. False once it is over."""
        while not (self._is_held or self._miniatures.must_stop()) and self.game.step():
            pass
        self.say(*self._teller.news(self.game.people))
        if moves := self._miniatures.update():
            self.say("", "On the table:", *(f"  {move}" for move in moves))
        if self.opened.save_error not in ("", self._save_error):
            print(f"Warning: {printable(self.opened.save_error)}", file=sys.stderr)
        self._save_error = self.opened.save_error
        return self.game.result is None

    def _read(self, question: str) -> str | None:
        """A line for the open question, or None if it was a command, which has been obeyed."""
        self.say(question)
        typed = input("> ").strip()
        word, _, rest = typed.partition(" ")
        if word in ("q", "quit"):
            raise EOFError
        if word not in self._commands:
            return typed
        self._commands[word](rest.strip())
        return None

    def _ask(self) -> None:
        if self._board_shown_in != self.game.turn:
            self._board()
        if self._is_overruling:
            self._ask_for_choice()
        elif not self.game.needs_person():
            self._wait()
        elif self.game.rolls:
            self._ask_for_roll()
        else:
            self._ask_for_choice()

    def _wait(self) -> None:
        held = f"Held. {history.next_step(self.game)} " if self._is_held else ""
        self._is_held = True
        if self._read(f"{held}Enter carries on.") is not None:
            self._miniatures.acknowledge()
            self._is_held = False

    def _answered(self, turn: int) -> None:
        self._miniatures.answered(turn)
        self._is_held = self._is_overruling = False

    def _ask_for_choice(self) -> None:
        prompt, choice = self.game.prompt(), self.game.choice
        assert choice is not None
        rule = f" ({prompt.rule})" if prompt.rule else ""
        name = self.game.name_of(choice.who)
        title = prompt.addressed_to(name)
        if self.game.driver_of(choice.who) != HUMAN:
            prompt = prompt.for_overruling(name)
            title = prompt.title
        self.say("", title + rule, *prompt.details)
        self.say(*_offers(prompt))
        default = next(offer for offer in prompt.offers if offer.option == prompt.default)
        typed = self._read(f"Your choice, or Enter for {prompt.number(default)}:")
        if typed is None:
            return
        option = _option(prompt, typed)
        if option is None:
            self.say(f'"{typed[:40]}" is not one of the options. Type ? for help.')
        else:
            self._answered(self.game.turn)
            self.game.choose(option)

    def _ask_for_roll(self) -> None:
        form, turn = DiceForm(self.game), self.game.turn
        *lines, question = form_lines(form)
        self.say("", *lines)
        if (typed := self._read(question)) is None:
            return
        if refusal := take_line(form, typed):
            self.say(refusal)
        else:
            self._answered(turn)

    def _board(self, _: str = "") -> None:
        self._board_shown_in = self.game.turn
        self.say("", ", ".join(self.game.view.status()), *self.game.view.in_words())

    def _why(self, rule: str) -> None:
        if rule:
            section = find_rule(self.opened.info, rule.upper())
            self.say(*section.text.split("\n") if section else [f"There is no rule {rule[:20]}."])
            return
        story = self._teller.story
        for told in [each for each in story.paragraphs if each.answers][-3:]:
            self.say(story.text(told))
            self.say(*(f"    {line}" for answer in told.answers for line in story.explain(answer)))

    def _hint(self, _: str) -> None:
        game = self.game
        advice = game.choice and not game.rolls and game.mode.advise(game.state, game.choice)
        if not advice:
            self.say("The ace has no advice here.")
            return
        game.mark(HINT_MARK)
        self.say(f"Ace: {advice.reason}")
        for offer in game.prompt().offers:
            if offer.option in advice.chances:
                self.say(
                    f"  {offer.label}: {percent(advice.chances[offer.option])} to win the game"
                )

    def _edit(self, _: str) -> None:
        length = len(self.game.journal.entries)
        corrections.edit(self.say, Editor(self.opened, Library()))
        if len(self.game.journal.entries) > length:
            self._miniatures.corrected()
            self._board_shown_in, self._is_overruling = -1, False
            self._is_held &= not self.game.needs_person()

    def _overrule(self, _: str) -> None:
        if (keep := corrections.pick_decision(self.say, self.game)) is not None:
            self._travelled(self.game.rewind(keep), "Back to that decision.", "")
            self._is_held = self._is_overruling = self.game.choice is not None

    def _undo(self, _: str) -> None:
        label = history.undo_label(self.game)
        self._travelled(self.game.undo(), f"Undone: {label}", "There is nothing to undo.")

    def _redo(self, _: str) -> None:
        label = history.redo_label(self.game)
        self._travelled(self.game.redo(), f"Redone: {label}", "There is nothing to redo.")

    def _begin_turn_again(self, _: str) -> None:
        keep, turn = history.start_of_turn(self.game)
        self._travelled(self.game.rewind(keep), f"Back to: {turn}", "Nothing has happened yet.")

    def _back(self, count: str) -> None:
        if (keep := corrections.pick_line(self.say, self.game, count)) is not None:
            self._travelled(self.game.rewind(keep), "Gone back.", "Nothing has happened since.")

    def _travelled(self, has_moved: bool, news: str, otherwise: str) -> None:
        if has_moved:
            self._teller = self._from_this_turn()
            self._board_shown_in, self._is_overruling = -1, False
            self._is_held = history.is_held(self.game)
        self.say(news if has_moved else otherwise)


def _offers(prompt: Prompt) -> Iterable[str]:
    for offer in prompt.offers:
        chance = offer.chance is not None and f"{prompt.chance_of} {percent(offer.chance)}"
        facts = [not prompt.is_amount and offer.label, chance, offer.note]
        yield f"  {prompt.number(offer)}. {'; '.join(fact for fact in facts if fact)}"


def _option(prompt: Prompt, typed: str) -> Option | None:
    """The option that was typed: by its number, its id or its label."""
    names = {
        name: offer.option
        for offer in prompt.offers
        for name in (offer.label, str(offer.option), prompt.number(offer))
    }
    if not typed:
        return prompt.default
    found = None if typed.startswith("-") else find_word(typed, names)
    return None if found is None else names[found]
