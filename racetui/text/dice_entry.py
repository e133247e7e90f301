"""Typing real dice in plain lines."""

import re
from collections.abc import Iterator

from racetui.session.dice_form import ANYWAY_KEY, NOTHING_KEY, REST_KEY, DiceForm

_FOR_ANOTHER = re.compile(r"([A-Za-z])\s*:(.*)")


def form_lines(form: DiceForm) -> Iterator[str]:
    """The open rolls, and last of all the question."""
    first, is_several = form.blank.asked.roll, len(form.blanks) > 1
    if is_several:
        yield form.title
    for blank in form.blanks:
        roll = blank.asked.roll
        name = f"{roll.who} {form.game.name_of(roll.who)}".strip()
        rule = f" ({roll.rule})" if roll.rule else ""
        yield f"{'  ' * is_several}{name}, {roll.purpose}{rule}: {roll.pool.describe()}"
    if is_several:
        other = form.blanks[-1].asked.roll.who
        yield f"Start with a letter, as in {other}: to answer out of order. {REST_KEY} rolls all."
    if form.is_mostly_nothing:
        yield f"Did anyone roll one? Type {NOTHING_KEY} if not."
    if steps := form.step_keys():
        yield f"To change this roll, type + or - and one of: {steps}."
    if runners := form.runner_keys():
        yield f"Or a key and a runner's letter: {runners}."
    if is_several and form.takes_numbers:
        yield "One line may give all the results, in this order."
    how = first.pool.how_to_type_numbers() if form.takes_numbers else first.pool.how_to_type()
    how = how.removesuffix(".")
    yield f"{form.game.name_of(first.who)}: {how}. Enter alone lets the program roll."


def take_line(form: DiceForm, typed: str) -> str:
    """Answers a roll. Returns why not, if the line is refused."""
    if form.finish(typed):
        return form.refusal
    if other := _FOR_ANOTHER.fullmatch(typed):
        if not form.point_at(other[1].upper()):
            return f"{other[1].upper()} has no roll to make now."
        typed = other[2]
    form.enter(typed)
    if form.unlisted:
        return f"{form.refusal} Type {ANYWAY_KEY}{form.unlisted} to take it anyway."
    return form.refusal
