"""The keys that the play screen offers at each kind of moment."""

from racetui.engine.prompts import Prompt
from racetui.session.dice_form import NOTHING_KEY, REST_KEY, DiceForm
from racetui.ui.widgets.bars import Keys

_UNDO, _WHY, _EDIT = ("u", "undo"), ("w", "why"), ("e", "edit")
_LAST = (("?", "help"), ("q", "quit"))

MOVES: Keys = (("enter", "done"), _UNDO, _WHY, _EDIT, *_LAST)
OVER: Keys = (("enter", "result"), _UNDO, _WHY, *_LAST)
PAUSED: Keys = (("space", "carry on"), _WHY, _EDIT, *_LAST)
HELD: Keys = (("space", "carry on"), ("U", "redo"), ("o", "overrule"), _EDIT, _WHY, *_LAST)
WATCHING: Keys = (("space", "pause"), ("s", "skip to the result"), ("+ -", "speed"), _WHY, *_LAST)
RUNNING: Keys = (("space", "skip"), ("+ -", "speed"), _UNDO, _WHY, *_LAST)


def for_choice(prompt: Prompt) -> Keys:
    if prompt.parts:
        return [("←→↑↓", "change"), ("enter", "go"), _UNDO, _WHY, ("h", "hint"), _EDIT, *_LAST]
    numbers = [number for offer in prompt.offers if len(number := prompt.number(offer)) == 1]
    choose = f"{numbers[0]}-{numbers[-1]} or enter" if numbers else "enter"
    return [(choose, "choose"), _UNDO, _WHY, ("h", "hint"), _EDIT, *_LAST]


def for_dice(form: DiceForm) -> Keys:
    if form.blank.typed:
        return [("enter", "done"), ("backspace", "rub out"), ("esc", "clear")]
    nothing = [(NOTHING_KEY, "nothing")] if form.is_mostly_nothing else []
    several = [("↑↓", "row"), (REST_KEY, "roll all")] if len(form.unanswered) > 1 else []
    return [*nothing, ("enter", "roll for me"), *several, _UNDO, _EDIT, _WHY, *_LAST]
