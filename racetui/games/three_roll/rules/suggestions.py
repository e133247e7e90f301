"""A referee's line of suggestions: one answer accepts them all, and any can be changed first."""

from dataclasses import dataclass

from racetui.engine.questions import TABLE, Choice, Option, Steps
from racetui.games.three_roll.choices import ChoiceKind

ACCEPT = "accept"


@dataclass(slots=True)
class Suggestion:
    """An answer to a choice that does not count until the referee has accepted it."""

    choice: Choice
    option: Option


def change_ids(line: list[Suggestion]) -> dict[Option, Suggestion]:
    """Each suggestion, by the option that picks it to be changed."""
    return {f"change-{number}": each for number, each in enumerate(line, 1)}


def next_change(line: list[Suggestion]) -> Steps[Suggestion | None]:
    """Puts a line to the referee. Returns the suggestion that they changed, if they did."""
    by_id = change_ids(line)
    picked = yield Choice(TABLE, ChoiceKind.SUGGESTIONS, [ACCEPT, *by_id], line)
    if picked == ACCEPT:
        return None
    yield from change(by_id[picked])
    return by_id[picked]


def change(suggestion: Suggestion) -> Steps[Option]:
    """Has the referee answer a suggestion's choice."""
    choice = suggestion.choice
    option: Option = yield Choice(
        TABLE, ChoiceKind.CHANGE, choice.options, suggestion, reader=choice.reader
    )
    suggestion.option = option
    return option
