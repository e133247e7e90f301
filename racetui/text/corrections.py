"""Corrections and history in plain lines: each is a numbered list to pick from."""

from collections.abc import Callable, Mapping
from typing import TypeVar

from racetui.engine.questions import Option
from racetui.schema import find_word
from racetui.session.edits import WAITS, Edit, Editor
from racetui.session.history import History

LINES_LISTED = 20

T = TypeVar("T")
Say = Callable[..., None]


def pick(say: Say, question: str, labels: Mapping[T, str]) -> T | None:
    """What is picked by its number or its label, or None for Enter alone."""
    numbered = {str(number): key for number, key in enumerate(labels, 1)}
    say(*(f"  {number}. {labels[key]}" for number, key in numbered.items()))
    names = {label: key for key, label in labels.items()} | numbered
    while True:
        say(f"{question} Enter alone goes back.")
        typed = input("> ").strip()
        if not typed:
            return None
        if not typed.startswith("-") and (found := find_word(typed, names)):
            return names[found]
        say(f'"{typed[:40]}" is not one of these. Type a number from 1 to {len(labels)}.')


def edit(say: Say, editor: Editor) -> None:
    """Makes one change."""
    who = pick(say, "Change what?", editor.subjects())
    if who is None:
        return
    edits = editor.edits(who)
    index = pick(say, "Change which?", dict(enumerate(map(_edit_line, edits))))
    if index is not None and (value := _value(say, edits[index])) is not None:
        say(edits[index].make(value))


def _edit_line(each: Edit) -> str:
    now = "" if each.current is None else f": {each.words_for(each.current)}"
    return f"{each.label}{now}{f' ({WAITS})' if each.waits else ''}"


def _value(say: Say, each: Edit) -> Option | None:
    if each.reader:
        return _typed_value(say, each, each.reader)
    if not isinstance(each.values, range):
        return pick(say, f"{each.label}?", each.values)
    amounts = {str(amount): amount for amount in each.values}
    while True:
        say(f"{each.label}, from {each.values[0]} to {each.values[-1]}? Enter alone goes back.")
        typed = input("> ").strip().removeprefix("+")
        if not typed or typed in amounts:
            return amounts.get(typed)
        say(f'{each.label} cannot be "{typed[:40]}".')


def _typed_value(say: Say, each: Edit, reader: Callable[[str], str]) -> str | None:
    """A value that is typed out, or None for Enter alone."""
    while True:
        say(f"{each.label}, as in {next(iter(each.values))}? Enter alone goes back.")
        typed = input("> ").strip()
        if not typed:
            return None
        try:
            return reader(typed)
        except ValueError as error:
            say(f"{each.label}: {error}")


def pick_decision(say: Say, history: History) -> int | None:
    """How many entries to keep to reopen the decision that is to be overruled."""
    if found := history.decisions():
        return pick(say, "Overrule which? What followed it is taken back.", found)
    say("No NPC has decided anything yet.")
    return None


def pick_line(say: Say, history: History, count: str) -> int | None:
    """How many entries to keep to stand just before a line of the log."""
    is_number = count.isascii() and count.isdigit() and len(count) < 9
    lines = history.log_lines()[-(int(count) if is_number else LINES_LISTED) :]
    labels = {index: text for index, (_, text) in enumerate(lines)}
    index = pick(say, "Go back to before which line?", labels)
    return None if index is None else lines[index][0]
